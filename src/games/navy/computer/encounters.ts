import { afloatOn, orderOf, whereabouts } from '../plotting/knowledge.js';
import { SHIPS, type ShipName } from '../rules/fleets.js';
import { MOST_STEPS } from '../rules/movement.js';
import {
  ARCS,
  gapBetween,
  type Heading,
  isInArc,
  type Point,
  type Pose,
  pointOf,
  posesAlong,
  type Square,
} from '../rules/sea.js';
import { SIGHT, sightOf } from '../rules/sight.js';
import type { NavyView } from '../rules/view.js';
import { type Threat, type Vessel, vesselOf } from './guesses.js';
import type { Style } from './levels.js';

/** One of the fleet's own ships at each moment of a turn. */
export type Course = readonly { readonly point: Point; readonly heading: Heading }[];

export interface Encounter {
  /** A bit for each of `ARCS` in which the ship would get its shot. */
  readonly arcs: number;
  /** The chance that the enemy could hit it, if it tried. */
  readonly danger: number;
  readonly endGap: number;
}

/** A threat, and what the rest of the fleet does about it. */
export interface Situation {
  readonly threat: Threat;
  /** A bit for each moment at which a friend sees it. */
  readonly spotted: number;
  readonly isFound: boolean;
  /** What friends deal it. */
  readonly damage: number;
  readonly isDoomed: boolean;
  /** The most that it can do to a friend, this turn and at the start of the next. */
  readonly danger: number;
  readonly nextDanger: number;
}

/** An enemy that is not already in range has to guess its target and arc. */
const CHANCE_OF_GUESSING = 0.65;
/** Each point lost costs a ship some of its guns. This is how many more shots those would have fired. */
const SHOTS_TO_COME = 3;
const FINISHING_WORTH = 20;
/** Damage is worth more to a ship nearer to sinking, which makes ships share a target. */
const WORTH_OF_WEARING = 0.4;

export function worthOfPoint(name: ShipName, { focus }: Style): number {
  const { attack, defence } = SHIPS[name];
  return 1 + focus * ((SHOTS_TO_COME * attack) / defence - 0.6);
}

/** What it is worth to hit a ship that has already taken `earlier` this turn. */
export function worthOfHit({ name, points }: Vessel, earlier: number, damage: number, style: Style): number {
  const left = points - earlier;
  if (left <= 0) return 0;
  const wear = 1 + style.focus * WORTH_OF_WEARING * (1 - left / SHIPS[name].defence);
  const finish = damage >= left ? style.focus * FINISHING_WORTH : 0;
  return Math.min(damage, left) * worthOfPoint(name, style) * wear + finish;
}

export function courseOf(start: Pose, path: readonly Square[]): Course {
  const poses = posesAlong(start, path);
  return Array.from({ length: MOST_STEPS + 1 }, (_, moment) => {
    const { square, heading } = poses[moment] ?? poses.at(-1) ?? start;
    return { point: pointOf(square), heading };
  });
}

export function encounterOf(
  ship: Vessel,
  course: Course,
  { enemy, track }: Threat,
  spotted: number,
): Encounter {
  let [arcs, danger, endGap] = [0, 0, 0];
  for (let moment = 0; moment < course.length; moment++) {
    const own = course[moment];
    const target = track[moment];
    if (!own || !target) break;
    endGap = gapBetween(own.point, target);
    if (endGap <= enemy.range) danger ||= moment === 0 ? 1 : CHANCE_OF_GUESSING;
    if (endGap > ship.range || (endGap > SIGHT && !((spotted >> moment) & 1))) continue;
    for (let arc = 0; arc < ARCS.length; arc++)
      if (isInArc(ARCS[arc] ?? 'ahead', own.point, own.heading, target)) arcs |= 1 << arc;
  }
  return { arcs, danger, endGap };
}

/** How each threat stands under the orders of every ship but `name`, whoever gave them. */
export function situationsFor(
  view: NavyView,
  name: ShipName,
  threats: readonly Threat[],
  style: Style,
): Situation[] {
  const friends = afloatOn(view, SHIPS[name].side)
    .filter((friend) => friend !== name)
    .map((friend) => ({
      ship: vesselOf(view, friend),
      task: orderOf(view, friend).task,
      sight: sightOf(friend, view.orders),
      course: courseOf(whereabouts(view, friend), orderOf(view, friend).path),
    }));
  return threats.map((threat) => {
    const { enemy, track } = threat;
    let [spotted, damage, danger, nextDanger] = [0, 0, 0, 0];
    for (const { course, sight } of friends)
      for (const [moment, { point }] of course.entries())
        if (gapBetween(point, track[moment] ?? point) <= sight) spotted |= 1 << moment;
    for (const { ship, task, course } of friends) {
      const met = encounterOf(ship, course, threat, spotted);
      if (task?.kind === 'fire' && task.target === enemy.name && (met.arcs >> ARCS.indexOf(task.arc)) & 1)
        damage += ship.damage;
      danger = Math.max(danger, met.danger * worthOfHit(ship, 0, enemy.damage, style));
      if (met.endGap <= enemy.range)
        nextDanger = Math.max(nextDanger, enemy.damage * worthOfPoint(ship.name, style));
    }
    const isFound = spotted >> MOST_STEPS === 1;
    return { threat, spotted, isFound, damage, isDoomed: damage >= enemy.points, danger, nextDanger };
  });
}
