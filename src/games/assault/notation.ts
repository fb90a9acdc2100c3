import { quote } from '../quote.js';
import { allow, type Checked, refuse } from '../rules.js';
import { isHex } from './rules/board.js';
import type { Move } from './rules/moves.js';
import { checkSetup, isPieceType, PIECE_TYPES, type PieceType, type Setup } from './rules/pieces.js';

const LONGEST_MOVE = 100;
const LONGEST_SETUP = 400;

/** Cyrillic capitals that look like ours. A Russian keyboard even has its own C on the same key. */
const LOOKALIKES: Record<string, string> = {
  '\u0410': 'A',
  '\u0412': 'B',
  '\u0421': 'C',
  '\u0415': 'E',
  '\u041d': 'H',
  '\u0406': 'I',
  '\u0408': 'J',
  '\u041a': 'K',
  '\u0422': 'T',
  '\u0425': 'X',
};

/** Undoes what phones, keyboards and word processors do to text: wide letters, invisible marks, letter case. */
function tidy(typed: string): string {
  return typed
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .toUpperCase()
    .replace(/\p{Script=Cyrillic}/gu, (letter) => LOOKALIKES[letter] ?? letter);
}

/** The letters and digits of a move, whole or half typed: `c2 x c3` gives `C2C3`. */
export function compactMove(typed: string): string {
  // Some Discord clients send a suggestion's whole label in place of its value.
  return tidy(typed)
    .replace(/(?<=\d-[A-J]\d+) · .*/s, '')
    .replace(/[^\p{L}\p{N}]/gu, '')
    .replace(/^([A-Z]\d+)(TAKES?|ATTACKS?|TO?|X)(?!\d)/, '$1');
}

export function parseMove(typed: string): Checked<Move> {
  if (typed.length > LONGEST_MOVE)
    return refuse(`A move is at most ${LONGEST_MOVE} characters, such as C2-C3.`);
  const [, from, to] = /^([A-Z]\d+)([A-Z]\d+)$/.exec(compactMove(typed)) ?? [];
  if (!from || !to)
    return refuse(`${quote(typed)} is not a move. Name two hexes, from and to, such as C2-C3.`);
  if (isHex(from) && isHex(to)) return allow({ from, to });
  return refuse(
    `There is no hex ${isHex(from) ? to : from}: columns run from A to J, and rows from 1 to 10.`,
    1,
  );
}

export function formatMove({ from, to }: Move): string {
  return `${from}-${to}`;
}

export function parseSetup(typed: string): Checked<Setup> {
  if (typed.length > LONGEST_SETUP)
    return refuse(`An army is at most ${LONGEST_SETUP} characters: twenty codes.`);
  const setup: PieceType[] = [];
  const unfenced = tidy(typed).replace(/^\s*```TE?XT\b/, '');
  for (const word of unfenced.match(/[\p{L}\p{N}]+/gu) ?? []) {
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
