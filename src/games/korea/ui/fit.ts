import { sumBy } from 'es-toolkit/math/sumBy';
import type { Panel } from '../../../kit/ui/panel.js';
import { heightOfText, roomOnPanel } from '../../../kit/ui/phone.js';
import type { MapContent } from '../picture/content.js';
import { PAGE } from '../picture/viewport.js';
import type { Wordings } from '../text/brief.js';

/** A panel before its picture is framed and its text is fitted. */
export interface MapScreen extends Omit<Panel, 'picture' | 'lines'> {
  readonly content: MapContent;
  /** Each is shown, in its shortest wording if need be. */
  readonly lines: readonly Wordings[];
  /** These are shown if there is room, the most important first. */
  readonly extras?: readonly Wordings[];
}

/** The host's line about whose turn it is, and two more for a refusal or a tip. */
const RESERVED_HEIGHT = 61;

/** Takes as many lines as fit under the picture, and then gives each the fullest wording that still fits. */
export function fitLines({ lines, extras = [], warnings = [], rows }: MapScreen): string[] {
  const leastHeightOf = (wordings: Wordings): number => heightOfText(wordings.at(-1) ?? '');
  const shown = [...lines];
  let room =
    roomOnPanel(PAGE, rows) - RESERVED_HEIGHT - sumBy(warnings, heightOfText) - sumBy(lines, leastHeightOf);
  for (const wordings of extras) {
    if (leastHeightOf(wordings) > room) continue;
    room -= leastHeightOf(wordings);
    shown.push(wordings);
  }
  return shown.map((wordings) => {
    const allowed = Math.max(0, room) + leastHeightOf(wordings);
    const text = wordings.find((each) => heightOfText(each) <= allowed) ?? '';
    room -= heightOfText(text) - leastHeightOf(wordings);
    return text;
  });
}
