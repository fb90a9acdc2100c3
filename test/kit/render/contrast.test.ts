import { createCanvas } from 'canvas';
import { describe, expect, it } from 'vitest';
import { inHighContrast } from '../../../src/kit/render/contrast.js';
import { HIGH_CONTRAST, PALETTE, type Palette } from '../../../src/kit/render/palette.js';
import { pictureOf } from '../../../src/kit/render/picture.js';
import { fillBox } from '../../../src/kit/render/shapes.js';
import { SCALE } from '../../../src/kit/render/surface.js';
import { bytesOf, decode } from './pixels.js';

type Name = keyof Palette;

/** Machado, Oliveira and Fernandes's matrices for each full deficiency, which act on linear light. */
const VISIONS = {
  'full colour': [1, 0, 0, 0, 1, 0, 0, 0, 1],
  protanopia: [0.152, 1.053, -0.205, 0.115, 0.786, 0.099, -0.004, -0.048, 1.052],
  deuteranopia: [0.367, 0.861, -0.228, 0.28, 0.673, 0.047, -0.012, 0.043, 0.969],
  tritanopia: [1.256, -0.077, -0.179, -0.078, 0.931, 0.148, 0.005, 0.691, 0.304],
};

function luminance(colour: string, vision: number[]) {
  const light = [1, 3, 5]
    .map((at) => Number.parseInt(colour.slice(at, at + 2), 16) / 255)
    .map((value) => (value <= 0.04045 ? value / 12.92 : ((value + 0.055) / 1.055) ** 2.4));
  const seen = [0, 3, 6].map((row) => light.reduce((sum, value, at) => sum + value * vision[row + at]!, 0));
  return [0.2126, 0.7152, 0.0722].reduce(
    (sum, weight, at) => sum + weight * Math.min(1, Math.max(0, seen[at]!)),
    0,
  );
}

/** WCAG's ratio, from 1 to 21. */
function contrast(a: string, b: string, vision: number[]) {
  const [one, other] = [luminance(a, vision) + 0.05, luminance(b, vision) + 0.05];
  return Math.max(one / other, other / one);
}

const SIGHT: Name[] = ['sight', 'sightAlt', 'blueLight', 'amberLight'];
const FOG: Name[] = ['fog', 'fogAlt', 'blueFog', 'amberFog'];

/** WCAG asks 7 of text at its highest level, 4.5 of large text, and 3 of shapes. */
const PAIRS: [string, number, Name[], Name[]][] = [
  ['names in sight', 7, ['sightText', 'ink'], SIGHT],
  ['names in fog', 7, ['fogText', 'paper', 'white'], FOG],
  ['captions', 7, ['ink', 'frameLight'], ['paper']],
  ['the edge’s labels', 7, ['paperShade'], ['frame']],
  ['South’s symbols', 7, ['white', 'gold', 'paper'], ['navy']],
  ['North’s symbols', 7, ['ink'], ['amber']],
  ['lettering on tags', 7, ['white'], ['green', 'blue', 'red']],
  ['dark lettering on tags', 7, ['ink'], ['greenLight', 'gold']],
  ['fog against sight', 7, FOG, SIGHT],
  ['the two sides', 7, ['navy'], ['amber']],
  ['the two sides’ objectives', 3, ['blue'], ['amber']],
  ['pieces on their ground', 7, ['navy', 'ink'], SIGHT],
  ['attack against move', 4.5, ['red'], ['greenLight']],
  ['an attack around its target', 3, ['red'], ['amber', 'white']],
  ['moves in fog', 7, ['greenLight'], FOG],
  [
    'markers of any age',
    4.5,
    ['blueLight', 'blueFaded', 'blueFaint', 'amberLight', 'amberFaded', 'amberFaint'],
    FOG,
  ],
  ['markers, stripes and swords in sight', 4.5, ['navy', 'amberDark', 'red', 'green'], SIGHT],
  ['the lines between hexes in fog', 1.6, ['frameLight'], ['fog', 'fogAlt']],
];

describe.each(Object.entries(VISIONS))('high contrast, seen with %s', (_, vision) => {
  it.each(PAIRS)('gives %s a ratio of %d', (_, least, fronts, backs) => {
    for (const front of fronts) {
      for (const back of backs) {
        const ratio = contrast(HIGH_CONTRAST[front], HIGH_CONTRAST[back], vision);
        expect(ratio, `${front} on ${back}`).toBeGreaterThanOrEqual(least);
      }
    }
  });
});

describe('a picture in high contrast', () => {
  const colours = Object.values(PALETTE);
  const swatches = pictureOf({
    width: 4 * colours.length,
    height: 4,
    description: ['Swatches.'],
    paint: (pen) => {
      for (const [at, colour] of colours.entries())
        fillBox(pen, { x: 4 * at, y: 0, width: 4, height: 4 }, colour);
    },
  });

  it('has each colour swapped for its counterpart, and the same words', async () => {
    const expected = createCanvas(4 * SCALE * colours.length, 4 * SCALE);
    const pen = expected.getContext('2d');
    for (const [at, colour] of Object.values(HIGH_CONTRAST).entries()) {
      pen.fillStyle = colour;
      pen.fillRect(4 * SCALE * at, 0, 4 * SCALE, 4 * SCALE);
    }
    const { png, alt, description } = inHighContrast(swatches);
    expect(bytesOf(await decode(png))).toEqual(bytesOf(expected));
    expect([alt, description]).toEqual(['Swatches.', ['Swatches.']]);
  });

  it('leaves the original as it was', () => {
    const before = Buffer.from(swatches.png);
    expect(inHighContrast(swatches).png.equals(before)).toBe(false);
    expect(swatches.png.equals(before)).toBe(true);
  });
});
