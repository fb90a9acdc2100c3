import { holdsPost, type Role, sideOfRole } from '../../../kit/roles.js';
import type { Result } from '../../../kit/rules.js';
import { percentOf, type Ship } from './condition.js';
import {
  type ByShip,
  enemyOf,
  FLEETS,
  type Fleets,
  mapShips,
  SHIP_NAMES,
  SHIPS,
  type ShipName,
  type Side,
} from './fleets.js';
import type { Orders } from './orders.js';
import { buildReport, type TurnReport } from './report.js';
import { sees } from './sight.js';
import type { Contact, NavyState, Sighting } from './state.js';

interface SeenShip extends Contact {
  /** A side knows the points of its own ships only. */
  readonly points?: number;
}

export interface NavyView {
  readonly viewer: Side | 'public' | 'all';
  readonly rulesVersion: number;
  readonly fleets: Fleets;
  /** The number of turns that have been resolved. */
  readonly turn: number;
  readonly ships: ByShip<SeenShip>;
  /** The ships that a set position leaves out. */
  readonly absent?: readonly ShipName[];
  readonly sunk: readonly ShipName[];
  readonly justSunk: readonly ShipName[];
  /** Enemies afloat that were seen once, and are not now. */
  readonly lastSeen: ByShip<Sighting>;
  /** The ships afloat that this viewer gives orders to. */
  readonly commands: readonly ShipName[];
  /** The fleet's orders so far, and the ships whose commanders are ready. */
  readonly orders: Orders;
  readonly ready: readonly ShipName[];
  /** Teammates' ships whose orders this viewer may alter, to fit them around its own. */
  readonly givingWay: readonly ShipName[];
  readonly report: TurnReport | null;
  /** A side knows both figures: what it has dealt, and what it has taken. */
  readonly dealt: Readonly<Record<Side, number>> | null;
  /** The sides that have failed to hold the middle. A side knows this only of itself. */
  readonly leftMiddle: readonly Side[];
  readonly result: Result<Side> | null;
}

export function sideOf({ viewer }: NavyView): Side | null {
  return viewer === 'public' || viewer === 'all' ? null : viewer;
}

/** Gives undefined unless the viewer knows the ship's points. */
export function ownShip({ ships }: NavyView, name: ShipName): Ship | undefined {
  const ship = ships[name];
  return ship?.points === undefined ? undefined : { ...ship, points: ship.points };
}

/** The side's ships that began the battle, whether or not they are afloat. */
export function shipsOf({ absent }: Pick<NavyView, 'absent'>, side: Side): readonly ShipName[] {
  return absent ? FLEETS[side].filter((name) => !absent.includes(name)) : FLEETS[side];
}

export function commandedBy(role: Role<Side>, ships: ByShip<Ship>): ShipName[] {
  return SHIP_NAMES.filter((name) => ships[name] && holdsPost(role, SHIPS[name].side, SHIPS[name].post));
}

export function contactOf({ square, heading, points }: Ship, name: ShipName): Contact {
  return { square, heading, percent: percentOf(name, points) };
}

function withPoints(ship: Ship, name: ShipName): SeenShip {
  return { ...contactOf(ship, name), points: ship.points };
}

/** Rule 17: the public sees only the ships in contact. Scouting does not extend that. */
function publicView({ rulesVersion, fleets, ships, absent, history, last, result }: NavyState): NavyView {
  const sunk = SHIP_NAMES.filter((name) => !ships[name] && !absent?.includes(name));
  return {
    viewer: 'public',
    rulesVersion,
    fleets,
    turn: history.length,
    ships: mapShips(ships, (ship, name) =>
      sees(enemyOf(SHIPS[name].side), ship.square, ships, {}) ? contactOf(ship, name) : undefined,
    ),
    ...(absent && { absent }),
    sunk,
    justSunk: sunk.filter((name) => last?.before[name]),
    lastSeen: {},
    commands: [],
    orders: {},
    ready: [],
    givingWay: [],
    report: null,
    dealt: null,
    leftMiddle: [],
    result,
  };
}

function shipsOfPosts(
  { ships }: NavyState,
  posts: readonly string[],
  among: readonly ShipName[],
): ShipName[] {
  return among.filter((name) => ships[name] && posts.includes(SHIPS[name].post));
}

function sideView(state: NavyState, role: Role<Side>): NavyView {
  const side = sideOfRole(role);
  const ships = mapShips(state.ships, (ship, name): SeenShip | undefined => {
    if (SHIPS[name].side === side) return withPoints(ship, name);
    return sees(side, ship.square, state.ships, state.last?.orders ?? {}) ? contactOf(ship, name) : undefined;
  });
  const commands = commandedBy(role, state.ships);
  const others = FLEETS[side].filter((name) => !commands.includes(name));
  return {
    ...publicView(state),
    viewer: side,
    ships,
    lastSeen: mapShips(state.sightings, (seen, name) => (ships[name] ? undefined : seen), enemyOf(side)),
    commands,
    orders: mapShips(state.orders, (order) => order, side),
    ready: shipsOfPosts(state, state.ready, FLEETS[side]),
    givingWay: shipsOfPosts(state, state.givingWay, others),
    report: state.last && buildReport(state.last, side),
    dealt: state.dealt,
    leftMiddle: state.leftMiddle.filter((each) => each === side),
  };
}

export function buildView(state: NavyState, viewer: Role<Side> | 'public' | 'all'): NavyView {
  if (viewer === 'public') return publicView(state);
  if (viewer !== 'all') return sideView(state, viewer);
  return {
    ...publicView(state),
    viewer,
    ships: mapShips(state.ships, withPoints),
    orders: state.orders,
    ready: shipsOfPosts(state, state.ready, SHIP_NAMES),
    report: state.last && buildReport(state.last),
    dealt: state.dealt,
    leftMiddle: state.leftMiddle,
  };
}
