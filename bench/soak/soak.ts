import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { MINUTE, SECOND } from '../../src/lib/time.js';
import { type BotRequest, type Fault, type Sandbox, startSandbox } from '../../src/sandbox/index.js';
import { type Findings, noFindings } from './audit/findings.js';
import { MatchAudit } from './audit/index.js';
import { findLogLeaks, findUnnamed } from './audit/leaks.js';
import { auditLeftovers, findThinking } from './audit/leftovers.js';
import { TournamentAudit } from './audit/tournaments.js';
import { type Sent, summarise } from './audit/wiretap.js';
import { BotProcess, databaseIn } from './bot-process.js';
import { Chance } from './chance.js';
import { randomFault } from './network.js';
import { OUTAGES, type Outage } from './outages.js';
import { planMatch } from './plan.js';
import type { Room } from './sending.js';
import { Table } from './table.js';
import { TapQueue } from './tap-queue.js';
import { TournamentPlayers } from './tournament.js';

export interface SoakOptions {
  readonly matches: number;
  readonly tournaments: number;
  readonly kills: number;
  readonly outages: number;
  readonly seed: number;
  /** Whatever is unfinished after this long counts as stuck. */
  readonly limitMs: number;
  readonly onKill?: (kills: number, share: number) => void;
}

const MATCHES_A_CHANNEL = 5;
/** With more, a player would wait so long for the soak that a live turn could rightly run out. */
const MATCHES_AT_ONCE = 60;
/** Longer than Discord remembers a nonce, and than the bot puts anything off. */
const LONG_RESTART_MS = 5 * MINUTE;
/** Longer than any live clock. */
const OUTAGE_MS = 25 * MINUTE;
/** The bot takes a minute in which it hears nothing for an outage of the gateway, which this is not. */
const OUTAGE_STEP_MS = 50 * SECOND;
/** What is still in the outbox after this long without a delivery is stuck. */
const LAST_DELIVERY_MS = 70 * SECOND;
/** Players wait while more messages than this are due, since a bot that is never idle delivers no boards. */
const MOST_DUE = 80;
const BACKLOG_POLL_MS = 300;
const AMBUSH_MS = 1000;
const POLL_MS = 20;

/** Many matches at once against the real bot, which is killed and let down throughout. */
export class Soak implements Room {
  readonly folder = mkdtempSync(join(tmpdir(), 'assault-soak-'));
  readonly tables: Table[];
  readonly tournaments: TournamentPlayers[];
  /** How often each fault was brought about, and each thing done. */
  readonly counts = new Map<string, number>();
  readonly runs: BotProcess[] = [];
  /** Every message, kill and outage, in order, for finding the cause of a finding. */
  readonly story: (Sent | { at: number; event: string })[] = [];
  readonly #chance: Chance;
  readonly #endsAt: number;
  /** The bot's requests, grouped by the match that they name. */
  readonly #heard = new Map<number | null, Sent[]>();
  readonly #taps = new TapQueue();
  readonly #outagesBegunAt: number[] = [];
  share = 0;
  /** The share of the play at which the players wait, so that they cannot finish ahead of the faults. */
  #holdAt = Infinity;
  #bot: BotProcess | null = null;
  #isUp = false;
  #backlog = { countedAt: 0, due: 0 };
  #outage: Outage | null = null;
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
    const channels = Array.from({ length: Math.ceil(options.matches / MATCHES_A_CHANNEL) }, (_, index) =>
      sandbox.addChannel({ name: `room-${index}` }),
    );
    this.tables = Array.from(
      { length: options.matches },
      (_, index) =>
        new Table(this, planMatch(index, chance), channels[index % channels.length] ?? '', chance.fork()),
    );
    this.tournaments = Array.from(
      { length: options.tournaments },
      (_, index) => new TournamentPlayers(this, index, chance.fork()),
    );
    this.#chance = chance;
    this.#endsAt = Date.now() + options.limitMs;
    sandbox.onRequest((request) => {
      const sent = summarise(request, this.#now);
      if (!sent) return;
      const heard = this.#heard.get(sent.matchId) ?? [];
      heard.push(sent);
      this.story.push(sent);
      this.#heard.set(sent.matchId, heard);
    });
  }

  count(name: string): void {
    this.counts.set(name, (this.counts.get(name) ?? 0) + 1);
  }

  noteProgress(share: number): void {
    this.share += share / this.tables.length;
  }

