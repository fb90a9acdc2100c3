import { describe, expect, it } from 'vitest';
import { computeZoneOfControl, fits } from '../../../../src/games/shiloh/rules/board.js';
import { coverOf, stepCost } from '../../../../src/games/shiloh/rules/terrain.js';
import { gunsOf, RATINGS, valueOfRating } from '../../../../src/games/shiloh/rules/units.js';
import { canSee } from '../../../../src/games/shiloh/rules/view/sight.js';
import { isInArc } from '../../../../src/kit/hex/directions.js';
import { sherman } from '../matches.js';
import { blue, GUNS, grey, leader, named, type Staging, stage, WAGON } from '../staging.js';

describe('1.1 ground', () => {
  const terrain = { forest: ['B1'], stream: ['C1'], rough: ['D1'], water: ['E1'], blocked: ['F1'] };
  const { field } = stage({
    units: [],
    field: { terrain, heights: [['row 5']], roads: ['column B'], breastworks: ['D1'] },
  }).battle.setting;

  it('costs 2 in the clear, 3 in forest or rough and 4 in a stream, and water and blocked ground are closed', () => {
    const costs = ['A1', 'B1', 'C1', 'D1', 'E1', 'F1'].map((hex) => stepCost(field, 'A2', hex, 'line'));
    expect(costs).toEqual([2, 3, 4, 3, Infinity, Infinity]);
  });

  it('costs 1 more uphill, and nothing more downhill', () => {
    expect([stepCost(field, 'D6', 'D5', 'line'), stepCost(field, 'D5', 'D6', 'line')]).toEqual([3, 2]);
  });

  it('costs 1 from road to road, but not in line or onto a road', () => {
    expect(stepCost(field, 'B2', 'B1', 'column')).toBe(1);
    expect(stepCost(field, 'B6', 'B5', 'limbered')).toBe(1);
    expect([stepCost(field, 'B2', 'B1', 'line'), stepCost(field, 'A2', 'B1', 'column')]).toEqual([3, 3]);
  });

  it('shelters by 1 in forest and rough, and by 2 more behind breastworks', () => {
    expect(named(coverOf(field, 'B1'))).toEqual({ forest: -1, breastworks: 0 });
    expect(named(coverOf(field, 'C1'))).toEqual({ stream: 0, breastworks: 0 });
    expect(named(coverOf(field, 'D1'))).toEqual({ rough: -1, breastworks: -2 });
  });
});

describe('1.2 ratings and strength', () => {
  it('runs from F at 1 to A at 6, and everyone starts fresh', () => {
    expect(RATINGS.map((rating) => rating + valueOfRating(rating)).join()).toBe('F1,E2,D3,C4,B5,A6');
    expect(new Set(sherman().position.units.map(({ fatigue }) => fatigue))).toEqual(new Set([0]));
  });

  it('fits 40 SP in a hex, with a gun at 2 and wagons at nothing', () => {
    const { battle, units } = stage({
      units: [
        grey('A1', { strength: 28 }),
        grey('A1', { strength: 29 }),
        grey('F6', GUNS),
        grey('F6', WAGON),
      ],
      leaders: [leader('confederate', 'F6', 'Grey')],
    });
    expect(gunsOf(units[2])).toBe(6);
    expect([fits(battle, units[0], 'F6'), fits(battle, units[1], 'F6')]).toEqual([true, false]);
  });
});

describe('1.3 facing', () => {
  it('gives a field of fire of 60 degrees either way, whose two nearest hexes are the zone of control', () => {
    const { battle, units } = stage({ units: [grey('F6')] });
    expect([...computeZoneOfControl(battle.grid, units)]).toEqual(['F5', 'G5']);
    expect(['F4', 'H5', 'E5', 'G6', 'I5'].map((hex) => isInArc('F6', 'N', hex))).toEqual([
      true,
      true,
      true,
      false,
      false,
    ]);
  });

  it('gives none to wagons, routed units and limbered or uncrewed guns', () => {
    const { battle, units } = stage({
      units: [
        grey('B6', WAGON),
        grey('D6', { condition: 'routed' }),
        grey('F6', { ...GUNS, formation: 'limbered' }),
        grey('H6', { ...GUNS, isUncrewed: true }),
      ],
    });
    expect(computeZoneOfControl(battle.grid, units).size).toBe(0);
  });
});

describe('1.4 sight', () => {
  const sees = (field: Staging['field'], from: string, to: string, isNight = false) =>
    canSee(stage({ units: [], field, isNight }).battle, from, to);

  it('is blocked by forest and blocked ground between, even from a hill, but reaches into them', () => {
    expect(sees({ terrain: { forest: ['C3'] }, heights: [['A3', 'E3']] }, 'A3', 'E3')).toBe(false);
    expect(sees({ terrain: { blocked: ['C3'] } }, 'A3', 'E3')).toBe(false);
    expect(sees({ terrain: { forest: ['A3', 'E3'], water: ['C3'], rough: ['D3'] } }, 'A3', 'E3')).toBe(true);
  });

  it('is blocked by ground above both ends only', () => {
    expect(sees({ heights: [['C3']] }, 'A3', 'E3')).toBe(false);
    expect(sees({ heights: [['C3-E3']] }, 'A3', 'E3')).toBe(true);
  });

  it('is blocked along a hexside only if both hexes block', () => {
    expect(sees({ terrain: { forest: ['F5'] } }, 'F6', 'F4')).toBe(true);
    expect(sees({ terrain: { forest: ['F5', 'G5'] } }, 'F6', 'F4')).toBe(false);
  });

  it('is 1 hex at night', () => {
    expect([sees({}, 'A3', 'B3', true), sees({}, 'A3', 'C3', true)]).toEqual([true, false]);
  });
});

describe('1.5 fog', () => {
  it('shows enemies in any friend’s sight, others within 2 as "?", and no more', () => {
    const { view } = stage({
      field: { base: 'forest' },
      units: [grey('F6'), grey('B9', WAGON), blue('F5'), blue('F4'), blue('F3'), blue('C9')],
    });
    const { units, contacts } = view('confederate');
    expect(units.filter(({ own }) => !own).map(({ hex }) => hex)).toEqual(['F5', 'C9']);
    expect(contacts).toEqual([{ hex: 'F4', side: 'union' }]);
  });

  it('hides that a brigade in plain sight is Fixed', () => {
    const units = [grey('F6'), blue('F5')];
    const awaited = [
      { side: 'union', name: 'Blue', kind: 'release', hex: 'F5', strength: 20, turn: 3, chance: 50 } as const,
    ];
    const [fixed, free] = [stage({ units, awaited }), stage({ units })];
    expect(fixed.view('union').commands[0]!.isFixed).toBe(true);
    for (const viewer of ['confederate', 'public'] as const)
      expect(fixed.view(viewer)).toEqual(free.view(viewer));
  });
});
