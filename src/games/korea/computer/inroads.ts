import { sumOf } from '../../../lib/numbers.js';
import { groundOf } from '../input/routes/ground.js';
import { barriersAround, FLEETING, Spread } from '../input/routes/spread.js';
import { type City, distance, type Square } from '../rules/map.js';
import { KINDS, totalFactor, type Unit } from '../rules/units.js';
import type { Draft } from './draft.js';

/** Enemies this near to each other are taken to advance together. */
const COLUMN_SPACING = 3;
/** A column of this many factors takes what it reaches. A weaker one counts in proportion. */
const IRRESISTIBLE = 6;

/** Enemies that advance together, and what they can reach in a turn. */
interface Column {
  readonly units: readonly Unit[];
  readonly spread: Spread;
  readonly cities: readonly City[];
}

function groupsOf(units: readonly Unit[]): Unit[][] {
  const unsorted = new Set(units);
  return units.flatMap((first) => {
    if (!unsorted.delete(first)) return [];
    const group = [first];
    for (const { at } of group)
      group.push(
        ...[...unsorted].filter((each) => distance(each.at, at) <= COLUMN_SPACING && unsorted.delete(each)),
      );
    return [group];
  });
}

/** How far the enemy could get towards a side's cities next turn, past units on `posts` alone. */
export class Inroads {
  /** The worth of the cities within its reach, counted again for each column. */
  readonly exposure: number;

  private constructor(
    private readonly draft: Draft,
    private readonly cities: readonly City[],
    readonly posts: readonly Square[],
    private readonly columns: readonly Column[],
  ) {
    this.exposure = sumOf(columns, (column) => this.#exposureTo(column));
  }

  static past(draft: Draft, posts: readonly Square[]): Inroads {
    const bare = new Inroads(draft, draft.field.citiesOf(draft.side), posts, []);
    // No line stops air cavalry.
    const groups = groupsOf(draft.enemies.filter(({ type }) => type !== 'AIR'));
    return new Inroads(
      draft,
      bare.cities,
      posts,
      groups.map((units) => bare.#advance(units, posts)),
    );
  }

  /** With a post on this square if there was none, and without it if there was. */
  toggling(square: Square): Inroads {
    const posts = this.posts.includes(square)
      ? this.posts.filter((post) => post !== square)
      : [...this.posts, square];
    const around = groundOf(this.draft.field.theatre).stepsFrom(square);
    const columns = this.columns.map((column) =>
      around.some(({ to }) => column.spread.has(to)) ? this.#advance(column.units, posts) : column,
    );
    return new Inroads(this.draft, this.cities, posts, columns);
  }

  /** The way of the most dangerous column to the first city that it reaches. Empty if none reaches any. */
  get worstWay(): Square[] {
    const [worst] = this.columns.toSorted((one, other) => this.#exposureTo(other) - this.#exposureTo(one));
    if (!worst) return [];
    const { cities, spread } = worst;
    const gates = cities.flatMap(({ squares }) => squares).filter((square) => spread.has(square));
    const [gate] = gates.sort((one, other) => spread.costTo(one) - spread.costTo(other));
    return gate === undefined ? [] : spread.routeTo(gate);
  }

  #advance(units: readonly Unit[], posts: readonly Square[]): Column {
    const { field } = this.draft;
    const budget = Math.max(...units.map(({ type }) => KINDS[type].points));
    const barriers = barriersAround(field, posts, FLEETING);
    const spread = new Spread(field, { starts: units.map(({ at }) => at), type: 'INF', budget, barriers });
    return {
      units,
      spread,
      cities: this.cities.filter(({ squares }) => squares.some((square) => spread.has(square))),
    };
  }

  #exposureTo({ units, cities }: Column): number {
    const worth = sumOf(cities, ({ index }) => this.draft.stakes.cities[index] ?? 0);
    return worth * Math.min(1, totalFactor(units) / IRRESISTIBLE);
  }
}
