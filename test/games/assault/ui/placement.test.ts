import { describe, expect, it } from 'vitest';
import { EMPTY_DRAFT, NAMED_SETUPS } from '../../../../src/games/assault/input/setups.js';
import { HOME_HEXES, SIDES, type Side } from '../../../../src/games/assault/rules/board.js';
import { rules } from '../../../../src/games/assault/rules/match.js';
import { ARMY } from '../../../../src/games/assault/rules/pieces.js';
import { panel, press } from '../../../../src/games/assault/ui/index.js';
import { parseUiState } from '../../../../src/games/assault/ui/state.js';
import { must } from '../../../support/games.js';
import { buttonsOf, expectToFit, newcomer } from '../../../support/panels.js';
import { refusalOf, SETUP } from '../staging.js';

const remembering = (history) => newcomer({ setups: { ...newcomer().setups, ...history } });

/** One player at their panel. The UI state is stored as JSON between presses, as the host stores it. */
function placing(side: Side = 'south', player = newcomer()) {
  let state = rules.start(() => 1);
  let uiState = parseUiState(null);
  const shown = () => panel(rules.view(state, side), uiState, player);
  const attempt = (id: string, ...values: string[]) =>
    press(rules.view(state, side), uiState, { id, values }, player);
  const buttons = () => [...buttonsOf(shown()), ...[shown().aside ?? []].flat()];
  const labels = () => buttons().flatMap(({ label, disabled }) => (disabled ? [] : [label]));
  const send = (id: string, ...values: string[]) => {
    const pressed = must(attempt(id, ...values));
    uiState = parseUiState(JSON.parse(JSON.stringify(pressed.uiState)));
    if (pressed.action) state = must(rules.apply(state, side, pressed.action, () => 1));
    expectToFit(shown());
  };
  const tap = (...wanted: string[]) => {
    for (const label of wanted) {
      expect(labels()).toContain(label);
      send(buttons().find((button) => button.label === label)!.input);
    }
  };
  return {
    ...{ attempt, labels, send, tap },
    text: () => [...shown().lines, ...(shown().warnings ?? [])].join('\n'),
    draft: () => uiState.draft,
    army: () => state.setups[side]?.join(' '),
  };
}

it('takes two taps for someone in a hurry', () => {
  const player = placing();
  expect(player.labels()).not.toContain('Ready');
  expect(refusalOf(player.attempt('ready')).rule).toBe(7);
  player.tap('Shuffle');
  const first = player.draft();
  player.tap('Shuffle', 'Ready');
  expect(player.army()).toBe(player.draft().join(' '));
  expect(player.draft()).not.toEqual(first);
});

describe('piece by piece', () => {
  it.each(SIDES)('asks %s for each piece in turn, and puts it where they say', (side) => {
    const player = placing(side);
    player.tap('Piece by piece');
    expect(player.text()).toContain('General 5');
    player.tap(...HOME_HEXES[side].slice(0, 6));
    expect(player.text()).toMatch(/Tank.*2 of 2/);
    player.tap(...HOME_HEXES[side].slice(6), 'Ready');
    expect(player.army()).toBe('5G 4G 3G 2G 1G TK TK SC SC SN SN SN 4I 4I 3I 3I 2I 2I 1I 1I');
  });

  it('does not put Ready where the last hex was', () => {
    const player = placing();
    player.tap('Piece by piece', ...HOME_HEXES.south.toReversed());
    expect(player.labels()).not.toContain('Ready');
    player.tap('Done', 'Ready');
    expect(player.army()).toMatch(/^1I .* 5G$/);
  });

  it('refuses a hex that is taken or outside the home rows', () => {
    const player = placing();
    player.tap('Piece by piece', 'C2');
    expect(player.labels()).not.toContain('C2');
    for (const hex of ['C2', 'C3', 'C9', 'nowhere'])
      expect(refusalOf(player.attempt(`put ${hex}`)).rule).toBe(7);
  });

  it('undoes the last piece first, and then goes back to the army it replaced', () => {
    const player = placing();
    player.send('army', SETUP);
    player.tap('Piece by piece', 'C2', 'A2', 'Undo');
    expect(player.draft()).toEqual(EMPTY_DRAFT.with(2, '5G'));
    expect(player.text()).toContain('General 4');
    player.tap('Undo', 'Back', 'Ready');
    expect(player.army()).toBe(SETUP);
  });

  it('fills the rest around what is placed', () => {
    const player = placing();
    player.tap('Piece by piece', 'J1', 'A2', 'Fill the rest', 'Ready');
    expect(player.army()).toMatch(/^4G .* 5G$/);
  });
});

