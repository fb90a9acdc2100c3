import { type Refusal, refuse } from '../../lib/checked.js';
import { quote } from '../../lib/text.js';
import { type Grammar, isAddressed, isOrder } from './grammar.js';
import { type ListItem, splitList } from './lists.js';
import { GAP, removeMarkup } from './markup.js';
import { ENDS_IN_EXCEPT, NEEDS_OBJECT } from './words.js';

const JOINING_WORDS = /^(?:[\s,.&+]+|(?:and|then)\b)+/i;
/** Only the end of the text before a gap matters, and reading all of it at every gap would be slow. */
const CHARACTERS_BEFORE_GAP = 200;

const hasWords = (text: string): boolean => /[\p{L}\p{N}]/u.test(text);

/** A comma between two numbers, as in `94,63`, is not a separator. */
const splitAtCommas = (text: string): string[] => text.split(/(?<!\b\d+),|,(?! ?\d)/);

/** Whether the text on the two sides of a gap reads on, is two orders, or has lost the name that it was under. */
function judgeGap(
  before: string,
  withdrawn: string,
  after: string,
  grammar: Grammar,
): 'joined' | 'parted' | 'nameless' {
  const shapeOf = (text: string) => grammar.shapeOf(text.replace(JOINING_WORDS, ''));
  const isSetOff = /^\s*,/.test(after);
  if (ENDS_IN_EXCEPT.test(before)) return 'joined';
  const next = shapeOf(after);
  // In `1 attack ~~7, 2~~ to Masan` more than the object is gone.
  const isObject = NEEDS_OBJECT.test(before) && !/[,;\n]\s/.test(withdrawn);
  if (isObject && !(isSetOff && isOrder(next))) return 'joined';
  const gone = splitList(removeMarkup(withdrawn).text)
    .flatMap(({ text }) => splitAtCommas(text))
    .filter(hasWords)
    .map(shapeOf);
  const isOnlyNames = gone.every((shape) => shape === 'names');
  if (isAddressed(next) || (isSetOff && next === 'whole'))
    return isOnlyNames && !NEEDS_OBJECT.test(before) ? 'joined' : 'parted';
  const last = splitAtCommas(before).findLast(hasWords);
  const isInList = last !== undefined && isAddressed(gone[0] ?? 'unknown') && shapeOf(last) === 'names';
  return !isInList && gone.some((shape) => shape === 'names' || isOrder(shape)) ? 'nameless' : 'joined';
}

interface Piece extends ListItem {
  /** The name before it was withdrawn. */
  readonly isNameless: boolean;
}

function splitAtGaps({ number, text }: ListItem, withdrawn: string[], grammar: Grammar): Piece[] {
  const [first = '', ...rest] = text.split(GAP);
  const pieces: Piece[] = [];
  let piece: Piece = { number, text: first, isNameless: false };
  let remaining = rest.join(' ');
  for (const after of rest) {
    const verdict = judgeGap(
      piece.text.slice(-CHARACTERS_BEFORE_GAP),
      withdrawn.shift() ?? '',
      remaining,
      grammar,
    );
    remaining = remaining.slice(after.length + 1);
    if (verdict === 'joined') piece = { ...piece, text: `${piece.text.trimEnd()} ${after}` };
    else {
      pieces.push({ ...piece, text: piece.text.replace(/(?:,|\band|\bthen)\s*$/i, '') });
      piece = { number: null, text: after.replace(JOINING_WORDS, ''), isNameless: verdict === 'nameless' };
    }
  }
  return [...pieces, piece];
}

/**
 * Closes the gaps that withdrawn text has left, so that what remains of an order never falls to another unit.
 * `skipped` holds the text of each gap.
 */
export function closeGaps(
  items: readonly ListItem[],
  skipped: readonly string[],
  grammar: Grammar,
): { items: ListItem[]; problems: Refusal[] } {
  const withdrawn = [...skipped];
  const [kept, problems]: [ListItem[], Refusal[]] = [[], []];
  let isNameless = false;
  for (const piece of items.flatMap((item) => splitAtGaps(item, withdrawn, grammar))) {
    isNameless = piece.isNameless || (isNameless && grammar.hasNameLines === true);
    const shape = isNameless ? grammar.shapeOf(piece.text) : null;
    if (shape && isAddressed(shape)) isNameless = false;
    if (shape === 'task')
      problems.push(
        refuse(`Say whom ${quote(piece.text)} is for, or delete it: the name before it was skipped.`),
      );
    else kept.push(piece);
  }
  return { items: kept, problems };
}
