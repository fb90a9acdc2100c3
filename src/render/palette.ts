/** Every colour that a picture may use. Whatever must be told apart also differs in lightness. */
export const PALETTE = {
  ink: '#14191c',
  frame: '#232d2f',
  frameLight: '#3a4748',
  white: '#ffffff',
  paper: '#faf3df',
  paperShade: '#ddd0ac',
  sight: '#f1e6c6',
  sightAlt: '#eadcb6',
  sightText: '#75684a',
  fog: '#5b6d69',
  fogAlt: '#546561',
  fogText: '#b9c6bd',
  navy: '#1b3668',
  blue: '#3f74c4',
  blueLight: '#b4cdf0',
  blueFog: '#4a6488',
  amber: '#f0a62c',
  amberDark: '#9a5c10',
  amberLight: '#f8d795',
  amberFog: '#7f6c48',
  gold: '#ffd95a',
  red: '#c9252b',
  green: '#17693f',
  greenLight: '#b9e3b0',
} as const;

export type Colour = (typeof PALETTE)[keyof typeof PALETTE];
