import { plainLetters } from '../../../../kit/typed/letters.js';

/** One word as it was typed, and where it stands. */
export interface Word {
  /** The word in lower case, without accents or an apostrophe. */
  readonly text: string;
  readonly written: string;
  readonly line: number;
  /** A number that identifies the enclosing pair of parentheses, or null outside parentheses. */
  readonly bracket: number | null;
  /** A comma, colon, full stop, dash or `and` stands before the word. */
  readonly followsPunctuation: boolean;
  /** The list separator before the word, if there is one. */
  readonly separator: 'comma' | 'and' | null;
}

const PIECES =
  /[\p{L}\p{N}][\p{L}\p{N}\p{M}'’ʼ]*|[\n()[\]{},&+:?⬆⬇⬅➡↗↘↙↖]|\.(?!\S)|(?<!\S)\p{Pd}|\p{Pd}(?!\S)|[–—]/gu;
const MARK = /^[,:.\p{Pd}]$/u;
const AND = /^(?:and|&|\+)$/i;
const PLAIN = /^[A-Za-z0-9]+$/;
const PREFIX = /^[uc]ss$/;

/**
 * Adds the spaces that were left out, and removes the line breaks that e-mail put inside an order. A pattern's opening
 * lookahead is only there to spare its slow lookbehind at most places.
 */
function fixSpacing(lines: readonly string[]): string {
  return (
    lines
      .join('\n')
      .replace(/\(j\.? ?g\.?\)/gi, '')
      .replace(/\([^()]*\)/g, (order) => order.replaceAll('\n', ' '))
      .replace(
        /(?=.[., ]{0,2}s)(?<=(?<![\p{L}\p{N}'’])|fire|repair)([ucС])(?:[.,] ?| )?s(?:[.,] ?| )?s(?:\b\.?\s*|(?=[a-z]{4}))/giu,
        ' $1SS ',
      )
      .replace(/\b(north|south)-(?=east|west)/gi, '$1')
      .replace(/\b(move|sc|goto)(?=[a-z]\d)/gi, '$1 ')
      .replace(/(?<=(?<![\p{L}\p{N}])(?:\p{L}\d{1,2}){1,6})(?=\p{L}\d)/gu, ' ')
      .replace(/(?=.[ -]\d)(?<![\p{L}\p{N}'’])(\p{L})[ -](\d{1,2})\b/gu, '$1$2')
      .replace(/(?<=\b[a-z]\d{1,2},?)\n(?=[a-z]\d{1,2}\b)/gi, ' ')
      .replace(/(?=.\. )(?<![\p{L}\p{N}])(\p{L})\. /gu, '$1 ')
      // A slash command leaves the numbers of a ship's orders on the line of its name.
      .replace(
        /(?<=(?<!,)[ (])(?<!(?:north|east|south|west|up|down|left|right) )\d[.)] ?(?=move|[sa]?fire|repair|sc\b)/gi,
        '',
      )
  );
}

/** Splits the shared reader's lines into words. */
export function splitWords(lines: readonly string[]): Word[] {
  const words: Word[] = [];
  let [line, bracket, before]: [number, number | null, string[]] = [0, null, []];
  for (const { 0: piece, index } of fixSpacing(lines).matchAll(PIECES)) {
    if (piece === '\n') [line, bracket] = [line + 1, null];
    else if ('([{'.includes(piece)) bracket = index;
    else if (')]}'.includes(piece)) bracket = null;
    else if (MARK.test(piece) || AND.test(piece)) before.push(piece);
    else {
      const text = PLAIN.test(piece)
        ? piece.toLowerCase()
        : plainLetters(piece).replace(/['’ʼ]s$|['’ʼ]/g, '');
      const separator = before.some((each) => AND.test(each)) ? 'and' : before.includes(',') ? 'comma' : null;
      const written = PREFIX.test(text) ? text.toUpperCase() : piece;
      words.push({ text, written, line, bracket, followsPunctuation: before.length > 0, separator });
      before = [];
    }
  }
  return words;
}

/** A group is a run of words on one line that are in the same parentheses, or in none. */
export function isInSameGroup(one: Word | undefined, other: Word | undefined): boolean {
  return one !== undefined && one.line === other?.line && one.bracket === other.bracket;
}

export function joinWritten(words: readonly Word[]): string {
  return words.map(({ written }) => written).join(' ');
}
