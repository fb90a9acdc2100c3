import { isDeepStrictEqual } from 'node:util';
import { groupedBy } from '../../../lib/lists.js';
import { present, shorten } from '../../../lib/text.js';
import { planOf, platoonOf } from '../rules/forces.js';
import { missionName } from '../rules/format.js';
import { isSameMission, type Order, SUPPORT_NAMES, subjectOf } from '../rules/orders.js';
import { isInTouch } from '../rules/planning/current-orders.js';
import type { OrderContext } from '../rules/planning/drafting.js';
import { sectionName } from '../rules/troops.js';
import type { CompanyView } from '../rules/view.js';
import { describeArrivalTurn, isLastTurn } from '../text/status.js';
import { type CheckedOrders, isTactic } from './check-clauses.js';
import { findOrderedPlatoon } from './no-effect.js';

/** The summary can be cut short because the panel below it shows every order. */
const LONGEST_SUMMARY = 240;

/** Returns the current value of whatever the order sets. */
function settingOf(context: OrderContext, order: Order): unknown {
  const { force } = context;
  if (order.type === 'support') return force.draft.calls[order.support];
  const platoon = findOrderedPlatoon(context, order);
  switch (order.type) {
    case 'place':
      return force.sections.filter(({ id, platoon: owner }) => [id, owner].includes(order.unit));
    case 'mission':
      return force.draft.missions[order.platoon] ?? platoon?.mission;
    case 'answer':
    case 'request':
      return platoon?.request;
    case 'goal':
      return platoon?.tactics.goals[order.section] ?? null;
    case 'reset':
      return platoon?.tactics;
    default:
      return platoon?.tactics[order.type];
  }
}

function isReplaced({ orders }: CheckedOrders, order: Order): boolean {
  const replacing = order.type === 'answer' && order.isApproved ? 'mission' : order.type;
  return orders
    .slice(orders.indexOf(order) + 1)
    .some((later) => subjectOf(later) === subjectOf(order) && [order.type, replacing].includes(later.type));
}

function describeMission(view: CompanyView, { force, turn }: OrderContext, id: string): string {
  const platoon = platoonOf(force, id);
  const given = force.draft.missions[id];
  const latest = given ?? platoon.transit ?? platoon.mission;
  if (!latest) return 'no mission';
  const isDelayed = given && !isInTouch(force, platoon, turn);
  return `${missionName(latest)}${isDelayed ? `, arriving ${describeArrivalTurn(view)}` : ''}`;
}

function describeOrder(view: CompanyView, context: OrderContext, order: Order): string {
  switch (order.type) {
    case 'place':
      return `${findOrderedPlatoon(context, order)?.id === order.unit ? '' : `${sectionName(order.unit)} `}at ${order.hex}`;
    case 'support': {
      const isTooLate = order.support !== 'air' && isLastTurn(view);
      return order.hex ? `${order.hex}${isTooLate ? ', too late to matter' : ''}` : 'taken back';
    }
    case 'mission':
      return `${order.mission ? '' : 'back to '}${describeMission(view, context, order.platoon)}`;
    case 'answer':
      return order.isApproved
        ? `request approved, ${describeMission(view, context, order.platoon)}`
        : 'request declined';
    case 'request':
      return order.mission ? `asks for ${missionName(order.mission)}` : 'request withdrawn';
    case 'goal':
      return `${sectionName(order.section)} to ${order.hex ?? 'its default goal'}`;
    case 'waypoint':
      return order.hex ? `via ${order.hex}` : 'no waypoint';
    case 'target':
      return order.hex ? `target ${order.hex}` : 'no target';
    case 'fire':
      return order.fire === 'free' ? 'fire at will' : 'ambush';
    case 'reset':
      return 'default tactics';
  }
}

function findRemark({ before, after }: CheckedOrders, order: Order): string | null {
  const set = order.type === 'fire' ? order.fire : 'hex' in order && order.hex;
  if (isTactic(order) && set && settingOf(after, order) !== set) return 'cleared by a later order';
  const platoon = findOrderedPlatoon(after, order);
  const given = platoon && after.force.draft.missions[platoon.id];
  // Tactics are for the mission that the platoon has now, and not for one that is only setting out.
  if (isTactic(order) && given && platoon.mission && !isSameMission(given, platoon.mission))
    return `for ${missionName(platoon.mission)} only`;
  const keepsMission = isSameMission(
    platoon?.mission ?? null,
    findOrderedPlatoon(before, order)?.mission ?? null,
  );
  const isSame = isDeepStrictEqual(settingOf(before, order), settingOf(after, order));
  return isSame && (keepsMission || !isTactic(order)) ? 'no change' : null;
}

/** Gives a summary such as `Taken: 1 Platoon: Seize F6, via E8. Scan: F4.`, or null if nothing was taken. */
export function describeTaken(view: CompanyView, checked: CheckedOrders): string | null {
  const { scenario, force } = checked.after;
  const standing = checked.orders.filter((order) => !isReplaced(checked, order));
  const groups = groupedBy(standing, (order) =>
    order.type === 'support'
      ? SUPPORT_NAMES[order.support]
      : planOf(scenario, force.side, findOrderedPlatoon(checked.after, order)?.id ?? '').name,
  );
  const parts = [...groups].map(([name, orders]) => {
    const phrases = orders.map((order) => {
      const remark = findRemark(checked, order);
      return present([describeOrder(view, checked.after, order), remark && `(${remark})`]).join(' ');
    });
    return `${name}: ${phrases.join(', ')}.`;
  });
  return parts.length > 0 ? shorten(`Taken: ${parts.join(' ')}`, LONGEST_SUMMARY) : null;
}
