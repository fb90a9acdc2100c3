import { describe, expect, it } from 'vitest';
import { computer } from '../../../../src/games/shiloh/computer/index.js';
import { moverOf, type Side } from '../../../../src/games/shiloh/rules/sides.js';
import { playTurn } from '../../../../src/games/shiloh/rules/turn.js';
import type { ShilohView } from '../../../../src/games/shiloh/rules/view/types.js';
import type { Level } from '../../../../src/kit/computer.js';
import { distance } from '../../../../src/kit/hex/hex.js';
import { blue, GUNS, grey, HORSE, leader, type Staging, stage, WAGON } from '../staging.js';
import { thinkOptions } from './series.js';

const UNION_TURN = 1;
const LAST_TURN = 18;
const prize = (hex: string, points = 40, holder: Side = 'union') => ({ hex, name: hex, points, holder });

/** The computer's orders for a staged position, which is then played. */
function played(staging: Staging, level: Level = 'hard', earlier: ShilohView[] = []) {
  const staged = stage(staging);
  const action = computer.decide([...earlier, staged.view(moverOf(staged.battle.turn))], thinkOptions(level));
  const orders = Object.fromEntries(action.orders.map(({ command, ...order }) => [command, order]));
  Object.assign(staged.battle.drafts, orders);
  playTurn(staged.battle);
  return { ...staged, orders };
}

describe('in attack, the computer', () => {
  it('takes the road in column while the enemy is far away', () => {
    const field = { base: 'forest' as const, roads: ['column F'] };
    const { units } = played({ field, units: [grey('F11')], objectives: [prize('F1')] });
    expect(units[0]).toMatchObject({ hex: 'F7', formation: 'column' });
  });

  it('goes round water', () => {
    const field = { terrain: { water: ['A6-I6'] } };
    const { units } = played({ field, units: [grey('F7')], objectives: [prize('F4')] });
    expect(distance(units[0].hex, 'J6')).toBeLessThan(distance('F7', 'J6') - 1);
  });

  it('shares its brigades between two empty objectives, where easy sends both to the nearer', () => {
    const staging = {
      units: [grey('E10', { strength: 40 }), grey('F10', { strength: 40, command: 'Other' })],
      objectives: [prize('C7'), prize('J5')],
    };
    const goals = (level: Level) =>
      new Set(Object.values(played(staging, level).orders).map(({ hex }) => hex));
    expect(goals('hard')).toEqual(new Set(['C7', 'J5']));
    expect(goals('easy')).toEqual(new Set(['C7']));
  });

  it('storms a weak hex with two brigades at once', () => {
    const units = [grey('E7'), grey('F7', { command: 'Other' }), blue('E6', { strength: 16 })];
    const { melees } = played({ units, objectives: [prize('E6')] });
    expect(melees().map(({ hex, attackers }) => [hex, attackers.length])).toEqual([['E6', 2]]);
  });

  it('does not throw a small regiment at a big one behind breastworks', () => {
    const units = [grey('E7', { strength: 10 }), blue('E6', { strength: 40 })];
    const { melees } = played({ field: { breastworks: ['E6'] }, units, objectives: [prize('E6')] });
    expect(melees()).toEqual([]);
  });

  it('rides down guns from behind', () => {
    const units = [
      grey('F9', { ...HORSE, weapon: 'S', formation: 'mounted' }),
      blue('F5', { ...GUNS, facing: 'N' }),
    ];
    expect(played({ units, objectives: [prize('F2')] }).melees()).toMatchObject([{ hex: 'F5' }]);
  });

  it('keeps a brigade of guns in action once it has a mark', () => {
    const units = [grey('F9', GUNS), grey('G9', GUNS), blue('F5', { weapon: 'M' })];
    const { shots } = played({ units, objectives: [prize('F5')] });
    expect(shots().map(({ firer }) => firer.name)).toEqual(['Grey 1', 'Grey 2']);
  });

  it.each(['normal', 'hard'] as const)(
    'at %s, spends its last turn on an empty objective that it can reach',
    (level) => {
      const { battle } = played(
        {
          turn: LAST_TURN,
          units: [grey('F7', HORSE), blue('A1')],
          objectives: [prize('I9', 30), prize('F2', 3000)],
          field: { terrain: { water: ['A4-K4'] } },
        },
        level,
      );
      expect(battle.holders.all.I9).toBe('confederate');
    },
  );

  it('moves in column at night, which does not disrupt', () => {
    const { units } = played({ isNight: true, units: [grey('F9')], objectives: [prize('F3')] });
    expect(units[0]).toMatchObject({ condition: 'good', formation: 'column' });
    expect(distance(units[0].hex, 'F3')).toBe(4);
  });
});

