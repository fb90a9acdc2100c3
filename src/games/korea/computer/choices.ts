import { chancesOf } from '../rules/combat.js';
import { oddsOfBattle } from '../rules/division.js';
import { defaultLosses, whyNotLosses } from '../rules/exchange.js';
import type { Field } from '../rules/field.js';
import type { Battle, Choice, KoreaAction, Retreat } from '../rules/position.js';
import { defaultRetreats, retreatsOf } from '../rules/retreats.js';
import { totalFactor, type Unit } from '../rules/units.js';
import type { Draft } from './draft.js';
import { Posting } from './posts.js';
import { Pressure } from './threat.js';

const isInCity = (field: Field, { at }: Unit): boolean => field.theatre.map.cityAt(at) !== null;

/** Each unit goes to its best post, unless that would save fewer of them than the default does. */
function chooseRetreats(draft: Draft, { units }: Choice): KoreaAction {
  const { field, side } = draft;
  const plain = defaultRetreats(field, units);
  const posting = new Posting(draft, new Pressure(field, side));
  const retreats: Retreat[] = [];
  for (const unit of field.listed(plain.map((retreat) => retreat.unit))) {
    const options = retreatsOf(field, unit);
    const best = posting.bestOf(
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

export function answer(draft: Draft, choice: Choice): KoreaAction {
  const { field } = draft;
  return choice.kind === 'retreat'
    ? chooseRetreats(draft, choice)
    : chooseLosses(field, field.listed(choice.units), choice.owed);
}

/**
 * The rules' order, with the best odds first, keeps the soak-offs in place while they cut off retreats.
 * Battles are fought singly only while an exchange could cost a city, since each is another action to store.
 */
export function fightNext(field: Field, battles: readonly Battle[]): KoreaAction {
  const risksCity = (battle: Battle): boolean =>
    battle.attackers.length > 1 &&
    chancesOf(oddsOfBattle(field, battle)).EX > 0 &&
    field.listed(battle.attackers).some((unit) => isInCity(field, unit));
  return battles.some(risksCity) ? { type: 'fight', battle: 0 } : { type: 'fight-all' };
}
