import type { Suggestion, Tip } from '../game.js';
import { isAbandoned, type Result } from '../rules.js';
import { formatLabel } from '../typed/labels.js';
import type { MenuOption } from './panel.js';

/** Discord's limits on autocomplete. */
export const MOST_SUGGESTIONS = 25;
export const LONGEST_SUGGESTION = 100;

/** What a picture calls the views that belong to no side. */
export const BOARD_NAMES = { public: 'Public board', all: 'Open board' } as const;

/** Text to offer, and what it would do. */
export type Hint = Pick<MenuOption, 'value' | 'description'>;

/** The first of each value. One that is too long is left out, since picking it cut short would lose orders. */
export function suggestionsFrom(hints: readonly (string | Hint)[]): Suggestion[] {
  const labels = new Map<string, string>();
  for (const hint of hints) {
    const { value, description }: Hint = typeof hint === 'string' ? { value: hint } : hint;
    if (value !== '' && value.length <= LONGEST_SUGGESTION && !labels.has(value))
      labels.set(value, formatLabel(value, description));
  }
  return [...labels].slice(0, MOST_SUGGESTIONS).map(([value, label]) => ({ label, value }));
}

/** Takes a line for each topic that applies. */
export function tipsFrom(lines: Readonly<Record<string, string | false | null | undefined>>): Tip[] {
  return Object.entries(lines).flatMap(([topic, line]) => (line ? [{ topic, line }] : []));
}

/** Makes `explainEnding` from the phrases for a game's own endings. The host's endings are only named. */
export function explainerOf(endings: Readonly<Record<string, string>>): (reason: string) => string {
  return (reason) => endings[reason] ?? `by ${reason}`;
}

/** Such as `South wins by resignation`. */
export function outcomeOf<Side extends string>(
  { winner, reason }: Result<Side>,
  names: Readonly<Record<Side, string>>,
  explainEnding: (reason: string) => string,
): string {
  if (isAbandoned({ winner, reason })) return 'Abandoned, as time ran out';
  return `${winner ? `${names[winner]} wins` : 'A draw'} ${explainEnding(reason)}`;
}
