import type { Field } from '../../rules/field.js';
import { SQUARE_COUNT, type Square } from '../../rules/map.js';
import type { Side, UnitType } from '../../rules/units.js';
import { searchQueue } from './bucket-queue.js';
import { OFFSETS, terrainTablesOf } from './terrain-tables.js';

export const CONTACT = 1;
export const OCCUPIED = 2;

/** For each square, whether it is occupied or in contact with an enemy. */
export type Barriers = Uint8Array;

/** A buffer for barriers that are used at once and not kept, which spares the garbage collector. */
export const SCRATCH_BARRIERS: Barriers = new Uint8Array(SQUARE_COUNT);

/** Marks the barriers that enemies on these squares make. */
export function barriersAround(field: Field, enemies: readonly Square[], into?: Barriers): Barriers {
  const { stepsFrom, last } = terrainTablesOf(field.theatre);
  const barriers = into?.fill(0) ?? new Uint8Array(last + 1);
  for (const at of enemies) {
    barriers[at] = (barriers[at] ?? 0) | OCCUPIED;
    for (const { to, crossesRiver } of stepsFrom(at))
      if (!crossesRiver) barriers[to] = (barriers[to] ?? 0) | CONTACT;
  }
  return barriers;
}

/** A side's own units block it only if `friendsBlock`, since in a later turn they can stand aside. */
export function barriersTo(field: Field, side: Side, friendsBlock: boolean, into?: Barriers): Barriers {
  const { units } = field;
  const barriers = barriersAround(
    field,
    units.filter((unit) => unit.side !== side).map(({ at }) => at),
    into,
  );
  return friendsBlock ? markOccupied(field, barriers) : barriers;
}

export function markOccupied(field: Field, barriers: Barriers): Barriers {
  for (const { at } of field.units) barriers[at] = (barriers[at] ?? 0) | OCCUPIED;
  return barriers;
}

interface SearchOptions {
  readonly starts: readonly Square[];
  readonly type: UnitType;
  readonly budget: number;
  readonly barriers?: Barriers;
  /** Lets the search fight its way through a barrier, at this cost for each square of it. */
  readonly barrierCost?: number;
}

const NO_BARRIERS: Barriers = new Uint8Array(SQUARE_COUNT);
/** No route costs this much. */
const UNREACHED = 1000;
const DIRECTIONS = OFFSETS.length;
/** A square's mark is (its cost + 1) × `PER_POINT`, plus the direction that it was entered by. */
const PER_POINT = DIRECTIONS;
/** All searches share these marks, and clear them afterwards. Each keeps a copy of the part that it reached. */
const marks = new Uint16Array(SQUARE_COUNT);

/**
 * The cheapest routes out from some squares. It uses flat arrays and a bucket queue, since planning
 * a turn takes hundreds of searches and the general one is too slow.
 */
export class Routes {
  /** The squares that were reached, cheapest first. */
  readonly squares: Square[] = [];
  readonly #first: Square;
  /** Index 0 is square `#first`. A mark of 0 means that the square was not reached. */
  readonly #marks: Uint16Array;

  constructor(
    field: Field,
    { starts, type, budget, barriers = NO_BARRIERS, barrierCost = 0 }: SearchOptions,
  ) {
    const { forInfantry, forArmour } = terrainTablesOf(field.theatre);
    const costs = type === 'ARM' ? forArmour : forInfantry;
    let [first, last] = [SQUARE_COUNT, 0];
    searchQueue.clear();
    for (const start of starts) {
      if (marks[start] !== 0) continue;
      marks[start] = PER_POINT;
      searchQueue.push(start, 0);
    }
    while (searchQueue.length > 0) {
      const spent = searchQueue.peekValue();
      const from = searchQueue.pop();
      if ((marks[from] ?? 0) < (spent + 1) * PER_POINT) continue;
      this.squares.push(from);
      if (from < first) first = from;
      if (from > last) last = from;
      const isHeld = barrierCost === 0 && ((barriers[from] ?? 0) & CONTACT) !== 0;
      if (isHeld && spent > 0) continue;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const step = costs[from * DIRECTIONS + direction] ?? 0;
        if (step === 0) continue;
        const to = from + (OFFSETS[direction] ?? 0);
        const barrier = barriers[to] ?? 0;
        if (barrier !== 0 && barrierCost === 0 && (isHeld || barrier >= OCCUPIED)) continue;
        const cost = spent + step + (barrier === 0 ? 0 : barrierCost);
        const mark = marks[to] ?? 0;
        if (cost > budget || (mark !== 0 && mark < (cost + 2) * PER_POINT)) continue;
        marks[to] = (cost + 1) * PER_POINT + direction;
        searchQueue.push(to, cost);
      }
    }
    this.#first = first;
    this.#marks = marks.slice(first, last + 1);
    marks.fill(0, first, last + 1);
  }

  has(square: Square): boolean {
    return this.#markOf(square) !== 0;
  }

  /** Gives `UNREACHED` for a square that was not reached. */
  costTo(square: Square): number {
    const mark = this.#markOf(square);
    return mark === 0 ? UNREACHED : Math.floor(mark / PER_POINT) - 1;
  }

  /** Gives the route to a square that was reached, with both of its ends. */
  routeTo(square: Square): Square[] {
    const route = [square];
    for (let at = square; this.costTo(at) > 0; route.push(at))
      at -= OFFSETS[this.#markOf(at) % PER_POINT] ?? 0;
    return route.reverse();
  }

  #markOf(square: Square): number {
    const index = square - this.#first;
    // Reading past either end would give the same answer, far more slowly.
    return index >= 0 && index < this.#marks.length ? (this.#marks[index] ?? 0) : 0;
  }
}
