import type { Button } from '../../ui/panel.js';
import type { GridSize } from '../grid.js';
import type { Viewport } from '../picture/layout.js';
import { isWhole } from '../picture/viewport.js';
import { hexControls } from './declared.js';

/** Leads from the whole board to the close view, and from anything else to the whole board. */
export function zoomButton(size: GridSize, viewport: Viewport): Button {
  return isWhole(size, viewport)
    ? { input: hexControls.id('zoom', 'in'), label: 'Zoom', anyStep: true }
    : { input: hexControls.id('zoom', 'out'), label: 'Whole map', anyStep: true };
}

/** The close view ends with the screen that it was asked for on, while a wish for the whole board lasts. */
export function zoomOnLeaving(isZoomed: boolean | null): false | null {
  return isZoomed ? null : isZoomed;
}
