import { isEnglishWord, isProperName } from '../../../../kit/typed/english.js';
import { isEverydayWord } from '../../../../kit/typed/words.js';
import type { Side } from '../../rules/fleets.js';
import { bearingsOf } from './bearings.js';
import { isReadiness, shipOnSide, type Token, verbOf } from './tokens.js';
import { isBeside, writtenOf } from './words.js';

/** Words of a letter that are no part of any order. The player is told of each. */
export interface Person {
  readonly kind: 'name' | 'signature';
  readonly written: string;
  /** How many tokens it takes. */
  readonly length: number;
  /** It might be something else, so Ready must wait. */
  readonly isDoubtful: boolean;
}

const LONGEST_NAME = 6;
const LONGEST_SIGNATURE = 12;
/** The everyday words that people are also called. The others say something about an order, even with a capital. */
const ALSO_NAMES = /^(?:will|may|he|oh)$/;
const PARTICLE = /^(?:van|von|de[lr]?|du|l[ae]|jr|sr)$/;
const OF = /^(?:of|commanding|aboard)$/;

function isCapital({ written }: Token): boolean {
  return /^\p{Lu}/u.test(written);
}

function isPlain({ kind }: Token): boolean {
  return kind === 'word' || kind === 'rank';
}

/** Such as `abort`, but not `smith`. */
function isOnlyAWord({ kind, text }: Token): boolean {
  return (
    kind === 'word' && text.length > 2 && !PARTICLE.test(text) && isEnglishWord(text) && !isProperName(text)
  );
}

/** A name may hold a ship's, or a verb that needs nothing after it, as in "Henry Moore" and "Tom Scout". */
function fitsName(token: Token, before: Token | undefined): boolean {
  if ((isEverydayWord(token.text) && !ALSO_NAMES.test(token.text)) || !/^\p{L}/u.test(token.text))
    return false;
  if (token.kind === 'ship') return token.prefix === null;
  if (token.kind !== 'verb') return isPlain(token);
  return (
    before !== undefined &&
    isPlain(before) &&
    isCapital(token) &&
    /^(?:scout|sail|stay|ready)$/.test(token.text)
  );
}

/** One line of words that all have capitals, or else at most two that have none. */
function isName(tokens: readonly Token[]): boolean {
  const words = tokens.filter(({ kind, text }) => kind !== 'rank' && !PARTICLE.test(text));
  const isLower = words.length <= 2 && !words.some(isCapital) && !words[1]?.isSetOff;
  return (
    tokens.length <= LONGEST_NAME &&
    tokens.every((token, at) => token.line === tokens[0]?.line && fitsName(token, tokens[at - 1])) &&
    (words.every(isCapital) || isLower)
  );
}

/** With no rank, a name is sure only if it has capitals, means nothing else, and is set off or has two words. */
function personOf(tokens: readonly Token[], isSetOff: boolean, length = tokens.length): Person {
  const isClear =
    tokens.every((token) => isPlain(token) && isCapital(token) && !isOnlyAWord(token)) &&
    bearingsOf(tokens).length === 0;
  const isSure = tokens[0]?.kind === 'rank' || (isClear && (isSetOff || tokens.length > 1));
  return { kind: 'name', written: writtenOf(tokens), length, isDoubtful: !isSure };
}

/** As a letter has them: in parentheses, or on a later line. */
function startsOrders(before: Token | undefined, token: Token | undefined): boolean {
  return token?.kind === 'verb' && !isBeside(before, token);
}

/** "Washington, U.S.S. Hancock" may be a commander and a ship, but "Washington, Hancock" is two ships. */
function listsShips([first, second]: readonly Token[], ship: Token, side: Side): boolean {
  if (first?.kind !== 'ship' || !shipOnSide(first, side)) return false;
  if (second) return first.isExact || second.joint !== null;
  return (
    ship.joint !== 'comma' ||
    !isBeside(first, ship) ||
    (first.isExact && ship.kind === 'ship' && !ship.prefix)
  );
}

