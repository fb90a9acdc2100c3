import { allow, type Checked, type Refusal, refuse } from '../../rules.js';
import { DIVISION_RULE } from '../rules/division.js';
import { defaultLosses } from '../rules/exchange.js';
import type { Field } from '../rules/field.js';
import { distance, neighbours } from '../rules/map.js';
import { DIVISION_IS_FIXED, STILL_MOVING, whyNotAwaited } from '../rules/play.js';
import type { Battle, KoreaAction, Retreat } from '../rules/position.js';
import { applyChange, Divider } from '../rules/proposal.js';
import { RETREAT_RULE, rankedRetreats, whyNotRetreat } from '../rules/retreats.js';
import { nameOf, opposite, type Unit } from '../rules/units.js';
import { fieldOf } from '../setup.js';
import { parseGroup, readGroup } from '../typed/groups.js';
import { readPlace, squaresAt, unitNumbered } from '../typed/places.js';
import { Scanner } from '../typed/scanner.js';
import { readSteps, STEP } from '../typed/steps.js';
import { keyOf } from './battles.js';
import { battleInHand } from './camera.js';
import { chosenLosses, lossesSwapping } from './choices.js';
import { type Reply, type Sitting, tidied } from './desk.js';
import { rosterOf } from './menus.js';

function act({ desk }: Sitting, action: KoreaAction, battle = 0): Reply {
  return allow({ desk: { ...tidied(desk), battle }, action, edited: true });
}

function whyNotFighting({ view, side }: Sitting): Refusal | null {
  return whyNotAwaited(view, side) ?? (view.phase === 'moves' ? STILL_MOVING : null);
}

function whyNotDividing(sitting: Sitting): Refusal | null {
  return whyNotFighting(sitting) ?? (sitting.view.fought.length > 0 ? DIVISION_IS_FIXED : null);
}

/** `which` is a battle's number, `all`, or nothing for the one in hand. */
export function fight(sitting: Sitting, which: string): Reply {
  const inHand = battleInHand(sitting);
  if (which === 'all' || (!inHand && which === '')) return act(sitting, { type: 'fight-all' });
  const battle = inHand && which === '' ? sitting.view.battles.indexOf(inHand) : Number(which) - 1;
  return Number.isInteger(battle)
    ? act(sitting, { type: 'fight', battle })
    : refuse('Say `fight all`, or a battle, as in `fight 2`.');
}

export function change(sitting: Sitting, key: string): Reply {
  const { view, field, side } = sitting;
  const refusal = whyNotDividing(sitting);
  if (refusal) return refusal;
  const divider = new Divider(field, side);
  if (key === 'reset') return act(sitting, { type: 'divide', battles: divider.propose() });
  if (key === 'rivers')
    return act(sitting, { type: 'divide', battles: divider.withRiverAttacks(view.battles) });
  const chosen = divider.changes(view.battles).find((each) => keyOf(each) === key);
  if (!chosen) return refuse('That change no longer fits the battles.', DIVISION_RULE);
  const battles = applyChange(view.battles, chosen);
  return act(
    sitting,
    { type: 'divide', battles },
    Math.max(
      0,
      battles.findIndex((battle) => chosen.added.includes(battle)),
    ),
  );
}

export const VERSUS = /\b(?:vs?|versus|against|attacks?)\b/;

/** Battles such as `1,2 v 7; 3 v 8,9`. They are fought first, and the rest is divided around them. */
export function divide(sitting: Sitting, typed: string): Reply {
  const { view, field, side } = sitting;
  const refusal = whyNotDividing(sitting);
  if (refusal) return refusal;
  const divider = new Divider(field, side);
  // "v." would otherwise end the clause.
  const scanner = new Scanner(typed.replace(/\b(vs?) ?;/g, '$1 '));
  const named: Battle[] = [];
  for (; !scanner.isDone; scanner.take(/^[; ]+/)) {
    scanner.take(/^battle\b/);
    const attackers = readGroup(scanner, rosterOf(sitting));
    if (!attackers.ok) return attackers;
    if (!scanner.take(new RegExp(`^${VERSUS.source}`))) return scanner.expected('`v` and the defenders');
    // Where no semicolon parts two battles, a space between two numbers does.
    const [list = ''] = scanner.take(/^[^;]*?\d(?= \d[^;]*\b(?:vs?|versus|against|attacks?)\b)|^[^;]*/) ?? [];
    const defenders = parseGroup(list, { field, side: opposite(side), ordered: [] });
    if (!defenders.ok) return defenders;
    named.push({ attackers: attackers.value, defenders: defenders.value });
  }
  return act(sitting, { type: 'divide', battles: divider.around(view.battles, named) });
}

