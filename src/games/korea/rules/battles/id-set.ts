import type { UnitId } from '../units.js';

const ID_COUNT = 256;

/** A set of unit ids that is refilled without allocating. Proposing a division needs thousands of sets. */
export class IdSet {
  /** An id is in the set if its entry equals `#generation`. */
  readonly #generations = new Float64Array(ID_COUNT);
  #generation = 1;

  /** Replaces the contents with these ids. */
  fill(ids: readonly UnitId[]): void {
    this.#generation++;
    this.addAll(ids);
  }

  addAll(ids: readonly UnitId[]): void {
    for (const id of ids) this.#generations[id] = this.#generation;
  }

  has(id: UnitId): boolean {
    return this.#generations[id] === this.#generation;
  }

  /** Returns whether the id was in the set. */
  delete(id: UnitId): boolean {
    if (!this.has(id)) return false;
    this.#generations[id] = 0;
    return true;
  }
}
