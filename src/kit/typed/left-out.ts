import { takeWhile } from 'es-toolkit/array/takeWhile';
import { formatRefusal, type Refusal, refuse } from '../../lib/checked.js';
import { countOf, shorten } from '../../lib/text.js';
import type { Pressed } from '../game.js';

/** What is said of bad orders must leave room in the message for the panel. */
const ROOM_FOR_PROBLEMS = 480;

function listProblems(problems: readonly Refusal[]): string[] {
  const all = [...new Set(problems.map((problem) => shorten(formatRefusal(problem), ROOM_FOR_PROBLEMS)))];
  const shown = takeWhile(all, (_, index) => all.slice(0, index + 1).join('\n').length <= ROOM_FOR_PROBLEMS);
  const more = all.length - shown.length;
  return more > 0 ? [...shown, `And ${countOf(more, 'more problem')}.`] : shown;
}

/** The answer to typed orders of which none could be taken. There must be at least one problem. */
export function refuseAll(problems: readonly Refusal[]): Refusal {
  const [first, second] = problems;
  return first && !second ? first : refuse(listProblems(problems).join('\n'));
}

/**
 * Adds the orders that were refused to the answer for those that were taken. The game must not end the turn
 * when there are any. `heldBack` names what was typed to end it, such as `Ready`.
 */
export function withLeftOut<Action, UiState>(
  taken: Pressed<Action, UiState>,
  problems: readonly Refusal[],
  heldBack: string | null,
): Pressed<Action, UiState> {
  if (problems.length === 0) return taken;
  const heading = heldBack
    ? `**${heldBack}** was held back, because this was left out:`
    : 'This was left out:';
  const lines = listProblems(problems).map((line) => `⚠️ ${line}`);
  const note = [[taken.note, heading].filter(Boolean).join(' '), ...lines].join('\n');
  return { ...taken, note, isPartial: true };
}
