import { describe, expect, it } from 'vitest';
import { appointDeputies, testCommand } from '../../../../src/games/shiloh/rules/army/leadership.js';
import { recover } from '../../../../src/games/shiloh/rules/army/recovery.js';
import { resolveFire } from '../../../../src/games/shiloh/rules/combat/fire.js';
import { loseLeader } from '../../../../src/games/shiloh/rules/combat/losses.js';
import {
  checkMorale,
  computeMorale,
  effectOn,
  type MoraleEffects,
} from '../../../../src/games/shiloh/rules/combat/morale.js';
import { playTurn } from '../../../../src/games/shiloh/rules/turn.js';
import type { Leader, Unit } from '../../../../src/games/shiloh/rules/units.js';
import { blue, grey, leader, moved, order, type Staging, stage } from '../staging.js';

const SIDE = 'confederate';

describe('6.1 morale', () => {
  it.each<[Partial<Unit>, Partial<Staging>, number]>([
    [{}, {}, 4],
    [{ quality: 'A' }, { leaders: [leader(SIDE, 'F6', 'Grey')] }, 7],
    [{ condition: 'disrupted' }, {}, 3],
    [{ ammunition: 'low' }, {}, 3],
    [{ fatigue: 3 }, {}, 4],
    [{ fatigue: 4 }, {}, 3],
    [{ fatigue: 7 }, {}, 2],
    [{ fatigue: 9 }, {}, 0],
    [{}, { isNight: true }, 2],
  ])('of %j with %j is %i', (unit, more, morale) => {
    const { battle, units } = stage({ units: [grey('F6', unit)], ...more });
    expect([computeMorale(battle, units[0]), computeMorale(battle, units[0], true)]).toEqual([
      morale,
      morale - 2,
    ]);
  });
});

describe('6.2 checks', () => {
  const shotAt = (target: Partial<Unit>, dice: Staging['dice'], strength = 20) => {
    const staged = stage({ units: [grey('F6', { strength }), blue('F5', target)], dice });
    resolveFire(staged.battle, SIDE, 'offensive');
    return staged;
  };

  it('follow the loss of n SP with a chance of n in n + 1', () => {
    expect(shotAt({}, { fire: [36], union: [4] }).rolled).toEqual(['fight d36', 'union d5', 'union d6']);
    expect(shotAt({}, { fire: [36], union: [5] }).rolled).toEqual(['fight d36', 'union d5']);
  });

  it('follow fatigue gained at 9, with no instant rout', () => {
    const { rolled, units } = shotAt({ fatigue: 9, quality: 'A' }, {}, 10);
    expect([rolled, units[1].condition]).toEqual([['fight d36', 'union d6'], 'good']);
    expect(shotAt({ fatigue: 8 }, {}, 10).rolled).toEqual(['fight d36']);
  });

  it('count enfilade in that phase', () => {
    expect(
      [{}, { facing: 'N' as const }].map((target) => shotAt(target, { union: [1, 3] }).units[1].condition),
    ).toEqual(['good', 'disrupted']);
  });
});

/** The first unit checks, on the given dice. */
function checked(
  units: Staging['units'],
  confederate: number[],
  canRout = true,
  more: Partial<Staging> = {},
) {
  const staged = stage({ units, dice: { confederate }, ...more });
  const effects: MoraleEffects = new Map();
  effectOn(effects, staged.units[0]).forcedBy = { type: 'melee' };
  checkMorale(staged.battle, effects, canRout);
  return staged;
}

