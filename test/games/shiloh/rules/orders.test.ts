import { describe, expect, it } from 'vitest';
import { shiloh } from '../../../../src/games/shiloh/index.js';
import { listSlots } from '../../../../src/games/shiloh/rules/movement/slots.js';
import type { GivenOrder } from '../../../../src/games/shiloh/rules/orders.js';
import { playTurn } from '../../../../src/games/shiloh/rules/turn.js';
import { rules } from '../../../../src/games/shiloh/scenarios/index.js';
import { must } from '../../../support/games.js';
import { diceFor, sherman } from '../matches.js';
import { blue, GUNS, grey, HORSE, leader, moved, order, stage, WAGON } from '../staging.js';

const dice = diceFor(1);
const ROAD = { base: 'forest', roads: ['column F'] } as const;

describe('2.1 the turn', () => {
  it('alternates, Confederates first, and only the side to move can submit', () => {
    expect(rules.progress(sherman())).toEqual({
      stage: 'play',
      turn: 0,
      waitingOn: ['confederate'],
      result: null,
    });
    expect(rules.progress(sherman(['']))).toMatchObject({ turn: 1, waitingOn: ['union'] });
    expect(rules.apply(sherman(), 'union', { type: 'submit', orders: [] }, dice)).toMatchObject({
      ok: false,
      message: expect.stringContaining('not your turn'),
    });
  });

  it('runs movement, defensive fire, offensive fire and melee in that order', () => {
    const { battle, view } = stage({
      units: [grey('F7'), blue('F5')],
      orders: { Grey: order('assault', 'F5') },
    });
    playTurn(battle);
    const steps = view('all').events.map((event) => (event.type === 'fire' ? event.phase : event.type));
    expect(steps.slice(0, 4)).toEqual(['move', 'defensive', 'offensive', 'melee']);
  });

  it('plays drafts when a side is silent, and hides them until then', () => {
    const state = sherman();
    const orders = [{ command: 'Cleburne', ...order('advance', 'G8') }];
    const drafted = must(rules.apply(state, 'confederate', { type: 'draft', orders }, dice));
    for (const viewer of ['union', 'public'] as const)
      expect(rules.view(drafted, viewer)).toEqual(rules.view(state, viewer));
    expect(must(rules.apply(drafted, 'confederate', shiloh.silence!('confederate'), dice))).toEqual(
      sherman(['Cleburne advance G8']),
    );
  });

  it('keeps what the waiting side drafts for its own turn', () => {
    const orders = [{ command: 'Buckland', ...order('retire', 'E3') }];
    const drafted = must(rules.apply(sherman(), 'union', { type: 'draft', orders }, dice));
    const next = must(rules.apply(drafted, 'confederate', { type: 'submit', orders: [] }, dice));
    expect(rules.view(next, 'union').commands[0]).toMatchObject({ hex: 'E5', draft: { kind: 'retire' } });
  });
});

