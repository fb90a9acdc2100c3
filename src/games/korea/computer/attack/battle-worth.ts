import { sumBy } from 'es-toolkit/math/sumBy';
import { chancesOf, DIE_FACES, oddsOf } from '../../rules/battles/combat.js';
import { defaultLosses } from '../../rules/battles/exchange.js';
import type { Field } from '../../rules/field.js';
import { totalFactor, type Unit } from '../../rules/units.js';
import { type Priorities, worthOfUnit, worthOfUnits } from '../priorities.js';

/** Forcing a unit to retreat earns this share of its worth. */
const PUSHING_BACK = 0.1;
/** Driving out a garrison earns this share of the city's worth, since the city is not yet taken. */
const CLEARING = 0.4;

interface PlannedBattle {
  readonly attackers: readonly Unit[];
  readonly defenders: readonly Unit[];
  /** The defenders that have no retreat. */
  readonly trapped: readonly Unit[];
  /** The worth of holding the attackers' squares, which is lost if they retreat. */
  readonly holdingWorth: number;
}

/** The attacker's expected gain from a battle, over all faces of the die. */
export function expectedWorthOf(field: Field, priorities: Priorities, battle: PlannedBattle): number {
  const { attackers, defenders, trapped, holdingWorth } = battle;
  const odds = oddsOf(field, attackers, defenders);
  const { DE, DR, EX, AR, AE } = chancesOf(odds);
  const cleared = sumBy(defenders, ({ at }) => {
    const city = field.theatre.map.cityAt(at);
    return city ? (priorities.cities[city.index] ?? 0) * CLEARING : 0;
  });
  const pushed = sumBy(defenders, (unit) => worthOfUnit(unit) * (trapped.includes(unit) ? 1 : PUSHING_BACK));
  const attackersWorth = worthOfUnits(attackers);
  const paid =
    EX === 0 || odds.defence >= totalFactor(attackers)
      ? attackersWorth
      : worthOfUnits(defaultLosses(attackers, odds.defence));
  const won = (DE + EX) * worthOfUnits(defenders) + DR * pushed + (DE + EX + DR) * cleared;
  const lost = priorities.lossWeight * ((AE + AR * PUSHING_BACK) * attackersWorth + EX * paid);
  const kept = (DE + DR + EX * (1 - paid / attackersWorth)) * holdingWorth;
  return (won - lost + kept) / DIE_FACES;
}
