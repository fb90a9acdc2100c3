import { chancesOf } from '../rules/battles/combat.js';
import { oddsOfBattle } from '../rules/battles/division.js';
import { defaultLosses, whyNotLosses } from '../rules/battles/exchange.js';
import { defaultRetreats, findRetreats } from '../rules/battles/retreats.js';
import type { Field } from '../rules/field.js';
import type { Battle, KoreaAction, PendingChoice, Retreat } from '../rules/position.js';
import { totalFactor, type Unit } from '../rules/units.js';
import { UnitPlacer } from './placement.js';
import { EnemyStrength } from './threat.js';
import type { TurnPlan } from './turn-plan.js';

const isInCity = (field: Field, { at }: Unit): boolean => field.theatre.map.cityAt(at) !== null;

/** Each unit retreats to its best square, unless that would save fewer units than the default does. */
function chooseRetreats(plan: TurnPlan, { units }: PendingChoice): KoreaAction {
  const { field, side } = plan;
  const plain = defaultRetreats(field, units);
  const placer = new UnitPlacer(plan, new EnemyStrength(field, side));
  const retreats: Retreat[] = [];
  for (const unit of field.listed(plain.map((retreat) => retreat.unit))) {
    const options = findRetreats(field, unit);
    const best = placer.bestOf(
      unit,
      options.map(({ path: [, to] }) => to),
    );
    const retreat = options.find(({ path: [, to] }) => to === best);
    if (!retreat) return { type: 'accept' };
    retreats.push(retreat);
    field.travel(unit, retreat.path);
  }
  return { type: 'retreat', retreats };
}

/** Spares the attackers that stand in a city, if the others can pay as cheaply. */
function chooseLosses(field: Field, attackers: readonly Unit[], owed: number): KoreaAction {
  const outside = attackers.filter((unit) => !isInCity(field, unit));
  const losses = defaultLosses(outside, owed);
  const isAsCheap = totalFactor(losses) <= totalFactor(defaultLosses(attackers, owed));
  return isAsCheap && !whyNotLosses(losses, owed)
    ? { type: 'lose', units: losses.map(({ id }) => id) }
    : { type: 'accept' };
}

export function answerChoice(plan: TurnPlan, choice: PendingChoice): KoreaAction {
  const { field } = plan;
  return choice.kind === 'retreat'
    ? chooseRetreats(plan, choice)
    : chooseLosses(field, field.listed(choice.units), choice.owed);
}

/**
 * Fights in the proposed order, best odds first, so that the weak attacks still cut off retreats during the
 * strong ones. Each action has to be stored, so battles are fought singly only while an exchange could cost a
 * city.
 */
export function fightNext(field: Field, battles: readonly Battle[]): KoreaAction {
  const risksCity = (battle: Battle): boolean =>
    battle.attackers.length > 1 &&
    chancesOf(oddsOfBattle(field, battle)).EX > 0 &&
    field.listed(battle.attackers).some((unit) => isInCity(field, unit));
  return battles.some(risksCity) ? { type: 'fight', battle: 0 } : { type: 'fight-all' };
}
