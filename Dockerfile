# docs/hosting.md says how to run this.
FROM node:24-bookworm-slim AS build
# For canvas and better-sqlite3, in case they have no binary to download.
RUN apt-get update && apt-get install -y --no-install-recommends \
      g++ make python3 libcairo2-dev libpango1.0-dev libgif-dev libjpeg-dev librsvg2-dev
WORKDIR /app
COPY package.json package-lock.json ./
RUN npm ci --ignore-scripts && JOBS=max npm rebuild better-sqlite3 canvas
COPY . .
RUN npm run build && npm prune --omit=dev --ignore-scripts

FROM node:24-bookworm-slim
RUN apt-get update && apt-get install -y --no-install-recommends \
      fontconfig libcairo2 libpangocairo-1.0-0 libgif7 libjpeg62-turbo librsvg2-2 \
    && rm -rf /var/lib/apt/lists/* \
    && install -d -o node -g node -m 700 /data \
    && ln -s /app/dist/src/cli/main.js /usr/local/bin/assault-bot
# The code stays root's, so the bot cannot change it.
COPY --from=build /app/package.json /app/
COPY --from=build /app/node_modules /app/node_modules
COPY --from=build /app/assets /app/assets
COPY --from=build /app/migrations /app/migrations
COPY --from=build /app/dist /app/dist

# The user node, by number so that an orchestrator can tell that it is not root.
USER 1000:1000
WORKDIR /data
VOLUME /data
ENV NODE_ENV=production DATABASE_PATH=/data/assault.db METRICS_PORT=9464 XDG_CACHE_HOME=/tmp
HEALTHCHECK --start-period=2m --timeout=10s \
  CMD ["node", "/app/dist/src/cli/monitor/health-check.js"]
ENTRYPOINT ["assault-bot"]
CMD ["start", "--hold"]
