import { limitMarks } from './letters.js';

/** The most text that is read once it is normalised, which turns some single characters into whole phrases. */
export const LONGEST_NORMALISED = 4000;

/** Stands where text was withdrawn. */
export const GAP = '\ue000';
/** What is withdrawn at the start of a line must not hide the quote or list mark after it. */
const GAPS_BEFORE_MARK =
  /(?<=^|[;\n])[ \ue000]*\ue000(?= *(?:>|[\p{Pd}+] |[([]?\d{1,2}(?:[):\]]|\.(?!\d))))/gu;
/** Twenty codes such as `3I`, which may have anything between them. No list of orders looks like that. */
const ONLY_CODES = /^(?=(?:\D*\d\p{L}){10})[\s`]*(?:[\p{L}\p{N}]\p{L}[^\p{L}\p{N}\p{M}]*){20}$/u;

/** Text that its writer has withdrawn. Where two kinds overlap, the one that starts first counts. */
const WITHDRAWN = new RegExp(
  [
    /~~([\s\S]*?)~~/u,
    /(?<![\p{L}\p{N}~])~([^~\s][^~\n]*)~(?![\p{L}\p{N}~])/u,
    /((?:[\s\S][\u0335-\u0338])+)/u,
    /\/\*([\s\S]*?)\*\//u,
    // A # before a digit names a unit or a match.
    /(?:\/\/|#(?!\d))(.*)/u,
  ]
    .map(({ source }) => source)
    .join('|'),
  'gu',
);

/** Gives every kind of line break, digit and letter one form. Numbers in circles or on keycaps become `1.`. */
function normalise(typed: string): string {
  return limitMarks(typed)
    .replace(/[①-⑳]|\d(?=\ufe0f?\u20e3)/gu, '$&. ')
    .normalize('NFKC')
    .replace(/[❓❔]/gu, '?')
    .replace(/\u20e3|\ufe0f|\ue000|\p{Cf}/gu, '')
    .replace(/\r\n?|[\u0085\u2028\u2029]/g, '\n');
}

export interface Unmarked {
  readonly text: string;
  /** What was struck out or commented out. */
  readonly skipped: readonly string[];
}

/** A slash command turns line breaks into spaces, which leaves a quote's marks in the middle of its line. */
function unquote(line: string): string {
  return /^\s*>/.test(line) ? line.replace(/^\s*(?:>\s*)+/, '').replace(/\s>+\s/g, '\n') : line;
}

/** As `removeMarkup`, but it leaves a `GAP` for each text that is skipped. */
export function markGaps(typed: string): Unmarked {
  const skipped: string[] = [];
  const plain = normalise(typed);
  if (plain.length > LONGEST_NORMALISED) return { text: plain, skipped };
  const isCodes = ONLY_CODES.test(plain) && !/~~[\s\S]*~~/.test(plain);
  const text = (isCodes ? plain.replace(/[/#~]/g, ' ') : plain)
    .replace(/```(?:(?:te?xt|plain(?:text)?|md|markdown|ini|ya?ml|fix|css|js|sh|bash)(?=\s))?/gi, '\n')
    .replace(/^[ >]*-# /gm, '')
    .replace(WITHDRAWN, (_, ...groups: unknown[]) => {
      const inside = groups.find((group) => typeof group === 'string') ?? '';
      if (!/[\p{L}\p{N}]/u.test(inside)) return ' ';
      skipped.push(inside.replace(/[\u0335-\u0338]/gu, '').trim());
      return ` ${GAP} `;
    })
    .replace(GAPS_BEFORE_MARK, '$&\n')
    .replace(/(?<=\d)(?:\|\||[`*])+(?=\d)/g, ' ')
    .replace(/\|\||[`*]/g, '')
    .replaceAll('_', ' ')
    .replace(/^.*$/gm, unquote);
  return { text, skipped };
}

/** Takes away chat formatting. Quotes, spoilers and code are read; struck-out text and comments are not. */
export function removeMarkup(typed: string): Unmarked {
  const { text, skipped } = markGaps(typed);
  return { text: text.replaceAll(` ${GAP}`, '').replaceAll(GAP, ''), skipped };
}
