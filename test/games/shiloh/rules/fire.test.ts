import { describe, expect, it } from 'vitest';
import { resolveFire } from '../../../../src/games/shiloh/rules/combat/fire.js';
import { valueAt } from '../../../../src/games/shiloh/rules/combat/weapons.js';
import { playTurn } from '../../../../src/games/shiloh/rules/turn.js';
import type { Unit } from '../../../../src/games/shiloh/rules/units.js';
import { gameData } from '../../../../src/games/shiloh/scenarios/index.js';
import { blue, GUNS, grey, HORSE, leader, named, order, type Staging, stage } from '../staging.js';

/** After the Confederates' offensive fire, from where they stand. */
function fired(staging: Staging) {
  const staged = stage(staging);
  for (const [command, given] of Object.entries(staging.orders ?? {}))
    staged.battle.orders[command] = { ...given, front: 'N' };
  resolveFire(staged.battle, 'confederate', 'offensive');
  return staged;
}

const duel = (firer: Partial<Unit> = {}, target: Partial<Unit> = {}, more: Partial<Staging> = {}) =>
  fired({ units: [grey('F6', firer), blue('F5', target)], ...more });
const modifiersOf = (...terms: Parameters<typeof duel>) =>
  named(duel(...terms).shots()[0]!.working!.modifiers);

describe('4.1 who fires at whom', () => {
  it('is lines, dismounted cavalry and unlimbered guns, once each', () => {
    expect([{}, HORSE, GUNS].map((unit) => duel(unit).shots().length)).toEqual([1, 1, 1]);
    const silent: Partial<Unit>[] = [
      { formation: 'column' },
      { ...HORSE, formation: 'mounted' },
      { ...GUNS, formation: 'limbered' },
      { condition: 'routed' },
      { facing: 'S' },
    ];
    expect(silent.flatMap((unit) => duel(unit).shots())).toEqual([]);
  });

  it('needs sight, and no troops between', () => {
    const firers = (more: Partial<Staging>) =>
      fired({ units: [grey('F7'), blue('G5')], ...more }).shots().length;
    expect([firers({}), firers({ field: { terrain: { forest: ['F6'] } } })]).toEqual([1, 0]);
    expect(firers({ units: [grey('F7'), grey('F6', { formation: 'column' }), blue('G5')] })).toBe(0);
  });

  it('takes the ordered target, else the nearest, and hits its strongest unit', () => {
    const units = [grey('F7'), blue('E6', { strength: 10 }), blue('E6', { strength: 11 }), blue('H4')];
    expect(fired({ units }).shots()[0]!.target.name).toBe('Blue 2');
    expect(
      fired({ units, orders: { Grey: order('hold', null, { target: 'H4' }) } }).shots()[0]!.target.name,
    ).toBe('Blue 3');
    expect(
      fired({ units, orders: { Grey: order('hold', null, { target: 'A1' }) } }).shots()[0]!.target.name,
    ).toBe('Blue 2');
  });
});

describe('4.2 the factor', () => {
  it.each([
    ['R', [1.5, 1, 0.5, 0.5, 0], 4],
    ['M', [1.5, 0.5, 0, 0, 0], 2],
    ['S', [2, 0, 0, 0, 0], 1],
    ['N', [8, 5, 3, 3, 2], 12],
    ['P', [5, 4, 3, 3, 2], 16],
    ['L', [6, 4, 2, 2, 1], 10],
  ] as const)('values weapon %s at %j, out to %i', (weapon, values, most) => {
    expect([1, 2, 3, 4, 5].map((range) => valueAt(weapon, range))).toEqual(values);
    expect([valueAt(weapon, most) > 0, valueAt(weapon, most + 1)]).toEqual([true, 0]);
  });

  it('is strength or guns times the value, halved if disrupted, rounded down and at most 72', () => {
    const firers: Partial<Unit>[] = [
      {},
      GUNS,
      { strength: 19, condition: 'disrupted' },
      { strength: 40, weapon: 'S' },
    ];
    expect(firers.map((unit) => duel(unit).shots()[0]!.working!.factor)).toEqual([30, 48, 14, 72]);
    expect(duel({ strength: 1, condition: 'disrupted' }).shots()).toEqual([]);
  });
});

