import { describe, expect, it } from 'vitest';
import { checkIsolation, resupply } from '../../../../src/games/shiloh/rules/army/supply.js';
import { resolveFire } from '../../../../src/games/shiloh/rules/combat/fire.js';
import { loseLeader } from '../../../../src/games/shiloh/rules/combat/losses.js';
import { updateObjectives } from '../../../../src/games/shiloh/rules/objectives.js';
import { computeScore, decideResult } from '../../../../src/games/shiloh/rules/score.js';
import { playTurn } from '../../../../src/games/shiloh/rules/turn.js';
import type { Rank, Unit } from '../../../../src/games/shiloh/rules/units.js';
import { rules } from '../../../../src/games/shiloh/scenarios/index.js';
import { sherman } from '../matches.js';
import { blue, GUNS, grey, leader, order, type Staging, stage, WAGON } from '../staging.js';

const SIDE = 'confederate';
const objectives = [{ hex: 'C5', name: 'Hill', points: 50, holder: 'union' } as const];

describe('7.1 wagons', () => {
  const refills = (hex: string, unit: Partial<Unit> = {}, others: Staging['units'] = []) => {
    const field = { terrain: { water: ['row 4', 'row 6'] } };
    const { battle, units } = stage({
      field,
      units: [grey(hex, { ammunition: 'out', ...unit }), grey('A5', WAGON), ...others],
    });
    resupply(battle, SIDE);
    return units[0].ammunition === 'full';
  };

  it('refill unrouted units within 5 hexes', () => {
    expect([refills('F5'), refills('G5'), refills('F5', { condition: 'routed' })]).toEqual([
      true,
      false,
      false,
    ]);
  });

  it('need a path free of enemies and their zones, though the unit may stand in one', () => {
    expect([
      refills('F5', {}, [blue('C5')]),
      refills('F5', {}, [blue('C4')]),
      refills('F5', {}, [blue('G5', { facing: 'SW' })]),
    ]).toEqual([false, false, true]);
  });
});

describe('7.2 the pool', () => {
  it('starts at 10 for each battery on the map', () => {
    const { pools, units } = sherman().position;
    const batteries = (side: string) =>
      units.filter((unit) => unit.side === side && unit.kind === 'artillery').length;
    expect(pools).toEqual({ confederate: 10 * batteries(SIDE), union: 10 * batteries('union') });
    expect(pools.union).toBeGreaterThan(0);
  });
});

describe('7.3 objectives', () => {
  it('go to the last side in them, even in passing', () => {
    const { battle } = stage({ objectives, units: [grey('A5')], orders: { Grey: order('advance', 'D5') } });
    playTurn(battle);
    expect([battle.units[0]!.hex, battle.holders.all.C5]).toEqual(['D5', SIDE]);
  });

  it('are not taken by leaders, wagons or routed units', () => {
    const { battle } = stage({
      objectives,
      units: [grey('C5', WAGON), grey('C5', { condition: 'routed' })],
      leaders: [leader(SIDE, 'C5', 'Grey')],
    });
    updateObjectives(battle);
    expect(battle.holders.all.C5).toBe('union');
  });

  it('end play early if one side is wiped out and the other holds them all', () => {
    const resultWith = (units: Staging['units'], more: Partial<Staging> = {}) => {
      const { battle, scenario } = stage({ objectives, units, ...more });
      updateObjectives(battle);
      return decideResult(battle, scenario);
    };
    const awaited = [
      {
        side: 'union',
        name: 'Late',
        kind: 'arrival',
        hex: 'A1',
        strength: 20,
        turn: 5,
        chance: 100,
      } as const,
    ];
    expect(resultWith([grey('C5'), blue('K1', WAGON)])).not.toBeNull();
    expect([
      resultWith([grey('D5')]),
      resultWith([grey('C5'), blue('K1')]),
      resultWith([grey('C5')], { awaited }),
    ]).toEqual([null, null, null]);
  });
});

describe('7.4 the score', () => {
  it.each([
    [51, 'union', 'major'],
    [50, 'union', 'minor'],
    [11, 'union', 'minor'],
    [10, null, 'draw'],
    [-9, null, 'draw'],
    [-10, SIDE, 'minor'],
    [-60, SIDE, 'major'],
  ])('with an objective of 50 and %i more Confederate losses gives %s a %s', (excess, winner, reason) => {
    const { battle, scenario } = stage({ objectives, units: [grey('C5'), blue('K1')], turn: 20 });
    Object.assign(battle.lost, { union: 100, confederate: 100 + excess });
    updateObjectives(battle);
    expect(computeScore(battle, scenario, 'all').total).toBe(50 - excess);
    expect(decideResult(battle, scenario)).toEqual({ winner, reason });
  });

  it('decides once both sides have had their last turn', () => {
    const turns = 2 * rules.view(sherman(), 'public').setting.turns;
    expect(sherman(Array(turns - 1).fill('')).result).toBeNull();
    expect(rules.progress(sherman(Array(turns).fill('')))).toMatchObject({
      stage: 'over',
      turn: turns,
      waitingOn: [],
      result: { winner: 'union' },
    });
  });
});

