import type { Field } from '../../rules/field.js';
import { SQUARE_COUNT, type Square } from '../../rules/map.js';
import type { Side, UnitType } from '../../rules/units.js';
import { groundOf, OFFSETS } from './ground.js';

const CONTACT = 1;
const OCCUPIED = 2;

/** By square: what stands in one side's way. */
type Barriers = Uint8Array;

/** For barriers that are done with before any others are asked for, which spares the garbage collector. */
export const FLEETING: Barriers = new Uint8Array(SQUARE_COUNT);

/** Of enemies on these squares. */
export function barriersAround(field: Field, enemies: readonly Square[], into?: Barriers): Barriers {
  const { stepsFrom, last } = groundOf(field.theatre);
  const barriers = into?.fill(0) ?? new Uint8Array(last + 1);
  for (const at of enemies) {
    barriers[at] = (barriers[at] ?? 0) | OCCUPIED;
    for (const { to, crossesRiver } of stepsFrom(at))
      if (!crossesRiver) barriers[to] = (barriers[to] ?? 0) | CONTACT;
  }
  return barriers;
}

/** Its own units bar a side's way only if `friendsBlock`: in a later turn they can stand aside. */
export function barriersTo(field: Field, side: Side, friendsBlock: boolean, into?: Barriers): Barriers {
  const { units } = field;
  const barriers = barriersAround(
    field,
    units.filter((unit) => unit.side !== side).map(({ at }) => at),
    into,
  );
  if (friendsBlock) for (const { at } of units) barriers[at] = (barriers[at] ?? 0) | OCCUPIED;
  return barriers;
}

interface Outset {
  readonly starts: readonly Square[];
  readonly type: UnitType;
  readonly budget: number;
  readonly barriers?: Barriers;
  /** Lets the search fight its way through a barrier, at this cost for each square of it. */
  readonly toll?: number;
}

const NO_BARRIERS: Barriers = new Uint8Array(SQUARE_COUNT);
/** Dearer than any way. */
const UNREACHED = 1000;
const DIRECTIONS = OFFSETS.length;
/** A square's mark is the direction that it was entered by, plus this for each point of cost and one more. */
const PER_POINT = DIRECTIONS;
/** A square can join the queue once from each side, and once as a start. */
const MOST_ENTRIES = SQUARE_COUNT * (DIRECTIONS + 1);
/** The queue, shared by all searches: for each cost, a chain of entries that ends at entry 0. */
const queued = new Uint16Array(MOST_ENTRIES);
const nextEntry = new Int32Array(MOST_ENTRIES);
/** Shared too, and blank between searches: each keeps a copy of only the part that it reached. */
const marks = new Uint16Array(SQUARE_COUNT);

/**
 * The cheapest ways out from some squares. It keeps them in flat arrays and queues them by whole costs,
 * since a turn's plan needs hundreds of these searches and `cheapestWays` would take most of its time.
 */
export class Spread {
  /** Cheapest first. */
  readonly squares: Square[] = [];
  readonly #first: Square;
  /** From the first square reached. 0 is a square that was not reached. */
  readonly #marks: Uint16Array;

  constructor(field: Field, { starts, type, budget, barriers = NO_BARRIERS, toll = 0 }: Outset) {
    const { onFoot, onTracks } = groundOf(field.theatre);
    const costs = type === 'ARM' ? onTracks : onFoot;
    let [first, last] = [SQUARE_COUNT, 0];
    const heads = new Array<number>(budget + 1).fill(0);
    let entries = 0;
    const enter = (square: Square, cost: number, direction: number): void => {
      marks[square] = (cost + 1) * PER_POINT + direction;
      queued[++entries] = square;
      nextEntry[entries] = heads[cost] ?? 0;
      heads[cost] = entries;
    };
    const leave = (from: Square, spent: number): void => {
      const isHeld = toll === 0 && ((barriers[from] ?? 0) & CONTACT) !== 0;
      if (isHeld && spent > 0) return;
      for (let direction = 0; direction < DIRECTIONS; direction++) {
        const step = costs[from * DIRECTIONS + direction] ?? 0;
        if (step === 0) continue;
        const to = from + (OFFSETS[direction] ?? 0);
        const barrier = barriers[to] ?? 0;
        if (barrier !== 0 && toll === 0 && (isHeld || barrier >= OCCUPIED)) continue;
        const cost = spent + step + (barrier === 0 ? 0 : toll);
        const mark = marks[to] ?? 0;
        if (cost <= budget && (mark === 0 || mark >= (cost + 2) * PER_POINT)) enter(to, cost, direction);
      }
    };
    for (const start of starts) if (marks[start] === 0) enter(start, 0, 0);
    for (let spent = 0; spent <= budget; spent++) {
      for (let entry = heads[spent] ?? 0; entry !== 0; entry = nextEntry[entry] ?? 0) {
        const from = queued[entry] ?? 0;
        if ((marks[from] ?? 0) < (spent + 1) * PER_POINT) continue;
        this.squares.push(from);
        if (from < first) first = from;
        if (from > last) last = from;
        leave(from, spent);
      }
    }
    this.#first = first;
    this.#marks = marks.slice(first, last + 1);
    marks.fill(0, first, last + 1);
  }

  has(square: Square): boolean {
    return this.#markOf(square) !== 0;
  }

  /** `UNREACHED` if it was not. */
  costTo(square: Square): number {
    const mark = this.#markOf(square);
    return mark === 0 ? UNREACHED : Math.floor(mark / PER_POINT) - 1;
  }

  /** From its start to a square that was reached, with both. */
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
