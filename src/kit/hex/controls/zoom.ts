import type { Button } from '../../ui/panel.js';
import { hexControls } from './declared.js';

export function zoomButton(isZoomed: boolean, hasCentre = true): Button {
  return {
    input: hexControls.id('zoom', isZoomed ? 'out' : 'in'),
    label: isZoomed ? 'Whole map' : 'Zoom',
    anyStep: true,
    disabled: !hasCentre,
  };
}
