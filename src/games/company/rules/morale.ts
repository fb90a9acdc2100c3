import { gridOf } from '../../../kit/hex/grid.js';
import { distance, distanceToNearest } from '../../../kit/hex/hex.js';
import { leastBy } from '../../../lib/numbers.js';
import {
  type Battle,
  D6,
  enemiesOf,
  everyone,
  hasRoom,
  isUnderFire,
  marksOf,
  moveTo,
  planFor,
  platoonFor,
  tell,
  tellOf,
} from './battle.js';
import { removeStands } from './casualties.js';
import { verbOf } from './courses.js';
import { canEnter, rowsFromHome } from './ground.js';
import { DEFAULT_TACTICS } from './orders.js';
import { fielded, hasOfficer, isFielded, lossesOf, planOf, wearsHma } from './roster.js';
import { CLOSE, spottersOf } from './spotting.js';
import type { Fielded, Force, Platoon, Trial } from './state.js';
import { GRADES, HQ, SIDES } from './troops.js';

const RETREAT_MARGIN = 2;
const THRESHOLDS = [
  { losses: 0.25, modifier: 1, breaks: false },
  { losses: 0.5, modifier: -1, breaks: true },
  { losses: 0.75, modifier: -2, breaks: true },
];

/** Rule 8.4. */
export function shake(battle: Battle, section: Fielded): void {
  if (section.shakenUntil !== battle.turn + 1) tellOf(battle, section, 'shaken');
  section.shakenUntil = battle.turn + 1;
}

/** Rule 7.3. It flees only from enemies that its platoon can see, or its path would betray the others. */
export function retreat(battle: Battle, section: Fielded): void {
  const { field } = battle;
  const { side, kind, platoon } = section;
  const threats = enemiesOf(battle, side)
    .filter((enemy) => spottersOf(battle, enemy).includes(platoon))
    .map(({ hex }) => hex);
  const open = gridOf(field)
    .neighbours(section.hex)
    .filter((hex) => canEnter(field, kind, hex) && hasRoom(battle, side, hex));
  const refuge = leastBy(open, (hex) => [-distanceToNearest(hex, threats), rowsFromHome(field, side, hex)]);
  if (!refuge) {
    removeStands(battle, section, section.stands.length, true);
    return;
  }
  moveTo(battle, section, refuge);
  marksOf(battle, section).hasRetreated = true;
  tellOf(battle, section, 'retreated');
}

/** Rules 8.1 and 8.3. It does nothing if the section has faced that trial before. */
export function testSection(battle: Battle, section: Fielded, trial: Trial): void {
  if (section.tested.includes(trial) || !isFielded(section)) return;
  section.tested = [...section.tested, trial];
  const [force, plan, marks] = [
    battle.forces[section.side],
    planFor(battle, section),
    marksOf(battle, section),
  ];
  const isLed = fielded(force).some(
    (each) => distance(each.hex, section.hex) <= 1 && hasOfficer(force, each),
  );
  const isPressed = marks.isStruck || marks.firedOnFrom <= CLOSE;
  const number =
    GRADES[plan.grade].morale + Number(isLed) + Number(wearsHma(plan, section.kind)) - Number(isPressed);
  const roll = battle.roll(D6);
  if (roll >= number) shake(battle, section);
  if (roll >= number + RETREAT_MARGIN && !marks.hasRetreated) retreat(battle, section);
}

/** Rule 8.2. */
export function largestFirst(sections: readonly Fielded[]): Fielded[] {
  return sections.toSorted((one, other) => other.stands.length - one.stands.length);
}

/** Rule 8.5. */
function testPlatoon(battle: Battle, force: Force, platoon: Platoon): void {
  const { side } = force;
  const plan = planOf(battle.scenario, side, platoon.id);
  const sections = fielded(force, platoon.id);
  const losses = lossesOf(force, plan);
  for (const threshold of THRESHOLDS.slice(platoon.tests)) {
    if (losses < threshold.losses || platoon.isBroken || sections.length === 0) return;
    platoon.tests++;
    const holds = battle.roll(D6) < GRADES[plan.grade].morale + threshold.modifier + Number(plan.hasHma);
    const failure = threshold.breaks ? 'broken' : 'shaken';
    const news = holds ? 'steady' : failure;
    tell(battle, { type: 'platoon', side, platoon: platoon.id, news }, { friends: [platoon.id] });
    if (news === 'shaken') for (const section of sections) shake(battle, section);
    if (news === 'broken')
      Object.assign(platoon, { isBroken: true, transit: null, request: null, tactics: DEFAULT_TACTICS });
  }
}

/** Rule 4.1. */
function scatter(battle: Battle, section: Fielded): void {
  section.hasDeployed = true;
  shake(battle, section);
  if (!marksOf(battle, section).hasRetreated) retreat(battle, section);
}

export function testMorale(battle: Battle): void {
  for (const section of everyone(battle))
    if (verbOf(platoonFor(battle, section), section) === 'travel' && isUnderFire(battle, section))
      scatter(battle, section);
  for (const force of SIDES.map((side) => battle.forces[side])) {
    for (const section of largestFirst(fielded(force))) {
      if (isUnderFire(battle, section)) testSection(battle, section, 'fired on');
      if (marksOf(battle, section).hasLostStand) testSection(battle, section, 'loses a stand');
    }
    const size = ({ id }: Platoon): number => fielded(force, id).flatMap(({ stands }) => stands).length;
    const tested = force.platoons.filter(({ id }) => id !== HQ).sort((one, other) => size(other) - size(one));
    for (const platoon of tested) testPlatoon(battle, force, platoon);
  }
  for (const section of everyone(battle).filter(({ shakenUntil }) => shakenUntil === battle.turn)) {
    section.shakenUntil = null;
    tellOf(battle, section, 'recovered');
  }
}
