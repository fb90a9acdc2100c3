import type { PlayerContext } from '../../game.js';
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
import { getReady } from './ready.js';
import { NAME_A_SQUARE } from './screens.js';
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

function command(
  view: NavyView,
  desk: Desk,
  side: Side,
  press: Press,
  player: PlayerContext,
): Checked<Outcome> {
  const { verb, code, value } = press;
  const atFleet = { ...desk, picked: null, page: null };
  if (code !== undefined) return pressForShip(view, desk, side, press);
  switch (verb) {
    case 'ready':
      return allow(getReady(view, { desk: atFleet }, player));
    case 'unready':
      return allow({ desk: atFleet, action: { ready: false } });
    case 'undo':
      return allow(undoing(view, desk));
    case 'signal':
      return signal(view, atFleet, value);
    case 'goto':
      return goTo(view, atFleet, side, null, value);
    case 'type':
      return allow({ desk, form: ordersForm(view) });
    case 'orders':
      return typeOrders(view, desk, side, { typed: value, shown: null, player });
    default:
      return NO_SUCH_CONTROL;
  }
}

export function press(
  view: NavyView,
  stored: Desk,
  { id, values }: Input,
  player: PlayerContext,
): Checked<Outcome> {
  const [{ isConfirming, ...rest }, side, [verb = '', ...codes]] = [
    deskFor(view, stored),
    sideOf(view),
    id.split(' '),
  ];
  const [desk, [code, detail], value] = [{ ...rest, isConfirming: false }, codes, values[0] ?? ''];
  const atFleet = { ...desk, picked: null, page: null };
  if (verb === 'fleet') return allow({ desk: atFleet });
  if (verb === 'report') return allow({ desk: { ...atFleet, page: Number(code) || 0 } });
  if (!side || view.commands.length === 0) return refuse('You have no ship afloat.', 5);
  if (verb === 'confirm')
    return isConfirming ? allow({ desk: atFleet, action: { ready: true } }) : NO_SUCH_CONTROL;
  if (verb === 'sheet') {
    const shown = codes.flatMap((each) => shipOfCode(each) ?? []);
    return typeOrders(view, desk, side, { typed: value, shown, player });
  }
  return command(view, desk, side, { verb, code, detail, value }, player);
}
