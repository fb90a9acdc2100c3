import { sumOf } from '../../../lib/numbers.js';
import type { Panel } from '../../ui/panel.js';
import { heightOfText, roomOnPanel } from '../../ui/phone.js';
import { HEIGHT, WIDTH } from '../picture/layout.js';

/** A line of text, in pixels. */
const ONE_LINE = 21;
/** Kept free for a refusal, a tip or an offer. */
const SPARE_HEIGHT = 2 * ONE_LINE;

function withEllipsis(words: readonly string[]): string {
  const text = words.join(' ').replace(/[ ,.:;·]+$/, '');
  return `${text}${text.split('**').length % 2 === 0 ? '**' : ''}…`;
}

/** Gives as many of a line's first sentences as fit, which may be none. */
function takeSentences(height: number, line: string): string {
  const sentences = line.split(/(?<=\.) /);
  while (sentences.length > 0 && heightOfText(sentences.join(' ')) > height) sentences.pop();
  return sentences.join(' ');
}

function takeWords(height: number, line: string): string {
  const words = line.split(' ');
  while (words.length > 1 && heightOfText(withEllipsis(words)) > height) words.pop();
  return withEllipsis(words);
}

/** Keeps whole sentences. Only the first line is ever cut within one, since something must be said. */
function takeLines(lines: readonly string[], height: number): string[] {
  const taken: string[] = [];
  for (const line of lines) {
    const text = takeSentences(height - sumOf(taken, heightOfText), line);
    if (text) taken.push(text);
    if (text !== line) return taken.length > 0 ? taken : [takeWords(height, line)];
  }
  return taken;
}

/** The height under a map that is left by a panel's rows, the host's row and the host's line. */
function roomUnderMap(rows: Panel['rows']): number {
  return roomOnPanel({ width: WIDTH, height: HEIGHT }, rows) - ONE_LINE;
}

/**
 * Keeps as much of a map screen's text as a phone shows, the earlier lines first. Whatever may be left out must also
 * be on a page. `lines` may be a function of the height that they have.
 */
export function fitUnderMap(
  panel: Omit<Panel, 'lines'>,
  lines: readonly string[] | ((height: number) => readonly string[]),
): Panel {
  const room = roomUnderMap(panel.rows);
  const warnings = takeLines(panel.warnings ?? [], room - ONE_LINE);
  const left = room - sumOf(warnings, heightOfText);
  // Under a warning, an answer of two lines takes the spare height rather than be cut.
  const height = Math.max(left - SPARE_HEIGHT, Math.min(left, 2 * ONE_LINE));
  return {
    ...panel,
    warnings,
    lines: takeLines(typeof lines === 'function' ? lines(height) : lines, height),
  };
}
