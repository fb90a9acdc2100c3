import { distance, type Hex } from '../../../kit/hex/hex.js';
import { sumOf } from '../../../lib/numbers.js';
import { rollsToHit } from '../rules/air.js';
import { D6, D10 } from '../rules/battle.js';
import { hitsFor, saveFor } from '../rules/casualties.js';
import { marksmanship } from '../rules/fire.js';
import { sightFrom } from '../rules/ground.js';
import { strengthOf, wearsHma } from '../rules/roster.js';
import type { Aircraft, Battlefield, PlatoonPlan } from '../rules/scenario.js';
import { type Kind, WEAPONS, type Weapon } from '../rules/troops.js';
import { POINTS } from '../rules/victory.js';

/** A section of either side, as far as the odds of a fight go. */
export interface Fighter {
  readonly plan: PlatoonPlan;
  readonly kind: Kind;
  /** Those that can fire. */
  readonly weapons: readonly Weapon[];
}

/** Rifles cannot harm a tank, so it outlasts what its gun alone would suggest. */
const TANK_HARDINESS = 1.6;
const FACES = Array.from({ length: D10 }, (_, index) => index + 1);
const meanHits: number[] = [];

function hitsOfDie({ plan, kind }: Fighter, modifier: number, isHeavy: boolean): number {
  const hits = meanHits[modifier + D10] ?? sumOf(FACES, (face) => hitsFor(face, modifier)) / D10;
  meanHits[modifier + D10] = hits;
  const save = saveFor(kind === 'tank' ? kind : wearsHma(plan, kind) ? 'hma' : 'unarmoured', isHeavy);
  return hits * (save ? (save - 1) / D6 : 1);
}

/** The victory points that one die can be expected to take from a target. */
export function harmOfDie(target: Fighter, modifier: number, isHeavy: boolean): number {
  const { plan, kind } = target;
  if (kind === 'tank' && !isHeavy) return 0;
  return (hitsOfDie(target, modifier, isHeavy) * POINTS[kind]) / strengthOf(plan, kind);
}

/** Rule 6.4, on average. `modifier` holds cover and whatever else depends on the moment. */
export function harmAt(firer: Fighter, target: Fighter, range: number, modifier: number): number {
  const total = modifier + marksmanship(firer.plan.grade, target.plan.grade, target.kind, Math.max(1, range));
  let harm = 0;
  for (const name of firer.weapons) {
    const weapon = WEAPONS[name];
    if (range <= weapon.range) harm += weapon.dice * harmOfDie(target, total + weapon.bonus, weapon.isHeavy);
  }
  return harm;
}

/** The hits that a section can be expected to make in an assault, which is decided by hits and not by points. */
export function meleeHits(firer: Fighter, target: Fighter): number {
  const { plan, kind } = target;
  const modifier = marksmanship(firer.plan.grade, plan.grade, kind, 1);
  return sumOf(firer.weapons, (name) => {
    const { dice, bonus, isHeavy } = WEAPONS[name];
    return dice * hitsOfDie(target, modifier + bonus, isHeavy);
  });
}

/** The hits on a craft that an ordinary section of a platoon can be expected to make. */
export function flakOf({ plan, kind }: Fighter, craft: Aircraft): number {
  if (kind === 'truck') return 0;
  const { heavy, rifles } = rollsToHit(craft);
  const chanceOf = (roll: number | null): number => (roll ? (D10 + 1 - roll) / D10 : 0);
  const heavies = plan.sections
    .flatMap(({ weapons }) => weapons)
    .filter((name) => name && WEAPONS[name].isHeavy);
  return (
    (chanceOf(heavy) * heavies.length) / plan.sections.length + (kind === 'infantry' ? chanceOf(rifles) : 0)
  );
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
