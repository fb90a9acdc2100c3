import { anyOf, type Chance, drawIndex } from '../../../kit/chance.js';
import { lastKnownOf } from '../input/planning/knowledge.js';
import { mostPointsAt, type ShipStats, statsAt } from '../rules/condition.js';
import {
  type ByShip,
  entriesOf,
  FIGURES,
  isArmed,
  SHIP_NAMES,
  SHIPS,
  type ShipName,
  type Side,
} from '../rules/fleets.js';
import { MOST_STEPS } from '../rules/movement.js';
import {
  ALL_COORDS,
  COMPASS,
  type Coords,
  coordsOf,
  distanceBetween,
  HEADINGS,
  squareAt,
  stepsBetween,
} from '../rules/sea.js';
import type { NavyView } from '../rules/view.js';
import type { PositionOdds } from './enemy-positions.js';
import type { LevelSettings } from './levels.js';
import { placeOf, type Track } from './tracks.js';

/** A ship's fighting figures. An enemy is taken to have the most points that its percentage allows. */
export interface Combatant extends ShipStats {
  readonly name: ShipName;
  /** Its index in `SHIP_NAMES`. */
  readonly number: number;
  readonly points: number;
  /** Its full attack for each point of its full defence. */
  readonly firepower: number;
}

/**
 * One random guess at what one enemy ship will do. The samples with the same `sampleIndex` make up a whole enemy
 * turn.
 */
export interface EnemySample {
  readonly sampleIndex: number;
  readonly enemy: Combatant;
  readonly track: Track;
  readonly isSeen: boolean;
}

const INTENTS = ['stay', 'close', 'flee', 'wander'] as const;
type Intent = (typeof INTENTS)[number];

/** How likely each of `INTENTS` is. A ship is weak if it is unarmed, or at `WEAK_PERCENT` or under. */
const STRONG_SHIP_WEIGHTS = [3, 9, 1, 3];
const WEAK_SHIP_WEIGHTS = [2, 1, 5, 2];
const WEAK_PERCENT = 30;

export function combatantOf(view: NavyView, name: ShipName): Combatant {
  const { percent } = lastKnownOf(view, name);
  const points = view.ships[name]?.points ?? mostPointsAt(name, percent);
  const { damage, range, speed } = statsAt(view.fleets, name, percent);
  const firepower = FIGURES[view.fleets][name].attack / SHIPS[name].defence;
  return { name, number: SHIP_NAMES.indexOf(name), points, firepower, damage, range, speed };
}

function sampleStep(from: Coords, intent: Intent, opponent: Coords, range: number, chance: Chance): Coords {
  if (intent === 'stay' || (intent === 'close' && distanceBetween(from, opponent) < range)) return from;
  const steps = HEADINGS.map((heading) => ({
    row: from.row + COMPASS[heading].row,
    column: from.column + COMPASS[heading].column,
  })).filter((to) => squareAt(to) !== null);
  const distanceGained = (to: Coords): number =>
    distanceBetween(to, opponent) - distanceBetween(from, opponent) ||
    (stepsBetween(to, opponent) - stepsBetween(from, opponent)) / 2;
  const sign = { close: -1, flee: 1, wander: 0 }[intent];
  return (
    steps[
      drawIndex(
        steps.map((to) => Math.exp(2 * sign * distanceGained(to))),
        chance,
      )
    ] ?? from
  );
}

function sampleTrack(
  enemy: Combatant,
  start: Coords,
  intent: Intent,
  opponent: Coords,
  chance: Chance,
): Track {
  const track = [placeOf(start)];
  for (let [step, at] = [1, start]; step <= MOST_STEPS; step++) {
    if (step <= enemy.speed) at = sampleStep(at, intent, opponent, enemy.range, chance);
    track.push(placeOf(at));
  }
  return track;
}

/** Draws a starting square, an intent and a track for each enemy, `settings.samples` times. */
export function sampleEnemyMoves(
  view: NavyView,
  side: Side,
  oddsByShip: ByShip<PositionOdds>,
  settings: LevelSettings,
  chance: Chance,
): EnemySample[] {
  const fleet = entriesOf(view.ships, side).map(([, { square }]) => coordsOf(square));
  return entriesOf(oddsByShip).flatMap(([name, odds]) => {
    const [enemy, seen] = [combatantOf(view, name), view.ships[name]];
    const isWeak = !isArmed(name) || lastKnownOf(view, name).percent <= WEAK_PERCENT;
    return Array.from({ length: settings.samples }, (_, sampleIndex): EnemySample => {
      const start =
        (seen ? undefined : ALL_COORDS[drawIndex(odds, chance)]) ?? coordsOf(lastKnownOf(view, name).square);
      const nearest = fleet.toSorted(
        (one, other) => distanceBetween(start, one) - distanceBetween(start, other),
      );
      const opponent = anyOf(nearest.slice(0, 2), chance) ?? start;
      const intent =
        (settings.expectsMovement &&
          INTENTS[drawIndex(isWeak ? WEAK_SHIP_WEIGHTS : STRONG_SHIP_WEIGHTS, chance)]) ||
        'stay';
      return {
        sampleIndex,
        enemy,
        track: sampleTrack(enemy, start, intent, opponent, chance),
        isSeen: seen !== undefined,
      };
    });
  });
}