describe('2.2 orders', () => {
  it('start at Hold, and stand until they are changed', () => {
    expect(rules.view(sherman(), 'union').commands.map(({ standing }) => standing.kind)).toEqual(
      Array(5).fill('hold'),
    );
    const wagonAfter = (turns: string[]) =>
      rules.view(sherman(turns), 'confederate').commands.find(({ kind }) => kind === 'wagon')!.hex;
    expect([wagonAfter(['wagon C10']), wagonAfter(['wagon C10', '', ''])]).toEqual(['E10', 'C10']);
  });

  it('Hold stays, and forms line', () => {
    expect(moved({ units: [grey('F6', { formation: 'column' })] })[0]).toMatchObject({
      hex: 'F6',
      formation: 'line',
    });
  });

  it('March goes in column, and forms line on arrival', () => {
    const march = (hex: string, formation: 'line' | 'column') =>
      moved({ field: ROAD, units: [grey('F11', { formation })], orders: { Grey: order('march', hex) } })[0];
    expect(march('F1', 'line')).toMatchObject({ hex: 'F7', formation: 'column' });
    expect(march('F7', 'column')).toMatchObject({ hex: 'F7', formation: 'line' });
    expect(march('F6', 'column')).toMatchObject({ hex: 'F6', formation: 'column' });
  });

  it('March forms line within 3 of a seen enemy', () => {
    const units = [grey('F10', { formation: 'column' }), blue('F3')];
    const orders = { Grey: order('march', 'F1') };
    expect(moved({ field: { roads: ['column F'] }, units, orders })[0]).toMatchObject({
      hex: 'F6',
      formation: 'line',
    });
  });

  it('March does not form column for a hex that the line can reach this turn', () => {
    expect(moved({ units: [grey('B6')], orders: { Grey: order('march', 'E6') } })[0]).toMatchObject({
      hex: 'E6',
      formation: 'line',
    });
  });

  it('Advance halts within 2 of an enemy that it can fire at, which for shotguns is 1', () => {
    const halt = (weapon: 'R' | 'S') =>
      moved({
        units: [grey('B6', { weapon, facing: 'NE' }), blue('F6')],
        orders: { Grey: order('advance', 'H6') },
      })[0].hex;
    expect([halt('R'), halt('S')]).toEqual(['D6', 'E6']);
  });

  it('Assault closes with whoever is in the way', () => {
    const { battle, melees } = stage({
      units: [grey('F8'), blue('F5')],
      orders: { Grey: order('assault', 'F2') },
    });
    playTurn(battle);
    expect(melees().map(({ hex }) => hex)).toEqual(['F5']);
  });

  it('Retire keeps its facing', () => {
    expect(
      moved({ units: [grey('F6'), blue('F5')], orders: { Grey: order('retire', 'F9') } })[0],
    ).toMatchObject({ hex: 'F9', facing: 'N', formation: 'line' });
  });

  it('Rest stays, and fires only in defence', () => {
    const { battle, shots } = stage({ units: [grey('F6'), blue('F5')], orders: { Grey: order('rest') } });
    playTurn(battle);
    playTurn(battle);
    expect(
      shots()
        .filter(({ firer }) => firer.name === 'Grey 1')
        .map(({ phase }) => phase),
    ).toEqual(['defensive']);
  });

  it('faces nearest the direction of travel, unless it is given a facing', () => {
    const facing = (more = {}) =>
      moved({ units: [grey('F6')], orders: { Grey: order('advance', 'H7', more) } })[0].facing;
    expect([facing(), facing({ facing: 'NW' })]).toEqual(['SE', 'NW']);
  });

  it('does not wheel for a hex that is already in its field of fire', () => {
    expect(moved({ units: [grey('F6')], orders: { Grey: order('advance', 'H5') } })[0]).toMatchObject({
      hex: 'H5',
      facing: 'N',
    });
  });

  it('turns a regiment to an enemy on its flank, unless it is holding a given facing', () => {
    const facing = (more = {}) =>
      moved({ units: [grey('F6'), blue('G6')], orders: { Grey: order('hold', null, more) } })[0].facing;
    expect([facing(), facing({ facing: 'N' })]).toEqual(['NE', 'N']);
  });

  it.each<[GivenOrder, string]>([
    [{ command: 'Raith', ...order('advance', 'J4') }, 'Raith is Fixed'],
    [{ command: 'Buckland', ...order('advance') }, 'Buckland needs a hex'],
    [{ command: 'Buckland', ...order('rest', 'E4') }, 'Buckland cannot rest and go to E4'],
    [{ command: 'Buckland', ...order('march', 'N4') }, 'Buckland cannot be given N4, which is off the map'],
    [{ command: 'Sherman', ...order('assault', 'E6') }, 'Sherman can only be sent to a hex'],
    [{ command: 'Cleburne', ...order('hold') }, 'Cleburne is not one of your commands'],
    [{ command: 'Anderson', ...order('hold') }, 'Anderson is not one of your commands'],
  ])('refuses %j with all that came with it', (wrong, message) => {
    const state = sherman(['']);
    const before = structuredClone(state);
    const orders = [{ command: 'Hildebrand', ...order('rest') }, wrong];
    expect(rules.apply(state, 'union', { type: 'submit', orders }, dice)).toMatchObject({
      ok: false,
      message: expect.stringContaining(message),
    });
    expect(state).toEqual(before);
  });
});

