import { type TerrainTables, terrainTablesOf } from '../../input/routes/terrain-tables.js';
import type { Field } from '../../rules/field.js';
import { SQUARE_COUNT, type Square } from '../../rules/map.js';
import { factorOf, opposite, type Side, type Unit } from '../../rules/units.js';
import { worthOfUnit } from '../priorities.js';

/** A unit of either side, with what the latest forecast expects of it. */
interface Piece {
  readonly unit: Unit;
  /** Its place among its side's pieces. */
  readonly index: number;
  readonly factor: number;
  readonly worth: number;
  /** The chance that it is still on its square after this turn's battles. */
  stays: number;
}

export interface Enemy extends Piece {
  /** The chance that it outlives this turn's battles. */
  survives: number;
}

/** Where a unit ends its move, and whom it attacks from there. */
export interface Stance {
  readonly square: Square;
  readonly target: Enemy | null;
  /** It draws every enemy that it is in contact with into one battle. */
  readonly joins: boolean;
}

export interface Friend extends Piece {
  stance: Stance;
  /** The chance that the enemy could drive it from its square next turn. */
  dislodged: number;
}

/** The enemies next to a square. */
interface Neighbours {
  readonly all: Enemy[];
  /** Those with no river between. */
  readonly inContact: Enemy[];
}

const NO_NEIGHBOURS: Neighbours = { all: [], inContact: [] };

/** A stance for each of a side's units. It changes and changes back quickly, since it knows nothing of routes. */
export class Layout {
  readonly terrain: TerrainTables;
  readonly friends: readonly Friend[];
  readonly enemies: readonly Enemy[];
  /** For each square, the index of the friend on it plus 1, or 0. */
  readonly occupants = new Uint8Array(SQUARE_COUNT);
  /** For each square, the factors of the friends that are in contact with it. */
  readonly cover = new Uint8Array(SQUARE_COUNT);
  readonly #neighbours = new Array<Neighbours>(SQUARE_COUNT).fill(NO_NEIGHBOURS);
  readonly #changes: { readonly friend: Friend; readonly before: Stance }[] = [];

  constructor(
    readonly field: Field,
    readonly side: Side,
  ) {
    this.terrain = terrainTablesOf(field.theatre);
    this.enemies = field.unitsOf(opposite(side)).map((unit, index) => {
      return { unit, index, factor: factorOf(unit), worth: worthOfUnit(unit), stays: 1, survives: 1 };
    });
    for (const enemy of this.enemies) {
      for (const { to, crossesRiver } of this.terrain.stepsFrom(enemy.unit.at)) {
        const { all, inContact } = this.enemiesAt(to);
        this.#neighbours[to] = {
          all: [...all, enemy],
          inContact: crossesRiver ? inContact : [...inContact, enemy],
        };
      }
    }
    this.friends = field.unitsOf(side).map((unit, index) => {
      const stance = this.stanceOn(unit.at);
      return {
        unit,
        index,
        factor: factorOf(unit),
        worth: worthOfUnit(unit),
        stays: 1,
        stance,
        dislodged: 0,
      };
    });
    for (const friend of this.friends) this.#mark(friend, 1);
  }

  enemiesAt(square: Square): Neighbours {
    return this.#neighbours[square] ?? NO_NEIGHBOURS;
  }

  friendAt(square: Square): Friend | undefined {
    const occupant = this.occupants[square] ?? 0;
    return occupant === 0 ? undefined : this.friends[occupant - 1];
  }

  /** The stance that attacks only if it must. */
  stanceOn(square: Square): Stance {
    return { square, target: this.enemiesAt(square).inContact[0] ?? null, joins: false };
  }

  /** No two friends may share a square by the time that the layout is next read. */
  set(friend: Friend, stance: Stance): void {
    this.#changes.push({ friend, before: friend.stance });
    this.#move(friend, stance);
  }

  get isChanged(): boolean {
    return this.#changes.length > 0;
  }

  keep(): void {
    this.#changes.length = 0;
  }

  /** Takes back every change since the last `keep`. */
  revert(): void {
    for (let change = this.#changes.pop(); change; change = this.#changes.pop())
      this.#move(change.friend, change.before);
    // Two friends that changed places shared a square on the way.
    for (const { index, stance } of this.friends) this.occupants[stance.square] = index + 1;
  }

  #move(friend: Friend, stance: Stance): void {
    this.#mark(friend, -1);
    friend.stance = stance;
    this.#mark(friend, 1);
  }

  #mark({ index, factor, stance: { square } }: Friend, sign: 1 | -1): void {
    const { occupants, cover, terrain } = this;
    if (sign > 0) occupants[square] = index + 1;
    else if (occupants[square] === index + 1) occupants[square] = 0;
    for (const { to, crossesRiver } of terrain.stepsFrom(square))
      if (!crossesRiver) cover[to] = (cover[to] ?? 0) + sign * factor;
  }
}
