import { type City, neighbours, SQUARE_COUNT, type Square } from './map.js';
import type { Owners, Theatre } from './theatre.js';
import { opposite, type Side, sideOfId, type Unit, type UnitId } from './units.js';

const NEAR = 1;
const CONTACT = 2;

/** A working copy of the units and cities, indexed by square. Changing it leaves the position alone. */
export class Field {
  /** This is replaced and never changed in place, so an earlier value can be kept. */
  owners: Owners;
  readonly #units = new Map<UnitId, Unit>();
  readonly #occupants = new Uint8Array(SQUARE_COUNT);
  readonly #zones: Partial<Record<Side, Uint8Array>> = {};

  constructor(
    readonly theatre: Theatre,
    { units, owners }: { readonly units: readonly Unit[]; readonly owners: Owners },
  ) {
    this.owners = owners;
    for (const unit of units) this.put(unit);
  }

  get units(): Unit[] {
    return [...this.#units.values()];
  }

  unitsOf(side: Side): Unit[] {
    return this.units.filter((unit) => unit.side === side);
  }

  unit(id: UnitId): Unit | undefined {
    return this.#units.get(id);
  }

  /** Looks up units by id, and leaves out those that have been eliminated. */
  listed(ids: readonly UnitId[]): Unit[] {
    return ids.map((id) => this.#units.get(id)).filter((unit) => unit !== undefined);
  }

  unitAt(square: Square): Unit | undefined {
    return this.#units.get(this.#occupants[square] ?? 0);
  }

  isEmpty(square: Square): boolean {
    return this.#occupants[square] === 0;
  }

  /** Includes enemies across a river. */
  enemiesBeside(side: Side, square: Square): Unit[] {
    const enemies: Unit[] = [];
    for (const next of neighbours(square)) {
      const unit = this.isEmpty(next) ? undefined : this.unitAt(next);
      if (unit && unit.side !== side) enemies.push(unit);
    }
    return enemies;
  }

  /** Whether the square is next to an enemy of `side`, even across a river. */
  isBesideEnemy(side: Side, square: Square): boolean {
    return this.#zoneOf(opposite(side))[square] !== 0;
  }

  /** Whether the square is next to an enemy of `side`, with no river between. */
  isInContact(side: Side, square: Square): boolean {
    return this.#zoneOf(opposite(side))[square] === CONTACT;
  }

  /** Adds a unit, or replaces the one with its id. Cities stay as they are. */
  put(unit: Unit): void {
    const before = this.#units.get(unit.id);
    if (before) this.#occupants[before.at] = 0;
    this.#units.set(unit.id, unit);
    this.#occupants[unit.at] = unit.id;
    this.#zones[unit.side] = undefined;
  }

  remove(unit: Unit): void {
    this.#units.delete(unit.id);
    this.#occupants[unit.at] = 0;
    this.#zones[unit.side] = undefined;
  }

  /** Moves a unit through these squares unchecked, taking cities as it goes (rule 11). */
  travel(unit: Unit, path: readonly Square[]): void {
    const { map } = this.theatre;
    let from = unit.at;
    for (const at of path) {
      const [left, entered] = [map.cityAt(from), map.cityAt(at)];
      if (left || entered) this.put({ ...unit, at });
      if (left) this.updateOwner(left);
      if (entered) this.updateOwner(entered);
      from = at;
    }
    this.put({ ...unit, at: from });
  }

  /** Gives a city to a side that is alone in it. */
  updateOwner(city: City): void {
    const [side, rival] = this.#sidesIn(city);
    if (side && !rival && this.owners[city.index] !== side) this.owners = this.owners.with(city.index, side);
  }

  isContested(city: City): boolean {
    return this.#sidesIn(city).length > 1;
  }

  controllerOf(city: City): Side | null {
    return this.isContested(city) ? null : (this.owners[city.index] ?? null);
  }

  citiesOf(side: Side): City[] {
    return this.theatre.cities.filter((city) => this.controllerOf(city) === side);
  }

  #sidesIn({ squares }: City): Side[] {
    const ids = squares.map((square) => this.#occupants[square] ?? 0).filter((id) => id !== 0);
    return [...new Set(ids.map(sideOfId))];
  }

  #zoneOf(side: Side): Uint8Array {
    const known = this.#zones[side];
    if (known) return known;
    const zone = new Uint8Array(SQUARE_COUNT);
    for (const { at } of this.unitsOf(side)) {
      for (const next of neighbours(at)) {
        if (zone[next] !== CONTACT) zone[next] = this.theatre.map.crossesRiver(at, next) ? NEAR : CONTACT;
      }
    }
    this.#zones[side] = zone;
    return zone;
  }
}
