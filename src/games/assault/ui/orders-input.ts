import type { Form } from '../../../kit/ui/panel.js';
import { allow, refuse } from '../../../lib/checked.js';
import { forcesInContact } from '../input/march/contact.js';
import { holdUntilSeen } from '../input/march/orders.js';
import { extendPlan, type Plan, planOrders, resolveOrder } from '../input/march/plan.js';
import { formatMove, parseOrders, parseQueueCommand, type QueueCommand } from '../input/notation.js';
import type { Hex } from '../rules/board.js';
import { battleControls } from './controls.js';
import type { BattleContext, PressResult, UiState } from './state.js';

export const ORDERS_FORM: Form = {
  input: battleControls.partialId('march'),
  title: 'Marching orders',
  label: "Each piece's hex and its goal, in order",
  hint: 'C2-C6, D2-D7',
  text: '',
};

function planQueue({ view, side, uiState }: BattleContext): Plan {
  return planOrders(forcesInContact(view, side), uiState.orders);
}

function editQueue({ uiState, player }: BattleContext, change: Partial<UiState>, note?: string): PressResult {
  const edited = { ...uiState, notice: null, column: null, unconfirmed: null, ...change };
  const isHeld = edited.isHeld && edited.orders.length > 0;
  const screen = edited.screen === 'queue' && edited.orders.length === 0 ? 'orders' : edited.screen;
  return allow({
    uiState: holdUntilSeen({ ...edited, isHeld, screen }, player.seenTurn),
    edited: true,
    note,
  });
}

export function showOrders({ uiState }: BattleContext): PressResult {
  return allow({ uiState: { ...uiState, screen: 'orders', column: null, unconfirmed: null } });
}

export function addOrder(context: BattleContext, piece: Hex, to: Hex): PressResult {
  const order = { piece, to };
  const plan = extendPlan(planQueue(context), order);
  return plan.ok ? editQueue(context, { orders: [...context.uiState.orders, order] }) : plan;
}

/** Adds all of the orders or none, since a later one may depend on an earlier one. */
function addTypedOrders(context: BattleContext, typed: string): PressResult {
  const moves = parseOrders(typed);
  if (!moves.ok) return moves;
  const orders = [...context.uiState.orders];
  let plan = planQueue(context);
  for (const move of moves.value) {
    const order = resolveOrder(plan, move);
    const extended = extendPlan(plan, order);
    if (!extended.ok) return refuse(`${formatMove(move)}: ${extended.message} No order was added.`);
    orders.push(order);
    plan = extended.value;
  }
  return editQueue(context, { orders });
}

export function undoLastOrder(context: BattleContext): PressResult {
  return editQueue(context, { orders: context.uiState.orders.slice(0, -1) });
}

export function cancelOrders(context: BattleContext): PressResult {
  // On the queue's page, Cancel orders stands where the screen of moves has a step.
  const screen = context.uiState.screen === 'queue' ? 'orders' : 'moves';
  return editQueue(context, { orders: [], screen }, 'You have no marching orders now.');
}

/** Blocked orders at the head of the queue are dropped, since they would only stop it again. */
export function resumeOrders(context: BattleContext): PressResult {
  const first = planQueue(context).legs.findIndex(({ path }) => path?.length);
  return editQueue(context, { orders: first < 0 ? [] : context.uiState.orders.slice(first), isHeld: false });
}

const QUEUE_COMMANDS: Record<QueueCommand, (context: BattleContext) => PressResult> = {
  cancel: cancelOrders,
  hold: (context) => editQueue(context, { isHeld: true, picked: null }),
  resume: resumeOrders,
  undo: undoLastOrder,
};

/** The text is a list of orders, a word such as `stop`, or nothing, which shows the orders screen. */
export function handleTypedOrders(context: BattleContext, typed: string): PressResult {
  if (typed.trim() === '') return showOrders(context);
  const command = parseQueueCommand(typed);
  return command ? QUEUE_COMMANDS[command](context) : addTypedOrders(context, typed);
}
