import { RateLimitError, type REST } from 'discord.js';
import { createOneTryRest, isBadToken, LONG_WAIT_MS, unreachable } from '../../discord/gateway/login.js';
import { LIKELY_CAUSE_OF_429, rateLimitLine } from '../../discord/gateway/operator-text.js';
import { SECOND } from '../../lib/time.js';
import type { Settings } from '../settings/index.js';
import { type Finding, fault, temporary } from './finding.js';

export const PORTAL = 'At https://discord.com/developers/applications, open your application';
const NEW_TOKEN = `${PORTAL}, choose Bot, then Reset Token.\nPut it in .env as DISCORD_TOKEN=...`;

/** The portal shows several other long strings, and people paste those. */
function describeLikelyMistake(token: string): string {
  if (/^\d+$/.test(token)) return ' It looks like the Application ID.';
  if (/^[0-9a-f]{64}$/.test(token)) return ' It looks like the Public Key.';
  return /^[\w-]{32}$/.test(token) ? ' It looks like the Client Secret.' : '';
}

/** Runs a check that needs Discord. If Discord does not answer it, the finding says why. */
export async function askDiscord(
  { token, apiUrl }: Settings,
  check: (rest: REST) => Promise<Finding[]>,
): Promise<Finding[]> {
  if (!token) return [fault('DISCORD_TOKEN is not set, so only the sandbox can run.', NEW_TOKEN)];
  const rest = createOneTryRest(token, { ...(apiUrl && { api: apiUrl }), timeout: 10 * SECOND });
  try {
    return await check(rest);
  } catch (error) {
    if (isBadToken(error)) return [fault(`Discord rejects it.${describeLikelyMistake(token)}`, NEW_TOKEN)];
    if (!(error instanceof RateLimitError)) return [temporary(unreachable(error, rest.options.api))];
    const remedy = error.retryAfter < LONG_WAIT_MS ? 'Try again after that.' : LIKELY_CAUSE_OF_429;
    return [temporary(rateLimitLine(error.retryAfter), remedy)];
  }
}
