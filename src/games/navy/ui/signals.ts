import type { MenuOption } from '../../../kit/ui/panel.js';
import { listOf } from '../../../lib/text.js';
import { withPath } from '../input/notation/draft.js';
import { engage, fullSpeed, routeAlongside, routeTo } from '../input/planning/courses.js';
import { afloatOn, orderOf, whereabouts, withOrder } from '../input/planning/knowledge.js';
import { isArmed, SHIPS, type ShipName, type Side } from '../rules/fleets.js';
import { isIdle, NO_ORDER, type Order, type Orders, SCOUT } from '../rules/orders.js';
import { HEADINGS, type Square } from '../rules/sea.js';
import type { NavyView } from '../rules/view.js';
import { nameOf } from '../text/phrases.js';
import { quarriesOf } from './choices.js';
import { codeOf, type UiState } from './state.js';

/** One choice that gives orders to several of a commander's ships. */
interface Signal extends MenuOption {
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

export function signalsFor(view: NavyView, uiState: UiState): Signal[] {
  const { commands } = view;
  const [first] = commands;
  if (!first) return [];
  const { side } = SHIPS[first];
  const [flagship = first] = afloatOn(view, side);
  const idle = commands.filter((name) => isIdle(orderOf(view, name)));
  const signal = (
    value: string,
    label: string,
    description: string,
    names: readonly ShipName[],
    ordering: Ordering,
  ): Signal[] =>
    names.length > 0 ? [{ value, label, description, orders: () => inTurn(view, names, ordering) }] : [];
  const bound = idle.filter((name) => uiState.goals[name]);
  const goals = listOf([...new Set(bound.flatMap((name) => uiState.goals[name] ?? []))]);
  const onward = sailing((now, name) =>
    routeTo(now, name, uiState.goals[name] ?? whereabouts(now, name).square),
  );
  const ahead = sailing((now, name) => fullSpeed(now, name, whereabouts(now, name).heading));
  return [
    ...(commands.some(isArmed) ? quarriesOf(view, first) : []).map((target) => ({
      value: `attack ${codeOf(target)}`,
      label: `All attack ${nameOf(target)}, ${whereabouts(view, target).percent}%`,
      description: 'Each closes in and lays the guns that would bear',
      orders: () => attack(view, side, target),
    })),
    ...signal(
      'onward',
      `Sail on toward ${goals}`,
      'Ships without orders carry on to the square that you named',
      bound,
      onward,
    ),
    ...signal('ahead', 'Full speed ahead', 'Ships without orders keep the way that they head', idle, ahead),
    ...signal(
      'gather',
      `Gather on ${nameOf(flagship)}`,
      'The others make for the end of its path',
      commands.filter((name) => name !== flagship),
      sailing((now, name) => routeAlongside(now, name, flagship)),
    ),
    ...HEADINGS.flatMap((heading) =>
      signal(
        heading,
        `All ${heading}`,
        'Each at its own full speed',
        commands,
        sailing((now, name) => fullSpeed(now, name, heading)),
      ),
    ),
    ...signal('scout', 'Scout', 'Ships without orders stay still and see twice as far', idle, () => SCOUT),
    ...signal(
      'clear',
      'Clear all orders',
      'Every ship of yours stays put',
      commands.filter((name) => !idle.includes(name)),
      () => NO_ORDER,
    ),
  ];
}
