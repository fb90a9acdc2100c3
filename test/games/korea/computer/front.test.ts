import { describe, expect, it } from 'vitest';
import { barriersAround, Routes } from '../../../../src/games/korea/input/routes/routes.js';
import { Field } from '../../../../src/games/korea/rules/field.js';
import { type CityData, distance, squareAt, xOf, yOf } from '../../../../src/games/korea/rules/map.js';
import { startingPosition } from '../../../../src/games/korea/rules/play.js';
import type { Unit } from '../../../../src/games/korea/rules/units.js';
import { theatreFor } from '../../../../src/games/korea/scenarios/scenario-files.js';
import { decided, sketch } from './support.js';

const OPEN = '.'.repeat(15);
/** Red is out of reach of an attack, so that Blue's posts alone are seen. */
const FACING = [
  ...Array<string>(12).fill(OPEN),
  '.....ttttt.....',
  '.....ttttt.....',
  ...Array<string>(10).fill(OPEN),
  '.....IIIII.....',
  '.....IIIII.....',
  OPEN,
  '......TTT......',
  ...Array<string>(6).fill(OPEN),
];

describe("the computer's garrisons in a war", () => {
  const cities: CityData[] = [
    { name: 'Away', owner: 'red', squares: [[1, 0]] },
    { name: 'Home', owner: 'blue', squares: [[8, 26]] },
  ];

  it.each(['normal', 'hard'] as const)('hold a rear city at %s, but only against raiders', (level) => {
    const garrisonAgainst = (corner: string) => {
      const rows = FACING.with(0, OPEN.slice(1) + corner);
      return decided(sketch(rows, { cities }), level, 300).field.unitAt(squareAt(8, 26))?.type;
    };
    expect([garrisonAgainst('a'), garrisonAgainst('i')]).toEqual(['INF', undefined]);
  });
});

describe("the computer's front in a war", () => {
  it.each([
    ['south', FACING, (y: number) => y],
    ['north', FACING.toReversed(), (y: number) => FACING.length - 1 - y],
  ])(
    'turns a block in the %s into a line from coast to coast, with the armour massed behind',
    (_, rows, depthOf) => {
      const cities: CityData[] = [
        { name: 'Away', owner: 'red', squares: [[1, depthOf(0)]] },
        { name: 'Home', owner: 'blue', squares: [[8, depthOf(FACING.length - 1)]] },
      ];
      const { field } = decided(sketch(rows, { cities }), 'normal');
      const placesOf = (type: Unit['type']) =>
        field.unitsOf('blue').flatMap((unit) => (unit.type === type ? unit.at : []));
      const [line, armour] = [placesOf('INF'), placesOf('ARM')];
      const starts = field.unitsOf('red').map(({ at }) => at);
      const march = new Routes(field, {
        starts,
        type: 'INF',
        budget: 200,
        barriers: barriersAround(field, line),
      });
      expect(armour.filter((square) => march.has(square))).toEqual([]);
      expect(march.has(squareAt(8, depthOf(FACING.length - 1)))).toBe(false);
      expect(Math.min(...line.map(xOf))).toBeLessThanOrEqual(2);
      expect(Math.max(...line.map(xOf))).toBeGreaterThanOrEqual(14);
      expect(Math.max(...line.map((square) => depthOf(yOf(square))))).toBeLessThan(24);
      expect(
        Math.max(...armour.flatMap((one) => armour.map((other) => distance(one, other)))),
      ).toBeLessThanOrEqual(4);
    },
  );

  it('leaves garrisons in its chief cities, and marches the rest out of camp', { timeout: 60_000 }, () => {
    const theatre = theatreFor('war');
    const position = startingPosition(theatre, false);
    const camp = new Field(theatre, position)
      .unitsOf('blue')
      .filter(({ type }) => ['INF', 'ARM'].includes(type));
    const { field } = decided({ theatre, position }, 'normal');
    const laggards = camp.filter(({ id, at }) => yOf(field.unit(id)!.at) >= yOf(at) - 2);
    const cityOf = ({ id }: Unit) => theatre.map.cityAt(field.unit(id)!.at)?.name;
    expect(camp).toHaveLength(60);
    expect(laggards.filter((unit) => !cityOf(unit)).length).toBeLessThanOrEqual(3);
    expect(field.unitsOf('blue').map(cityOf)).toEqual(
      expect.arrayContaining(['Seoul', 'Pusan', 'Taegu', 'Taejon']),
    );
  });
});
