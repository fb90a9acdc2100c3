import { describe, expect, it } from 'vitest';
import { assault } from '../../../../src/games/assault/index.js';
import { hexesOf, SIDES, type Side } from '../../../../src/games/assault/rules/board.js';
import { type Battle, battleView } from '../../../../src/games/assault/rules/match.js';
import { PIECE_TYPES } from '../../../../src/games/assault/rules/pieces.js';
import { parseUiState, type UiState } from '../../../../src/games/assault/ui/state.js';
import { isMenu } from '../../../../src/kit/ui/panel.js';
import { heightOfText } from '../../../../src/kit/ui/phone.js';
import { formatRefusal } from '../../../../src/lib/checked.js';
import { must, randomMatch } from '../../../support/games.js';
import { buttonsOf, expectToFit, newcomer, spareHeightOf } from '../../../support/panels.js';
import { after, lastStand, refusalOf, skirmish } from '../staging.js';

const { ui } = assault;
const CLEAN = parseUiState(null);
const LINE = heightOfText('One line');
/** These keep every flag of South's in sight. */
const GUARDS = { B1: 'SN', F1: 'SN', H1: 'SN' } as const;

function panelOf(battle: Battle, uiState: Partial<UiState> = {}, side: Side = 'south', isPaused = false) {
  return ui.panel(battleView(battle, side), { ...CLEAN, ...uiState }, newcomer({ isPaused }));
}

