import { expect, it } from 'vitest';
import { shiloh } from '../../../../src/games/shiloh/index.js';
import { findByName } from '../../../../src/games/shiloh/input/find.js';
import { formatGiven } from '../../../../src/games/shiloh/input/format.js';
import { parseOrders } from '../../../../src/games/shiloh/input/parse.js';
import { matchTitles } from '../../../../src/games/shiloh/input/parts.js';
import { drawBoard, look } from '../../../../src/games/shiloh/picture/index.js';
import { summariseStack } from '../../../../src/games/shiloh/picture/stacks.js';
import { seesAllOption } from '../../../../src/games/shiloh/rules/options.js';
import { HOLD } from '../../../../src/games/shiloh/rules/orders.js';
import { SIDES } from '../../../../src/games/shiloh/rules/sides.js';
import { isTroops } from '../../../../src/games/shiloh/rules/units.js';
import type { Counter } from '../../../../src/games/shiloh/rules/view/types.js';
import { rules } from '../../../../src/games/shiloh/scenarios/index.js';
import { coach } from '../../../../src/games/shiloh/text/coach.js';
import { plainWords } from '../../../../src/kit/typed/letters.js';
import { isMenu } from '../../../../src/kit/ui/panel.js';
import { must } from '../../../support/games.js';
import { expectToFit } from '../../../support/panels.js';
import { diceFor, newest } from '../matches.js';
import { createPlayer } from './player.js';

const start = newest([], { scenario: 'battle' });

it('sends every free brigade of the whole battle forward in 15 taps or fewer', () => {
  const seat = createPlayer(start, 'confederate');
  const free = seat.view().commands.filter(({ kind, isFixed }) => kind === 'brigade' && !isFixed);
  const corps = seat.view().higherCommands.filter(({ rank }) => rank === 'corps');
  const labelOf = (brigade: string) => {
    const own = corps.find(({ brigades }) => brigades.includes(brigade));
    return own ? `${own.name} corps` : brigade;
  };
  const taps = [...new Set(free.map(({ name }) => labelOf(name)))].flatMap((label) => [
    () => seat.choose(label),
    () => seat.click('Advance…'),
    () => seat.choose('straight ahead'),
  ]);
  for (const tap of [...taps, () => seat.click('Ready')]) {
    tap();
    expectToFit(seat.panel());
  }
  expect(taps.length + 1).toBeLessThanOrEqual(15);
  expect(
    free.filter(({ name }) => seat.state.position.orders[name]!.kind !== 'advance').map(({ name }) => name),
  ).toEqual([]);
});

it('reaches every command through the pages of the menu', () => {
  const seat = createPlayer(start, 'union');
  const offered = new Set<string>();
  for (let page = 0; page < 3; page++) {
    expectToFit(seat.panel());
    for (const { value } of seat.panel().rows.find(isMenu)!.options) offered.add(value);
    seat.choose('More…');
  }
  expect(seat.view().commands.filter(({ name }) => !offered.has(name))).toEqual([]);
});

