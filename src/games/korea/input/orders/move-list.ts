import type { Field } from '../../rules/field.js';
import type { Square } from '../../rules/map.js';
import { cancelMove, makeMove } from '../../rules/movement.js';
import type { MadeMove, Move } from '../../rules/position.js';
import type { Side, Unit } from '../../rules/units.js';
import { type Barriers, barriersTo, markOccupied, Routes, SCRATCH_BARRIERS } from '../routes/routes.js';

/** Makes moves on a field, and lists them so that they can be taken back. */
export class MoveList {
  readonly #made: MadeMove[] = [];
  /** The enemy does not move while orders are planned, so its barriers are marked once. */
  readonly #enemyBarriers: Barriers;

  constructor(
    readonly field: Field,
    readonly side: Side,
  ) {
    this.#enemyBarriers = barriersTo(field, side, false);
  }

  get moves(): Move[] {
    return this.#made.map(({ move }) => move);
  }

  get length(): number {
    return this.#made.length;
  }

  /** Returns false if the rules refuse the move. */
  make(move: Move): boolean {
    const made = makeMove(this.field, this.side, move);
    if (made.ok) this.#made.push(made.value);
    return made.ok;
  }

  /** Marks what now stands in this side's way. The buffer is good only until the next search. */
  markBarriers(): Barriers {
    SCRATCH_BARRIERS.set(this.#enemyBarriers);
    return markOccupied(this.field, SCRATCH_BARRIERS);
  }

  /** Finds where a unit can march now. An order for a whole army asks this hundreds of times. */
  reachOf({ at, type, left }: Unit): Routes {
    const barriers = this.markBarriers();
    return new Routes(this.field, { starts: [at], type, budget: left, barriers });
  }

  /** Returns true if the unit is then on `to`. */
  march(unit: Unit, reach: Routes, to: Square): boolean {
    if (!reach.has(to)) return false;
    const path = reach.routeTo(to).slice(1);
    return path.length === 0 || this.make({ kind: 'march', unit: unit.id, path });
  }

  takeBackTo(length: number): void {
    for (const made of this.#made.splice(length).reverse()) cancelMove(this.field, made);
  }
}
