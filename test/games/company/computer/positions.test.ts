import { describe, expect, it } from 'vitest';
import { formatOrder } from '../../../../src/games/company/rules/format.js';
import { coverAt } from '../../../../src/games/company/rules/map/terrain.js';
import type { Side } from '../../../../src/games/company/rules/troops.js';
import { countShellDice } from '../../../../src/games/company/rules/turn/strikes.js';
import { distance } from '../../../../src/kit/hex/hex.js';
import type { Role } from '../../../../src/kit/roles.js';
import { sumOf } from '../../../../src/lib/numbers.js';
import { createScenario, Skirmish, skirmish } from '../skirmish.js';
import { decide } from './match.js';

function ordersOf(match: Skirmish, role: Role<Side> = 'attacker') {
  return decide([match.view(role)]).orders.map(formatOrder);
}

/** Returns the hex at the end of the order that begins with `start`. */
function hexOf(orders: string[], start: string) {
  return orders
    .find((order) => order.startsWith(`${start} `))
    ?.split(' ')
    .at(-1);
}

function act(match: Skirmish, role: Role<Side>) {
  const { orders, finish } = decide([match.view(role)]);
  match.order(role, orders.map(formatOrder).join('; '), finish);
  return finish;
}

const objectives = [{ hex: 'G7', points: 10 }];
const garrison = {
  objectives: [{ hex: 'G7', points: 10, holder: 'defender' }],
  theirs: '1a at G7; 1b at G7; 1c at H7',
};