it.each([
  ['union', '53rd Ohio hold face S', 'Hildebrand 1 hold face S'],
  ['union', 'waterhouse’s battery hold; 25th ky hold', '`25th ky`'],
  ['union', '25th Kentucky hold', /^Lauman \d hold$/],
  ['union', 'gunboats steam to Dill Branch', /^Tyler .*X9; Lexington .*X9$/],
  ['union', 'gunboats to the landing', /keeps to the river.* The nearest that it can reach is [WX][6-8]\.$/],
  ['union', 'waterhouse hold', /^\w+ guns.* hold$/],
  ['union', 'Wallace hold', 'Wallace hold'],
  ['union', 'sherman fall back to the crossroads', 'Write "Sherman division retire" for his troops'],
  ['union', 'Sherman rest', 'Write "Sherman division rest" for his troops'],
  ['union', 'Sherman ride to the crossroads', /^Sherman march J13$/],
  ['union', 'Lew Wallace division hold', /^Lew Wallace division: none of its brigades is on the map/],
  ['confederate', '6th Mississippi and 23rd Tennessee rest', /^Cleburne \d rest$/],
  ['confederate', '6th Miss and Trigg battery rest', /^Cleburne \d rest; Cleburne guns.* rest$/],
  ['confederate', 'Hardee attack the church', 'Write "Hardee corps assault" for his troops'],
  ['confederate', '15 arkansas melee J20', /^Cleburne 2 assault J20$/],
  ['confederate', 'Wood attack Peabody’s camp', /^Wood assault L20$/],
  ['confederate', 'Wood advance to the landing', /^Wood advance W7$/],
  ['confederate', 'Wood advance on the sunken road', /^Wood advance P15$/],
  ['confederate', 'Wood march owl creek bridge', /^Wood march A10$/],
  ['confederate', 'Wood march to Shiloh Branch', /Shiloh Branch runs from \w+ to \w+\. Which hex/],
  ['confederate', 'Wood march eastern corinht road', /Eastern Corinth Road runs from/],
  ['confederate', 'Cleburne guns 1 hold; reattach Cleburne guns 1', /^Cleburne guns 1 rejoin$/],
  ['confederate', 'Wood advance J18; Wood fall back', 'Wood: retire to which hex?'],
  ['confederate', 'Wood retire J24; Wood attack', 'Wood: assault to which hex?'],
  ['confederate', 'Hardee corps advance J18; Hardee corps retreat', 'Hardee corps: retire to which hex?'],
  ['confederate', 'Wood advance J18; Wood attack', /^Wood assault J18$/],
] as const)('answers the %s order %j', (side, typed, answer) => {
  const read = parseOrders(rules.view(start, side), typed);
  expect(read.ok ? read.value.orders.map(formatGiven).join('; ') : read.message).toMatch(answer);
});

it.each([
  ['find 23rd tenn', '(6th Mississippi and 23rd Tennessee)'],
  ['Where is Gibson?', '**Gibson** is at'],
  ['where’s the sunken road', '**Sunken Road** runs from'],
  ['locate corinth road', '**Corinth Road** runs from'],
])('answers %j', (typed, answer) => {
  const seat = createPlayer(start, 'confederate');
  seat.send('orders', typed);
  expect(seat.text()).toContain(answer);
});

it('opens on the overview, with the corps at the top of the menu', () => {
  const { aside, rows } = createPlayer(start, 'confederate').panel();
  expect(aside?.label).toBe('Zoom');
  expect(rows.find(isMenu)!.options.slice(0, 2)).toMatchObject([
    { value: 'Johnston army' },
    { value: 'Hardee corps' },
  ]);
});

it('says when the river moves a line from the hex that was asked for, and only then', () => {
  const noteOn = (...input: [string, string?]) =>
    must(createPlayer(start, 'confederate').send(...input)).note;
  const moved = /^Bragg corps has no room to centre its line on R11, so it centres on N11\.$/;
  expect(noteOn('orders', 'Bragg corps advance Cloud Field')).toMatch(moved);
  expect(noteOn('give advance R11 Bragg corps')).toMatch(moved);
  for (const name of ['Hardee corps', 'Bragg corps', 'Withers division'])
    for (const hex of ['K18', 'L15', 'L19'])
      expect(noteOn('orders', `${name} advance ${hex}`), name + hex).toBeUndefined();
});

it.each([
  ['battle', 'union', 'Hold'],
  ['battle', 'confederate', 'Take'],
  ['prairie', 'union', 'Take'],
  ['prairie', 'confederate', 'Hold'],
] as const)('in %s tells the %s side to %s the objectives', (scenario, side, verb) => {
  const state = newest(side === 'union' ? [''] : [], { scenario });
  expect(JSON.stringify(coach(rules.view(state, side)))).toContain(`${verb} the flagged hexes`);
});

it('tells two divisions’ orders apart from one to their corps', () => {
  const answerTo = (typed: string) => {
    const seat = createPlayer(start, 'confederate');
    seat.send('orders', typed);
    return seat.text();
  };
  const apart = answerTo('Withers division assault Q16 face N; Ruggles division assault O14 face N');
  expect(apart).toContain('**Withers division**: Assault Q16');
  expect(apart).toContain('**Ruggles division**: Assault O14');
  expect(apart).not.toContain('**Bragg corps**');
  expect(answerTo('Bragg corps assault L15; Cleburne rest')).toContain('**Bragg corps**: Assault L15');
});

it('shows the target of a unit that stays with its brigade, among other orders', () => {
  const seat = createPlayer(start, 'confederate');
  seat.send('orders', 'Cleburne 2 target J20; Wood rest');
  expect(seat.text()).toMatch(/\*\*Cleburne 2\*\*: With its brigade.*J20/);
});