describe('4.3 moving', () => {
  it('halves that turn’s offensive fire, and not the defensive fire that follows', () => {
    const { battle, shots } = stage({
      units: [grey('F6', { facing: 'S' }), blue('F5', { ammunition: 'out' })],
    });
    playTurn(battle);
    playTurn(battle);
    expect(shots().map(({ working }) => working!.factor)).toEqual([15, 30]);
  });
});

describe('4.4 and 10, the fire table', () => {
  it('holds the printed figures, misprints and all', () => {
    const { fire } = gameData.tables();
    expect([
      fire(1, 23),
      fire(1, 24),
      fire(1, 36),
      fire(39, 1),
      fire(39, 2),
      fire(66, 9),
      fire(72, 36),
    ]).toEqual([0, 'F', 1, 2, 1, 4, 8]);
  });

  it('is read at the roll plus three times the modifiers, from 1 to 36', () => {
    const read = (roll: number, target: Partial<Unit>, field = {}) =>
      duel({}, target, { field, dice: { fire: [roll] } }).shots()[0]!.working!.modifiedRoll;
    expect([read(10, { facing: 'N' }), read(33, { facing: 'N' }), read(3, {}, { base: 'forest' })]).toEqual([
      16, 36, 1,
    ]);
  });

  it.each([
    [3, 3, 20, 0],
    [3, 20, 20, 1],
    [20, 36, 16, 1],
  ])('lets %i SP on a roll of %i leave the target %i SP and %i fatigue', (strength, roll, left, fatigue) => {
    expect(duel({ strength }, {}, { dice: { fire: [roll] } }).units[1]).toMatchObject({
      strength: left,
      fatigue,
    });
  });
});

describe('4.5 modifiers', () => {
  it('count the target’s ground, and each level uphill up to two', () => {
    expect(
      modifiersOf({}, {}, { field: { terrain: { forest: ['F5'] }, breastworks: ['F5'], heights: [['F5']] } }),
    ).toEqual({ forest: -1, breastworks: -2, uphill: -1 });
    expect(modifiersOf({}, {}, { field: { heights: [[], [], ['F5']] } })).toEqual({ uphill: -2 });
    expect(modifiersOf({}, {}, { field: { heights: [['F6']] } })).toEqual({});
  });

  it('add 2 for enfilade: into a flank, a column or limbered guns', () => {
    const targets: Partial<Unit>[] = [
      { facing: 'SW' },
      { formation: 'column' },
      { ...GUNS, formation: 'limbered' },
      { facing: 'SE' },
    ];
    expect(targets.map((target) => modifiersOf({}, target).enfilade)).toEqual([2, 2, 2, undefined]);
  });
});

describe('4.6 fatigue', () => {
  it('takes 2 off fire at 7 and 8, and 4 at 9', () => {
    expect([6, 7, 8, 9].map((fatigue) => modifiersOf({ fatigue }).fatigue)).toEqual([undefined, -2, -2, -4]);
  });
});

describe('4.7 gun crews', () => {
  it('take small-arms fire at +1, and lose no guns to it', () => {
    expect(modifiersOf({}, GUNS)).toEqual({ 'gun crews': 1 });
    const { units, battle } = duel({}, GUNS, { dice: { fire: [36] } });
    expect([units[1].strength, units[1].crewLost, units[1].isUncrewed, battle.lost.union]).toEqual([
      12,
      4,
      false,
      0,
    ]);
  });

  it('leave the battery inert once their losses reach its guns', () => {
    const { units, battle, shots } = duel({}, { ...GUNS, crewLost: 2 }, { dice: { fire: [36] } });
    playTurn(battle);
    expect([units[1].isUncrewed, shots().length]).toEqual([true, 1]);
  });

  it('are spared by artillery, which hits the guns', () => {
    expect(duel(GUNS, GUNS, { dice: { fire: [3] } }).units[1]).toMatchObject({ strength: 10, crewLost: 0 });
  });
});

