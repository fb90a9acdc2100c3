import { describe, expect, it } from 'vitest';
import { gridOf } from '../../../src/kit/hex/grid.js';
import { isInView, layoutOf, USUAL_HEX, type Viewport } from '../../../src/kit/hex/picture/layout.js';
import { frameSubject, lookAtBoard, wholeViewport } from '../../../src/kit/hex/picture/viewport.js';

const SIZES = [
  { columns: 3, rows: 3 },
  { columns: 11, rows: 11 },
  { columns: 13, rows: 13 },
  { columns: 15, rows: 12 },
  { columns: 26, rows: 8 },
  { columns: 26, rows: 26 },
];

describe.each(SIZES)('a board of $columns × $rows', (size) => {
  const grid = gridOf(size);
  const shownBy = (viewport: Viewport) => {
    const layout = layoutOf(size, viewport);
    return layout.hexes.filter((hex) => isInView(layout, hex));
  };
  const look = (camera: string) =>
    lookAtBoard(size, camera, wholeViewport(size), (viewport) => viewport as never);

  it('can be shown whole', () => {
    expect(shownBy(wholeViewport(size))).toEqual(grid.hexes);
  });

  it('shows any hex with its neighbours, close up and at a size that can be read', () => {
    for (const centre of grid.hexes.filter((_, index) => index % 5 === 0))
      for (const isZoomed of [true, null]) {
        const viewport = frameSubject(size, { hexes: [], centre }, isZoomed);
        expect(viewport.width).toBeGreaterThanOrEqual(USUAL_HEX);
        expect(shownBy(viewport)).toEqual(expect.arrayContaining([...grid.within(centre, 1)]));
      }
  });

  it('lets a camera reach every hex in the close view, and come back out', () => {
    let camera = '';
    while (look(camera).moves.in) camera = look(camera).moves.in!;
    const cameras = new Set([camera]);
    for (const each of cameras) {
      const { left, up, down, right } = look(each).moves;
      for (const next of [left, up, down, right]) if (next) cameras.add(next);
    }
    expect(new Set([...cameras].flatMap((each) => shownBy(look(each).picture as never))).size).toBe(
      grid.hexes.length,
    );
    expect([...cameras].filter((each) => !/^[^:]{1,16}$/.test(each))).toEqual([]);
    while (look(camera).moves.out) camera = look(camera).moves.out!;
    expect(look(camera)).toEqual({
      ...look(''),
      moves: { ...look(camera).moves, left: null, up: null, down: null, right: null },
    });
  });

  it('takes a camera that it cannot read as the usual one, and keeps any other on the board', () => {
    for (const camera of ['x', '52', '51_0_0', '52_NaN_0', '52_1e9_0'])
      expect(look(camera)).toEqual(look(''));
    expect(shownBy(look('52_9999_9999').picture as never)).toContain(grid.hexes.at(-1));
  });
});

it('frames a fight as large as it fits', () => {
  const widthFor = (...hexes: string[]) => frameSubject({ columns: 15, rows: 12 }, { hexes }).width;
  expect([widthFor('F5', 'H7'), widthFor('C5', 'L5'), widthFor('A1', 'O12')]).toEqual([40, 32, 23]);
});

it('shows a crowd close up, and as much else as fits at that size', () => {
  const size = { columns: 15, rows: 12 };
  const shows = (extras: string[]) => {
    const layout = layoutOf(size, frameSubject(size, { hexes: ['F5', 'G6'], extras, isCrowded: true }));
    return [layout.isClose, isInView(layout, 'K5'), isInView(layout, 'O12')];
  };
  expect([shows([]), shows(['O12', 'K5'])]).toEqual([
    [true, false, false],
    [true, true, false],
  ]);
});
