import { refuseAll, withLeftOut } from '../../../kit/typed/left-out.js';
import { countOf } from '../../plural.js';
import { allow, type Refusal, refuse } from '../../rules.js';
import { whyNotOrder } from '../orders/check.js';
import { type Order, type Way, withOrders, without } from '../orders/order.js';
import { planOrders, stillPossible } from '../orders/plan.js';
import type { Field } from '../rules/field.js';
import { makeMove } from '../rules/movement.js';
import { MOVES_ARE_DONE, whyNotAwaited } from '../rules/play.js';
import { type KoreaView, type Made, moverOf, roundOf } from '../rules/position.js';
import type { Side, UnitId } from '../rules/units.js';
import { fieldOf } from '../setup.js';
import type { TypedOrders } from '../typed/orders.js';
import { briefGroup } from '../words.js';
import { cameraOf } from './camera.js';
import { describeOrder, describeProgress } from './describe.js';
import { type Desk, type Draft, dutyOf, type Reply, type Sitting, tidied } from './desk.js';

const ENDING_NAMES = { confirm: 'Confirm', done: 'Moves done' };

export function draftOf(
  view: KoreaView,
  side: Side,
  wanted: readonly Order[],
  isRoutine: boolean,
): Draft | null {
  const field = fieldOf(view);
  const orders = stillPossible(field, wanted);
  if (orders.length === 0) return null;
  const { moves, progress, standing } = planOrders(field, side, orders);
  return {
    orders,
    moves,
    lines: progress.map((each) =>
      describeProgress(field, each, field.theatre.scenario.turnLimit - roundOf(view)),
    ),
    remainder: standing,
    isRoutine,
  };
}

/** The field as it would be once the draft's moves were made. */
export function previewOf({ view, side, desk }: Sitting): { field: Field; made: Made[] } {
  const field = fieldOf(view);
  const made = (desk.draft?.moves ?? []).map((move) => makeMove(field, side, move));
  return { field, made: made.flatMap((each) => (each.ok ? [each.value] : [])) };
}

/** Makes the draft's moves, if there is one, and keeps what is left of its orders. */
export function confirm(sitting: Sitting, isDone: boolean): Reply {
  const { view, side, desk } = sitting;
  const refusal = whyNotAwaited(view, side) ?? (view.phase === 'battles' ? MOVES_ARE_DONE : null);
  if (refusal) return refusal;
  if (!desk.draft && !isDone) return refuse('There are no orders to confirm.');
  const { orders = [], moves = [], remainder = [] } = desk.draft ?? {};
  const untouched = without(
    desk.standing,
    orders.flatMap(({ units }) => units),
  );
  const next: Desk = {
    ...tidied(desk),
    camera: isDone ? null : cameraOf(sitting),
    draft: null,
    standing: [...untouched, ...remainder],
    earlier: moves.length > 0 ? [...desk.earlier, desk.standing] : desk.earlier,
    isOwing: desk.isOwing && untouched.length > 0,
  };
  if (isDone) return allow({ desk: next, action: { type: 'done', moves }, edited: true });
  return allow({ desk: next, action: moves.length > 0 ? { type: 'move', moves } : undefined, edited: true });
}

/** A unit may be sent to the square of one that has already been ordered away. */
function vacated({ view, field }: Sitting, { goal, units }: Order, earlier: readonly Order[]): Field {
  const occupant = goal.kind === 'square' ? field.unitAt(goal.square) : undefined;
  if (!occupant || !without(earlier, units).some((order) => order.units.includes(occupant.id))) return field;
  const emptied = fieldOf(view);
  emptied.remove(occupant);
  return emptied;
}

/** Null if the player can give orders now, for this turn or for their next. */
export function whyNoOrders({ view, side, field }: Sitting): Refusal | null {
  if (moverOf(view) === side) return view.phase === 'battles' ? MOVES_ARE_DONE : null;
  const hasTurnLeft = roundOf({ turn: view.turn + 1 }) <= field.theatre.scenario.turnLimit;
  return hasTurnLeft ? null : refuse('You have had your last turn.');
}

