import { CELL_COUNT, CELLS, NONE, near, rowOf, steps, stepsToGoal, stepsToPost, twoAway } from '../grid.js';
import { FULL_ARMY, KIND_COUNT, KINDS, SCOUT, SNIPER, TANK } from '../kinds.js';

/** One enemy piece, followed through the fog. */
export interface Track {
  /** Where it is seen, or `NONE`. */
  cell: number;
  /** The chance that it stands on each cell. */
  where: number[];
  /** The chance that it is of each kind. */
  what: number[];
}

/** No inference is final, since two pieces can change places in the fog. */
const LINGERING_DOUBT = 1e-4;
const BALANCING_ROUNDS = 3;
const NEGLIGIBLE = 0.002;
const NOWHERE: readonly number[] = CELLS.map(() => 0);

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
    where: NOWHERE.with(cell, 1),
    what: FULL_ARMY.map((count, kind) => (count * placementHabit(kind, cell)) / 20),
  }));
}

export function pin(track: Track, cell: number): void {
  track.cell = cell;
  track.where = NOWHERE.with(cell, 1);
}

export function identify(track: Track, kind: number): void {
  track.what.fill(0);
  track.what[kind] = 1;
}

export function normalise(chances: number[]): number {
  let sum = 0;
  for (let index = 0; index < chances.length; index++) sum += chances[index] ?? 0;
  if (sum > 0)
    for (let index = 0; index < chances.length; index++) chances[index] = (chances[index] ?? 0) / sum;
  return sum;
}

/** Scales the chances until each piece is one thing and each kind adds up to the number left. */
export function balanceKinds(tracks: readonly Track[], left: readonly number[]): void {
  for (const { what } of tracks) {
    for (const kind of KINDS) what[kind] = Math.max(what[kind] ?? 0, LINGERING_DOUBT);
  }
  for (let round = 0; round < BALANCING_ROUNDS; round++) {
    for (let kind = 0; kind < KIND_COUNT; kind++) {
      let sum = 0;
      for (const { what } of tracks) sum += what[kind] ?? 0;
      const scale = sum > 0 ? (left[kind] ?? 0) / sum : 0;
      for (const { what } of tracks) what[kind] = (what[kind] ?? 0) * scale;
    }
    for (const { what } of tracks) normalise(what);
  }
}

/** Enemies mostly come toward the objectives. */
function inclination(from: number, to: number): number {
  const gained = stepsToPost(from) - stepsToPost(to);
  if (gained === 0) return 1;
  return gained > 0 ? 4 : 0.3;
}

/** A piece under way is likelier to be moved than one at home, and one on an objective stays. */
const RESTLESSNESS = CELLS.map((cell) => {
  if (stepsToGoal(cell) === 0 || stepsToPost(cell) === 0) return 0.1;
  if (rowOf(cell) === 9) return 0.4;
  return rowOf(cell) === 8 ? 1 : 4;
});
const MOST_LIKELY_MOVE = 0.7;

/** Spreads one move, made wholly out of sight, over the unseen pieces. */
export function drift(hidden: readonly Track[], sight: Uint8Array): void {
  let restlessness = 0;
  for (const { where } of hidden) {
    for (let cell = 0; cell < CELL_COUNT; cell++)
      restlessness += (where[cell] ?? 0) * (RESTLESSNESS[cell] ?? 0);
  }
  for (const { where } of hidden) {
    const before = where.slice();
    for (let from = 0; from < CELL_COUNT; from++) {
      const here = before[from] ?? 0;
      if (here < NEGLIGIBLE) continue;
      let ways = 0;
      for (const to of near(from)) if (!sight[to]) ways += inclination(from, to);
      if (ways === 0) continue;
      const leaving = here * Math.min(MOST_LIKELY_MOVE, (RESTLESSNESS[from] ?? 0) / restlessness);
      where[from] = (where[from] ?? 0) - leaving;
      for (const to of near(from)) {
        if (!sight[to]) where[to] = (where[to] ?? 0) + (leaving * inclination(from, to)) / ways;
      }
    }
  }
}

/** The piece was seen to move, but not where to. */
export function slipAway(track: Track, sight: Uint8Array): void {
  const from = track.cell;
  if (near(from).every((cell) => sight[cell])) identify(track, TANK);
  track.cell = NONE;
  track.where = NOWHERE.slice();
  for (const to of near(from)) track.where[to] = inclination(from, to);
  for (const to of twoAway(from)) track.where[to] = inclination(from, to) * (track.what[TANK] ?? 0);
}

/** An unseen piece is on no cell in sight. If that rules out every guess, it is just beyond them. */
export function keepOutOfSight({ where }: Track, sight: Uint8Array): void {
  let likeliest = 0;
  for (let cell = 0; cell < CELL_COUNT; cell++)
    if ((where[cell] ?? 0) > (where[likeliest] ?? 0)) likeliest = cell;
  for (let cell = 0; cell < CELL_COUNT; cell++) if (sight[cell]) where[cell] = 0;
  if (normalise(where) > 0) return;
  for (const cell of CELLS) where[cell] = sight[cell] ? 0 : 0.2 ** steps(cell, likeliest);
  normalise(where);
}

/** How well a track explains a piece that turns up on `cell`, by moving there or by being found. */
export function fit({ where, what }: Track, cell: number, moved: boolean): number {
  let [beside, leaping, astray] = [0, 0, 0];
  for (const from of near(cell)) beside += where[from] ?? 0;
  for (const from of twoAway(cell)) leaping += where[from] ?? 0;
  for (const from of CELLS) astray += (where[from] ?? 0) / (1 + steps(from, cell)) ** 2;
  const direct = moved ? beside + leaping * (what[TANK] ?? 0) : (where[cell] ?? 0);
  return direct + NEGLIGIBLE * astray + Number.EPSILON;
}
