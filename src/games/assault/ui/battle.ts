import {
  BUTTONS_ACROSS_A_PHONE,
  type Button,
  inRowsOf,
  type Menu,
  MOST_ROWS,
  type Panel,
  type Row,
} from '../../../kit/ui/panel.js';
import { forcesInContact } from '../input/march/contact.js';
import { type Plan, planOf } from '../input/march/plan.js';
import { drawBattle } from '../picture/index.js';
import { entriesOf, type Hex, pointOf, type Side } from '../rules/board.js';
import { destinations } from '../rules/moves.js';
import { PIECES, type PieceType } from '../rules/pieces.js';
import { type BattleView, forcesOf } from '../rules/view.js';
import { describeLastMove, describeOwnEarlierFight, stalemateWarning } from '../text/words.js';
import { confirmControls } from './confirm.js';
import { directionRows } from './directions.js';
import { ordersControls, queueButtons, queueLines, routesOf } from './orders.js';
import { forecast, type PickedPiece, pickOf } from './pick.js';
import type { UiState } from './state.js';

interface Choice {
  readonly hex: Hex;
  readonly type: PieceType;
  readonly targets: readonly Hex[];
}

/** The pieces that can move, likeliest first: those that can attack, then the furthest forward. */
function choicesOf(view: BattleView, side: Side): Choice[] {
  const forces = forcesOf(view, side);
  const likelihood = ({ hex, type, targets }: Choice): number => {
    const leads = type === 'TK' || type === 'SC';
    return (targets.length > 0 ? 100 : 0) + pointOf(hex, side).y + (leads ? 1.5 : 0);
  };
  return entriesOf(forces.own)
    .flatMap(([hex, type]) => {
      const reach = destinations(forces, hex);
      const targets = reach.filter((to) => forces.enemy[to] !== undefined);
      return type && reach.length > 0 ? [{ hex, type, targets }] : [];
    })
    .sort((a, b) => likelihood(b) - likelihood(a));
}

function pieceMenu(choices: readonly Choice[], hasPick: boolean): Menu {
  const options = choices.map(({ hex, type, targets }) => ({
    value: hex,
    label: `${hex} · ${PIECES[type].name}`,
    description: targets.length > 0 ? `Can attack ${targets.join(', ')}` : undefined,
  }));
  return {
    input: 'pick',
    anyStep: true,
    placeholder: hasPick ? 'Pick another piece…' : 'Pick a piece…',
    options,
  };
}

function quickPicks(choices: readonly Choice[], rows: number): Button[][] {
  const buttons = choices.slice(0, rows * BUTTONS_ACROSS_A_PHONE).map(
    ({ hex, type }): Button => ({
      input: `pick ${hex}`,
      anyStep: true,
      label: `${hex} ${PIECES[type].name.replace(/^(Gen|Inf)\w+/, '$1')}`,
    }),
  );
  return inRowsOf(BUTTONS_ACROSS_A_PHONE, buttons);
}

function moveControls(
  view: BattleView,
  side: Side,
  queue: readonly Button[],
  pick: PickedPiece | null,
): Omit<Panel, 'picture'> {
  const choices = choicesOf(view, side);
  const menu = pieceMenu(choices, pick !== null);
  const aside: Button = { input: 'orders', label: queue.length > 0 ? 'Orders…' : 'March…', anyStep: true };
  if (!pick) {
    const rows = [...quickPicks(choices, 2), ...(queue.length > 0 ? [queue] : []), menu];
    return { lines: ['-# Pick a piece to see its moves.'], rows, aside };
  }

  const directions = directionRows(view, side, pick.hex);
  const others = choices.filter(({ hex }) => hex !== pick.hex);
  const spare = queue.length > 0 ? [queue] : quickPicks(others, 1);
  const rows: Row[] = [...directions, ...spare].slice(0, MOST_ROWS - 1);
  // A tank's directions can leave no room for the button.
  const marchOption =
    rows.length === MOST_ROWS - 1 ? [{ value: 'orders', label: '🚩 Marching orders…' }] : [];
  const targets = choices.find(({ hex }) => hex === pick.hex)?.targets ?? [];
  const hints = [
    `Picked: **${PIECES[pick.type].name}** on ${pick.hex}.`,
    ...targets.flatMap((hex) => forecast(view, side, pick, hex)),
    ...(pick.type === 'TK' ? ['A hex with ? is in fog, and may hold an enemy.'] : []),
  ];
  return {
    lines: [`-# ${hints.join(' ')}`],
    rows: [...rows, { ...menu, options: [...marchOption, ...menu.options] }],
    aside,
  };
}

function controlsOf(view: BattleView, side: Side, uiState: UiState, plan: Plan): Omit<Panel, 'picture'> {
  const pick = pickOf(view, side, uiState);
  if (view.result) return { lines: [], rows: [] };
  if (pick && uiState.unconfirmed) return confirmControls(view, side, pick, uiState.unconfirmed);
  if (uiState.screen === 'orders') return ordersControls(view, side, uiState, plan, pick);
  const controls = moveControls(view, side, queueButtons(uiState, plan), pick);
  return { ...controls, lines: [...queueLines(view, side, uiState, plan), ...controls.lines] };
}

export function battlePanel(view: BattleView, side: Side, uiState: UiState, isPaused: boolean): Panel {
  const plan = planOf(forcesInContact(view, side), view.result ? [] : uiState.orders);
  const controls = controlsOf(view, side, uiState, plan);
  const news = [describeOwnEarlierFight(view), describeLastMove(view), stalemateWarning(view)];
  return {
    ...controls,
    lines: [...news.filter((line) => line !== null), ...controls.lines],
    picture: drawBattle(view, pickOf(view, side, uiState)?.hex, routesOf(plan), isPaused),
  };
}
