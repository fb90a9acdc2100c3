import { groupedBy } from '../../../lib/lists.js';
import { capitalised } from '../../../lib/text.js';
import { type Check, hasPassed, type MoraleCause } from '../rules/checks.js';
import type { ShakeCause, TurnEvent } from '../rules/events.js';
import { GRADES, sectionName } from '../rules/troops.js';
import { RETREAT_MARGIN } from '../rules/turn/morale.js';
import { isLostIn } from './condense.js';
import { namePlatoon, nameSection, type Perspective } from './perspective.js';

const PER_CENT = 100;

/** Each ends a sentence such as `1B is shaken`. */
export const CAUSE_WORDS: Record<ShakeCause, string> = {
  'fired on': 'on first coming under fire',
  assaults: 'on going into its first assault',
  assaulted: 'on first being assaulted',
  'loses a stand': 'on losing its first stand',
  travelling: 'by fire while on Travel',
  repulsed: 'by its failed assault',
  beaten: 'by losing to an assault',
  platoon: 'by its platoon’s losses',
};

const PASSED_WORDS: Record<MoraleCause, string> = {
  'fired on': 'under fire',
  assaults: 'in the assault',
  assaulted: 'when assaulted',
  'loses a stand': 'on losing a stand',
};

function describeFigure({ grade, modifiers, number }: Check): string {
  const parts = modifiers.map(({ cause, value }) => `${cause} ${value < 0 ? '−' : '+'}${Math.abs(value)}`);
  return `Needed under ${number}: ${[`${grade} ${GRADES[grade].morale}`, ...parts].join(', ')}.`;
}

function describeRoll(check: Check): string {
  const rolled = `Rolled ${check.roll}`;
  if (hasPassed(check)) return `${rolled}: passed.`;
  if (check.type === 'platoon')
    return `${rolled}: ${check.breaks ? 'it breaks' : 'every section is shaken'}.`;
  return check.roll >= check.number + RETREAT_MARGIN
    ? `${rolled}, over by ${RETREAT_MARGIN} or more: shaken, and must retreat.`
    : `${rolled}: shaken.`;
}

function withFigures(line: string, checks: readonly Check[]): string {
  return [
    line,
    ...checks.flatMap((check) => [`-# ${describeFigure(check)}`, `-# ${describeRoll(check)}`]),
  ].join('\n');
}

/** Gives why a test was made, its number, its die and what came of it. */
export function describeCheck(perspective: Perspective, check: Check): string {
  const line =
    check.type === 'section'
      ? `${nameSection(perspective, check.side, check.section)} tested ${CAUSE_WORDS[check.cause]}.`
      : `${namePlatoon(perspective, check.side, check.platoon)} tested at ${check.losses * PER_CENT}% lost.`;
  return withFigures(capitalised(line), [check]);
}

function isOutcomeOf(check: Check, event: TurnEvent): boolean {
  if (event.side !== check.side) return false;
  if (check.type === 'platoon') return event.type === 'platoon' && event.platoon === check.platoon;
  return (
    event.type === 'section' &&
    event.news === 'shaken' &&
    event.section === check.section &&
    event.cause === check.cause
  );
}

/** Puts under an event's line the figures of the failed tests that led to it. */
export function withFailedChecks({ view }: Perspective, event: TurnEvent, line: string): string {
  return withFigures(
    line,
    view.checks.filter((check) => !hasPassed(check) && isOutcomeOf(check, event)),
  );
}

/** Tells of the surviving sections' other tests: those passed, and those failed when already shaken. */
export function otherCheckLines(perspective: Perspective, events: readonly TurnEvent[]): string[] {
  const untold = perspective.view.checks
    .filter((check) => check.type === 'section')
    .filter(({ side, section }) => !isLostIn(perspective.view, side, section))
    .filter((check) => !events.some((event) => isOutcomeOf(check, event)));
  const passes = groupedBy(untold.filter(hasPassed), ({ side, cause }) => `${side} ${cause}`);
  return [
    ...untold.filter((check) => !hasPassed(check)).map((check) => `😨 ${describeCheck(perspective, check)}`),
    ...[...passes.values()].flatMap(([first, ...rest]) => {
      if (!first) return [];
      const names = [
        nameSection(perspective, first.side, first.section),
        ...rest.map(({ section }) => `**${sectionName(section)}**`),
      ];
      return `💪 ${capitalised(names.join(', '))} stayed steady ${PASSED_WORDS[first.cause]}.`;
    }),
  ];
}
