import { gridOf } from '../../../../kit/hex/grid.js';
import { distance, distanceToNearest } from '../../../../kit/hex/hex.js';
import { leastBy, sumOf } from '../../../../lib/numbers.js';
import type { Check, Modifier, MoraleCause } from '../checks.js';
import type { ShakeCause } from '../events.js';
import { hasOfficer, isOnMap, lossesOf, planOf, sectionsOnMap, wearsHma } from '../forces.js';
import { effectiveVerbOf } from '../map/marches.js';
import { canEnter, rowsFromHome } from '../map/terrain.js';
import { DEFAULT_TACTICS } from '../orders.js';
import type { PlatoonPlan } from '../scenario.js';
import type { Force, Platoon, SectionOnMap } from '../state.js';
import { GRADES, HQ, SIDES } from '../troops.js';
import { removeStands } from './casualties.js';
import { CLOSE_RANGE, spottersOf } from './spotting.js';
import {
  allSections,
  D6,
  enemiesOf,
  hasRoom,
  isUnderFire,
  moveTo,
  planOfSection,
  platoonOfSection,
  recordEvent,
  recordSectionEvent,
  type TurnState,
  turnStatusOf,
} from './turn-state.js';

export const RETREAT_MARGIN = 2;
export const THRESHOLDS = [
  { name: 'a quarter lost', losses: 0.25, modifier: 1, breaks: false },
  { name: 'half lost', losses: 0.5, modifier: -1, breaks: true },
  { name: 'three quarters lost', losses: 0.75, modifier: -2, breaks: true },
];

/** Applies rule 8.4. */
export function shake(turnState: TurnState, section: SectionOnMap, cause: ShakeCause): void {
  if (section.shakenUntil !== turnState.turn + 1) recordSectionEvent(turnState, section, 'shaken', cause);
  section.shakenUntil = turnState.turn + 1;
}

/** A section retreats only from enemies that its platoon can see, or its path would reveal the others (rule 7.3). */
export function retreat(turnState: TurnState, section: SectionOnMap): void {
  const { field } = turnState;
  const { side, kind, platoon } = section;
  const threats = enemiesOf(turnState, side)
    .filter((enemy) => spottersOf(turnState, enemy).includes(platoon))
    .map(({ hex }) => hex);
  const open = gridOf(field)
    .neighbours(section.hex)
    .filter((hex) => canEnter(field, kind, hex) && hasRoom(turnState, side, hex));
  const destination = leastBy(open, (hex) => [
    -distanceToNearest(hex, threats),
    rowsFromHome(field, side, hex),
  ]);
  if (!destination) {
    removeStands(turnState, section, section.stands.length, true);
    return;
  }
  moveTo(turnState, section, destination);
  turnStatusOf(turnState, section).hasRetreated = true;
  recordSectionEvent(turnState, section, 'retreated');
}

function rollTest(
  turnState: TurnState,
  { id, grade }: PlatoonPlan,
  changes: readonly Modifier[],
): Pick<Check, 'platoon' | 'grade' | 'modifiers' | 'number' | 'roll'> {
  const modifiers = changes.filter(({ value }) => value !== 0);
  const number = GRADES[grade].morale + sumOf(modifiers, ({ value }) => value);
  return { platoon: id, grade, modifiers, number, roll: turnState.roll(D6) };
}

/** A section tests only once for each cause (rules 8.1 and 8.3). */
export function testSection(turnState: TurnState, section: SectionOnMap, cause: MoraleCause): void {
  if (section.tested.includes(cause) || !isOnMap(section)) return;
  section.tested = [...section.tested, cause];
  const [force, plan, status] = [
    turnState.forces[section.side],
    planOfSection(turnState, section),
    turnStatusOf(turnState, section),
  ];
  const hasOfficerNear = sectionsOnMap(force).some(
    (each) => distance(each.hex, section.hex) <= 1 && hasOfficer(force, each),
  );
  const isUnderCloseFire = status.isStruck || status.firedOnFrom <= CLOSE_RANGE;
  const working = rollTest(turnState, plan, [
    { cause: 'officer', value: Number(hasOfficerNear) },
    { cause: 'HMA', value: Number(wearsHma(plan, section.kind)) },
    { cause: status.isStruck ? 'strike' : 'close fire', value: isUnderCloseFire ? -1 : 0 },
  ]);
  turnState.checks.push({ type: 'section', side: section.side, section: section.id, cause, ...working });
  const { roll, number } = working;
  if (roll >= number) shake(turnState, section, cause);
  if (roll >= number + RETREAT_MARGIN && !status.hasRetreated) retreat(turnState, section);
}

/** Applies rule 8.2. */
export function sortLargestFirst(sections: readonly SectionOnMap[]): SectionOnMap[] {
  return sections.toSorted((one, other) => other.stands.length - one.stands.length);
}

/** Applies rule 8.5. */
function testPlatoon(turnState: TurnState, force: Force, platoon: Platoon): void {
  const { side } = force;
  const plan = planOf(turnState.scenario, side, platoon.id);
  const sections = sectionsOnMap(force, platoon.id);
  const losses = lossesOf(force, plan);
  for (const threshold of THRESHOLDS.slice(platoon.tests)) {
    if (losses < threshold.losses || platoon.isBroken || sections.length === 0) return;
    platoon.tests++;
    const working = rollTest(turnState, plan, [
      { cause: threshold.name, value: threshold.modifier },
      { cause: 'HMA', value: Number(plan.hasHma) },
    ]);
    turnState.checks.push({
      type: 'platoon',
      side,
      losses: threshold.losses,
      breaks: threshold.breaks,
      ...working,
    });
    const holds = working.roll < working.number;
    const failure = threshold.breaks ? 'broken' : 'shaken';
    const news = holds ? 'steady' : failure;
    recordEvent(turnState, { type: 'platoon', side, platoon: platoon.id, news }, { friends: [platoon.id] });
    if (news === 'shaken') for (const section of sections) shake(turnState, section, 'platoon');
    if (news === 'broken')
      Object.assign(platoon, { isBroken: true, transit: null, request: null, tactics: DEFAULT_TACTICS });
  }
}

/** Applies rule 4.1. */
function disruptTravel(turnState: TurnState, section: SectionOnMap): void {
  section.hasDeployed = true;
  shake(turnState, section, 'travelling');
  if (!turnStatusOf(turnState, section).hasRetreated) retreat(turnState, section);
}

export function testMorale(turnState: TurnState): void {
  for (const section of allSections(turnState))
    if (
      effectiveVerbOf(platoonOfSection(turnState, section), section) === 'travel' &&
      isUnderFire(turnState, section)
    )
      disruptTravel(turnState, section);
  for (const force of SIDES.map((side) => turnState.forces[side])) {
    for (const section of sortLargestFirst(sectionsOnMap(force))) {
      if (isUnderFire(turnState, section)) testSection(turnState, section, 'fired on');
      if (turnStatusOf(turnState, section).hasLostStand) testSection(turnState, section, 'loses a stand');
    }
    const size = ({ id }: Platoon): number => sectionsOnMap(force, id).flatMap(({ stands }) => stands).length;
    const tested = force.platoons.filter(({ id }) => id !== HQ).sort((one, other) => size(other) - size(one));
    for (const platoon of tested) testPlatoon(turnState, force, platoon);
  }
  for (const section of allSections(turnState).filter(({ shakenUntil }) => shakenUntil === turnState.turn)) {
    section.shakenUntil = null;
    recordSectionEvent(turnState, section, 'recovered');
  }
}
