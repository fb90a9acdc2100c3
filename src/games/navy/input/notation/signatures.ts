import { range } from 'es-toolkit/math/range';
import { isEnglishWord, isProperName } from '../../../../kit/typed/english.js';
import { isEverydayWord } from '../../../../kit/typed/words.js';
import type { Side } from '../../rules/fleets.js';
import { readDirections } from './directions.js';
import { isReadiness, shipOnSide, type Token, verbOf } from './tokens.js';
import { isInSameGroup, joinWritten } from './words.js';

/** A commander's name or signature, in orders that are written as a letter. The answer quotes each one. */
export interface PersonName {
  readonly kind: 'name' | 'signature';
  readonly written: string;
  /** The number of tokens that it takes. */
  readonly length: number;
  /** The words might mean something else, so Ready is held back. */
  readonly isDoubtful: boolean;
}

const LONGEST_NAME = 6;
export const LONGEST_SIGNATURE = 12;
/** These everyday words are also names. Any other everyday word may change an order, even with a capital. */
const ALSO_NAMES = /^(?:will|may|he|oh)$/;
const PARTICLE = /^(?:van|von|de[lr]?|du|l[ae]|jr|sr)$/;
const OF = /^(?:of|commanding|aboard)$/;

function isCapitalised({ written }: Token): boolean {
  return /^\p{Lu}/u.test(written);
}

function isWordOrRank({ kind }: Token): boolean {
  return kind === 'word' || kind === 'rank';
}

/** True of `abort`, but not of `smith`, which is also a name. */
function isCommonWord({ kind, text }: Token): boolean {
  return (
    kind === 'word' && text.length > 2 && !PARTICLE.test(text) && isEnglishWord(text) && !isProperName(text)
  );
}

/** A name may include a ship's name, or a verb that takes no argument, as in "Henry Moore" and "Tom Scout". */
function fitsName(token: Token, before: Token | undefined): boolean {
  if ((isEverydayWord(token.text) && !ALSO_NAMES.test(token.text)) || !/^\p{L}/u.test(token.text))
    return false;
  if (token.kind === 'ship') return token.prefix === null;
  if (token.kind !== 'verb') return isWordOrRank(token);
  return (
    before !== undefined &&
    isWordOrRank(before) &&
    isCapitalised(token) &&
    /^(?:scout|sail|stay|ready)$/.test(token.text)
  );
}

/** A name is on one line. Its words all have capitals, or else there are at most two and neither has. */
function isName(tokens: readonly Token[]): boolean {
  const words = tokens.filter(({ kind, text }) => kind !== 'rank' && !PARTICLE.test(text));
  const isLower = words.length <= 2 && !words.some(isCapitalised) && !words[1]?.followsPunctuation;
  return (
    tokens.length <= LONGEST_NAME &&
    tokens.every((token, at) => token.line === tokens[0]?.line && fitsName(token, tokens[at - 1])) &&
    (words.every(isCapitalised) || isLower)
  );
}

/** Without a rank, a name is certain only if it has capitals, means nothing else, and has punctuation or two words. */
function buildName(
  tokens: readonly Token[],
  followsPunctuation: boolean,
  length = tokens.length,
): PersonName {
  const isClear =
    tokens.every((token) => isWordOrRank(token) && isCapitalised(token) && !isCommonWord(token)) &&
    readDirections(tokens).length === 0;
  const isSure = tokens[0]?.kind === 'rank' || (isClear && (followsPunctuation || tokens.length > 1));
  return { kind: 'name', written: joinWritten(tokens), length, isDoubtful: !isSure };
}

/** In a letter, the orders are in parentheses or on a later line. */
function startsOrders(before: Token | undefined, token: Token | undefined): boolean {
  return token?.kind === 'verb' && !isInSameGroup(before, token);
}

/** "Washington, U.S.S. Hancock" may be a commander and a ship, but "Washington, Hancock" is two ships. */
function listsShips([first, second]: readonly Token[], ship: Token, side: Side): boolean {
  if (first?.kind !== 'ship' || !shipOnSide(first, side)) return false;
  if (second) return first.isExact || second.separator !== null;
  return (
    ship.separator !== 'comma' ||
    !isInSameGroup(first, ship) ||
    (first.isExact && ship.kind === 'ship' && !ship.prefix)
  );
}

