import { maxBy } from 'es-toolkit/array/maxBy';
import { minBy } from 'es-toolkit/array/minBy';
import { type Chance, drawNoise } from '../../../kit/chance.js';
import { plannedPose } from '../input/planning/forecast.js';
import { lastKnownOf, orderOf, shipsAfloat } from '../input/planning/knowledge.js';
import { listRoutes } from '../input/planning/routes.js';
import { repairablePoints } from '../rules/condition.js';
import { isArmed, SHIPS, type ShipName } from '../rules/fleets.js';
import { NO_ORDER, type Order, SCOUT, type Task } from '../rules/orders.js';
import { ARCS, coordsOf, distance, distanceBetween, type Square } from '../rules/sea.js';
import { SCOUTING_SIGHT, SIGHT } from '../rules/sight.js';
import type { NavyView } from '../rules/view.js';
import {
  assessFleetCover,
  buildOwnTrack,
  type FleetCover,
  type OwnTrack,
  simulateEncounter,
  valueOfPoint,
} from './encounters.js';
import { type Combatant, combatantOf, type EnemySample } from './enemy-samples.js';
import type { LevelSettings } from './levels.js';
import type { PositionScorer } from './strategy.js';

/** The values of ending in sight of an enemy that no friend will see: one not in sight now, and one that is. */
const NEW_SIGHTING_VALUE = 5;
const KEPT_SIGHTING_VALUE = 2.5;
/** Repairing even an unhurt ship is worth this share of its attack, because it may be hit this turn. */
const SPARE_REPAIR_WEIGHT = 0.05;

interface PlanningContext {
  readonly view: NavyView;
  readonly enemySamples: readonly EnemySample[];
  readonly settings: LevelSettings;
  readonly chance: Chance;
}

interface ScoredOrder {
  readonly order: Order;
  readonly score: number;
}

interface TrackScore {
  /** The score of everything except this turn's shot. */
  readonly score: number;
  /** The best fire order along the track. Its value is `taskValue`. */
  readonly task: Task | null;
  readonly taskValue: number;
}

/** Scores what a track adds to the rest of the fleet's orders, as a mean over the samples. */
function scoreTrack(
  ship: Combatant,
  ownTrack: OwnTrack,
  covers: readonly FleetCover[],
  settings: LevelSettings,
  sight: number,
): TrackScore {
  const shots = new Map<ShipName, number[]>();
  const nextShots = new Float64Array(settings.samples);
  const ownPointValue = valueOfPoint(ship.name, settings);
  let score = 0;
  for (const cover of covers) {
    const { enemy, sampleIndex, isSeen } = cover.enemySample;
    const { arcs, hitChance, endDistance } = simulateEncounter(
      ship,
      ownTrack,
      cover.enemySample,
      cover.seenMoments,
    );
    score -= settings.damageTakenWeight * Math.max(0, hitChance * cover.hitCost - cover.threatToFriends);
    if (endDistance <= enemy.range && !cover.isSunkByFriends)
      score -=
        settings.damageTakenWeight *
        settings.nextTurnWeight *
        Math.max(0, ownPointValue * enemy.damage - cover.nextThreatToFriends);
    if (endDistance <= Math.min(ship.range, cover.isSeenAtEnd ? ship.range : SIGHT) && !cover.isSunkByFriends)
      nextShots[sampleIndex] = Math.max(
        nextShots[sampleIndex] ?? 0,
        ship.damage * valueOfPoint(enemy.name, settings),
      );
    if (endDistance <= sight && !cover.isSeenAtEnd)
      score += isSeen ? KEPT_SIGHTING_VALUE : NEW_SIGHTING_VALUE;
    if (arcs === 0) continue;
    const shotValues = shots.get(enemy.name) ?? ARCS.map(() => 0);
    for (let arc = 0; arc < ARCS.length; arc++)
      shotValues[arc] = (shotValues[arc] ?? 0) + ((arcs >> arc) & 1) * cover.shotValue;
    shots.set(enemy.name, shotValues);
  }
  let [task, taskValue]: [Task | null, number] = [null, 0];
  for (const [target, shotValues] of shots)
    for (const [index, arc] of ARCS.entries())
      if ((shotValues[index] ?? 0) > taskValue)
        [task, taskValue] = [{ kind: 'fire', arc, target }, shotValues[index] ?? 0];
  score += settings.nextTurnWeight * nextShots.reduce((sum, value) => sum + value, 0);
  return { score: score / settings.samples, task, taskValue: taskValue / settings.samples };
}

