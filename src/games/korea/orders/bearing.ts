import { cheapestWays, type Way } from '../../paths.js';
import type { Field } from '../rules/field.js';
import { neighbours, type Square } from '../rules/map.js';
import type { Unit } from '../rules/units.js';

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
  readonly #ranks: ReadonlyMap<Square, number>;
  readonly #ways: ReadonlyMap<Square, Way<Square>>;

  /** `ranks` holds the squares of the goal, each with a number that is lower for a better one. */
  constructor(
    field: Field,
    movers: readonly [Unit, ...Unit[]],
    group: readonly Unit[],
    ranks: ReadonlyMap<Square, number>,
  ) {
    const [{ side, type }] = movers;
    const { isInPlay, stepCost } = field.theatre;
    const unfound = new Set(movers.map(({ at }) => at));
    const comrades = new Set(group.map(({ at }) => at));
    let horizon = Infinity;
    this.#ranks = ranks;
    this.#ways = cheapestWays([...ranks.keys()], {
      stepsFrom(to, step, spent) {
        if (unfound.delete(to) && unfound.size === 0) horizon = spent + MARGIN;
        if (spent > horizon) return;
        const toll =
          (field.isInContact(side, to) ? CONTACT_TOLL : 0) +
          (field.isEmpty(to) || comrades.has(to) ? 0 : CROWD_TOLL);
        for (const from of neighbours(to)) {
          const cost = isInPlay(from) ? stepCost(type, from, to) : Infinity;
          if (cost < Infinity) step(from, cost + toll);
        }
      },
    });
  }

  /** Those from which a way is known. */
  squares(): Iterable<Square> {
    return this.#ways.keys();
  }

  isGoal(square: Square): boolean {
    return this.#ranks.has(square);
  }

  /** In movement points. Infinity if there is no way by land. */
  costFrom(square: Square): number {
    return this.#ways.get(square)?.cost ?? Infinity;
  }

  /** Lower is better. */
  score(square: Square): number {
    return this.#ranks.get(square) ?? OUTSIDE + this.costFrom(square);
  }
}
