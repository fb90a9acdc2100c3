import type { Button, Menu, Row } from '../../../kit/ui/panel.js';
import { countOf } from '../../../lib/text.js';
import { hexAfterPlan, MOST_ORDERS, type Plan, TOO_MANY_ORDERS } from '../input/march/plan.js';
import { findRoute } from '../input/march/route.js';
import type { Route } from '../picture/index.js';
import { COLUMNS, entriesOf, HEXES, type Hex, OBJECTIVES, pointOf, type Side } from '../rules/board.js';
import { PIECES } from '../rules/pieces.js';
import type { BattleView } from '../rules/view.js';
import { battleControls } from './controls.js';
import type { PickedPiece } from './pick.js';
import type { PanelBody, UiState } from './state.js';

export function routesOf({ legs }: Plan): Route[] {
  return legs.map(({ from, to, path }) => ({ from, path: path ?? [to] }));
}

export function describeQueue(
  view: BattleView,
  side: Side,
  { notice, isHeld }: UiState,
  { legs }: Plan,
): string[] {
  const news = notice && !view.result ? [notice] : [];
  if (legs.length === 0) return news;
  const orders = legs.map(({ piece, from, to, path }, place) => {
    const type = view.pieces[side][piece];
    const length = path ? countOf(path.length, 'move') : 'blocked';
    return `${place + 1}. ${type ? PIECES[type].name : ''} ${from} → ${to} (${length})`;
  });
  const onHold = legs.some(({ path }) => path) ? 'On hold until you tap **March on**:' : 'On hold:';
  return [...news, isHeld ? onHold : '🚩 Marching:', ...orders];
}

export function queueButtons({ orders, isHeld }: UiState, { legs }: Plan): Button[] {
  if (orders.length === 0) return [];
  const label = legs[0]?.path ? 'March on' : 'Skip, march on';
  const resume: Button[] =
    isHeld && legs.some(({ path }) => path)
      ? [{ input: battleControls.id('resume'), label, tone: 'go' }]
      : [];
  return [...resume, { input: battleControls.id('disband'), label: 'Cancel orders', anyStep: true }];
}

/** The menu includes pieces that cannot move now, since earlier orders may clear their way. */
function marchingPieceMenu(view: BattleView, side: Side, pick: PickedPiece | null): Menu {
  const options = entriesOf(view.pieces[side])
    .sort(([a], [b]) => pointOf(b, side).y - pointOf(a, side).y)
    .flatMap(([hex, type]) => (type ? [{ value: hex, label: `${hex} · ${PIECES[type].name}` }] : []));
  return {
    input: battleControls.partialId('pick'),
    anyStep: true,
    placeholder: pick ? 'Send another piece…' : 'Send which piece?',
    options,
  };
}

function goalMenus(side: Side, uiState: UiState, plan: Plan, pick: PickedPiece): Menu[] {
  const from = hexAfterPlan(plan, pick.hex);
  const column = uiState.column ?? from.charAt(0);
  const ahead = (hex: Hex): number => pointOf(hex, side).y - pointOf(from, side).y;
  // Goals ahead come before goals behind, and near ones before far ones.
  const rank = (hex: Hex): number => (ahead(hex) >= 0 ? ahead(hex) : 100 - ahead(hex));
  const inColumn = HEXES.filter((hex) => hex.startsWith(column)).sort((a, b) => rank(a) - rank(b));
  const options = [...new Set([...inColumn, ...OBJECTIVES[side]])].flatMap((hex) => {
    const length = findRoute(plan.forces, from, hex)?.length;
    const label = `${hex}${OBJECTIVES[side].includes(hex) ? ' · objective' : ''}`;
    return length ? [{ value: hex, label, description: countOf(length, 'move') }] : [];
  });
  const goals: Menu = {
    input: battleControls.partialId('send', pick.hex),
    placeholder: `Send ${PIECES[pick.type].name} from ${from} to…`,
    options,
  };
  const columns: Menu = {
    input: battleControls.partialId('column'),
    anyStep: true,
    placeholder: `Goals in column ${column}. Change…`,
    options: COLUMNS.map((each) => ({ value: each, label: `Column ${each}` })),
  };
  return options.length > 0 ? [goals, columns] : [columns];
}

function chooseAdvice({ orders, isHeld }: UiState, pick: PickedPiece | null, hasGoals: boolean): string {
  if (orders.length >= MOST_ORDERS) return TOO_MANY_ORDERS.message;
  if (pick && !hasGoals)
    return `Your ${PIECES[pick.type].name} on ${pick.hex} has no way out. Send the pieces in its way first.`;
  if (isHeld) return 'New orders join those on hold.';
  return 'I play your orders in turn, starting at once if it is your move. They stop at new contact or a fight, and never attack.';
}

export function ordersScreen(
  view: BattleView,
  side: Side,
  uiState: UiState,
  plan: Plan,
  pick: PickedPiece | null,
): PanelBody {
  const isFull = uiState.orders.length >= MOST_ORDERS;
  const goals = pick && !isFull ? goalMenus(side, uiState, plan, pick) : [];
  const undo: Button[] =
    uiState.orders.length > 1 ? [{ input: battleControls.id('unsend'), label: 'Undo' }] : [];
  const rows: Row[] = [
    ...goals,
    marchingPieceMenu(view, side, pick),
    [
      ...queueButtons(uiState, plan),
      ...undo,
      { input: battleControls.id('write'), label: 'Type…', disabled: isFull },
    ],
  ];
  return {
    lines: [
      ...describeQueue(view, side, uiState, plan),
      `-# ${chooseAdvice(uiState, pick, goals.length > 1)}`,
    ],
    rows,
    aside: { input: battleControls.id('moves'), label: 'Done', tone: 'primary', anyStep: true },
  };
}
