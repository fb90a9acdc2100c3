import { expect, it } from 'vitest';
import { parseMove } from '../../../../src/games/assault/input/notation.js';
import {
  distance,
  entriesOf,
  HEXES,
  hexAt,
  hexesOf,
  isHex,
  neighbours,
  OBJECTIVES,
  pointOf,
  withinTwo,
} from '../../../../src/games/assault/rules/board.js';
import { refusalOf } from '../staging.js';

it('1: the board is ten columns of ten hexes, and there is nothing beyond it', () => {
  expect(new Set(HEXES).size).toBe(100);
  for (const column of 'ABCDEFGHIJ') expect(HEXES.filter((hex) => hex[0] === column)).toHaveLength(10);
  expect(HEXES.every(isHex)).toBe(true);
  for (const move of ['J5-K5', 'A1-A0', 'A10-A11']) expect(refusalOf(parseMove(move)).rule).toBe(1);
});

it('1: each player sees their own army at the bottom', () => {
  expect(pointOf('E1', 'south').y).toBeLessThan(pointOf('E10', 'south').y);
  expect(pointOf('E10', 'north').y).toBeLessThan(pointOf('E1', 'north').y);
});

it('2: from South, columns run from the left, and A, C, E, G and I sit half a hex lower', () => {
  const row = HEXES.filter((hex) => hex.slice(1) === '1').map((hex) => pointOf(hex));
  expect(row.map(({ x }) => x)).toEqual([0, 1, 2, 3, 4, 5, 6, 7, 8, 9]);
  expect(row.map(({ y }) => y)).toEqual([0, 1, 0, 1, 0, 1, 0, 1, 0, 1]);
});

it('2: North sees the same board turned half round, with the same names', () => {
  expect(pointOf('J10', 'north')).toEqual(pointOf('A1', 'south'));
  expect(pointOf('H6', 'north')).toEqual(pointOf('C5', 'south'));
  expect(HEXES.map((hex) => hexAt(pointOf(hex, 'north'), 'north'))).toEqual(HEXES);
});

it('3: a low column touches the row below beside it, and a high column the row above', () => {
  expect(neighbours('C5')).toEqual(['B4', 'B5', 'C4', 'C6', 'D4', 'D5']);
  expect(neighbours('D5')).toEqual(['C5', 'C6', 'D4', 'D6', 'E5', 'E6']);
});

it('3: the edges do not wrap round', () => {
  expect(neighbours('A1')).toEqual(['A2', 'B1']);
  expect(neighbours('A10')).toEqual(['A9', 'B9', 'B10']);
  expect(neighbours('J1')).toEqual(['I1', 'I2', 'J2']);
  expect(neighbours('J10')).toEqual(['I10', 'J9']);
});

it('3: two hexes away means a neighbour of a neighbour', () => {
  for (const hex of HEXES) {
    const reached = new Set(neighbours(hex).flatMap((near) => [near, ...neighbours(near)]));
    reached.delete(hex);
    expect(new Set(withinTwo(hex))).toEqual(reached);
  }
  expect([distance('A1', 'A10'), distance('A1', 'J1'), distance('A1', 'J10')]).toEqual([9, 9, 14]);
});

it('4: the objectives are the five hexes deepest in enemy ground', () => {
  expect(OBJECTIVES).toEqual({
    south: ['B10', 'D10', 'F10', 'H10', 'J10'],
    north: ['A1', 'C1', 'E1', 'G1', 'I1'],
  });
});

it('lists a map in board order, however it was built', () => {
  const map = { B1: null, A10: 'TK', C3: undefined, A2: 'SC' };
  expect(hexesOf(map)).toEqual(['A2', 'A10', 'B1']);
  expect(entriesOf(map)).toEqual([
    ['A2', 'SC'],
    ['A10', 'TK'],
    ['B1', null],
  ]);
});