it('says that a leader’s Hold does not halt his troops', () => {
  const seat = createPlayer(start, 'confederate');
  seat.send('orders', 'Hardee hold');
  expect(seat.text()).toContain('Order Hardee corps to halt his troops.');
});

it.each(
  ['hornets', 'two-days', 'hold', 'wilson', 'prairie'].flatMap((id) =>
    SIDES.map((side) => [id, side] as const),
  ),
)('in %s lets the %s side order, target and find each unit by its numbered label', (scenario, side) => {
  const view = rules.view(newest([], { scenario, [seesAllOption(side)]: true }), side);
  const brigade = view.commands.find(({ kind }) => kind === 'brigade')!.name;
  const labelled = view.units
    .filter(isTroops)
    .map((unit) => ({ unit, label: summariseStack(view, unit).tag }))
    .filter(({ label }) => /\d$/.test(label));
  expect(new Set(labelled.map(({ unit }) => unit.side)).size).toBe(2);
  for (const { unit, label } of labelled) {
    const [order] = must(parseOrders(view, unit.own ? `${label} hold` : `${brigade} target ${label}`)).orders;
    expect(order, label).toMatchObject(unit.own ? { command: unit.name } : { target: unit.hex });
    expect(findByName(view, label), label).toMatchObject([{ name: unit.name }]);
  }
});

it.each([
  ['battle', 'confederate', 'Cleburne', 'Peabody'],
  ['battle', 'confederate', 'Cleburne', 'Peabody 3'],
  ['battle', 'confederate', 'Cleburne', 'Tyler'],
  ['two-days', 'union', 'Stuart', 'Wood'],
  ['two-days', 'union', 'Stuart', 'Gibson 2'],
  ['wilson', 'confederate', 'Cawthorn', 'Canfield'],
] as const)(
  'in %s aims the %s brigade %s at %s, and not at what has a like name',
  (scenario, side, own, enemy) => {
    const state = newest(scenario === 'two-days' ? ['', ''] : [], { scenario, [seesAllOption(side)]: true });
    const view = rules.view(state, side);
    const hexes = view.units
      .filter(({ name, command }) => [name, command].includes(enemy))
      .map(({ hex }) => hex);
    expect(hexes).toContain(must(parseOrders(view, `${own} target ${enemy}`)).orders[0]!.target);
  },
);

it('tells apart two batteries whose captains’ names are alike', () => {
  const units = ["Bartlett's battery", "Barrett's battery"].map((title) => ({ title }) as Counter);
  for (const unit of units) expect(matchTitles(units, plainWords(unit.title!)).units).toEqual([unit]);
});

it('zooms a spectator in from the overview to the fighting', () => {
  const view = rules.view(newest([''], { scenario: 'devil' }), 'public');
  const closer = look(view, look(view, '').moves.in!).picture;
  expect(closer.png.equals(drawBoard(view, { isZoomed: true }).png)).toBe(true);
});

it('names new arrivals until they have an order', () => {
  const seat = createPlayer(newest(['', ''], { scenario: 'battle' }), 'confederate');
  expect(seat.panel().warnings).toContain('⚠️ Newly free to move, and on Hold: Russell, Stewart.');
  seat.send('orders', 'Clark division march church');
  expect(seat.text()).not.toContain('Newly free');
});

it('names them in a small battle too', () => {
  const seat = createPlayer(newest(Array(8).fill(''), { scenario: 'lyon' }), 'confederate');
  expect(seat.panel().warnings?.join()).toMatch(/Newly free to move, and on Hold: .*McIntosh/);
});

it('has a form and a record for more orders than one text holds', () => {
  const units = start.position.units.filter((unit) => unit.side === 'confederate' && isTroops(unit));
  const orders = units.map(({ name }) => ({ ...HOLD, command: name, facing: 'NE', target: 'M12' }) as const);
  const state = must(rules.apply(start, 'confederate', { type: 'submit', orders }, diceFor(1)));
  expect(createPlayer(state, 'confederate').click('Type').form).toMatchObject({ input: 'orders', text: '' });
  expect(must(shiloh.replay(JSON.parse(JSON.stringify(shiloh.toRecord(state))))).final).toEqual(state);
});