describe('the computer as commander', () => {
  it('places a garrison on each objective that it holds', () => {
    const held = ['C3', 'K9'].map((hex) => ({ hex, points: 5, holder: 'defender' }));
    const match = new Skirmish(
      createScenario({ objectives: held, defender: { platoons: [{}, { at: 'K1' }], dugIn: true } }),
    );
    const hexes = ordersOf(match, 'defender').map((order) => order.split(' ').at(-1));
    expect(hexes).toEqual(expect.arrayContaining(['C3', 'K9']));
  });

  it('takes an objective, and then digs in on it', () => {
    const match = skirmish({ objectives, ours: '1 at G10', terrain: { hill: ['row 4'] } });
    for (let turn = 0; turn < 6; turn++) {
      act(match, 'attacker');
      match.order('defender', '', 'ready');
    }
    expect(match.state.holders).toEqual(['attacker']);
    expect(match.platoon().sections).toContainEqual(expect.objectContaining({ hex: 'G7', isDugIn: true }));
  });

  it('sends every section against a held objective', () => {
    const orders = ordersOf(skirmish({ ...garrison, ours: '1 at G10' }));
    expect(orders).toEqual(expect.arrayContaining(['1 seize G7', '1a to G7', '1b to G7', '1c to G7']));
  });

  it('goes for the objective that it can still reach, not the richer one that it cannot', () => {
    const both = [
      { hex: 'M7', points: 10 },
      { hex: 'B9', points: 2 },
    ];
    expect(ordersOf(skirmish({ objectives: both, turns: 1 }))).toContain('1 seize B9');
  });

  it('uses Travel only where no enemy is near', () => {
    const far = { objectives: [{ hex: 'G13', points: 5 }], ours: '1 at A13' };
    expect(ordersOf(skirmish(far))).toContain('1 travel G13');
    expect(ordersOf(skirmish({ ...far, theirs: '1 at G10' }))).toContain('1 seize G13');
  });

  it('lets a mission in transit arrive before it sends another', () => {
    const match = skirmish({ objectives, ours: '1 at K12' }).turn();
    expect(hexOf(ordersOf(match), '1')).toBe('G7');
    match.turn('1 hold K11');
    expect(ordersOf(match).filter((order) => /^1 (seize|travel|hold)/.test(order))).toEqual([]);
  });

  it('bombards a garrison, but not one that its own troops are beside', () => {
    const options = { ...garrison, attacker: { bombardments: 1 } };
    expect(hexOf(ordersOf(skirmish({ ...options, terrain: { woods: ['A8-F13'] } })), 'bombard')).toBe('G7');
    const close = skirmish({ ...options, ours: '1a at F7; 1b at G8; 1c at F8' });
    expect(hexOf(ordersOf(close), 'bombard')).not.toBe('G7');
  });

  it('bombards where a marching enemy will be, and not the line that it is leaving', () => {
    const match = skirmish({
      objectives: [{ hex: 'G12', points: 10 }],
      ours: '1a at G11; 1b at G11; 1c at G12',
      theirs: '1a at G3; 1b at G3; 1c at H3',
      attacker: { bombardments: 1 },
      turns: 3,
    });
    const aim = hexOf(ordersOf(match), 'bombard')!;
    expect(distance(aim, 'G9')).toBeLessThanOrEqual(1);
  });

  it('does not bombard the objective that a platoon is landing to take', () => {
    const attacker = { hq: undefined, platoons: [{ at: undefined }], bombardments: 1 };
    const terrain = { woods: ['A1-M8', 'A9-F9', 'H9-M9', 'A10-M13'] };
    const orders = ordersOf(skirmish({ ...garrison, attacker, terrain, defender: { dugIn: true } }));
    expect(orders).toContain('1a to G7');
    expect(orders).not.toContain('bombard G7');
  });

  it('holds a lone section back from an assault until the rest come up, if there is time', () => {
    const options = { ...garrison, ours: '1a at G10; 1b at G13; 1c at F13' };
    expect(distance(hexOf(ordersOf(skirmish(options)), '1a to')!, 'G7')).toBeGreaterThan(1);
    expect(ordersOf(skirmish({ ...options, turns: 2 }))).toContain('1a to G7');
  });

  it('sends the HQ to an open objective, but not to a guarded one', () => {
    const options = {
      objectives: [
        { hex: 'B12', points: 10 },
        { hex: 'K9', points: 10 },
      ],
      ours: '1 at B11; hq at K11',
    };
    expect(ordersOf(skirmish({ ...options, theirs: '1 at A1; hq at B1', turns: 2 }))).toContain(
      'hq seize K9',
    );
    expect(ordersOf(skirmish({ ...options, theirs: '1a at K8', turns: 2 }))).not.toContain('hq seize K9');
  });

  it('keeps the HQ off an objective without cover if the enemy has an aircraft', () => {
    const open = ['B12', 'K9'].map((hex) => ({ hex, points: 10 }));
    const against = (aircraft: object[]) =>
      ordersOf(
        skirmish({
          objectives: open,
          ours: '1 at B11; hq at K11',
          theirs: '1 at A1; hq at B1',
          turns: 5,
          defender: { aircraft },
        }),
      );
    expect(against([])).toContain('hq seize K9');
    expect(against([{ speed: 'Slow' }])).not.toContain('hq seize K9');
  });

  it('takes the HQ back from where tanks are about to come on', () => {
    const rangeFromEntry = (arrives: number) => {
      const defender = { platoons: [{}, { tanks: 3, at: 'G1', arrives }] };
      const match = skirmish({
        objectives,
        ours: '1 at G7; hq at G5',
        defender,
        terrain: { woods: ['row 3'] },
      });
      // At this level the HQ never goes for an objective itself.
      const orders = decide([match.view()], 'normal').orders.map(formatOrder);
      return distance(hexOf(orders, 'hq hold') ?? 'G5', 'G1');
    };
    expect(rangeFromEntry(2)).toBeGreaterThan(rangeFromEntry(9));
  });

  it('scans an objective whose garrison it cannot see', () => {
    const match = skirmish({ ...garrison, attacker: { scans: 1 }, defender: { dugIn: true } });
    expect(distance(hexOf(ordersOf(match), 'scan')!, 'G7')).toBeLessThanOrEqual(1);
  });

  it('sends its aircraft against a garrison in view', () => {
    const match = skirmish({ ...garrison, ours: '1 at G12', attacker: { aircraft: [{ speed: 'Fast' }] } });
    expect(['G7', 'H7']).toContain(hexOf(ordersOf(match), 'air'));
  });

  it('lands one platoon a turn, on open ground near the objective', () => {
    const attacker = { hq: undefined, platoons: [{ at: undefined }, { at: undefined }] };
    const orders = ordersOf(skirmish({ ...garrison, attacker, terrain: { buildings: ['F6-H8'] } }));
    const landings = orders.filter((order) => order.includes('seize'));
    expect(landings).toHaveLength(1);
    expect([2, 3, 4]).toContain(distance(hexOf(landings, '1')!, 'G7'));
  });

  it('brings the truck to a section that is out of ammunition', () => {
    const match = skirmish({ objectives, ours: '1 at G7; hq at G10', terrain: { hill: ['row 4'] } })
      .turn()
      .disarm('1a');
    for (let turn = 0; turn < 2; turn++) {
      act(match, 'attacker');
      match.order('defender', '', 'ready');
    }
    expect(match.ours('1a').stands.map(({ ammunition }) => ammunition)).toEqual(['full', 'full']);
  });
});

