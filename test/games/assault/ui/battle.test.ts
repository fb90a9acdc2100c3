import { expect, it } from 'vitest';
import { type Hex, hexesOf, SIDES, type Side } from '../../../../src/games/assault/rules/board.js';
import { type Battle, battleView, rules } from '../../../../src/games/assault/rules/match.js';
import { destinations } from '../../../../src/games/assault/rules/moves.js';
import { type AssaultView, forcesOf } from '../../../../src/games/assault/rules/view.js';
import { panel, press } from '../../../../src/games/assault/ui/index.js';
import { parseUiState } from '../../../../src/games/assault/ui/state.js';
import { isMenu } from '../../../../src/kit/ui/panel.js';
import { must, randomMatch } from '../../../support/games.js';
import { buttonsOf, expectToFit, newcomer } from '../../../support/panels.js';
import { after, refusalOf, SETUP, skirmish } from '../staging.js';

const uiState = parseUiState(null);
const player = newcomer();
const panelOf = (battle: Battle, side: Side, picked: Hex | null) =>
  panel(battleView(battle, side), { ...uiState, picked }, player);
const movesOn = (battle: Battle, side: Side, picked: Hex) => {
  const first = panelOf(battle, side, picked);
  const leaps =
    first.aside?.label === 'Leaps…' &&
    panel(battleView(battle, side), { ...uiState, picked, screen: 'leaps' }, player);
  return [first, ...(leaps ? [leaps] : [])]
    .flatMap(buttonsOf)
    .filter(({ input, disabled }) => input.startsWith('move') && !disabled);
};

/** By rule 2: South has A on the left and row 1 at the bottom, and North has it all turned round. */
function arrowOf(from: Hex, to: Hex, side: Side) {
  const column = (hex: Hex) => 'ABCDEFGHIJ'.indexOf(hex[0]!);
  const height = (hex: Hex) => Number(hex.slice(1)) + (column(hex) % 2) / 2;
  const facing = side === 'south' ? 1 : -1;
  const [right, up] = [facing * (column(to) - column(from)), facing * (height(to) - height(from))];
  const arrows = Math.hypot(right, up) < 1.2 ? ['↙↓↘', '', '↖↑↗'] : ['⇙⇓⇘', '⇐ ⇒', '⇖⇑⇗'];
  return arrows[Math.sign(up) + 1]![Math.sign(right) + 1];
}

it('gives each legal move of the picked piece one control, with its arrow and hex, in a panel that fits', () => {
  const played = randomMatch(7).filter(({ position }) => position.toMove && position.ply % 9 === 0);
  const openTanks = SIDES.map((side) => after(skirmish({ E4: 'TK' }, { F7: 'TK' }, side), 'wait'));
  for (const battle of [...played, ...openTanks]) {
    const side = battle.position.toMove!;
    const view = battleView(battle, side);
    const forces = forcesOf(view, side);
    expectToFit(panelOf(battle, side, null));
    for (const from of hexesOf(forces.own)) {
      expectToFit(panelOf(battle, side, from));
      const offered = movesOn(battle, side, from).map(({ input, label }) => ({
        label: label.replace('?', ''),
        action: must(press(view, uiState, { id: input, values: [] }, player)).action,
      }));
      const legal = destinations(forces, from).map((to) => ({
        label: `${arrowOf(from, to, side)} ${to in forces.enemy ? 'Attack ' : ''}${to}`,
        action: { type: 'move', from, to },
      }));
      const byLabel = (a: { label: string }, b: { label: string }) => (a.label < b.label ? -1 : 1);
      expect(offered.sort(byLabel)).toEqual(legal.sort(byLabel));
    }
  }
});

it('marks a leap into fog, alike whether or not an enemy waits there', () => {
  const [ambush, clear] = [{ E7: 'SN' } as const, { E9: 'SN' } as const].map((north) =>
    movesOn(after(skirmish({ E5: 'TK' }, north, 'north'), 'wait'), 'south', 'E5'),
  );
  expect(ambush).toEqual(clear);
  expect(ambush?.map(({ label }) => label)).toEqual(expect.arrayContaining(['⇑ E7?', '↑ E6']));
});

it('keeps the six directions in their places, counted from the foot, for any piece and at the edge', () => {
  const labels = buttonsOf(panelOf(skirmish({ A1: '1I' }, {}), 'south', 'A1')).map(({ label }) => label);
  expect(labels.slice(-6)).toEqual(['↖ edge', '↑ A2', '↗ B1', '↙ edge', '↓ edge', '↘ edge']);
  const tank = buttonsOf(panelOf(skirmish({ A1: 'TK' }, {}), 'south', 'A1')).map(({ label }) => label);
  expect(tank).toEqual(['⇖ edge', '⇑ A3?', '⇗ B2?', ...labels.slice(-6)]);
});

it('enables no move out of turn', () => {
  expect(movesOn(skirmish({ E5: 'TK' }, {}, 'north'), 'south', 'E5')).toEqual([]);
});

it('offers just the pieces that can move, those that can attack first', () => {
  const battle = after(skirmish({ A1: '1I', A2: '3I', B1: '3I', E8: '5G' }, { C1: '4I' }, 'north'), 'wait');
  const hexes = panelOf(battle, 'south', null)
    .rows.find(isMenu)
    ?.options.map(({ value }) => value);
  expect(hexes).toEqual(['B1', 'E8', 'J2', 'A2', 'J1']);
});

it('keeps a piece picked when it moves, and lets go when it falls', () => {
  const battle = skirmish({ E5: '1I' }, { E6: '5G' });
  const moved = must(press(battleView(battle, 'south'), uiState, { id: 'move E5-E6', values: [] }, player));
  expect(moved.uiState.picked).toBe('E6');
  const [stale, unpicked] = (['E6', null] as const).map((picked) =>
    panelOf(after(battle, 'E5-E6'), 'south', picked),
  );
  expect([stale!.rows, stale!.picture!.alt]).toEqual([unpicked!.rows, unpicked!.picture!.alt]);
});

it('refuses to pick an enemy in the same words as an empty hex', () => {
  const view = battleView(skirmish({}, { E6: '5G' }), 'south');
  const pick = (hex: string) => press(view, uiState, { id: 'pick', values: [hex] }, player);
  expect(refusalOf(pick('E6'))).toEqual(pick('E7'));
  expect(must(pick('J2')).uiState.picked).toBe('J2');
});

it('says why a control of the other stage does nothing', () => {
  const send = (view: AssaultView, id: string, typed: string) =>
    refusalOf(press(view, uiState, { id, values: [typed] }, player)).message;
  expect(send(battleView(skirmish({}, {}), 'south'), 'army', SETUP)).toContain('The battle has begun');
  const placement = rules.view(
    rules.start(() => 1),
    'south',
  );
  for (const id of ['move', 'march'])
    expect(send(placement, id, 'C2-C3')).toContain('until both armies are placed');
});
