import type { TextPage } from '../../../kit/ui/panel.js';
import { countOf, listing, present } from '../../../lib/text.js';
import { SIDE_NAMES, SIDES, sectionName } from '../rules/troops.js';
import { isDecidedByScore, MAJOR_LEAD, MINOR_LEAD, POINTS } from '../rules/victory.js';
import type { CompanyView, ForceView } from '../rules/view.js';
import { endingLines, sumLines } from './ending.js';
import { describeCheck } from './morale.js';
import { perspectiveOf } from './perspective.js';
import { reportLines } from './report.js';
import { objectivesLine, platoonLine, sectionLine } from './status.js';

/** The report itself tells of an ending that its turn brought about. */
function reportPage(view: CompanyView): string[] {
  const ending = view.result && !isDecidedByScore(view.result) ? endingLines(view) : [];
  if (view.turn === 0) return [...ending, 'No turn has been played.'];
  const [first = 'Nothing to report.', ...rest] = reportLines(view);
  return [...ending, `__Turn ${view.turn} of ${view.scenario.turns}__\n${first}`, ...rest];
}

/** Each working is one entry, so that it is never split between two screens. */
function workingLines(view: CompanyView): string[] {
  if (view.viewer === 'public') return ['Only a platoon’s own side sees its morale tests.'];
  const lines = view.checks.map((check) => describeCheck(perspectiveOf(view), check));
  return lines.length > 0 ? lines : ['There are no morale tests to show.'];
}

function forceLines(view: CompanyView, { side, platoons, friends }: ForceView): string[] {
  return [
    ...(view.viewer === 'all' ? [`__${SIDE_NAMES[side]}__`] : []),
    ...platoons.map((platoon) =>
      [platoonLine(view, platoon), ...platoon.sections.map(sectionLine)].join('\n'),
    ),
    ...listing(
      'Friends',
      friends.map(({ id, hex }) => `${sectionName(id)} at ${hex}`),
    ),
  ];
}

/** The public knows only what the scenario gives each side. */
function startingForceLines({ scenario }: CompanyView): string[] {
  return SIDES.flatMap((side) => [
    `__${SIDE_NAMES[side]}, as it began__`,
    ...scenario.forces[side].platoons.map(
      ({ name, grade, sections }) => `**${name}**: ${grade}, ${countOf(sections.length, 'section')}`,
    ),
  ]);
}

function rosterLines(view: CompanyView): string[] {
  if (view.viewer === 'public') return startingForceLines(view);
  const contacts = view.contacts.map(
    ({ kind, hex, isStale }) => `${kind} at ${hex}${isStale ? ' a turn ago' : ''}`,
  );
  return [...view.forces.flatMap((force) => forceLines(view, force)), ...listing('**Enemy**', contacts)];
}

function scoreLines(view: CompanyView): string[] {
  const caveat = view.score
    ? view.viewer !== 'all' && '-# This counts only the kills and captures that you know of.'
    : 'The score is secret until the end. Holders are as last heard.';
  return present([
    ...(view.result ? endingLines(view) : [...sumLines(view), caveat]),
    objectivesLine(view),
    `-# Kills: ${POINTS.infantry} for a stand or truck, ${POINTS.tank} for a tank or aircraft.`,
    `-# A lead of ${MINOR_LEAD} wins, and one of ${MAJOR_LEAD} is a major victory.`,
    '-# A side whose infantry platoons are all broken or gone forfeits every objective, and the battle ends.',
  ]);
}

/** These suit any viewer at any step, a finished battle included. */
export function pagesOf(view: CompanyView): TextPage[] {
  return [
    { title: 'Report', lines: reportPage(view) },
    { title: 'Morale', lines: workingLines(view) },
    { title: 'Units', lines: rosterLines(view) },
    { title: 'Score', lines: scoreLines(view) },
  ];
}
