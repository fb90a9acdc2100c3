import { distance } from '../../../../kit/hex/hex.js';
import { leastBy, sumOf } from '../../../../lib/numbers.js';
import { hasOfficer, isDugIn, isShaken } from '../forces.js';
import { effectiveVerbOf } from '../map/marches.js';
import { coverAt, sightFrom } from '../map/terrain.js';
import type { SectionOnMap } from '../state.js';
import { type Ammunition, type Grade, type Kind, WEAPONS, type Weapon } from '../troops.js';
import { applyHits, hitsOfRoll, rollUnsavedHits } from './casualties.js';
import { CLOSE_RANGE, isSpotted } from './spotting.js';
import {
  allSections,
  D10,
  enemiesOf,
  planOfSection,
  platoonOfSection,
  recordEvent,
  type TurnState,
  turnStatusOf,
} from './turn-state.js';

const LONG_RANGE = 4;
export const MOVING_FIRER_MODIFIER = -1;
const AMMUNITION_AFTER_USE: Record<Ammunition, Ammunition> = { full: 'low', low: 'out', out: 'out' };

export interface Shot {
  readonly firer: SectionOnMap;
  readonly target: SectionOnMap;
  /** Saved hits are not counted. */
  readonly hits: number;
}

interface ShotContext {
  readonly firer: SectionOnMap;
  /** This is the stand's index in its section. */
  readonly index: number;
  readonly weapon: Weapon;
  readonly target: SectionOnMap;
  readonly isAssault: boolean;
}

export function rangeAndTrainingModifier(
  grade: Grade,
  targetGrade: Grade,
  targetKind: Kind,
  range: number,
): number {
  const isHardTarget = targetKind === 'infantry' && (targetGrade === 'Seasoned' || targetGrade === 'Veteran');
  const training = Number(grade === 'Veteran') - Number(grade === 'Recruit') - (isHardTarget ? 2 : 0);
  return training + (range === 1 ? 2 : 0) - Number(range >= LONG_RANGE);
}

/** Applies rules 6.3, 6.4 and 7.2. */
function modifierOf(turnState: TurnState, { firer, index, weapon, target, isAssault }: ShotContext): number {
  const range = distance(firer.hex, target.hex);
  const [{ grade }, targetGrade] = [planOfSection(turnState, firer), planOfSection(turnState, target).grade];
  const modifiers: [applies: boolean, modifier: number][] = [
    [true, WEAPONS[weapon].bonus],
    [true, rangeAndTrainingModifier(grade, targetGrade, target.kind, range)],
    [!isAssault, coverAt(turnState.field, target.hex, isDugIn(target))],
    [effectiveVerbOf(platoonOfSection(turnState, target), target) === 'travel', 2],
    [!isAssault && turnStatusOf(turnState, firer).hasMoved, MOVING_FIRER_MODIFIER],
    [isShaken(firer), -1],
    [firer.stands[index]?.ammunition === 'low', -1],
    [index === 0 && hasOfficer(turnState.forces[firer.side], firer), 1],
  ];
  return modifiers.reduce((sum, [applies, modifier]) => sum + (applies ? modifier : 0), 0);
}

/** Applies rule 9.1. */
function spendAmmunition(turnState: TurnState, { firer, index, weapon }: ShotContext): void {
  const { side, id, hex, platoon, stands } = firer;
  const state = AMMUNITION_AFTER_USE[stands[index]?.ammunition ?? 'out'];
  firer.stands = stands.with(index, { weapon, ammunition: state });
  const { isHeavy } = WEAPONS[weapon];
  recordEvent(
    turnState,
    { type: 'ammunition', side, section: id, hex, isHeavy, state },
    { friends: [platoon] },
  );
}