describe('2.3 slots', () => {
  it('run from the hex, right and left by turns, past impassable ground and the edge', () => {
    const { field } = stage({ units: [], field: { terrain: { water: ['G6'] } } }).battle.setting;
    expect(listSlots(field, 'F6', 'N', 4)).toEqual(['F6', 'E6', 'H6', 'D6']);
    expect(listSlots(field, 'F3', 'S', 3)).toEqual(['F3', 'E3', 'G3']);
    expect(listSlots(field, 'A3', 'N', 3)).toEqual(['A3', 'B3', 'C3']);
  });

  it('are filled in the present order from left to right', () => {
    const units = moved({
      units: [grey('H8'), grey('D8'), grey('F8')],
      orders: { Grey: order('advance', 'F6') },
    });
    expect(units.map(({ hex }) => hex)).toEqual(['G6', 'E6', 'F6']);
  });

  it('are reached by the cheapest way', () => {
    const { move } = stage({
      field: { terrain: { stream: ['F5'] } },
      units: [grey('F6')],
      orders: { Grey: order('advance', 'F4') },
    });
    expect(move().moves[0]!.path).toEqual(['F6', 'G5', 'F4']);
  });

  it('stop a regiment short of overstacking, though it may pass through friends', () => {
    const end = (hex: string) =>
      moved({
        units: [grey('B6', { strength: 21 }), grey('D6', { command: 'Other' })],
        orders: { Grey: order('advance', hex) },
      })[0].hex;
    expect([end('D6'), end('E6')]).toEqual(['C6', 'E6']);
  });

  it('are taken up once a friend has left them', () => {
    const units = [grey('C6', { strength: 30 }), grey('D6', { command: 'Other' })];
    const [first] = moved({ units, orders: { Grey: order('advance', 'D6'), Other: order('advance', 'D2') } });
    expect(first.hex).toBe('D6');
  });

  it('limber guns to move, and unlimber them on arrival or within 3 of a target', () => {
    expect(moved({ units: [grey('F6', GUNS)], orders: { Grey: order('advance', 'G6') } })[0]).toMatchObject({
      hex: 'G6',
      formation: 'unlimbered',
    });
    expect(moved({ units: [grey('F8', GUNS)], orders: { Grey: order('advance', 'F2') } })[0]).toMatchObject({
      hex: 'F6',
      formation: 'limbered',
    });
    const units = [grey('F8', { ...GUNS, formation: 'limbered' }), blue('F3')];
    expect(moved({ units, orders: { Grey: order('assault', 'F3') } })[0]).toMatchObject({
      hex: 'F6',
      formation: 'unlimbered',
    });
  });

  it('keep guns on a road from outrunning their regiments, except to the rear', () => {
    const after = (from: string, to: string) =>
      moved({
        field: ROAD,
        units: [grey(from), grey(from, GUNS)],
        orders: { Grey: order('advance', to) },
      }).map(({ hex }) => hex);
    expect(after('F11', 'F1')).toEqual(['F9', 'F9']);
    expect(after('F1', 'F11')).toEqual(['F3', 'F5']);
  });

  it.each(['advance G3', 'march G3 face NE', 'advance L3'])('keep Jackson’s guns with him on %s', (typed) => {
    const state = sherman([`Jackson ${typed}`], { scenario: 'landing' });
    const brigade = state.position.units.filter(({ command }) => command === 'Jackson');
    const rowsOf = (kind: string) =>
      brigade.filter((unit) => unit.kind === kind).map(({ hex }) => Number(hex.slice(1)));
    expect(rowsOf('artillery')[0]).toBeGreaterThanOrEqual(Math.min(...rowsOf('infantry')));
  });

  it('send attacking guns straight on, and not round the enemy’s flank', () => {
    const units = [
      grey('F8', { ...GUNS, formation: 'limbered' }),
      grey('E6', { command: 'Scouts' }),
      ...['E5', 'F5', 'G5'].map((hex) => blue(hex)),
    ];
    const field = { base: 'forest', roads: ['column F', 'row 8', 'column B', 'row 2'] } as const;
    expect(moved({ field, units, orders: { Grey: order('advance', 'F2') } })[0].hex).toBe('F7');
  });

  it('unlimber guns that are waiting for their regiments', () => {
    const units = [grey('F11'), grey('F6', { ...GUNS, formation: 'limbered' })];
    expect(moved({ field: ROAD, units, orders: { Grey: order('advance', 'F1') } })[1]).toMatchObject({
      hex: 'F6',
      formation: 'unlimbered',
    });
  });

  it('mount cavalry only to March or Assault', () => {
    const formations = (['march', 'assault', 'advance', 'retire'] as const).map(
      (kind) => moved({ units: [grey('F11', HORSE)], orders: { Grey: order(kind, 'F1') } })[0].formation,
    );
    expect(formations).toEqual(['mounted', 'mounted', 'line', 'line']);
  });
});

describe('2.4 leaders and wagons', () => {
  it('puts a brigadier with the regiment nearest the hex', () => {
    const { battle, move } = stage({
      units: [grey('E8'), grey('F8'), grey('G8')],
      leaders: [leader('confederate', 'E8', 'Grey', { ridesWith: 'Grey 1' })],
      orders: { Grey: order('advance', 'F6', { facing: 'N' }) },
    });
    move();
    expect(battle.leaders[0]).toMatchObject({ hex: 'F6', ridesWith: 'Grey 2' });
  });

  it('sends him to a routed regiment while the brigade rests', () => {
    const { battle, move } = stage({
      units: [grey('F8'), grey('F11', { condition: 'routed' })],
      leaders: [leader('confederate', 'F8', 'Grey')],
      orders: { Grey: order('rest') },
    });
    move();
    expect(battle.leaders[0]!.hex).toBe('F11');
  });

  it('sends senior leaders and wagons to a hex, but not alone into an enemy zone of control', () => {
    const { battle, units, move } = stage({
      units: [grey('F9', WAGON), blue('F5')],
      leaders: [leader('confederate', 'A11', 'Chief', { rank: 'corps' })],
      orders: { Wagon: order('march', 'F6'), Chief: order('march', 'K11') },
    });
    move();
    expect([units[0].hex.slice(1), battle.leaders[0]!.hex]).toEqual(['7', 'F11']);
  });
});

describe('2.5 no taking back', () => {
  it('leaves a played turn as it was, whatever is drafted afterwards', () => {
    const played = sherman(['Cleburne advance G8']);
    const orders = [{ command: 'Cleburne', ...order('hold') }];
    const after = must(rules.apply(played, 'confederate', { type: 'draft', orders }, dice));
    expect([after.position.units, after.played]).toEqual([played.position.units, played.played]);
    expect(rules.apply(after, 'confederate', { type: 'submit', orders }, dice).ok).toBe(false);
  });
});
