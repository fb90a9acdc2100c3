import { gridOf } from '../../../../kit/hex/grid.js';
import { distance, distanceToNearest } from '../../../../kit/hex/hex.js';
import { leastBy } from '../../../../lib/numbers.js';
import { hasOfficer, isOnMap, lossesOf, planOf, sectionsOnMap, wearsHma } from '../forces.js';
import { effectiveVerbOf } from '../map/marches.js';
import { canEnter, rowsFromHome } from '../map/terrain.js';
import { DEFAULT_TACTICS } from '../orders.js';
import type { Force, MoraleCause, Platoon, SectionOnMap } from '../state.js';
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

const RETREAT_MARGIN = 2;
const THRESHOLDS = [
  { losses: 0.25, modifier: 1, breaks: false },
  { losses: 0.5, modifier: -1, breaks: true },
  { losses: 0.75, modifier: -2, breaks: true },
];

/** Applies rule 8.4. */
export function shake(turnState: TurnState, section: SectionOnMap): void {
  if (section.shakenUntil !== turnState.turn + 1) recordSectionEvent(turnState, section, 'shaken');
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
  const number =
    GRADES[plan.grade].morale +
    Number(hasOfficerNear) +
    Number(wearsHma(plan, section.kind)) -
    Number(isUnderCloseFire);
  const roll = turnState.roll(D6);
  if (roll >= number) shake(turnState, section);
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
    const holds = turnState.roll(D6) < GRADES[plan.grade].morale + threshold.modifier + Number(plan.hasHma);
    const failure = threshold.breaks ? 'broken' : 'shaken';
    const news = holds ? 'steady' : failure;
    recordEvent(turnState, { type: 'platoon', side, platoon: platoon.id, news }, { friends: [platoon.id] });
    if (news === 'shaken') for (const section of sections) shake(turnState, section);
    if (news === 'broken')
      Object.assign(platoon, { isBroken: true, transit: null, request: null, tactics: DEFAULT_TACTICS });
  }
}

/** Applies rule 4.1. */
function disruptTravel(turnState: TurnState, section: SectionOnMap): void {
  section.hasDeployed = true;
  shake(turnState, section);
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