function rollShot(turnState: TurnState, aim: ShotContext): Shot {
  const { firer, target } = aim;
  const { dice, isHeavy } = WEAPONS[aim.weapon];
  const modifier = modifierOf(turnState, aim);
  let hits = 0;
  for (let die = 0; die < dice; die++) {
    const natural = turnState.roll(D10);
    hits += hitsOfRoll(natural, modifier);
    if (natural === 1) spendAmmunition(turnState, aim);
  }
  return { firer, target, hits: rollUnsavedHits(turnState, target, hits, isHeavy) };
}

/** Rolls for each stand that has ammunition and a target. The hits are applied later, by `applyShots`. */
export function rollVolley(
  turnState: TurnState,
  firer: SectionOnMap,
  isAssault: boolean,
  choose: (weapon: Weapon) => SectionOnMap | null,
): Shot[] {
  return firer.stands.flatMap(({ weapon, ammunition }, index) => {
    const target = weapon && ammunition !== 'out' ? choose(weapon) : null;
    return weapon && target ? rollShot(turnState, { firer, index, weapon, target, isAssault }) : [];
  });
}

/** Applies shots together, so that a section's losses do not reduce its own fire. */
export function applyShots(turnState: TurnState, shots: readonly Shot[]): void {
  const totals = new Map<SectionOnMap, number>();
  for (const { firer, target, hits } of shots) {
    const status = turnStatusOf(turnState, target);
    status.firedOnFrom = Math.min(status.firedOnFrom, distance(firer.hex, target.hex));
    firer.firedIn = turnState.turn;
    // Each now has the other in sight.
    for (const [seen, { platoon }] of [[target, firer] as const, [firer, target] as const]) {
      const { seenBy } = turnStatusOf(turnState, seen);
      if (!seenBy.includes(platoon)) turnStatusOf(turnState, seen).seenBy = [...seenBy, platoon];
    }
    totals.set(target, (totals.get(target) ?? 0) + hits);
  }
  for (const [target, hits] of totals) applyHits(turnState, target, hits);
}

/** Applies rule 6.2. */
function rollSectionFire(
  turnState: TurnState,
  firer: SectionOnMap,
  spotted: readonly SectionOnMap[],
): Shot[] {
  const platoon = platoonOfSection(turnState, firer);
  const verb = effectiveVerbOf(platoon, firer);
  if (verb === 'travel' || verb === 'withdraw') return [];
  const { target: aim, fire: mode } = platoon.tactics;
  const sight = sightFrom(turnState.field, firer.hex);
  const inSight = spotted.filter(({ hex }) => sight.has(hex));
  return rollVolley(turnState, firer, false, (weapon) => {
    const { isHeavy, range } = WEAPONS[weapon];
    const reach = mode === 'ambush' ? CLOSE_RANGE : range;
    return leastBy(
      inSight.filter(({ hex, kind }) => distance(firer.hex, hex) <= reach && (isHeavy || kind !== 'tank')),
      ({ hex, kind }) => [Number(hex !== aim), Number(kind !== 'tank'), distance(firer.hex, hex)],
    );
  });
}

function recordShots(turnState: TurnState, shots: readonly Shot[]): void {
  for (const target of new Set(shots.map((shot) => shot.target))) {
    const aimed = shots.filter((shot) => shot.target === target);
    const { side, hex: from, id, platoon } = (aimed[0] as Shot).firer;
    const hits = sumOf(aimed, (shot) => shot.hits);
    recordEvent(
      turnState,
      { type: 'fire', side, from, hex: target.hex, section: id, target: target.id, hits },
      { friends: [platoon], enemies: [target.platoon] },
    );
  }
}

export function exchangeFire(turnState: TurnState): void {
  const volleys = allSections(turnState).map((firer) => {
    const spotted = enemiesOf(turnState, firer.side).filter((enemy) => isSpotted(turnState, enemy));
    return rollSectionFire(turnState, firer, spotted);
  });
  for (const shots of volleys) recordShots(turnState, shots);
  applyShots(turnState, volleys.flat());
}
