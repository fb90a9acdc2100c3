import { holdsPost } from '../../../kit/roles.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { briefed, requestOf } from '../rules/command.js';
import type { Speaker } from '../rules/drafting.js';
import { isSameMission, type Order, SUPPORT_NAMES, subjectOf, type Tactics } from '../rules/orders.js';
import { planOf, platoonOf } from '../rules/roster.js';
import type { Platoon } from '../rules/state.js';
import { COMMANDER, sectionName } from '../rules/troops.js';
import { missionName } from '../rules/writing.js';

/** The platoon that an order is for, as it will set out, with this turn's request. Null for support. */
export function platoonFor({ force, turn }: Speaker, order: Order): Platoon | null {
  const subject = subjectOf(order);
  const id = force.sections.find((section) => section.id === subject)?.platoon ?? subject;
  const platoon = force.platoons.find((each) => each.id === id);
  return platoon ? { ...briefed(force, platoon, turn, true), request: requestOf(force, platoon) } : null;
}

function findUnset(order: Order, { goals, waypoint, target, fire }: Tactics): string | null {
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

function checkCancel({ scenario, force }: Speaker, id: string): Checked<string | null> {
  const given = force.draft.missions[id];
  if (given) return allow(null);
  const { mission, transit } = platoonOf(force, id);
  const latest = transit ?? mission;
  const none = `${planOf(scenario, force.side, id).name} has no mission from this turn to take back`;
  if (!latest) return allow(`${none}.`);
  const standing = `${none}. ${missionName(latest)} ${transit ? 'arrives this turn' : 'stands'}`;
  // Null shows that it was taken back already, as when mended text is sent again.
  return given === null
    ? allow(`${standing}.`)
    : refuse(`${standing} unless you give it another (rule 3.3).`);
}

/** Mended text repeats an answer that was taken the first time, and the rules would refuse it. */
export function findRepeatedAnswer(speaker: Speaker, order: Order): string | null {
  const { scenario, force, role } = speaker;
  if (order.type !== 'answer' || !holdsPost(role, force.side, COMMANDER)) return null;
  const request = force.draft.requests[order.platoon];
  if (request?.status !== (order.isApproved ? 'approved' : 'declined')) return null;
  const { name } = planOf(scenario, force.side, order.platoon);
  return `${name}'s request for ${missionName(request.mission)} is already ${request.status}.`;
}

/**
 * For an order that the rules allow. It gives null if the order has something to act on, and otherwise says why
 * not. It refuses if the player is left with something that the order was meant to stop.
 */
export function checkNeed(speaker: Speaker, order: Order, incoming: string | null): Checked<string | null> {
  const { scenario, force } = speaker;
  if (order.type === 'support') {
    if (order.hex || force.draft.calls[order.support]) return allow(null);
    if (order.support === 'bombard' && incoming)
      return refuse(
        `The bombardment of ${incoming} was called last turn, and cannot be stopped (rule 10.4).`,
      );
    return allow(`There is no ${SUPPORT_NAMES[order.support].toLowerCase()} to take back.`);
  }
  const platoon = platoonFor(speaker, order);
  if (!platoon) return allow(null);
  if (order.type === 'mission' && !order.mission) return checkCancel(speaker, platoon.id);
  const { name } = planOf(scenario, force.side, platoon.id);
  const { request, mission, tactics } = platoon;
  if (order.type === 'request' && !order.mission && request?.status !== 'pending') {
    return request?.status === 'approved' && !isSameMission(request.mission, mission)
      ? refuse(
          `${name}: ${missionName(request.mission)} is already approved. Ask for another mission instead.`,
        )
      : allow(`${name} has no request to withdraw.`);
  }
  const unset = findUnset(order, tactics);
  return allow(unset && `${name} ${unset}.`);
}
