import { allow, type Checked, refuse } from '../../lib/checked.js';
import { quote } from '../../lib/text.js';
import { plainLetters } from '../typed/letters.js';
import { CORNERS, type Corner, DIRECTION_NAMES } from './directions.js';
import { type GridSize, gridOf } from './grid.js';
import { columnLetter, type Hex } from './hex.js';

const LONGEST_WORD = 40;

function lettersAndDigits(typed: string): string {
  if (typed.length > LONGEST_WORD) return '';
  return plainLetters(typed)
    .toUpperCase()
    .replace(/[^\p{L}\p{N}]/gu, '');
}

/** The hex that the text is shaped like, on the board or not: `g4`, `G-04` and `4g` all give G4. */
export function hexLike(typed: string): string | null {
  // `G1 2` holds two numbers, and is not G12.
  if (/\d\D+\d/.test(typed.slice(0, LONGEST_WORD))) return null;
  const plain = lettersAndDigits(typed).replace(/^(\d+)([A-Z])$/, '$2$1');
  const [, letter, digits] = /^([A-Z])(\d{1,3})$/.exec(plain) ?? [];
  return letter ? `${letter}${Number(digits)}` : null;
}

export function parseHex(size: GridSize, typed: string): Checked<Hex> {
  const hex = hexLike(typed);
  if (hex === null) return refuse(`${quote(typed)} is not a hex. Give a column and a row, such as C4.`);
  if (gridOf(size).has(hex)) return allow(hex);
  const bounds = `columns run from A to ${columnLetter(size.columns - 1)}, and rows from 1 to ${size.rows}`;
  return refuse(`${hex} is off the map: ${bounds}.`);
}

/** Reads `ne`, `North East` and the like. */
export function parseFacing(typed: string): Checked<Corner> {
  const plain = lettersAndDigits(typed);
  const facing = CORNERS.find((corner) =>
    [corner, lettersAndDigits(DIRECTION_NAMES[corner])].includes(plain),
  );
  if (facing) return allow(facing);
  return refuse(`${quote(typed)} is not a facing. Units face a corner of their hex: ${CORNERS.join(', ')}.`);
}
