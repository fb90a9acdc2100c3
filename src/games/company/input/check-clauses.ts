import { allow, type Checked, type Refusal, refuse } from '../../../lib/checked.js';
import { quote } from '../../../lib/text.js';
import { formatOrder } from '../rules/format.js';
import { takeOrder } from '../rules/match.js';
import { type Order, subjectOf } from '../rules/orders.js';
import type { OrderContext } from '../rules/planning/drafting.js';
import { checkStacking, findCrowded } from '../rules/planning/placement.js';
import type { CompanyView, ForceView } from '../rules/view.js';
import { rebuildOrderContext } from '../rules/views/order-context.js';
import { checkHasEffect, findOrderedPlatoon, findRepeatedAnswer } from './no-effect.js';
import type { Clause } from './parse-line.js';

const TACTICS: readonly Order['type'][] = ['goal', 'waypoint', 'target', 'fire', 'reset'];
const LONGEST_QUOTED_CLAUSE = 80;

export interface CheckedOrders {
  readonly before: OrderContext;
  readonly after: OrderContext;
  /** The rules will take them all, in this order. */
  readonly orders: readonly Order[];
  /** Each order that had no effect is explained in one sentence. */
  readonly noEffect: readonly string[];
  readonly problems: readonly Refusal[];
}

export function isTactic({ type }: Order): boolean {
  return TACTICS.includes(type);
}

/** A new mission clears the tactics, so those written before it in the same clause are given after it. */
function takeClause(
  view: CompanyView,
  own: ForceView,
  checked: CheckedOrders,
  { orders }: Clause,
): Checked<CheckedOrders> {
  let { after } = checked;
  const [taken, noEffect] = [[...checked.orders], [...checked.noEffect]];
  for (const order of orders.toSorted((one, other) => Number(isTactic(one)) - Number(isTactic(other)))) {
    const repeat = findRepeatedAnswer(after, order);
    const force = repeat ? allow(after.force) : takeOrder(view.stage, after, order);
    if (!force.ok) return force;
    const remark = repeat ? allow(repeat) : checkHasEffect(after, order, own.incoming);
    if (!remark.ok) return remark;
    if (remark.value) noEffect.push(remark.value);
    else {
      taken.push(order);
      after = { ...after, force: force.value };
    }
  }
  return allow({ ...checked, after, orders: taken, noEffect });
}

function takeEach(view: CompanyView, own: ForceView, clauses: readonly Checked<Clause>[]): CheckedOrders {
  const before = rebuildOrderContext(view, own);
  let checked: CheckedOrders = { before, after: before, orders: [], noEffect: [], problems: [] };
  for (const clause of clauses) {
    const next = clause.ok ? takeClause(view, own, checked, clause.value) : clause;
    const orders = clause.ok ? clause.value.orders : [];
    if (next.ok) checked = next.value;
    else {
      const whole = quote(orders.map(formatOrder).join(', '), LONGEST_QUOTED_CLAUSE);
      const problem = orders.length > 1 ? refuse(`${next.message} That stops all of ${whole}.`) : next;
      checked = { ...checked, problems: [...checked.problems, problem] };
    }
  }
  return checked;
}

/** Moves tactics to just after a mission that follows them for the same platoon, and would otherwise clear them. */
function putMissionsFirst(context: OrderContext, clauses: readonly Checked<Clause>[]): Checked<Clause>[] {
  const entries = clauses.map((clause, index) => {
    const orders = clause.ok ? clause.value.orders : [];
    const platoons = orders.map((order) => findOrderedPlatoon(context, order)?.id);
    return { clause, index, platoons, tactics: orders.filter(isTactic).length };
  });
  const placeOf = ({ index, platoons, tactics }: (typeof entries)[number]): number => {
    if (tactics < platoons.length) return index;
    const next = entries.find(
      (other) =>
        other.index > index &&
        other.tactics < other.platoons.length &&
        other.platoons.some((id) => platoons.includes(id)),
    );
    return next?.tactics === 0 ? next.index + 0.5 : index;
  };
  return entries
    .map((entry) => ({ ...entry, place: placeOf(entry) }))
    .sort((one, other) => one.place - other.place)
    .map(({ clause }) => clause);
}

/** Sections may change places, so room is checked at the end. The last placements into a full hex are left out. */
function leaveOutCrowding(view: CompanyView, own: ForceView, checked: CheckedOrders): CheckedOrders {
  const { before, after, problems } = checked;
  const room = checkStacking(view.scenario, before.force, after.force);
  if (room.ok) return checked;
  const latest = checked.orders.filter(
    (order, index, all) => all.findLastIndex((other) => subjectOf(other) === subjectOf(order)) === index,
  );
  const crowded = findCrowded(before.force, after.force)?.hex;
  const lastPlacement = latest.findLast((order) =>
    after.force.sections.some(
      ({ id, platoon, hex }) => hex === crowded && [id, platoon].includes(subjectOf(order)),
    ),
  );
  const kept = latest.filter((order) => order !== lastPlacement).map((order) => allow({ orders: [order] }));
  return leaveOutCrowding(view, own, takeEach(view, own, [...problems, room, ...kept]));
}

/** Tries each clause against the rules, from the view alone, so that one refusal does not stop the others. */
export function checkClauses(
  view: CompanyView,
  own: ForceView,
  clauses: readonly Checked<Clause>[],
): CheckedOrders {
  return view.stage === 'setup'
    ? leaveOutCrowding(view, own, takeEach(view, own, clauses))
    : takeEach(view, own, putMissionsFirst(rebuildOrderContext(view, own), clauses));
}
