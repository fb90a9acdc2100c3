import { describe, expect, it } from 'vitest';
import { resolveMelees } from '../../../../src/games/shiloh/rules/combat/melee.js';
import type { Unit } from '../../../../src/games/shiloh/rules/units.js';
import { gameData } from '../../../../src/games/shiloh/scenarios/index.js';
import { blue, GUNS, grey, HORSE, leader, named, order, type Staging, stage, WAGON } from '../staging.js';

/** After the Confederates have stormed F5, with no fire first. Two dice of 3 win at a differential of 0. */
function stormed(staging: Staging) {
  const staged = stage({ orders: { Grey: order('assault', 'F5', { facing: 'N' }) }, ...staging });
  resolveMelees(staged.battle, 'confederate', staged.move().moves, []);
  return staged;
}

const clash = (attacker: Partial<Unit> = {}, defender: Partial<Unit> = {}, more: Partial<Staging> = {}) =>
  stormed({ units: [grey('F6', attacker), blue('F5', defender)], ...more });
const workingOf = (...terms: Parameters<typeof clash>) => clash(...terms).melees()[0]!.working!;
const REPULSE = { dice: { fight: [3, 4] } };

describe('5.1 who attacks', () => {
  it('is assaulting regiments in good order, and attacks on one hex combine', () => {
    const both = { Grey: order('assault', 'F5'), Other: order('assault', 'F5') };
    const { melees } = stormed({
      units: [grey('F6'), grey('E6', { command: 'Other' }), blue('F5')],
      orders: both,
    });
    expect(melees().map(({ working }) => working!.attack)).toEqual([40]);
    expect([...clash({ condition: 'disrupted' }).melees(), ...clash(GUNS).melees()]).toEqual([]);
  });

  it('picks the target, else the hex nearest its slot', () => {
    const hexOf = (target: string | null) =>
      stormed({
        units: [grey('F6'), blue('F5'), blue('G5')],
        orders: { Grey: order('assault', 'G5', { facing: 'N', target }) },
      }).melees()[0]!.hex;
    expect([hexOf(null), hexOf('F5')]).toEqual(['G5', 'F5']);
  });

  it('is never infantry against mounted cavalry, though cavalry may charge it', () => {
    const mounted = { ...HORSE, formation: 'mounted' } as const;
    expect(
      [clash({}, mounted), clash({}, HORSE), clash(mounted, mounted)].map(({ melees }) => melees().length),
    ).toEqual([0, 1, 1]);
  });
});

describe('5.2 defence', () => {
  it('counts a quarter if routed, and 1 for each crewed gun', () => {
    expect([workingOf({}, { condition: 'routed' }).defence, workingOf({}, GUNS).defence]).toEqual([5, 6]);
  });

  it('counts half if already driven back this phase', () => {
    const { melees } = stormed({
      units: [
        grey('F6'),
        grey('D4', { command: 'Other', facing: 'NE' }),
        blue('F5', { strength: 21 }),
        blue('E4', { strength: 10 }),
      ],
      field: { terrain: { water: ['F4', 'E5'] } },
      orders: { Grey: order('assault', 'F5'), Other: order('assault', 'E4') },
    });
    expect(melees().map(({ working }) => [working!.defence, working!.weakenedFor])).toEqual([
      [21, []],
      [20, ['driven back']],
    ]);
  });
});

describe('5.3 the differential', () => {
  it('is a step for every 5 SP toward zero, from -3 to 6', () => {
    const pairs = [
      [29, 20],
      [20, 29],
      [10, 40],
      [40, 7],
    ] as const;
    expect(
      pairs.map(([attack, defence]) => workingOf({ strength: attack }, { strength: defence }).differential),
    ).toEqual([1, -1, -3, 6]);
  });

  it('counts ground, a climb, disorder and a flank', () => {
    const field = { terrain: { rough: ['F5'] }, heights: [[], ['F5']] };
    const working = workingOf({}, { condition: 'disrupted', facing: 'N' }, { field });
    expect(named(working.modifiers)).toEqual({ rough: -1, uphill: -1, 'defenders in disorder': 1, flank: 2 });
    expect(working.differential).toBe(1);
  });

  it('gives no flank if any attacker is faced, or for a lone leader behind', () => {
    const orders = { Grey: order('assault', 'F5'), Other: order('assault', 'F5') };
    const { melees } = stormed({ units: [grey('F6'), grey('F4', { command: 'Other' }), blue('F5')], orders });
    expect(melees()[0]!.working).toMatchObject({ attack: 40, modifiers: [] });
    expect(
      workingOf({}, {}, { leaders: [leader('confederate', 'F4', 'Chief', { rank: 'corps' })] }).modifiers,
    ).toEqual([]);
  });
});

describe('5.4 and 10, the melee table', () => {
  it('gives both losses and the loser', () => {
    const { melee } = gameData.tables();
    expect([melee(-3, 2), melee(6, 12)]).toEqual([
      { defenderLoss: 4, attackerLoss: 9, loser: 'attacker' },
      { defenderLoss: 10, attackerLoss: 4, loser: 'defender' },
    ]);
    expect(clash({}, {}, REPULSE).melees()[0]).toMatchObject({
      attackerLoss: 2,
      defenderLoss: 1,
      winner: 'union',
    });
  });

  it('lets an attacker who fails inflict at most his own strength', () => {
    expect(clash({ strength: 2 }, {}, { dice: { fight: [1, 1] } }).melees()[0]).toMatchObject({
      attackerLoss: 2,
      defenderLoss: 2,
    });
  });

  it('takes each SP off the then strongest unit', () => {
    const { units } = stormed({
      units: [grey('F6', { strength: 40 }), blue('F5', { strength: 11 }), blue('F5', { strength: 9 })],
    });
    expect(units.map(({ strength }) => strength)).toEqual([39, 8, 8]);
  });
});

