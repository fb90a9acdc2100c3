import type { Row } from '../../../kit/ui/panel.js';
import { heightOfText, roomOnPanel } from '../../../kit/ui/phone.js';
import { PAGE } from '../picture/layout.js';

/** One line of ordinary text. The host takes one, to say whose move it is, or two for a pause. */
export const LINE = heightOfText('Your move');

/** The height that a phone has left under the board, after these rows and lines and the host's own. */
export function roomLeft(rows: readonly Row[], lines: readonly string[], isPaused: boolean): number {
  const room = roomOnPanel(PAGE, rows) - (isPaused ? 2 : 1) * LINE;
  return lines.length > 0 ? room - heightOfText(lines.join('\n')) : room;
}

/** Takes each line in turn, if there is still room for it. */
export function linesThatFit(lines: readonly string[], room: number): string[] {
  const kept: string[] = [];
  for (const line of lines) if (heightOfText([...kept, line].join('\n')) <= room) kept.push(line);
  return kept;
}
