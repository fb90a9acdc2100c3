import {
  CELL_COUNT,
  CELLS,
  fading,
  NONE,
  near,
  rowOf,
  steps,
  stepsToGoal,
  stepsToPost,
  twoAway,
} from '../grid.js';
import { FULL_ARMY, KIND_COUNT, SCOUT, SNIPER, TANK } from '../kinds.js';

/** One enemy piece, followed through the fog. */
export interface Track {
  /** Where it is seen, or `NONE`. */
  cell: number;
  /** The chance that it stands on each cell. */
  readonly where: Float64Array;
  /** The chance that it is of each kind. */
  readonly what: Float64Array;
}

/** No inference is final, since two pieces can change places in the fog. */
const LINGERING_DOUBT = 1e-4;
/** How often a piece turns up where it was not expected. */
const ASTRAY = 0.002;
const BALANCING_ROUNDS = 2;
const NEGLIGIBLE = 0.01;

/** How players tend to place: fast pieces in front, and those that stop a tank on the objectives. */
function placementHabit(kind: number, cell: number): number {
  if (kind === TANK || kind === SCOUT) return rowOf(cell) === 8 ? 1.5 : 0.6;
  if (stepsToGoal(cell) > 0) return 1;
  if (kind === SNIPER) return 1.8;
  return kind < TANK ? 1.2 : 0.8;
}

export function startingTracks(): Track[] {
  return CELLS.filter((cell) => rowOf(cell) >= 8).map((cell) => ({
    cell: NONE,
    where: new Float64Array(CELL_COUNT).fill(1, cell, cell + 1),
    what: new Float64Array(FULL_ARMY.map((count, kind) => (count * placementHabit(kind, cell)) / 20)),
  }));
}

export function pin(track: Track, cell: number): void {
  track.cell = cell;
  track.where.fill(0);
  track.where[cell] = 1;
}

export function identify(track: Track, kind: number): void {
  track.what.fill(0);
  track.what[kind] = 1;
}

export function normalise(chances: Float64Array): number {
  let sum = 0;
  for (let index = 0; index < chances.length; index++) sum += chances[index] ?? 0;
  if (sum > 0)
    for (let index = 0; index < chances.length; index++) chances[index] = (chances[index] ?? 0) / sum;
  return sum;
}

const scales = new Float64Array(KIND_COUNT);

/** Scales the chances until each piece is one thing and each kind adds up to the number left. */
export function balanceKinds(tracks: readonly Track[], left: readonly number[]): void {
  for (let round = 0; round < BALANCING_ROUNDS; round++) {
    scales.fill(0);
    for (const { what } of tracks) {
      for (let kind = 0; kind < KIND_COUNT; kind++) {
        if ((what[kind] ?? 0) < LINGERING_DOUBT) what[kind] = LINGERING_DOUBT;
        scales[kind] = (scales[kind] ?? 0) + (what[kind] ?? 0);
      }
    }
    for (let kind = 0; kind < KIND_COUNT; kind++) scales[kind] = (left[kind] ?? 0) / (scales[kind] ?? 1);
    for (const { what } of tracks) {
      for (let kind = 0; kind < KIND_COUNT; kind++) what[kind] = (what[kind] ?? 0) * (scales[kind] ?? 0);
      normalise(what);
    }
  }
}

/** Enemies mostly come toward the objectives. */
function inclination(from: number, to: number): number {
  const gained = stepsToPost(from) - stepsToPost(to);
  if (gained === 0) return 1;
  return gained > 0 ? 4 : 0.3;
}

/** A piece under way is likelier to be moved than one at home, and one on an objective stays. */
const RESTLESSNESS = Float64Array.from(CELLS, (cell) => {
  if (stepsToGoal(cell) === 0 || stepsToPost(cell) === 0) return 0.1;
  if (rowOf(cell) === 9) return 0.4;
  return rowOf(cell) === 8 ? 1 : 4;
});
const MOST_LIKELY_MOVE = 0.7;
const INCLINATIONS = CELLS.map((from) => Float64Array.from(near(from), (to) => inclination(from, to)));
const before = new Float64Array(CELL_COUNT);

function flow(where: Float64Array, from: number, amount: number, sight: Uint8Array): void {
  const exits = near(from);
  const inclinations = INCLINATIONS[from] ?? [];
  let open = 0;
  for (let at = 0; at < exits.length; at++) if (!sight[exits[at] ?? 0]) open += inclinations[at] ?? 0;
  if (open === 0) return;
  where[from] = (where[from] ?? 0) - amount;
  for (let at = 0; at < exits.length; at++) {
    const to = exits[at] ?? 0;
    if (!sight[to]) where[to] = (where[to] ?? 0) + (amount / open) * (inclinations[at] ?? 0);
  }
}

/** Spreads one move, made wholly out of sight, over the unseen pieces. */
export function drift(hidden: readonly Track[], sight: Uint8Array): void {
  let restlessness = 0;
  for (const { where } of hidden) {
    for (let cell = 0; cell < CELL_COUNT; cell++)
      restlessness += (where[cell] ?? 0) * (RESTLESSNESS[cell] ?? 0);
  }
  for (const { where } of hidden) {
    before.set(where);
    for (let from = 0; from < CELL_COUNT; from++) {
      const here = before[from] ?? 0;
      if (here < NEGLIGIBLE) continue;
      flow(where, from, here * Math.min(MOST_LIKELY_MOVE, (RESTLESSNESS[from] ?? 0) / restlessness), sight);
    }
  }
}

/** The piece was seen to move, but not where to. */
export function slipAway(track: Track, sight: Uint8Array): void {
  const from = track.cell;
  if (near(from).every((cell) => sight[cell])) identify(track, TANK);
  track.cell = NONE;
  track.where.fill(0);
  for (const to of near(from)) track.where[to] = inclination(from, to);
  for (const to of twoAway(from)) track.where[to] = inclination(from, to) * (track.what[TANK] ?? 0);
  normalise(track.where);
}

/** An unseen piece is on no cell in sight. If that rules out every guess, it is just beyond them. */
export function keepOutOfSight({ where }: Track, inSight: readonly number[]): void {
  let ruledOut = NONE;
  for (const cell of inSight) {
    if (where[cell] === 0) continue;
    where[cell] = 0;
    ruledOut = cell;
  }
  if (ruledOut === NONE || normalise(where) > 0) return;
  for (const cell of CELLS) where[cell] = fading(3 * steps(cell, ruledOut));
  for (const cell of inSight) where[cell] = 0;
  normalise(where);
}

/** How well a track explains a piece that turns up on `cell`, by moving there or by being found. */
export function fit({ where, what }: Track, cell: number, moved: boolean): number {
  let beside = 0;
  let leaping = 0;
  let astray = 0;
  for (const from of near(cell)) beside += where[from] ?? 0;
  for (const from of twoAway(cell)) leaping += where[from] ?? 0;
  for (let from = 0; from < CELL_COUNT; from++) astray += (where[from] ?? 0) * fading(steps(from, cell));
  const direct = moved ? beside + leaping * (what[TANK] ?? 0) : (where[cell] ?? 0);
  return direct + ASTRAY * astray + Number.EPSILON;
}