describe('5.5 the aftermath', () => {
  it('is 2 fatigue and disruption for everyone', () => {
    for (const unit of clash({}, {}, REPULSE).units)
      expect(unit).toMatchObject({ fatigue: 2, condition: 'disrupted' });
  });

  it('spares defenders when every attacker dies', () => {
    expect(clash({ strength: 2 }).units[1]).toMatchObject({ fatigue: 0, condition: 'good' });
  });

  it('spares attackers who face only leaders or wagons', () => {
    const { battle, units, fates } = stage({
      units: [grey('F6'), blue('F5', WAGON)],
      leaders: [leader('union', 'F5', 'Chief')],
    });
    const move = {
      unit: units[0],
      orderKind: 'assault' as const,
      order: { ...order('assault', 'F5'), front: 'N' as const },
      slot: 'F5',
    };
    resolveMelees(
      battle,
      'confederate',
      [{ ...move, path: ['F6'], spent: 0, routeLeft: [], state: 'halted', hasMovedInLineAtNight: false }],
      [],
    );
    expect(units[0]).toMatchObject({ hex: 'F5', fatigue: 0, condition: 'good' });
    expect(fates()).toEqual(['Wagon 1 captured', 'Chief captured']);
  });
});

describe('5.6 retreat and pursuit', () => {
  const CORNERED = { terrain: { water: ['E5', 'G5', 'F4'] } };

  it('drives the beaten away from the attackers with their leaders, and takes their unlimbered guns', () => {
    const { units, fates, battle } = stormed({
      units: [grey('F6', { strength: 26 }), blue('F5'), blue('F5', GUNS)],
      leaders: [leader('union', 'F5', 'Blue')],
    });
    expect([units[0].hex, units[1].hex, battle.leaders[0]!.hex]).toEqual(['F5', 'E4', 'E4']);
    expect(fates()).toEqual(['Blue 2 captured']);
  });

  it('advances the winners, strongest first, as room allows', () => {
    const orders = { Grey: order('assault', 'F5'), Other: order('assault', 'F5') };
    const { units } = stormed({
      units: [grey('F6'), grey('E6', { command: 'Other', strength: 25 }), blue('F5')],
      orders,
    });
    expect([units[0].hex, units[1].hex]).toEqual(['F6', 'F5']);
  });

  it('eliminates a unit whose way out is in a zone of control or full, and counts it once', () => {
    for (const blocker of [grey('E3', { command: 'Other', facing: 'S' }), blue('E4', { strength: 30 })]) {
      const { battle, fates } = stormed({
        field: { terrain: { water: [...CORNERED.terrain.water, 'E6'] } },
        units: [grey('F6'), blue('F5'), blocker],
      });
      expect([fates(), battle.lost.union]).toEqual([['Blue 1 trapped'], 20]);
    }
  });

  it('O10 lets it shed strength to fit instead', () => {
    const field = { terrain: { water: [...CORNERED.terrain.water, 'E6'] } };
    const { units, battle } = stormed({
      field,
      units: [grey('F6'), blue('F5'), blue('E4', { strength: 30 })],
      options: ['partial-retreats'],
    });
    expect([units[1].hex, units[1].strength, battle.lost.union]).toEqual(['E4', 10, 10]);
  });
});

describe('5.7 overruns', () => {
  it('go by the defenders’ whole strength, even if they are routed', () => {
    expect(workingOf({ strength: 30 }, { condition: 'routed' })).toMatchObject({ defence: 5, roll: 6 });
  });

  it('need 6 to 1, and eliminate the defenders and capture their leaders with no roll', () => {
    const leaders = [leader('union', 'F5', 'Blue')];
    const { fates, rolled, units } = clash({ strength: 24 }, { strength: 4 }, { leaders });
    expect([fates(), rolled, units[0].strength]).toEqual([['Blue 1 destroyed', 'Blue captured'], [], 24]);
    expect(workingOf({ strength: 23 }, { strength: 4 }).roll).toBe(6);
  });
});

describe('6.2 losing a melee', () => {
  it('makes defenders check morale, and not attackers', () => {
    const dice = { union: [6], confederate: [6] };
    expect(clash({}, {}, { dice }).fates()).toEqual(['Blue 1 routed']);
    expect(clash({}, {}, { dice: { ...dice, ...REPULSE.dice } }).fates()).toEqual([]);
  });
});

describe('O7 quality melee', () => {
  it('goes by each side’s worst unit, and only when it is on', () => {
    const options = ['quality-melee' as const];
    expect(named(workingOf({ quality: 'B' }, { quality: 'E' }, { options }).modifiers)).toEqual({
      'attackers’ quality': 1,
      'defenders’ quality': 1,
    });
    expect(named(workingOf({ quality: 'F' }, { quality: 'A' }, { options }).modifiers)).toEqual({
      'attackers’ quality': -1,
      'defenders’ quality': -1,
    });
    const mixed = stormed({
      units: [grey('F6'), blue('F5', { quality: 'A' }), blue('F5', { quality: 'D' })],
      options,
    });
    expect([mixed.melees()[0]!.working!.modifiers, workingOf({ quality: 'A' }).modifiers]).toEqual([[], []]);
  });
});

describe('O8 isolation in melee', () => {
  it('defends at a quarter, attacks in full, and opens mounted cavalry to infantry', () => {
    expect(
      workingOf({ isIsolated: true }, { ...HORSE, formation: 'mounted', isIsolated: true }),
    ).toMatchObject({ attack: 20, defence: 5 });
  });
});
