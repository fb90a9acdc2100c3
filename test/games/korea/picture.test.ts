import { describe, expect, it } from 'vitest';
import { crowdedContent } from '../../../bench/speed/pictures/korea-content.js';
import { panCamera, shows, viewportOf } from '../../../src/games/korea/picture/camera.js';
import { ALL_ZOOMS, type MapContent, ZOOMS } from '../../../src/games/korea/picture/content.js';
import { frame, frameAction } from '../../../src/games/korea/picture/framing.js';
import { legendPicture, mapPicture, plainMap } from '../../../src/games/korea/picture/index.js';
import { placeLocator } from '../../../src/games/korea/picture/locator.js';
import { placeOf } from '../../../src/games/korea/picture/places.js';
import { busyBoxes, stampView } from '../../../src/games/korea/picture/view.js';
import { spotOf } from '../../../src/games/korea/picture/viewport.js';
import { SQUARE_COUNT, squareAt } from '../../../src/games/korea/rules/map.js';
import { koreaMap } from '../../../src/games/korea/scenarios/map-file.js';
import { inHighContrast } from '../../../src/kit/render/contrast.js';
import { decodePng } from '../../../src/kit/render/encoding/png.js';
import { boxAround, overlap } from '../../../src/kit/render/shapes.js';

const HERE = squareAt(110, 86);
const NEXT = squareAt(111, 86);
const CORNERS = [squareAt(1, 0), squareAt(160, 0), squareAt(1, 115), squareAt(160, 115)];
const unit = { side: 'blue', type: 'INF', number: 7, square: HERE } as const;
const enemy = { side: 'red', type: 'ARM', number: 41, square: NEXT } as const;
const cities = koreaMap().cities.map(({ owner }) => ({ owner }));
const quiet: MapContent = { header: 'Turn 1', units: [unit, enemy], cities };
const crowded = crowdedContent(60);
const taegu = koreaMap().cities.find(({ name }) => name === 'Taegu')!.index;

const publicPicture = (content: MapContent) => mapPicture(content, frameAction(content));
const siteAt = (square: number) => ({ square, attacker: 'blue', number: 1, result: 'DE' }) as const;

/** The colours of one square, as red, green and blue. */
function squareIn(content: MapContent, zoom, square = HERE, recolour = (picture) => picture): number[][] {
  const camera = { centre: HERE, zoom };
  const { width, pixels, colours } = decodePng(recolour(mapPicture(content, camera)).png);
  const viewport = viewportOf(camera);
  const { x, y } = boxAround(spotOf(viewport, square), viewport.size);
  const side = 2 * viewport.size;
  return Array.from({ length: side * side }, (_, at) => {
    const entry = pixels[(2 * y + Math.floor(at / side)) * width + 2 * x + (at % side)];
    return [...colours.subarray(3 * entry, 3 * entry + 3)];
  });
}

function stampsOf(content: MapContent, camera) {
  const stamps = [];
  stampView({ stamp: (sprite, at) => stamps.push({ sprite, at }) }, viewportOf(camera), content, []);
  return stamps;
}

