import FlatQueue from 'flatqueue';
import type { Field } from '../../rules/field.js';
import { SQUARE_COUNT, type Square } from '../../rules/map.js';
import type { Unit } from '../../rules/units.js';
import { groundOf, OFFSETS } from '../routes/ground.js';

/** Added to a step into contact, so that a route goes round the enemy unless the way round is very long. */
const CONTACT_TOLL = 12;
/** Added to a step through a friend who is not of the group, and so may not move aside. */
const CROWD_TOLL = 6;
/** How far beyond its furthest unit a group may need to look, to step round something. */
const MARGIN = 24;
/** Every square of the goal is better than any square outside it. */
const OUTSIDE = 1000;

/** How far each square is from a goal, for units that move alike. It looks as many turns ahead as it takes. */
export class Bearing {
  /** Those from which a way is known. */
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
    const { onFoot, onTracks } = groundOf(field.theatre);
    const stepCosts = type === 'ARM' ? onTracks : onFoot;
    const unfound = new Set(movers.map(({ at }) => at));
    const comrades = new Set(group.map(({ at }) => at));
    const [costs, queue] = [this.#costs, new FlatQueue<Square>()];
    const enter = (square: Square, cost: number): void => {
      if (costs[square] === Infinity) this.squares.push(square);
      costs[square] = cost;
      queue.push(square, cost);
    };
    this.#ranks = ranks;
    for (const square of ranks.keys()) enter(square, 0);
    // The search runs backwards from the goal, and often over the whole map, so it keeps to flat arrays.
    for (let horizon = Infinity; queue.length > 0; ) {
      const [spent = 0, to = 0] = [queue.peekValue(), queue.pop()];
      if (spent > horizon) break;
      if (costs[to] !== spent) continue;
      const isEmpty = field.isEmpty(to);
      if (!isEmpty && unfound.delete(to) && unfound.size === 0) horizon = spent + MARGIN;
      const toll =
        (field.isInContact(side, to) ? CONTACT_TOLL : 0) + (isEmpty || comrades.has(to) ? 0 : CROWD_TOLL);
      for (let direction = 0; direction < OFFSETS.length; direction++) {
        const from = to - (OFFSETS[direction] ?? 0);
        const step = stepCosts[from * OFFSETS.length + direction] ?? 0;
        if (step > 0 && spent + step + toll < (costs[from] ?? 0)) enter(from, spent + step + toll);
      }
    }
  }

  /** In movement points. Infinity if there is no way by land. */
  costFrom(square: Square): number {
    return this.#costs[square] ?? Infinity;
  }

  /** Lower is better. */
  score(square: Square): number {
    const cost = this.costFrom(square);
    return cost === 0 ? (this.#ranks.get(square) ?? 0) : OUTSIDE + cost;
  }
}
