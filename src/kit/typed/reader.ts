import { memoize } from 'es-toolkit/function/memoize';
import { allow, type Checked, type Refusal, refuse } from '../../lib/checked.js';
import { quote } from '../../lib/text.js';
import { closeGaps } from './gaps.js';
import type { Grammar } from './grammar.js';
import { type ListItem, splitAtDoubtfulMarks, splitList } from './lists.js';
import { GAP, LONGEST_NORMALISED, markGaps, type Unmarked } from './markup.js';
import { joinExceptions, stopQualified } from './qualifiers.js';

export const LONGEST_ORDERS = 2000;

/** The only words that are passed over wherever they stand. `docs/playing.md` lists them for players. */
export const COURTESY_WORDS = ['please', 'pls', 'plz', 'kindly', 'thank you', 'thanks', 'thx', 'cheers'];

const COURTESY = new RegExp(`(?<![\\p{L}\\p{N}])(?:${COURTESY_WORDS.join('|')})(?![\\p{L}\\p{N}])`, 'giu');
/** Each may cross something out, and does not show how much. */
const CROSSING_MARK = /~+|[❌❎✖✗✘🚫⛔🛑👎]/u;
const EMOJI = /(?![➡⬅⬆⬇↗↘↙↖])[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]/gu;

function cleanText(typed: string): Checked<Unmarked> {
  if (typed.length > LONGEST_ORDERS)
    return refuse(`Orders can be at most ${LONGEST_ORDERS} characters long, and these are ${typed.length}.`);
  const { text, skipped } = markGaps(typed);
  if (text.length > LONGEST_NORMALISED)
    return refuse(`Written out in plain letters, that is far over ${LONGEST_ORDERS} characters long.`);
  const [mark] = CROSSING_MARK.exec(text) ?? [];
  if (mark) {
    return refuse(
      `I cannot tell what ${quote(mark)} crosses out. Delete that text, or put ${quote('~~')} on both sides of it.`,
    );
  }
  return allow({ text: text.replace(EMOJI, ' ').replace(COURTESY, ' '), skipped });
}

function tidyItems(items: readonly ListItem[]): ListItem[] {
  return items
    .map((item) => ({ ...item, text: item.text.replace(/\s+/g, ' ').trim() }))
    .filter((item) => /[\p{L}\p{N}()?]/u.test(item.text));
}

/**
 * For text that names no unit, such as a place. It gives one entry for each line or `;`, without chat markup,
 * list marks, emoji or courtesy words. There may be none.
 */
export function readLines(typed: string): Checked<string[]> {
  const clean = cleanText(typed);
  if (!clean.ok) return clean;
  return allow(tidyItems(splitList(clean.value.text.replaceAll(GAP, ' '))).map(({ text }) => text));
}

export interface OrderLines {
  readonly lines: readonly string[];
  /** Why other lines were left out. The game must tell them, and must not end the turn. */
  readonly problems: readonly Refusal[];
}

/**
 * What a game does first with typed orders. It reads as `readLines` does, and also leaves out the orders that have
 * a condition, are questions, or have lost their name to withdrawn text.
 */
export function readOrderLines(typed: string, given: Grammar): Checked<OrderLines> {
  const clean = cleanText(typed);
  if (!clean.ok) return clean;
  // The same text is asked about several times, and a game's answer can be slow.
  const grammar: Grammar = { ...given, shapeOf: memoize((text: string) => given.shapeOf(text)) };
  const { text, skipped } = clean.value;
  const closed = closeGaps(splitList(splitAtDoubtfulMarks(text, grammar)), skipped, grammar);
  const items = tidyItems(closed.items);
  const numbersAreUnits = items.every((item) => item.number === null || grammar.lacksUnit?.(item.text));
  const numbered = items.map((item) =>
    numbersAreUnits && item.number !== null ? `${item.number} ${item.text}` : item.text,
  );
  const { lines, problems } = stopQualified(joinExceptions(numbered, grammar), grammar);
  return allow({ lines, problems: [...closed.problems, ...problems] });
}