describe('on a phone', () => {
  const battles = [2, 5].flatMap((seed) => {
    const match = randomMatch(seed);
    return match.filter(
      ({ position }, ply) => ply % 25 === 0 || (position.last?.fight && ply % 2) || position.result,
    );
  });

  it.each(SIDES)('every screen of %s fits, paused or not, with any queue', (side) => {
    for (const battle of battles) {
      const { [side]: army } = battleView(battle, side).pieces;
      const own = hexesOf(army);
      const orders = own
        .slice(-10)
        .map((piece, at) => ({ piece, to: `${'ABCDEFGHIJ'[at]}6` })) as UiState['orders'];
      const notice = '🛑 Your orders wait, since you had not seen this: new contact on D10.';
      for (const picked of [null, ...own.filter((hex, at) => army[hex] === 'TK' || at === 3)])
        for (const screen of ['moves', 'leaps', 'orders', 'queue'] as const)
          for (const queue of [{}, { orders: orders.slice(0, 2) }, { orders, isHeld: true, notice }])
            expectToFit(panelOf(battle, { picked, screen, ...queue }, side, screen === 'moves' && !picked));
    }
  });

  it('a usual screen has room for a refusal of two lines', () => {
    const opening = randomMatch(2).slice(0, 4);
    for (const battle of opening) {
      const { south } = battleView(battle, 'south').pieces;
      for (const picked of [null, ...hexesOf(south)])
        expect(spareHeightOf(panelOf(battle, { picked }))).toBeGreaterThanOrEqual(2 * LINE);
    }
  });

  it('the tallest screens keep their picture under a refusal of two lines, unless there are three warnings', () => {
    for (const battle of battles) {
      const { south } = battleView(battle, 'south').pieces;
      for (const picked of hexesOf(south).filter((hex, at) => south[hex] === 'TK' || at === 3))
        for (const screen of ['moves', 'leaps', 'orders'] as const) {
          const panel = panelOf(battle, { picked, screen });
          // The host's own line gives way to a refusal, and so do the panel's.
          if ((panel.warnings?.length ?? 0) < 3)
            expect(spareHeightOf({ ...panel, lines: [] })).toBeGreaterThanOrEqual(LINE);
        }
    }
  });

  it('any fight takes one line, and so does any tip but the first', () => {
    const lines = PIECE_TYPES.flatMap((own) =>
      PIECE_TYPES.flatMap((enemy) => {
        const battle = after(skirmish({ D9: own }, { D10: enemy }), 'D9-D10');
        return SIDES.map((side) => panelOf(battle, {}, side).warnings![0]!);
      }),
    );
    const tips = battles.flatMap((battle) => SIDES.flatMap((side) => ui.coach(battleView(battle, side))));
    lines.push(...tips.flatMap(({ topic, line }) => (topic === 'start' ? [] : [`💡 ${line}`])));
    expect(lines.filter((line) => heightOfText(line) > LINE)).toEqual([]);
  });

  it('a tank with an enemy on every side has rows that do not wrap', () => {
    const battle = after(skirmish({ E5: 'TK' }, { D5: '1I', E6: '1I', F5: '3I' }, 'north'), 'wait');
    const panel = panelOf(battle, { picked: 'E5' });
    expectToFit(panel);
    expect(buttonsOf(panel).map(({ label }) => label)).toEqual(
      expect.arrayContaining(['⚔ D5', '⚔ E6', '⚔ F5']),
    );
    expectToFit(panelOf(battle, { picked: 'E5', unconfirmed: { from: 'E5', to: 'E6' } }));
  });

  it('one’s own fight stays in view when the answer is another, with room for a tip', () => {
    const start = skirmish({ ...GUARDS, E5: '5G', G5: '1I' }, { E6: '3I', G6: 'SN' });
    const panel = panelOf(after(start, 'E5-E6', 'G6-G5'), { picked: 'E6' });
    expect(panel.warnings).toEqual([
      '⚔️ E6: your General 5 **beat** their Infantry 3.',
      '⚔️ G5: their Sniper and your Infantry 1 **fell**.',
    ]);
    expect(spareHeightOf(panel)).toBeGreaterThanOrEqual(LINE);
  });

  it('a picked tank leaves room for two tips', () => {
    const battle = after(
      skirmish({ ...GUARDS, E8: 'TK', D8: 'SC' }, { D9: '1I', E9: '3I' }, 'north'),
      'wait',
    );
    const panel = panelOf(battle, { picked: 'E8' });
    expect([panel.rows.length, ui.coach(battleView(battle, 'south')).length]).toEqual([4, 2]);
    expect(spareHeightOf(panel)).toBeGreaterThanOrEqual(2 * LINE);
  });

  it('a move that is too far is refused in two lines', () => {
    const view = battleView(skirmish({ E2: '3I' }, {}), 'south');
    const refusal = refusalOf(ui.press(view, CLEAN, { id: 'move', values: ['E2-E10'] }, newcomer()));
    expect(heightOfText(`🚫 ${formatRefusal(refusal)}`)).toBe(2 * LINE);
  });

  it('why a march stopped stays in view', () => {
    const notice = '🛑 Your march stopped: new contact on E6.';
    const held = { orders: [{ piece: 'J2', to: 'J5' }], isHeld: true, notice } as const;
    for (const screen of ['moves', 'orders'] as const)
      expect(panelOf(skirmish(GUARDS, {}), { ...held, screen }).warnings).toEqual([notice]);
  });

  it('a long queue is whole on a page of its own', () => {
    const view = battleView(skirmish({ E2: '3I' }, {}), 'south');
    const send = (uiState: UiState, id: string, ...values: string[]) =>
      must(ui.press(view, uiState, { id, values }, newcomer())).uiState;
    const page = ui.panel(view, send(send(CLEAN, 'march', 'E2-E5 E5-E2 '.repeat(5)), 'queue'), newcomer());
    expect(page.picture).toBeNull();
    expect(page.lines).toContain('10. Infantry 3 E5 → E2 (3 moves)');
  });
});

