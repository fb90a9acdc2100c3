import { describe, expect, it } from 'vitest';
import { assault } from '../../../src/games/assault/index.js';
import { forcesInContact } from '../../../src/games/assault/input/march/contact.js';
import { findRoute } from '../../../src/games/assault/input/march/route.js';
import { formatMove, parseOrders } from '../../../src/games/assault/input/notation.js';
import { entriesOf, HEXES, hexesOf, hexMapOf } from '../../../src/games/assault/rules/board.js';
import { type Battle, battleView } from '../../../src/games/assault/rules/match.js';
import { sees } from '../../../src/games/assault/rules/sight.js';
import { parseUiState, type UiState } from '../../../src/games/assault/ui/state.js';
import { must, randomMatch, seededRandom } from '../../support/games.js';
import { buttonsOf, newcomer } from '../../support/panels.js';
import { after, refusalOf, skirmish } from './staging.js';

const { ui } = assault;

const stopped = (why: string) => `🛑 Your march stopped: ${why}.`;

function order(battle: Battle, orders: string, uiState = parseUiState(null)) {
  return ui.press(battleView(battle, 'south'), uiState, { id: 'march', values: [orders] }, newcomer());
}

/** South follows its orders while North makes these moves, and then waits. */
function march(start: Battle, orders: string, ...replies: string[]) {
  const insists = replies[0] === 'march on' && replies.shift();
  let battle = after(start, 'wait', 'wait');
  let { uiState } = must(order(battle, orders));
  let goes = 0;
  const [moves, alerts]: [string[], string[]] = [[], []];
  const play = (move: string) => {
    const next = after(battle, move);
    const observed = ui.observe(battleView(battle, 'south'), battleView(next, 'south'), uiState);
    if (observed.isUrgent) alerts.push(...observed.lines);
    [battle, uiState] = [next, observed.uiState];
  };
  while (ui.orders!.areRunning(uiState) || (insists && uiState.isHeld && goes++ < 20)) {
    uiState = { ...uiState, isHeld: false };
    if (battle.position.toMove === 'north') {
      play(replies.shift() ?? 'wait');
      continue;
    }
    const next = ui.orders!.next(battleView(battle, 'south'), uiState);
    uiState = next.uiState;
    if (next.action?.type !== 'move') continue;
    moves.push(formatMove(next.action));
    play(formatMove(next.action));
  }
  return { moves, alerts, uiState, battle };
}

