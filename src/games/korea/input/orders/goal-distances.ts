import FlatQueue from 'flatqueue';
import { SQUARE_COUNT, type Square } from '../../rules/map.js';
import type { Unit } from '../../rules/units.js';
import { type BucketQueue, searchQueue } from '../routes/bucket-queue.js';
import { type Barriers, CONTACT, OCCUPIED } from '../routes/routes.js';
import { OFFSETS, terrainTablesOf } from '../routes/terrain-tables.js';
import type { MoveList } from './move-list.js';

/** A step into contact costs this much more, so that a route goes round the enemy unless that is very long. */
const CONTACT_PENALTY = 12;
/** A step through a friend outside the group costs this much more, since that unit may not move aside. */
const CROWD_PENALTY = 6;
/** The search goes this many points beyond the furthest unit, so that it can step round an obstacle. */
const MARGIN = 24;
/** This is added to scores outside the goal, so that every square of the goal is better. */
const OUTSIDE = 1000;
/** This bit is added to the barriers on each square that the search has to reach. */
const MOVER = 4;
const UNREACHED = 0xffff;
const DIRECTIONS = OFFSETS.length;

interface GoalSearch {
  readonly goal: readonly Square[];
  readonly stepCosts: Uint8Array;
  readonly barriers: Barriers;
  readonly moverCount: number;
}

/** Searches backwards from the goal, often over the whole map. Adds each square to `found` when it is first met. */
function findCosts(
  { goal, stepCosts, barriers, moverCount }: GoalSearch,
  queue: BucketQueue | FlatQueue<Square>,
  found?: Square[],
): Uint16Array {
  const costs = new Uint16Array(SQUARE_COUNT).fill(UNREACHED);
  queue.clear();
  for (const square of goal) {
    found?.push(square);
    costs[square] = 0;
    queue.push(square, 0);
  }
  for (let limit = UNREACHED, moversLeft = moverCount; queue.length > 0; ) {
    const spent = queue.peekValue() ?? 0;
    if (spent > limit) break;
    const to = queue.pop() ?? 0;
    if (costs[to] !== spent) continue;
    const barrier = barriers[to] ?? 0;
    if (barrier & MOVER && --moversLeft === 0) limit = spent + MARGIN;
    const beyond =
      spent + (barrier & CONTACT ? CONTACT_PENALTY : 0) + (barrier & OCCUPIED ? CROWD_PENALTY : 0);
    for (let direction = 0; direction < DIRECTIONS; direction++) {
      const from = to - (OFFSETS[direction] ?? 0);
      if (from < 0 || from >= SQUARE_COUNT) continue;
      const known = costs[from] ?? 0;
      if (known <= beyond) continue;
      const step = stepCosts[from * DIRECTIONS + direction] ?? 0;
      if (step === 0 || beyond + step >= known) continue;
      if (known === UNREACHED) found?.push(from);
      costs[from] = beyond + step;
      queue.push(from, beyond + step);
    }
  }
  return costs;
}

/** How far each square is from a goal, for units that move alike. It looks as many turns ahead as it takes. */
export class GoalDistances {
  readonly #ranks: ReadonlyMap<Square, number>;
  readonly #search: GoalSearch;
  readonly #costs: Uint16Array;
  #squares: Square[] | undefined;

  /** `ranks` holds the squares of the goal, each with a number that is lower for a better one. */
  constructor(
    moveList: MoveList,
    movers: readonly [Unit, ...Unit[]],
    group: readonly Unit[],
    ranks: ReadonlyMap<Square, number>,
  ) {
    const { forInfantry, forArmour } = terrainTablesOf(moveList.field.theatre);
    const stepCosts = movers[0].type === 'ARM' ? forArmour : forInfantry;
    const barriers = moveList.markBarriers().slice();
    const starts = new Set(movers.map(({ at }) => at));
    for (const { at } of group) barriers[at] = (barriers[at] ?? 0) & ~OCCUPIED;
    for (const at of starts) barriers[at] = (barriers[at] ?? 0) | MOVER;
    this.#ranks = ranks;
    this.#search = { goal: [...ranks.keys()], stepCosts, barriers, moverCount: starts.size };
    this.#costs = findCosts(this.#search, searchQueue);
  }

  /**
   * The squares from which a route is known. Their order decides between landings that are equally good, and
   * is that of a search with a heap. That is slower, so it is run only for units that fly or land on a beach.
   */
  get squares(): readonly Square[] {
    if (!this.#squares) {
      this.#squares = [];
      findCosts(this.#search, new FlatQueue<Square>(), this.#squares);
    }
    return this.#squares;
  }

  /** Counts in movement points, and gives Infinity if there is no route by land. */
  costFrom(square: Square): number {
    const cost = this.#costs[square] ?? UNREACHED;
    return cost === UNREACHED ? Infinity : cost;
  }

  /** A lower score is better. */
  score(square: Square): number {
    const cost = this.costFrom(square);
    return cost === 0 ? (this.#ranks.get(square) ?? 0) : OUTSIDE + cost;
  }
}
