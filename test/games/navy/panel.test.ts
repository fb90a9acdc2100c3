import { describe, expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import { FLEETS, SIDES } from '../../../src/games/navy/rules/fleets.js';
import { rules } from '../../../src/games/navy/rules/match.js';
import { decodePng } from '../../../src/kit/render/encoding/png.js';
import { must, seededRandom } from '../../support/games.js';
import { controlsOf, expectToLeaveRoom, newcomer } from '../../support/panels.js';
import { Bridge } from './bridge.js';
import { ATLANTICA, FRANKLIN, HANCOCK, HENRY, PHILADELPHIA, WASHINGTON } from './ships.js';
import { give, match, melee, noDice, read, sea, squaresOf, turn } from './support.js';

describe('the panel', () => {
  it('plots a path step by step, up to the ship’s speed and the chart’s edge, and undoes it', () => {
    const bridge = new Bridge();
    const arrows = () => bridge.panel.rows[0].filter(({ disabled }) => !disabled).map(({ label }) => label);
    bridge.tap('Hancock');
    expect(arrows()).toEqual(['⬅️', '⬇️', '➡️']);
    bridge.tap('⬇️', '➡️', '⬇️');
    expect([arrows(), bridge.state.orders[HANCOCK].path]).toEqual([[], ['B8', 'B9', 'C9']]);
    expect(bridge.send('step 0 south')).toMatchObject({ ok: false, rule: 8 });
    bridge.tap('Next ship', 'Undo');
    expect(bridge.text).toMatch(/Hancock.*\n`Move B8,B9`/);
  });

  it('finds a path to a named square, and carries on toward it next turn', () => {
    const bridge = new Bridge();
    const { form } = bridge.tap('Atlantica', 'To a square');
    expect(bridge.send(form.input, 'Z9').message).toContain('not one square');
    expect(bridge.send('orders', 'Goto M2').note).toContain('as near to M2');
    expect(bridge.send(form.input, ' f 5 ').note).toContain('as near to F5');
    bridge.endTurn();
    bridge.tap('Sail on');
    bridge.endTurn();
    expect([squaresOf(bridge.state, ATLANTICA, HANCOCK), bridge.uiState.goals]).toEqual([['F5', 'A8'], {}]);
  });

  it('says which guns would bear, and warns when a new path spoils them', () => {
    const bridge = new Bridge(sea({ [HANCOCK]: 'M10', [FRANKLIN]: 'M14', [ATLANTICA]: 'L15' }));
    bridge.tap('Hancock', '➡️');
    expect(bridge.panel.rows[2].options[0]).toMatchObject({
      label: '🎯 Franklin, ahead (Fire)',
      description: 'Hits for 50 after step 1, if it stays on M14',
    });
    expect(bridge.text).toContain('⚠️ It has no target, and could hit Franklin.');
    bridge.tap('Franklin, astern');
    expect(bridge.text).toContain('⚠️ Does not bear: on M14 it lies ahead (Fire).');
  });

  it('sets five ships on one enemy with one choice, and all of them arrive', () => {
    const bridge = new Bridge(
      sea({
        [HANCOCK]: 'H10',
        [ATLANTICA]: 'G10',
        [WASHINGTON]: 'M5',
        [PHILADELPHIA]: 'M13',
        [HENRY]: 'M10',
      }),
    );
    bridge.tap('All attack Patrick Henry');
    bridge.endTurn();
    expect([bridge.state.ships[HENRY].points, bridge.state.last.stops]).toEqual([40, {}]);
    expect(bridge.text).toMatch(
      /^\*\*Report on turn 1\*\*\n\*\*Hancock\*\* sailed from H10 to K10.*Hit Patrick Henry for \*\*50\*\*/,
    );
  });

  it('takes the repair ship to where a damaged friend is going', () => {
    const bridge = new Bridge(sea({ [HANCOCK]: 'C12 south 100' }));
    bridge.tap('Hancock', '⬇️', 'Fleet', 'Repair Ship', 'Go and repair Hancock');
    bridge.endTurn();
    expect(bridge.state.ships[HANCOCK].points).toBe(136);
  });

  it('shows teammates’ orders, and warns of a collision with them', () => {
    const bridge = new Bridge(
      give(sea({ [ATLANTICA]: 'B7' }), 'union.atlantica', 'Move B8', true),
      'union.hancock',
    );
    expect(bridge.text).toContain('-# **Atlantica** `Move B8` · ready');
    bridge.tap('Hancock', '⬇️');
    expect(bridge.text).toContain('⚠️ A friend would block step 1, to B8.');
    expect(bridge.send('step 1 south').ok).toBe(false);
  });

  it('takes Ready back, and holds it back when a typed order is bad', () => {
    const bridge = new Bridge();
    bridge.tap('Ready', 'Not ready');
    expect(bridge.send('orders', 'Hancock Move B8 Atlantica Move C3 Ready').note).toMatch(
      /taken for Hancock.*Ready.*held back.*\n.*Atlantica.*Rule 8/,
    );
    expect(bridge.send('orders', 'Hancock Move B8 Atlantica Move C3 Victory Sc').note).toMatch(
      /\n⚠️ .*Victory.*\n⚠️ .*Atlantica/,
    );
    expect(bridge.view.ready).toEqual([]);
    expect(bridge.send('orders', 'Hancock Sc '.repeat(200)).message).toContain('at most 2000 characters');
    bridge.send('orders', 'Atlantica Move B2 Ready');
    expect(bridge.view.ready).toEqual(FLEETS.union);
    bridge.send('orders', 'Hancock not ready');
    expect(bridge.view.ready).toEqual([]);
    expect(bridge.tap('Type…').form.text).toBe('U.S.S. Hancock\n(Move B8)\nU.S.S. Atlantica\n(Move B2)');
  });

  it('stays within Discord’s limits, and takes every control that it offers, in any fight', () => {
    for (let seed = 0; seed < 25; seed++) {
      const random = seededRandom(seed);
      const states = match('easy', 'easy', seed, melee(random, 4 + (seed % 8)));
      const bridge = new Bridge(
        states[Math.min(1, states.length - 2)],
        ['union', 'confederate', 'confederate.victory'][seed % 3],
      );
      for (let taps = 0; taps < 25; taps++) {
        const { panel } = bridge;
        const controls = controlsOf(panel);
        expectToLeaveRoom(panel);
        expect(panel.picture.description.join(' ').length).toBeLessThan(3500);
        const enabled = controls.filter(({ disabled }) => !disabled);
        const { input, options, anyStep } = enabled[random(enabled.length)];
        const pressed = bridge.send(input, ...(options ? [options[random(options.length)].value] : []));
        expect(pressed.message).toBeUndefined();
        if (anyStep) expect(pressed.action).toBeUndefined();
      }
    }
  });

  it('starts from a clean UI state when the stored one is damaged', () => {
    for (const stored of [7, [], { picked: 'Monitor', undo: 3, goals: { [HANCOCK]: 'Z0' } }])
      expect(navy.ui.parseUiState(stored)).toEqual(navy.ui.parseUiState(null));
  });
});

describe('a commander who confirms attacks', () => {
  function careful(role = 'union') {
    return Object.assign(new Bridge(undefined, role), { player: newcomer({ confirmsAttacks: () => true }) });
  }

  it.each(['Hancock fire Franklin; ready', 'Hancock attack Franklin; ready'])(
    'is asked after %j',
    (typed) => {
      const bridge = careful();
      for (const text of [typed, typed, 'ready']) bridge.send('orders', text);
      expect(bridge.text).toMatch(/❓.*\n\*\*Hancock\*\* .*Fire Franklin/);
      expect(bridge.view.ready).toEqual([]);
      bridge.tap('Confirm');
      expect(bridge.view.ready).toEqual(FLEETS.union);
    },
  );

  it.each([['Fleet'], []])('finds Confirm in another column than Ready, after %j', (...taps) => {
    const bridge = careful('union.hancock');
    const columnOf = (wanted) => bridge.panel.rows.at(-1).findIndex(({ label }) => label === wanted);
    bridge.tap('Hancock', 'Franklin, ahead', ...taps);
    expect(columnOf('Ready')).toBeGreaterThan(0);
    bridge.tap('Ready');
    expect([columnOf('Confirm'), bridge.send('ready').action]).toEqual([0, undefined]);
  });

  it('cannot confirm after going back or changing an order', () => {
    for (const input of [['fleet'], ['orders', 'Atlantica fire Victory']]) {
      const bridge = careful();
      bridge.send('orders', 'Hancock fire Franklin; ready');
      bridge.send(...input);
      expect([bridge.send('confirm').ok, bridge.view.ready]).toEqual([false, []]);
    }
  });

  it('is not asked about a repair, a shot taken back, or a teammate’s shot', () => {
    const bridge = careful('union.atlantica');
    bridge.state = give(bridge.state, 'union', 'Hancock and Atlantica fire Franklin');
    bridge.send('orders', 'Repair Ship repair Hancock; Atlantica cease fire; ready');
    expect(bridge.view.ready).toContain(ATLANTICA);
  });
});

describe('a ship of the computer’s, on a person’s side', () => {
  /** Hancock's commander, after the computer has given those orders. */
  function beside(placed, typed) {
    const [state, role] = [sea(placed), 'union.atlantica.washington.philadelphia'];
    const action = { orders: read(state, role, typed).orders, ready: true, givesWay: true };
    return new Bridge(must(rules.apply(state, role, action, noDice)), 'union.hancock');
  }

  it('finds another way to its square when the person plots through its path, until Undo', () => {
    const bridge = beside({ [ATLANTICA]: 'B7' }, 'Atlantica Move B8,C8,D8');
    const before = bridge.state.orders;
    expect(bridge.tap('Hancock', '⬇️').note).toContain('changed course with Atlantica');
    expect(bridge.text).not.toContain('⚠️');
    bridge.tap('Undo');
    expect([bridge.state.orders, bridge.uiState.picked]).toEqual([before, HANCOCK]);
    bridge.send('orders', 'Move B8');
    bridge.endTurn();
    expect(squaresOf(bridge.state, HANCOCK, ATLANTICA)).toEqual(['B8', 'D8']);
  });

  it('leaves a square that the person wants, and still makes its shot', () => {
    const placed = { [HANCOCK]: 'K10', [ATLANTICA]: 'L10', [FRANKLIN]: 'O10' };
    const bridge = beside(placed, 'Atlantica Fire Franklin');
    bridge.send('orders', 'Move L10,M10');
    bridge.endTurn();
    expect([bridge.state.last.stops, bridge.state.ships[FRANKLIN].points]).toEqual([{}, 120]);
  });

  it('follows the person’s ship to repair it', () => {
    const bridge = beside({ [HANCOCK]: 'B14 south 100' }, 'Repair Hancock');
    bridge.send('orders', 'Move C14,D14,E14');
    bridge.endTurn();
    expect(bridge.state.ships[HANCOCK].points).toBe(136);
  });

  it('keeps its orders when it is in nobody’s way', () => {
    const bridge = beside({}, 'Atlantica Move B2,B3,B2 Washington Sc');
    expect(Object.keys(bridge.tap('Hancock', '⬇️').action.orders)).toEqual([HANCOCK]);
  });
});

describe('pictures', () => {
  it('keep one size through a match, for every viewer, and change with it', () => {
    const states = match('normal', 'easy', 3);
    for (const viewer of [...SIDES, 'public', 'all']) {
      const files = [0, 7, states.length - 1].map(
        (at) => navy.ui.picture(rules.view(states[at], viewer)).png,
      );
      expect(new Set(files.map(decodePng).map(({ width, height }) => `${width} ${height}`)).size).toBe(1);
      expect(new Set(files.map((png) => png.toString('base64'))).size).toBe(3);
    }
  });

  it('say in words what they show', () => {
    const state = give(
      turn(sea({ [HANCOCK]: 'M10', [FRANKLIN]: 'O10' }), '', 'Franklin Move P10,Q10 Fire Hancock'),
      'union',
      'Hancock Sc',
    );
    expect(navy.ui.picture(rules.view(state, 'union')).description).toEqual(
      expect.arrayContaining([
        'U.S.S. Hancock is on M10 heading south, 165/180 (90%), speed 3, range 3, hits for 45.',
        'C.S.S. Franklin was last seen in turn 1 on P10 heading south, 100%.',
        'Orders for U.S.S. Hancock: Sc M10.',
        'Hancock stayed on M10. Hit by Franklin (15). Now 165/180 (90%).',
      ]),
    );
  });

  it('include a legend, beside a guide that fits one message', () => {
    const { text, picture } = navy.ui.guide();
    expect([text.length < 1900, decodePng(picture.png).width]).toEqual([true, 720]);
  });
});
