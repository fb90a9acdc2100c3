import { groundOf } from '../input/routes/ground.js';
import { barriersTo, FLEETING, Spread } from '../input/routes/spread.js';
import { distance, type Square } from '../rules/map.js';
import { opposite } from '../rules/units.js';
import type { Draft } from './draft.js';

/** An enemy's way to a city matters less with its length, and not at all at this many points. */
const HORIZON = 60;
/** In points, for each square where the enemy would have to fight. */
const TOLL = 8;
/** Of standing on a way: standing beside it, which stops the enemy too, and standing where it crosses a river. */
const BESIDE_WAY = 0.85;
const BEHIND_RIVER = 1.4;
/** No way is worth more, however many cities it leads to. */
const DEAREST_WAY = 4;

interface Way {
  readonly worth: number;
  readonly squares: readonly Square[];
  /** Those of its squares that no unit covers yet. */
  readonly open: readonly Square[];
}

/** The enemy's cheapest ways to a side's cities. Barring them one after another is what makes a line. */
export class Gaps {
  #ways: Way[];

  constructor(private readonly draft: Draft) {
    const { field, side, enemies, stakes } = draft;
    const barriers = barriersTo(field, opposite(side), false, FLEETING);
    // No line stops air cavalry.
    const starts = enemies.filter(({ type }) => type !== 'AIR').map(({ at }) => at);
    const spread = new Spread(field, { starts, type: 'INF', budget: HORIZON, barriers, toll: TOLL });
    this.#ways = field
      .citiesOf(side)
      .filter(({ centre }) => spread.has(centre))
      .map(({ index, centre }) => {
        const squares = spread.routeTo(centre);
        const worth = (stakes.cities[index] ?? 0) * (1 - (spread.costTo(centre) / HORIZON) ** 2);
        return { worth, squares, open: squares.slice(1, -1).filter((square) => barriers[square] === 0) };
      });
  }

  /** By square: the worth of the cities whose way a unit there would bar. */
  worths(): Map<Square, number> {
    const { theatre } = this.draft.field;
    const traffic = new Map<Square, number>();
    const crossings = new Set<Square>();
    for (const { worth, squares, open } of this.#ways) {
      for (const square of open) traffic.set(square, (traffic.get(square) ?? 0) + worth);
      for (const [index, square] of squares.entries())
        if (theatre.map.crossesRiver(squares[index - 1] ?? square, square)) crossings.add(square);
    }
    const worths = new Map<Square, number>();
    const raise = (square: Square, worth: number): void => {
      worths.set(square, Math.max(worths.get(square) ?? 0, worth));
    };
    for (const [square, total] of traffic) {
      const worth = Math.min(total, DEAREST_WAY);
      raise(square, worth * (crossings.has(square) ? BEHIND_RIVER : 1));
      for (const { to, crossesRiver } of groundOf(theatre).stepsFrom(square))
        if (!crossesRiver) raise(to, worth * BESIDE_WAY);
    }
    return worths;
  }

  /** Forgets the ways that a unit on this square bars. */
  close(square: Square): void {
    this.#ways = this.#ways.filter(({ open }) => open.every((each) => distance(each, square) > 1));
  }
}
