import { allow, refuse } from '../../rules.js';
import { whyNotOrder } from '../orders/check.js';
import { type Order, type Way, withOrders, without } from '../orders/order.js';
import { planOrders, stillPossible } from '../orders/plan.js';
import type { Field } from '../rules/field.js';
import { makeMove } from '../rules/movement.js';
import { MOVES_ARE_DONE, whyNotAwaited } from '../rules/play.js';
import { type KoreaView, type Made, moverOf } from '../rules/position.js';
import type { Side } from '../rules/units.js';
import { fieldOf } from '../setup.js';
import type { TypedOrders } from '../typed/orders.js';
import { briefGroup } from '../words.js';
import { cameraOf } from './camera.js';
import { describeOrder, describeProgress } from './describe.js';
import { type Desk, type Draft, dutyOf, type Reply, type Sitting, tidied } from './desk.js';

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
    lines: progress.map((each) => describeProgress(field, each)),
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

/** In the player's own turn new orders join the preview. In the enemy's they are kept for the next. */
export function giveOrders(sitting: Sitting, { orders, halted, ending }: TypedOrders): Reply {
  const { view, side, desk, field } = sitting;
  if (orders.length > 0 && moverOf(view) === side && view.phase === 'battles') return MOVES_ARE_DONE;
  for (const [index, order] of orders.entries()) {
    const earlier = [...(desk.draft?.orders ?? []), ...orders.slice(0, index)];
    const refusal = whyNotOrder(vacated(sitting, order, earlier), order, withOrders(desk.standing, earlier));
    if (refusal) return refusal;
  }
  const standing = without(desk.standing, halted);
  const note = halted.length > 0 ? `No orders stand for ${briefGroup(halted)}.` : undefined;
  if (dutyOf(sitting) !== 'moves') {
    const [only, other] = orders;
    const kept =
      only && `Kept for your next turn: ${other ? `${orders.length} orders` : describeOrder(field, only)}.`;
    return allow({
      desk: { ...tidied(desk), standing: withOrders(standing, orders) },
      note: kept ?? note,
      edited: true,
    });
  }
  const wanted = withOrders(without(desk.draft?.orders ?? [], halted), orders);
  const draft = draftOf(view, side, wanted, orders.length === 0 && (desk.draft?.isRoutine ?? false));
  const next = { ...tidied(desk), standing, draft };
  return ending
    ? confirm({ ...sitting, desk: next }, ending === 'done')
    : allow({ desk: next, note, edited: true });
}

/** The draft's last order as it would be by another way, or null if that is no choice. */
export function rerouted({ desk, field }: Sitting, by: Way): Order | null {
  const last = desk.draft?.isRoutine ? undefined : desk.draft?.orders.at(-1);
  if (!last || last.by === by || last.goal.kind === 'away' || last.goal.kind === 'path') return null;
  const earlier = withOrders(desk.standing, desk.draft?.orders ?? []);
  return whyNotOrder(field, { ...last, by }, earlier) ? null : { ...last, by };
}
