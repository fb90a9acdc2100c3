import { distance, type Hex } from '../../../kit/hex/hex.js';
import { clamp, sumOf } from '../../../lib/numbers.js';
import { strengthOf, wearsHma } from '../rules/forces.js';
import { sightFrom } from '../rules/map/terrain.js';
import type { Aircraft, Battlefield, PlatoonPlan } from '../rules/scenario.js';
import { type Kind, WEAPONS, type Weapon } from '../rules/troops.js';
import { rollsToHit } from '../rules/turn/air-defence.js';
import { hitsOfRoll, saveRollOf } from '../rules/turn/casualties.js';
import { rangeAndTrainingModifier } from '../rules/turn/fire.js';
import { D6, D10 } from '../rules/turn/turn-state.js';
import { POINTS } from '../rules/victory.js';

/** Holds what the odds of a fight depend on, for a section of either side. */
export interface Fighter {
  readonly plan: PlatoonPlan;
  readonly kind: Kind;
  /** Weapons that are out of ammunition are left out. */
  readonly weapons: readonly Weapon[];
}

/** Rifles cannot harm a tank, so it outlasts what its gun alone would suggest. */
const TANK_POWER_FACTOR = 1.6;
const FACES = Array.from({ length: D10 }, (_, index) => index + 1);
const MEAN_HITS = Float64Array.from(
  { length: 2 * D10 + 1 },
  (_, index) => sumOf(FACES, (face) => hitsOfRoll(face, index - D10)) / D10,
);

/** Gives the mean hits of one die, before saves. */
export function meanHitsOf(modifier: number): number {
  return MEAN_HITS[clamp(modifier, -D10, D10) + D10] as number;
}

function expectedHitsPerDie({ plan, kind }: Fighter, modifier: number, isHeavy: boolean): number {
  const save = saveRollOf(kind === 'tank' ? kind : wearsHma(plan, kind) ? 'hma' : 'unarmoured', isHeavy);
  return meanHitsOf(modifier) * (save ? (save - 1) / D6 : 1);
}

/** Harm is measured in victory points throughout the computer. */
export function expectedHarmPerDie(target: Fighter, modifier: number, isHeavy: boolean): number {
  const { plan, kind } = target;
  if (kind === 'tank' && !isHeavy) return 0;
  return (expectedHitsPerDie(target, modifier, isHeavy) * POINTS[kind]) / strengthOf(plan, kind);
}

/** Averages the fire of rule 6.4. `modifier` holds cover and anything else that depends on the position. */
export function expectedHarm(firer: Fighter, target: Fighter, range: number, modifier: number): number {
  const total =
    modifier + rangeAndTrainingModifier(firer.plan.grade, target.plan.grade, target.kind, Math.max(1, range));
  let harm = 0;
  for (const name of firer.weapons) {
    const weapon = WEAPONS[name];
    if (range <= weapon.range)
      harm += weapon.dice * expectedHarmPerDie(target, total + weapon.bonus, weapon.isHeavy);
  }
  return harm;
}

/** An assault is decided by hits, so this counts hits instead of victory points. */
export function expectedMeleeHits(firer: Fighter, target: Fighter): number {
  const { plan, kind } = target;
  const modifier = rangeAndTrainingModifier(firer.plan.grade, plan.grade, kind, 1);
  return sumOf(firer.weapons, (name) => {
    const { dice, bonus, isHeavy } = WEAPONS[name];
    return dice * expectedHitsPerDie(target, modifier + bonus, isHeavy);
  });
}

/** Gives the hits on a craft that an average section of the platoon is expected to make. */
export function expectedAirDefenceHits({ plan, kind }: Fighter, craft: Aircraft): number {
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

/** The range is infinite if the hexes cannot see each other. */
export function rangeBetween(field: Battlefield, from: Hex, to: Hex): number {
  return sightFrom(field, from).has(to) ? distance(from, to) : Infinity;
}

/** Power is strength in a close fight. By Lanchester's square law, the side with the greater sum should win. */
export function powerOf(fighter: Fighter, enemy: Fighter): number {
  const power = Math.sqrt(fighter.weapons.length * expectedHarm(fighter, enemy, 1, 0));
  return fighter.kind === 'tank' ? power * TANK_POWER_FACTOR : power;
}
