import { findRetreats } from '../../rules/battles/retreats.js';
import type { Field } from '../../rules/field.js';
import type { Square } from '../../rules/map.js';
import type { Unit } from '../../rules/units.js';
import { terrainTablesOf } from './terrain-tables.js';

/** A defender's legal retreats, one bit each. There are at most 32. */
export class RetreatRoutes {
  readonly all: number = 0;
  readonly #bySquare = new Map<Square, number>();

  constructor(
    private readonly field: Field,
    defender: Unit,
  ) {
    for (const [index, { path }] of findRetreats(field, defender).entries()) {
      this.all |= 1 << index;
      for (const square of path) this.#bySquare.set(square, (this.#bySquare.get(square) ?? 0) | (1 << index));
    }
  }

  closedFrom(square: Square): number {
    let closed = this.#bySquare.get(square) ?? 0;
    for (const { to, crossesRiver } of terrainTablesOf(this.field.theatre).stepsFrom(square))
      if (!crossesRiver) closed |= this.#bySquare.get(to) ?? 0;
    return closed;
  }
}

export function countBits(bits: number): number {
  let count = 0;
  for (let rest = bits; rest !== 0; rest &= rest - 1) count++;
  return count;
}
