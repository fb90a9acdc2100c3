import { type Grammar, isOrder } from './grammar.js';
import { GAP } from './markup.js';

const BULLET = /^\s*(?:[\p{Pd}+](?!\d)\s*)?(?:\[[ xX]?\])?/u;
/** `1.`, `1)`, `1:`, `(1)` or `[1]`. In `1.2` the full stop only parts two numbers. */
const NUMBER = /^\s*(?:\((\d{1,2})\)|\[(\d{1,2})\]|(\d{1,2})(?:[):]|\.(?![\d.])))/;

export interface ListItem {
  /** The number written before it, if any. */
  readonly number: number | null;
  readonly text: string;
}

/** A slash command turns line breaks into spaces, so the next number of a list may stand on the same line. */
function splitNumbered(line: string, isOnLaterLine: (mark: string) => boolean): ListItem[] {
  const mark = NUMBER.exec(line);
  if (!mark) return [{ number: null, text: line }];
  const written = mark[0].trim();
  const number = Number(mark[1] ?? mark[2] ?? mark[3]);
  const text = line.slice(mark[0].length);
  const nextMark = written.replace(/\d+/, String(number + 1));
  const at = text.search(new RegExp(`\\s${nextMark.replace(/\W/g, '\\$&')}\\s+\\S`));
  return at < 0 || isOnLaterLine(nextMark)
    ? [{ number, text }]
    : [{ number, text: text.slice(0, at) }, ...splitNumbered(text.slice(at), isOnLaterLine)];
}

/** Splits at line breaks, semicolons, bullets and list numbers, and takes the marks off. */
export function splitList(text: string): ListItem[] {
  const lines = text
    .replace(/(?<=\p{L}:)\s(?=1[.)]\s)/gu, '\n')
    .split(/[;\n•◦▪‣·]/)
    .map((line) => line.replace(BULLET, ''));
  return lines.flatMap((line, index) =>
    splitNumbered(line, (mark) => lines.slice(index + 1).some((later) => later.trimStart().startsWith(mark))),
  );
}

/** `#1` may also be a unit, and `a)` or `a.` a section or an initial. */
const DOUBTFUL_MARKS = [
  /(?<!\S)#(\d{1,2})\s+(?!and\b|[,&+\p{Pd}])/giu,
  /(?<!\S)(?:\(?([a-zA-Z])\)|([a-z])\.(?=\s))/g,
];
const LETTERS_BEFORE_A = 9;

function splitAtMarks(text: string, pattern: RegExp, { shapeOf, hasNameLines }: Grammar): string {
  const marks: RegExpExecArray[] = [];
  let last = 0;
  for (const mark of text.matchAll(pattern)) {
    const label = mark[1] ?? mark[2] ?? '';
    const rank = Number(label) || Number.parseInt(label, 36) - LETTERS_BEFORE_A;
    // Items that were withdrawn leave their marks out of the sequence.
    const mayJump = text.slice(marks.at(-1)?.index ?? 0, mark.index).includes(GAP);
    if (rank !== last + 1 && !(mayJump && rank > last)) continue;
    marks.push(mark);
    last = rank;
  }
  const [first] = marks;
  if (!first || /[\p{L}\p{N}][^;:\n]*$/u.test(text.slice(0, first.index))) return text;
  const items = marks.map((mark, at) => text.slice(mark.index + mark[0].length, marks[at + 1]?.index));
  const isList = items
    .map((item) => shapeOf(item.replaceAll(GAP, ' ').split(/[;\n]/)[0] ?? ''))
    .some((shape) => isOrder(shape) || (shape === 'names' && hasNameLines));
  return isList ? [text.slice(0, first.index), ...items].join('\n') : text;
}

/** Turns `#1`, `#2` and `a)`, `b)` into line breaks, if they run in sequence before orders that say whom they are for. */
export function splitAtDoubtfulMarks(text: string, grammar: Grammar): string {
  return DOUBTFUL_MARKS.reduce((split, pattern) => splitAtMarks(split, pattern, grammar), text);
}
