import type { Hex } from '../../../../kit/hex/hex.js';
import { allow, type Checked, refuse } from '../../../../lib/checked.js';
import { planOf, sectionsOnMap, TURNS_TO_DIG_IN } from '../forces.js';
import { chooseDefaultGoals } from '../map/goals.js';
import { canEnter, SECTIONS_TO_A_HEX, terrainAt } from '../map/terrain.js';
import { DEFAULT_TACTICS } from '../orders.js';
import type { PlatoonPlan, Scenario } from '../scenario.js';
import { EMPTY_DRAFT, type Force, type Section, type SectionOnMap } from '../state.js';
import { HQ, type Side, sectionName } from '../troops.js';
import { initialPostStatuses } from './posts.js';

function createSections(side: Side, plan: PlatoonPlan, isDugIn: boolean): Section[] {
  return plan.sections.map(({ id, kind, weapons }) => ({
    id,
    side,
    platoon: plan.id,
    kind,
    hex: null,
    stands: weapons.map((weapon) => ({ weapon, ammunition: 'full' })),
    hits: 0,
    shakenUntil: null,
    digging: isDugIn && kind === 'infantry' && plan.entry.by === 'placement' ? TURNS_TO_DIG_IN : 0,
    firedIn: null,
    isPinned: false,
    isScanned: false,
    hasDeployed: false,
    passed: null,
    tested: [],
    trail: [],
  }));
}

/** The first section takes the hex, and the others take hexes around it that have room. */
function placeAround(scenario: Scenario, force: Force, moved: readonly Section[], centre: Hex): Force {
  const { zone } = scenario.forces[force.side];
  const others = force.sections.filter((section) => !moved.includes(section));
  const isFree = (hex: Hex): boolean =>
    hex === centre ||
    (zone.includes(hex) && others.filter((section) => section.hex === hex).length < SECTIONS_TO_A_HEX);
  const unplaced = moved.map((section) => ({ ...section, hex: null }));
  const hexes = chooseDefaultGoals(scenario.field, unplaced, centre, isFree);
  return {
    ...force,
    sections: force.sections.map((section) => ({ ...section, hex: hexes.get(section.id) ?? section.hex })),
  };
}

/** Creates a side's force in its default placement. */
export function createForce(scenario: Scenario, side: Side): Force {
  const { platoons, isDugIn, scans, bombardments, aircraft } = scenario.forces[side];
  const unplaced: Force = {
    side,
    platoons: platoons.map(({ id, entry }) => ({
      id,
      hasArrived: entry.by === 'placement',
      mission: null,
      tactics: DEFAULT_TACTICS,
      transit: null,
      request: null,
      tests: 0,
      isBroken: false,
    })),
    sections: platoons.flatMap((plan) => createSections(side, plan, isDugIn)),
    draft: EMPTY_DRAFT,
    posts: initialPostStatuses(scenario, side, 0),
    isTimeUp: false,
    hq: HQ,
    cutOffIn: null,
    scans,
    bombardments,
    aircraft: aircraft.map(() => 1),
    incoming: null,
    sightings: [],
    oldSightings: [],
    oldTally: { holders: scenario.objectives.map(({ holder }) => holder), kills: 0 },
  };
  return platoons.reduce((force, { id, entry }) => {
    const sections = force.sections.filter(({ platoon }) => platoon === id);
    return entry.by === 'placement' ? placeAround(scenario, force, sections, entry.hex) : force;
  }, unplaced);
}

/** This may overfill a hex, so that sections can change places. `checkStacking` runs afterwards (rule 11.3). */
export function placeUnit(scenario: Scenario, force: Force, unit: string, hex: Hex): Checked<Force> {
  const whole = force.sections.filter(({ platoon }) => platoon === unit);
  const moved = whole.length > 0 ? whole : force.sections.filter(({ id }) => id === unit);
  const [first] = moved;
  if (!first) return refuse('Your side has no such platoon or section.');
  const { name, entry } = planOf(scenario, force.side, first.platoon);
  if (entry.by !== 'placement') return refuse(`${name} arrives later, so it is not placed (rule 11.3).`);
  if (!scenario.forces[force.side].zone.includes(hex))
    return refuse(`${name}: ${hex} is outside your setup area (rule 11.3).`);
  if (!canEnter(scenario.field, first.kind, hex))
    return refuse(
      `${name}: a ${first.kind} cannot stand in the ${terrainAt(scenario.field, hex)} at ${hex} (rule 2.2).`,
    );
  return allow(placeAround(scenario, force, moved, hex));
}

function stackAt(force: Force, hex: Hex): Section[] {
  return force.sections.filter((section) => section.hex === hex);
}

/** Finds a section that has moved since `before` into a hex that is now too full. */
export function findCrowded(before: Force, force: Force): SectionOnMap | undefined {
  return sectionsOnMap(force).find(
    ({ id, hex }) =>
      stackAt(force, hex).length > SECTIONS_TO_A_HEX && !stackAt(before, hex).some((old) => old.id === id),
  );
}

export function checkStacking(scenario: Scenario, before: Force, force: Force): Checked<Force> {
  const crowded = findCrowded(before, force);
  if (!crowded) return allow(force);
  const names = stackAt(force, crowded.hex)
    .map(({ id }) => sectionName(id))
    .join(', ');
  return refuse(
    `${planOf(scenario, force.side, crowded.platoon).name}: ${crowded.hex} would hold ${names}, and a hex has room for two sections (rule 2.1).`,
  );
}
