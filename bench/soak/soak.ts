import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { MINUTE } from '../../src/games/clock.js';
import {
  type BotRequest,
  type Fault,
  type Outcome,
  type Sandbox,
  startSandbox,
} from '../../src/sandbox/index.js';
import { type Findings, MatchAudit } from './audit.js';
import { BotProcess, databaseIn } from './bot-process.js';
import { Chance } from './chance.js';
import { findLeaks, findLogLeaks, type Heard } from './leaks.js';
import { randomFault } from './network.js';
import { Pair, type Room, STEPS_A_MATCH } from './players.js';
import { writeScript } from './script.js';
import { summarise } from './wiretap.js';

export interface SoakOptions {
  readonly matches: number;
  readonly kills: number;
  readonly seed: number;
  /** The matches share this many scripts, since the audit draws every picture of each. */
  readonly scripts: number;
  /** Whatever is unfinished after this long counts as stuck. */
  readonly limitMs: number;
  readonly onKill?: (kills: number, share: number) => void;
}

const MATCHES_A_CHANNEL = 5;
const TAPS_AT_ONCE = 8;
/** Longer than Discord remembers a nonce, and than the bot puts anything off. */
const LONG_OUTAGE_MS = 5 * MINUTE;
const AMBUSH_MS = 1000;
const POLL_MS = 20;

/** Many matches at once against the real bot, which is killed and let down throughout. */
export class Soak implements Room {
  readonly folder = mkdtempSync(join(tmpdir(), 'assault-soak-'));
  readonly pairs: Pair[];
  /** How often each fault was brought about. */
  readonly faults = new Map<string, number>();
  readonly runs: BotProcess[] = [];
  taps = 0;
  readonly #chance: Chance;
  readonly #endsAt: number;
  readonly #heard: Heard[] = [];
  readonly #waitingTaps: (() => void)[] = [];
  #freeTaps = TAPS_AT_ONCE;
  #steps = 0;
  #bot: BotProcess | null = null;
  #isUp = false;
  /** Set while the next message that the bot sends is to be its last. */
  #ambush: (() => void) | null = null;

  static async start(options: SoakOptions): Promise<Soak> {
    const clock = { aheadMs: 0 };
    return new Soak(await startSandbox({ now: () => Date.now() + clock.aheadMs }), clock, options);
  }

  private constructor(
    readonly sandbox: Sandbox,
    private readonly clock: { aheadMs: number },
    private readonly options: SoakOptions,
  ) {
    const chance = new Chance(options.seed);
    const scripts = Array.from({ length: options.scripts }, () => writeScript(chance));
    const channels = Array.from({ length: Math.ceil(options.matches / MATCHES_A_CHANNEL) }, (_, index) =>
      sandbox.addChannel({ name: `room-${index}` }),
    );
    this.pairs = Array.from(
      { length: options.matches },
      (_, index) =>
        new Pair(this, chance.pick(scripts), channels[index % channels.length] ?? '', chance.fork()),
    );
    this.#chance = chance;
    this.#endsAt = Date.now() + options.limitMs;
    sandbox.onRequest((request) => {
      const sent = summarise(request);
      const pair = sent?.hasRecord ? this.pairs.find(({ matchId }) => matchId === sent.matchId) : undefined;
      if (sent) this.#heard.push({ ...sent, afterLastMove: pair?.mayBeOver === true });
    });
  }

  readonly noteFault = (name: string): void => void this.faults.set(name, (this.faults.get(name) ?? 0) + 1);

  noteStep(): void {
    this.#steps++;
  }

