import { partition, uniq } from 'es-toolkit';
import { listOf } from '../../../lib/text.js';
import { withPath } from '../input/notation/draft.js';
import { engage, fullSpeed, routeAlongside, routeTo } from '../input/planning/courses.js';
import { afloatOn, orderOf, whereabouts, withOrder } from '../input/planning/knowledge.js';
import { isArmed, SHIPS, type ShipName, type Side } from '../rules/fleets.js';
import { isIdle, NO_ORDER, type Order, type Orders, SCOUT } from '../rules/orders.js';
import { HEADINGS, type Square } from '../rules/sea.js';
import type { NavyView } from '../rules/view.js';
import { nameOf } from '../text/phrases.js';
import { type OrderOption, quarriesOf } from './choices.js';
import { codeOf } from './controls.js';
import type { UiState } from './state.js';

/** One choice that gives orders to several of a commander's ships. */
interface Signal extends OrderOption {
  orders(): Orders;
}

type Ordering = (view: NavyView, name: ShipName) => Order;

/** Each ship is routed around the orders of those before it, and then again, in case they have cleared its way. */
function inTurn(start: NavyView, names: readonly ShipName[], ordering: Ordering): Orders {
  let view = start;
  for (const name of [...names, ...names]) view = withOrder(view, name, ordering(view, name));
  return Object.fromEntries(names.map((name) => [name, orderOf(view, name)]));
}

function sailing(pathOf: (view: NavyView, name: ShipName) => readonly Square[]): Ordering {
  return (view, name) => withPath(orderOf(view, name), pathOf(view, name));
}

export function allTo(view: NavyView, goal: Square): Orders {
  return inTurn(
    view,
    view.commands,
    sailing((now, name) => routeTo(now, name, goal)),
  );
}

/** The repair ship, unless it has orders, follows the ship that is worst hurt. */
function attack(view: NavyView, side: Side, target: ShipName): Orders {
  const [weakest] = afloatOn(view, side)
    .filter(isArmed)
    .sort((one, other) => whereabouts(view, one).percent - whereabouts(view, other).percent);
  const names = view.commands.filter((name) => isArmed(name) || isIdle(orderOf(view, name)));
  return inTurn(view, names, (now, name) => engage(now, name, isArmed(name) ? target : (weakest ?? target)));
}

/** The options of the menu "Orders for all". One that would order no ship is left out. */
export function signalsFor(view: NavyView, uiState: UiState): Signal[] {
  const { commands } = view;
  const [first] = commands;
  if (!first) return [];
  const { side } = SHIPS[first];
  const [flagship = first] = afloatOn(view, side);
  const [idle, ordered] = partition(commands, (name) => isIdle(orderOf(view, name)));
  const withGoal = idle.filter((name) => uiState.goals[name]);
  const goals = listOf(uniq(withGoal.flatMap((name) => uiState.goals[name] ?? [])));
  const offer = (names: readonly ShipName[], option: OrderOption, plan: Ordering): Signal[] =>
    names.length > 0 ? [{ ...option, orders: () => inTurn(view, names, plan) }] : [];
  return [
    ...(commands.some(isArmed) ? quarriesOf(view, first) : []).map((target) => ({
      value: `attack ${codeOf(target)}`,
      label: `All attack ${nameOf(target)}, ${whereabouts(view, target).percent}%`,
      description: 'Each closes in and lays the guns that would bear',
      comesFirst: true,
      orders: () => attack(view, side, target),
    })),
    ...offer(
      withGoal,
      {
        value: 'onward',
        label: `Sail on toward ${goals}`,
        description: 'Ships without orders carry on to the square that you named',
        comesFirst: true,
        keepsGoal: true,
      },
      sailing((now, name) => routeTo(now, name, uiState.goals[name] ?? whereabouts(now, name).square)),
    ),
    ...offer(
      idle,
      {
        value: 'ahead',
        label: 'Full speed ahead',
        description: 'Ships without orders keep the way that they head',
      },
      sailing((now, name) => fullSpeed(now, name, whereabouts(now, name).heading)),
    ),
    ...offer(
      commands.filter((name) => name !== flagship),
      {
        value: 'gather',
        label: `Gather on ${nameOf(flagship)}`,
        description: 'The others make for the end of its path',
      },
      sailing((now, name) => routeAlongside(now, name, flagship)),
    ),
    ...HEADINGS.flatMap((heading) =>
      offer(
        commands,
        { value: heading, label: `All ${heading}`, description: 'Each at its own full speed' },
        sailing((now, name) => fullSpeed(now, name, heading)),
      ),
    ),
    ...offer(
      idle,
      {
        value: 'scout',
        label: 'Scout',
        description: 'Ships without orders stay still and see twice as far',
        keepsGoal: true,
      },
      () => SCOUT,
    ),
    ...offer(
      ordered,
      { value: 'clear', label: 'Clear all orders', description: 'Every ship of yours stays put' },
      () => NO_ORDER,
    ),
  ];
}