  async waitFor(condition: () => boolean, ms = Infinity, everyMs = 5 * POLL_MS): Promise<boolean> {
    for (const givesUpAt = Date.now() + ms; Date.now() < givesUpAt; await sleep(everyMs)) {
      if (Date.now() >= this.#endsAt) throw new Error('The time limit passed');
      if (condition()) return true;
    }
    return false;
  }

  whenFree<T>(send: () => Promise<T>): Promise<T> {
    return new Promise((resolve, reject) => {
      const sendAndTime = async (): Promise<number> => {
        do await this.waitFor(() => this.#isOpen, Infinity, POLL_MS);
        while (!this.#isOpen);
        this.count('taps and commands');
        const [sentAt, outcome] = [Date.now(), send()];
        resolve(outcome);
        if (this.#chance.oneIn(100)) this.#replayEvent();
        await Promise.race([outcome, this.#bot?.exited]);
        return Date.now() - sentAt;
      };
      this.#taps.run(sendAndTime).catch(reject);
    });
  }

  /** Plays every match to its end, then lets the bot empty its outbox. */
  async play(): Promise<void> {
    const network = this.#chance.fork();
    this.sandbox.setFault((request) => this.#fault(request, network));
    await this.#launch();
    const waiting = this.tables.values();
    const playing = Promise.all(
      Array.from({ length: MATCHES_AT_ONCE }, async () => {
        for (const table of waiting) await table.play();
      }),
    );
    const competing = Promise.all(this.tournaments.map((each) => each.play()));
    const faults = this.#scheduleFaults();
    for (const [index, { share, bringAbout }] of faults.entries()) {
      this.#holdAt = faults[index + 1]?.share ?? Infinity;
      // Once the time is up, the players give up and so finish their shares.
      while (this.share < share) await sleep(POLL_MS);
      if (Date.now() < this.#endsAt) await bringAbout();
    }
    await Promise.all([playing, competing]);
    this.sandbox.setFault(undefined);
    await this.#restart(this.options.kills);
    await this.#awaitDeliveries();
    await this.#bot?.signal('SIGTERM');
  }

  /** With `tables`, of those matches and of what concerns no one match. */
  audit(tables = this.tables): Findings {
    const findings = noFindings();
    const output = this.runs.map((run) => run.output).join('');
    this.read((database) => {
      for (const table of tables)
        new MatchAudit(table, database, findings).run(this.#heard.get(table.matchId) ?? []);
      for (const each of this.tournaments) new TournamentAudit(each, database, findings).run(this.#heard);
      auditLeftovers(database, this.tables, findings);
    });
    for (const table of tables) findings.stuck.push(...findThinking(table, this.#outagesBegunAt));
    findings.leaked.push(
      ...findUnnamed(this.#heard.get(null) ?? [], this.tournaments),
      ...findLogLeaks(output, this.sandbox.token),
    );
    return findings;
  }

  read<T>(work: (database: Database.Database) => T): T {
    const database = new Database(databaseIn(this.folder), { readonly: true });
    try {
      return work(database);
    } finally {
      database.close();
    }
  }

  /** `keepsFolder` leaves the database behind. */
  async close({ keepsFolder = false } = {}): Promise<void> {
    await this.#bot?.signal('SIGKILL');
    await this.sandbox.close();
    if (!keepsFolder) rmSync(this.folder, { recursive: true, force: true });
  }

  get #now(): number {
    return Date.now() + this.clock.aheadMs;
  }

  #noteEvent(event: string): void {
    this.count(event);
    this.story.push({ at: this.#now, event });
  }

  /** Players can still send while REST fails, and get no answer. */
  get #isOpen(): boolean {
    const isServerOut = this.#outage !== null && !this.#outage.failsRest;
    const isReachable = this.#isUp && this.sandbox.gateway.connected && !isServerOut;
    return (
      isReachable && this.share <= this.#holdAt && (this.#outage !== null || this.#countDue() <= MOST_DUE)
    );
  }

  #countDue(): number {
    if (Date.now() - this.#backlog.countedAt >= BACKLOG_POLL_MS) {
      const query = 'SELECT count(*) FROM outbox WHERE dueAt <= ?';
      const due = this.read((database) => Number(database.prepare(query).pluck().get(this.#now)));
      this.#backlog = { countedAt: Date.now(), due };
    }
    return this.#backlog.due;
  }

  /** Spread evenly over the play. The last kill comes after it. */
  #scheduleFaults(): { share: number; bringAbout(): Promise<void> }[] {
    const { kills, outages } = this.options;
    return [
      ...Array.from({ length: kills - 1 }, (_, index) => ({
        share: (index + 1) / kills,
        bringAbout: () => this.#restart(index + 1),
      })),
      ...Array.from({ length: outages }, (_, index) => ({
        share: (index + 0.4) / outages,
        bringAbout: () => this.#sufferOutage(OUTAGES[index % OUTAGES.length] as Outage),
      })),
    ].sort((a, b) => a.share - b.share);
  }

  async #launch(): Promise<void> {
    const { token, apiUrl } = this.sandbox;
    const moreSettings = { COMPUTER_THINK_MS: '20' };
    const bot = new BotProcess({
      folder: this.folder,
      token,
      apiUrl,
      clockAheadMs: this.clock.aheadMs,
      moreSettings,
    });
    this.#bot = bot;
    this.runs.push(bot);
    if (!(await bot.ready)) throw new Error(`The bot did not start:\n${bot.output}`);
    this.#isUp = true;
  }

  async #restart(number: number): Promise<void> {
    const { kills, onKill } = this.options;
    const isLast = number === kills;
    await this.#kill(!isLast && number % 2 === 1);
    if (isLast || number % 10 === 3) {
      this.clock.aheadMs += LONG_RESTART_MS;
      this.#noteEvent('restart after 5 minutes');
    }
    await this.#launch();
    if (number % 4 === 1) this.#replayEvent();
    if (!isLast && number % 4 === 2) {
      this.sandbox.gateway.drop({ resumable: number % 40 !== 38 });
      this.#noteEvent('dropped gateway');
    }
    onKill?.(number, this.share);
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
    this.#noteEvent('SIGKILL');
  }

  /** The clocks of the sandbox and the bot move on together, in steps, while someone types in their DMs. */
  async #sufferOutage(outage: Outage): Promise<void> {
    const { sandbox } = this;
    const { carol } = sandbox.users;
    while (!sandbox.gateway.connected) await sleep(POLL_MS);
    this.#outage = outage;
    outage.begin?.(sandbox);
    this.#noteEvent(outage.name);
    this.#outagesBegunAt.push(this.#now);
    for (let passedMs = 0; passedMs < OUTAGE_MS; passedMs += OUTAGE_STEP_MS) {
      await this.#makeHeard(() => carol.command(carol.dmChannelId, 'assault matches'), carol.id);
      this.clock.aheadMs += OUTAGE_STEP_MS;
      await this.#bot?.setClockAhead(this.clock.aheadMs);
      await sleep(5 * POLL_MS);
    }
    outage.end?.(sandbox);
    this.#outage = null;
  }

  /** Resolves once the bot has tried to answer, whether or not it gets through. */
  async #makeHeard(send: () => Promise<unknown>, userId: string): Promise<void> {
    let isHeard = false;
    const stopListening = this.sandbox.onRequest(({ audience }) => {
      isHeard ||= audience === userId;
    });
    void send();
    while (!isHeard && Date.now() < this.#endsAt) await sleep(POLL_MS);
    stopListening();
  }

  async #awaitDeliveries(): Promise<void> {
    const countPending = (): unknown =>
      this.read((database) => database.prepare('SELECT count(*) FROM outbox').pluck().get());
    for (let [pending, changedAt] = [countPending(), Date.now()]; pending !== 0; await sleep(10 * POLL_MS)) {
      const left = countPending();
      if (left !== pending) [pending, changedAt] = [left, Date.now()];
      if (Date.now() > Math.min(changedAt + LAST_DELIVERY_MS, this.#endsAt)) return;
    }
  }

  async #fault(request: BotRequest, chance: Chance): Promise<Fault | undefined> {
    if (this.#outage?.failsRest) return { status: 503 };
    if (this.#ambush && request.method === 'POST' && request.path.endsWith('/messages')) {
      this.#ambush();
      this.count('SIGKILL as Discord took a message');
      await this.#bot?.exited;
      return undefined;
    }
    const [name, fault] = randomFault(request, chance) ?? [];
    if (name) this.count(name);
    return fault;
  }

  #replayEvent(): void {
    this.sandbox.gateway.replayLast();
    this.#noteEvent('replayed event');
  }
}
