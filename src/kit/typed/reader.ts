import { quote } from '../../games/quote.js';
import { allow, type Checked, refuse } from '../../games/rules.js';
import { splitList } from './lists.js';
import { removeMarkup } from './markup.js';

export const LONGEST_ORDERS = 2000;

/** The only words that are passed over wherever they stand. `docs/playing.md` lists them for players. */
export const COURTESY_WORDS = ['please', 'pls', 'plz', 'kindly', 'thank you', 'thanks', 'thx', 'cheers'];

const COURTESY = new RegExp(`(?<![\\p{L}\\p{N}])(?:${COURTESY_WORDS.join('|')})(?![\\p{L}\\p{N}])`, 'giu');
/** Each may cross something out, and does not show how much. */
const CROSSING_MARK = /~+|[❌❎✖✗✘🚫⛔🛑👎]/u;
const EMOJI = /(?![➡⬅⬆⬇↗↘↙↖])[\p{Extended_Pictographic}\p{Emoji_Modifier}\p{Regional_Indicator}]/gu;

const EXCEPT = /\b(?:except for|apart from|other than|but not|excluding)\b/gi;
const EXCEPTION_BELOW = /(\b(?:all|every\w*|fleet|rest)\b[^\n;]*)\n\s*(?=(?:except|but)\b)/gi;
const CONDITION_ABOVE = /^(\s*(?:if|unless|when|once)\b[^\n;]*(?:[,:]|\bthen)) *\n/gim;

/** Puts an exception or a condition on the line of the order that it belongs to, so that they stand or fall together. */
function joinQualifiers(text: string): string {
  return text.replace(EXCEPT, 'except').replace(EXCEPTION_BELOW, '$1 ').replace(CONDITION_ABOVE, '$1 ');
}

export interface ListStyle {
  /**
   * For a game whose units are known by number: whether this text says nobody's name. Leading numbers name
   * units only if that holds for the text after every one of them, as in `2. seize F6`.
   */
  readonly lacksUnit?: (text: string) => boolean;
}

/**
 * What every game does first with typed text. It gives one entry for each line or `;`, without chat markup,
 * list marks, emoji or courtesy words. There may be none.
 */
export function readLines(typed: string, { lacksUnit }: ListStyle = {}): Checked<string[]> {
  if (typed.length > LONGEST_ORDERS)
    return refuse(`Orders can be at most ${LONGEST_ORDERS} characters long, and these are ${typed.length}.`);
  const { text } = removeMarkup(typed);
  // Some characters stand for a whole phrase once they are written out.
  if (text.length > 2 * LONGEST_ORDERS)
    return refuse(`Written out in plain letters, that is far over ${LONGEST_ORDERS} characters long.`);
  const [mark] = CROSSING_MARK.exec(text) ?? [];
  if (mark) {
    return refuse(
      `I cannot tell what ${quote(mark)} crosses out. Delete that text, or put ${quote('~~')} on both sides of it.`,
    );
  }
  const items = splitList(joinQualifiers(text.replace(EMOJI, ' ').replace(COURTESY, ' ')))
    .map((item) => ({ ...item, text: item.text.replace(/\s+/g, ' ').trim() }))
    .filter((item) => /[\p{L}\p{N}()?]/u.test(item.text));
  const numbersAreUnits = items.every((item) => item.number === null || lacksUnit?.(item.text));
  return allow(
    items.map((item) =>
      numbersAreUnits && item.number !== null ? `${item.number} ${item.text}` : item.text,
    ),
  );
}
