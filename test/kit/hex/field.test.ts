import { describe, expect, it } from 'vitest';
import { expandAreas, parseArea } from '../../../src/kit/hex/areas.js';
import { fieldOf, groundAt } from '../../../src/kit/hex/field.js';
import { gridOf } from '../../../src/kit/hex/grid.js';
import { parseFacing, parseHex } from '../../../src/kit/hex/parse.js';

const grid = gridOf({ columns: 4, rows: 3 });

describe('areas', () => {
  it.each([
    ['B2', 'B2'],
    ['C2-B1', 'B1 C1 B2 C2'],
    ['column B', 'B1 B2 B3'],
    ['columns C-D', 'C1 D1 C2 D2 C3 D3'],
    ['row 2', 'A2 B2 C2 D2'],
    ['rows 2-3', 'A2 B2 C2 D2 A3 B3 C3 D3'],
    ['within 1 of A1', 'A1 B1 A2'],
  ])('reads %s', (area, hexes) => expect(expandAreas(grid, [area]).join(' ')).toBe(hexes));

  it.each(['E1', 'A1-A4', 'row 0', 'column 2', 'within 1 of Z9', ''])('refuses "%s"', (area) => {
    expect(parseArea(grid, area)).toMatchObject({ ok: false, message: expect.stringContaining('A1 to D3') });
  });

  it('make a field, where the later of two counts', () => {
    const field = fieldOf({
      columns: 4,
      rows: 3,
      base: 'forest',
      terrain: { clear: ['rows 1-2'], stream: ['row 2'] },
      heights: [['row 1'], ['A1']],
      roads: ['column B'],
      breastworks: ['A1'],
    });
    expect(['A1', 'B2', 'C3'].map((hex) => groundAt(field, hex))).toEqual([
      { terrain: 'clear', height: 2, road: false, breastworks: true },
      { terrain: 'stream', height: 0, road: true, breastworks: false },
      { terrain: 'forest', height: 0, road: false, breastworks: false },
    ]);
  });
});

describe('typed text', () => {
  it.each(['c2', ' C 2 ', 'Ｃ２', '“c-02”', '2c', '\u04212', 'C2.'])('reads %s as a hex', (typed) => {
    expect(parseHex(grid, typed)).toEqual({ ok: true, value: 'C2' });
  });

  it('says why it is no hex', () => {
    expect(parseHex(grid, 'e2').message).toBe(
      'E2 is off the map: columns run from A to D, and rows from 1 to 3.',
    );
    expect(parseHex(grid, 'church').message).toContain('`church` is not a hex');
  });

  it('reads a facing', () => {
    expect(['ne', 'North-East', 'south west', 'S'].map((typed) => parseFacing(typed).value)).toEqual([
      'NE',
      'NE',
      'SW',
      'S',
    ]);
    expect(parseFacing('east').message).toContain('N, NE, SE, S, SW, NW');
  });
});
