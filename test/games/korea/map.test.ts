import { describe, expect, it } from 'vitest';
import {
  buildMap,
  distance,
  isOnMap,
  neighbours,
  squareAt,
  xOf,
  yOf,
} from '../../../src/games/korea/rules/map.js';

const LAND = ['....', '....', '....', '....'];
const at = squareAt;

describe('squares', () => {
  it('run from 1,0 to 160,115', () => {
    expect([xOf(at(1, 0)), yOf(at(1, 0)), xOf(at(160, 115)), yOf(at(160, 115))]).toEqual([1, 0, 160, 115]);
    for (const [x, y] of [
      [0, 5],
      [161, 5],
      [5, -1],
      [5, 116],
      [1.5, 2],
      [Number.NaN, 2],
    ])
      expect(isOnMap(x, y)).toBe(false);
  });

  it('have eight neighbours, and none round the edge of the map', () => {
    expect(new Set(neighbours(at(50, 50))).size).toBe(8);
    expect(neighbours(at(160, 50)).map((square) => distance(square, at(160, 50)))).toEqual([1, 1, 1, 1, 1]);
    expect(neighbours(at(1, 0))).toHaveLength(3);
  });
});

describe('a river', () => {
  // It runs south between columns 2 and 3, then turns east between rows 1 and 2.
  const rivers = [
    {
      name: 'Bend',
      corners: [
        [3, 0],
        [3, 2],
        [5, 2],
      ],
    },
  ];
  const map = buildMap({
    terrain: LAND,
    rivers,
    roads: [
      [
        [1, 0],
        [4, 0],
      ],
    ],
  });

  it('is crossed both ways by a straight step over its edge', () => {
    expect([map.crossesRiver(at(2, 1), at(3, 1)), map.crossesRiver(at(3, 1), at(2, 1))]).toEqual([
      true,
      true,
    ]);
    expect(map.crossesRiver(at(3, 1), at(3, 2))).toBe(true);
    expect(map.crossesRiver(at(2, 0), at(2, 1))).toBe(false);
  });

  it('is crossed by a diagonal step only if both right-angle routes cross it', () => {
    expect(map.crossesRiver(at(2, 0), at(3, 1))).toBe(true);
    expect(map.crossesRiver(at(2, 2), at(3, 1))).toBe(true);
    expect(map.crossesRiver(at(2, 1), at(3, 2))).toBe(false);
  });

  it('has a bridge where a road crosses it, and is still there', () => {
    expect([map.crossesBridge(at(2, 0), at(3, 0)), map.crossesRiver(at(2, 0), at(3, 0))]).toEqual([
      true,
      true,
    ]);
    expect([map.crossesBridge(at(2, 0), at(3, 1)), map.crossesBridge(at(1, 0), at(2, 0))]).toEqual([
      false,
      false,
    ]);
  });
});

it('follows a road only along its links', () => {
  const map = buildMap({
    terrain: LAND,
    roads: [
      [
        [1, 0],
        [3, 2],
      ],
      [
        [2, 0],
        [4, 0],
      ],
    ],
  });
  expect([map.followsRoad(at(1, 0), at(2, 1)), map.followsRoad(at(3, 2), at(2, 1))]).toEqual([true, true]);
  expect([map.hasRoad(at(2, 0)), map.followsRoad(at(1, 0), at(2, 0))]).toEqual([true, false]);
});

it('makes ports of city squares by the ocean, and beaches of open ones', () => {
  const map = buildMap({
    terrain: ['~^...', '.....', '.....', '.....'],
    cities: [
      {
        name: 'Quay',
        owner: 'red',
        squares: [
          [3, 1],
          [2, 1],
        ],
      },
    ],
  });
  expect(map.cities[0]).toMatchObject({ centre: at(3, 1), ports: [at(2, 1)] });
  expect([at(2, 1), at(3, 1), at(1, 1)].map(map.isPort)).toEqual([true, false, false]);
  expect([at(1, 1), at(2, 0), at(2, 1), at(2, 2), at(1, 0)].map(map.isBeach)).toEqual([
    true,
    false,
    false,
    false,
    false,
  ]);
});

it('refuses data that is no map, and says why', () => {
  expect(() => buildMap({ terrain: ['.?'] })).toThrow('"?" fits at 2,0');
  expect(() =>
    buildMap({ terrain: ['~'], cities: [{ name: 'Atlantis', owner: null, squares: [[1, 0]] }] }),
  ).toThrow('Atlantis');
  expect(() =>
    buildMap({
      terrain: LAND,
      rivers: [
        {
          name: 'Slant',
          corners: [
            [1, 0],
            [3, 2],
          ],
        },
      ],
    }),
  ).toThrow('Slant');
});
