import type { Menu } from '../../ui/panel.js';
import { CORNERS, type Corner, DIRECTION_NAMES } from '../directions.js';

const FACING_ARROWS: Record<Corner, string> = { N: '↑', NE: '↗', SE: '↘', S: '↓', SW: '↙', NW: '↖' };

/** The value of the menu's choice to give no facing. */
export const ANY_FACING = 'auto';

/** Its values are corners, after `ANY_FACING` if `automatic` gives that choice a label. */
export function facingMenu(input: string, current: Corner | null, automatic?: string): Menu {
  const corners = CORNERS.map((corner) => ({
    value: corner,
    label: `${FACING_ARROWS[corner]} Face ${DIRECTION_NAMES[corner]}`,
  }));
  return {
    input,
    placeholder: current ? `Facing ${DIRECTION_NAMES[current]}…` : 'Facing…',
    options: automatic ? [{ value: ANY_FACING, label: automatic }, ...corners] : corners,
  };
}