function valueOfRepair(view: NavyView, damaged: ShipName, settings: LevelSettings): number {
  const points =
    repairablePoints(damaged, combatantOf(view, damaged).points) +
    SPARE_REPAIR_WEIGHT * SHIPS[damaged].attack;
  return points * valueOfPoint(damaged, settings);
}

/** Chooses the best repair for a repair ship that ends on `end`. */
function chooseRepair(
  view: NavyView,
  name: ShipName,
  end: Square,
  settings: LevelSettings,
): Pick<TrackScore, 'task' | 'taskValue'> {
  const inReach = shipsAfloat(view, SHIPS[name].side).filter(
    (friend) => friend !== name && distance(end, plannedPose(view, friend).square) <= 1,
  );
  const target = maxBy(inReach, (friend) => valueOfRepair(view, friend, settings));
  return target
    ? { task: { kind: 'repair', target }, taskValue: valueOfRepair(view, target, settings) }
    : { task: null, taskValue: 0 };
}

/** A ship that is to be repaired scores for ending beside the repair ship. */
function buildRepairScorer(view: NavyView, name: ShipName, settings: LevelSettings): PositionScorer {
  const repairShip = shipsAfloat(view, SHIPS[name].side).find((friend) => {
    const { task } = orderOf(view, friend);
    return task?.kind === 'repair' && task.target === name;
  });
  if (!repairShip) return () => 0;
  const [destination, value] = [
    coordsOf(plannedPose(view, repairShip).square),
    valueOfRepair(view, name, settings),
  ];
  return (end) => (distanceBetween(end, destination) <= 1 ? value : 0);
}

/** A fire order costs nothing, so a ship with no shot in any sample targets the nearest enemy anyway. */
function aimAtNearest(view: NavyView, name: ShipName, enemySamples: readonly EnemySample[]): Task | null {
  const from = coordsOf(lastKnownOf(view, name).square);
  const nearest = minBy(enemySamples, ({ track }) => distanceBetween(from, track.at(-1) ?? from));
  return nearest && isArmed(name) ? { kind: 'fire', arc: 'ahead', target: nearest.enemy.name } : null;
}

/** Chooses the best order for one ship, given the orders that its friends have so far. */
export function chooseOrder(
  { view, enemySamples, settings, chance }: PlanningContext,
  name: ShipName,
  scorePosition: PositionScorer,
): Order {
  const [ship, start] = [combatantOf(view, name), lastKnownOf(view, name)];
  const reach = Math.max(SCOUTING_SIGHT, ship.speed + ship.range + 1);
  const near = enemySamples.filter(({ track }) =>
    track.some((coords) => distanceBetween(coords, coordsOf(start.square)) <= reach),
  );
  const [covers, scoreRepair] = [
    assessFleetCover(view, name, near, settings),
    buildRepairScorer(view, name, settings),
  ];
  const scored = listRoutes(view, name).flatMap(({ path, square }): ScoredOrder[] => {
    const ownTrack = buildOwnTrack(start, path);
    const trackScore = scoreTrack(ship, ownTrack, covers, settings, SIGHT);
    const { task, taskValue } = isArmed(name) ? trackScore : chooseRepair(view, name, square, settings);
    const positionScore =
      scorePosition(coordsOf(square)) + scoreRepair(coordsOf(square)) + settings.noise * drawNoise(chance);
    const moving = { order: { path, task }, score: positionScore + trackScore.score + taskValue };
    if (path.length > 0) return [moving];
    return [
      moving,
      {
        order: SCOUT,
        score: positionScore + scoreTrack(ship, ownTrack, covers, settings, SCOUTING_SIGHT).score,
      },
    ];
  });
  const { order } = maxBy(scored, ({ score }) => score) ?? { order: NO_ORDER };
  return order.task ? order : { ...order, task: aimAtNearest(view, name, enemySamples) };
}
