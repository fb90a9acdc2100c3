import { describe, expect, it } from 'vitest';
import { shiloh } from '../../../src/games/shiloh/index.js';
import { writeCaption } from '../../../src/games/shiloh/picture/board.js';
import { moverOf, SIDES, type Side } from '../../../src/games/shiloh/rules/sides.js';
import type { ShilohState } from '../../../src/games/shiloh/rules/state.js';
import { playTurn } from '../../../src/games/shiloh/rules/turn.js';
import { rules } from '../../../src/games/shiloh/scenarios/index.js';
import { writeAccount } from '../../../src/games/shiloh/text/account.js';
import { describeWorking, listFights } from '../../../src/games/shiloh/text/workings.js';
import { findHighlight } from '../../../src/games/shiloh/ui/highlights.js';
import { listMenu } from '../../../src/games/shiloh/ui/list-screens.js';
import { LAYERS, parseUiState } from '../../../src/games/shiloh/ui/state.js';
import { isMenu, type Panel } from '../../../src/kit/ui/panel.js';
import { heightOfText } from '../../../src/kit/ui/phone.js';
import { forEachForeignWord } from '../../support/foreign-words.js';
import { must, seededRandom } from '../../support/games.js';
import { buttonsOf, expectToFit, newcomer, spareHeightOf } from '../../support/panels.js';
import { diceFor, randomMatch, sherman } from './matches.js';
import { blue, GUNS, grey, leader, order, stage, WAGON } from './staging.js';

const { ui } = shiloh;

/** A player at their panel, with the rules behind it. */
function createPlayer(start: ShilohState, side: Side, confirmsAttacks = false) {
  const player = newcomer({ confirmsAttacks: () => confirmsAttacks });
  const seat = {
    state: start,
    uiState: parseUiState(null),
    view: () => rules.view(seat.state, side),
    panel: () => ui.panel(seat.view(), seat.uiState, player),
    text: () => [...seat.panel().lines, ...(seat.panel().warnings ?? [])].join('\n'),
    send(id: string, ...values: string[]) {
      const pressed = ui.press(seat.view(), seat.uiState, { id, values }, player);
      if (!pressed.ok) return pressed;
      const { uiState, action } = pressed.value;
      seat.uiState = parseUiState(JSON.parse(JSON.stringify(uiState)));
      if (action) seat.state = must(rules.apply(seat.state, side, action, diceFor(1)));
      return pressed;
    },
    click(label: string) {
      const panel = seat.panel();
      return must(
        seat.send(
          [...buttonsOf(panel), panel.aside!].find((button) => button.label === label && !button.disabled)!
            .input,
        ),
      );
    },
    choose(label: string) {
      const menu = seat
        .panel()
        .rows.filter(isMenu)
        .find(({ options }) => options.some((option) => option.label.includes(label)))!;
      return must(seat.send(menu.input, menu.options.find((option) => option.label.includes(label))!.value));
    },
  };
  return seat;
}

