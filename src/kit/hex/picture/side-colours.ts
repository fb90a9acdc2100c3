import { type Colour, PALETTE } from '../../render/palette.js';
import { type BaseColours, DARK_SIDE, LIGHT_SIDE } from '../../render/side-colours.js';

/** A counter that is out of date or not selected has `pale` as its body and `deep` for its symbols. */
export interface SideColours extends BaseColours {
  readonly name: string;
  /** The outline that sets the body off from the ground. */
  readonly edge: Colour;
}

export const BLUE: SideColours = { ...DARK_SIDE, name: 'blue', edge: PALETTE.white, deep: PALETTE.blueFog };
export const AMBER: SideColours = { ...LIGHT_SIDE, name: 'amber', edge: PALETTE.ink };

/** The colours of anything that belongs to neither side. */
export const NEUTRAL: SideColours = {
  name: 'neutral',
  body: PALETTE.paper,
  symbol: PALETTE.ink,
  edge: PALETTE.ink,
  pale: PALETTE.greyLight,
  deep: PALETTE.frameLight,
};

export function faded({ name, pale, deep }: SideColours): SideColours {
  return { name: `faded ${name}`, body: pale, symbol: deep, edge: deep, pale, deep };
}