  /** Taps queue in order, so that all the matches move along together. */
  async whenFree(tap: () => Promise<Outcome>): Promise<Outcome> {
    if (this.#freeTaps-- <= 0) await new Promise<void>((resolve) => this.#waitingTaps.push(resolve));
    let outcome: Promise<Outcome>;
    try {
      const isReachable = await this.#until(() => this.#isUp && this.sandbox.gateway.connected);
      if (!isReachable) throw new Error('The time limit passed');
      this.taps++;
      outcome = tap();
      if (this.#chance.oneIn(100)) {
        this.sandbox.gateway.replayLast();
        this.noteFault('replayed event');
      }
      await Promise.race([outcome, this.#bot?.exited]);
    } finally {
      this.#freeTaps++;
      this.#waitingTaps.shift()?.();
    }
    return outcome;
  }

  /** Plays every match to its end, then lets the bot deliver what it owes in peace. */
  async play(): Promise<void> {
    const network = this.#chance.fork();
    this.sandbox.setFault((request) => this.#fault(request, network));
    await this.#launch();
    let isPlaying = true;
    const playing = Promise.all(this.pairs.map((pair) => pair.play())).then(() => {
      isPlaying = false;
    });
    const { kills, onKill } = this.options;
    const share = (): number => this.#steps / (this.pairs.length * STEPS_A_MATCH);
    for (let kill = 1; kill <= kills && Date.now() < this.#endsAt; kill++) {
      const isLast = kill === kills;
      if (kill % 4 === 2) this.#dropGateway(kill % 40 !== 38);
      await this.#until(() => !isPlaying || (!isLast && share() >= kill / kills));
      if (isLast) this.sandbox.setFault(undefined);
      await this.#kill(isPlaying && kill % 2 === 1);
      if (isLast || kill % 10 === 3) this.#skipTime();
      await this.#launch();
      onKill?.(kill, share());
    }
    await playing;
    await this.#until(() => this.#read((database) => !database.prepare('SELECT 1 FROM owed').get()), 10);
    await this.#bot?.signal('SIGTERM');
  }

  audit(): Findings {
    const output = this.runs.map((run) => run.output).join('');
    const pairs = new Map(this.pairs.map((pair) => [pair.matchId, pair]));
    const leaked = [...findLeaks(this.#heard, pairs), ...findLogLeaks(output, this.sandbox.token)];
    const findings: Findings = { lost: [], doubled: [], leaked, stuck: [] };
    this.#read((database) => {
      for (const pair of this.pairs) new MatchAudit(this.sandbox, database, pair, findings).run();
    });
    return findings;
  }

  async close(): Promise<void> {
    await this.#bot?.signal('SIGKILL');
    await this.sandbox.close();
    rmSync(this.folder, { recursive: true, force: true });
  }

  #read<T>(work: (database: Database.Database) => T): T {
    const database = new Database(databaseIn(this.folder), { readonly: true });
    try {
      return work(database);
    } finally {
      database.close();
    }
  }

  /** False once the time limit has passed. */
  async #until(condition: () => boolean, patience = 1): Promise<boolean> {
    while (Date.now() < this.#endsAt) {
      if (condition()) return true;
      await sleep(POLL_MS * patience);
    }
    return false;
  }

  async #launch(): Promise<void> {
    const { token, apiUrl } = this.sandbox;
    const bot = new BotProcess({ folder: this.folder, token, apiUrl, clockAheadMs: this.clock.aheadMs });
    this.#bot = bot;
    this.runs.push(bot);
    if (!(await bot.ready)) throw new Error(`The bot did not start:\n${bot.output}`);
    this.#isUp = true;
  }

  /** `midSend` waits a little for the worst moment: Discord has a message, and the bot will never hear so. */
  async #kill(midSend: boolean): Promise<void> {
    const ambushed = new Promise<void>((resolve) => {
      if (midSend) this.#ambush = resolve;
    });
    await Promise.race([ambushed, sleep(midSend ? AMBUSH_MS : this.#chance.below(POLL_MS))]);
    this.#ambush = null;
    this.#isUp = false;
    const code = await this.#bot?.signal('SIGKILL');
    if (code !== null) throw new Error(`The bot exited by itself:\n${this.#bot?.output}`);
    this.noteFault('SIGKILL');
  }

  async #fault(request: BotRequest, chance: Chance): Promise<Fault | undefined> {
    if (this.#ambush && request.method === 'POST' && request.path.endsWith('/messages')) {
      this.#ambush();
      this.noteFault('SIGKILL as Discord took a message');
      await this.#bot?.exited;
      return undefined;
    }
    const [name, fault] = randomFault(request, chance) ?? [];
    if (name) this.noteFault(name);
    return fault;
  }

  #dropGateway(resumable: boolean): void {
    this.sandbox.gateway.drop({ resumable });
    this.noteFault('dropped gateway');
  }

  #skipTime(): void {
    this.clock.aheadMs += LONG_OUTAGE_MS;
    this.noteFault('restart after 5 minutes');
  }
}
