import FlatQueue from 'flatqueue';
import type { Field } from '../../rules/field.js';
import { SQUARE_COUNT, type Square } from '../../rules/map.js';
import type { Unit } from '../../rules/units.js';
import { OFFSETS, terrainTablesOf } from '../routes/terrain-tables.js';

/** A step into contact costs this much more, so that a route goes round the enemy unless that is very long. */
const CONTACT_PENALTY = 12;
/** A step through a friend outside the group costs this much more, since that unit may not move aside. */
const CROWD_PENALTY = 6;
/** The search goes this many points beyond the furthest unit, so that it can step round an obstacle. */
const MARGIN = 24;
/** This is added to scores outside the goal, so that every square of the goal is better. */
const OUTSIDE = 1000;

/** How far each square is from a goal, for units that move alike. It looks as many turns ahead as it takes. */
export class GoalDistances {
  /** The squares from which a route is known. */
  readonly squares: Square[] = [];
  readonly #ranks: ReadonlyMap<Square, number>;
  readonly #costs = new Float32Array(SQUARE_COUNT).fill(Infinity);

  /** `ranks` holds the squares of the goal, each with a number that is lower for a better one. */
  constructor(
    field: Field,
    movers: readonly [Unit, ...Unit[]],
    group: readonly Unit[],
    ranks: ReadonlyMap<Square, number>,
  ) {
    const [{ side, type }] = movers;
    const { forInfantry, forArmour } = terrainTablesOf(field.theatre);
    const stepCosts = type === 'ARM' ? forArmour : forInfantry;
    const unreached = new Set(movers.map(({ at }) => at));
    const groupSquares = new Set(group.map(({ at }) => at));
    const [costs, queue] = [this.#costs, new FlatQueue<Square>()];
    const enter = (square: Square, cost: number): void => {
      if (costs[square] === Infinity) this.squares.push(square);
      costs[square] = cost;
      queue.push(square, cost);
    };
    this.#ranks = ranks;
    for (const square of ranks.keys()) enter(square, 0);
    // The search runs backwards from the goal, and often over the whole map, so it keeps to flat arrays.
    for (let limit = Infinity; queue.length > 0; ) {
      const [spent = 0, to = 0] = [queue.peekValue(), queue.pop()];
      if (spent > limit) break;
      if (costs[to] !== spent) continue;
      const isEmpty = field.isEmpty(to);
      if (!isEmpty && unreached.delete(to) && unreached.size === 0) limit = spent + MARGIN;
      const penalty =
        (field.isInContact(side, to) ? CONTACT_PENALTY : 0) +
        (isEmpty || groupSquares.has(to) ? 0 : CROWD_PENALTY);
      for (let direction = 0; direction < OFFSETS.length; direction++) {
        const from = to - (OFFSETS[direction] ?? 0);
        const step = stepCosts[from * OFFSETS.length + direction] ?? 0;
        if (step > 0 && spent + step + penalty < (costs[from] ?? 0)) enter(from, spent + step + penalty);
      }
    }
  }

  /** Counts in movement points, and gives Infinity if there is no route by land. */
  costFrom(square: Square): number {
    return this.#costs[square] ?? Infinity;
  }

  /** A lower score is better. */
  score(square: Square): number {
    const cost = this.costFrom(square);
    return cost === 0 ? (this.#ranks.get(square) ?? 0) : OUTSIDE + cost;
  }
}
