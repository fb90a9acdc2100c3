import type { Button } from '../../ui/panel.js';

export function zoomButton(isZoomed: boolean, hasCentre = true): Button {
  return {
    input: `zoom ${isZoomed ? 'out' : 'in'}`,
    label: isZoomed ? 'Whole map' : 'Zoom',
    anyStep: true,
    disabled: !hasCentre,
  };
}