describe('giving orders', () => {
  it('takes four taps: brigade, order, place and Ready', () => {
    const seat = createPlayer(sherman(), 'confederate');
    seat.choose('Cleburne');
    seat.click('Advance…');
    seat.choose('Rhea Field');
    expect(seat.text()).toMatch(/Cleburne\*\*: Advance to J7\n-# Cleburne should reach/);
    seat.click('Ready');
    expect(seat.state).toEqual(sherman(['Cleburne advance J7']));
  });

  it('starts the cursor on the hex in force, but on the brigade when it turns to retire', () => {
    const cursorFor = (label: string) => {
      const seat = createPlayer(sherman(), 'confederate');
      seat.send('orders', 'Cleburne advance J7');
      seat.choose('Cleburne');
      seat.click(label);
      return seat.uiState.cursor;
    };
    expect([cursorFor('Assault…'), cursorFor('Retire…')]).toEqual(['J7', 'G10']);
  });

  it('previews the hex under the cursor before anything is drafted', () => {
    const seat = createPlayer(sherman(), 'confederate');
    seat.choose('wagon');
    seat.click('Send to…');
    seat.click('←');
    expect([seat.text(), seat.state]).toEqual([expect.stringContaining('should reach F10'), sherman()]);
    seat.click('✓ F10');
    expect(seat.view().commands.at(-1)!.draft).toEqual(order('march', 'F10'));
  });

  it('adds a facing and a target, and takes an order back', () => {
    const seat = createPlayer(sherman(['Cleburne advance J7']), 'union');
    const { hex } = seat.view().units.find(({ own }) => !own)!;
    seat.choose('Hildebrand');
    seat.choose('Face south-east');
    seat.choose(`Target ${hex}`);
    expect(seat.view().commands[1]!.draft).toEqual(order('hold', null, { facing: 'SE', target: hex }));
    seat.click('Undo');
    expect(seat.state.position.drafts).toEqual({});
  });

  it('offers a Fixed brigade only Hold, and refuses a forged order by name', () => {
    const seat = createPlayer(sherman(['']), 'union');
    seat.choose('Raith');
    expect(
      buttonsOf(seat.panel())
        .filter(({ input, disabled }) => input.startsWith('kind') && !disabled)
        .map(({ label }) => label),
    ).toEqual(['Hold']);
    for (const id of ['kind march Raith', 'give march J4 Raith'])
      expect(seat.send(id)).toMatchObject({ ok: false, message: expect.stringContaining('Raith is Fixed') });
  });

  it('fills the form with the orders in force, which change nothing if sent back', () => {
    const seat = createPlayer(sherman(['Cleburne advance J7 face N', '']), 'confederate');
    const { text, input } = seat.click('Type').form!;
    expect(text).toBe('Cleburne advance J7 face N\nAnderson hold\nBragg hold\nConfederate wagon hold');
    must(seat.send(input, text));
    expect(seat.state.position.drafts).toEqual({});
  });

  it('asks before an assault only of those who want that', () => {
    const turnAfter = (typed: string, confirms: boolean) => {
      const seat = createPlayer(
        sherman([], {}, () => 1),
        'confederate',
        confirms,
      );
      seat.send('orders', typed);
      const { turn } = seat.state.position;
      if (seat.text().includes('❓')) seat.click('Confirm');
      return [turn, seat.state.position.turn];
    };
    expect(turnAfter('Cleburne assault G5 ready', true)).toEqual([0, 1]);
    expect([
      turnAfter('Cleburne assault G5 ready', false),
      turnAfter('Cleburne march G5 ready', true),
    ]).toEqual([
      [1, 1],
      [1, 1],
    ]);
  });

  it('keeps orders typed during the enemy’s turn as drafts', () => {
    const seat = createPlayer(sherman(), 'union');
    expect(must(seat.send('orders', 'Buckland rest; ready')).note).toContain('not your turn yet');
    expect(seat.state.position).toMatchObject({ turn: 0, drafts: { Buckland: { kind: 'rest' } } });
  });
});

describe('the ids of released controls', () => {
  it('are the ones that the panels send', () => {
    const seat = createPlayer(sherman(), 'confederate');
    const inputs = () => {
      const { rows, aside } = seat.panel();
      return [...rows.flat(), aside!].map(({ input }) => input).join('|');
    };
    expect(inputs()).toBe('ready|form|layer fire|layer orders|pick|list|zoom out');
    seat.choose('wagon');
    expect(inputs()).toBe(
      'kind march Confederate wagon|kind hold Confederate wagon|undo Confederate wagon|next|zoom out|pick|map',
    );
    seat.click('Send to…');
    expect(inputs()).toMatch(/\|give march G10 Confederate wagon\|pick Confederate wagon$/);
  });

  it.each([
    ['pick Confederate wagon', [], { screen: 'command', picked: 'Confederate wagon' }],
    ['kind march Confederate wagon', [], { screen: 'hex', kind: 'march', picked: 'Confederate wagon' }],
    ['aim Cleburne', ['NE'], { screen: 'command', picked: 'Cleburne' }],
    ['list workings', [], { screen: 'workings' }],
    ['page 2', [], { page: 2 }],
    ['fight 26', [], { screen: 'fight', fight: 26 }],
    ['fight', ['3'], { screen: 'fight', fight: 3 }],
    ['look', [], { screen: 'look' }],
    ['light', ['organisation'], { screen: 'organisations' }],
    ['light', ['tired'], { highlight: 'tired' }],
    ['light', ['none'], { screen: 'map', highlight: null }],
    ['zoom in', [], { isZoomed: true }],
  ])('include %j with %j', (id, values, uiState) => {
    expect(must(createPlayer(sherman(), 'confederate').send(id, ...values)).uiState).toMatchObject(uiState);
  });
});

describe('typing', () => {
  const start = sherman(['Cleburne advance J7 face N', '']);
  const draftsAfter = (...texts: string[]) => {
    const seat = createPlayer(start, 'confederate');
    for (const typed of texts) seat.send('orders', typed);
    return seat.state.position.drafts;
  };

  it('refuses only the order that a foreign word lands in, names the word and holds Ready back', () => {
    const orders = [
      'Cleburne advance G7 face north west target F5',
      'Cleburne attack the Shiloh Church',
      'Anderson fall back to G11',
      'all except Cleburne rest',
      'Cleburne and Anderson hold',
      'send Bragg to Cleburne',
      'Confederate wagon G9',
      'Anderson cancel',
    ];
    forEachForeignWord(orders, ({ typed, word, others }) => {
      const seat = createPlayer(start, 'confederate');
      const pressed = seat.send('orders', `${typed}; ready`);
      expect(pressed.ok ? pressed.value.note : pressed.message).toContain(word);
      expect(seat.state.position).toEqual({ ...start.position, drafts: draftsAfter(others.join(';')) });
    });
  });

  it('does not end the turn with a foreign word beside Ready', () => {
    forEachForeignWord(['ready', 'end turn'], ({ typed, word }) => {
      const refused = createPlayer(start, 'confederate').send('orders', typed);
      expect(refused).toMatchObject({ ok: false, message: expect.stringContaining(word) });
    });
  });

  it('holds Ready back for an order that the rules refuse, and plays the mended text as if it were the first', () => {
    const seat = createPlayer(start, 'confederate');
    expect(must(seat.send('orders', 'Cleburne rest; Anderson march Z9; ready'))).toMatchObject({
      isPartial: true,
      note: expect.stringMatching(/Ready\*\* was held back.*\n.*Z9/),
    });
    seat.send('orders', 'Cleburne rest; Anderson march G9; ready');
    expect(seat.state).toEqual(
      sherman(['Cleburne advance J7 face N', '', 'Cleburne rest; Anderson march G9']),
    );
  });

  describe('in the form', () => {
    function edit(change: (text: string) => string) {
      const seat = createPlayer(start, 'confederate');
      seat.send('orders', 'Anderson march G8');
      const { text, input } = seat.click('Type').form!;
      const { note } = must(seat.send(input, change(text)));
      return { note, turn: seat.state.position.turn, drafted: Object.keys(seat.state.position.drafts) };
    }

    it.each(['', '~~$&~~', '// $&'])('takes back a draft whose line becomes %j', (line) => {
      expect(edit((text) => text.replace(/Anderson.*/, line))).toEqual({
        note: 'Drafts taken back, since their lines are gone: Anderson.',
        turn: 2,
        drafted: [],
      });
    });

    it('says that a standing order outlasts its line, and holds Ready back if it was struck out', () => {
      expect(edit((text) => text.replace(/Cleburne.*/, '')).note).toContain('Cleburne advance J7 face N');
      expect(edit((text) => `${text.replace(/Cleburne.*/, '~~$&~~')}\nready`)).toMatchObject({
        note: expect.stringContaining('Write "Cleburne hold"'),
        turn: 2,
      });
    });

    it('keeps a draft while a line is not understood', () => {
      expect(edit((text) => text.replace('Anderson', 'Xyz'))).toMatchObject({
        note: expect.stringContaining('Drafts kept for now: Anderson.'),
        drafted: ['Anderson'],
      });
    });
  });
});

it('asks about an assault with Back where Ready was', () => {
  const seat = createPlayer(
    sherman([], {}, () => 1),
    'confederate',
    true,
  );
  seat.send('orders', 'Cleburne assault G5');
  const layout = () =>
    seat.panel().rows.map((row) => (isMenu(row) ? row.input : row.map(({ label }) => label)));
  const before = layout();
  seat.click('Ready');
  expect([before[0]![0], layout()]).toEqual(['Ready', before.with(0, ['Back', 'Type', 'Confirm'])]);
});

it.each([
  [{ winner: 'confederate', reason: 'resignation' }, /The Confederates win.*Ended by resignation/s],
  [{ winner: 'confederate', reason: 'timeout' }, /The Confederates win.*Ended on time/s],
  [{ winner: null, reason: 'timeout' }, /Abandoned.*Ended on time/s],
  [{ winner: null, reason: 'agreement' }, /Drawn.*Ended by agreement/s],
] as const)('gives no verdict on points beside %j', (result, said) => {
  for (const viewer of ['union', 'public', 'all'] as const) {
    const textOf = (state: ShilohState) => {
      const view = rules.view(state, viewer);
      const { lines, picture } = ui.panel(view, parseUiState(null), newcomer());
      return [
        ...picture.description,
        ...lines,
        ...ui.summary(view),
        ui.plainText(view),
        writeCaption(view, {}),
      ].join();
    };
    expect(textOf(sherman())).toContain('Union major win');
    expect(textOf(rules.end(sherman(), result))).toMatch(said);
    expect(textOf(rules.end(sherman(), result))).not.toMatch(/m(aj|in)or win/);
  }
});

it('gives the same turn in words and in the picture after a resignation', () => {
  const view = rules.view(rules.end(sherman(['', '']), { winner: 'union', reason: 'resignation' }), 'public');
  for (const [line] of [ui.summary(view), ui.picture(view).description])
    expect(line).toContain('Turn 1 of 10');
});

describe('highlights', () => {
  const { view } = stage({
    turn: 4,
    field: { base: 'forest' },
    units: [
      grey('A11', { command: 'Idle' }),
      grey('B11', { ammunition: 'low', movedOn: 2 }),
      grey('C11', { foughtOn: 3, condition: 'disrupted' }),
      grey('D11', { fatigue: 4, isIsolated: true, movedOn: 0 }),
      grey('E11', { fullStrength: 27 }),
      grey('F11', WAGON),
      grey('F6'),
      blue('F5'),
    ],
    leaders: [
      leader('confederate', 'C11', 'Grey', { superior: 'Chief' }),
      leader('confederate', 'A11', 'Idle'),
      leader('confederate', 'A11', 'Chief', { rank: 'corps' }),
    ],
    awaited: [
      { side: 'confederate', name: 'Idle', kind: 'release', hex: 'A11', strength: 20, turn: 9, chance: 50 },
    ],
  });

  it.each([
    ['fixed', 'A11'],
    ['spotted', 'F6'],
    ['ammunition', 'B11'],
    ['fought', 'C11'],
    ['moved', 'B11'],
    ['disrupted', 'C11'],
    ['command', 'F6'],
    ['tired', 'D11'],
    ['isolated', 'D11'],
    ['weak', 'E11'],
    ['wagons', 'F11'],
    ['Idle', 'A11'],
    ['Chief', 'F6,B11,C11,D11,E11'],
    ['Blue', 'F5'],
  ])('%s highlights %s', (name, hexes) => {
    expect(
      findHighlight(view('confederate'), name)!
        .units.map(({ hex }) => hex)
        .join(),
    ).toBe(hexes);
  });
});

it('names the hexes of a highlighted organisation, until the highlight is taken off', () => {
  const seat = createPlayer(sherman(['']), 'union');
  seat.choose('Highlight…');
  seat.choose('Buckland');
  expect(seat.text()).toContain('**Buckland’s troops**: D5, E5, F5.');
  seat.click('Back');
  expect(seat.text()).not.toContain('troops');
});

describe('lists', () => {
  it.each([
    ['Arrivals', /Raith\*\* \(\d+ SP\) is released with a \d+% chance each turn from turn \d/],
    ['Command', /Sherman\*\* \(division, E5\): command B, (passed|\*\*failed\*\*) at 5/],
    ['Leader casualties', /No leader has fallen/],
    ['Score', /Shiloh Church \(G4\): Union, worth \d+/],
    ['Scenario', /\*\*Extreme fog\*\*/],
    ['Your units', /Buckland guns\*\* E5: 6 guns, quality D, cannon \(range 10\), unlimbered facing south/],
  ])('%s says what it should', (label, expected) => {
    const seat = createPlayer(sherman([''], { 'extreme-fog': true }), 'union');
    seat.choose(label);
    expect([seat.text(), seat.panel().picture]).toEqual([expect.stringMatching(expected), null]);
  });
});

describe('the account', () => {
  const { battle, view } = stage({
    field: { terrain: { forest: ['F5'] } },
    objectives: [{ hex: 'F5', name: 'Hill', points: 50, holder: 'union' }],
    units: [grey('F7', { strength: 30 }), blue('F5'), blue('A1', { ...GUNS, facing: 'N' })],
    orders: { Grey: order('assault', 'F5') },
    dice: { fire: [3, 30], union: [1, 1, 6] },
  });
  playTurn(battle);

  it('tells each side what it saw, the most important first', () => {
    expect(writeAccount(view('confederate'), 0)).toMatchInlineSnapshot(`
      [
        "**You took F5.**",
        "Grey 1 took F5 from Blue 1, losing 1 SP to their 1.",
        "Fire cost you 1 SP (1 shot) and them 1 SP (1 shot).",
        "Routed, theirs: Blue 1 (E4).",
      ]
    `);
    expect(writeAccount(view('public'), 0)).toMatchInlineSnapshot(`
      [
        "**The Confederates took F5.**",
        "Grey 1 took F5 from Blue 1, losing 1 SP to their 1.",
        "Fire cost the Confederates 1 SP (1 shot) and the Union 1 SP (1 shot).",
        "Routed, Union: Blue 1 (E4).",
        "Confederate movement seen toward E6.",
      ]
    `);
  });

  it('opens on the map with what matters most', () => {
    const { lines } = ui.panel(view('confederate'), parseUiState(null), newcomer());
    expect(lines[0]).toBe(
      '**In your turn:** **You took F5.** 1 of theirs routed. You lost 2 SP, they lost 2.',
    );
  });

  it('runs the regiments of a brigade together', () => {
    const line = stage({
      isNight: true,
      units: [grey('F9'), grey('E9'), grey('G9')],
      orders: { Grey: order('advance', 'F7') },
    });
    line.move();
    expect(writeAccount(line.view('confederate'), 0)).toEqual(['Disrupted, yours: Grey 1, 2, 3.']);
  });

  it('opens the working of each melee and fire', () => {
    expect(listFights(view('union').events).map(describeWorking)).toMatchInlineSnapshot(`
      [
        [
          "**Melee for F5**",
          "Attack **29** against defence **19**.",
          "A step for each 5 between them: +2. Modifiers: forest −1.",
          "Differential **+1**. Rolled **6** on two dice.",
          "Grey 1 took F5 from Blue 1, losing 1 SP to their 1.",
        ],
        [
          "**Blue 1 at Grey 1**: defensive fire from F5 to E6",
          "20 SP of rifles × 1.5 at range 1: factor **30**.",
          "Modifiers: none.",
          "Rolled 3 of 36.",
          "Result: **1 SP and 1 fatigue**.",
        ],
        [
          "**Grey 1 at Blue 1**: offensive fire from E6 to F5",
          "29 SP of rifles × 1.5 at range 1, halved for moving: factor **21**.",
          "Modifiers: forest −1. Tripled: −3.",
          "Rolled 30 of 36, making **27**.",
          "Result: **1 SP and 1 fatigue**.",
        ],
      ]
    `);
  });
});

function controlsOf(panel: Panel, random: (bound: number) => number) {
  const menus = panel.rows
    .filter(isMenu)
    .map((menu) => ({ ...menu, values: [menu.options[random(menu.options.length)]!.value] }));
  const buttons = [...buttonsOf(panel), ...(panel.aside ? [panel.aside] : [])].map((button) => ({
    ...button,
    values: [],
  }));
  return [...menus, ...menus, ...buttons].filter(({ disabled, input }) => !disabled && input !== 'ready');
}

describe('in the thick of a fight', () => {
  const state = sherman(['Cleburne assault I5', '', 'Anderson advance G5', '', '', '']);

  it('keeps one’s own turn in view beside the enemy’s answer', () => {
    expect(createPlayer(state, 'confederate').text()).toMatch(/In your turn:.*\n.*In their turn:/);
  });

  it('steps through the last turn’s fire and the fire before it, with the controls in their places', () => {
    const seat = createPlayer(state, 'confederate');
    const labels = () => buttonsOf(seat.panel()).map(({ label }) => label);
    const before = labels();
    const layers = ['Fire', 'Fire', 'Fire', 'Orders', 'Orders'].map((label) => {
      seat.click(label);
      expect(labels()).toEqual(before);
      return seat.uiState.layer;
    });
    expect(layers).toEqual(['fire', 'earlier', 'position', 'orders', 'position']);
  });

  it('tells all that is known of a hex one tap from Look', () => {
    const seat = createPlayer(state, 'confederate');
    seat.choose('Look');
    seat.choose('Cleburne');
    seat.click('Details');
    expect(seat.text()).toMatch(/Cleburne.* facing /);
    seat.click('Back');
    expect(seat.uiState.screen).toBe('look');
  });

  it('takes back every draft from the page of orders', () => {
    const seat = createPlayer(state, 'confederate');
    seat.send('orders', 'all rest');
    seat.choose('Your orders');
    seat.click('Undo all');
    expect(seat.state).toEqual(state);
  });
});

it('reads a UI state that the release stored', () => {
  const stored = {
    screen: 'command',
    picked: 'Cleburne',
    kind: 'advance',
    cursor: null,
    isZoomed: true,
    highlight: null,
    list: '',
    page: 0,
    fight: 0,
  };
  expect(parseUiState(stored)).toMatchObject(stored);
});

it.each([0, 1, 2])(
  'fits every screen of both sides on a phone, with room for a refusal, in match %i',
  (seed) => {
    for (const state of randomMatch(seed).filter(({ result }, turn) => turn % 5 === 0 && !result))
      for (const side of SIDES) {
        const seat = createPlayer(state, side);
        const { commands, units } = seat.view();
        const inputs = [
          ...LAYERS.map((layer) => `layer ${layer}`),
          ...listMenu().options.flatMap(({ value }) => [`list ${value}`, 'page 1']),
          ...['fight 0', 'fight 3', 'light moved', 'look', `hex typed ${units[0]?.hex}`, 'list hex'],
          ...[commands[0]?.name, commands.at(-1)?.name].flatMap((name) => [
            `pick ${name}`,
            `kind march ${name}`,
            'hex NE',
            `give march G7 ${name}`,
          ]),
        ];
        for (const input of inputs) {
          seat.send(input);
          const panel = seat.panel();
          expectToFit(panel);
          expect(spareHeightOf(panel), input).toBeGreaterThanOrEqual(panel.warnings?.length ? 0 : 40);
        }
      }
  },
);

describe('any run of presses', () => {
  it.each([0, 1, 2])(
    'in match %i keeps within Discord’s limits, and changes nothing by a control that is good at any step',
    (seed) => {
      const random = seededRandom(seed);
      for (const state of randomMatch(seed).filter((_, turn) => turn % 3 === 0)) {
        const seat = createPlayer(state, moverOf(state.position.turn));
        for (let press = 0; press < 25; press++) {
          const panel = seat.panel();
          expectToFit(panel);
          const words = panel.rows
            .filter(isMenu)
            .flatMap(({ options }) => options.flatMap(({ label, description = '' }) => [label, description]));
          expect([
            panel.rows.length <= 4,
            panel.lines.join('\n').length <= 1300,
            words.every(({ length }) => length <= 100),
          ]).toEqual([true, true, true]);
          expect(panel.lines.join()).not.toMatch(/undefined|null|NaN|false/);
          if (state.result) break;
          const controls = controlsOf(panel, random);
          const { input, values, anyStep } = controls[random(controls.length)]!;
          const before = seat.state;
          const pressed = seat.send(input, ...values);
          if (anyStep) expect([pressed.ok, seat.state === before]).toEqual([true, true]);
        }
        expect((ui.report(rules.view(state, 'public')) ?? '').length).toBeLessThan(1800);
      }
    },
  );

  it.each([
    '',
    'give',
    'give advance Z0 Cleburne',
    'kind dance Cleburne',
    'aim Cleburne',
    'pick Buckland',
    'light constructor',
    'list toString',
    'hex NE',
    'undo',
  ])('refuses the forged input %j', (id) => {
    expect(createPlayer(sherman(), 'confederate').send(id).ok).toBe(false);
  });
});

it.each([0, 1, 2])('sums up each turn of match %i in whole sentences, and has tips of two lines', (seed) => {
  for (const state of randomMatch(seed).slice(0, -1)) {
    const view = rules.view(state, moverOf(state.position.turn));
    const { lines } = ui.panel(view, parseUiState(null), newcomer());
    expect(lines.filter((line) => line.endsWith('…'))).toEqual([]);
    expect(ui.coach(view).filter(({ line }) => heightOfText(`💡 ${line}`) > 42)).toEqual([]);
  }
});

it('has a guide that fits a message, and tips that fit the view', () => {
  expect(ui.guide().text.length).toBeLessThan(1900);
  const topics = (state: ShilohState, viewer: Side) =>
    ui.coach(rules.view(state, viewer)).map(({ topic }) => topic);
  expect([
    topics(sherman(), 'confederate'),
    topics(sherman(), 'union'),
    topics(sherman(['', '']), 'confederate'),
  ]).toEqual([['start'], [], ['column']]);
});
