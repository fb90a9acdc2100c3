import { sumOf } from '../../../lib/numbers.js';
import { capitalised, countOf, listOf, present } from '../../../lib/text.js';
import type { TurnEvent } from '../rules/events.js';
import { type Kind, opposite, type Side } from '../rules/troops.js';
import type { CompanyView } from '../rules/view.js';
import { digestOf } from './digest.js';
import { lineOf, type Voice, voiceOf } from './report.js';

const HEADLINES = 3;
const WEIGHTIEST_FIRST: readonly TurnEvent['type'][] = [
  'collapse',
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

function isSmallNews(event: TurnEvent): boolean {
  if (event.type === 'platoon') return event.news === 'steady';
  return (event.type === 'fire' || event.type === 'struck') && event.hits === 0;
}

/** Everything that the viewer knows either side to have lost, in one line. */
function tollLine({ view }: Voice, own: Side): string {
  const tollOf = (side: Side): string => {
    const counts = NOUNS.map(([kind, noun]) => {
      const lost = sumOf(view.report, (event) =>
        event.type === 'loss' && event.side === side && event.kind === kind ? event.stands : 0,
      );
      return lost > 0 && countOf(lost, noun);
    });
    return listOf(present(counts));
  };
  const [ours, theirs] = [tollOf(own), tollOf(opposite(own))];
  const clauses = present([ours !== '' && `we lost ${ours}`, theirs !== '' && `the enemy lost ${theirs}`]);
  return `☠️ ${capitalised(clauses.join(', and '))}.`;
}

/** The few lines of the report that matter most. */
export function headlines(view: CompanyView): string[] {
  const voice = voiceOf(view);
  const events = digestOf(view);
  const hasManyLosses = events.filter(({ type }) => type === 'loss').length > 1;
  const weight = (event: TurnEvent): number =>
    isSmallNews(event) ? WEIGHTIEST_FIRST.length : WEIGHTIEST_FIRST.indexOf(event.type);
  const lines = events
    .toSorted((one, other) => weight(one) - weight(other))
    .map((event) =>
      event.type === 'loss' && hasManyLosses && voice.own ? tollLine(voice, voice.own) : lineOf(voice, event),
    );
  return [...new Set(lines)].slice(0, HEADLINES);
}