describe('the camera', () => {
  it('shows the whole map at zoom 1, and its centre at every zoom', () => {
    expect(CORNERS.map((square) => shows({ centre: HERE, zoom: 1 }, square))).toEqual([
      true,
      true,
      true,
      true,
    ]);
    for (const zoom of ZOOMS)
      for (const centre of [HERE, ...CORNERS]) expect(shows({ centre, zoom }, centre)).toBe(true);
  });

  it.each(ZOOMS.slice(1))(
    'pans from corner to corner at zoom %i, keeping some of each view, and then stops',
    (zoom) => {
      let camera = { centre: CORNERS[0], zoom };
      for (let next = panCamera(camera, 1, 1); next !== camera; next = panCamera(camera, 1, 1)) {
        const [before, after] = [viewportOf(camera), viewportOf(next)];
        expect(after.west + after.north).toBeGreaterThan(before.west + before.north);
        expect(after.west <= before.east && after.north <= before.south).toBe(true);
        camera = next;
      }
      expect(shows(camera, CORNERS[3])).toBe(true);
    },
  );

  it('frames squares as closely as it can, and never too wide to read their numbers', () => {
    const spans = [0, 12, 13, 17, 18, 33].map((span) => [squareAt(60, 60), squareAt(60 + span, 60)]);
    const area = { west: 1, north: 0, east: 160, south: 115 };
    const framed = spans.map((squares) => {
      const camera = frame([squares], area);
      return `${squares.filter((square) => shows(camera, square)).length} at ${camera.zoom}`;
    });
    expect(framed).toEqual(['2 at 8', '2 at 8', '2 at 6', '2 at 6', '1 at 8', '1 at 8']);
  });

  it('centres on the larger of two fronts of the full war, even where both would just fit', () => {
    expect(frame([[squareAt(95, 86), HERE, NEXT]])).toEqual({ centre: NEXT, zoom: 8 });
  });

  it('lets no lesser subject push the main one to the edge', () => {
    const southwards = Array.from({ length: 25 }, (_, rows) => squareAt(110, 86 + rows));
    expect(viewportOf(frame([[HERE], southwards]))).toMatchObject({ north: 81, south: 101 });
  });
});

