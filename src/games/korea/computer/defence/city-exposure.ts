import { sumBy } from 'es-toolkit/math/sumBy';
import { barriersAround, Routes, SCRATCH_BARRIERS } from '../../input/routes/routes.js';
import { terrainTablesOf } from '../../input/routes/terrain-tables.js';
import { type City, distance, type Square } from '../../rules/map.js';
import { totalFactor, UNIT_STATS, type Unit } from '../../rules/units.js';
import type { TurnPlan } from '../turn-plan.js';

/** Enemies this near to each other are assumed to advance together. */
const GROUP_SPACING = 3;
/** A group of this many factors is assumed to take any city that it reaches. A weaker one counts in proportion. */
const OVERWHELMING_FACTORS = 6;

/** Enemies that advance together, and what they can reach in a turn. */
interface EnemyGroup {
  readonly units: readonly Unit[];
  readonly routes: Routes;
  readonly cities: readonly City[];
}

function groupNearby(units: readonly Unit[]): Unit[][] {
  const unsorted = new Set(units);
  return units.flatMap((first) => {
    if (!unsorted.delete(first)) return [];
    const group = [first];
    for (const { at } of group)
      group.push(
        ...[...unsorted].filter((each) => distance(each.at, at) <= GROUP_SPACING && unsorted.delete(each)),
      );
    return [group];
  });
}

/** Measures which of a side's cities the enemy could reach next turn, if only units on `posts` blocked it. */
export class CityExposure {
  /** The worth of the cities within the enemy's reach, counted once for each group that reaches them. */
  readonly exposure: number;

  private constructor(
    private readonly plan: TurnPlan,
    private readonly cities: readonly City[],
    readonly posts: readonly Square[],
    private readonly enemyGroups: readonly EnemyGroup[],
  ) {
    this.exposure = sumBy(enemyGroups, (group) => this.#exposureTo(group));
  }

  static withPosts(plan: TurnPlan, posts: readonly Square[]): CityExposure {
    const empty = new CityExposure(plan, plan.field.citiesOf(plan.side), posts, []);
    // Air cavalry is left out, since it flies over any line.
    const groups = groupNearby(plan.enemies.filter(({ type }) => type !== 'AIR'));
    return new CityExposure(
      plan,
      empty.cities,
      posts,
      groups.map((units) => empty.#advance(units, posts)),
    );
  }

  /** Adds a post on this square, or removes the one that is there. */
  withPostToggled(square: Square): CityExposure {
    const posts = this.posts.includes(square)
      ? this.posts.filter((post) => post !== square)
      : [...this.posts, square];
    const around = terrainTablesOf(this.plan.field.theatre).stepsFrom(square);
    const enemyGroups = this.enemyGroups.map((group) =>
      around.some(({ to }) => group.routes.has(to)) ? this.#advance(group.units, posts) : group,
    );
    return new CityExposure(this.plan, this.cities, posts, enemyGroups);
  }

  /** The most dangerous group's route to its nearest city. It is empty if no group reaches a city. */
  get worstRoute(): Square[] {
    const [worst] = this.enemyGroups.toSorted(
      (one, other) => this.#exposureTo(other) - this.#exposureTo(one),
    );
    if (!worst) return [];
    const { cities, routes } = worst;
    const entrances = cities.flatMap(({ squares }) => squares).filter((square) => routes.has(square));
    const [entrance] = entrances.sort((one, other) => routes.costTo(one) - routes.costTo(other));
    return entrance === undefined ? [] : routes.routeTo(entrance);
  }

  #advance(units: readonly Unit[], posts: readonly Square[]): EnemyGroup {
    const { field } = this.plan;
    const budget = Math.max(...units.map(({ type }) => UNIT_STATS[type].points));
    const barriers = barriersAround(field, posts, SCRATCH_BARRIERS);
    const routes = new Routes(field, { starts: units.map(({ at }) => at), type: 'INF', budget, barriers });
    return {
      units,
      routes,
      cities: this.cities.filter(({ squares }) => squares.some((square) => routes.has(square))),
    };
  }

  #exposureTo({ units, cities }: EnemyGroup): number {
    const worth = sumBy(cities, ({ index }) => this.plan.priorities.cities[index] ?? 0);
    return worth * Math.min(1, totalFactor(units) / OVERWHELMING_FACTORS);
  }
}
