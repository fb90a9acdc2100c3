import { barriersTo, Routes, SCRATCH_BARRIERS } from '../../input/routes/routes.js';
import { terrainTablesOf } from '../../input/routes/terrain-tables.js';
import { distance, type Square } from '../../rules/map.js';
import { opposite } from '../../rules/units.js';
import type { TurnPlan } from '../turn-plan.js';

/** An enemy route to a city matters less as it gets longer, and not at all at this many movement points. */
const LONGEST_ROUTE = 60;
/** A route costs this many more points for each square where the enemy would have to fight. */
const BARRIER_COST = 8;
/**
 * These multiply a route's worth for a square beside it, which also stops the enemy, and for one at a river
 * crossing.
 */
const BESIDE_ROUTE = 0.85;
const BEHIND_RIVER = 1.4;
/** No route is worth more than this, however many cities it leads to. */
const MOST_WORTH = 4;

interface Approach {
  readonly worth: number;
  readonly squares: readonly Square[];
  /** The squares of the route that no unit blocks yet. */
  readonly open: readonly Square[];
}

/** The enemy's cheapest routes to a side's cities. Units that block them one after another form a line. */
export class Approaches {
  #approaches: Approach[];

  constructor(private readonly plan: TurnPlan) {
    const { field, side, enemies, priorities } = plan;
    const barriers = barriersTo(field, opposite(side), false, SCRATCH_BARRIERS);
    // Air cavalry is left out, since it flies over any line.
    const starts = enemies.filter(({ type }) => type !== 'AIR').map(({ at }) => at);
    const routes = new Routes(field, {
      starts,
      type: 'INF',
      budget: LONGEST_ROUTE,
      barriers,
      barrierCost: BARRIER_COST,
    });
    this.#approaches = field
      .citiesOf(side)
      .filter(({ centre }) => routes.has(centre))
      .map(({ index, centre }) => {
        const squares = routes.routeTo(centre);
        const worth = (priorities.cities[index] ?? 0) * (1 - (routes.costTo(centre) / LONGEST_ROUTE) ** 2);
        return { worth, squares, open: squares.slice(1, -1).filter((square) => barriers[square] === 0) };
      });
  }

  /** Gives, for each square, the worth of the routes that a unit there would block. */
  worths(): Map<Square, number> {
    const { theatre } = this.plan.field;
    const traffic = new Map<Square, number>();
    const crossings = new Set<Square>();
    for (const { worth, squares, open } of this.#approaches) {
      for (const square of open) traffic.set(square, (traffic.get(square) ?? 0) + worth);
      for (const [index, square] of squares.entries())
        if (theatre.map.crossesRiver(squares[index - 1] ?? square, square)) crossings.add(square);
    }
    const worths = new Map<Square, number>();
    const raise = (square: Square, worth: number): void => {
      worths.set(square, Math.max(worths.get(square) ?? 0, worth));
    };
    for (const [square, total] of traffic) {
      const worth = Math.min(total, MOST_WORTH);
      raise(square, worth * (crossings.has(square) ? BEHIND_RIVER : 1));
      for (const { to, crossesRiver } of terrainTablesOf(theatre).stepsFrom(square))
        if (!crossesRiver) raise(to, worth * BESIDE_ROUTE);
    }
    return worths;
  }

  /** Forgets the routes that a unit on this square blocks. */
  close(square: Square): void {
    this.#approaches = this.#approaches.filter(({ open }) =>
      open.every((each) => distance(each, square) > 1),
    );
  }
}
