const BULLET = /^\s*(?:[\p{Pd}+](?!\d)\s*)?(?:\[[ xX]?\])?/u;
/** `1.`, `1)`, `1:`, `(1)` or `[1]`. In `1.2` the full stop only parts two numbers. */
const NUMBER = /^\s*(?:\((\d{1,2})\)|\[(\d{1,2})\]|(\d{1,2})(?:[):]|\.(?![\d.])))/;

export interface ListItem {
  /** The number written before it, if any. */
  readonly number: number | null;
  readonly text: string;
}

/** A slash command turns line breaks into spaces, so the next number of a list may stand on the same line. */
function splitNumbered(line: string, laterLines: readonly string[]): ListItem[] {
  const mark = NUMBER.exec(line);
  if (!mark) return [{ number: null, text: line }];
  const written = mark[0].trim();
  const number = Number(mark[1] ?? mark[2] ?? mark[3]);
  const text = line.slice(mark[0].length);
  const nextMark = written.replace(/\d+/, String(number + 1));
  const at = laterLines.some((later) => later.trimStart().startsWith(nextMark))
    ? -1
    : text.search(new RegExp(`\\s${nextMark.replace(/\W/g, '\\$&')}\\s+\\S`));
  return at < 0
    ? [{ number, text }]
    : [{ number, text: text.slice(0, at) }, ...splitNumbered(text.slice(at), laterLines)];
}

/** Splits at line breaks, semicolons, bullets and list numbers, and takes the marks off. */
export function splitList(text: string): ListItem[] {
  const lines = text
    .replace(/(?<=\p{L}:)\s(?=1[.)]\s)/gu, '\n')
    .split(/[;\n•◦▪‣·]/)
    .map((line) => line.replace(BULLET, ''));
  return lines.flatMap((line, index) => splitNumbered(line, lines.slice(index + 1)));
}