describe('8 options', () => {
  it('have quality fire and isolation on unless chosen otherwise', () => {
    const on = (settings = {}) =>
      Object.entries(sherman([], settings).options).flatMap(([rule, isOn]) => (isOn ? [rule] : []));
    expect(on()).toEqual(['quality-fire', 'isolation']);
    expect(on({ isolation: false, 'extreme-fog': true })).toEqual(['quality-fire', 'extreme-fog']);
  });
});

describe('O5 leader points', () => {
  it.each<[Rank, 'killed' | 'wounded' | 'captured', number]>([
    ['brigade', 'killed', 9],
    ['brigade', 'wounded', 4],
    ['division', 'killed', 18],
    ['corps', 'captured', 54],
    ['army', 'wounded', 18],
  ])('for a B/C %s leader %s are %i', (rank, fate, points) => {
    const total = (side: 'union' | 'confederate', options: Staging['options']) => {
      const { battle, scenario } = stage({
        units: [],
        leaders: [leader(side, 'A1', 'Chief', { rank, commandRating: 'B', adjusted: 7 })],
        options,
      });
      loseLeader(battle, battle.leaders[0]!, fate);
      return computeScore(battle, scenario, 'public').total;
    };
    expect([total('union', ['leader-points']), total(SIDE, ['leader-points']), total('union', [])]).toEqual([
      points,
      -points,
      0,
    ]);
  });
});

describe('O8 isolation', () => {
  const RING = [
    blue('F4'),
    blue('F8', { facing: 'N' }),
    blue('D6', { facing: 'NE' }),
    blue('H6', { facing: 'NW' }),
  ];
  const isCutOff = (others: Staging['units'], options: Staging['options'] = ['isolation']) => {
    const { battle, view } = stage({ units: [grey('F6'), ...others], options });
    checkIsolation(battle);
    return view(SIDE).units.find(({ name }) => name === 'Grey 1')!.own!.isIsolated;
  };

  it('flags a unit with no path to an edge free of enemies and their empty zones of control', () => {
    expect([
      isCutOff(RING),
      isCutOff(RING.slice(1)),
      isCutOff([...RING, grey('F7')]),
      isCutOff(RING, []),
    ]).toEqual([true, false, false, false]);
  });

  it('makes guns run short like infantry, and refills them once reconnected if the pool has any', () => {
    const { battle, units } = stage({
      units: [grey('F6', { ...GUNS, isIsolated: true }), blue('F5')],
      options: ['isolation'],
      dice: { fire: [2] },
    });
    resolveFire(battle, SIDE, 'offensive');
    expect(battle.pools.confederate).toBe(10);
    const ammunitionWith = (pool: number) => {
      battle.pools.confederate = pool;
      resupply(battle, SIDE);
      return units[0].ammunition;
    };
    expect(ammunitionWith(10)).toBe('low');
    checkIsolation(battle);
    expect([ammunitionWith(0), ammunitionWith(1)]).toEqual(['low', 'full']);
  });
});

describe('O9 extreme fog', () => {
  const { view, battle } = stage({
    options: ['extreme-fog'],
    units: [
      grey('F6'),
      blue('A1', { ...GUNS, strength: 8 }),
      blue('C1', { ...GUNS, strength: 8, formation: 'limbered' }),
      blue('F2', { strength: 18 }),
      blue('F5', { strength: 23 }),
    ],
    leaders: [leader('union', 'F2', 'Blue')],
  });
  const seen = view(SIDE);

  it('hides names, organisation, quality, weapons, exact strength and ratings', () => {
    expect(seen.units[2]).toMatchObject({
      hex: 'F2',
      name: null,
      command: null,
      quality: null,
      weapon: null,
      strength: 20,
      isExact: false,
    });
    expect(seen.leaders).toEqual([
      { side: 'union', hex: 'F2', name: null, rank: null, ratings: null, own: null },
    ]);
  });

  it('shows the strength of unlimbered guns, and names units in your zone of control', () => {
    expect(seen.units.slice(0, 2).map(({ strength, isExact }) => [strength, isExact])).toEqual([
      [8, true],
      [10, false],
    ]);
    expect(seen.units[3]).toMatchObject({ name: 'Blue 4', command: 'Blue', quality: null, isExact: false });
  });

  it('leaves a side the working of its own fire alone', () => {
    playTurn(battle);
    const shots = (viewer: 'confederate' | 'public') =>
      view(viewer).events.flatMap((event) =>
        event.type === 'fire' ? [[event.firer.name, event.working !== null]] : [],
      );
    expect(shots(SIDE)).toEqual([
      [null, false],
      ['Blue 4', false],
      ['Grey 1', true],
    ]);
    expect(shots('public').filter(([, isShown]) => isShown)).toEqual([]);
  });
});
