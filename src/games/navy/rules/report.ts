import { type ByShip, enemyOf, entriesOf, mapShips, SHIPS, type ShipName, type Side } from './fleets.js';
import type { Gunfire } from './gunnery.js';
import type { Stop } from './movement.js';
import { NO_ORDER, type Order } from './orders.js';
import type { Pose, Square } from './sea.js';
import { sees } from './sight.js';
import { type Repair, type Shot, shotsOf, type Turn } from './turn.js';

interface Blocked extends Stop {
  /** The ship seen to hold that square, or a friend that made for it. Null if only an enemy made for it. */
  readonly by: ShipName | null;
}

/** One of the viewer's own ships in the last turn. */
export interface Log {
  readonly order: Order;
  readonly pointsBefore: number;
  readonly blocked: Blocked | null;
  readonly gunfire: Gunfire | null;
  readonly repair: Repair | null;
}

/** A hit from a ship that was out of sight as it fired. */
interface UnseenHit {
  readonly target: ShipName;
  readonly damage: number;
}

/** The last turn, as far as the viewer could know it. */
export interface Report {
  readonly logs: ByShip<Log>;
  /** Each ship at each moment, with null where it was out of sight. One never seen has no entry. */
  readonly tracks: ByShip<readonly (Pose | null)[]>;
  readonly shots: readonly Shot[];
  readonly unseenHits: readonly UnseenHit[];
}

function blockedOf(name: ShipName, { stops, moments }: Turn): Blocked | null {
  const stop = stops[name];
  if (!stop) return null;
  const holder = entriesOf(moments[stop.step] ?? {}).find(([, { square }]) => square === stop.square);
  const rival = entriesOf(stops, SHIPS[name].side).find(
    ([other, { step, square }]) => other !== name && step === stop.step && square === stop.square,
  );
  return { ...stop, by: (holder ?? rival)?.[0] ?? null };
}

function isInSight(turn: Turn, side: Side | undefined, moment: number, square: Square): boolean {
  return !side || sees(side, square, turn.moments[moment] ?? {}, turn.orders);
}

function tracksOf(turn: Turn, side?: Side): Report['tracks'] {
  return mapShips(turn.before, (_, name) => {
    const track = turn.moments.map(({ [name]: pose }, moment) =>
      pose && isInSight(turn, side, moment, pose.square) ? pose : null,
    );
    return track.some((pose) => pose !== null) ? track : undefined;
  });
}

/** Rule 16: where a side last had each enemy in sight during the turn. */
export function lastSightings(turn: Turn, side: Side): ByShip<Pose> {
  return mapShips(
    tracksOf(turn, side),
    (track) => track.findLast((pose) => pose !== null) ?? undefined,
    enemyOf(side),
  );
}

/** With no side, the whole turn. */
export function reportOf(turn: Turn, side?: Side): Report {
  const shots = shotsOf(turn);
  const isSeen = ({ moment, from }: Shot): boolean => isInSight(turn, side, moment, from);
  const logOf = (pointsBefore: number, name: ShipName): Log => ({
    order: turn.orders[name] ?? NO_ORDER,
    pointsBefore,
    blocked: blockedOf(name, turn),
    gunfire: turn.gunfire[name] ?? null,
    repair: turn.repairs[name] ?? null,
  });
  return {
    logs: mapShips(turn.before, ({ points }, name) => logOf(points, name), side),
    tracks: tracksOf(turn, side),
    shots: shots.filter(isSeen),
    unseenHits: shots.filter((shot) => !isSeen(shot)).map(({ target, damage }) => ({ target, damage })),
  };
}
