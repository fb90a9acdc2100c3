import type { MenuOption } from '../../../kit/ui/panel.js';
import { countOf } from '../../../lib/text.js';
import { withPath } from '../input/notation/draft.js';
import { findFullSpeedPath, findPathBeside, findPathTo, planEngagement } from '../input/planning/courses.js';
import { forecastShots } from '../input/planning/forecast.js';
import { enemiesOf, lastKnownOf, orderOf, shipsAfloat, withOrder } from '../input/planning/knowledge.js';
import { repairablePoints } from '../rules/condition.js';
import { isArmed, SHIPS, type ShipName } from '../rules/fleets.js';
import { FIRE_VERBS, isIdle, NO_ORDER, type Order, SCOUT } from '../rules/orders.js';
import { distance, HEADINGS, type Square } from '../rules/sea.js';
import { SCOUTING_SIGHT } from '../rules/sight.js';
import type { NavyView } from '../rules/view.js';
import { ARC_WORDS, describeCondition, nameOf } from '../text/phrases.js';
import { describeOrder, repairHint, shotHint } from '../text/plans.js';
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

/** An enemy that was last seen this many turns ago is no longer offered as one to attack. */
const RECENT_TURNS = 2;

function nearestFirst(view: NavyView, name: ShipName, others: readonly ShipName[]): ShipName[] {
  const { square } = lastKnownOf(view, name);
  const distanceTo = (other: ShipName): number => distance(square, lastKnownOf(view, other).square);
  const isUnseen = (other: ShipName): number => Number(!view.ships[other]);
  return others.toSorted(
    (one, other) => isUnseen(one) - isUnseen(other) || distanceTo(one) - distanceTo(other),
  );
}

export function recentEnemies(view: NavyView, name: ShipName): ShipName[] {
  const wasSeenRecently = (enemy: ShipName): boolean =>
    view.turn - (view.lastSeen[enemy]?.turn ?? -Infinity) < RECENT_TURNS;
  return nearestFirst(
    view,
    name,
    enemiesOf(view, name).filter((enemy) => view.ships[enemy] || wasSeenRecently(enemy)),
  );
}

function friendsWorstFirst(view: NavyView, name: ShipName): ShipName[] {
  const friends = shipsAfloat(view, SHIPS[name].side).filter((friend) => friend !== name);
  return friends.sort((one, other) => lastKnownOf(view, one).percent - lastKnownOf(view, other).percent);
}

function engagementChoices(view: NavyView, name: ShipName): ShipChoice[] {
  const isHurt = (friend: ShipName): boolean => (view.ships[friend]?.points ?? 0) < SHIPS[friend].defence;
  const targets = isArmed(name) ? recentEnemies(view, name) : friendsWorstFirst(view, name).filter(isHurt);
  return targets.map((target) => {
    const order = planEngagement(view, name, target);
    const label = `${isArmed(name) ? 'Attack' : 'Go and repair'} ${nameOf(target)}, ${lastKnownOf(view, target).percent}%`;
    return {
      value: `engage ${codeOf(target)}`,
      label,
      description: describeOrder(withOrder(view, name, order), name),
      order,
      comesFirst: true,
    };
  });
}

function pathChoice(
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
    ? pathChoice(view, name, 'onward', `Sail on toward ${goal}`, findPathTo(view, name, goal))
    : [];
  const fullSpeedChoices = HEADINGS.flatMap((heading) =>
    pathChoice(view, name, heading, `Full speed ${heading}`, findFullSpeedPath(view, name, heading)),
  );
  const joinChoices = friendsWorstFirst(view, name).flatMap((friend) =>
    pathChoice(
      view,
      name,
      `join ${codeOf(friend)}`,
      `Join ${nameOf(friend)}`,
      findPathBeside(view, name, friend),
    ),
  );
  const description = `Stay still, hold fire, and see ${SCOUTING_SIGHT} squares`;
  return [
    ...engagementChoices(view, name),
    ...onward.map((choice) => ({ ...choice, keepsGoal: true })),
    ...fullSpeedChoices,
    { value: 'scout', label: 'Scout', description, order: SCOUT, keepsGoal: true },
    ...joinChoices,
    ...(isIdle(orderOf(view, name)) ? [] : [{ value: 'clear', label: 'Clear its orders', order: NO_ORDER }]),
  ];
}

/** The best arc for each enemy comes first, and then the other arcs. */
function gunChoices(view: NavyView, name: ShipName): ShipChoice[] {
  const { path } = orderOf(view, name);
  const byTarget = nearestFirst(view, name, enemiesOf(view, name)).map((target) =>
    forecastShots(view, name, target).map((forecast): ShipChoice => {
      const hitMark = forecast.gunfire.outcome === 'hit' && view.ships[target] ? '🎯 ' : '';
      return {
        value: `${forecast.arc} ${codeOf(target)}`,
        label: `${hitMark}${nameOf(target)}, ${ARC_WORDS[forecast.arc]} (${FIRE_VERBS[forecast.arc]})`,
        description: shotHint(view, name, target, forecast),
        order: { path, task: { kind: 'fire', arc: forecast.arc, target } },
      };
    }),
  );
  return [
    ...byTarget.flatMap((forecasts) => forecasts.slice(0, 1)),
    ...byTarget.flatMap((forecasts) => forecasts.slice(1)),
  ];
}

function repairChoices(view: NavyView, name: ShipName): ShipChoice[] {
  return friendsWorstFirst(view, name).map((target) => {
    const points = view.ships[target]?.points ?? 0;
    const gain = repairablePoints(target, points);
    return {
      value: `repair ${codeOf(target)}`,
      label: `${nameOf(target)}, ${describeCondition(target, points)}`,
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