function findBeforeShip(tokens: readonly Token[], length: number, side: Side): PersonName | null {
  const hasOf = OF.test(tokens[length]?.text ?? '');
  const ship = tokens[length + Number(hasOf)];
  const isPrefixed = ship?.kind === 'unknownShip' || (ship?.kind === 'ship' && ship.prefix !== null);
  if (!ship || !(isPrefixed || shipOnSide(ship, side)) || ship.separator === 'and') return null;
  const name = tokens.slice(0, length);
  if (!isName(name)) return null;
  const isOnLine = ship.line === name[0]?.line;
  const followsPunctuation =
    isOnLine && (hasOf || ship.followsPunctuation || !isInSameGroup(name.at(-1), ship));
  const person = (): PersonName => buildName(name, followsPunctuation, length + Number(hasOf));
  if (name[0]?.kind === 'rank')
    return isPrefixed || (length > 1 && (followsPunctuation || !isOnLine)) ? person() : null;
  if (listsShips(name, ship, side)) return null;
  const hasCapitals = name.some(isCapitalised);
  const isLaidOutAsLetter = startsOrders(ship, tokens[length + Number(hasOf) + 1]);
  const fits = followsPunctuation
    ? isPrefixed || (isLaidOutAsLetter && hasCapitals)
    : isPrefixed && hasCapitals && (isLaidOutAsLetter || length > 1);
  return fits ? person() : null;
}

/** Finds a commander's name at the start of `tokens`. A ship's name must follow, or orders if the name has a rank. */
export function findLeadingName(tokens: readonly Token[], side: Side): PersonName | null {
  if (!tokens[0] || !fitsName(tokens[0], undefined)) return null;
  const lengths = range(1, Math.min(LONGEST_NAME, tokens.length) + 1);
  for (const length of lengths) {
    const person = findBeforeShip(tokens, length, side);
    if (person) return person;
  }
  if (tokens[0]?.kind !== 'rank') return null;
  const length = lengths.find(
    (at) => shipOnSide(tokens[at], side) || startsOrders(tokens[at - 1], tokens[at]),
  );
  return length && isName(tokens.slice(0, length)) ? buildName(tokens.slice(0, length), true) : null;
}

/** Finds a commander's name at the start of `tokens`, between the name of `ship` and its orders. */
export function findTrailingName(tokens: readonly Token[], ship: Token, side: Side): PersonName | null {
  const [first] = tokens;
  if (!first) return null;
  const isRanked = first.kind === 'rank';
  const followsPunctuation =
    first.line === ship.line && (first.followsPunctuation || !isInSameGroup(ship, first));
  const ends = [
    tokens.findIndex((token, at) => at > 0 && startsOrders(tokens[at - 1], token)),
    isRanked ? tokens.findIndex(({ kind }) => kind === 'verb') : -1,
  ];
  const name = ends.map((end) => tokens.slice(0, Math.max(0, end))).find((each) => each[0] && isName(each));
  if (!name) return null;
  if (isRanked)
    return first.line === ship.line || !shipOnSide(name.at(-1), side) ? buildName(name, true) : null;
  const fits =
    !(isInSameGroup(ship, first) && !followsPunctuation) &&
    isCapitalised(first) &&
    name.every(({ kind }) => kind !== 'ship');
  return fits ? buildName(name, followsPunctuation) : null;
}

/**
 * Finds a signature that fills `tokens`, the rest of the text after an order that ends with `before`. It is certain
 * if it starts with a closing phrase or a rank. It may end with a ship that has orders, and Ready may follow it.
 */
export function findSignature(
  tokens: readonly Token[],
  before: Token,
  isOrdered: (ship: Token) => boolean,
): PersonName | null {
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
    name.some((token) => token.kind === 'verb' || (token.kind === 'ship' && token.followsPunctuation))
  )
    return null;
  const isApart = (first.followsPunctuation && first.separator === null) || !isInSameGroup(before, first);
  const looksLikeName = isApart && name.every((token) => isWordOrRank(token) && isCapitalised(token));
  const isRanked = name.some(({ kind }) => kind === 'rank');
  const mayBeInstruction = name.some((token) => isCommonWord(token) && !(isRanked && isCapitalised(token)));
  return isSure || looksLikeName
    ? {
        kind: 'signature',
        written: joinWritten(signed),
        length: signed.length,
        isDoubtful: !isSure || mayBeInstruction,
      }
    : null;
}
