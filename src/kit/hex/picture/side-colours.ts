import { type Colour, PALETTE } from '../../render/palette.js';
import { type BaseColours, DARK_SIDE, LIGHT_SIDE } from '../../render/side-colours.js';

/** `pale` is also the body of what is out of date or not in question, with `deep` for its symbols. */
export interface SideColours extends BaseColours {
  readonly name: string;
  /** Sets the body off from the ground. */
  readonly edge: Colour;
}

export const BLUE: SideColours = { ...DARK_SIDE, name: 'blue', edge: PALETTE.white, deep: PALETTE.blueFog };
export const AMBER: SideColours = { ...LIGHT_SIDE, name: 'amber', edge: PALETTE.ink };

/** For what belongs to neither side. */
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
