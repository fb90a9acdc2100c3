import { describe, expect, it } from 'vitest';
import { rollArrivals } from '../../../../src/games/shiloh/rules/army/arrivals.js';
import { resolveFire } from '../../../../src/games/shiloh/rules/combat/fire.js';
import type { ArmySetup, BrigadeSetup } from '../../../../src/games/shiloh/rules/scenario.js';
import type { Unit } from '../../../../src/games/shiloh/rules/units.js';
import type { Awaited } from '../../../../src/games/shiloh/rules/view/types.js';
import { writeAccount } from '../../../../src/games/shiloh/text/account.js';
import { blue, GUNS, grey, HORSE, leader, moved, order, stage, WAGON } from '../staging.js';

const eastward = (more: Partial<Unit>, kind: 'advance' | 'march' = 'advance', field = {}) =>
  moved({ field, units: [grey('A5', more)], orders: { Grey: order(kind, 'K5') } })[0];

describe('3.1 allowances', () => {
  it('are 6 on foot and 10 mounted, and two thirds of that when disrupted', () => {
    const mounted = { ...HORSE, formation: 'mounted' } as const;
    expect([eastward({}).hex, eastward({ condition: 'disrupted' }).hex]).toEqual(['D5', 'C5']);
    expect([
      eastward(mounted, 'march').hex,
      eastward({ ...mounted, condition: 'disrupted' }, 'march').hex,
    ]).toEqual(['F5', 'D5']);
  });

  it('pay 2 to change formation, and 1 to turn in place', () => {
    expect(eastward({ formation: 'column' })).toMatchObject({ hex: 'C5', formation: 'line' });
    const { move, units } = stage({
      units: [grey('F6')],
      orders: { Grey: order('hold', null, { facing: 'S' }) },
    });
    expect(move().moves[0]!.spent).toBe(1);
    expect(units[0]).toMatchObject({ facing: 'S', movedOn: 0 });
  });

  it('always afford one hex', () => {
    expect(
      eastward({ condition: 'disrupted' }, 'advance', { base: 'stream', heights: [['columns B-K']] }).hex,
    ).toBe('B5');
  });

  it('end on entering an enemy zone of control', () => {
    const field = { terrain: { water: ['row 4', 'row 7'] } };
    const [unit] = moved({ field, units: [grey('D6'), blue('F5')], orders: { Grey: order('retire', 'G6') } });
    expect(unit.hex).toBe('E6');
  });
});

describe('3.2 what is in the way', () => {
  it('is not a "?" that faces elsewhere', () => {
    const { view, move, units } = stage({
      field: { base: 'forest' },
      units: [grey('D6'), blue('F5', { facing: 'N' })],
      orders: { Grey: order('retire', 'F6') },
    });
    expect(view('confederate').contacts).toHaveLength(1);
    move();
    expect(units[0].hex).toBe('F6');
  });

  it('is captured if it is a lone leader, a wagon or uncrewed guns', () => {
    const { battle, move, fates } = stage({
      units: [grey('A5'), blue('C5', WAGON), blue('D5', { ...GUNS, isUncrewed: true })],
      leaders: [leader('union', 'B5', 'Chief', { rank: 'corps' })],
      orders: { Grey: order('advance', 'D5') },
    });
    move();
    expect(fates()).toEqual(['Chief captured', 'Wagon 1 captured', 'Blue 1 captured']);
    expect(battle.lost.union).toBe(12);
  });

  it('closes the hex if it is troops, even routed ones', () => {
    const [unit] = moved({
      units: [grey('A5'), blue('C5', { condition: 'routed' })],
      orders: { Grey: order('assault', 'D5') },
    });
    expect(unit.hex).toBe('B5');
  });
});

describe('3.3 night', () => {
  it('disrupts a line that moves, but not a column or a line that stands', () => {
    const after = (kind: 'advance' | 'march' | 'hold') =>
      moved({
        isNight: true,
        units: [grey('A5')],
        orders: { Grey: order(kind, kind === 'hold' ? null : 'B5') },
      })[0].condition;
    expect([after('advance'), after('march'), after('hold')]).toEqual(['disrupted', 'good', 'good']);
  });
});

const PLAN: BrigadeSetup = {
  ...{
    name: 'Late',
    command: 'C',
    leadership: 'C',
    superior: null,
    arm: 'infantry',
    quality: 'C',
    hex: 'F11',
    facing: 'N',
  },
  regiments: Array(3).fill({ strength: 20, weapon: 'M' }),
  batteries: [{ guns: 4, weapon: 'L' }],
  arrives: { turn: 2, chance: 50 },
  released: null,
};
const ARMY: ArmySetup = {
  leaders: [],
  wagons: [],
  brigades: [PLAN, { ...PLAN, name: 'Grey', arrives: null }],
};
const DUE: Awaited = {
  side: 'confederate',
  name: 'Late',
  kind: 'arrival',
  hex: 'F11',
  strength: 68,
  turn: 2,
  chance: 50,
};
const FIXED: Awaited = { ...DUE, name: 'Grey', kind: 'release' };

describe('3.4 releases and arrivals', () => {
  it.each([
    [0, 1, []],
    [2, 51, []],
    [2, 50, ['Late arrived', 'Grey released']],
  ])('in turn %i, on a roll of %i against 50, give %j', (turn, roll, expected) => {
    const { battle, fates, view } = stage({
      turn,
      units: [grey('A1')],
      awaited: [DUE, FIXED],
      dice: { confederate: [roll, roll] },
    });
    expect(view('confederate').awaited.map(({ chance }) => chance)).toEqual([50, 50]);
    rollArrivals(battle, 'confederate', ARMY);
    expect(fates()).toEqual(expected);
    expect(battle.awaited).toHaveLength(2 - expected.length);
  });

  it('free a Fixed brigade that the enemy attacks, but not one that attacks', () => {
    const { battle } = stage({ units: [grey('F6'), grey('A11'), blue('F5')], awaited: [FIXED] });
    resolveFire(battle, 'confederate', 'offensive');
    expect(battle.awaited).toEqual([FIXED]);
    resolveFire(battle, 'union', 'defensive');
    expect(battle.awaited).toEqual([]);
  });
});

describe('3.5 entries', () => {
  const arrive = (units: Parameters<typeof stage>[0]['units']) => {
    const staged = stage({ turn: 2, units, awaited: [{ ...DUE, chance: 100 }] });
    rollArrivals(staged.battle, 'confederate', ARMY);
    return staged;
  };

  it('eliminate enemies in the hex and rout those within 2', () => {
    expect(arrive([blue('F11'), blue('F9'), blue('F8')]).fates()).toEqual([
      'Late arrived',
      'Blue 1 destroyed',
      'Blue 2 scattered',
    ]);
  });

  it('tell the routed side why', () => {
    const { units, view } = arrive([blue('F9')]);
    expect(units[0].condition).toBe('routed');
    expect(writeAccount(view('union'), 2)).toEqual(['Routed by fresh troops arriving, yours: Blue 1 (F9).']);
  });

  it('take arrivals in column, overflowing to the nearest hexes', () => {
    const { battle } = arrive([]);
    expect(battle.units.map(({ hex, formation }) => `${hex} ${formation}`)).toEqual([
      'F11 column',
      'F11 column',
      'E10 column',
      'E10 limbered',
    ]);
    expect(battle.pools.confederate).toBe(20);
  });
});
