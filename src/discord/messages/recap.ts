import type { PrivateBoard } from '../../matches/views.js';
import { countOf, relativeTime } from './text.js';

const MOST_LINES = 6;

/** Goes just above the panel's own lines, which tell the latest turns and so end the story. */
export function recapLines({ recap, info, panel }: PrivateBoard): string[] {
  if (!recap || !panel) return [];
  const isToldBelow = ({ turn, line }: { turn: number; line: string }): boolean =>
    turn >= info.turn - 1 && panel.lines.includes(line);
  const entries = recap.entries.filter((entry) => !isToldBelow(entry));
  const when = recap.since > 0 ? ` ${relativeTime(recap.since)}` : '';
  return [
    `**Since you last looked**${when}, ${countOf(info.turn - recap.after, 'move')}:`,
    ...(entries.length > MOST_LINES
      ? ['- …and more before these: see **More…**, then **Earlier views**']
      : []),
    ...entries.slice(-MOST_LINES).map(({ turn, line }) => `- Move ${turn}: ${line}`),
  ];
}
