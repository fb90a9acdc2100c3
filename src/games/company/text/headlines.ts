import { sumOf } from '../../../lib/numbers.js';
import { capitalised, countOf, listOf, present } from '../../../lib/text.js';
import type { TurnEvent } from '../rules/events.js';
import { type Kind, opposite, type Side } from '../rules/troops.js';
import { isDecidedByScore } from '../rules/victory.js';
import type { CompanyView } from '../rules/view.js';
import { condenseReport } from './condense.js';
import { endingLine } from './ending.js';
import { type Perspective, perspectiveOf } from './perspective.js';
import { describeEvent } from './report.js';

const MOST_HEADLINES = 3;
const MOST_IMPORTANT_FIRST: readonly TurnEvent['type'][] = [
  'hq lost',
  'objective',
  'platoon',
  'loss',
  'mission',
  'declined',
  'assault',
  'landing',
  'arrival',
  'air',
  'bombardment',
  'scan',
  'struck',
  'fire',
  'section',
  'ammunition',
];
const NOUNS: [Kind, string][] = [
  ['infantry', 'stand'],
  ['tank', 'tank'],
  ['truck', 'truck'],
];

function isMinorEvent(event: TurnEvent): boolean {
  if (event.type === 'platoon') return event.news === 'steady';
  return (event.type === 'fire' || event.type === 'struck') && event.hits === 0;
}

/** A platoon that breaks comes first, since that can cost every objective. */
function rankOf(event: TurnEvent): number {
  if (event.type === 'platoon' && event.news === 'broken') return -1;
  return isMinorEvent(event) ? MOST_IMPORTANT_FIRST.length : MOST_IMPORTANT_FIRST.indexOf(event.type);
}

/** Sums up in one line all the losses that the viewer knows of. */
function lossesLine({ view }: Perspective, own: Side): string {
  const describeLosses = (side: Side): string => {
    const counts = NOUNS.map(([kind, noun]) => {
      const lost = sumOf(view.report, (event) =>
        event.type === 'loss' && event.side === side && event.kind === kind ? event.stands : 0,
      );
      return lost > 0 && countOf(lost, noun);
    });
    return listOf(present(counts));
  };
  const [ours, theirs] = [describeLosses(own), describeLosses(opposite(own))];
  const clauses = present([ours !== '' && `we lost ${ours}`, theirs !== '' && `the enemy lost ${theirs}`]);
  return `☠️ ${capitalised(clauses.join(', and '))}.`;
}

/** Picks the few lines of the report that matter most. If the turn decided the battle, how it did so comes first. */
export function listHeadlines(view: CompanyView, leftOut?: TurnEvent['type']): string[] {
  const perspective = perspectiveOf(view);
  const events = condenseReport(view).filter(({ type }) => type !== 'collapse' && type !== leftOut);
  const hasManyLosses = events.filter(({ type }) => type === 'loss').length > 1;
  const lines = events
    .toSorted((one, other) => rankOf(one) - rankOf(other))
    .map((event) =>
      event.type === 'loss' && hasManyLosses && perspective.own
        ? lossesLine(perspective, perspective.own)
        : describeEvent(perspective, event),
    );
  const ending = view.result && isDecidedByScore(view.result) && endingLine(view);
  return present([ending, ...new Set(lines)]).slice(0, MOST_HEADLINES);
}
