import type { MoraleCause } from '../../rules/checks.js';
import { RETREAT_MARGIN, THRESHOLDS } from '../../rules/turn/morale.js';
import { CLOSE_RANGE } from '../../rules/turn/spotting.js';
import { D6 } from '../../rules/turn/turn-state.js';
import { POINTS } from '../../rules/victory.js';
import { type Battle, DRAWS, draw, type Group, remove, type Unit } from './battle.js';
import { apart } from './board.js';
import { retreat } from './movement.js';

export const CAUSE_BITS: Record<MoraleCause, number> = {
  'fired on': 0,
  assaults: 1,
  assaulted: 2,
  'loses a stand': 3,
};
/** Fractions of a hit are rounded to the nearest whole one. */
const HALF_A_HIT = 0.5;
/** Hits that have not yet removed a stand count for this share of their points. */
const WOUND_SHARE = 0.4;

export function takeHits(unit: Unit, hits: number): void {
  const { strength, isTank, team } = unit.group;
  if (unit.stands === 0) return;
  const taken = Math.min(unit.health, hits);
  unit.health -= taken;
  const stands = Math.max(0, Math.ceil((unit.health - HALF_A_HIT) / strength));
  const lost = (WOUND_SHARE * taken) / strength + (1 - WOUND_SHARE) * (unit.stands - stands);
  team.lost += lost * (isTank ? POINTS.tank : POINTS.infantry);
  if (stands === unit.stands) return;
  unit.hasLostStand = true;
  unit.stands = stands;
  if (stands === 0) remove(unit);
}

export function driveBack(battle: Battle, unit: Unit): void {
  unit.shakenUntil = battle.turn + 1;
  if (!retreat(battle, unit)) takeHits(unit, unit.health);
}

/** Follows rule 8.3, counting only the unit's own officer. */
export function testUnit(battle: Battle, unit: Unit, cause: number): void {
  if (unit.tested & (1 << cause) || unit.stands === 0) return;
  unit.tested |= 1 << cause;
  const { morale, lead, isTank } = unit.group;
  const hasOfficer = !isTank && lead !== null && apart(lead.tile, unit.tile) <= 1;
  const number = morale + Number(hasOfficer) - Number(unit.isStruck || unit.firedOnFrom <= CLOSE_RANGE);
  const roll = 1 + Math.floor(D6 * draw(battle, unit.key, DRAWS.morale + cause));
  if (roll >= number + RETREAT_MARGIN) driveBack(battle, unit);
  else if (roll >= number) unit.shakenUntil = battle.turn + 1;
}

/** Counts the thresholds of rule 8.5 that a platoon with this much health has reached. */
export function countThresholds({ wholeHealth }: Group, health: number): number {
  const losses = (wholeHealth - health + HALF_A_HIT) / wholeHealth;
  let count = 0;
  for (const threshold of THRESHOLDS) if (losses > threshold.losses) count++;
  return count;
}

/** `chance` runs from 0 to 1. */
export function failsThreshold({ morale }: Group, index: number, chance: number): boolean {
  return 1 + Math.floor(D6 * chance) >= morale + (THRESHOLDS[index]?.modifier ?? 0);
}

/** Follows rule 8.5. */
export function testGroup(battle: Battle, group: Group): void {
  const { lead, units, plan } = group;
  if (!lead || group.isBroken || plan.type === 'hq') return;
  let health = 0;
  for (const unit of units) health += unit.health;
  for (const reached = countThresholds(group, health); group.tests < reached; group.tests++) {
    // The die is the same in whichever turn the test falls, so that delaying it changes nothing.
    const chance = draw({ seed: battle.seed, turn: 0 }, lead.key - lead.slot, DRAWS.platoon + group.tests);
    if (!failsThreshold(group, group.tests, chance)) continue;
    if (THRESHOLDS[group.tests]?.breaks) group.isBroken = true;
    else for (const unit of units) unit.shakenUntil = battle.turn + 1;
  }
}
