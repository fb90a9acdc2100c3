import { uniq } from 'es-toolkit/array/uniq';
import { formatRole, holdsPost, type Role, sideOfRole } from '../../../kit/roles.js';
import type { Result, Rules } from '../../../kit/rules.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { percentOf, type Ship } from './condition.js';
import {
  type ByShip,
  bySide,
  enemyOf,
  entriesOf,
  FLEETS,
  fleetsOf,
  isArmed,
  mapShips,
  SHIP_NAMES,
  SHIPS,
  type ShipName,
  SIDES,
  type Side,
} from './fleets.js';
import { FIRST_MIDDLE_TURN, hasMiddleRule, holdsMiddle } from './middle.js';
import { checkOrder, formatOrder, isIdle, type Orders } from './orders.js';
import { lastSightings } from './report.js';
import { sees } from './sight.js';
import { LAST_TURN, type NavyState } from './state.js';
import { type ResolvedTurn, resolveTurn, shotsOf, totalDamage } from './turn.js';
import { buildView, commandedBy, contactOf, type NavyView } from './view.js';

const RULES_VERSION = 2;

export interface NavyAction {
  /** Each order replaces that ship's order. Other ships keep theirs. */
  readonly orders?: Orders;
  /** Readiness stays as it was unless this is given. */
  readonly ready?: boolean;
  /** Lets teammates alter this commander's orders, until the commander next acts or the turn resolves. */
  readonly givesWay?: boolean;
}

export const OPENING: NavyState = {
  stage: 'battle',
  rulesVersion: RULES_VERSION,
  fleets: fleetsOf(),
  ships: mapShips(
    SHIPS,
    ({ side, start, defence }): Ship => ({
      square: start,
      heading: side === 'union' ? 'south' : 'north',
      points: defence,
    }),
  ),
  orders: {},
  ready: [],
  givingWay: [],
  history: [],
  last: null,
  sightings: {},
  dealt: bySide(() => 0),
  leftMiddle: [],
  result: null,
};

/** Rule 18: the result, or null while the battle goes on. */
function findResult({ ships, dealt, leftMiddle, history }: NavyState): Result<Side> | null {
  const [armed, alsoArmed] = SIDES.filter((side) =>
    FLEETS[side].some((name) => isArmed(name) && ships[name]),
  );
  if (!armed) return { winner: null, reason: 'both-sunk' };
  if (!alsoArmed) return { winner: armed, reason: 'sunk' };
  if (history.length < LAST_TURN) return null;
  const [holder, otherHolder] = SIDES.filter((side) => !leftMiddle.includes(side));
  if (!holder) return { winner: null, reason: 'empty-middle' };
  if (!otherHolder) return { winner: holder, reason: 'middle' };
  const winner = SIDES.find((side) => dealt[side] > dealt[enemyOf(side)]) ?? null;
  return { winner, reason: winner ? 'damage' : 'equal-damage' };
}

/** Damage lands after the last step, so a ship that left sight is remembered with the percentage that it began with. */
function updateSightings(state: NavyState, last: ResolvedTurn, ships: ByShip<Ship>): NavyState['sightings'] {
  const turn = state.history.length + 1;
  const seenDuringTurn = bySide((side) => lastSightings(last, side));
  return mapShips(ships, (ship, name) => {
    const enemySide = enemyOf(SHIPS[name].side);
    if (sees(enemySide, ship.square, ships, last.orders)) return { ...contactOf(ship, name), turn };
    const [lastPose, before] = [seenDuringTurn[enemySide][name], last.before[name]];
    return lastPose && before
      ? { ...lastPose, percent: percentOf(name, before.points), turn }
      : state.sightings[name];
  });
}

/** Resolves the turn. `orders` must already have been checked. */
export function playTurn(state: NavyState, orders: Orders): NavyState {
  const { turn: last, after: ships } = resolveTurn(state.fleets, state.ships, orders);
  const shots = shotsOf(last);
  const dealt = bySide(
    (side) => state.dealt[side] + totalDamage(shots.filter(({ by }) => SHIPS[by].side === side)),
  );
  const written = mapShips(state.ships, ({ square }, name) => {
    const order = orders[name];
    return order && formatOrder(order, square);
  });
  const history = [...state.history, written];
  const sightings = updateSightings(state, last, ships);
  const mustHoldMiddle = hasMiddleRule(state.rulesVersion) && history.length >= FIRST_MIDDLE_TURN;
  const leftMiddle = SIDES.filter(
    (side) => state.leftMiddle.includes(side) || (mustHoldMiddle && !holdsMiddle(ships, side)),
  );
  const next = { ...state, ships, history, last, sightings, dealt, leftMiddle };
  return { ...next, orders: {}, ready: [], givingWay: [], result: findResult(next) };
}

function postsOf(names: readonly ShipName[]): string[] {
  return uniq(names.map((name) => SHIPS[name].post));
}

/** Rule 5: the turn waits for every commander who has a ship afloat and is not ready. */
function waitingOn({ ships, ready, result }: NavyState): Role<Side>[] {
  if (result) return [];
  return SIDES.flatMap((side) =>
    postsOf(FLEETS[side].filter((name) => ships[name]))
      .filter((post) => !ready.includes(post))
      .map((post) => formatRole(side, [post])),
  );
}

function apply(state: NavyState, role: Role<Side>, action: NavyAction): Checked<NavyState> {
  if (state.result) return refuse('The battle is over.', 18);
  for (const [name, order] of entriesOf(action.orders ?? {})) {
    const { side, post } = SHIPS[name];
    const isGivingWay = side === sideOfRole(role) && state.givingWay.includes(post);
    if (!holdsPost(role, side, post) && !isGivingWay) return refuse(`${name} is not yours to command.`, 3);
    const checked = checkOrder(state.fleets, name, state.ships[name], order);
    if (!checked.ok) return refuse(`${name}: ${checked.message}`, checked.rule);
  }
  const own = postsOf(commandedBy(role, state.ships));
  if (own.length === 0) return refuse('You have no ship afloat.', 5);
  const orders = mapShips({ ...state.orders, ...action.orders }, (order) =>
    isIdle(order) ? undefined : order,
  );
  const ready = postsOf(SHIP_NAMES).filter(
    (post) => (own.includes(post) ? action.ready : undefined) ?? state.ready.includes(post),
  );
  const givingWay = postsOf(SHIP_NAMES).filter((post) =>
    own.includes(post) ? action.givesWay : state.givingWay.includes(post),
  );
  const next = { ...state, orders, ready, givingWay };
  return allow(waitingOn(next).length > 0 ? next : playTurn(state, orders));
}

export const rules: Rules<Role<Side>, NavyState, NavyAction, NavyView> = {
  version: RULES_VERSION,
  stateVersion: 4,
  seats: SIDES,
  start: (_dice, rulesVersion = RULES_VERSION, settings) => ({
    ...OPENING,
    rulesVersion,
    fleets: fleetsOf(settings),
  }),
  apply,
  end: (state, { winner, reason }) =>
    state.result
      ? state
      : { ...state, result: { winner: SIDES.find((side) => side === winner) ?? null, reason } },
  progress: (state) => ({
    stage: state.result ? 'over' : 'play',
    turn: state.history.length,
    waitingOn: waitingOn(state),
    result: state.result,
  }),
  view: buildView,
};
