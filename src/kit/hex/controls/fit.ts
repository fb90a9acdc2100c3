import { sumOf } from '../../../lib/numbers.js';
import { isMenu, type Panel } from '../../ui/panel.js';
import { heightOfText, roomForText } from '../../ui/phone.js';
import { HEIGHT, WIDTH } from '../picture/layout.js';

/** A line of text, and one of subtext, in pixels. */
const [ONE_LINE, ONE_SMALL_LINE] = [21, 17.5];
/** Kept free for a refusal, a tip or an offer. */
const SPARE_HEIGHT = 40;

function withEllipsis(words: readonly string[]): string {
  const text = words.join(' ').replace(/[ ,.:;·]+$/, '');
  return `${text}${text.split('**').length % 2 === 0 ? '**' : ''}…`;
}

/** Drops whole sentences from the end until the line fits, or words if too little would be left. */
export function shortenTo(height: number, line: string): string {
  const fits = (text: string): boolean => heightOfText(text) <= height;
  if (fits(line)) return line;
  const words = line.split(' ');
  while (words.length > 1 && !fits(withEllipsis(words))) words.pop();
  const sentenceEnd = words.findLastIndex((word) => word.endsWith('.'));
  return withEllipsis(sentenceEnd >= words.length / 2 ? words.slice(0, sentenceEnd + 1) : words);
}

/** The first line that does not fit is shortened, and any after it are left out. */
function takeLines([line, ...rest]: readonly string[], height: number): string[] {
  if (line === undefined) return [];
  if (heightOfText(line) <= height) return [line, ...takeLines(rest, height - heightOfText(line))];
  return height >= (line.startsWith('-# ') ? ONE_SMALL_LINE : ONE_LINE) ? [shortenTo(height, line)] : [];
}

/** The height under a map that is left by a panel's rows, the host's row and the host's line. */
function roomUnderMap(rows: Panel['rows']): number {
  const menus = rows.filter(isMenu).length;
  return (
    roomForText({ width: WIDTH, height: HEIGHT }, { buttons: rows.length - menus + 1, menus }) - ONE_LINE
  );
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
  const height = Math.max(ONE_LINE, room - SPARE_HEIGHT - sumOf(warnings, heightOfText));
  return {
    ...panel,
    warnings,
    lines: takeLines(typeof lines === 'function' ? lines(height) : lines, height),
  };
}