function findBeforeShip(tokens: readonly Token[], length: number, side: Side): Person | null {
  const name = tokens.slice(0, length);
  const hasOf = OF.test(tokens[length]?.text ?? '');
  const [ship, after] = tokens.slice(length + Number(hasOf));
  const isPrefixed = ship?.kind === 'stranger' || (ship?.kind === 'ship' && ship.prefix !== null);
  if (!ship || !(isPrefixed || shipOnSide(ship, side)) || ship.joint === 'and' || !isName(name)) return null;
  const isOnLine = ship.line === name[0]?.line;
  const isSetOff = isOnLine && (hasOf || ship.isSetOff || !isBeside(name.at(-1), ship));
  const person = personOf(name, isSetOff, length + Number(hasOf));
  if (name[0]?.kind === 'rank') return isPrefixed || (length > 1 && (isSetOff || !isOnLine)) ? person : null;
  if (listsShips(name, ship, side)) return null;
  const hasCapitals = name.some(isCapital);
  const isLetter = startsOrders(ship, after);
  const fits = isSetOff
    ? isPrefixed || (isLetter && hasCapitals)
    : isPrefixed && hasCapitals && (isLetter || length > 1);
  return fits ? person : null;
}

/** A commander's name at the start of `tokens`, before a ship's name or, if it has a rank, before orders. */
export function findLeadingName(tokens: readonly Token[], side: Side): Person | null {
  const lengths = Array.from({ length: Math.min(LONGEST_NAME, tokens.length) }, (_, at) => at + 1);
  for (const length of lengths) {
    const person = findBeforeShip(tokens, length, side);
    if (person) return person;
  }
  if (tokens[0]?.kind !== 'rank') return null;
  const length = lengths.find(
    (at) => shipOnSide(tokens[at], side) || startsOrders(tokens[at - 1], tokens[at]),
  );
  return length && isName(tokens.slice(0, length)) ? personOf(tokens.slice(0, length), true) : null;
}

/** A commander's name at the start of `tokens`, between the name of `ship` and its orders. */
export function findTrailingName(tokens: readonly Token[], ship: Token, side: Side): Person | null {
  const [first] = tokens;
  if (!first) return null;
  const isRanked = first.kind === 'rank';
  const isSetOff = first.line === ship.line && (first.isSetOff || !isBeside(ship, first));
  const ends = [
    tokens.findIndex((token, at) => at > 0 && startsOrders(tokens[at - 1], token)),
    isRanked ? tokens.findIndex(({ kind }) => kind === 'verb') : -1,
  ];
  const name = ends.map((end) => tokens.slice(0, Math.max(0, end))).find((each) => each[0] && isName(each));
  if (!name) return null;
  if (isRanked)
    return first.line === ship.line || !shipOnSide(name.at(-1), side) ? personOf(name, true) : null;
  const fits =
    !(isBeside(ship, first) && !isSetOff) && isCapital(first) && name.every(({ kind }) => kind !== 'ship');
  return fits ? personOf(name, isSetOff) : null;
}

/**
 * `tokens` are all that follow an order, which ends with `before`. A signature is sure if it starts with a closing
 * phrase or a rank, and the rest looks like a name.
 * It may end with one of the ships that `isOrdered`, and Ready may follow it.
 */
export function findSignature(
  tokens: readonly Token[],
  before: Token,
  isOrdered: (ship: Token) => boolean,
): Person | null {
  if (tokens.length > LONGEST_SIGNATURE) return null;
  const signed = isReadiness(verbOf(tokens.at(-1))) ? tokens.slice(0, -1) : tokens;
  const [first, last] = [signed[0], signed.at(-1)];
  if (!first || !last) return null;
  const isSure = first.kind === 'closing' || first.kind === 'rank';
  const hasShip = isSure && last.kind === 'ship' && (first.kind === 'closing' || isOrdered(last));
  const name = signed
    .slice(0, hasShip ? -1 : undefined)
    .filter(({ kind, text }) => kind !== 'closing' && !OF.test(text));
  if (
    !isName(name) ||
    name.some((token) => token.kind === 'verb' || (token.kind === 'ship' && token.isSetOff))
  )
    return null;
  const isApart = (first.isSetOff && first.joint === null) || !isBeside(before, first);
  const mayBe = isApart && name.every((token) => isPlain(token) && isCapital(token));
  const isRanked = name.some(({ kind }) => kind === 'rank');
  const maySayMore = name.some((token) => isOnlyAWord(token) && !(isRanked && isCapital(token)));
  return isSure || mayBe
    ? {
        kind: 'signature',
        written: writtenOf(signed),
        length: signed.length,
        isDoubtful: !isSure || maySayMore,
      }
    : null;
}
