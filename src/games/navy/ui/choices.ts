import type { MenuOption } from '../../../kit/ui/panel.js';
import { countOf } from '../../../lib/text.js';
import { withPath } from '../input/notation/draft.js';
import { engage, fullSpeed, routeAlongside, routeTo } from '../input/planning/courses.js';
import { aimsAt } from '../input/planning/forecast.js';
import { afloatOn, enemiesOf, orderOf, whereabouts, withOrder } from '../input/planning/knowledge.js';
import { repairFor } from '../rules/condition.js';
import { isArmed, SHIPS, type ShipName } from '../rules/fleets.js';
import { FIRE_VERBS, isIdle, NO_ORDER, type Order, SCOUT } from '../rules/orders.js';
import { distance, HEADINGS, type Square } from '../rules/sea.js';
import { SCOUTING_SIGHT } from '../rules/sight.js';
import type { NavyView } from '../rules/view.js';
import { ARC_WORDS, conditionOf, nameOf } from '../text/phrases.js';
import { aimHint, orderPhrase, repairHint } from '../text/plans.js';
import { codeOf } from './controls.js';
import type { UiState } from './state.js';

/** A menu option that gives orders. */
export interface OrderOption extends MenuOption {
  /** The option is listed above the one that asks for a square. */
  readonly comesFirst?: boolean;
  /** The ship stays bound for the square that was named earlier. */
  readonly keepsGoal?: boolean;
}

interface ShipChoice extends OrderOption {
  /** The ship's whole order, once this option is chosen. */
  readonly order: Order;
}

/** A sighting older than this is not worth steering for. */
const FRESH_TURNS = 2;

function nearestFirst(view: NavyView, name: ShipName, others: readonly ShipName[]): ShipName[] {
  const { square } = whereabouts(view, name);
  const rankOf = (other: ShipName): number => distance(square, whereabouts(view, other).square);
  const isUnseen = (other: ShipName): number => Number(!view.ships[other]);
  return others.toSorted((one, other) => isUnseen(one) - isUnseen(other) || rankOf(one) - rankOf(other));
}

export function quarriesOf(view: NavyView, name: ShipName): ShipName[] {
  const isFresh = (enemy: ShipName): boolean =>
    view.turn - (view.lastSeen[enemy]?.turn ?? -Infinity) < FRESH_TURNS;
  return nearestFirst(
    view,
    name,
    enemiesOf(view, name).filter((enemy) => view.ships[enemy] || isFresh(enemy)),
  );
}

function friendsOf(view: NavyView, name: ShipName): ShipName[] {
  const friends = afloatOn(view, SHIPS[name].side).filter((friend) => friend !== name);
  return friends.sort((one, other) => whereabouts(view, one).percent - whereabouts(view, other).percent);
}

function engagements(view: NavyView, name: ShipName): ShipChoice[] {
  const isHurt = (friend: ShipName): boolean => (view.ships[friend]?.points ?? 0) < SHIPS[friend].defence;
  const targets = isArmed(name) ? quarriesOf(view, name) : friendsOf(view, name).filter(isHurt);
  return targets.map((target) => {
    const order = engage(view, name, target);
    const label = `${isArmed(name) ? 'Attack' : 'Go and repair'} ${nameOf(target)}, ${whereabouts(view, target).percent}%`;
    return {
      value: `engage ${codeOf(target)}`,
      label,
      description: orderPhrase(withOrder(view, name, order), name),
      order,
      comesFirst: true,
    };
  });
}

function passage(
  view: NavyView,
  name: ShipName,
  value: string,
  label: string,
  path: readonly Square[],
): ShipChoice[] {
  const description = `${countOf(path.length, 'step')}, to ${path.at(-1)}`;
  return path.length > 0 ? [{ value, label, description, order: withPath(orderOf(view, name), path) }] : [];
}

export function courseChoices(view: NavyView, uiState: UiState, name: ShipName): ShipChoice[] {
  const goal = uiState.goals[name];
  const onward = goal
    ? passage(view, name, 'onward', `Sail on toward ${goal}`, routeTo(view, name, goal))
    : [];
  const runs = HEADINGS.flatMap((heading) =>
    passage(view, name, heading, `Full speed ${heading}`, fullSpeed(view, name, heading)),
  );
  const meetings = friendsOf(view, name).flatMap((friend) =>
    passage(
      view,
      name,
      `join ${codeOf(friend)}`,
      `Join ${nameOf(friend)}`,
      routeAlongside(view, name, friend),
    ),
  );
  const description = `Stay still, hold fire, and see ${SCOUTING_SIGHT} squares`;
  return [
    ...engagements(view, name),
    ...onward.map((choice) => ({ ...choice, keepsGoal: true })),
    ...runs,
    { value: 'scout', label: 'Scout', description, order: SCOUT, keepsGoal: true },
    ...meetings,
    ...(isIdle(orderOf(view, name)) ? [] : [{ value: 'clear', label: 'Clear its orders', order: NO_ORDER }]),
  ];
}

/** The likeliest arc for each enemy comes first, and then the other arcs. */
function gunChoices(view: NavyView, name: ShipName): ShipChoice[] {
  const { path } = orderOf(view, name);
  const byTarget = nearestFirst(view, name, enemiesOf(view, name)).map((target) =>
    aimsAt(view, name, target).map((aim): ShipChoice => {
      const bears = aim.gunfire.outcome === 'hit' && view.ships[target] ? '🎯 ' : '';
      return {
        value: `${aim.arc} ${codeOf(target)}`,
        label: `${bears}${nameOf(target)}, ${ARC_WORDS[aim.arc]} (${FIRE_VERBS[aim.arc]})`,
        description: aimHint(view, name, target, aim),
        order: { path, task: { kind: 'fire', arc: aim.arc, target } },
      };
    }),
  );
  return [...byTarget.flatMap((aims) => aims.slice(0, 1)), ...byTarget.flatMap((aims) => aims.slice(1))];
}

function repairChoices(view: NavyView, name: ShipName): ShipChoice[] {
  return friendsOf(view, name).map((target) => {
    const points = view.ships[target]?.points ?? 0;
    const gain = repairFor(target, points);
    return {
      value: `repair ${codeOf(target)}`,
      label: `${nameOf(target)}, ${conditionOf(target, points)}`,
      description: `${gain > 0 ? `Restores ${gain}` : 'Unhurt so far'}. ${repairHint(view, name, target)}`,
      order: { path: orderOf(view, name).path, task: { kind: 'repair', target } },
    };
  });
}

export function taskChoices(view: NavyView, name: ShipName): ShipChoice[] {
  const { path, task } = orderOf(view, name);
  const none: ShipChoice = {
    value: 'none',
    label: isArmed(name) ? 'Hold fire' : 'No repair',
    order: { path, task: null },
  };
  return [
    ...(isArmed(name) ? gunChoices : repairChoices)(view, name),
    ...(task && task.kind !== 'scout' ? [none] : []),
  ];
}
