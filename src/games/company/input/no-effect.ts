import { holdsPost } from '../../../kit/roles.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { planOf, platoonOf } from '../rules/forces.js';
import { missionName } from '../rules/format.js';
import { isSameMission, type Order, SUPPORT_NAMES, subjectOf, type Tactics } from '../rules/orders.js';
import { requestOf, withCurrentOrders } from '../rules/planning/current-orders.js';
import type { OrderContext } from '../rules/planning/drafting.js';
import type { Platoon } from '../rules/state.js';
import { COMMANDER, sectionName } from '../rules/troops.js';

/** Returns the platoon with this turn's mission, tactics and request applied, or null for a support call. */
export function findOrderedPlatoon({ force, turn }: OrderContext, order: Order): Platoon | null {
  const subject = subjectOf(order);
  const id = force.sections.find((section) => section.id === subject)?.platoon ?? subject;
  const platoon = force.platoons.find((each) => each.id === id);
  return platoon
    ? { ...withCurrentOrders(force, platoon, turn, true), request: requestOf(force, platoon) }
    : null;
}

function explainNothingToClear(order: Order, { goals, waypoint, target, fire }: Tactics): string | null {
  switch (order.type) {
    case 'goal':
      return order.hex || goals[order.section] ? null : `has no goal set for ${sectionName(order.section)}`;
    case 'waypoint':
      return order.hex || waypoint ? null : 'has no waypoint to clear';
    case 'target':
      return order.hex || target ? null : 'has no target to clear';
    case 'fire':
      return order.fire === 'free' && fire === 'free' ? 'already fires at will' : null;
    case 'reset':
      return Object.keys(goals).length > 0 || waypoint || target || fire !== 'free'
        ? null
        : 'already has the default tactics';
    default:
      return null;
  }
}

function checkCancel({ scenario, force }: OrderContext, id: string): Checked<string | null> {
  const given = force.draft.missions[id];
  if (given) return allow(null);
  const { mission, transit } = platoonOf(force, id);
  const latest = transit ?? mission;
  const none = `${planOf(scenario, force.side, id).name} has no mission from this turn to take back`;
  if (!latest) return allow(`${none}.`);
  const standing = `${none}. ${missionName(latest)} ${transit ? 'arrives this turn' : 'stands'}`;
  // Null means that it was already taken back, as happens when corrected text is sent again.
  return given === null
    ? allow(`${standing}.`)
    : refuse(`${standing} unless you give it another (rule 3.3).`);
}

/** Corrected text may repeat an answer that was taken the first time, which the rules would refuse. */
export function findRepeatedAnswer(context: OrderContext, order: Order): string | null {
  const { scenario, force, role } = context;
  if (order.type !== 'answer' || !holdsPost(role, force.side, COMMANDER)) return null;
  const request = force.draft.requests[order.platoon];
  if (request?.status !== (order.isApproved ? 'approved' : 'declined')) return null;
  const { name } = planOf(scenario, force.side, order.platoon);
  return `${name}'s request for ${missionName(request.mission)} is already ${request.status}.`;
}

/**
 * Returns null if a legal order has an effect, and otherwise says why it has none. Refuses an order that was meant to
 * stop something which can no longer be stopped.
 */
export function checkHasEffect(
  context: OrderContext,
  order: Order,
  incoming: string | null,
): Checked<string | null> {
  const { scenario, force } = context;
  if (order.type === 'support') {
    if (order.hex || force.draft.calls[order.support]) return allow(null);
    if (order.support === 'bombard' && incoming)
      return refuse(
        `The bombardment of ${incoming} was called last turn, and cannot be stopped (rule 10.4).`,
      );
    return allow(`There is no ${SUPPORT_NAMES[order.support].toLowerCase()} to take back.`);
  }
  const platoon = findOrderedPlatoon(context, order);
  if (!platoon) return allow(null);
  if (order.type === 'mission' && !order.mission) return checkCancel(context, platoon.id);
  const { name } = planOf(scenario, force.side, platoon.id);
  const { request, mission, tactics } = platoon;
  if (order.type === 'request' && !order.mission && request?.status !== 'pending') {
    return request?.status === 'approved' && !isSameMission(request.mission, mission)
      ? refuse(
          `${name}: ${missionName(request.mission)} is already approved. Ask for another mission instead.`,
        )
      : allow(`${name} has no request to withdraw.`);
  }
  const unset = explainNothingToClear(order, tactics);
  return allow(unset && `${name} ${unset}.`);
}
