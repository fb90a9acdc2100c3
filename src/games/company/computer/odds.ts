import { distance, type Hex } from '../../hexes/hex.js';
import { D6, D10 } from '../rules/battle.js';
import { hitsFor, saveFor } from '../rules/casualties.js';
import { sightFrom } from '../rules/ground.js';
import { strengthOf, wearsHma } from '../rules/roster.js';
import type { Battlefield, PlatoonPlan } from '../rules/scenario.js';
import { type Kind, WEAPONS, type Weapon } from '../rules/troops.js';
import { POINTS } from '../rules/victory.js';

/** A section of either side, as far as the odds of a fight go. */
export interface Fighter {
  readonly plan: PlatoonPlan;
  readonly kind: Kind;
  /** Those that can fire. */
  readonly weapons: readonly Weapon[];
}

const LONG_RANGE = 4;
const POINT_BLANK = 2;
const HARD_TARGET = -2;
/** Rifles cannot harm a tank, so it outlasts what its gun alone would suggest. */
const TANK_HARDINESS = 1.6;
const FACES = Array.from({ length: D10 }, (_, index) => index + 1);
const meanHits: number[] = [];

export function sum<T>(items: Iterable<T>, amountOf: (item: T) => number): number {
  let total = 0;
  for (const item of items) total += amountOf(item);
  return total;
}

/** The victory points that one die can be expected to take from a target. */
export function harmOfDie(target: Fighter, modifier: number, isHeavy: boolean): number {
  const { plan, kind } = target;
  if (kind === 'tank' && !isHeavy) return 0;
  const hits = meanHits[modifier + D10] ?? sum(FACES, (face) => hitsFor(face, modifier)) / D10;
  meanHits[modifier + D10] = hits;
  const save = saveFor(kind === 'tank' ? kind : wearsHma(plan, kind) ? 'hma' : 'unarmoured', isHeavy);
  return (hits * (save ? (save - 1) / D6 : 1) * POINTS[kind]) / strengthOf(plan, kind);
}

/** Rule 6.4, on average. `modifier` holds cover and whatever else depends on the moment. */
export function harmAt(firer: Fighter, target: Fighter, range: number, modifier: number): number {
  const [own, other] = [firer.plan.grade, target.plan.grade];
  const isHard = target.kind === 'infantry' && (other === 'Seasoned' || other === 'Veteran');
  const training = Number(own === 'Veteran') - Number(own === 'Recruit') + (isHard ? HARD_TARGET : 0);
  const total = modifier + training + (range <= 1 ? POINT_BLANK : -Number(range >= LONG_RANGE));
  let harm = 0;
  for (const name of firer.weapons) {
    const weapon = WEAPONS[name];
    if (range <= weapon.range) harm += weapon.dice * harmOfDie(target, total + weapon.bonus, weapon.isHeavy);
  }
  return harm;
}

/** The range between two hexes, or Infinity if neither can see the other. */
export function rangeBetween(field: Battlefield, from: Hex, to: Hex): number {
  return sightFrom(field, from).has(to) ? distance(from, to) : Infinity;
}

/** Weight in a close fight with such an enemy. By Lanchester's square law, the greater sum should win. */
export function powerOf(fighter: Fighter, enemy: Fighter): number {
  const power = Math.sqrt(fighter.weapons.length * harmAt(fighter, enemy, 1, 0));
  return fighter.kind === 'tank' ? power * TANK_HARDINESS : power;
}
