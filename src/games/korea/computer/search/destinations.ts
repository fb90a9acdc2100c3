import { Field } from '../../rules/field.js';
import type { Square } from '../../rules/map.js';
import { Reach } from '../reach.js';
import type { Friend, Layout } from './layout.js';

/** Where one unit could end its move, if its friends stood aside. */
class Destinations {
  readonly squares: readonly Square[];
  readonly besideEnemy: readonly Square[];
  readonly inCities: readonly Square[];
  readonly #barred = new Set<Square>();

  constructor(
    readonly reach: Reach,
    layout: Layout,
  ) {
    const { map } = layout.field.theatre;
    this.squares = reach.squares;
    this.besideEnemy = this.squares.filter((square) => layout.enemiesAt(square).all.length > 0);
    this.inCities = this.squares.filter((square) => map.cityAt(square));
  }

  has(square: Square): boolean {
    return this.reach.has(square) && !this.#barred.has(square);
  }

  /** Rules out a square that friends turned out to keep the unit from. */
  bar(square: Square): void {
    this.#barred.add(square);
  }
}

export type DestinationsOf = (friend: Friend) => Destinations;

export function findDestinations(layout: Layout): DestinationsOf {
  const { field, friends, enemies } = layout;
  const alone = new Field(field.theatre, { units: enemies.map(({ unit }) => unit), owners: field.owners });
  const all = friends.map(({ unit }) => {
    alone.put(unit);
    const destinations = new Destinations(new Reach(alone, unit), layout);
    alone.remove(unit);
    return destinations;
  });
  return ({ index }) => all[index] as Destinations;
}
