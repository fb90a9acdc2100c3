import { CELL_COUNT, CELLS, NONE, near, rowOf, steps } from '../grid.js';
import { KINDS, outcome, SCOUT, SNIPER, sightOf, TANK, UNKNOWN } from '../kinds.js';
import type { Observation, ObservedMove } from '../observation.js';
import { total } from '../worth.js';
import {
  balanceKinds,
  drift,
  fit,
  identify,
  keepOutOfSight,
  normalise,
  pin,
  slipAway,
  startingTracks,
  type Track,
} from './track.js';

/** How much likelier a kind becomes that would win against a piece whose type the enemy knows. */
const AFTER_APPROACHING = 2.5;
const AFTER_HOLDING_BACK = 0.4;
/** The enemy may still recognise a piece that has left contact. */
const HALF_REMEMBERED = 0.5;
/** After this many unseen moves, more of them tell little. */
const LONGEST_DRIFT = 12;

/** All that one side has worked out from its own observations, given to `update` in order. */
export class Beliefs {
  tracks: Track[] = startingTracks();
  /** For each own piece, how surely the enemy knows its type, from 0 to 1. */
  readonly exposed = new Float64Array(CELL_COUNT);
  /** How often an own piece has left each cell since the last fight. */
  readonly trodden: number[] = CELLS.map(() => 0);
  lastOwnMove: ObservedMove | null = null;
  quietMoves = 0;
  /** Moves since an enemy was last seen in the own half of the board. */
  calmMoves = 0;
  now: Observation;
  sight: Uint8Array;

  constructor(first: Observation) {
    this.now = first;
    this.sight = sightOf(first.own);
    this.bridge(first.ply);
    this.reconcile();
  }

  update(next: Observation): void {
    const elapsed = next.ply - this.now.ply;
    const sightBefore = this.sight;
    this.now = next;
    this.sight = sightOf(next.own);
    if (elapsed === 1 && next.last) this.follow(next.last, sightBefore);
    else this.bridge(elapsed);
    this.reconcile();
    this.updateExposure();
    const invaded = this.tracks.some(({ cell }) => cell !== NONE && rowOf(cell) < 5);
    this.calmMoves = invaded ? 0 : this.calmMoves + 1;
  }

  private hidden(): Track[] {
    return this.tracks.filter((track) => track.cell === NONE);
  }

  private seenOn(cell: number): Track | undefined {
    return cell === NONE ? undefined : this.tracks.find((track) => track.cell === cell);
  }

  /** Crosses a gap in the history, in which any piece may have moved. */
  private bridge(plies: number): void {
    for (const track of this.tracks) track.cell = NONE;
    for (let move = 0; move < Math.min(plies / 2, LONGEST_DRIFT); move++) drift(this.tracks, this.sight);
    this.exposed.fill(0);
    this.lastOwnMove = null;
  }

  private follow(move: ObservedMove, sightBefore: Uint8Array): void {
    if (move.mine) this.followOwn(move);
    else this.followEnemy(move, sightBefore);
    this.quietMoves++;
    if (move.enemyFighter === NONE || move.to === NONE) return;

    this.quietMoves = 0;
    this.trodden.fill(0);
    this.exposed[move.to] = 1;
    const fighter = this.seenOn(move.to) ?? this.claim(move.to, false, move.enemyFighter);
    if (fighter) identify(fighter, move.enemyFighter);
    if (outcome(move.ownFighter, move.enemyFighter) >= 0) {
      this.tracks = this.tracks.filter((track) => track !== fighter);
    }
  }

  private followOwn(move: ObservedMove): void {
    if (move.from === NONE || move.to === NONE) return;
    this.exposed[move.to] = this.exposed[move.from] ?? 0;
    this.trodden[move.from] = (this.trodden[move.from] ?? 0) + 1;
    this.lastOwnMove = move;
  }

