import { execFileSync } from 'node:child_process';
import { mkdtempSync, readFileSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { geoDistance } from 'd3-geo';
import { describe, expect, it } from 'vitest';
import { spotOf } from '../../../scripts/korea-map/grid.mjs';
import { Field } from '../../../src/games/korea/rules/field.js';
import {
  neighbours,
  pointsAlong,
  SQUARE_COUNT,
  squareAt,
  xOf,
  yOf,
} from '../../../src/games/korea/rules/map.js';
import { reachOf } from '../../../src/games/korea/rules/movement.js';
import { unmovedUnit } from '../../../src/games/korea/rules/units.js';
import { koreaMap, koreaMapFile } from '../../../src/games/korea/scenarios/map-file.js';
import { theatreFor } from '../../../src/games/korea/scenarios/scenario-files.js';
import { packagePath } from '../../../src/lib/package-root.js';

const [map, mapFile] = [koreaMap(), koreaMapFile()];
const city = (name: string) => map.cities.find((each) => each.name === name)!;
const isLand = (square: number) => map.terrain(square) !== 'ocean';
const countryOf = (square: number) => mapFile.countries[yOf(square)][xOf(square) - 1];
const squaresAtCorner = ([x, y]: readonly number[]) => [
  squareAt(x, y),
  squareAt(x - 1, y),
  squareAt(x, y - 1),
  squareAt(x - 1, y - 1),
];
const mainland = map.cities.filter(({ centre }) => countryOf(centre) !== 'J');

function flood(start: number, canStep: (from: number, to: number) => boolean) {
  const found = new Set([start]);
  for (const from of found) for (const to of neighbours(from)) if (canStep(from, to)) found.add(to);
  return found;
}

it('is what the script makes', () => {
  const folder = mkdtempSync(join(tmpdir(), 'korea-map-'));
  try {
    execFileSync(process.execPath, [
      packagePath('scripts', 'korea-map', 'main.mjs'),
      join(folder, 'map.json'),
    ]);
    expect(readFileSync(join(folder, 'map.json'), 'utf8')).toBe(
      readFileSync(packagePath('assets', 'korea', 'map.json'), 'utf8'),
    );
  } finally {
    rmSync(folder, { recursive: true });
  }
});

it('gives Korea its true area of 221,000 square kilometres, within 3%', () => {
  const squares = mapFile.countries.join('').split('K').length - 1;
  expect(Math.abs((squares * 9.7 ** 2) / 221_000 - 1)).toBeLessThan(0.03);
});

describe('cities', () => {
  it('can all be reached by armour on the mainland, and none in Japan', () => {
    const theatre = theatreFor('war');
    const armour = { ...unmovedUnit({ id: 1, type: 'ARM', at: city('Pusan').centre }), left: 1000 };
    const reach = reachOf(new Field(theatre, { units: [armour], owners: theatre.scenario.owners }), armour);
    expect(mainland).toHaveLength(40);
    expect(map.cities.filter(({ squares }) => squares.every((square) => reach.has(square)))).toEqual(
      mainland,
    );
  });

  it('are all on one network of roads on the mainland, which never leaves land', () => {
    const network = flood(city('Seoul').centre, map.followsRoad);
    expect(mainland.filter(({ centre }) => !network.has(centre))).toEqual([]);
    expect(mapFile.roads.flatMap(pointsAlong).filter(([x, y]) => !isLand(squareAt(x, y)))).toEqual([]);
  });

  it('have ports that touch the open sea', () => {
    const sea = flood(squareAt(60, 90), (_, to) => !isLand(to));
    const ports = map.cities.filter((each) => each.ports.length > 0);
    expect(ports.map(({ name }) => name).join(' ')).toBe(
      'Pusan Inchon Kangnung Pohang Kunsan Masan Mokpo Yosu Wonsan Hungnam Chongjin Chinnampo Haeju Songjin Najin Dairen Fukuoka Sasebo Hiroshima',
    );
    for (const square of ports.flatMap((each) => each.ports))
      expect(neighbours(square).some((next) => sea.has(next))).toBe(true);
  });

  const PLACES = {
    Seoul: [37.5665, 126.978],
    Pusan: [35.1, 129.04],
    Inchon: [37.456, 126.705],
    Taegu: [35.871, 128.601],
    Mokpo: [34.812, 126.392],
    Pyongyang: [39.039, 125.763],
    Wonsan: [39.153, 127.444],
    Sinuiju: [40.1, 124.398],
    Chongjin: [41.796, 129.776],
    Mukden: [41.806, 123.432],
    Fukuoka: [33.59, 130.402],
  };

  it.each(Object.entries(PLACES))(
    'have %s at its place, and at its true distance from the others',
    (name, [latitude, longitude]) => {
      const { centre } = city(name);
      const [east, south] = spotOf([latitude, longitude]);
      expect(Math.hypot(xOf(centre) - 0.5 - east, yOf(centre) + 0.5 - south)).toBeLessThan(1.5);
      for (const [other, place] of Object.entries(PLACES)) {
        const squares = Math.hypot(
          xOf(centre) - xOf(city(other).centre),
          yOf(centre) - yOf(city(other).centre),
        );
        expect(
          Math.abs(squares * 9.7 - 6371 * geoDistance([longitude, latitude], place.toReversed())),
        ).toBeLessThan(20);
      }
    },
  );

  it('start Blue south of the parallel, Red north of it, and nobody’s in Japan', () => {
    for (const { name, centre, owner } of map.cities) {
      expect([name, owner]).toEqual([
        name,
        countryOf(centre) === 'J' ? null : yOf(centre) >= 59 ? 'blue' : 'red',
      ]);
    }
  });

  it('each have names of their own, and lie in one piece on one bank', () => {
    const names = map.cities.flatMap(({ name, aliases }) => [name, ...aliases]);
    expect(new Set(names).size).toBe(names.length);
    for (const each of map.cities) {
      expect(
        flood(each.centre, (from, to) => map.cityAt(to) === each && !map.crossesRiver(from, to)).size,
      ).toBe(each.squares.length);
    }
  });
});

describe('rivers', () => {
  it('are the eight great ones', () => {
    expect(mapFile.rivers.map(({ name }) => name).join(' ')).toBe(
      'Yalu Tumen Chongchon Taedong Han Imjin Kum Naktong',
    );
  });

  it.each(mapFile.rivers)('take the $name to the sea, with a bridge and no gap', ({ name, corners }) => {
    const course = pointsAlong(corners);
    const han = pointsAlong(mapFile.rivers.find((river) => river.name === 'Han')!.corners);
    if (name === 'Imjin') expect(han).toContainEqual(course.at(-1));
    else expect(squaresAtCorner(course.at(-1)!).some((square) => !isLand(square))).toBe(true);

    // Away from its source, no walk along the banks leads from one to the other without a crossing.
    const source = new Set(squaresAtCorner(course[0]));
    const banks = new Set(
      course.flatMap(squaresAtCorner).filter((square) => isLand(square) && !source.has(square)),
    );
    const middle = course.length >> 1;
    const [one, other] = squaresAtCorner(course[middle]).filter((square) =>
      squaresAtCorner(course[middle + 1]).includes(square),
    );
    const bank = flood(one, (from, to) => banks.has(to) && !map.crossesRiver(from, to));
    expect(bank.size).toBeGreaterThan(course.length / 3);
    expect(bank.has(other)).toBe(false);
    expect(
      [...bank].some((from) => neighbours(from).some((to) => banks.has(to) && map.crossesBridge(from, to))),
    ).toBe(true);
  });

  it.each([
    ['Seoul', 'Inchon', 'Suwon'],
    ['Sinuiju', 'Antung', 'Mukden'],
    ['Pusan', 'Masan', 'Chinju'],
    ['Taegu', 'Kumchon', 'Chinju'],
    ['Pyongyang', 'Sariwon', 'Haeju'],
  ])('part %s from %s, which shares a bank with %s', (first, second, third) => {
    const walk = (from: string, to: string) => {
      const ends = [city(from).centre, city(to).centre];
      const isBetween = (square: number) =>
        [xOf, yOf].every(
          (axis) =>
            axis(square) >= Math.min(...ends.map(axis)) - 1 &&
            axis(square) <= Math.max(...ends.map(axis)) + 1,
        );
      return flood(ends[0], (at, next) => isLand(next) && isBetween(next) && !map.crossesRiver(at, next)).has(
        ends[1],
      );
    };
    expect([walk(first, second), walk(second, third)]).toEqual([false, true]);
  });

  it('close Korea’s border everywhere but on Mount Paektu', () => {
    const gaps = Array.from({ length: SQUARE_COUNT }, (_, square) => square).filter(
      (from) =>
        countryOf(from) === 'K' &&
        neighbours(from).some((to) => 'CS'.includes(countryOf(to)) && !map.crossesRiver(from, to)),
    );
    const [east, south] = spotOf([42.0, 128.08]);
    expect(gaps.length).toBeGreaterThan(0);
    expect(
      gaps
        .filter((square) => Math.hypot(xOf(square) - 0.5 - east, yOf(square) + 0.5 - south) > 3)
        .map((square) => [xOf(square), yOf(square)]),
    ).toEqual([]);
  });
});
