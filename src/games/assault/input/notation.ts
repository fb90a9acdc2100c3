import { plainLetters } from '../../../kit/typed/letters.js';
import { readLines } from '../../../kit/typed/reader.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { quote } from '../../../lib/text.js';
import { isHex } from '../rules/board.js';
import type { Move } from '../rules/moves.js';
import { checkSetup, isPieceType, PIECE_TYPES, PIECES, type PieceType, type Setup } from '../rules/pieces.js';

export const LONGEST_MOVE = 100;
const LONGEST_SETUP = 400;
const LONGEST_ORDERS = 400;

function toPlainCapitals(typed: string): string {
  return plainLetters(typed).toUpperCase();
}

const PIECE_NAME = PIECE_TYPES.map((type) => PIECES[type].name).join('|');
/** What follows the move in a suggestion's label, which Discord sometimes sends in place of its value. */
const SUGGESTION_LABEL = new RegExp(
  ` · (?<=\\d-[A-J]\\d+ · )(?:${PIECE_NAME})(?: into fog| attacks (?:${PIECE_NAME}|an unknown piece))?`,
);
const MOVE_WORDS = /^(?:MOVE|FROM|TO?|X|TAKES?|ATTACKS?)$/;
const MARCH_WORDS = /^(?:MOVE|MARCH|FROM|TO|X|THEN|AND)$/;
const HEX = /([A-Z]\d+)/;

/** Removes markup, and gives capitals with one line for each order. */
function readCapitals(typed: string): Checked<string> {
  const lines = readLines(typed.replace(SUGGESTION_LABEL, ''));
  return lines.ok ? allow(toPlainCapitals(lines.value.join('\n'))) : lines;
}

/** Finds the first word between the hexes that `known` does not match. */
function findUnknownWord(text: string, known: RegExp): string | undefined {
  const gaps = text.split(HEX).filter((_, at) => at % 2 === 0);
  return gaps.flatMap((gap) => gap.match(/[\p{L}\p{N}]+/gu) ?? []).find((word) => !known.test(word));
}

/** Keeps only the letters and digits of a whole or half-typed move: `c2 x c3` gives `C2C3`. */
export function compactMove(typed: string): string {
  return toPlainCapitals(typed.replace(SUGGESTION_LABEL, ''))
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/^(?:MOVE)?(?:FROM)?/, '')
    .replace(/^([A-Z]\d+)(TAKES?|ATTACKS?|TO?|X)(?!\d)/, '$1');
}

function describeUnknownWord(word: string | undefined): string {
  return word ? ` I do not know ${quote(word.toLowerCase())}.` : '';
}

export function parseMove(typed: string): Checked<Move> {
  if (typed.length > LONGEST_MOVE)
    return refuse(`A move is at most ${LONGEST_MOVE} characters, such as C2-C3.`);
  const text = readCapitals(typed);
  if (!text.ok) return text;
  const [, from, to] = /^([A-Z]\d+)([A-Z]\d+)$/.exec(compactMove(text.value)) ?? [];
  if (!from || !to) {
    const unknownWord = HEX.test(text.value) ? findUnknownWord(text.value, MOVE_WORDS) : undefined;
    return refuse(
      `${quote(typed)} is not a move. Name two hexes, from and to, such as C2-C3.${describeUnknownWord(unknownWord)}`,
    );
  }
  if (isHex(from) && isHex(to)) return allow({ from, to });
  return refuse(
    `There is no hex ${isHex(from) ? to : from}: columns run from A to J, and rows from 1 to 10.`,
    1,
  );
}

const QUEUE_WORDS = [
  ['cancel', /^(CANCEL|CLEAR|DISBAND|OFF|NONE)( ALL)?( ORDERS)?$/],
  ['hold', /^(STOP|HALT|HOLD|PAUSE|WAIT)$/],
  ['resume', /^(GO|GO ON|MARCH ON|RESUME|CONTINUE)$/],
  ['undo', /^(UNDO|UNSEND)( LAST)?$/],
] as const;
export type QueueCommand = (typeof QUEUE_WORDS)[number][0];

/** Reads a word that was typed in place of orders, such as `stop`. */
export function parseQueueCommand(typed: string): QueueCommand | null {
  const text = readCapitals(typed);
  const word = text.ok ? text.value.replace(/[^\p{L}\p{N}]+/gu, ' ').trim() : '';
  return QUEUE_WORDS.find(([, pattern]) => pattern.test(word))?.[0] ?? null;
}

/** Takes `C2-C6, D2-D7`, `c2 c6 d2 d7`, and `C2 to C5 to E7` for one piece by way of a hex. */
export function parseOrders(typed: string): Checked<Move[]> {
  if (typed.length > LONGEST_ORDERS) return refuse(`Orders are at most ${LONGEST_ORDERS} characters.`);
  const text = readCapitals(typed);
  if (!text.ok) return text;
  // Commas do not end a line, so a list's numbers can follow them.
  const unnumbered = text.value.replace(/(?<![\p{L}\p{N}])\d+[.)]/gu, ',');
  const unknownWord = findUnknownWord(unnumbered, MARCH_WORDS);
  const unreadable = refuse(
    `${quote(typed)} is not a list of orders. Name a piece's hex and its goal for each, such as C2-C6, D2-D7.${describeUnknownWord(unknownWord)}`,
  );
  const parts = unnumbered.split(HEX);
  const [gaps, hexes] = [parts.filter((_, at) => at % 2 === 0), parts.filter((_, at) => at % 2 === 1)];
  if (hexes.length === 0 || unknownWord) return unreadable;
  const isLinked = (at: number): boolean =>
    at < hexes.length && /^[ \t]*(TO|[\p{Pd}>→]+)[ \t]*$/u.test(gaps[at] ?? '');

  const orders: Move[] = [];
  for (let at = 0; at < hexes.length; at += isLinked(at + 1) && isLinked(at + 2) ? 1 : 2) {
    const order = at + 1 < hexes.length ? parseMove(`${hexes[at]}-${hexes[at + 1]}`) : unreadable;
    if (!order.ok) return order;
    orders.push(order.value);
  }
  return allow(orders);
}

export function formatMove({ from, to }: Move): string {
  return `${from}-${to}`;
}

export function parseSetup(typed: string): Checked<Setup> {
  if (typed.length > LONGEST_SETUP)
    return refuse(`An army is at most ${LONGEST_SETUP} characters: twenty codes.`);
  const setup: PieceType[] = [];
  const text = readCapitals(typed);
  if (!text.ok) return text;
  for (const word of text.value.match(/[\p{L}\p{N}]+/gu) ?? []) {
    // Every code is two characters, so codes that lost their spaces can still be told apart.
    // Most fonts draw the I of infantry like a small L.
    const codes: string[] = word.replace(/(?<=\d)L/g, 'I').match(/.{1,2}/gu) ?? [];
    if (!codes.every(isPieceType)) {
      return refuse(`${quote(word)} is not a piece. The codes are ${PIECE_TYPES.join(' ')}.`, 5);
    }
    setup.push(...codes);
  }
  if (setup.length === 0) return refuse('An army is twenty codes: the front row, then the back row.', 5);
  return checkSetup(setup);
}

export function formatSetup(setup: Setup): string {
  return setup.join(' ');
}