export function accept(sitting: Sitting): Reply {
  const { losses } = sitting.desk;
  return act(
    sitting,
    losses && sitting.view.choice?.kind === 'exchange' ? { type: 'lose', units: losses } : { type: 'accept' },
  );
}

/** Moves one attacker into the exchange's losses, or out of them. */
export function spare(sitting: Sitting, id: number): Reply {
  const { view, desk, field } = sitting;
  const [{ choice }, unit] = [view, field.unit(id)];
  if (!unit || choice?.kind !== 'exchange' || !choice.units.includes(id))
    return refuse('That unit is in no exchange now.');
  const chosen = chosenLosses(sitting, choice.units, choice.owed);
  const losses = lossesSwapping(field.listed(choice.units), choice.owed, chosen, unit);
  return allow({ desk: { ...desk, losses: losses.map((each) => each.id) }, edited: true });
}

/** Numbers are taken as they are, and `infantry` means as many of the attacking infantry as it takes. */
export function lose(sitting: Sitting, typed: string): Reply {
  const { choice } = sitting.view;
  const group = parseGroup(typed, rosterOf(sitting));
  if (!group.ok) return group;
  if (choice?.kind !== 'exchange' || /\d/.test(typed))
    return act(sitting, { type: 'lose', units: group.value });
  const offered = sitting.field.listed(group.value.filter((id) => choice.units.includes(id)));
  return act(sitting, { type: 'lose', units: defaultLosses(offered, choice.owed).map(({ id }) => id) });
}

/** Two typed steps are taken as they are. For a place, the best way there is found. */
function readRetreatPath(scanner: Scanner, field: Field, unit: Unit): Checked<Retreat['path']> {
  if (scanner.sees(STEP)) {
    const steps = readSteps(scanner, unit.at);
    if (!steps.ok) return steps;
    const [via, to, beyond] = steps.value;
    return via !== undefined && to !== undefined && beyond === undefined
      ? allow([via, to])
      : refuse(`${nameOf(unit)} must retreat exactly two steps.`, RETREAT_RULE);
  }
  const place = readPlace(scanner, field, null, opposite(unit.side));
  if (!place.ok) return place;
  const squares = squaresAt(place.value);
  const found = rankedRetreats(field, unit).find(({ path }) => squares.includes(path[1]));
  // With no legal way, any way serves to have the rules say why.
  const [to = unit.at] = squares;
  return allow(found?.path ?? [neighbours(unit.at).find((via) => distance(via, to) === 1) ?? to, to]);
}

/** Retreats such as `12 to 80,50; 14 s sw`. */
export function retreat(sitting: Sitting, typed: string): Reply {
  const { view, side } = sitting;
  const refusal = whyNotFighting(sitting);
  if (refusal) return refusal;
  const [field, scanner] = [fieldOf(view), new Scanner(typed)];
  const retreats: Retreat[] = [];
  for (; !scanner.isDone; scanner.take(/^[;, ]+/)) {
    const number = scanner.take(/^(?:retreats? )?(?:red |blue )?(\d{1,4})\b ?(?:retreats?\b ?)?(?:to\b)?/);
    if (!number) return scanner.expected('a retreat, such as `12 to 94,63`');
    const named = unitNumbered(field, side, Number(number[1]));
    if (!named.ok) return named;
    const unit = named.value;
    if (!view.choice?.units.includes(unit.id))
      return refuse(`${nameOf(unit)} does not have to retreat.`, RETREAT_RULE);
    const path = readRetreatPath(scanner, field, unit);
    if (!path.ok) return path;
    const fault = whyNotRetreat(field, unit, path.value);
    if (fault) return fault;
    field.travel(unit, path.value);
    retreats.push({ unit: unit.id, path: path.value });
  }
  return act(sitting, { type: 'retreat', retreats });
}
