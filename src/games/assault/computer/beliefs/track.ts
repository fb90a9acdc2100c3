import {
  adjacent,
  CELL_COUNT,
  CELLS,
  decay,
  NONE,
  rowOf,
  steps,
  stepsToGoal,
  stepsToHomeGoal,
  twoAway,
} from '../grid.js';
import { FULL_ARMY, KIND_COUNT, SCOUT, SNIPER, TANK } from '../kinds.js';

/** What is believed about one enemy piece. */
export interface Track {
  /** Where it is seen, or `NONE`. */
  cell: number;
  /** The chance that it stands on each cell. */
  readonly cellChances: Float64Array;
  /** The chance that it is of each kind. */
  readonly kindChances: Float64Array;
}

/** No kind is ever ruled out wholly, since two pieces can change places in the fog. */
const LEAST_CHANCE = 1e-4;
/** How often a piece turns up where it was not expected. */
const SURPRISE_CHANCE = 0.002;
const BALANCING_ROUNDS = 2;
const NEGLIGIBLE = 0.01;

/** Players tend to place fast pieces in front, and those that stop a tank on the objectives. */
function placementWeight(kind: number, cell: number): number {
  if (kind === TANK || kind === SCOUT) return rowOf(cell) === 8 ? 1.5 : 0.6;
  if (stepsToGoal(cell) > 0) return 1;
  if (kind === SNIPER) return 1.8;
  return kind < TANK ? 1.2 : 0.8;
}

export function startingTracks(): Track[] {
  return CELLS.filter((cell) => rowOf(cell) >= 8).map((cell) => ({
    cell: NONE,
    cellChances: new Float64Array(CELL_COUNT).fill(1, cell, cell + 1),
    kindChances: new Float64Array(FULL_ARMY.map((count, kind) => (count * placementWeight(kind, cell)) / 20)),
  }));
}

export function setCell(track: Track, cell: number): void {
  track.cell = cell;
  track.cellChances.fill(0);
  track.cellChances[cell] = 1;
}

export function setKind(track: Track, kind: number): void {
  track.kindChances.fill(0);
  track.kindChances[kind] = 1;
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
    for (const { kindChances } of tracks) {
      for (let kind = 0; kind < KIND_COUNT; kind++) {
        if ((kindChances[kind] ?? 0) < LEAST_CHANCE) kindChances[kind] = LEAST_CHANCE;
        scales[kind] = (scales[kind] ?? 0) + (kindChances[kind] ?? 0);
      }
    }
    for (let kind = 0; kind < KIND_COUNT; kind++) scales[kind] = (left[kind] ?? 0) / (scales[kind] ?? 1);
    for (const { kindChances } of tracks) {
      for (let kind = 0; kind < KIND_COUNT; kind++)
        kindChances[kind] = (kindChances[kind] ?? 0) * (scales[kind] ?? 0);
      normalise(kindChances);
    }
  }
}

/** Enemies mostly come toward the objectives. */
function directionWeight(from: number, to: number): number {
  const gained = stepsToHomeGoal(from) - stepsToHomeGoal(to);
  if (gained === 0) return 1;
  return gained > 0 ? 4 : 0.3;
}

/** A piece under way is likelier to be moved than one at home, and one on an objective stays. */
const MOVE_WEIGHTS = Float64Array.from(CELLS, (cell) => {
  if (stepsToGoal(cell) === 0 || stepsToHomeGoal(cell) === 0) return 0.1;
  if (rowOf(cell) === 9) return 0.4;
  return rowOf(cell) === 8 ? 1 : 4;
});
const MOST_LIKELY_MOVE = 0.7;
const DIRECTION_WEIGHTS = CELLS.map((from) =>
  Float64Array.from(adjacent(from), (to) => directionWeight(from, to)),
);
const before = new Float64Array(CELL_COUNT);

function spreadFrom(cellChances: Float64Array, from: number, amount: number, sight: Uint8Array): void {
  const exits = adjacent(from);
  const directionWeights = DIRECTION_WEIGHTS[from] ?? [];
  let open = 0;
  for (let at = 0; at < exits.length; at++) if (!sight[exits[at] ?? 0]) open += directionWeights[at] ?? 0;
  if (open === 0) return;
  cellChances[from] = (cellChances[from] ?? 0) - amount;
  for (let at = 0; at < exits.length; at++) {
    const to = exits[at] ?? 0;
    if (!sight[to]) cellChances[to] = (cellChances[to] ?? 0) + (amount / open) * (directionWeights[at] ?? 0);
  }
}

/** Shares one move, made wholly out of sight, among the unseen pieces that may have made it. */
export function spreadUnseenMove(hidden: readonly Track[], sight: Uint8Array): void {
  let totalWeight = 0;
  for (const { cellChances } of hidden) {
    for (let cell = 0; cell < CELL_COUNT; cell++)
      totalWeight += (cellChances[cell] ?? 0) * (MOVE_WEIGHTS[cell] ?? 0);
  }
  for (const { cellChances } of hidden) {
    before.set(cellChances);
    for (let from = 0; from < CELL_COUNT; from++) {
      const here = before[from] ?? 0;
      if (here < NEGLIGIBLE) continue;
      spreadFrom(
        cellChances,
        from,
        here * Math.min(MOST_LIKELY_MOVE, (MOVE_WEIGHTS[from] ?? 0) / totalWeight),
        sight,
      );
    }
  }
}

/** Updates a piece that was seen to move, but not where to. */
export function spreadIntoFog(track: Track, sight: Uint8Array): void {
  const from = track.cell;
  if (adjacent(from).every((cell) => sight[cell])) setKind(track, TANK);
  track.cell = NONE;
  track.cellChances.fill(0);
  for (const to of adjacent(from)) track.cellChances[to] = directionWeight(from, to);
  for (const to of twoAway(from))
    track.cellChances[to] = directionWeight(from, to) * (track.kindChances[TANK] ?? 0);
  normalise(track.cellChances);
}

/** Rules out the cells in sight. If that leaves no cell, the piece is taken to be just beyond them. */
export function ruleOutSeenCells({ cellChances }: Track, inSight: readonly number[]): void {
  let ruledOut = NONE;
  for (const cell of inSight) {
    if (cellChances[cell] === 0) continue;
    cellChances[cell] = 0;
    ruledOut = cell;
  }
  if (ruledOut === NONE || normalise(cellChances) > 0) return;
  for (const cell of CELLS) cellChances[cell] = decay(3 * steps(cell, ruledOut));
  for (const cell of inSight) cellChances[cell] = 0;
  normalise(cellChances);
}

/** Scores how well a track explains a piece that appears on `cell`, by moving there or by being found. */
export function scoreFit({ cellChances, kindChances }: Track, cell: number, moved: boolean): number {
  let beside = 0;
  let leaping = 0;
  let elsewhere = 0;
  for (const from of adjacent(cell)) beside += cellChances[from] ?? 0;
  for (const from of twoAway(cell)) leaping += cellChances[from] ?? 0;
  for (let from = 0; from < CELL_COUNT; from++)
    elsewhere += (cellChances[from] ?? 0) * decay(steps(from, cell));
  const direct = moved ? beside + leaping * (kindChances[TANK] ?? 0) : (cellChances[cell] ?? 0);
  return direct + SURPRISE_CHANCE * elsewhere + Number.EPSILON;
}
