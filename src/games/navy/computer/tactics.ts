import { type Chance, whim } from '../../../kit/chance.js';
import { plannedPose } from '../input/planning/forecast.js';
import { afloatOn, orderOf, whereabouts } from '../input/planning/knowledge.js';
import { cheapest, voyagesOf } from '../input/planning/voyages.js';
import { repairFor } from '../rules/condition.js';
import { isArmed, SHIPS, type ShipName } from '../rules/fleets.js';
import { type Order, SCOUT, type Task } from '../rules/orders.js';
import { ARCS, distance, gapBetween, pointOf, type Square } from '../rules/sea.js';
import { SCOUTING_SIGHT, SIGHT } from '../rules/sight.js';
import type { NavyView } from '../rules/view.js';
import {
  type Course,
  courseOf,
  encounterOf,
  type Situation,
  situationsFor,
  worthOfPoint,
} from './encounters.js';
import { type Threat, type Vessel, vesselOf } from './guesses.js';
import type { Style } from './levels.js';
import type { Pull } from './strategy.js';

/** What it is worth to find an enemy that no other ship would. */
const SIGHTING_WORTH = 5;
const SHADOWING_WORTH = 2.5;
/** A repair that is ordered in case the patient is hit this turn. */
const PRECAUTION_WORTH = 0.05;

interface Deliberation {
  readonly view: NavyView;
  readonly threats: readonly Threat[];
  readonly style: Style;
  readonly chance: Chance;
}

interface Scored {
  readonly order: Order;
  readonly score: number;
}

interface Outlook {
  /** All but this turn's shot. */
  readonly score: number;
  /** The best fire order, and what it is worth. */
  readonly task: Task | null;
  readonly gain: number;
}

/** The mean, over the guesses, of what a course adds to what the rest of the fleet already does. */
function outlookOf(
  ship: Vessel,
  course: Course,
  situations: readonly Situation[],
  style: Style,
  sight: number,
): Outlook {
  const shots = new Map<ShipName, number[]>();
  const nextShots = new Float64Array(style.guesses);
  const ownWorth = worthOfPoint(ship.name, style);
  let score = 0;
  for (const situation of situations) {
    const { enemy, guess, isSeen } = situation.threat;
    const { arcs, danger, endGap } = encounterOf(ship, course, situation.threat, situation.spotted);
    score -= style.caution * Math.max(0, danger * situation.harm - situation.danger);
    if (endGap <= enemy.range && !situation.isDoomed)
      score -= style.caution * style.lookAhead * Math.max(0, ownWorth * enemy.damage - situation.nextDanger);
    if (endGap <= Math.min(ship.range, situation.isFound ? ship.range : SIGHT) && !situation.isDoomed)
      nextShots[guess] = Math.max(nextShots[guess] ?? 0, ship.damage * worthOfPoint(enemy.name, style));
    if (endGap <= sight && !situation.isFound) score += isSeen ? SHADOWING_WORTH : SIGHTING_WORTH;
    if (arcs === 0) continue;
    const gains = shots.get(enemy.name) ?? ARCS.map(() => 0);
    for (let arc = 0; arc < ARCS.length; arc++)
      gains[arc] = (gains[arc] ?? 0) + ((arcs >> arc) & 1) * situation.gain;
    shots.set(enemy.name, gains);
  }
  let [task, gain]: [Task | null, number] = [null, 0];
  for (const [target, gains] of shots)
    for (const [index, arc] of ARCS.entries())
      if ((gains[index] ?? 0) > gain) [task, gain] = [{ kind: 'fire', arc, target }, gains[index] ?? 0];
  score += style.lookAhead * nextShots.reduce((sum, worth) => sum + worth, 0);
  return { score: score / style.guesses, task, gain: gain / style.guesses };
}

function repairWorth(view: NavyView, patient: ShipName, style: Style): number {
  const gain = repairFor(patient, vesselOf(view, patient).points) + PRECAUTION_WORTH * SHIPS[patient].attack;
  return gain * worthOfPoint(patient, style);
}

/** The best repair for a repair ship that ends on that square. */
function repairFrom(
  view: NavyView,
  name: ShipName,
  end: Square,
  style: Style,
): Pick<Outlook, 'task' | 'gain'> {
  const [target] = afloatOn(view, SHIPS[name].side)
    .filter((friend) => friend !== name && distance(end, plannedPose(view, friend).square) <= 1)
    .sort((one, other) => repairWorth(view, other, style) - repairWorth(view, one, style));
  return target
    ? { task: { kind: 'repair', target }, gain: repairWorth(view, target, style) }
    : { task: null, gain: 0 };
}

/** A ship that the repair ship has been ordered to gains by ending beside it. */
function careAt(view: NavyView, name: ShipName, style: Style): Pull {
  const tender = afloatOn(view, SHIPS[name].side).find((friend) => {
    const { task } = orderOf(view, friend);
    return task?.kind === 'repair' && task.target === name;
  });
  if (!tender) return () => 0;
  const [berth, worth] = [pointOf(plannedPose(view, tender).square), repairWorth(view, name, style)];
  return (end) => (gapBetween(end, berth) <= 1 ? worth : 0);
}

/** Guns cost nothing to lay, so with no shot in any guess they wait for the nearest enemy. */
function blindShot(view: NavyView, name: ShipName, threats: readonly Threat[]): Task | null {
  const from = pointOf(whereabouts(view, name).square);
  const [first, ...rest] = threats;
  if (!first || !isArmed(name)) return null;
  const { enemy } = cheapest([first, ...rest], ({ track }) => gapBetween(from, track.at(-1) ?? from));
  return { kind: 'fire', arc: 'ahead', target: enemy.name };
}

/** The best order for one ship, given the orders that its friends have so far. */
export function bestOrder({ view, threats, style, chance }: Deliberation, name: ShipName, pull: Pull): Order {
  const [ship, start] = [vesselOf(view, name), whereabouts(view, name)];
  const reach = Math.max(SCOUTING_SIGHT, ship.speed + ship.range + 1);
  const near = threats.filter(({ track }) =>
    track.some((point) => gapBetween(point, pointOf(start.square)) <= reach),
  );
  const [situations, care] = [situationsFor(view, name, near, style), careAt(view, name, style)];
  const scored = voyagesOf(view, name).flatMap(({ path, square }): Scored[] => {
    const course = courseOf(start, path);
    const outlook = outlookOf(ship, course, situations, style, SIGHT);
    const { task, gain } = isArmed(name) ? outlook : repairFrom(view, name, square, style);
    const place = pull(pointOf(square)) + care(pointOf(square)) + style.whim * whim(chance);
    const sailing = { order: { path, task }, score: place + outlook.score + gain };
    if (path.length > 0) return [sailing];
    return [
      sailing,
      { order: SCOUT, score: place + outlookOf(ship, course, situations, style, SCOUTING_SIGHT).score },
    ];
  });
  const { order } = scored.reduce((best, each) => (each.score > best.score ? each : best));
  return order.task ? order : { ...order, task: blindShot(view, name, threats) };
}