describe('6.3 failing', () => {
  it('disrupts, and routs by 3 or if already disrupted', () => {
    expect(
      [3, 4, 5, 6].map((roll) => checked([grey('F6', { quality: 'D' })], [roll]).units[0].condition),
    ).toEqual(['good', 'disrupted', 'disrupted', 'routed']);
    expect(checked([grey('F6', { condition: 'disrupted' })], [4]).units[0].condition).toBe('routed');
  });

  it('never routs after defensive fire', () => {
    expect(checked([grey('F6', { condition: 'disrupted' })], [6], false).units[0].condition).toBe(
      'disrupted',
    );
  });

  it('makes friends within 1 check at +1, once each, and can chain', () => {
    const shaky = { condition: 'disrupted' } as const;
    const units = [
      grey('F6', shaky),
      grey('G6', shaky),
      grey('G5', shaky),
      grey('H6', shaky),
      grey('K6', shaky),
    ];
    const { fates, rolled } = checked(units, [6, 5, 4, 5]);
    expect([fates(), rolled.length]).toEqual([['Grey 1 routed', 'Grey 2 routed', 'Grey 4 routed'], 4]);
  });

  it('O6 adds 2 more against a spreading rout', () => {
    const units = [grey('F6', { quality: 'F' }), grey('G6', { quality: 'E' })];
    const neighbour = (roll: number) =>
      checked(units, [6, roll], true, { options: ['rout-limiting'] }).units[1].condition;
    expect([neighbour(5), neighbour(6), checked(units, [6, 4]).units[1].condition]).toEqual([
      'good',
      'disrupted',
      'disrupted',
    ]);
  });
});

describe('6.4 routed units', () => {
  const routed = (hex: string) => grey(hex, { condition: 'routed' });
  const rowOf = ({ hex }: Unit) => Number(hex.slice(1));

  it('ignore orders, and run for home until 4 hexes from the enemy', () => {
    const orders = { Grey: order('assault', 'F3') };
    expect(
      ['F4', 'F6', 'F7'].map((hex) => rowOf(moved({ units: [routed(hex), blue('F3')], orders })[0])),
    ).toEqual([7, 7, 7]);
  });

  it('stop at the edge', () => {
    expect(rowOf(moved({ units: [routed('F10'), blue('F9')] })[0])).toBe(11);
  });

  it('keep out of zones of control, and stay if there is no other way', () => {
    const field = { terrain: { water: ['A7-E7', 'G7-K7'] } };
    expect(moved({ field, units: [routed('F6'), blue('F8', { facing: 'N' })] })[0].hex).toBe('F6');
  });
});

describe('6.5 command', () => {
  const tested = (confederate: number[], hex = 'F6', unit: Partial<Unit> = {}) => {
    const leaders = [
      leader(SIDE, hex, 'Grey', { superior: 'Division', commandRating: 'E' }),
      leader(SIDE, 'F1', 'Army', { rank: 'army' }),
      leader(SIDE, 'F2', 'Division', { rank: 'division', superior: 'Army' }),
    ];
    const { battle, view } = stage({ units: [grey(hex, unit)], leaders, dice: { confederate } });
    testCommand(battle, SIDE);
    return view(SIDE).leaders.map(({ own }) => `${own!.adjusted}${own!.hasFailed ? ' failed' : ''}`);
  };

  it('is tested from the top, and each pass hands down one more', () => {
    expect(tested([4, 5, 4])).toEqual(['4', '5', '4']);
    expect(tested([5, 4, 4])).toEqual(['4 failed', '4', '3 failed']);
    expect(tested([4, 6, 2])).toEqual(['4', '5 failed', '2']);
  });

  it('reaches 6 hexes, and O8 keeps it from the isolated', () => {
    expect([tested([], 'F8')[2], tested([], 'F9')[2], tested([], 'F6', { isIsolated: true })[2]]).toEqual([
      '4',
      '2',
      '2',
    ]);
  });

  it('turns a failed brigadier’s new Assault into an Advance, for that turn only', () => {
    const { battle, melees, fates, units } = stage({
      units: [grey('F8'), blue('F5', { ammunition: 'out' })],
      leaders: [leader(SIDE, 'F8', 'Grey', { hasFailed: true })],
      orders: { Grey: order('assault', 'F5') },
    });
    playTurn(battle);
    expect([units[0].hex.slice(1), melees().length, fates()[0]]).toEqual(['7', 0, 'Grey hesitated']);
    playTurn(battle);
    playTurn(battle);
    expect(melees()).toHaveLength(1);
  });
});

