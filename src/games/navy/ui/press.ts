import type { PlayerContext } from '../../../kit/game.js';
import type { Input } from '../../../kit/ui/panel.js';
import { NO_SUCH_CONTROL } from '../../../kit/ui/panel.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { withPath } from '../input/notation/draft.js';
import { plannedPose } from '../input/planning/forecast.js';
import { orderOf } from '../input/planning/knowledge.js';
import type { ShipName, Side } from '../rules/fleets.js';
import { checkOrder } from '../rules/orders.js';
import { HEADINGS, stepFrom } from '../rules/sea.js';
import { type NavyView, ownShip, sideOf } from '../rules/view.js';
import { giving, type Outcome, undoing, withGoals } from './changes.js';
import { courseChoices, taskChoices } from './choices.js';
import { getReady } from './ready.js';
import { NAME_A_SQUARE } from './screens.js';
import { signalsFor } from './signals.js';
import { shipOfCode, type UiState, uiStateFor } from './state.js';
import { goTo, ordersForm, squareForm, typeOrders } from './typing.js';

/** An input, taken apart. */
interface Press {
  readonly verb: string;
  readonly code: string | undefined;
  readonly detail: string | undefined;
  readonly value: string;
}

function step(view: NavyView, uiState: UiState, name: ShipName, way: string | undefined): Checked<Outcome> {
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
      withGoals(uiState, orders, () => undefined),
      orders,
    ),
  );
}

function pressForShip(
  view: NavyView,
  stored: UiState,
  side: Side,
  { verb, code, detail, value }: Press,
): Checked<Outcome> {
  const name = shipOfCode(code);
  if (!name || !view.commands.includes(name)) return NO_SUCH_CONTROL;
  const uiState = { ...stored, picked: name };
  if (verb === 'pick') return allow({ uiState });
  if (verb === 'step') return step(view, uiState, name, detail);
  if (verb === 'goto') return goTo(view, uiState, side, name, value);
  if (verb === 'course' && value === NAME_A_SQUARE) return allow({ uiState, form: squareForm(name) });
  const choices =
    verb === 'course' ? courseChoices(view, uiState, name) : verb === 'task' ? taskChoices(view, name) : [];
  const choice = choices.find((each) => each.value === value);
  if (!choice) return NO_SUCH_CONTROL;
  const orders = { [name]: choice.order };
  const goal = verb === 'task' || choice.keepsGoal ? uiState.goals[name] : undefined;
  return allow(
    giving(
      view,
      withGoals(uiState, orders, () => goal),
      orders,
    ),
  );
}

function signal(view: NavyView, uiState: UiState, value: string): Checked<Outcome> {
  if (value === NAME_A_SQUARE) return allow({ uiState, form: squareForm(null) });
  const orders = signalsFor(view, uiState)
    .find((each) => each.value === value)
    ?.orders();
  if (!orders) return NO_SUCH_CONTROL;
  const keepsGoals = value === 'onward' || value === 'scout';
  return allow(
    giving(
      view,
      withGoals(uiState, orders, (name) => (keepsGoals ? uiState.goals[name] : undefined)),
      orders,
    ),
  );
}

function command(
  view: NavyView,
  uiState: UiState,
  side: Side,
  press: Press,
  player: PlayerContext,
): Checked<Outcome> {
  const { verb, code, value } = press;
  const atFleet = { ...uiState, picked: null, page: null };
  if (code !== undefined) return pressForShip(view, uiState, side, press);
  switch (verb) {
    case 'ready':
      return allow(getReady(view, { uiState: atFleet }, player));
    case 'unready':
      return allow({ uiState: atFleet, action: { ready: false } });
    case 'undo':
      return allow(undoing(view, uiState));
    case 'signal':
      return signal(view, atFleet, value);
    case 'goto':
      return goTo(view, atFleet, side, null, value);
    case 'type':
      return allow({ uiState, form: ordersForm(view) });
    case 'orders':
      return typeOrders(view, uiState, side, { typed: value, shown: null, player });
    default:
      return NO_SUCH_CONTROL;
  }
}

export function press(
  view: NavyView,
  stored: UiState,
  { id, values }: Input,
  player: PlayerContext,
): Checked<Outcome> {
  const [{ isConfirming, ...rest }, side, [verb = '', ...codes]] = [
    uiStateFor(view, stored),
    sideOf(view),
    id.split(' '),
  ];
  const [uiState, [code, detail], value] = [{ ...rest, isConfirming: false }, codes, values[0] ?? ''];
  const atFleet = { ...uiState, picked: null, page: null };
  if (verb === 'fleet') return allow({ uiState: atFleet });
  if (verb === 'report') return allow({ uiState: { ...atFleet, page: Number(code) || 0 } });
  if (!side || view.commands.length === 0) return refuse('You have no ship afloat.', 5);
  if (verb === 'confirm')
    return isConfirming ? allow({ uiState: atFleet, action: { ready: true } }) : NO_SUCH_CONTROL;
  if (verb === 'sheet') {
    const shown = codes.flatMap((each) => shipOfCode(each) ?? []);
    return typeOrders(view, uiState, side, { typed: value, shown, player });
  }
  return command(view, uiState, side, { verb, code, detail, value }, player);
}
