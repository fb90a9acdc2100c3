import { createHash } from 'node:crypto';
import type { Game } from '../../kit/game.js';
import type { HiddenState, Settings, View } from '../../kit/rules.js';
import type { Checked } from '../../lib/checked.js';
import { isDiskError } from '../../store/errors.js';
import type { Log, SecretRow } from '../../store/tables/log.js';
import type { MatchRow } from '../../store/tables/matches.js';
import { DamagedMatch } from '../damaged-match.js';
import { diceOf } from './dice.js';
import { findShortcut } from './take-backs.js';

/** Ties a snapshot to its match, its place in the log and the shape of state that this release uses. */
export function sealSnapshot({ rules }: Game, matchId: number, logLength: number, json: string): string {
  const place = `${matchId} ${logLength} ${rules.stateVersion} `;
  return `${createHash('sha256').update(place).update(json).digest('base64url')} ${json}`;
}

/** A move reads its match several times in a row, so the last few snapshots are kept parsed. */
const recent = new Map<string, { readonly snapshot: string; readonly state: HiddenState }>();
const RECENT_STATES = 16;

function remember(place: string, snapshot: string, state: HiddenState): HiddenState {
  recent.delete(place);
  recent.set(place, { snapshot, state });
  for (const oldest of recent.keys()) {
    if (recent.size <= RECENT_STATES) break;
    recent.delete(oldest);
  }
  return state;
}

/** A match's hidden state: its log, played through its rules. */
export class StateKeeper {
  #state: HiddenState | null = null;
  #views: { state: HiddenState | null; byViewer: Map<string, View> } = { state: null, byViewer: new Map() };

  constructor(
    private readonly log: Log,
    private readonly game: Game,
    private readonly row: MatchRow,
    private readonly settings: Settings,
  ) {}

  begin(seed: Buffer): void {
    this.log.begin(this.row.id, seed);
    this.#keep(this.game.rules.start(diceOf(seed), this.row.rulesVersion, this.settings));
  }

  /** With an ending from outside the rules applied, if there was one. */
  get current(): HiddenState {
    this.#state ??= this.#fromSnapshot() ?? this.#rebuild();
    const { stage, winner, reason } = this.row;
    return stage === 'over' && reason ? this.game.rules.end(this.#state, { winner, reason }) : this.#state;
  }

  /** One change asks for the same view several times. */
  viewOf(viewer: string): View {
    const state = this.current;
    if (this.#views.state !== state) this.#views = { state, byViewer: new Map() };
    const view = this.#views.byViewer.get(viewer) ?? this.game.rules.view(state, viewer);
    this.#views.byViewer.set(viewer, view);
    return view;
  }

  /** What the action would lead to. Nothing is kept. */
  preview(seat: string, action: unknown): Checked<HiddenState> {
    return this.game.rules.apply(this.current, seat, action, diceOf(this.#secret().seed));
  }

  apply(
    seat: string,
    action: unknown,
    { origin, at }: { origin: string | null; at: number },
  ): Checked<HiddenState> {
    const applied = this.preview(seat, action);
    if (applied.ok) {
      this.log.append({ matchId: this.row.id, seat, action: JSON.stringify(action), origin, at });
      const isSameTurn = this.game.rules.progress(applied.value).turn === this.row.turn;
      this.#keep(applied.value, isSameTurn ? this.#secret().visits : null);
    }
    return applied;
  }

  #secret(): SecretRow {
    const secret = this.log.secret(this.row.id);
    if (!secret || this.row.rulesVersion > this.game.rules.version) throw new DamagedMatch(this.row.id);
    return secret;
  }

  #placeAt(logLength: number): string {
    return `${this.row.id} ${logLength} ${this.game.rules.stateVersion}`;
  }

  #keep(state: HiddenState, earlierVisits: string | null = null): void {
    const { id } = this.row;
    const [json, logged] = [JSON.stringify(state), this.log.length(id)];
    const { logLength, visits } = findShortcut(earlierVisits, logged, json);
    if (logLength < logged) this.log.shorten(id, logLength);
    const snapshot = sealSnapshot(this.game, id, logLength, json);
    this.#state = remember(this.#placeAt(logLength), snapshot, state);
    this.log.saveSnapshot(id, snapshot, visits);
  }

  #fromSnapshot(): HiddenState | null {
    const { snapshot } = this.#secret();
    if (!snapshot) return null;
    const logLength = this.log.length(this.row.id);
    const place = this.#placeAt(logLength);
    const known = recent.get(place);
    if (known?.snapshot === snapshot) return known.state;
    const json = snapshot.slice(snapshot.indexOf(' ') + 1);
    const isSound = sealSnapshot(this.game, this.row.id, logLength, json) === snapshot;
    return isSound ? remember(place, snapshot, JSON.parse(json)) : null;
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
    const dice = diceOf(this.#secret().seed);
    let state = rules.start(dice, this.row.rulesVersion, this.settings);
    for (const { seat, action } of this.log.actions(this.row.id)) {
      const applied = rules.apply(state, seat, this.#parse(action), dice);
      if (!applied.ok) throw new DamagedMatch(this.row.id);
      state = applied.value;
    }
    // A log that has lost its end still replays, but stops short of where the match stands.
    const { stage, turn } = rules.progress(state);
    if (turn !== this.row.turn || (stage === 'setup' && this.row.stage === 'play'))
      throw new DamagedMatch(this.row.id);
    return state;
  }

  #parse(action: string): unknown {
    try {
      return this.game.parseAction(JSON.parse(action));
    } catch {
      throw new DamagedMatch(this.row.id);
    }
  }
}
