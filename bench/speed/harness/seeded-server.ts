import { copyFileSync, existsSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import { type APIMessage, REST, Routes } from 'discord.js';
import { editOf } from '../../../src/discord/message.js';
import { boardMessage, threadName } from '../../../src/discord/messages/public/board.js';
import { createServices } from '../../../src/discord/services.js';
import { bySide } from '../../../src/games/assault/rules/board.js';
import { GAMES } from '../../../src/games/index.js';
import { HOUR } from '../../../src/lib/time.js';
import type { Host } from '../../../src/matches/index.js';
import { openStore, type Store } from '../../../src/store/index.js';
import { databaseIn } from '../../soak/bot-process.js';
import { Chance } from '../../soak/chance.js';
import type { MatchPlace } from '../seed.js';
import { BenchBot, type BenchBotOptions, THIS_BUILD } from './bench-bot.js';
import { SeededMatch } from './seeded-match.js';
import { seedFor } from './stored-matches.js';
import { storedBattle } from './templates.js';

const MATCHES_A_CHANNEL = 10;
/** Discord takes fewer edits of a message over an hour old, and most boards are. */
const BOARD_AGE_MS = 2 * HOUR;

export interface SeededServerOptions extends BenchBotOptions {
  /** How many matches have players in the sandbox. */
  readonly matches: number;
  /** Matches that are only stored. The played ones are spread evenly among them. */
  readonly others?: readonly MatchPlace[];
  /** Whether the players of this match, counting from 0, type their moves. */
  readonly isTyped?: (match: number) => boolean;
}

/** The sandbox with its rate limits on, and a bot whose database is full of mid-game Assault matches. */
export class SeededServer {
  readonly matches: SeededMatch[] = [];

  /** Gives `work` a server whose bot is not yet started. */
  static use<T>(options: SeededServerOptions, work: (server: SeededServer) => Promise<T>): Promise<T> {
    return BenchBot.use(options, async (bot) => {
      const server = new SeededServer(bot);
      bot.clock.aheadMs = -BOARD_AGE_MS;
      await server.#seed(options);
      bot.clock.aheadMs = 0;
      bot.sandbox.setRateLimits(true);
      return work(server);
    });
  }

  private constructor(readonly bot: BenchBot) {}

  /** Only while the bot is stopped. Another build's database is read from a copy, since opening it upgrades it. */
  async withHost<T>(work: (host: Host, store: Store) => Promise<T> | T): Promise<T> {
    const { build, folder } = this.bot;
    const path = build === THIS_BUILD ? databaseIn(folder) : join(folder, 'upgraded.db');
    for (const suffix of build === THIS_BUILD ? [] : ['', '-wal']) {
      rmSync(path + suffix, { force: true });
      if (existsSync(databaseIn(folder) + suffix)) copyFileSync(databaseIn(folder) + suffix, path + suffix);
    }
    const store = openStore(path);
    try {
      return await work(createServices(store, GAMES).host, store);
    } finally {
      store.close();
    }
  }

  async #seed({ matches, others = [], isTyped }: SeededServerOptions): Promise<void> {
    const { sandbox } = this.bot;
    const rest = new REST({ api: sandbox.apiUrl, globalRequestsPerSecond: Infinity }).setToken(sandbox.token);
    const channels = Array.from({ length: Math.ceil(matches / MATCHES_A_CHANNEL) }, (_, index) =>
      sandbox.addChannel({ name: `room-${index}` }),
    );
    const pairs = Array.from({ length: matches }, () => bySide((name) => sandbox.addUser({ name })));
    const share = others.length / matches;
    const places: MatchPlace[] = [];
    const played: { users: (typeof pairs)[number]; channelId: string; boardId: string; at: number }[] = [];
    for (const [index, users] of pairs.entries()) {
      const channelId = channels[index % channels.length] ?? '';
      // The board is posted empty, since the database must hold its id.
      const { id: boardId } = (await rest.post(Routes.channelMessages(channelId), {
        body: { content: '…' },
      })) as APIMessage;
      played.push({ users, channelId, boardId, at: places.length });
      places.push(
        { ...bySide((side) => users[side].id), guildId: sandbox.guildId, channelId, boardId },
        ...others.slice(Math.round(index * share), Math.round((index + 1) * share)),
      );
    }
    const ids = await seedFor(this.bot, places);

    const chance = new Chance(2);
    await this.withHost(async (host, store) => {
      for (const { users, channelId, boardId, at } of played) {
        const matchId = ids[at] ?? 0;
        const board = host.views.publicBoard(matchId);
        if (!board) throw new Error('A seeded match is missing');
        await rest.patch(Routes.channelMessage(channelId, boardId), editOf(boardMessage(board)));
        await rest.post(Routes.threads(channelId, boardId), { body: { name: threadName(board.match) } });
        const typedFrom = isTyped?.(this.matches.length) ? storedBattle(store, matchId) : null;
        this.matches.push(new SeededMatch(board.match, boardId, users, chance.fork(), typedFrom));
      }
    });
  }
}
