import { distance } from '../../../kit/hex/hex.js';
import { leastBy, sumOf } from '../../../lib/numbers.js';
import { type Battle, D10, enemiesOf, everyone, marksOf, planFor, platoonFor, tell } from './battle.js';
import { hitsFor, unsaved, wound } from './casualties.js';
import { verbOf } from './courses.js';
import { coverAt, sightFrom } from './ground.js';
import { hasOfficer, isDugIn, isShaken } from './roster.js';
import { CLOSE, isSpotted } from './spotting.js';
import type { Fielded } from './state.js';
import { type Ammunition, type Grade, type Kind, WEAPONS, type Weapon } from './troops.js';

const LONG_RANGE = 4;
export const ON_THE_MOVE = -1;
const NEXT_STEP: Record<Ammunition, Ammunition> = { full: 'low', low: 'out', out: 'out' };

export interface Shot {
  readonly firer: Fielded;
  readonly target: Fielded;
  /** After saves. */
  readonly hits: number;
}

interface Aim {
  readonly firer: Fielded;
  /** The place of the stand in its section. */
  readonly index: number;
  readonly weapon: Weapon;
  readonly target: Fielded;
  readonly isAssault: boolean;
}

/** The part of rule 6.4 that goes by range and training alone. */
export function marksmanship(grade: Grade, targetGrade: Grade, targetKind: Kind, range: number): number {
  const isHardTarget = targetKind === 'infantry' && (targetGrade === 'Seasoned' || targetGrade === 'Veteran');
  const training = Number(grade === 'Veteran') - Number(grade === 'Recruit') - (isHardTarget ? 2 : 0);
  return training + (range === 1 ? 2 : 0) - Number(range >= LONG_RANGE);
}

/** Rules 6.3, 6.4 and 7.2. */
function modifierOf(battle: Battle, { firer, index, weapon, target, isAssault }: Aim): number {
  const range = distance(firer.hex, target.hex);
  const [{ grade }, targetGrade] = [planFor(battle, firer), planFor(battle, target).grade];
  const modifiers: [applies: boolean, modifier: number][] = [
    [true, WEAPONS[weapon].bonus],
    [true, marksmanship(grade, targetGrade, target.kind, range)],
    [!isAssault, coverAt(battle.field, target.hex, isDugIn(target))],
    [verbOf(platoonFor(battle, target), target) === 'travel', 2],
    [!isAssault && marksOf(battle, firer).hasMoved, ON_THE_MOVE],
    [isShaken(firer), -1],
    [firer.stands[index]?.ammunition === 'low', -1],
    [index === 0 && hasOfficer(battle.forces[firer.side], firer), 1],
  ];
  return modifiers.reduce((sum, [applies, modifier]) => sum + (applies ? modifier : 0), 0);
}

/** Rule 9.1. */
function spendAmmunition(battle: Battle, { firer, index, weapon }: Aim): void {
  const { side, id, hex, platoon, stands } = firer;
  const state = NEXT_STEP[stands[index]?.ammunition ?? 'out'];
  firer.stands = stands.with(index, { weapon, ammunition: state });
  const { isHeavy } = WEAPONS[weapon];
  tell(battle, { type: 'ammunition', side, section: id, hex, isHeavy, state }, { friends: [platoon] });
}

function shoot(battle: Battle, aim: Aim): Shot {
  const { firer, target } = aim;
  const { dice, isHeavy } = WEAPONS[aim.weapon];
  const modifier = modifierOf(battle, aim);
  let hits = 0;
  for (let die = 0; die < dice; die++) {
    const natural = battle.roll(D10);
    hits += hitsFor(natural, modifier);
    if (natural === 1) spendAmmunition(battle, aim);
  }
  return { firer, target, hits: unsaved(battle, target, hits, isHeavy) };
}

/** Rolls for each stand of a section that has ammunition and finds a target. No hit falls yet. */
export function volley(
  battle: Battle,
  firer: Fielded,
  isAssault: boolean,
  choose: (weapon: Weapon) => Fielded | null,
): Shot[] {
  return firer.stands.flatMap(({ weapon, ammunition }, index) => {
    const target = weapon && ammunition !== 'out' ? choose(weapon) : null;
    return weapon && target ? shoot(battle, { firer, index, weapon, target, isAssault }) : [];
  });
}

/** Lets the hits of shots that were fired together fall. */
export function takeFire(battle: Battle, shots: readonly Shot[]): void {
  const totals = new Map<Fielded, number>();
  for (const { firer, target, hits } of shots) {
    const marks = marksOf(battle, target);
    marks.firedOnFrom = Math.min(marks.firedOnFrom, distance(firer.hex, target.hex));
    firer.firedIn = battle.turn;
    // Each now has the other in sight.
    for (const [seen, { platoon }] of [[target, firer] as const, [firer, target] as const]) {
      const { seenBy } = marksOf(battle, seen);
      if (!seenBy.includes(platoon)) marksOf(battle, seen).seenBy = [...seenBy, platoon];
    }
    totals.set(target, (totals.get(target) ?? 0) + hits);
  }
  for (const [target, hits] of totals) wound(battle, target, hits);
}

/** Rule 6.2. */
function openFire(battle: Battle, firer: Fielded, spotted: readonly Fielded[]): Shot[] {
  const platoon = platoonFor(battle, firer);
  const verb = verbOf(platoon, firer);
  if (verb === 'travel' || verb === 'withdraw') return [];
  const { target: aim, fire: mode } = platoon.tactics;
  const sight = sightFrom(battle.field, firer.hex);
  const inSight = spotted.filter(({ hex }) => sight.has(hex));
  return volley(battle, firer, false, (weapon) => {
    const { isHeavy, range } = WEAPONS[weapon];
    const reach = mode === 'ambush' ? CLOSE : range;
    return leastBy(
      inSight.filter(({ hex, kind }) => distance(firer.hex, hex) <= reach && (isHeavy || kind !== 'tank')),
      ({ hex, kind }) => [Number(hex !== aim), Number(kind !== 'tank'), distance(firer.hex, hex)],
    );
  });
}

function report(battle: Battle, shots: readonly Shot[]): void {
  for (const target of new Set(shots.map((shot) => shot.target))) {
    const aimed = shots.filter((shot) => shot.target === target);
    const { side, hex: from, id, platoon } = (aimed[0] as Shot).firer;
    const hits = sumOf(aimed, (shot) => shot.hits);
    tell(
      battle,
      { type: 'fire', side, from, hex: target.hex, section: id, target: target.id, hits },
      { friends: [platoon], enemies: [target.platoon] },
    );
  }
}

export function exchangeFire(battle: Battle): void {
  const volleys = everyone(battle).map((firer) => {
    const spotted = enemiesOf(battle, firer.side).filter((enemy) => isSpotted(battle, enemy));
    return openFire(battle, firer, spotted);
  });
  for (const shots of volleys) report(battle, shots);
  takeFire(battle, volleys.flat());
}
