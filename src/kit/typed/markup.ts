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
  return typed
    .replace(/[①-⑳]|\d(?=\ufe0f?\u20e3)/gu, '$&. ')
    .normalize('NFKC')
    .replace(/[❓❔]/gu, '?')
    .replace(/\u20e3|\ufe0f|\p{Cf}/gu, '')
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

/** Takes away chat formatting. Quotes, spoilers and code are read; struck-out text and comments are not. */
export function removeMarkup(typed: string): Unmarked {
  const skipped: string[] = [];
  const text = normalise(typed)
    .replace(/```(?:(?:te?xt|plain(?:text)?|md|markdown|ini|ya?ml|fix|css|js|sh|bash)(?=\s))?/gi, '\n')
    .replace(/^[ >]*-# /gm, '')
    .replace(WITHDRAWN, (_, ...groups: unknown[]) => {
      const inside = groups.find((group) => typeof group === 'string') ?? '';
      if (/[\p{L}\p{N}]/u.test(inside)) skipped.push(inside.replace(/[\u0335-\u0338]/gu, '').trim());
      return ' ';
    })
    .replace(/(?<=\d)(?:\|\||[`*])+(?=\d)/g, ' ')
    .replace(/\|\||[`*]/g, '')
    .replaceAll('_', ' ')
    .replace(/^.*$/gm, unquote);
  return { text, skipped };
}
