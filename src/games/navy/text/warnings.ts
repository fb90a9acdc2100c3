import { sumBy } from 'es-toolkit/math/sumBy';
import { countOf, listOf } from '../../../lib/text.js';
import { plannedPose } from '../input/planning/forecast.js';
import { hasGivenOrders, lastKnownOf, orderOf, shipsAfloat } from '../input/planning/knowledge.js';
import { statsAt } from '../rules/condition.js';
import { enemyOf, isArmed, mapShips, type ShipName, type Side, shortName } from '../rules/fleets.js';
import { FIRST_MIDDLE_TURN, holdsMiddle, isMiddleMarked, MIDDLE } from '../rules/middle.js';
import { isIdle } from '../rules/orders.js';
import { LAST_TURN } from '../rules/state.js';
import type { NavyView } from '../rules/view.js';
import { blockedWarning, taskHint } from './plans.js';

/** From this many turns before the end, a side is reminded that damage decides. */
export const CLOSING_TURNS = 8;

/** The most serious first. */
const FAULTS = [
  'Blocked by a friend',
  'Wrong arc',
  'Too far to repair',
  'No target chosen',
  'No orders',
] as const;
type Fault = (typeof FAULTS)[number];

/** The worst that is wrong with a ship's orders. Having none is no fault until the commander has begun. */
export function faultOf(view: NavyView, name: ShipName): Fault | null {
  const order = orderOf(view, name);
  if (blockedWarning(view, name)) return 'Blocked by a friend';
  if (!view.commands.includes(name)) return null;
  if (taskHint(view, name)?.isWarning)
    return order.task ? (order.task.kind === 'fire' ? 'Wrong arc' : 'Too far to repair') : 'No target chosen';
  return isIdle(order) && (hasGivenOrders(view) || view.ready.includes(name)) ? 'No orders' : null;
}

/** Ways to warn of these ships' faults, the fullest first. None if they have none. */
export function faultWarnings(view: NavyView, names: readonly ShipName[]): string[] {
  const faults = names.map((name) => faultOf(view, name));
  const groups = FAULTS.flatMap((fault) => {
    const ships = names.filter((_, index) => faults[index] === fault).map(shortName);
    return ships.length > 0 ? [{ fault, ships }] : [];
  });
  const [worst, ...rest] = groups;
  if (!worst) return [];
  const counted = groups.map(({ fault, ships }) => `${fault}: ${countOf(ships.length, 'ship')}.`);
  const named = groups.map(({ fault, ships }) => `${fault}: ${listOf(ships)}.`);
  const total = sumBy(groups, ({ ships }) => ships.length);
  const briefest = rest.length > 0 ? `Check the orders of ${total} ships.` : counted.join(' ');
  return [named.join('\n⚠️ '), named.join(' '), counted.join(' '), briefest].map((text) => `⚠️ ${text}`);
}

function damageWarning({ turn, dealt }: NavyView, side: Side): string | null {
  const left = LAST_TURN - turn;
  if (!dealt || left > CLOSING_TURNS || dealt[side] >= dealt[enemyOf(side)]) return null;
  const when = left === 1 ? 'Last turn' : `${left} turns left`;
  return `⚠️ ${when}: losing on damage, ${dealt[side]} to ${dealt[enemyOf(side)]}.`;
}

/** It goes by where the orders so far would leave the ships, and so ends once one is sent to the middle. */
function middleWarning(view: NavyView, side: Side): string | null {
  if (view.leftMiddle.includes(side)) return '⚠️ Middle not held: sink them all to win.';
  const planned = mapShips(view.ships, (_, name) => plannedPose(view, name), side);
  if (!isMiddleMarked(view) || holdsMiddle(planned, side)) return null;
  return view.turn + 1 < FIRST_MIDDLE_TURN
    ? `⚠️ Armed ship needed in ${MIDDLE.corners} by turn ${FIRST_MIDDLE_TURN}.`
    : `⚠️ Armed ship needed in ${MIDDLE.corners} this turn.`;
}

/** An enemy that is out of sight may be near, so every gun afloat is counted. */
function sinkingWarning(view: NavyView, side: Side): string | null {
  const armed = shipsAfloat(view, side).filter(isArmed);
  if (armed.length === 1) return '⚠️ If your last armed ship sinks, you lose.';
  const enemyFire = sumBy(
    shipsAfloat(view, enemyOf(side)),
    (name) => statsAt(view.fleets, name, lastKnownOf(view, name).percent).damage,
  );
  const points = sumBy(armed, (name) => view.ships[name]?.points ?? 0);
  return points <= enemyFire ? '⚠️ One turn’s fire could sink your armed ships.' : null;
}

/** The ways in which the side is near to losing the match, a line each. */
export function defeatWarnings(view: NavyView, side: Side): string[] {
  return [middleWarning(view, side) ?? damageWarning(view, side), sinkingWarning(view, side)].filter(
    (line) => line !== null,
  );
}
