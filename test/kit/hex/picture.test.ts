import { describe, expect, it } from 'vitest';
import { expandAreas } from '../../../src/kit/hex/areas.js';
import { fieldOf, TERRAINS } from '../../../src/kit/hex/field.js';
import { gridOf } from '../../../src/kit/hex/grid.js';
import { describeArea, describeField } from '../../../src/kit/hex/picture/describe.js';
import { layoutOf } from '../../../src/kit/hex/picture/layout.js';
import { drawLabel } from '../../../src/kit/hex/picture/plate.js';
import { battlefieldScene } from '../../../src/kit/hex/picture/scene.js';
import { BLUE } from '../../../src/kit/hex/picture/side-colours.js';
import { stampFlags, stampSignposts } from '../../../src/kit/hex/picture/tags.js';
import { TERRAIN_COLOURS } from '../../../src/kit/hex/picture/terrain-colours.js';
import { tilesOf } from '../../../src/kit/hex/picture/tiles.js';
import { frameSubject, wholeViewport } from '../../../src/kit/hex/picture/viewport.js';
import { inHighContrast } from '../../../src/kit/render/contrast.js';
import { paintScene, pictureOf } from '../../../src/kit/render/picture.js';
import { paintedSurface } from '../../../src/kit/render/surface.js';
import { bytesOf, decode, differenceOf, lightness } from '../render/pixels.js';
import { lightnessAt } from './pictures.js';

const field = fieldOf({
  columns: 15,
  rows: 13,
  base: 'clear',
  terrain: {
    ...Object.fromEntries(TERRAINS.map((terrain, index) => [terrain, [`A${index + 3}-C${index + 3}`]])),
    river: ['row 5'],
  },
  heights: [['K9-L10']],
  roads: ['column G', 'row 2'],
  breastworks: ['E11'],
});
const grid = gridOf(field);
const header = { sideColours: BLUE, title: 'Title', caption: '', turn: 'Turn', viewer: 'Viewer' };
const scene = (board = {}, cursor?: string) =>
  battlefieldScene(
    field,
    frameSubject(field, { hexes: [], centre: cursor }, Boolean(cursor)),
    cursor,
    [],
    () => ({
      header,
      sight: null,
      covered: [],
      flags: [],
      signposts: [],
      paint() {},
      ...board,
    }),
  );

describe('the ground', () => {
  it('joins roads hex to hex and off the edge, with no triangle at a crossroads', () => {
    const roads = ['G1', 'F2', 'G2', 'G3', 'A2'].map((hex) =>
      tilesOf(field).get(hex).road.toSorted().join(' '),
    );
    expect(roads).toEqual(['NW SE', 'E W', 'E NW SW W', 'NE SE', 'E W']);
  });

  it('runs a stream into open water at its end alone', () => {
    const shore = fieldOf({
      columns: 5,
      rows: 4,
      base: 'clear',
      terrain: { water: ['row 1', 'E2'], stream: ['B2-D2'] },
    });
    expect(['C2', 'D2'].map((hex) => tilesOf(shore).get(hex).stream.toSorted())).toEqual([
      ['E', 'W'],
      ['E', 'W'],
    ]);
  });

  it.each(['lit', 'fog', 'dark'] as const)('has names that are clear in greyscale on %s woods', (light) => {
    const { ground, name } = TERRAIN_COLOURS.forest[light];
    const greyOf = (colour: string) => lightness(Buffer.from(colour.slice(1), 'hex'));
    expect(Math.abs(greyOf(ground) - greyOf(name))).toBeGreaterThan(130);
  });

  it('marks a slope on the lower side', () => {
    expect(['J9', 'K9'].map((hex) => tilesOf(field).get(hex).slopes)).toEqual([['E'], []]);
  });

  it.each([false, true])(
    'is darker out of sight in every terrain and either palette (night: %s)',
    async (isNight) => {
      const [lit, unseen] = [scene(), scene({ sight: [], isNight })].map(pictureOf);
      for (const recolour of [(picture) => picture, inHighContrast]) {
        for (const row of TERRAINS.keys()) {
          const hex = `B${row + 3}`;
          const [light, dark] = await Promise.all(
            [lit, unseen].map((picture) => lightnessAt(field, hex, recolour(picture))),
          );
          expect(Math.abs(light - dark), field.ground[hex].terrain).toBeGreaterThan(15);
          if (field.ground[hex].terrain !== 'blocked') expect(dark).toBeLessThan(light);
        }
      }
    },
  );

  it.each([undefined, 'B9'])('comes from the cache as it would be painted afresh (%j)', async (cursor) => {
    const art = scene({ sight: grid.within('C6', 4) }, cursor);
    const { mean, worst } = differenceOf(bytesOf(await decode(pictureOf(art).png)), bytesOf(paintScene(art)));
    expect(mean).toBeLessThan(2);
    expect(worst).toBeLessThan(70);
  });
});

