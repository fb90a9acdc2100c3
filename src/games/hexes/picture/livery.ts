import { type Colour, PALETTE } from '../../../render/palette.js';

/** A side's colours. One side is dark and the other light, so that no one needs to tell hues apart. */
export interface Livery {
  readonly name: string;
  readonly body: Colour;
  /** Symbols and text on the body. */
  readonly symbol: Colour;
  /** Sets the body off from the ground. */
  readonly edge: Colour;
  /** The body of what is out of date, or not in question. Its symbols are `deep`. */
  readonly pale: Colour;
  readonly deep: Colour;
}

export const BLUE: Livery = {
  name: 'blue',
  body: PALETTE.navy,
  symbol: PALETTE.white,
  edge: PALETTE.white,
  pale: PALETTE.blueLight,
  deep: PALETTE.blueFog,
};

export const AMBER: Livery = {
  name: 'amber',
  body: PALETTE.amber,
  symbol: PALETTE.ink,
  edge: PALETTE.ink,
  pale: PALETTE.amberLight,
  deep: PALETTE.amberDark,
};

/** For what belongs to neither side. */
export const NEUTRAL: Livery = {
  name: 'neutral',
  body: PALETTE.paper,
  symbol: PALETTE.ink,
  edge: PALETTE.ink,
  pale: PALETTE.greyLight,
  deep: PALETTE.frameLight,
};

export function faded({ name, pale, deep }: Livery): Livery {
  return { name: `faded ${name}`, body: pale, symbol: deep, edge: deep, pale, deep };
}
