import { createHash } from 'node:crypto';
import { LRUCache } from 'lru-cache';
import type { Game } from '../../kit/game.js';
import type { Dice, HiddenState, Settings, View } from '../../kit/rules.js';
import type { Checked } from '../../lib/checked.js';
import { unpack } from '../../lib/packing.js';
import { isDiskError } from '../../store/errors.js';
import type { Log, SecretRow } from '../../store/tables/log.js';
import type { MatchRow } from '../../store/tables/matches.js';
import { DamagedMatch } from '../damaged-match.js';
import { buildFirstState, type CopiedLog, diceFor, type Start } from './start.js';
import { findShortcut } from './take-backs.js';

/** Ties a snapshot to its match, its place in the log and the shape of state that this release uses. */
export function sealSnapshot({ rules }: Game, matchId: number, logLength: number, json: string): string {
  const place = `${matchId} ${logLength} ${rules.stateVersion} `;
  return `${createHash('sha256').update(place).update(json).digest('base64url')} ${json}`;
}

/** How many parsed snapshots are kept, and how many characters of JSON they may come from in all. */
const SNAPSHOT_CACHE = { max: 256, maxSize: 1_500_000 };

type SnapshotCache = LRUCache<
  number,
  { readonly place: string; readonly snapshot: string; readonly state: HiddenState }
>;

/** A move is followed by edits of its boards, so recent snapshots are kept parsed: by database, then by match. */
const snapshotCaches = new WeakMap<Log, SnapshotCache>();

function snapshotCacheOf(log: Log): SnapshotCache {
  let cache = snapshotCaches.get(log);
  if (!cache) {
    cache = new LRUCache({ ...SNAPSHOT_CACHE, sizeCalculation: ({ snapshot }) => snapshot.length });
    snapshotCaches.set(log, cache);
  }
  return cache;
}

/** A state never changes, so each view of it is built once. */
const viewsByState = new WeakMap<HiddenState, Map<string, View>>();

/** A match's hidden state: its log, played through its rules. It lasts for one load of the match. */
export class StateKeeper {
  #state: HiddenState | null = null;
  #secretRow: SecretRow | null = null;
  #logLength: number | null = null;

  constructor(
    private readonly log: Log,
    private readonly game: Game,
    private readonly row: MatchRow,
    private readonly settings: Settings,
  ) {}

  begin(seed: Buffer): void {
    this.log.begin(this.row.id, seed);
    this.#keep(this.#savedState() ?? buildFirstState(this.game, this.start));
  }

  get start(): Start {
    const { rulesVersion, practice } = this.row;
    return {
      rulesVersion,
      settings: this.settings,
      isLesson: practice === 'lesson',
      seed: this.#secret().seed,
      copied: this.#copiedLogs(),
    };
  }

  /** Includes any ending from outside the rules, such as a resignation. */
  get current(): HiddenState {
    this.#state ??= this.#fromSnapshot() ?? this.#rebuild();
    const { stage, winner, reason } = this.row;
    return stage === 'over' && reason ? this.game.rules.end(this.#state, { winner, reason }) : this.#state;
  }

  viewOf(viewer: string, state = this.current): View {
    const views = viewsByState.get(state) ?? new Map<string, View>();
    const view = views.get(viewer) ?? this.game.rules.view(state, viewer);
    viewsByState.set(state, views.set(viewer, view));
    return view;
  }

  /** What the action would lead to. Nothing is kept. */
  preview(seat: string, action: unknown): Checked<HiddenState> {
    return this.game.rules.apply(this.current, seat, action, this.#dice());
  }

  apply(
    seat: string,
    action: unknown,
    { requestId, at }: { requestId: string | null; at: number },
  ): Checked<HiddenState> {
    const applied = this.preview(seat, action);
    if (applied.ok) {
      const number = this.#length() + 1;
      this.log.append({
        matchId: this.row.id,
        number,
        seat,
        action: JSON.stringify(action),
        origin: requestId,
        at,
      });
      this.#logLength = number;
      const isSameTurn = this.game.rules.progress(applied.value).turn === this.row.turn;
      this.#keep(applied.value, isSameTurn ? this.#secret().visits : null);
    }
    return applied;
  }

  #dice(): Dice {
    return diceFor(this.game, { isLesson: this.row.practice === 'lesson', seed: this.#secret().seed });
  }

  /** A worker has already replayed the position that the match plays on from. */
  #savedState(): HiddenState | null {
    const saved = this.row.sourceId === null ? null : this.log.savedPosition(this.row.id);
    return saved?.state && saved.stateVersion === this.game.rules.stateVersion
      ? JSON.parse(unpack(saved.state))
      : null;
  }

  #copiedLogs(): CopiedLog[] {
    if (this.row.sourceId === null) return [];
    const logs = this.log.copiedLogs(this.row.id) ?? '';
    return this.#unlessDamaged(() => JSON.parse(unpack(logs)));
  }

  #secret(): SecretRow {
    this.#secretRow ??= this.log.secret(this.row.id);
    const secret = this.#secretRow;
    if (!secret || this.row.rulesVersion > this.game.rules.version) throw new DamagedMatch(this.row.id);
    return secret;
  }

