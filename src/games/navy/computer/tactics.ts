import { maxBy } from 'es-toolkit/array/maxBy';
import { type Chance, drawNoise } from '../../../kit/chance.js';
import { plannedPose } from '../input/planning/forecast.js';
import { lastKnownOf, orderOf, shipsAfloat } from '../input/planning/knowledge.js';
import { listRoutes } from '../input/planning/routes.js';
import { repairablePoints } from '../rules/condition.js';
import { FIGURES, isArmed, SHIP_NAMES, SHIPS, type ShipName } from '../rules/fleets.js';
import { NO_ORDER, type Order, SCOUT, type Task } from '../rules/orders.js';
import { ARCS, coordsOf, distance, distanceBetween, type Square } from '../rules/sea.js';
import { SCOUTING_SIGHT, SIGHT } from '../rules/sight.js';
import type { NavyView } from '../rules/view.js';
import { assessFleetCover, type FleetCover, simulateEncounter, valueOfPoint } from './encounters.js';
import { type Combatant, combatantOf, type EnemySample } from './enemy-samples.js';
import type { LevelSettings } from './levels.js';
import type { PositionScorer } from './strategy.js';
import { buildOwnTrack, gapBetween, type OwnTrack, placeOf } from './tracks.js';

/** The value of keeping in sight an enemy that no friend will see. */
const KEPT_SIGHTING_VALUE = 2.5;
/** Repairing even an unhurt ship is worth this share of its attack, because it may be hit this turn. */
const SPARE_REPAIR_WEIGHT = 0.25;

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
  const shotValues: number[] = new Array(SHIP_NAMES.length * ARCS.length).fill(0);
  const nextShots: number[] = new Array(settings.samples).fill(0);
  const ownPointValue = valueOfPoint(ship, settings);
  let score = 0;
  let task: Task | null = null;
  let taskValue = 0;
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
        ship.damage * valueOfPoint(enemy, settings),
      );
    if (endDistance <= sight && !cover.isSeenAtEnd)
      score += isSeen ? KEPT_SIGHTING_VALUE : settings.sightingValue;
    for (let bit = 0; arcs >> bit > 0; bit++) {
      const at = enemy.number * ARCS.length + bit;
      const value = (shotValues[at] ?? 0) + ((arcs >> bit) & 1) * cover.shotValue;
      shotValues[at] = value;
      if (value <= taskValue) continue;
      taskValue = value;
      task = { kind: 'fire', arc: ARCS[bit] ?? 'ahead', target: enemy.name };
    }
  }
  score += settings.nextTurnWeight * nextShots.reduce((sum, value) => sum + value, 0);
  return { score: score / settings.samples, task, taskValue: taskValue / settings.samples };
}

function valueOfRepair(view: NavyView, damaged: ShipName, settings: LevelSettings): number {
  const ship = combatantOf(view, damaged);
  const points =
    repairablePoints(damaged, ship.points) + SPARE_REPAIR_WEIGHT * FIGURES[view.fleets][damaged].attack;
  return points * valueOfPoint(ship, settings);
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

/** Chooses the best order for one ship, given the orders that its friends have so far. */
export function chooseOrder(
  { view, enemySamples, settings, chance }: PlanningContext,
  name: ShipName,
  scorePosition: PositionScorer,
): Order {
  const [ship, start] = [combatantOf(view, name), lastKnownOf(view, name)];
  const reach = Math.max(SCOUTING_SIGHT, ship.speed + ship.range + 1);
  const here = placeOf(coordsOf(start.square));
  const near = enemySamples.filter(({ track }) => track.some((place) => gapBetween(here, place) <= reach));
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
  return maxBy(scored, ({ score }) => score)?.order ?? NO_ORDER;
}