describe('4.8 a unit destroyed by fire', () => {
  it('tires one other unit there, chosen by lot, and makes it check morale', () => {
    const { units, fates } = fired({
      units: [
        grey('F6'),
        blue('F5', { strength: 2 }),
        blue('F5', { strength: 1 }),
        blue('F5', { strength: 1 }),
      ],
      dice: { fire: [36], fight: [2], union: [5] },
    });
    expect(fates()).toEqual(['Blue 1 destroyed', 'Blue 3 disrupted']);
    expect(units.slice(2).map(({ fatigue }) => fatigue)).toEqual([0, 1]);
  });
});

describe('4.9 a hex emptied by fire', () => {
  it('is taken unopposed by a regiment that is assaulting, and by no other', () => {
    const after = (kind: 'assault' | 'advance') => {
      const { battle, units } = stage({
        units: [grey('F6'), blue('F5', { strength: 1 })],
        orders: { Grey: order(kind, 'F5') },
      });
      playTurn(battle);
      return units[0];
    };
    expect(after('assault')).toMatchObject({ hex: 'F5', condition: 'good', fatigue: 0 });
    expect(after('advance').hex).toBe('F6');
  });
});

describe('6.8 leaders under fire', () => {
  const leaders = [leader('union', 'F5', 'Blue')];

  it.each([
    [[1, 1], 'killed'],
    [[1, 2], 'wounded'],
    [[2, 2], undefined],
  ])('on %j when their hex takes losses are %s, which both sides are told', (fight, fate) => {
    const { view } = duel({}, {}, { leaders, dice: { fight } });
    for (const viewer of ['union', 'confederate', 'public'] as const)
      expect(view(viewer).casualties[0]?.fate).toBe(fate);
  });

  it('roll once a turn at most, and not at all without losses', () => {
    const risks = (strength: number) =>
      fired({
        units: [grey('F6', { strength }), grey('E6', { strength }), blue('F5')],
        leaders,
      }).rolled.filter((roll) => roll === 'fight d6').length;
    expect([risks(20), risks(5)]).toEqual([2, 0]);
  });

  it('run no extra risk alone', () => {
    const alone = (fight: number[]) =>
      fired({ units: [grey('F6')], leaders, dice: { fire: [36], fight } }).fates();
    expect([alone([2, 2]), alone([1, 1])]).toEqual([[], ['Blue killed']]);
  });
});

describe('7.1 small-arms ammunition', () => {
  it('drops a step on a natural 1 or 2', () => {
    expect(
      [2, 3].map((roll) => duel({}, { facing: 'N' }, { dice: { fire: [roll] } }).units[0].ammunition),
    ).toEqual(['low', 'full']);
  });

  it('allows only defensive fire when low, and none when out', () => {
    const { battle, shots, units } = duel({ ammunition: 'low' }, {}, { dice: { fire: [1] } });
    resolveFire(battle, 'confederate', 'defensive');
    resolveFire(battle, 'confederate', 'defensive');
    expect([shots().map(({ phase }) => phase), units[0].ammunition]).toEqual([['defensive'], 'out']);
  });
});

describe('7.2 artillery ammunition', () => {
  it('costs the side 1 a shot, and guns are silent at 0', () => {
    const { battle, shots, units } = stage({
      units: [grey('F6', GUNS), grey('E6', GUNS), blue('F5')],
      dice: { fire: [1] },
    });
    battle.pools.confederate = 1;
    resolveFire(battle, 'confederate', 'offensive');
    expect([shots().length, battle.pools, units[1].ammunition]).toEqual([
      1,
      { confederate: 0, union: 10 },
      'full',
    ]);
  });
});

describe('O3 quality fire', () => {
  it('gives A and B +1 and E and F -1, but not to guns, and not when it is off', () => {
    const options = ['quality-fire' as const];
    expect(
      (['A', 'B', 'C', 'D', 'E', 'F'] as const).map(
        (quality) => modifiersOf({ quality }, {}, { options }).quality ?? 0,
      ),
    ).toEqual([1, 1, 0, 0, -1, -1]);
    expect([modifiersOf({ ...GUNS, quality: 'A' }, {}, { options }), modifiersOf({ quality: 'A' })]).toEqual([
      {},
      {},
    ]);
  });
});
