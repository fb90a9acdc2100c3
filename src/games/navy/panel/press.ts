import type { Input } from '../../panel.js';
import { NO_SUCH_CONTROL } from '../../panel.js';
import { allow, type Checked, refuse } from '../../rules.js';
import { withPath } from '../notation/draft.js';
import { plannedPose } from '../plotting/forecast.js';
import { orderOf } from '../plotting/knowledge.js';
import type { ShipName, Side } from '../rules/fleets.js';
import { checkOrder } from '../rules/orders.js';
import { HEADINGS, stepFrom } from '../rules/sea.js';
import { type NavyView, ownShip, sideOf } from '../rules/view.js';
import { giving, type Outcome, undoing, withGoals } from './changes.js';
import { courseChoices, taskChoices } from './choices.js';
import { type Desk, deskFor, shipOfCode } from './desk.js';
import { isReady, NAME_A_SQUARE } from './screens.js';
import { signalsFor } from './signals.js';
import { goTo, ordersForm, squareForm, typeOrders } from './typing.js';

/** An input, taken apart. */
interface Press {
  readonly verb: string;
  readonly code: string | undefined;
  readonly detail: string | undefined;
  readonly value: string;
}

function step(view: NavyView, desk: Desk, name: ShipName, way: string | undefined): Checked<Outcome> {
  const heading = HEADINGS.find((each) => each === way);
  if (!heading) return NO_SUCH_CONTROL;
  const square = stepFrom(plannedPose(view, name).square, heading);
  if (!square) return refuse(`${name} cannot sail off the chart.`, 1);
  const orders = { [name]: withPath(orderOf(view, name), [...orderOf(view, name).path, square]) };
  const checked = checkOrder(name, ownShip(view, name), orders[name] ?? orderOf(view, name));
  if (!checked.ok) return refuse(`${name} has no step left this turn.`, checked.rule);
  return allow(
    giving(
      view,
      withGoals(desk, orders, () => undefined),
      orders,
    ),
  );
}

function pressForShip(
  view: NavyView,
  stored: Desk,
  side: Side,
  { verb, code, detail, value }: Press,
): Checked<Outcome> {
  const name = shipOfCode(code);
  if (!name || !view.commands.includes(name)) return NO_SUCH_CONTROL;
  const desk = { ...stored, picked: name };
  if (verb === 'pick') return allow({ desk });
  if (verb === 'step') return step(view, desk, name, detail);
  if (verb === 'goto') return goTo(view, desk, side, name, value);
  if (verb === 'course' && value === NAME_A_SQUARE) return allow({ desk, form: squareForm(name) });
  const choices =
    verb === 'course' ? courseChoices(view, desk, name) : verb === 'task' ? taskChoices(view, name) : [];
  const choice = choices.find((each) => each.value === value);
  if (!choice) return NO_SUCH_CONTROL;
  const orders = { [name]: choice.order };
  const goal = verb === 'task' || choice.keepsGoal ? desk.goals[name] : undefined;
  return allow(
    giving(
      view,
      withGoals(desk, orders, () => goal),
      orders,
    ),
  );
}

function signal(view: NavyView, desk: Desk, value: string): Checked<Outcome> {
  if (value === NAME_A_SQUARE) return allow({ desk, form: squareForm(null) });
  const orders = signalsFor(view, desk)
    .find((each) => each.value === value)
    ?.orders();
  if (!orders) return NO_SUCH_CONTROL;
  const keepsGoals = value === 'onward' || value === 'scout';
  return allow(
    giving(
      view,
      withGoals(desk, orders, (name) => (keepsGoals ? desk.goals[name] : undefined)),
      orders,
    ),
  );
}

function command(view: NavyView, desk: Desk, side: Side, press: Press): Checked<Outcome> {
  const { verb, code, value } = press;
  const atFleet = { ...desk, picked: null, page: null };
  if (code !== undefined) return pressForShip(view, desk, side, press);
  switch (verb) {
    case 'ready':
    case 'unready': {
      const ready = verb === 'ready';
      return allow({ desk: atFleet, ...((!ready || !isReady(view)) && { action: { ready } }) });
    }
    case 'undo':
      return allow(undoing(view, desk));
    case 'signal':
      return signal(view, atFleet, value);
    case 'goto':
      return goTo(view, atFleet, side, null, value);
    case 'type':
      return allow({ desk, form: ordersForm(view) });
    case 'orders':
    case 'sheet':
      return value.trim() === ''
        ? allow({ desk: atFleet })
        : typeOrders(view, desk, side, value, verb === 'sheet');
    default:
      return NO_SUCH_CONTROL;
  }
}

export function press(view: NavyView, stored: Desk, { id, values }: Input): Checked<Outcome> {
  const [desk, side, [verb = '', code, detail]] = [deskFor(view, stored), sideOf(view), id.split(' ')];
  if (verb === 'fleet') return allow({ desk: { ...desk, picked: null, page: null } });
  if (verb === 'report') return allow({ desk: { ...desk, picked: null, page: Number(code) || 0 } });
  if (!side || view.commands.length === 0) return refuse('You have no ship afloat.', 5);
  return command(view, desk, side, { verb, code, detail, value: values[0] ?? '' });
}