  #length(): number {
    this.#logLength ??= this.log.length(this.row.id);
    return this.#logLength;
  }

  #remember(snapshot: string, state: HiddenState): HiddenState {
    snapshotCacheOf(this.log).set(this.row.id, { place: this.#place(), snapshot, state });
    return state;
  }

  #place(): string {
    return `${this.#length()} ${this.game.rules.stateVersion}`;
  }

  #keep(state: HiddenState, earlierVisits: string | null = null): void {
    const { id } = this.row;
    const [json, logged] = [JSON.stringify(state), this.#length()];
    const { logLength, visits } = findShortcut(earlierVisits, logged, json);
    if (logLength < logged) this.log.shorten(id, logLength);
    const snapshot = sealSnapshot(this.game, id, logLength, json);
    this.#logLength = logLength;
    this.#state = this.#remember(snapshot, state);
    this.#secretRow &&= { ...this.#secretRow, snapshot, visits };
    this.log.saveSnapshot(id, snapshot, visits);
  }

  #fromSnapshot(): HiddenState | null {
    const { snapshot } = this.#secret();
    if (!snapshot) return null;
    const known = snapshotCacheOf(this.log).get(this.row.id);
    if (known?.snapshot === snapshot && known.place === this.#place()) return known.state;
    const json = snapshot.slice(snapshot.indexOf(' ') + 1);
    const isIntact = sealSnapshot(this.game, this.row.id, this.#length(), json) === snapshot;
    return isIntact ? this.#remember(snapshot, JSON.parse(json)) : null;
  }

  /** Saves the result, so that the log is replayed once and not at every look. */
  #rebuild(): HiddenState {
    const state = this.#fromLog();
    try {
      this.#keep(state);
    } catch (error) {
      if (!isDiskError(error)) throw error;
    }
    return state;
  }

  #fromLog(): HiddenState {
    const { rules } = this.game;
    const dice = this.#dice();
    const { start } = this;
    let state = this.#unlessDamaged(() => buildFirstState(this.game, start));
    for (const { seat, action } of this.log.actions(this.row.id)) {
      const parsed = this.#unlessDamaged(() => this.game.parseAction(JSON.parse(action)));
      const applied = rules.apply(state, seat, parsed, dice);
      if (!applied.ok) throw new DamagedMatch(this.row.id);
      state = applied.value;
    }
    // A log that has lost its end still replays, but stops short of where the match stands.
    const { stage, turn } = rules.progress(state);
    if (turn !== this.row.turn || (stage === 'setup' && this.row.stage === 'play'))
      throw new DamagedMatch(this.row.id);
    return state;
  }

  #unlessDamaged<T>(read: () => T): T {
    try {
      return read();
    } catch {
      throw new DamagedMatch(this.row.id);
    }
  }
}