describe('marching orders', () => {
  it('are played one after another, round their own pieces', () => {
    const { moves, uiState } = march(skirmish({ E2: '3I', E3: '1I' }, {}), 'E2-E4, E3-F3, E4-E5');
    expect(moves).toEqual(['E2-D2', 'D2-D3', 'D3-E4', 'E3-F3', 'E4-E5']);
    expect(uiState).toMatchObject({ orders: [], isHeld: false });
  });

  it('stop when the marcher makes contact, short of an enemy on its goal', () => {
    const { moves, uiState, alerts } = march(skirmish({ E2: '5G' }, { E6: '1I' }), 'E2-E6');
    expect(moves).toEqual(['E2-E3', 'E3-E4', 'E4-E5']);
    expect(uiState).toMatchObject({
      orders: [{ piece: 'E5', to: 'E6' }],
      notice: stopped('new contact on E6'),
    });
    expect(alerts).toContain(stopped('new contact on E6'));
  });

  it('stop when an enemy touches any other piece, even one that is in contact already', () => {
    const { uiState } = march(
      skirmish({ B2: '1I', G5: '2G' }, { G6: '1I', H7: '3I' }),
      'B2-B6',
      'H7-H6',
      'H6-H5',
    );
    expect(uiState).toMatchObject({ orders: [{ piece: 'B4' }], notice: stopped('new contact on H5') });
  });

  it('go on past contact that is not new', () => {
    const { moves, uiState } = march(skirmish({ B2: '1I', G5: '2G' }, { G6: '1I' }), 'B2-B5', 'G6-H5');
    expect([moves.length, uiState.notice]).toEqual([3, null]);
  });

  it('stop at a fight, and lose the orders of a fallen piece', () => {
    const { uiState } = march(skirmish({ B2: '1I', G5: '1I' }, { G6: '5G' }), 'B2-B5, G5-G2', 'G6-G5');
    expect(uiState).toMatchObject({ orders: [{ piece: 'B3', to: 'B5' }], notice: stopped('a fight on G5') });
  });

  it('tell of what only a scout sees, and neither stop nor swerve for it', () => {
    const scouted = march(skirmish({ E2: 'SC' }, { E6: '1I' }), 'E2-E8');
    expect(scouted.moves).toEqual(march(skirmish({ E2: '3I' }, { E6: '1I' }), 'E2-E8').moves);
    expect(scouted.alerts[0]).toBe('👁️ Enemy in sight: unknown piece on E6.');
  });

  it('let a tank leap only to a hex beside one of its own pieces', () => {
    expect(march(skirmish({ E2: 'TK', F4: '1I' }, {}), 'E2-E7').moves).toEqual([
      'E2-E4',
      'E4-E5',
      'E5-E6',
      'E6-E7',
    ]);
    expect(march(skirmish({ E2: 'TK', G4: 'SC' }, {}), 'E2-E4').moves).toEqual(['E2-E3', 'E3-E4']);
  });

  it('stop when the way is blocked', () => {
    const battle = after(skirmish({ E2: '3I', E4: '1I' }, {}), 'wait', 'wait');
    const uiState: UiState = { ...parseUiState(null), orders: [{ piece: 'E2', to: 'E4' }] };
    expect(ui.orders!.next(battleView(battle, 'south'), uiState)).toEqual({
      uiState: {
        ...uiState,
        picked: null,
        isHeld: true,
        notice: stopped('the way from E2 to E4 is blocked'),
      },
    });
  });

  it('remember an enemy that they have met, and so get round a wall of them', () => {
    const { moves, uiState } = march(skirmish({ A4: '3I' }, { A6: '1I', B5: '1I' }), 'A4-A7', 'march on');
    expect([uiState.orders, moves.at(-1)?.slice(-2)]).toEqual([[], 'A7']);
    expect(new Set(moves).size).toBe(moves.length);
  });

  it('skip what is blocked when told to march on', () => {
    const { uiState, battle } = march(skirmish({ E2: '5G', B2: '1I' }, { E4: '1I' }), 'E2-E4 B2-B4');
    const view = battleView(battle, 'south');
    expect(buttonsOf(ui.panel(view, uiState, newcomer())).map(({ label }) => label)).toContain(
      'Skip, march on',
    );
    expect(must(ui.press(view, uiState, { id: 'resume', values: [] }, newcomer())).uiState).toMatchObject({
      orders: [{ piece: 'B2', to: 'B4' }],
      isHeld: false,
    });
  });

  it('stop before they run into the draw for want of a fight', () => {
    const battle = skirmish({ E2: '3I' }, {});
    const { uiState } = march({ ...battle, position: { ...battle.position, quietMoves: 155 } }, 'E2-E8');
    expect(uiState.notice).toMatch(/draw/);
  });

  it.each([
    ['C5-C7', 'no piece on C5'],
    ['E2-E2', 'there already'],
    ['E2-E5, E2-E5', 'already bound for E5'],
    ['E2-J1', 'Your own piece stands on J1'],
    ['E2-H4, G5-H4', 'will be on H4'],
    ['G5-G6', 'never attacks'],
    ['A1-A5', 'no way through'],
    [Array(6).fill('E2-E5 E5-E2').join(' '), 'at most 10'],
  ])('refuse %s', (orders, why) => {
    const start = skirmish({ E2: '3I', G5: '2G', A1: 'SN', A2: 'SN', B1: 'SN' }, { G6: '1I' });
    expect(refusalOf(order(after(start, 'wait', 'wait'), orders)).message).toContain(why);
  });

  it('in any position step to a hex that is seen to be empty, by a way that no scout changes', () => {
    const random = seededRandom(3);
    let planned = 0;
    for (const battle of [1, 2].flatMap((seed) => randomMatch(seed).slice(0, -1))) {
      const side = battle.position.toMove!;
      const view = battleView(battle, side);
      const own = hexesOf(view.pieces[side]);
      const [from, goal] = [own[random(own.length)]!, HEXES[random(HEXES.length)]!];
      const [step] = findRoute(forcesInContact(view, side), from, goal) ?? [];
      if (!step) continue;
      planned++;
      expect(after(battle, `${from}-${step}`).position.last!.fight).toBeNull();
      const unscouted = hexMapOf(
        entriesOf(view.pieces[side]).map(([hex, type]) => [hex, type === 'SC' ? '1I' : type] as const),
      );
      expect(sees(unscouted, step)).toBe(true);
      const omniscient = { ...view, pieces: battleView(battle, 'all').pieces };
      expect(findRoute(forcesInContact(omniscient, side), from, goal)![0]).toBe(step);
    }
    expect(planned).toBeGreaterThan(100);
  });
});

describe('written orders', () => {
  it.each([
    'C2-C6, D2-D10',
    'c2 c6 d2 d10',
    'C2C6D2D10',
    'c2 to c6, then d2 to d10.',
    'C2 → C6\r\nD2 -> D10',
    ' Ｃ2–C6; and D2—D10 ',
    '- C2-C6\n- D2-D10',
    '1. C2-C6 2) D2-D10.',
  ])('%j', (typed) => {
    expect(must(parseOrders(typed)).map(formatMove)).toEqual(['C2-C6', 'D2-D10']);
  });

  it('can take one piece by way of a hex', () => {
    expect(must(parseOrders('C2-C5-E7 D2 D4')).map(formatMove)).toEqual(['C2-C5', 'C5-E7', 'D2-D4']);
  });

  it.each([
    ['C2', 'not a list of orders'],
    ['C2-C6 D2', 'not a list of orders'],
    ['forward', 'not a list of orders'],
    ['C2-K6', 'no hex K6'],
    ['C2-C6 '.repeat(100), 'at most 400'],
  ])('refuse %j', (typed, why) => {
    expect(refusalOf(parseOrders(typed)).message).toContain(why);
  });
});
