import type { InputId, Menu } from '../../ui/panel.js';
import { CORNERS, type Corner, DIRECTION_NAMES } from '../directions.js';

const FACING_ARROWS: Record<Corner, string> = { N: '↑', NE: '↗', SE: '↘', S: '↓', SW: '↙', NW: '↖' };

/** The value of the menu option that leaves the facing to the game. */
export const ANY_FACING = 'auto';

/** A menu of the six corners. If `automatic` is given, it labels a first option whose value is `ANY_FACING`. */
export function facingMenu(input: InputId, current: Corner | null, automatic?: string): Menu {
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
