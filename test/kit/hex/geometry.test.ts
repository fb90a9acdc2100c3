import { describe, expect, it } from 'vitest';
import {
  CORNERS,
  cornerToward,
  flanksOf,
  HEXSIDES,
  isInArc,
  rightwardOf,
  turned,
} from '../../../src/kit/hex/directions.js';
import { gridOf } from '../../../src/kit/hex/grid.js';
import { cellOf, distance, inBoardOrder } from '../../../src/kit/hex/hex.js';
import { cheapestWays } from '../../../src/lib/paths.js';

const grid = gridOf({ columns: 15, rows: 13 });
const centre = (hex) => ({ x: (cellOf(hex).across * Math.sqrt(3)) / 2, y: cellOf(hex).row * 1.5 });

describe('a grid', () => {
  it('shifts even rows east', () => {
    expect(grid.neighbours('C3')).toEqual(['B2', 'C2', 'B3', 'D3', 'B4', 'C4']);
    expect(HEXSIDES.map((side) => grid.step('C4', side))).toEqual(['D3', 'D4', 'D5', 'C5', 'B4', 'C3']);
    expect(HEXSIDES.map((side) => grid.step('A1', side))).toEqual([null, 'B1', 'A2', null, null, null]);
    expect([grid.step('C4', 'SE', 3), grid.step('C4', 'NW', 3), grid.step('O4', 'E')]).toEqual([
      'E7',
      'B1',
      null,
    ]);
  });

  it('measures distance as the fewest steps', () => {
    for (const start of ['A1', 'H6', 'O13']) {
      const ways = cheapestWays([start], {
        stepsFrom: (from, step) => {
          for (const to of grid.neighbours(from)) step(to, 1);
        },
      });
      expect(grid.hexes.map((hex) => distance(start, hex))).toEqual(
        grid.hexes.map((hex) => ways.get(hex).cost),
      );
    }
  });

  it('lists hexes by row, then column', () => {
    expect(['A10', 'B2', 'A2', 'C1'].sort(inBoardOrder)).toEqual(['C1', 'A2', 'B2', 'A10']);
    expect(grid.within('A1', 1)).toEqual(['A1', 'B1', 'A2']);
    expect(grid.within('H6', 2)).toHaveLength(19);
    expect(grid.indexOf('B2')).toBe(16);
    expect(grid.hexes.filter(grid.isEdge)).toHaveLength(52);
  });
});

describe('a facing', () => {
  it('covers 60° to either side, inclusive', () => {
    for (const [index, facing] of CORNERS.entries()) {
      const byAngle = grid.hexes.filter((hex) => {
        const bearing = Math.atan2(centre(hex).x - centre('H6').x, centre('H6').y - centre(hex).y);
        return hex !== 'H6' && Math.cos(bearing - (index * Math.PI) / 3) > 0.5 - 1e-9;
      });
      expect(grid.hexes.filter((hex) => isInArc('H6', facing, hex))).toEqual(byAngle);
      expect(byAngle.filter((hex) => distance('H6', hex) === 1)).toEqual(
        grid.front('H6', facing).toSorted(inBoardOrder),
      );
    }
  });

  it('knows its left from its right', () => {
    expect([flanksOf('N'), flanksOf('S'), flanksOf('NE')]).toEqual([
      ['W', 'E'],
      ['E', 'W'],
      ['NW', 'SE'],
    ]);
    expect(grid.front('C3', 'S')).toEqual(['C4', 'B4']);
    expect(rightwardOf('C3', 'N', 'E1')).toBeGreaterThan(0);
    expect(rightwardOf('C3', 'S', 'E1')).toBeLessThan(0);
    expect([turned('N', -1), turned('SW', 3)]).toEqual(['NW', 'NE']);
  });

  it('follows a bearing, and settles a tie by the usual facing', () => {
    expect(cornerToward('G7', 'G1', 'S')).toBe('N');
    expect([cornerToward('G7', 'K7', 'N'), cornerToward('G7', 'K7', 'S')]).toEqual(['NE', 'SE']);
    expect(cornerToward('G7', 'G7', 'SW')).toBe('SW');
  });
});

describe('a line of sight', () => {
  it('runs through hexes and along hexsides', () => {
    expect(grid.line('C3', 'F3')).toEqual([['D3'], ['E3']]);
    expect(grid.line('C3', 'C7')).toEqual([['B4', 'C4'], ['C5'], ['B6', 'C6']]);
    expect(grid.line('C3', 'D4')).toEqual([['D3', 'C4']]);
    expect([grid.line('C3', 'D3'), grid.line('C3', 'C3'), grid.line('A1', 'A3')]).toEqual([[], [], []]);
  });

  it('is blocked along a hexside only by both hexes', () => {
    expect(grid.isClear('C3', 'C5', (hex) => hex === 'B4')).toBe(true);
    expect(grid.isClear('C3', 'C5', (hex) => hex.endsWith('4'))).toBe(false);
  });

  it('is the same from either end', () => {
    for (const from of ['A1', 'H6', 'O12']) {
      for (const to of grid.hexes) expect(grid.line(to, from).toReversed()).toEqual(grid.line(from, to));
    }
  });

  it('meets the hexes that points along it fall in', () => {
    const [small, samples] = [gridOf({ columns: 7, rows: 7 }), 499];
    for (const to of small.hexes) {
      const met = new Set();
      for (let sample = 1; sample < samples; sample++) {
        const [x, y] = ['x', 'y'].map(
          (axis) => centre('B2')[axis] + ((centre(to)[axis] - centre('B2')[axis]) * sample) / samples,
        );
        const gaps = small.hexes.map((hex) => Math.hypot(centre(hex).x - x, centre(hex).y - y));
        const least = Math.min(...gaps);
        met.add(small.hexes.filter((_, index) => gaps[index] < least + 1e-9).join());
      }
      expect(small.line('B2', to).map(String)).toEqual([...met].filter((hex) => hex !== 'B2' && hex !== to));
    }
  });
});
