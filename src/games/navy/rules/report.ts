import { type ByShip, enemyOf, entriesOf, mapShips, SHIPS, type ShipName, type Side } from './fleets.js';
import type { Gunfire } from './gunnery.js';
import type { Stop } from './movement.js';
import { NO_ORDER, type Order } from './orders.js';
import type { Pose, Square } from './sea.js';
import { sees } from './sight.js';
import { type Repair, type ResolvedTurn, type Shot, shotsOf } from './turn.js';

interface Blocked extends Stop {
  /**
   * The ship that held the square, or a friend that also tried to enter it. Null if only an enemy tried to enter
   * it.
   */
  readonly by: ShipName | null;
}

/** What one of the viewer's own ships did in the last turn. */
export interface ShipLog {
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
export interface TurnReport {
  readonly logs: ByShip<ShipLog>;
  /** Each ship's place at each moment, or null while it was out of sight. A ship that was never seen has no entry. */
  readonly tracks: ByShip<readonly (Pose | null)[]>;
  readonly shots: readonly Shot[];
  readonly unseenHits: readonly UnseenHit[];
}

function findBlocker(name: ShipName, { stops, moments }: ResolvedTurn): Blocked | null {
  const stop = stops[name];
  if (!stop) return null;
  const holder = entriesOf(moments[stop.step] ?? {}).find(([, { square }]) => square === stop.square);
  const rival = entriesOf(stops, SHIPS[name].side).find(
    ([other, { step, square }]) => other !== name && step === stop.step && square === stop.square,
  );
  return { ...stop, by: (holder ?? rival)?.[0] ?? null };
}

function isInSight(turn: ResolvedTurn, side: Side | undefined, moment: number, square: Square): boolean {
  return !side || sees(side, square, turn.moments[moment] ?? {}, turn.orders);
}

function buildTracks(turn: ResolvedTurn, side?: Side): TurnReport['tracks'] {
  return mapShips(turn.before, (_, name) => {
    const track = turn.moments.map(({ [name]: pose }, moment) =>
      pose && isInSight(turn, side, moment, pose.square) ? pose : null,
    );
    return track.some((pose) => pose !== null) ? track : undefined;
  });
}

/** Rule 16: where a side last had each enemy in sight during the turn. */
export function lastSightings(turn: ResolvedTurn, side: Side): ByShip<Pose> {
  return mapShips(
    buildTracks(turn, side),
    (track) => track.findLast((pose) => pose !== null) ?? undefined,
    enemyOf(side),
  );
}

/** Without a side, the report hides nothing. */
export function buildReport(turn: ResolvedTurn, side?: Side): TurnReport {
  const shots = shotsOf(turn);
  const isSeen = ({ moment, from }: Shot): boolean => isInSight(turn, side, moment, from);
  const buildLog = (pointsBefore: number, name: ShipName): ShipLog => ({
    order: turn.orders[name] ?? NO_ORDER,
    pointsBefore,
    blocked: findBlocker(name, turn),
    gunfire: turn.gunfire[name] ?? null,
    repair: turn.repairs[name] ?? null,
  });
  return {
    logs: mapShips(turn.before, ({ points }, name) => buildLog(points, name), side),
    tracks: buildTracks(turn, side),
    shots: shots.filter(isSeen),
    unseenHits: shots.filter((shot) => !isSeen(shot)).map(({ target, damage }) => ({ target, damage })),
  };
}
