import { sumOf } from '../../../lib/numbers.js';
import { groundOf } from '../input/routes/ground.js';
import { chancesOf, DIE_FACES, oddsOf } from '../rules/combat.js';
import { defaultLosses } from '../rules/exchange.js';
import type { Field } from '../rules/field.js';
import type { Square } from '../rules/map.js';
import { retreatsOf } from '../rules/retreats.js';
import { totalFactor, type Unit } from '../rules/units.js';
import { type Stakes, worthOfUnit, worthOfUnits } from './stakes.js';

/** Of a unit's worth: making it give ground. */
const PUSHING_BACK = 0.1;
/** Of a city's worth: clearing its garrison out, which does not yet take it. */
const CLEARING = 0.4;

/** The ways that a defender has to retreat, as bits. There are at most 32. */
export class Exits {
  readonly all: number = 0;
  readonly #bySquare = new Map<Square, number>();

  constructor(
    private readonly field: Field,
    defender: Unit,
  ) {
    for (const [index, { path }] of retreatsOf(field, defender).entries()) {
      this.all |= 1 << index;
      for (const square of path) this.#bySquare.set(square, (this.#bySquare.get(square) ?? 0) | (1 << index));
    }
  }

  closedFrom(square: Square): number {
    let closed = this.#bySquare.get(square) ?? 0;
    for (const { to, crossesRiver } of groundOf(this.field.theatre).stepsFrom(square))
      if (!crossesRiver) closed |= this.#bySquare.get(to) ?? 0;
    return closed;
  }
}

interface Wager {
  readonly attackers: readonly Unit[];
  readonly defenders: readonly Unit[];
  /** Those of the defenders that have no retreat. */
  readonly trapped: readonly Unit[];
  /** What the attackers' squares are worth, which is lost if they are thrown back. */
  readonly footing: number;
}

/** What a battle is expected to bring the attacker, over all faces of the die. */
export function worthOfWager(field: Field, stakes: Stakes, wager: Wager): number {
  const { attackers, defenders, trapped, footing } = wager;
  const odds = oddsOf(field, attackers, defenders);
  const { DE, DR, EX, AR, AE } = chancesOf(odds);
  const cleared = sumOf(defenders, ({ at }) => {
    const city = field.theatre.map.cityAt(at);
    return city ? (stakes.cities[city.index] ?? 0) * CLEARING : 0;
  });
  const pushed = sumOf(defenders, (unit) => worthOfUnit(unit) * (trapped.includes(unit) ? 1 : PUSHING_BACK));
  const staked = worthOfUnits(attackers);
  const paid =
    EX === 0 || odds.defence >= totalFactor(attackers)
      ? staked
      : worthOfUnits(defaultLosses(attackers, odds.defence));
  const won = (DE + EX) * worthOfUnits(defenders) + DR * pushed + (DE + EX + DR) * cleared;
  const lost = stakes.care * ((AE + AR * PUSHING_BACK) * staked + EX * paid);
  const kept = (DE + DR + EX * (1 - paid / staked)) * footing;
  return (won - lost + kept) / DIE_FACES;
}
