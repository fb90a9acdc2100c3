import { capitalised, withoutMarkup } from '../../lib/text.js';
import type { Recap } from '../../matches/play/missed-events.js';
import type { MatchSummary } from '../../matches/summary.js';
import type { PrivateBoard } from '../../matches/views.js';
import { relativeTime, turnCount, turnName } from './text.js';

const MOST_LINES = 6;

export function entryLines(match: MatchSummary, entries: Recap['entries']): string[] {
  return [
    ...(entries.length > MOST_LINES
      ? ['- …and more before these: see **More…**, then **Earlier views**']
      : []),
    ...entries.slice(-MOST_LINES).map(({ turn, line }) => `- ${capitalised(turnName(match, turn))}: ${line}`),
  ];
}

/** Goes just above the panel's own lines, which tell the latest turns and so end the story. */
export function recapLines({ recap, match, panel }: PrivateBoard): string[] {
  if (!recap || !panel) return [];
  const told = panel.lines.map(withoutMarkup);
  const entries = recap.entries.filter(
    ({ turn, line }) => turn < match.turn - 1 || !told.includes(withoutMarkup(line)),
  );
  const count = match.turn - recap.after;
  const when = recap.since > 0 ? ` ${relativeTime(recap.since)}` : '';
  const lead = entries.length === 0 && count > 1 ? '. The latest:' : ':';
  return [
    `**Since you last looked**${when}, ${turnCount(match, count)}${lead}`,
    ...entryLines(match, entries),
  ];
}
