import { Counter, collectDefaultMetrics, Gauge, Histogram, Registry } from 'prom-client';
import { type Connection, type Observer, REQUEST_KINDS, type RequestKind } from '../../discord/observer.js';
import { SECOND } from '../../lib/time.js';
import { unlessDamaged } from '../../store/damage.js';
import type { Store } from '../../store/index.js';

/** Discord allows three seconds for the first answer. */
const ANSWER_BUCKETS = [0.025, 0.05, 0.1, 0.25, 0.5, 1, 2, 3, 10];
/** While all is well, the bot notes every five seconds that it is alive. */
const LONGEST_UNSAVED_MS = 15 * SECOND;

export interface MetricsSources {
  readonly store: Store;
  readonly connection: () => Connection;
  /** When the newest daily backup was made, or 0. */
  readonly latestBackup: () => number;
}

export interface Health {
  readonly status: 'ok' | 'starting' | 'gateway down' | 'api down' | 'database failing' | 'database damaged';
  readonly shards: readonly boolean[];
}

/** Everything about the database is counted when it is asked for, so it costs nothing in between. */
export class Metrics implements Observer {
  readonly registry: Registry = new Registry();
  readonly #answers = new Histogram({
    name: 'assault_answer_seconds',
    help: 'From the arrival of an interaction until Discord had taken the answer',
    labelNames: ['kind'],
    buckets: ANSWER_BUCKETS,
    registers: [this.registry],
  });
  readonly #failures = new Counter({
    name: 'assault_failures_total',
    help: 'Failures, including the repeats that the log leaves out',
    labelNames: ['what'],
    registers: [this.registry],
  });
  readonly #healthy = this.#gauge('healthy', '1 while /health answers 200');
  readonly #shards = this.#gauge('gateway_up', '1 while the shard is connected and heard from', ['shard']);
  readonly #servers = this.#gauge('servers', 'Servers that the bot is in');
  readonly #open = this.#gauge('open_matches', 'Matches and challenges that have not ended');
  readonly #backlog = this.#gauge('delivery_backlog', 'Messages and edits not yet sent', ['state']);
  readonly #late = this.#gauge('delivery_late_seconds', 'How long the oldest due delivery has waited');
  readonly #backup = this.#gauge(
    'last_backup_timestamp_seconds',
    'When the newest daily backup was made, or 0',
  );
  #isStarted = false;

  constructor(private readonly sources: MetricsSources) {
    collectDefaultMetrics({ register: this.registry });
    for (const kind of Object.values(REQUEST_KINDS)) this.#answers.zero({ kind });
  }

  started(): void {
    this.#isStarted = true;
  }

  answered(kind: RequestKind, ms: number): void {
    this.#answers.observe({ kind }, ms / SECOND);
  }

  failed(what: string): void {
    this.#failures.inc({ what });
  }

  health(): Health {
    const { shards, isApiDown } = this.sources.connection();
    if (this.sources.store.damage.isFound) return { status: 'database damaged', shards };
    if (!this.#isStarted) return { status: 'starting', shards };
    if (!shards.every(Boolean)) return { status: 'gateway down', shards };
    if (isApiDown) return { status: 'api down', shards };
    return { status: this.#isSaving() ? 'ok' : 'database failing', shards };
  }

  async text(): Promise<string> {
    const { store, connection, latestBackup } = this.sources;
    const { shards, servers } = connection();
    this.#healthy.set(Number(this.health().status === 'ok'));
    // There is always a first shard, even before Discord has said how many to use.
    for (const [shard, isUp] of (shards.length > 0 ? shards : [false]).entries())
      this.#shards.set({ shard }, Number(isUp));
    this.#servers.set(servers);
    unlessDamaged(() => this.#count(store), undefined);
    this.#backup.set(latestBackup() / SECOND);
    return this.registry.metrics();
  }

  #count({ census }: Store): void {
    const { due, retrying, lateMs } = census.backlog(Date.now());
    this.#open.set(census.openMatches());
    this.#backlog.set({ state: 'due' }, due);
    this.#backlog.set({ state: 'retrying' }, retrying);
    this.#late.set(lateMs / SECOND);
  }

  #isSaving(): boolean {
    try {
      return Date.now() - (this.sources.store.uptime.get()?.aliveAt ?? 0) < LONGEST_UNSAVED_MS;
    } catch {
      return false;
    }
  }

  #gauge(name: string, help: string, labelNames: string[] = []): Gauge {
    return new Gauge({ name: `assault_${name}`, help, labelNames, registers: [this.registry] });
  }
}
