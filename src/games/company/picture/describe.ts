import {
  describeArea,
  describeField,
  describeFocus,
  listingOnce,
} from '../../../kit/hex/picture/describe.js';
import { wholeViewport } from '../../../kit/hex/picture/viewport.js';
import { countOf, present } from '../../../lib/text.js';
import type { TurnEvent } from '../rules/events.js';
import { SUPPORT_NAMES, SUPPORTS } from '../rules/orders.js';
import { GRADES, SIDE_NAMES, SIDES, sectionName } from '../rules/troops.js';
import type { CompanyView, ForceView, PlatoonView, SectionView } from '../rules/view.js';
import type { Focus } from './focus.js';
import {
  describeDuty,
  describeScore,
  describeSize,
  describeStrength,
  describeTurn,
  describeViewer,
  listPendingMissions,
  listProblems,
  listSupportLeft,
  listTactics,
  titleOf,
} from './words.js';

function describeSection(section: SectionView): string {
  const { id, hex, course, hasOfficer, isDugIn } = section;
  const stop = course?.route[course.reach - 1];
  return present([
    hex ? `${sectionName(id)} at ${hex}` : sectionName(id),
    describeStrength(section),
    hasOfficer && 'officer',
    isDugIn && 'dug in',
    ...listProblems(section),
    course &&
      course.goal !== hex &&
      `bound for ${course.goal}${stop && stop !== course.goal ? ` by ${stop}` : ''}`,
  ]).join(', ');
}

function describePlatoon(platoon: PlatoonView, whose: string): string {
  const { plan, sections } = platoon;
  const about = [
    plan.grade,
    `leeway ${GRADES[plan.grade].leeway}`,
    describeDuty(platoon),
    ...listPendingMissions(platoon),
    ...listTactics(platoon),
  ];
  const parts = sections.filter(({ hex }) => hex).map(describeSection);
  return `${whose}${plan.name} (${about.filter(Boolean).join(', ')})${parts.length > 0 ? `: ${parts.join('; ')}` : ''}.`;
}

function describeForce(force: ForceView, whose: string): string[] {
  const { platoons, friends, support, incoming } = force;
  const calls = SUPPORTS.map(
    (kind) => support?.calls[kind] && `${SUPPORT_NAMES[kind]} on ${support.calls[kind]}`,
  );
  return [
    ...present([force.isCutOff && `${whose}HQ is lost, so no mission can be sent.`]),
    ...platoons.map((platoon) => describePlatoon(platoon, whose)),
    ...listingOnce(
      'Friends',
      friends.map(
        ({ id, hex, kind, stands }) =>
          `${sectionName(id)} at ${hex}${kind === 'truck' ? '' : `, ${describeSize(kind, stands)}`}`,
      ),
    ),
    ...listingOnce(
      `${whose}Called`,
      present([...calls, incoming && `a bombardment lands on ${incoming} this turn`]),
    ),
    ...listingOnce(`${whose}Support left`, listSupportLeft(force), ', '),
  ];
}

/** Describes only the events that the picture marks. */
function describeEvent(event: TurnEvent): string | null {
  switch (event.type) {
    case 'fire':
      return `fire from ${event.from} at ${event.hex}`;
    case 'loss':
      return `${countOf(event.stands, 'stand')} lost at ${event.hex}`;
    case 'air':
      return `air strike at ${event.hex}, ${event.outcome}`;
    case 'assault':
    case 'bombardment':
    case 'landing':
    case 'scan':
      return event.hex && `${event.type} at ${event.hex}`;
    default:
      return null;
  }
}

function describeContacts({ contacts }: CompanyView): string[] {
  return [false, true].flatMap((isOld) => {
    const seen = contacts
      .filter(({ isStale }) => isStale === isOld)
      .map(({ hex, kind, stands }) => `${hex} ${describeSize(kind, stands)}`);
    return seen.length > 0 ? `${isOld ? 'Enemy a turn ago' : 'Enemy'}: ${seen.join('; ')}.` : [];
  });
}

/** Gives the whole board as text, whatever the picture shows of it. Where the enemy is comes first. */
export function describeBoard(
  view: CompanyView,
  { cursor, hexes }: Focus = {},
  viewport = wholeViewport(view.field),
): string[] {
  const { scenario, field, forces, sight } = view;
  const area = (heading: string, within: readonly string[] | null = null): string[] =>
    listingOnce(heading, within?.length ? [describeArea(field, within)] : []);
  const title = titleOf(view) === scenario.name ? '' : ` ${titleOf(view)}.`;
  return [
    `${scenario.name}. ${describeViewer(view)}. ${describeTurn(view)}.${title}`,
    ...describeContacts(view),
    ...describeFocus(field, viewport, cursor),
    ...area('On offer', hexes),
    ...(view.stage === 'setup'
      ? SIDES.flatMap((side) => area(`The ${side} sets up in`, scenario.forces[side].zone))
      : []),
    `${view.score ? 'Score: ' : ''}${describeScore(view)}.`,
    ...listingOnce(
      'Objectives',
      view.objectives.map(
        ({ hex, name, points, holder }) => `${hex} ${name}, ${points}, ${holder ?? 'unheld'}`,
      ),
    ),
    ...forces.flatMap((force) =>
      describeForce(force, forces.length > 1 ? `${SIDE_NAMES[force.side]}: ` : ''),
    ),
    ...listingOnce('Last turn', present(view.report.map(describeEvent))),
    describeField(field),
    ...area('In sight', view.stage === 'setup' ? null : sight),
  ];
}
