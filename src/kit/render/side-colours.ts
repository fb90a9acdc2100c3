import { type Colour, PALETTE } from './palette.js';

/** One side is dark and the other light, so that no one needs to tell hues apart. */
export interface BaseColours {
  readonly body: Colour;
  /** Symbols and text on the body. */
  readonly symbol: Colour;
  /** Lines on dark ground. */
  readonly pale: Colour;
  /** Lines on light ground. */
  readonly deep: Colour;
}

export const DARK_SIDE: BaseColours = {
  body: PALETTE.navy,
  symbol: PALETTE.white,
  pale: PALETTE.blueLight,
  deep: PALETTE.navy,
};
export const LIGHT_SIDE: BaseColours = {
  body: PALETTE.amber,
  symbol: PALETTE.ink,
  pale: PALETTE.amberLight,
  deep: PALETTE.amberDark,
};