it.each([
  ['south', 'A2', 'J1'],
  ['north', 'J9', 'A10'],
] as const)('swaps two hexes for %s', (side, first, last) => {
  const player = placing(side);
  player.send('army', SETUP);
  for (const hexes of [[first], [first, 'E5']])
    expect(refusalOf(player.attempt('swap', ...hexes)).rule).toBe(7);
  player.send('swap', first, last);
  expect(player.draft().join(' ')).toBe(`3I${SETUP.slice(2, -2)}SC`);
});

it('opens the paste box on the present army, and refuses a wrong one', () => {
  const player = placing();
  expect(must(player.attempt('paste')).form?.text).toBe('');
  player.send('army', SETUP);
  expect(must(player.attempt('paste')).form).toMatchObject({ input: 'army', text: SETUP });
  expect(refusalOf(player.attempt('army', 'TK TK')).rule).toBe(5);
});

it('offers the last setup only to someone who has one', () => {
  expect(placing().labels()).not.toContain('Reuse my last');
  const player = placing('north', remembering({ last: () => SETUP }));
  player.tap('Reuse my last', 'Ready');
  expect(player.army()).toBe(SETUP);
});

it('takes a ready army back when it is changed', () => {
  const player = placing();
  player.tap('Shuffle', 'Ready');
  player.send('army', SETUP);
  expect(player.army()).toBeUndefined();
  player.tap('Ready', 'Change my army');
  expect(player.army()).toBeUndefined();
  expect(player.draft().join(' ')).toBe(SETUP);
});

describe('a setup that others may know', () => {
  it.each(NAMED_SETUPS)('is flagged when it is the named setup $name', ({ name, written }) => {
    const player = placing();
    player.send('named', name);
    expect(player.text()).toContain('Anyone can look this setup up');
    player.tap('Ready');
    expect(player.army()).toBe(written);
  });

  it.each([
    ['published', /is public/],
    ['in-use', /in another match/],
  ] as const)('is flagged when it is %s, and one tap varies it', (exposure, warning) => {
    const player = placing(
      'south',
      remembering({ exposureOf: (setup) => (setup === SETUP ? exposure : null) }),
    );
    player.send('army', SETUP);
    expect(player.text()).toMatch(warning);
    player.tap('Vary it');
    expect(player.text()).not.toMatch(warning);
    expect(player.labels()).not.toContain('Vary it');
  });

  it('is varied again when the first variation is known too', () => {
    const known = new Set<string>();
    const exposureOf = (setup: string) => {
      if (known.size < 2) known.add(setup);
      return known.has(setup) ? 'published' : null;
    };
    const player = placing('south', remembering({ exposureOf }));
    player.send('army', SETUP);
    player.tap('Vary it');
    expect(known).not.toContain(player.draft().join(' '));
  });
});

it('starts afresh from a damaged UI state', () => {
  const clean = parseUiState(null);
  expect(clean.draft).toEqual(Array(20).fill(null));
  for (const damage of [
    { draft: ['TK'] },
    { draft: ARMY.with(1, '5G') },
    { byHand: [20] },
    { picked: 'K1' },
  ]) {
    expect(parseUiState({ ...clean, draft: ARMY, ...damage })).toEqual(clean);
  }
});