describe('in defence, the computer', () => {
  it('stays behind its breastworks and fires', () => {
    const units = [blue('F5'), grey('F7'), grey('G7')];
    const { shots } = played({
      turn: UNION_TURN,
      field: { breastworks: ['F5'] },
      units,
      objectives: [prize('F5')],
    });
    expect(shots().at(-1)).toMatchObject({
      phase: 'offensive',
      firer: { hex: 'F5' },
      working: { halvedFor: [] },
    });
  });

  it('sends its reserve to the objective that is threatened', () => {
    const reserveAfter = (threat: string) =>
      played({
        turn: UNION_TURN,
        units: [blue('F1'), grey(threat, { strength: 40 })],
        objectives: [prize('B4'), prize('J4')],
      }).units[0].hex;
    expect(distance(reserveAfter('B7'), 'B4')).toBeLessThan(distance('F1', 'B4'));
    expect(distance(reserveAfter('J7'), 'J4')).toBeLessThan(distance('F1', 'J4'));
  });

  it('remembers an enemy that has gone out of sight, which easy does not', () => {
    const objectives = [prize('B4'), prize('J4', 30)];
    const units = [blue('F1'), grey('J6', { strength: 40 })];
    const earlier = [stage({ units, objectives }).view('union')];
    const staging = { turn: UNION_TURN, field: { base: 'forest' as const }, units, objectives };
    expect(played(staging, 'hard', earlier).orders.Blue?.hex).toBe('J4');
    expect(played(staging, 'easy', earlier).orders.Blue?.hex).toBe('B4');
  });

  it('walks back into an objective that the enemy has left', () => {
    const staging = {
      turn: UNION_TURN,
      units: [blue('F3'), grey('A11')],
      objectives: [prize('F5', 40, 'confederate')],
    };
    expect(played(staging).battle.holders.all.F5).toBe('union');
  });

  it('takes a spent brigade out of the fight, and rests it when it is safe', () => {
    const spent = { fatigue: 9, strength: 10, condition: 'disrupted' } as const;
    const objectives = [prize('F2')];
    const pressed = played({
      turn: UNION_TURN,
      units: [blue('F5', spent), grey('F6', { strength: 30 })],
      objectives,
    });
    expect(distance(pressed.units[0].hex, 'F6')).toBeGreaterThan(1);
    expect(played({ turn: UNION_TURN, units: [blue('F2', spent)], objectives }).orders.Blue?.kind).toBe(
      'rest',
    );
  });

  it('gives no order to a Fixed brigade', () => {
    const awaited = [
      { side: 'union', name: 'Blue', kind: 'release', hex: 'F2', strength: 20, turn: 5, chance: 50 } as const,
    ];
    expect(
      played({ turn: UNION_TURN, units: [blue('F2')], awaited, objectives: [prize('F8')] }).orders,
    ).toEqual({});
  });
});

describe('behind the line, the computer', () => {
  const objectives = [prize('F4', 40, 'confederate')];

  it('brings a wagon up to a regiment that is short of ammunition', () => {
    const { units } = played({ units: [grey('F4', { ammunition: 'low' }), grey('F11', WAGON)], objectives });
    expect(distance(units[0].hex, units[1].hex)).toBeLessThanOrEqual(5);
  });

  it('takes a wagon away from the enemy', () => {
    const { units } = played({ units: [grey('F4'), grey('C6', WAGON), blue('A6')], objectives });
    expect(distance(units[1].hex, 'A6')).toBeGreaterThanOrEqual(4);
  });

  it('keeps a senior leader within reach of his own brigades', () => {
    const leaders = [
      leader('confederate', 'F4', 'Grey', { superior: 'Chief', ridesWith: 'Grey 1' }),
      leader('confederate', 'F11', 'Chief', { rank: 'corps' }),
    ];
    const { battle } = played({ units: [grey('F4')], leaders, objectives });
    expect(distance(battle.leaders[0]!.hex, battle.leaders[1]!.hex)).toBeLessThanOrEqual(3);
  });
});