describe.each(['normal', 'hard'] as const)('the %s computer under threat', (level) => {
  function play(match: Skirmish, role: Role<Side>) {
    const { orders } = decide([match.view(role)], level, 1, 300);
    return match.order(role, orders.map(formatOrder).join('; '), 'ready');
  }

  it('spreads out while the enemy has a bombardment', () => {
    const countShellDiceOn = (bombardments: number) => {
      const match = skirmish({
        objectives: [{ hex: 'G7', points: 10, holder: 'attacker' }],
        ours: '1a at G7; 1b at G7; 1c at G8',
        terrain: { hill: ['row 4'] },
        defender: { bombardments },
      });
      play(match, 'attacker').order('defender', '', 'ready');
      const hexes = match.platoon().sections.map(({ hex }) => hex!);
      return Math.max(...hexes.map((aim) => sumOf(hexes, (hex) => countShellDice(aim, hex))));
    };
    expect(countShellDiceOn(2)).toBeLessThan(countShellDiceOn(0));
  });

  it('leaves open ground for cover when tanks have it pinned', () => {
    const match = skirmish({
      objectives: [{ hex: 'G7', points: 10, holder: 'attacker' }],
      ours: '1a at G7; 1b at G7; 1c at H7; hq at G10',
      theirs: 'tanks at G4',
      terrain: { buildings: ['F9-H10'] },
      defender: { platoons: [{}, { tanks: 3, at: 'K1' }] },
    }).turn('1 hold G7; 1a to G7; 1b to G7; 1c to H7');
    for (const id of ['1a', '1b', '1c']) match.edit('attacker', id, { isPinned: true });
    play(match, 'attacker').order('defender', '', 'ready');
    const { field } = match.scenario;
    expect(match.platoon().sections.map(({ hex }) => coverAt(field, hex!))).toEqual([-2, -2, -2]);
  });
});

describe('the computer over a person', () => {
  it('gives its missions first, and commits only once the leader is ready', () => {
    const match = skirmish({ objectives, ours: '1 at G10' });
    expect(act(match, 'attacker.co')).toBe('wait');
    expect(match.platoon('1', 'attacker.p1').mission?.hex).toBe('G7');
    expect(match.waitingOn).toContain('attacker.p1');
    match.order('attacker.p1', '', 'ready');
    expect(act(match, 'attacker.co')).toBe('ready');
    expect(match.view().forces[0]!.isSubmitted).toBe(true);
  });

  it.each([
    ['contact G6', 'approve'],
    ['hold A13', 'decline'],
    ['withdraw G13', 'decline'],
  ])('answers a request to %s with %s', (mission, answer) => {
    const match = skirmish({ objectives, ours: '1 at G10' });
    act(match, 'attacker.co');
    match.order('attacker.p1', `1 ask ${mission}`, 'ready');
    expect(ordersOf(match, 'attacker.co')).toContain(`1 ${answer}`);
  });

  it('lets a platoon with heavy losses withdraw, and does not send it back', () => {
    const match = skirmish({ objectives, ours: '1 at G10; hq at G11' }).destroy('attacker', '1b', '1c');
    match.order('attacker.p1', '1 ask withdraw G13', 'ready');
    act(match, 'attacker.co');
    match.order('defender', '', 'ready');
    act(match, 'attacker.co');
    expect(match.platoon().mission).toEqual({ verb: 'withdraw', hex: 'G13' });
  });
});

describe('the computer under a person', () => {
  it('waits for the mission, and then takes the cover within its leeway', () => {
    const match = skirmish({ ours: '1 at G11', theirs: '1 at G6', terrain: { buildings: ['H9'] } });
    expect(act(match, 'attacker.p1')).toBe('wait');
    match.order('attacker.co', '1 hold G9', 'ready');
    expect(act(match, 'attacker.p1')).toBe('ready');
    expect(Object.values(match.platoon().tactics.goals)).toEqual(expect.arrayContaining(['G9', 'H9']));
  });

  it('asks for a mission when it has nothing to do, and takes no for an answer', () => {
    const match = skirmish({ objectives, ours: '1 at G11', terrain: { hill: ['row 4'] } }).turn();
    act(match, 'attacker.p1');
    expect(match.platoon().request?.mission.hex).toBe('G7');
    match.turn('1 decline');
    act(match, 'attacker.p1');
    match.order('defender', '', 'ready');
    expect(ordersOf(match, 'attacker.p1').filter((order) => order.includes('ask'))).toEqual([]);
  });

  it('keeps its sections from under its own side’s bombardment', () => {
    const match = skirmish({ ours: '1 at G10', attacker: { bombardments: 1 } }).turn('bombard G9');
    act(match, 'attacker.p1');
    const goals = Object.values(match.platoon().tactics.goals);
    expect(goals.map((goal) => distance(goal, 'G9') > 1)).toEqual([true, true, true]);
  });
});
