import { isDeepStrictEqual } from 'node:util';
import { groupedBy } from '../../../lib/lists.js';
import { present, shorten } from '../../../lib/text.js';
import { isInTouch } from '../rules/command.js';
import type { Speaker } from '../rules/drafting.js';
import { isSameMission, type Order, SUPPORT_NAMES, subjectOf } from '../rules/orders.js';
import { planOf, platoonOf } from '../rules/roster.js';
import { sectionName } from '../rules/troops.js';
import type { CompanyView } from '../rules/view.js';
import { missionName } from '../rules/writing.js';
import { dueWords, isLastTurn } from '../text/status.js';
import { platoonFor } from './needless.js';
import { isTactic, type Sorted } from './sorting.js';

/** The panel follows, and shows every order anyway. */
const LONGEST_ACCOUNT = 240;

/** What an order sets, as it stands. */
function settingOf(speaker: Speaker, order: Order): unknown {
  const { force } = speaker;
  if (order.type === 'support') return force.draft.calls[order.support];
  const platoon = platoonFor(speaker, order);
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

function isReplaced({ orders }: Sorted, order: Order): boolean {
  const replacing = order.type === 'answer' && order.isApproved ? 'mission' : order.type;
  return orders
    .slice(orders.indexOf(order) + 1)
    .some((later) => subjectOf(later) === subjectOf(order) && [order.type, replacing].includes(later.type));
}

function describeMission(view: CompanyView, { force, turn }: Speaker, id: string): string {
  const platoon = platoonOf(force, id);
  const given = force.draft.missions[id];
  const latest = given ?? platoon.transit ?? platoon.mission;
  if (!latest) return 'no mission';
  const isDelayed = given && !isInTouch(force, platoon, turn);
  return `${missionName(latest)}${isDelayed ? `, arriving ${dueWords(view)}` : ''}`;
}

function describeOrder(view: CompanyView, speaker: Speaker, order: Order): string {
  switch (order.type) {
    case 'place':
      return `${platoonFor(speaker, order)?.id === order.unit ? '' : `${sectionName(order.unit)} `}at ${order.hex}`;
    case 'support': {
      const isTooLate = order.support !== 'air' && isLastTurn(view);
      return order.hex ? `${order.hex}${isTooLate ? ', too late to matter' : ''}` : 'taken back';
    }
    case 'mission':
      return `${order.mission ? '' : 'back to '}${describeMission(view, speaker, order.platoon)}`;
    case 'answer':
      return order.isApproved
        ? `request approved, ${describeMission(view, speaker, order.platoon)}`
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

function findRemark({ before, after }: Sorted, order: Order): string | null {
  const set = order.type === 'fire' ? order.fire : 'hex' in order && order.hex;
  if (isTactic(order) && set && settingOf(after, order) !== set) return 'cleared by a later order';
  const platoon = platoonFor(after, order);
  const given = platoon && after.force.draft.missions[platoon.id];
  // Tactics are for the mission that the platoon has now, and not for one that is only setting out.
  if (isTactic(order) && given && platoon.mission && !isSameMission(given, platoon.mission))
    return `for ${missionName(platoon.mission)} only`;
  const keepsMission = isSameMission(platoon?.mission ?? null, platoonFor(before, order)?.mission ?? null);
  const isSame = isDeepStrictEqual(settingOf(before, order), settingOf(after, order));
  return isSame && (keepsMission || !isTactic(order)) ? 'no change' : null;
}

/** Such as `Taken: 1 Platoon: Seize F6, via E8. Scan: F4.` Null if nothing was. */
export function describeTaken(view: CompanyView, sorted: Sorted): string | null {
  const { scenario, force } = sorted.after;
  const standing = sorted.orders.filter((order) => !isReplaced(sorted, order));
  const groups = groupedBy(standing, (order) =>
    order.type === 'support'
      ? SUPPORT_NAMES[order.support]
      : planOf(scenario, force.side, platoonFor(sorted.after, order)?.id ?? '').name,
  );
  const parts = [...groups].map(([name, orders]) => {
    const phrases = orders.map((order) => {
      const remark = findRemark(sorted, order);
      return present([describeOrder(view, sorted.after, order), remark && `(${remark})`]).join(' ');
    });
    return `${name}: ${phrases.join(', ')}.`;
  });
  return parts.length > 0 ? shorten(`Taken: ${parts.join(' ')}`, LONGEST_ACCOUNT) : null;
}
