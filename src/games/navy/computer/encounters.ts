import { afloatOn, orderOf, whereabouts } from '../input/planning/knowledge.js';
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
export type Course = readonly { readonly point: Point; readonly arcs: Uint8Array }[];

interface Encounter {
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
  /** What the ship's shot would be worth after its friends', and what the enemy's shot at the ship would cost. */
  readonly gain: number;
  readonly harm: number;
  readonly isDoomed: boolean;
  /** The most that it can do to a friend, this turn and at the start of the next. */
  readonly danger: number;
  readonly nextDanger: number;
}

/** An enemy that is not already in range has to guess its target and arc. */
const CHANCE_OF_GUESSING = 0.65;
/** Each point lost costs a ship some of its guns. This is how many more shots those would have fired. */
const SHOTS_TO_COME = 3;
/** That figure for an ordinary warship, whose points are worth 1. */
const USUAL_GUNS = 0.6;
const FINISHING_WORTH = 20;
/** Damage is worth more to a ship nearer to sinking, which makes ships share a target. */
const WORTH_OF_WEARING = 0.4;

export function worthOfPoint(name: ShipName, { focus }: Style): number {
  const { attack, defence } = SHIPS[name];
  return 1 + focus * ((SHOTS_TO_COME * attack) / defence - USUAL_GUNS);
}

/** What it is worth to hit a ship that has already taken `earlier` this turn. */
function worthOfHit({ name, points }: Vessel, earlier: number, damage: number, style: Style): number {
  const left = points - earlier;
  if (left <= 0) return 0;
  const wear = 1 + style.focus * WORTH_OF_WEARING * (1 - left / SHIPS[name].defence);
  const finish = damage >= left ? style.focus * FINISHING_WORTH : 0;
  return Math.min(damage, left) * worthOfPoint(name, style) * wear + finish;
}

/** No ship's range is longer. */
const LONGEST_RANGE = Math.max(...Object.values(SHIPS).map(({ range }) => range));
const RANGE_SPAN = 2 * LONGEST_RANGE + 1;

/** For a ship in the middle of its range, a bit for each of `ARCS` that each square is in. */
function arcTable(heading: Heading): Uint8Array {
  const middle = { row: LONGEST_RANGE, column: LONGEST_RANGE };
  return Uint8Array.from({ length: RANGE_SPAN ** 2 }, (_, at) => {
    const target = { row: Math.floor(at / RANGE_SPAN), column: at % RANGE_SPAN };
    return ARCS.reduce((bits, arc, bit) => bits | (Number(isInArc(arc, middle, heading, target)) << bit), 0);
  });
}

const ARC_TABLES: Record<Heading, Uint8Array> = {
  north: arcTable('north'),
  east: arcTable('east'),
  south: arcTable('south'),
  west: arcTable('west'),
};

export function courseOf(start: Pose, path: readonly Square[]): Course {
  const course = posesAlong(start, path).map(({ square, heading }) => ({
    point: pointOf(square),
    arcs: ARC_TABLES[heading],
  }));
  for (const end = course.at(-1); end && course.length <= MOST_STEPS; ) course.push(end);
  return course;
}

export function encounterOf(
  ship: Vessel,
  course: Course,
  { enemy, track }: Threat,
  spotted: number,
): Encounter {
  let arcs = 0;
  let danger = 0;
  let endGap = 0;
  for (let moment = 0; moment < course.length; moment++) {
    const own = course[moment];
    const target = track[moment];
    if (!own || !target) break;
    endGap = gapBetween(own.point, target);
    if (endGap <= enemy.range) danger ||= moment === 0 ? 1 : CHANCE_OF_GUESSING;
    if (endGap > ship.range || (endGap > SIGHT && !((spotted >> moment) & 1))) continue;
    const down = target.row - own.point.row + LONGEST_RANGE;
    arcs |= own.arcs[down * RANGE_SPAN + target.column - own.point.column + LONGEST_RANGE] ?? 0;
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
  const own = vesselOf(view, name);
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
    const [gain, harm] = [
      worthOfHit(enemy, damage, own.damage, style),
      worthOfHit(own, 0, enemy.damage, style),
    ];
    return { threat, spotted, isFound, gain, harm, isDoomed: damage >= enemy.points, danger, nextDanger };
  });
}
