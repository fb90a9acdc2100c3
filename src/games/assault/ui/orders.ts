import type { Button, Menu, Panel, Row } from '../../../kit/ui/panel.js';
import { countOf, present } from '../../../lib/text.js';
import { hexAfterPlan, MOST_ORDERS, type Plan, TOO_MANY_ORDERS } from '../input/march/plan.js';
import { findRoute } from '../input/march/route.js';
import type { Route } from '../picture/index.js';
import { COLUMNS, entriesOf, HEXES, type Hex, OBJECTIVES, pointOf, type Side } from '../rules/board.js';
import { PIECES } from '../rules/pieces.js';
import type { BattleView } from '../rules/view.js';
import { battleControls } from './controls.js';
import { LINE, linesThatFit, roomLeft } from './room.js';
import type { BattleScreen, PanelBody, PickedPiece, UiState } from './state.js';

export function routesOf({ legs }: Plan): Route[] {
  return legs.map(({ from, to, path }) => ({ from, path: path ?? [to] }));
}

function listOrders({ view, side, plan }: BattleScreen): string[] {
  return plan.legs.map(({ piece, from, to, path }, place) => {
    const type = view.pieces[side][piece];
    const length = path ? countOf(path.length, 'move') : 'blocked';
    return `${place + 1}. ${type ? PIECES[type].name : ''} ${from} → ${to} (${length})`;
  });
}

function canResume({ isHeld }: UiState, { legs }: Plan): boolean {
  return isHeld && legs.some(({ path }) => path);
}

function headingOf({ uiState, plan }: BattleScreen): string {
  if (!uiState.isHeld) return '🚩 Marching:';
  return canResume(uiState, plan) ? 'On hold until you tap **March on**:' : 'On hold:';
}

/** The queue in one line. `hasButtons` tells whether the screen has the queue's buttons. */
export function summariseQueue(screen: BattleScreen, hasButtons: boolean): string | null {
  const [next, ...rest] = screen.plan.legs;
  if (!next) return null;
  const heading = hasButtons || !screen.uiState.isHeld ? headingOf(screen) : 'On hold:';
  return `-# ${heading} ${next.from} → ${next.to}${rest.length > 0 ? `, and ${rest.length} more` : ''}`;
}

function resumeButtons(uiState: UiState, plan: Plan, label: string): Button[] {
  return canResume(uiState, plan) ? [{ input: battleControls.id('resume'), label, tone: 'go' }] : [];
}

/** March on comes last, so that Cancel orders does not move under a thumb that has just tapped it. */
export function queueButtons(uiState: UiState, plan: Plan): Button[] {
  if (uiState.orders.length === 0) return [];
  return [
    { input: battleControls.id('disband'), label: 'Cancel orders', anyStep: true },
    ...resumeButtons(uiState, plan, plan.legs[0]?.path ? 'March on' : 'Skip, march on'),
  ];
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

const ADVICE = [
  '-# Orders play in turn, at once if it is your move.',
  '-# They stop at new contact or a fight, and never attack.',
];

function describeObstacle({ uiState, pick }: BattleScreen, hasGoals: boolean): string | null {
  if (uiState.orders.length >= MOST_ORDERS) return `-# ${TOO_MANY_ORDERS.message}`;
  return pick && !hasGoals ? `-# ${pick.hex} has no way out. Send the pieces in its way first.` : null;
}

/** The whole queue if there is room for it, or else the order that was given last. */
function describeQueue(screen: BattleScreen, room: number): string[] {
  const orders = listOrders(screen);
  if (orders.length === 0) return [];
  const whole = [headingOf(screen), ...orders];
  if (linesThatFit(whole, room - LINE).length === whole.length) return whole;
  return present([`🚩 ${orders.at(-1)}`, screen.uiState.isHeld && summariseQueue(screen, true)]);
}

export function ordersScreen(screen: BattleScreen): PanelBody {
  const { view, side, uiState, plan, pick, news, isPaused } = screen;
  const [isEmpty, isFull] = [uiState.orders.length === 0, uiState.orders.length >= MOST_ORDERS];
  const goals = pick && !isFull ? goalMenus(side, uiState, plan, pick) : [];
  const rows: Row[] = [
    ...goals,
    marchingPieceMenu(view, side, pick),
    [
      { input: battleControls.id('unsend'), label: 'Undo', disabled: isEmpty },
      { input: battleControls.id('write'), label: 'Type…', disabled: isFull },
      { input: battleControls.id('queue'), label: 'List…', anyStep: true, disabled: isEmpty },
      ...resumeButtons(uiState, plan, 'March on'),
    ],
  ];
  const warnings = present([!pick && uiState.notice, ...news.dangers]);
  const room = roomLeft(rows, warnings, isPaused);
  const wanted = present([
    describeObstacle(screen, goals.length > 1),
    ...(isEmpty ? ADVICE : describeQueue(screen, room)),
  ]);
  const answer = linesThatFit(wanted, room);
  const left = roomLeft(rows, [...answer, ...warnings], isPaused) - LINE;
  return {
    lines: [...linesThatFit([...news.fights, ...news.quietMove], left), ...answer],
    warnings,
    rows,
    aside: { input: battleControls.id('moves'), label: 'Done', tone: 'primary', anyStep: true },
  };
}

export function queuePage(screen: BattleScreen): Panel {
  const { uiState, plan, news } = screen;
  return {
    picture: null,
    lines: [headingOf(screen), ...listOrders(screen), ...ADVICE],
    warnings: news.dangers,
    rows: [queueButtons(uiState, plan), [{ input: battleControls.id('unsend'), label: 'Undo' }]],
    aside: { input: battleControls.id('orders'), label: 'Back', anyStep: true },
  };
}