it.each(['Amm', 'HQ', 'Ill'])('keeps the label %s within its room', (text) => {
  const canvas = paintedSurface({
    width: 40,
    height: 20,
    paint: (pen) => drawLabel(pen, text, { x: 20, y: 10 }, 8, BLUE.body, 10),
  });
  const isInked = (x, width) => bytesOf(canvas, { x, y: 0, width, height: 20 }).some((byte) => byte > 0);
  expect([isInked(0, 14.5), isInked(14.5, 11), isInked(25.5, 14.5)]).toEqual([false, true, false]);
});

describe('a flag', () => {
  const layout = layoutOf(field, wholeViewport(field));
  const placesOf = (covered, ...flags) => {
    const places = [];
    const sheet = { stamp: ({ key }, at) => key.startsWith('hexes tag') && places.push(at) };
    stampFlags(
      sheet,
      layout,
      flags.map((flag) => ({ hex: 'G7', tag: { text: '1 Seize', sideColours: BLUE }, ...flag })),
      covered,
    );
    return places;
  };

  it('goes above a counter when there are others below', () => {
    expect(placesOf(['G7'], {})[0].y).toBeGreaterThan(layout.centreOf('G7').y);
    expect(placesOf(['G7', 'F8', 'G8'], {})[0].y).toBeLessThan(layout.centreOf('G7').y);
  });

  it('keeps clear of another, and on the picture', () => {
    const [first, second] = placesOf([], {}, {});
    expect(Math.abs(first.y - second.y)).toBeGreaterThan(8);
    expect(placesOf([], { hex: 'A1' })[0].x).toBeGreaterThan(layout.centreOf('A1').x);
  });

  it('is left out of a crowd only if it is optional', () => {
    const crowd = [...grid.hexes, ...grid.hexes];
    expect([placesOf(crowd, {}).length, placesOf(crowd, { isOptional: true }).length]).toEqual([1, 0]);
  });
});

it('points to what lies outside the picture, from the nearest edge and clear of the counters', () => {
  const layout = layoutOf(field, frameSubject(field, { hexes: ['G3'] }, true));
  const placesOf = (hex: string, taken = []) => {
    const places = [];
    const sheet = { stamp: ({ key }, at) => key.startsWith('hexes tag') && places.push(at) };
    stampSignposts(sheet, layout, [{ hex, tag: { text: 'HQ', sideColours: BLUE } }], taken);
    return places;
  };
  const [south] = placesOf('G13');
  expect([placesOf('G3'), south.x, south.y > 300]).toEqual([[], layout.centreOf('G13').x, true]);
  expect(
    Math.abs(placesOf('G13', [{ x: south.x - 10, y: 300, width: 20, height: 30 }])[0].x - south.x),
  ).toBeGreaterThan(25);
});

describe('words for the ground', () => {
  it('name an area so that it can be read back', () => {
    for (const area of [
      grid.within('G7', 3),
      grid.within('O13', 2),
      grid.hexes.filter((_, index) => index % 7 < 3),
    ]) {
      expect(expandAreas(grid, describeArea(field, area).split(', '))).toEqual(area);
    }
  });

  it('tell of everything but the commonest terrain', () => {
    for (const part of ['mostly clear', 'river A5-O5', '1 up K9-L10', 'breastworks E11'])
      expect(describeField(field)).toContain(part);
  });
});
