import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { type APIMessage, REST, Routes } from 'discord.js';
import { payloadOf } from '../../src/discord/message.js';
import { boardMessage, threadName } from '../../src/discord/messages/public.js';
import { createServices } from '../../src/discord/services.js';
import { bySide } from '../../src/games/assault/rules/board.js';
import { GAMES } from '../../src/games/index.js';
import { HOUR } from '../../src/lib/time.js';
import type { Host } from '../../src/matches/index.js';
import { type Sandbox, startSandbox } from '../../src/sandbox/index.js';
import { openStore, type Store } from '../../src/store/index.js';
import { BotProcess, databaseIn } from '../soak/bot-process.js';
import { Chance } from '../soak/chance.js';
import type { Question, Usage } from './probe.js';
import { type Placing, seedMatches } from './seed.js';
import { Table } from './table.js';
import { storedBattle } from './templates.js';

const MATCHES_A_CHANNEL = 10;
/** Discord takes fewer edits of a message over an hour old, and most boards are. */
const BOARD_AGE_MS = 2 * HOUR;

export interface ArenaOptions {
  /** Matches whose players are in the sandbox. */
  readonly tables: number;
  /** Matches that are only stored. The tables are spread evenly among them. */
  readonly others?: readonly Placing[];
  /** How many servers those are in. */
  readonly otherServers?: number;
  /** Whether the players at this table, counting from 0, type their moves. */
  readonly isTyped?: (table: number) => boolean;
  readonly settings?: Readonly<Record<string, string>>;
}

/** The sandbox with its rate limits on, a database of mid-game matches, and the real bot in its own process. */
export class Arena {
  readonly folder = mkdtempSync(join(tmpdir(), 'assault-bench-'));
  readonly tables: Table[] = [];
  #bot: BotProcess | null = null;
  #questions: Promise<unknown> = Promise.resolve();

  /** Gives `work` an arena whose bot is not yet started, and leaves nothing behind. */
  static async use<T>(options: ArenaOptions, work: (arena: Arena) => Promise<T>): Promise<T> {
    let behindMs = BOARD_AGE_MS;
    const arena = new Arena(
      await startSandbox({ now: () => Date.now() - behindMs, rateLimits: false }),
      options,
    );
    const removeFolder = (): void => rmSync(arena.folder, { recursive: true, force: true });
    process.once('exit', removeFolder);
    try {
      await arena.#furnish();
      behindMs = 0;
      arena.sandbox.setRateLimits(true);
      return await work(arena);
    } finally {
      await arena.#bot?.signal('SIGKILL');
      await arena.sandbox.close();
      process.off('exit', removeFolder);
      removeFolder();
    }
  }

  private constructor(
    readonly sandbox: Sandbox,
    private readonly options: ArenaOptions,
  ) {}

  get bot(): BotProcess {
    if (!this.#bot) throw new Error('The bot has not been started');
    return this.#bot;
  }

  async startBot(): Promise<void> {
    const { token, apiUrl } = this.sandbox;
    const probe = new URL(`probe.js?otherServers=${this.options.otherServers ?? 0}`, import.meta.url).href;
    this.#bot = new BotProcess({
      folder: this.folder,
      token,
      apiUrl,
      probe,
      moreSettings: this.options.settings,
    });
    if (!(await this.#bot.ready)) throw new Error(`The bot did not start:\n${this.#bot.output}`);
  }

  usage(stallMs = 0): Promise<Usage> {
    const answer = this.#questions.then(() => this.bot.ask<Question, Usage>({ stallMs }));
    this.#questions = answer;
    return answer;
  }

  /** Only while the bot is stopped. */
  async withHost<T>(work: (host: Host, store: Store) => Promise<T> | T): Promise<T> {
    const store = openStore(databaseIn(this.folder));
    try {
      return await work(createServices(store, GAMES).host, store);
    } finally {
      store.close();
    }
  }

  /** Only while the bot is stopped. */
  async resign({ matchId, users }: Table): Promise<void> {
    await this.withHost((host) =>
      host.execute(
        matchId,
        { id: users.south.id, name: 'south', requestId: 'resign' },
        { type: 'resign', stage: 'play' },
      ),
    );
  }

  async #furnish(): Promise<void> {
    const { tables, others = [] } = this.options;
    const { sandbox } = this;
    const channels = Array.from({ length: Math.ceil(tables / MATCHES_A_CHANNEL) }, (_, index) =>
      sandbox.addChannel({ name: `room-${index}` }),
    );
    const share = others.length / tables;
    const pairs = Array.from({ length: tables }, () => bySide((name) => sandbox.addUser({ name })));
    const groups = pairs.map((users, index): Placing[] => [
      {
        ...bySide((side) => users[side].id),
        guildId: sandbox.guildId,
        channelId: channels[index % channels.length] ?? '',
        boardId: String(index),
      },
      ...others.slice(Math.round(index * share), Math.round((index + 1) * share)),
    ]);
    const placings = groups.flat();
    const ids = seedMatches(databaseIn(this.folder), placings);
    const matchOf = new Map(placings.map(({ south }, index) => [south, ids[index]]));

    const rest = new REST({ api: sandbox.apiUrl, globalRequestsPerSecond: Infinity }).setToken(sandbox.token);
    const chance = new Chance(2);
    await this.withHost(async (host, store) => {
      for (const users of pairs) {
        const matchId = matchOf.get(users.south.id) ?? 0;
        const board = host.views.publicBoard(matchId);
        if (!board) throw new Error('A seeded match is missing');
        const { channelId } = board.match.channel;
        const posted = await rest.post(Routes.channelMessages(channelId), payloadOf(boardMessage(board)));
        const boardId = (posted as APIMessage).id;
        await rest.post(Routes.threads(channelId, boardId), { body: { name: threadName(board.match) } });
        store.addresses.updateChannel(matchId, { boardId, threadId: boardId });
        const typedFrom = this.options.isTyped?.(this.tables.length) ? storedBattle(store, matchId) : null;
        this.tables.push(new Table(board.match, boardId, users, chance.fork(), typedFrom));
      }
    });
  }
}
