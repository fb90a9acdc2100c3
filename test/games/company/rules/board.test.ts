import { describe, expect, it } from 'vitest';
import { coverAt, moveCost, sightFrom } from '../../../../src/games/company/rules/map/terrain.js';
import { gridOf } from '../../../../src/kit/hex/grid.js';
import { createScenario, Skirmish, skirmish } from '../skirmish.js';

describe('2 Board and sight', () => {
  it('2.1 even rows lie further east, and a hex holds two sections', () => {
    const match = new Skirmish(createScenario({}));
    expect(gridOf(match.scenario.field).neighbours('B2')).toEqual(['B1', 'C1', 'A2', 'C2', 'B3', 'C3']);
    expect(match.refusal('attacker', '1a G7; 1b G7')).toBe('allowed');
    expect(match.refusal('attacker', '1a G7; 1b G7; 1c G7')).toMatch(/^1 Platoon: G7 .*room for two/);
  });

  it('2.2 ground sets the cost of a move and the cover, and keeps vehicles out but for roads', () => {
    const terrain = { hill: ['B1-B2'], woods: ['C1-C2'], buildings: ['D1-D2'], river: ['E1-E2'] };
    const { field } = createScenario({ terrain, roads: ['A2-E2'] });
    const hexes = ['A1', 'B1', 'C1', 'D1', 'E1'];
    const costs = (kind: 'infantry' | 'tank' | 'truck') => hexes.map((hex) => moveCost(field, kind, hex));
    expect(costs('infantry')).toEqual([1, 2, 2, 2, 3]);
    expect(costs('tank')).toEqual([1, 2, Infinity, Infinity, 3]);
    expect(costs('truck')).toEqual([1, 2, Infinity, Infinity, Infinity]);
    expect(['B2', 'C2', 'D2', 'E2'].map((hex) => moveCost(field, 'truck', hex))).toEqual([1, 1, 1, 1]);
    expect(hexes.map((hex) => coverAt(field, hex))).toEqual([0, 0, -1, -2, 0]);
    expect(hexes.map((hex) => coverAt(field, hex, true))).toEqual([-2, -2, -2, -2, -2]);
  });

  it('2.3 sight runs 8 hexes, is blocked by what lies between, and from a hill only by hills', () => {
    const sees = (terrain: Record<string, string[]>, from: string, to: string) => {
      const { field } = createScenario({ terrain });
      expect(sightFrom(field, to).has(from)).toBe(sightFrom(field, from).has(to));
      return sightFrom(field, from).has(to);
    };
    expect([sees({}, 'A7', 'I7'), sees({}, 'A7', 'J7')]).toEqual([true, false]);
    expect(
      ['woods', 'buildings', 'hill', 'river'].map((kind) => sees({ [kind]: ['C7'] }, 'A7', 'E7')),
    ).toEqual([false, false, false, true]);
    expect([sees({ woods: ['F6'] }, 'G5', 'G7'), sees({ woods: ['F6-G6'] }, 'G5', 'G7')]).toEqual([
      true,
      false,
    ]);
    expect([
      sees({ woods: ['C7'], hill: ['A7'] }, 'A7', 'E7'),
      sees({ hill: ['A7', 'C7'] }, 'A7', 'E7'),
    ]).toEqual([true, false]);
  });

  it('2.4 infantry in cover is spotted only from 2 hexes, or for two turns after it fires', () => {
    const terrain = { woods: ['H7'] };
    expect(skirmish({ ours: '1b E7', theirs: '1b H7' }).view().contacts).toContainEqual({
      hex: 'H7',
      kind: 'infantry',
      stands: 2,
      isStale: false,
      seenBy: ['1'],
    });
    expect(skirmish({ terrain, ours: '1b F7', theirs: '1b H7' }).contacts()).toContain('H7');
    const match = skirmish({ terrain, ours: '1b E7', theirs: '1b H7' });
    const isSeen = () => match.contacts().includes('H7');
    expect(isSeen()).toBe(false);
    match.turn();
    expect(isSeen()).toBe(true);
    match.edit('defender', '1b', { stands: [{ weapon: 'rifle', ammunition: 'out' }] }).turn();
    expect(isSeen()).toBe(true);
    match.turn();
    expect(isSeen()).toBe(false);
  });

  it('2.5 everyone learns where a bombardment, an air strike and an assault fell, and nothing else', () => {
    const match = skirmish({
      attacker: { bombardments: 1, aircraft: [{ speed: 'Fast' }] },
      ours: '1b F7',
      theirs: '1b G7',
    });
    match.turn('bombard B2').turn('air C4; 1 seize G7');
    expect(match.view('public').report).toEqual([
      { type: 'bombardment', side: 'attacker', hex: 'B2', aimedAt: null },
      { type: 'air', side: 'attacker', hex: 'C4', outcome: 'struck' },
      { type: 'assault', side: 'attacker', hex: 'G7', from: [], hits: null, isWon: false },
    ]);
  });
});