function recovered(unit: Partial<Unit>, roll: number, more: Partial<Staging> = {}) {
  const { battle, units } = stage({
    turn: 4,
    units: [grey('F6', unit)],
    dice: { confederate: [roll] },
    ...more,
  });
  for (const [command, given] of Object.entries(more.orders ?? {}))
    battle.orders[command] = { ...given, front: 'N' };
  recover(battle, SIDE);
  return units[0];
}

/** The highest roll on which the unit gets better. */
function needs(unit: Partial<Unit>, more: Partial<Staging> = {}, faces = 6) {
  const improves = (roll: number) => {
    const { condition, fatigue } = recovered(unit, roll, more);
    return condition !== (unit.condition ?? 'good') || fatigue !== (unit.fatigue ?? 0);
  };
  return Array.from({ length: faces }, (_, index) => index + 1).findLast(improves) ?? 0;
}

describe('6.6 recovery', () => {
  const led = (hex: string, more: Partial<Leader>) => ({ leaders: [leader(SIDE, hex, 'Grey', more)] });

  it('ends disruption on the brigadier’s adjusted command within 3, and else on a 1', () => {
    expect(['F9', 'F10'].map((hex) => needs({ condition: 'disrupted' }, led(hex, { adjusted: 5 })))).toEqual([
      5, 1,
    ]);
  });

  it('rallies to disrupted on quality, or on a stacked leader’s leadership if higher', () => {
    const routed = { condition: 'routed', quality: 'D' } as const;
    expect(recovered(routed, 3).condition).toBe('disrupted');
    expect([
      needs(routed),
      needs(routed, led('F6', { leadership: 'B' })),
      needs(routed, led('F6', { leadership: 'F' })),
    ]).toEqual([3, 5, 3]);
  });

  it('never rallies with enemy troops in the next hex', () => {
    const routed = { condition: 'routed' } as const;
    expect(['F5', 'F4'].map((hex) => needs(routed, { units: [grey('F6', routed), blue(hex)] }))).toEqual([
      0, 4,
    ]);
  });

  it('lets corps and army leaders help next door by day, and halves the number at night', () => {
    const routed = { condition: 'routed', quality: 'D' } as const;
    expect(
      (['division', 'corps', 'army'] as const).map((rank) =>
        needs(routed, led('G6', { rank, leadership: 'A' })),
      ),
    ).toEqual([3, 6, 6]);
    expect(needs(routed, { ...led('G6', { rank: 'army', leadership: 'A' }), isNight: true })).toBe(2);
  });
});

describe('6.7 fatigue', () => {
  const resting = { orders: { Grey: order('rest') } };

  it('falls by 1 with a chance of 15%, or for certain on Rest', () => {
    expect([
      needs({ fatigue: 5 }, {}, 100),
      needs({ fatigue: 5 }, resting, 100),
      recovered({ fatigue: 5 }, 1).fatigue,
    ]).toEqual([15, 100, 4]);
  });

  it('stays for a unit that moved or fought since its last recovery', () => {
    expect(
      [{ movedOn: 2 }, { foughtOn: 3 }, { foughtOn: 1 }].map(
        (unit) => recovered({ fatigue: 5, ...unit }, 1).fatigue,
      ),
    ).toEqual([5, 5, 4]);
  });

  it('O4 is five times as likely to fall when low, and three times when medium', () => {
    expect([3, 4, 7].map((fatigue) => needs({ fatigue }, { options: ['faster-recovery'] }, 100))).toEqual([
      75, 45, 15,
    ]);
  });
});

describe('6.8 deputies', () => {
  it('take over at E/E in their side’s next turn', () => {
    const { battle } = stage({
      units: [grey('F8')],
      leaders: [leader(SIDE, 'F6', 'Grey', { commandRating: 'A' })],
    });
    loseLeader(battle, battle.leaders[0]!, 'wounded');
    appointDeputies(battle, 'union');
    expect(battle.leaders).toEqual([]);
    appointDeputies(battle, SIDE);
    expect(battle.leaders).toMatchObject([
      { name: 'Grey’s deputy', command: 'Grey', commandRating: 'E', leadership: 'E', hex: 'F8' },
    ]);
  });
});