describe('a view', () => {
  it('is one size at every zoom and in every corner, and under 80 KB at its busiest', () => {
    const cameras = ALL_ZOOMS.flatMap((zoom) =>
      [squareAt(97, 60), ...CORNERS].map((centre) => ({ centre, zoom })),
    );
    for (const { png } of [
      ...cameras.map((camera) => mapPicture(crowded, camera)),
      publicPicture(crowded),
      publicPicture(quiet),
    ]) {
      expect(decodePng(png)).toMatchObject({ width: 720, height: 712 });
      expect(png.length).toBeLessThan(80_000);
    }
  });

  it('has the same bytes whatever was drawn before', () => {
    const first = publicPicture(crowded).png;
    for (const zoom of ZOOMS)
      expect(mapPicture(crowdedContent(40), { centre: squareAt(90, 40), zoom }).png.equals(first)).toBe(
        false,
      );
    expect(publicPicture(crowded).png.equals(first)).toBe(true);
  });

  it('shows types from zoom 2 and numbers from 4', () => {
    const looks = (zoom, changes) =>
      new Set(changes.map((change) => String(squareIn({ ...quiet, units: [{ ...unit, ...change }] }, zoom))))
        .size;
    expect(
      ZOOMS.map((zoom) =>
        looks(
          zoom,
          ['INF', 'ARM', 'AIR', 'MRN'].map((type) => ({ type })),
        ),
      ),
    ).toEqual([1, 4, 4, 4, 4]);
    expect(ZOOMS.map((zoom) => looks(zoom, [{ number: 7 }, { number: 8 }]))).toEqual([1, 1, 2, 2, 2]);
  });

  it('writes type names only at zoom 12', () => {
    const written = ZOOMS.map((zoom) => {
      const texts = [];
      const pen = new Proxy({}, { get: (_, name) => (text) => name === 'fillText' && texts.push(text) });
      stampsOf(quiet, { centre: HERE, zoom })
        .find(({ sprite }) => sprite.key.includes('counter red'))
        .sprite.paint(pen);
      return texts.join();
    });
    expect(written).toEqual(['', '', '', '', 'ARM']);
  });

  it.each(ALL_ZOOMS)('makes Red much lighter than Blue at zoom %i, in high contrast too', (zoom) => {
    for (const recolour of [undefined, inHighContrast]) {
      const [blue, red] = [HERE, NEXT].map((square) => {
        const colours = squareIn(quiet, zoom, square, recolour);
        return colours.reduce((sum, [r, g, b]) => sum + 0.3 * r + 0.59 * g + 0.11 * b, 0) / colours.length;
      });
      expect(red - blue).toBeGreaterThan(30);
    }
  });

  const FAR = squareAt(112, 84);
  it.each<[string, Partial<MapContent>]>([
    ['a moved unit', { units: [{ ...unit, hasMoved: true }, enemy] }],
    ['a picked unit', { units: [{ ...unit, isPicked: true }, enemy] }],
    ['a duty to attack', { units: [{ ...unit, mustAttack: true }, enemy] }],
    ['a captured city', { cities: cities.with(taegu, { owner: 'red' }) }],
    ['a contested city', { cities: cities.with(taegu, { owner: 'blue', isContested: true }) }],
    ['an aim', { cities: cities.with(taegu, { owner: 'blue', isAim: true }) }],
    ['reach', { reach: [FAR] }],
    ['a move', { routes: [[HERE, squareAt(111, 85), FAR]] }],
    ['a standing order', { goals: [{ from: [HERE], to: FAR }] }],
    [
      'a battle',
      { battles: [{ number: 1, odds: '1-2', attackers: [HERE], defenders: [NEXT], isCurrent: true }] },
    ],
    ['a choice', { choices: [{ square: FAR, label: 'A' }] }],
    ['a battle site', { sites: [siteAt(FAR)] }],
    ['the cursor', { cursor: FAR }],
    ['the area', { area: { west: 108, north: 80, east: 113, south: 88 } }],
  ])('draws and tells %s', (_, change) => {
    for (const zoom of ZOOMS.slice(1)) {
      const [plain, marked] = [quiet, { ...quiet, ...change }].map((content) =>
        mapPicture(content, { centre: HERE, zoom }),
      );
      expect(marked.png.equals(plain.png)).toBe(false);
      expect(marked.description).not.toEqual(plain.description);
    }
  });

  it.each(ALL_ZOOMS)('writes no name over a unit at zoom %i', (zoom) => {
    const camera = { centre: squareAt(97, 62), zoom };
    const names = stampsOf(crowded, camera).filter(({ sprite }) => sprite.key.startsWith('korea name'));
    expect(names.length).toBeGreaterThan(2);
    for (const { sprite, at } of names) {
      const ink = boxAround(at, sprite.width - 1, sprite.height - 1);
      expect(
        Math.max(...busyBoxes(viewportOf(camera), crowded).map((box) => overlap(ink, box))),
      ).toBeLessThanOrEqual(2);
    }
  });

  it('points to a named city and a battle that are out of view', () => {
    const content = { ...quiet, named: [taegu], sites: [siteAt(HERE)] };
    const keysAt = (centre: number) => stampsOf(content, { centre, zoom: 8 }).map(({ sprite }) => sprite.key);
    const far = keysAt(squareAt(94, 63)).filter((key) => /arrowhead|^tag/.test(key));
    expect(far.join()).toMatch(/1: won.*arrowhead.*Taegu.*arrowhead/);
    expect(keysAt(HERE).join()).not.toContain('arrowhead');
  });

  it('points to a deciding city and to an army that are out of view', () => {
    const content = { ...quiet, cities: cities.with(taegu, { owner: 'blue', isAim: true }) };
    const keys = stampsOf(content, { centre: squareAt(94, 63), zoom: 8 }).map(({ sprite }) => sprite.key);
    for (const name of ['Taegu', 'Blue army', 'Red army']) expect(keys.join()).toContain(name);
  });

  it('shows an empty city over the burst of a battle', () => {
    const { centre } = koreaMap().cities[taegu]!;
    const camera = { centre, zoom: 8 } as const;
    const { x, y } = spotOf(viewportOf(camera), centre);
    const stamps = stampsOf({ ...quiet, sites: [siteAt(centre)] }, camera).filter(
      ({ at }) => at.x === x && at.y === y,
    );
    expect(stamps.map(({ sprite }) => sprite.key).join()).toMatch(/burst.*city/);
  });

  it('moves the locator off a unit', () => {
    const viewport = viewportOf({ centre: squareAt(130, 60), zoom: 8 });
    const { box } = placeLocator(viewport, [])!;
    expect(overlap(placeLocator(viewport, [boxAround(box, viewport.size)])!.box, box)).toBe(0);
    expect(placeLocator(viewport, [viewport.box])).toBeNull();
  });

  it('needs under 3 MB of sprites to pan over the whole map at the closest zoom', () => {
    const pixels = new Map();
    for (let centre = 0; centre < SQUARE_COUNT; centre += 29) {
      for (const { sprite } of stampsOf(quiet, { centre, zoom: 12 }))
        pixels.set(sprite.key, 4 * sprite.width * sprite.height);
    }
    expect([...pixels.values()].reduce((sum, each) => sum + each)).toBeLessThan(3_000_000);
  });
});

