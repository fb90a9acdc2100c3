import { anyOf, type Chance, drawIndex } from '../../../kit/chance.js';
import { whereabouts } from '../input/planning/knowledge.js';
import { type Powers, powersAt } from '../rules/condition.js';
import { type ByShip, entriesOf, isArmed, SHIPS, type ShipName, type Side } from '../rules/fleets.js';
import { MOST_STEPS } from '../rules/movement.js';
import {
  COMPASS,
  gapBetween,
  HEADINGS,
  POINTS,
  type Point,
  pointOf,
  squareAt,
  stepsBetween,
} from '../rules/sea.js';
import type { NavyView } from '../rules/view.js';
import type { Belief } from './beliefs.js';
import type { Style } from './levels.js';

/** Where a ship is at each moment of a turn. */
type Track = readonly Point[];

export interface Vessel extends Powers {
  readonly name: ShipName;
  readonly points: number;
}

/** One guess at what one enemy will do. Those with the same `guess` make up a whole turn. */
export interface Threat {
  readonly guess: number;
  readonly enemy: Vessel;
  readonly track: Track;
  readonly isSeen: boolean;
}

const INTENTS = ['stay', 'close', 'flee', 'wander'] as const;
type Intent = (typeof INTENTS)[number];

/** The weights of `INTENTS`. */
const WHEN_FIT = [2, 5, 1, 2];
const WHEN_WEAK = [2, 1, 5, 2];
const WEAK_PERCENT = 45;

export function vesselOf(view: NavyView, name: ShipName): Vessel {
  const { percent } = whereabouts(view, name);
  const points = view.ships[name]?.points ?? (SHIPS[name].defence * percent) / 100;
  return { name, points, ...powersAt(name, percent) };
}

function nextPoint(from: Point, intent: Intent, quarry: Point, range: number, chance: Chance): Point {
  if (intent === 'stay' || (intent === 'close' && gapBetween(from, quarry) < range)) return from;
  const steps = HEADINGS.map((heading) => ({
    row: from.row + COMPASS[heading].row,
    column: from.column + COMPASS[heading].column,
  })).filter((to) => squareAt(to) !== null);
  const gain = (to: Point): number =>
    gapBetween(to, quarry) - gapBetween(from, quarry) ||
    (stepsBetween(to, quarry) - stepsBetween(from, quarry)) / 2;
  const sign = { close: -1, flee: 1, wander: 0 }[intent];
  return (
    steps[
      drawIndex(
        steps.map((to) => Math.exp(2 * sign * gain(to))),
        chance,
      )
    ] ?? from
  );
}

function trackOf(enemy: Vessel, start: Point, intent: Intent, quarry: Point, chance: Chance): Track {
  const track = [start];
  for (let [step, at] = [1, start]; step <= MOST_STEPS; step++) {
    if (step <= enemy.speed) at = nextPoint(at, intent, quarry, enemy.range, chance);
    track.push(at);
  }
  return track;
}

export function guessThreats(
  view: NavyView,
  side: Side,
  beliefs: ByShip<Belief>,
  style: Style,
  chance: Chance,
): Threat[] {
  const fleet = entriesOf(view.ships, side).map(([, { square }]) => pointOf(square));
  return entriesOf(beliefs).flatMap(([name, belief]) => {
    const [enemy, seen] = [vesselOf(view, name), view.ships[name]];
    const isWeak = !isArmed(name) || whereabouts(view, name).percent <= WEAK_PERCENT;
    return Array.from({ length: style.guesses }, (_, guess): Threat => {
      const start =
        (seen ? undefined : POINTS[drawIndex(belief, chance)]) ?? pointOf(whereabouts(view, name).square);
      const nearest = fleet.toSorted((one, other) => gapBetween(start, one) - gapBetween(start, other));
      const quarry = anyOf(nearest.slice(0, 2), chance) ?? start;
      const intent = (style.foresees && INTENTS[drawIndex(isWeak ? WHEN_WEAK : WHEN_FIT, chance)]) || 'stay';
      return {
        guess,
        enemy,
        track: trackOf(enemy, start, intent, quarry, chance),
        isSeen: seen !== undefined,
      };
    });
  });
}
