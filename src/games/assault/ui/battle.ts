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
import { type Plan, planOrders } from '../input/march/plan.js';
import { drawBattle } from '../picture/index.js';
import { entriesOf, type Hex, pointOf, type Side } from '../rules/board.js';
import { destinations } from '../rules/moves.js';
import { PIECES, type PieceType } from '../rules/pieces.js';
import { type BattleView, forcesOf } from '../rules/view.js';
import { describeLastMove, describeOwnEarlierFight, describeStalemateRisk } from '../text/words.js';
import { confirmScreen } from './confirm.js';
import { battleControls } from './controls.js';
import { directionRows } from './directions.js';
import { describeQueue, ordersScreen, queueButtons, routesOf } from './orders.js';
import { describeAttackResult, type PickedPiece, pickOf } from './pick.js';
import type { PanelBody, UiState } from './state.js';

interface MovablePiece {
  readonly hex: Hex;
  readonly type: PieceType;
  readonly targets: readonly Hex[];
}

/** Lists the pieces that can move. Those that can attack come first, and then those furthest forward. */
function listMovablePieces(view: BattleView, side: Side): MovablePiece[] {
  const forces = forcesOf(view, side);
  const likelihood = ({ hex, type, targets }: MovablePiece): number => {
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

function pieceMenu(movable: readonly MovablePiece[], hasPick: boolean): Menu {
  const options = movable.map(({ hex, type, targets }) => ({
    value: hex,
    label: `${hex} · ${PIECES[type].name}`,
    description: targets.length > 0 ? `Can attack ${targets.join(', ')}` : undefined,
  }));
  return {
    input: battleControls.partialId('pick'),
    anyStep: true,
    placeholder: hasPick ? 'Pick another piece…' : 'Pick a piece…',
    options,
  };
}

function pickButtons(movable: readonly MovablePiece[], rows: number): Button[][] {
  const buttons = movable.slice(0, rows * BUTTONS_ACROSS_A_PHONE).map(
    ({ hex, type }): Button => ({
      input: battleControls.id('pick', hex),
      anyStep: true,
      label: `${hex} ${PIECES[type].name.replace(/^(Gen|Inf)\w+/, '$1')}`,
    }),
  );
  return inRowsOf(BUTTONS_ACROSS_A_PHONE, buttons);
}

function movesScreen(
  view: BattleView,
  side: Side,
  queue: readonly Button[],
  pick: PickedPiece | null,
): PanelBody {
  const movable = listMovablePieces(view, side);
  const menu = pieceMenu(movable, pick !== null);
  const aside: Button = {
    input: battleControls.id('orders'),
    label: queue.length > 0 ? 'Orders…' : 'March…',
    anyStep: true,
  };
  if (!pick) {
    const rows = [...pickButtons(movable, 2), ...(queue.length > 0 ? [queue] : []), menu];
    return { lines: ['-# Pick a piece to see its moves.'], rows, aside };
  }

  const directions = directionRows(view, side, pick.hex);
  const others = movable.filter(({ hex }) => hex !== pick.hex);
  const spare = queue.length > 0 ? [queue] : pickButtons(others, 1);
  const rows: Row[] = [...directions, ...spare].slice(0, MOST_ROWS - 1);
  // A tank's directions can leave no room for the March button, so the menu offers it too.
  const marchOption =
    rows.length === MOST_ROWS - 1 ? [{ value: 'orders', label: '🚩 Marching orders…' }] : [];
  const targets = movable.find(({ hex }) => hex === pick.hex)?.targets ?? [];
  const hints = [
    `Picked: **${PIECES[pick.type].name}** on ${pick.hex}.`,
    ...targets.flatMap((hex) => describeAttackResult(view, side, pick, hex)),
    ...(pick.type === 'TK' ? ['A hex with ? is in fog, and may hold an enemy.'] : []),
  ];
  return {
    lines: [`-# ${hints.join(' ')}`],
    rows: [...rows, { ...menu, options: [...marchOption, ...menu.options] }],
    aside,
  };
}

function chooseScreen(view: BattleView, side: Side, uiState: UiState, plan: Plan): PanelBody {
  const pick = pickOf(view, side, uiState);
  if (view.result) return { lines: [], rows: [] };
  if (pick && uiState.unconfirmed) return confirmScreen(view, side, pick, uiState.unconfirmed);
  if (uiState.screen === 'orders') return ordersScreen(view, side, uiState, plan, pick);
  const body = movesScreen(view, side, queueButtons(uiState, plan), pick);
  return { ...body, lines: [...describeQueue(view, side, uiState, plan), ...body.lines] };
}

export function battlePanel(view: BattleView, side: Side, uiState: UiState, isPaused: boolean): Panel {
  const plan = planOrders(forcesInContact(view, side), view.result ? [] : uiState.orders);
  const body = chooseScreen(view, side, uiState, plan);
  const news = [describeOwnEarlierFight(view), describeLastMove(view), describeStalemateRisk(view)];
  return {
    ...body,
    lines: [...news.filter((line) => line !== null), ...body.lines],
    picture: drawBattle(view, pickOf(view, side, uiState)?.hex, routesOf(plan), isPaused),
  };
}