describe('the public map', () => {
  it('centres on the largest battle, however many skirmishes lie far from it', () => {
    const skirmishes = [squareAt(128, 109), squareAt(100, 96), squareAt(90, 30)];
    const camera = frameAction({ ...quiet, sites: [...skirmishes, squareAt(110, 85)].map(siteAt) });
    expect([shows(camera, HERE), camera.zoom >= 6]).toEqual([true, true]);
  });

  it('frames the front when there is no fighting', () => {
    const reserves = [1, 2, 3].map((x) => ({ ...unit, square: squareAt(90 + x, 20) }));
    expect(shows(frameAction({ ...quiet, units: [...reserves, unit, enemy] }), NEXT)).toBe(true);
  });

  it('is drawn when one army, or both, is gone', () => {
    for (const units of [[unit], []])
      expect(decodePng(publicPicture({ ...quiet, units }).png).height).toBe(712);
  });
});

describe('the text board', () => {
  it('names places by the nearest city', () => {
    expect([squareAt(93, 63), squareAt(111, 81), squareAt(113, 94), squareAt(86, 96)].map(placeOf)).toEqual([
      'in Seoul',
      '2 NE of Taegu',
      '3 S of Pusan',
      '2 W of Mokpo',
    ]);
  });

  it('gives the squares of a few units, and groups the numbers of many', () => {
    expect(publicPicture(quiet).description.join()).toContain('Blue near Taegu: INF 7 at 110,86.');
    const army = Array.from({ length: 70 }, (_, index) => ({ ...unit, number: index < 69 ? index + 1 : 75 }));
    expect(publicPicture({ ...quiet, units: army }).description.join()).toContain(
      'Blue near Taegu: INF 1-69, 75.',
    );
  });

  it('tells of the full war in 2,800 characters, however the armies are scattered', () => {
    const land = Array.from({ length: SQUARE_COUNT }, (_, square) => square).filter(koreaMap().hasRoad);
    const scattered = {
      ...crowded,
      units: crowded.units.map((each, index) => ({ ...each, square: land[(index * 53) % land.length] })),
    };
    for (const content of [crowded, crowdedContent(80), scattered]) {
      for (const zoom of ZOOMS)
        expect(
          mapPicture(content, { centre: squareAt(97, 60), zoom }).description.join('\n').length,
        ).toBeLessThan(2800);
    }
  });

  it('draws the squares in play for a terminal', () => {
    const lines = plainMap({ ...quiet, area: { west: 108, north: 85, east: 113, south: 87 } }).split('\n');
    expect(lines).toEqual(
      expect.arrayContaining(['      110', '86  ..Ia^^', 'Red near Taegu: ARM 41 at 111,86.']),
    );
  });
});

it('has a legend that fits a phone and gives the costs of rule 6', () => {
  const { png, alt } = legendPicture();
  expect(decodePng(png).height).toBeLessThanOrEqual(960);
  for (const cost of ['Open land: 3', 'Mountain: 4', 'Road: 1', 'River: 3 more', 'Bridge: 1', 'City: 1'])
    expect(alt).toContain(cost);
});
