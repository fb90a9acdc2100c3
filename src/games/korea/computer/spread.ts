import type { Field } from '../rules/field.js';
import { SQUARE_COUNT, type Square } from '../rules/map.js';
import type { Side, UnitType } from '../rules/units.js';
import { groundOf } from './ground.js';

const CONTACT = 1;
const OCCUPIED = 2;

/** By square: what stands in one side's way. */
export type Barriers = Uint8Array;

/** Its own units bar a side's way only if `friendsBlock`: in a later turn they can stand aside. */
export function barriersTo(field: Field, side: Side, friendsBlock: boolean): Barriers {
  const { steps } = groundOf(field.theatre);
  const barriers = new Uint8Array(SQUARE_COUNT);
  for (const unit of field.units) {
    if (unit.side !== side || friendsBlock) barriers[unit.at] = (barriers[unit.at] ?? 0) | OCCUPIED;
    if (unit.side === side) continue;
    for (const { to, crossesRiver } of steps[unit.at] ?? [])
      if (!crossesRiver) barriers[to] = (barriers[to] ?? 0) | CONTACT;
  }
  return barriers;
}

export interface Outset {
  readonly starts: readonly Square[];
  readonly type: UnitType;
  readonly budget: number;
  readonly barriers?: Barriers;
  /** Lets the search fight its way through a barrier, at this cost for each square of it. */
  readonly toll?: number;
}

/**
 * The cheapest ways out from some squares. It keeps them in flat arrays and queues them by whole costs,
 * since a turn's plan needs hundreds of these searches and `cheapestWays` would take most of its time.
 */
export class Spread {
  /** Cheapest first. */
  readonly squares: Square[] = [];
  /** One more than the cost, so that 0 is a square that was not reached. */
  readonly #marks = new Uint16Array(SQUARE_COUNT);
  readonly #previous = new Uint16Array(SQUARE_COUNT);

  constructor(field: Field, { starts, type, budget, barriers, toll }: Outset) {
    const { steps } = groundOf(field.theatre);
    const [marks, previous, isArmour] = [this.#marks, this.#previous, type === 'ARM'];
    const queues: Square[][] = [[...starts]];
    for (const start of starts) marks[start] = 1;
    for (let spent = 0; spent < queues.length; spent++) {
      for (const from of queues[spent] ?? []) {
        if (marks[from] !== spent + 1) continue;
        this.squares.push(from);
        const isHeld = toll === undefined && ((barriers?.[from] ?? 0) & CONTACT) !== 0;
        if (isHeld && spent > 0) continue;
        for (const step of steps[from] ?? []) {
          const barrier = barriers?.[step.to] ?? 0;
          if (toll === undefined && (barrier >= OCCUPIED || (isHeld && barrier !== 0))) continue;
          const cost = spent + (isArmour ? step.onTracks : step.onFoot) + (barrier === 0 ? 0 : (toll ?? 0));
          const mark = marks[step.to] ?? 0;
          if (cost > budget || cost === Infinity || (mark !== 0 && mark <= cost + 1)) continue;
          marks[step.to] = cost + 1;
          previous[step.to] = from;
          while (queues.length <= cost) queues.push([]);
          queues[cost]?.push(step.to);
        }
      }
    }
  }

  has(square: Square): boolean {
    return this.#marks[square] !== 0;
  }

  /** Infinity if it was not reached. */
  costTo(square: Square): number {
    return (this.#marks[square] || Infinity) - 1;
  }

  /** From its start to a square that was reached, with both. */
  routeTo(square: Square): Square[] {
    const route = [square];
    for (let at = square; (this.#marks[at] ?? 0) > 1; route.push(at)) at = this.#previous[at] ?? at;
    return route.reverse();
  }
}