  private followEnemy({ from, to, enemyFighter }: ObservedMove, sightBefore: Uint8Array): void {
    let mover = this.seenOn(from);
    if (enemyFighter === NONE) {
      for (const track of this.tracks) if (track.cell !== NONE) this.readIntent(track, AFTER_HOLDING_BACK);
    }
    if (to === NONE) {
      if (mover) slipAway(mover, this.sight);
      else drift(this.hidden(), this.sight);
      return;
    }
    const leapt = from === NONE ? near(to).every((cell) => sightBefore[cell]) : steps(from, to) === 2;
    mover ??= this.claim(to, true, leapt ? TANK : enemyFighter);
    if (!mover) return;
    pin(mover, to);
    if (leapt) identify(mover, TANK);
    else this.readIntent(mover, AFTER_APPROACHING);
  }

  /** What an enemy does beside a piece whose type it knows hints at whether it would win the fight. */
  private readIntent(track: Track, factor: number): void {
    for (const cell of near(track.cell)) {
      const own = this.now.own[cell] ?? NONE;
      if (own === NONE || this.exposed[cell] !== 1) continue;
      for (const kind of KINDS) {
        const gains = outcome(kind, own) > 0 || (kind === SNIPER && own < TANK);
        if (gains) track.what[kind] = (track.what[kind] ?? 0) * factor;
      }
    }
    normalise(track.what);
  }

  /** Takes the unseen piece that best explains a newcomer, with some of the look of the other suspects. */
  private claim(cell: number, moved: boolean, kind: number): Track | undefined {
    const suspects = this.hidden();
    const fits = new Float64Array(
      suspects.map(
        (track) =>
          fit(track, cell, moved) *
          (kind >= 0 && kind < UNKNOWN ? (track.what[kind] ?? 0) + Number.EPSILON : 1),
      ),
    );
    normalise(fits);
    const best = suspects[fits.indexOf(Math.max(...fits))];
    if (!best) return undefined;
    best.what.set(
      KINDS.map((each) =>
        suspects.reduce((sum, { what }, at) => sum + (what[each] ?? 0) * (fits[at] ?? 0), 0),
      ),
    );
    pin(best, cell);
    return best;
  }

  /** Makes the tracks agree with the present observation, whatever came before. */
  private reconcile(): void {
    const { enemy, enemyLeft } = this.now;
    const taken = new Set<number>();
    for (const track of this.tracks) {
      if (track.cell === NONE) continue;
      if (enemy[track.cell] === NONE || taken.has(track.cell)) track.cell = NONE;
      taken.add(track.cell);
    }
    const alive = total(enemyLeft);
    if (this.tracks.length < alive) this.tracks.push(...startingTracks().slice(this.tracks.length - alive));
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      const kind = enemy[cell] ?? NONE;
      if (kind !== NONE && !taken.has(cell)) this.claim(cell, false, kind);
    }
    if (this.tracks.length > alive) {
      const fallen = this.hidden().slice(0, this.tracks.length - alive);
      this.tracks = this.tracks.filter((track) => !fallen.includes(track));
    }

    const inSight = CELLS.filter((cell) => this.sight[cell]);
    const open = [...enemyLeft];
    const unknown: Track[] = [];
    for (const track of this.tracks) {
      if (track.cell === NONE) keepOutOfSight(track, inSight);
      const kind = track.cell === NONE ? UNKNOWN : (enemy[track.cell] ?? UNKNOWN);
      if (kind === UNKNOWN) unknown.push(track);
      else {
        identify(track, kind);
        open[kind] = Math.max(0, (open[kind] ?? 0) - 1);
      }
    }
    balanceKinds(unknown, open);
  }

  private updateExposure(): void {
    const { own, enemy } = this.now;
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      let exposed = own[cell] === NONE ? 0 : (this.exposed[cell] ?? 0);
      if (own[cell] !== NONE) {
        let touching = false;
        for (const other of near(cell)) {
          if (enemy[other] !== NONE) touching = true;
          if (enemy[other] === SCOUT) exposed = 1;
        }
        if (!touching) exposed = Math.min(exposed, HALF_REMEMBERED);
      }
      this.exposed[cell] = exposed;
    }
  }
}