/** Parts the orders that can be obeyed from the reasons against the others. */
function checkOrders(sitting: Sitting, wanted: readonly Order[]): { orders: Order[]; refusals: Refusal[] } {
  const { desk } = sitting;
  const [orders, refusals]: [Order[], Refusal[]] = [[], []];
  for (const order of wanted) {
    const earlier = [...(desk.draft?.orders ?? []), ...orders];
    const refusal =
      whyNoOrders(sitting) ??
      whyNotOrder(vacated(sitting, order, earlier), order, withOrders(desk.standing, earlier));
    if (refusal) refusals.push(refusal);
    else orders.push(order);
  }
  return { orders, refusals };
}

/** In the player's own turn new orders join the preview. In the enemy's they are kept for the next. */
function deskWith(sitting: Sitting, orders: readonly Order[], halted: readonly UnitId[]): Desk {
  const { view, side, desk } = sitting;
  const standing = without(desk.standing, halted);
  if (dutyOf(sitting) !== 'moves') return { ...tidied(desk), standing: withOrders(standing, orders) };
  const wanted = withOrders(without(desk.draft?.orders ?? [], halted), orders);
  const draft = draftOf(view, side, wanted, orders.length === 0 && (desk.draft?.isRoutine ?? false));
  return { ...tidied(desk), standing, draft };
}

/** Takes each order that can be obeyed. The ending is held back unless all can. `endMoves` carries out `done`. */
export function giveOrders(
  sitting: Sitting,
  { orders: wanted = [], halted = [], ending = null, problems: unread = [] }: Partial<TypedOrders>,
  endMoves = (next: Sitting): Reply => confirm(next, true),
): Reply {
  const { view, side, field } = sitting;
  const { orders, refusals } = checkOrders(sitting, wanted);
  const isMoving = dutyOf(sitting) === 'moves';
  const tooSoon = ending && !isMoving ? [whyNotAwaited(view, side) ?? MOVES_ARE_DONE] : [];
  const problems = [...unread, ...refusals, ...tooSoon];
  if (orders.length + halted.length === 0 && problems.length > 0) return refuseAll(problems);
  const desk = deskWith(sitting, orders, halted);
  if (problems.length === 0 && (ending === 'done' || (ending && desk.draft))) {
    const ended = ending === 'done' ? endMoves({ ...sitting, desk }) : confirm({ ...sitting, desk }, false);
    return ended.ok ? allow({ ...ended.value, edited: true }) : ended;
  }
  const [only, other] = orders;
  const taken = only && (other ? countOf(orders.length, 'order') : describeOrder(field, only));
  const stopped = halted.filter((id) => !orders.some(({ units }) => units.includes(id)));
  const notes = [
    taken && !isMoving && `Kept for your next turn: ${taken}.`,
    taken && isMoving && problems.length > 0 && `Added to the preview: ${taken}.`,
    stopped.length > 0 && `No orders stand for ${briefGroup([...new Set(stopped)])}.`,
  ];
  const note = notes.filter(Boolean).join(' ') || undefined;
  return allow(withLeftOut({ desk, note, edited: true }, problems, ending && ENDING_NAMES[ending]));
}

/** The draft's last order as it would be by another way, or null if that is no choice. */
export function rerouted({ desk, field }: Sitting, by: Way): Order | null {
  const last = desk.draft?.isRoutine ? undefined : desk.draft?.orders.at(-1);
  if (!last || last.by === by || last.goal.kind === 'away' || last.goal.kind === 'path') return null;
  const earlier = withOrders(desk.standing, desk.draft?.orders ?? []);
  return whyNotOrder(field, { ...last, by }, earlier) ? null : { ...last, by };
}