describe('under the thumb', () => {
  const player = newcomer({ confirmsAttacks: () => true });

  /** Taps each button that does not move a piece, and lists those whose row, counted from the foot, then has one that does. */
  function trapsOn(battle: Battle, changes: Partial<UiState>) {
    const [view, uiState] = [battleView(battle, 'south'), { ...CLEAN, ...changes }];
    const rowsOf = (state: UiState) =>
      ui
        .panel(view, state, player)
        .rows.map((row) => (isMenu(row) ? [] : row.filter(({ disabled }) => !disabled)))
        .toReversed();
    const tap = (state: UiState, id: string) => must(ui.press(view, state, { id, values: [] }, player));
    return rowsOf(uiState).flatMap((row, at) =>
      row.flatMap(({ input, label }) => {
        const { action, uiState: next } = tap(uiState, input);
        return !action && rowsOf(next)[at]?.some((each) => tap(next, each.input).action) ? [label] : [];
      }),
    );
  }

  it('comes no move after a piece is picked, or orders are cancelled', () => {
    const battles = randomMatch(2).filter(({ position }) => position.toMove === 'south');
    for (const battle of battles.filter((_, at) => at % 12 === 0)) {
      const own = hexesOf(battleView(battle, 'south').pieces.south);
      const orders = [{ piece: own[0]!, to: 'E6' }] as const;
      for (const picked of [null, own.at(-1)!]) {
        expect(trapsOn(battle, { picked })).toEqual([]);
        expect(trapsOn(battle, { picked, orders, screen: 'queue' })).toEqual([]);
      }
    }
  });

  it('comes no Confirm after a leap', () => {
    expect(trapsOn(skirmish({ E5: 'TK' }, {}), { picked: 'E5', screen: 'leaps' })).toEqual([]);
  });

  it('the other pieces keep their places when one is picked', () => {
    const battle = skirmish({ ...GUARDS, C6: '1I', E5: '3I', G4: '4I', A3: '5G' }, {});
    const topRow = (picked: UiState['picked']) =>
      buttonsOf(panelOf(battle, { picked }))
        .slice(0, 3)
        .map(({ label }) => label);
    expect(topRow(null)).toEqual(['C6 Inf 1', 'E5 Inf 3', 'G4 Inf 4']);
    expect(topRow('C6')).toEqual(['A3 Gen 5', 'E5 Inf 3', 'G4 Inf 4']);
  });
});

describe('a player is warned', () => {
  it.each([
    ['of an enemy on a flag', skirmish(GUARDS, { C1: '1I' }, 'north'), ['wait'], 'North holds C1'],
    ['of flags in the fog', skirmish({ F1: 'SN' }, {}, 'north'), ['wait'], '2 flags are in fog'],
    [
      'of an enemy left on a flag',
      skirmish({ B1: 'SN', D1: 'SN', H1: 'SN' }, { A1: '1I' }, 'north'),
      ['wait', 'B1-B2'],
      'last seen on your flag A1',
    ],
    ['about a last piece', lastStand({ E5: '5G' }, { A9: '1I', A10: '1I' }), [], 'last piece'],
  ])('%s', (_, start, moves, words) => {
    expect(panelOf(after(start, ...moves)).warnings).toEqual([expect.stringContaining(words)]);
  });

  it('of nothing while the flags are watched, or the enemy is too weak to win', () => {
    expect(panelOf(skirmish(GUARDS, {})).warnings).toEqual([]);
    expect(panelOf(lastStand({ E5: '5G', E6: 'TK' }, { A9: '1I' })).warnings).toEqual([]);
  });
});

it('says which flags won the match, as far as each viewer saw', () => {
  const won = after(skirmish({ B10: '1I', J9: '1I' }, {}), 'J9-J10');
  expect(panelOf(won).lines).toContain('South took the flags on B10 and J10.');
  expect(panelOf(won, {}, 'north').lines).toContain('South took the flags on B10 and a hex in the fog.');
  const stormed = after(skirmish({ F10: '1I', J9: '5G' }, { J10: '1I' }), 'J9-J10');
  expect(panelOf(stormed, {}, 'north').lines).toContain('South took the flags on J10 and a hex in the fog.');
  const unseen = after(skirmish({ F10: '1I', J9: '1I' }, {}), 'J9-J10');
  expect(ui.summary(battleView(unseen, 'public'))).toContain('South took two flags in the fog.');
});

it('has pages for the last move and every fight, and for the losses', () => {
  const start = skirmish({ C5: 'SC', E5: '5G', G5: '1I' }, { C6: 'TK', E6: '3I', G6: 'SN' });
  const [fights, losses] = ui.pages(battleView(after(start, 'E5-E6', 'G6-G5', 'C5-C6', 'wait'), 'public'));
  expect(fights!.lines).toEqual([
    'Move 4: North moved in the fog.',
    "Move 3 ⚔️ C6: South's **Scout** attacked North's **Tank** and fell.",
    "Move 2 ⚔️ G5: North's **Sniper** attacked South's **Infantry 1**, and both fell.",
    "Move 1 ⚔️ E6: South's **General 5** attacked North's **Infantry 3** and won.",
  ]);
  expect(losses!.lines).toEqual(
    expect.arrayContaining(['**South** has 3 of 20 pieces.', 'Left: General 5, Infantry 2 ×2.']),
  );
});
