import type { Field } from '../../rules/field.js';
import type { Square } from '../../rules/map.js';
import { cancelMove, makeMove } from '../../rules/movement.js';
import type { Made, Move } from '../../rules/position.js';
import type { Side, Unit } from '../../rules/units.js';
import { barriersTo, Spread } from '../routes/spread.js';

/** Tries moves out on a field, and keeps the list of those that stand. */
export class Marshal {
  readonly #made: Made[] = [];

  constructor(
    readonly field: Field,
    readonly side: Side,
  ) {}

  get moves(): Move[] {
    return this.#made.map(({ move }) => move);
  }

  /** Names this point in the list, for `takeBackTo`. */
  get mark(): number {
    return this.#made.length;
  }

  /** False if the rules refuse it. */
  make(move: Move): boolean {
    const made = makeMove(this.field, this.side, move);
    if (made.ok) this.#made.push(made.value);
    return made.ok;
  }

  /** Where a unit can march now. An order for a whole army asks this hundreds of times. */
  reachOf({ at, type, left }: Unit): Spread {
    const barriers = barriersTo(this.field, this.side, true);
    return new Spread(this.field, { starts: [at], type, budget: left, barriers });
  }

  /** True if the unit is then on `to`. */
  march(unit: Unit, reach: Spread, to: Square): boolean {
    if (!reach.has(to)) return false;
    const path = reach.routeTo(to).slice(1);
    return path.length === 0 || this.make({ kind: 'march', unit: unit.id, path });
  }

  takeBackTo(mark: number): void {
    for (const made of this.#made.splice(mark).reverse()) cancelMove(this.field, made);
  }
}
