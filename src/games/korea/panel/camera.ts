import { sumOf } from '../../numbers.js';
import { framing, keptOn } from '../picture/camera.js';
import type { Camera, Zoom } from '../picture/sheet.js';
import { membersOf } from '../rules/division.js';
import { distance, type Square } from '../rules/map.js';
import { reachOf } from '../rules/movement.js';
import type { Battle, Move } from '../rules/position.js';
import { freshUnit, type Unit, type UnitId } from '../rules/units.js';
import { dutyOf, type Sitting } from './desk.js';

/** The first zoom that shows units' numbers. */
export const CLOSE_ZOOM: Zoom = 8;
const CLOSEST_ZOOM: Zoom = 12;
/** It shows most of a small scenario's area. */
const THEATRE_ZOOM: Zoom = 4;
const WIDEST_ZOOM: Zoom = 2;
const THREAT_WITHIN = 12;

export function battleInHand({ view, desk }: Sitting): Battle | undefined {
  return view.battles[desk.battle] ?? view.battles[0];
}

function mostCentral(squares: readonly Square[]): Square {
  const spreads = squares.map((from) => sumOf(squares, (to) => distance(from, to)));
  return squares[spreads.indexOf(Math.min(...spreads))] ?? 0;
}

/** It starts on the picked unit that is most central to the others. */
export function cursorOf({ desk, field }: Sitting): Square {
  return desk.cursor ?? mostCentral(field.listed(desk.picked).map(({ at }) => at));
}

/** Where the one picked unit can march: now if it is its side's move, and otherwise next turn. */
export function reachOfPicked(sitting: Sitting): Square[] {
  const [only, other] = sitting.field.listed(sitting.desk.picked);
  if (!only || other || sitting.view.phase === 'battles') return [];
  const unit: Unit = only.side === sitting.side ? only : freshUnit(only);
  return [...reachOf(sitting.field, unit).keys()].filter((square) => square !== unit.at);
}

function subjectOf(sitting: Sitting): Square[] {
  const { view, desk, field } = sitting;
  const squaresOf = (ids: readonly UnitId[]): Square[] => field.listed(ids).map(({ at }) => at);
  const duty = dutyOf(sitting);
  const battle = battleInHand(sitting);
  if (duty && view.choice) return squaresOf(view.choice.units);
  if (duty === 'battles') {
    const touching = field.units.filter(({ side, at }) => field.isBesideEnemy(side, at));
    return battle ? squaresOf(membersOf(battle)) : touching.map(({ at }) => at);
  }
  if (desk.picked.length > 0) return squaresOf(desk.picked);
  // At the start of a turn the player needs to see what the enemy did, more than the standing orders.
  const moves = desk.draft && !desk.draft.isRoutine ? desk.draft.moves : [];
  const endsOf = (move: Move): Square[] => {
    if (move.kind === 'attack') return squaresOf([move.target]);
    return move.kind === 'march' ? move.path.slice(-1) : [move.to];
  };
  return moves.length > 0
    ? [...squaresOf(moves.map(({ unit }) => unit)), ...moves.flatMap(endsOf)]
    : frontOf(sitting);
}

/** The player's army, the enemies that are about a turn's march from it, and the deciding cities if there is room. */
function frontOf({ field, side }: Sitting): Square[] {
  const own = field.unitsOf(side).map(({ at }) => at);
  const isNear = (square: Square): boolean => own.some((at) => distance(at, square) <= THREAT_WITHIN);
  const front = field.units.map(({ at }) => at).filter(isNear);
  const { map, scenario } = field.theatre;
  const withAims = [
    ...front,
    ...(scenario.aims?.cities.flatMap((index) => map.cities[index]?.squares ?? []) ?? []),
  ];
  return framing(withAims).zoom >= Math.min(framing(front).zoom, THEATRE_ZOOM) ? withAims : front;
}

export function cameraOf(sitting: Sitting): Camera {
  if (sitting.desk.camera) return sitting.desk.camera;
  const subject = subjectOf(sitting);
  // The closest zoom would cut off a unit's reach, and the ground around a move.
  const camera = framing(subject, sitting.view.phase === 'battles' ? CLOSEST_ZOOM : CLOSE_ZOOM);
  const { area } = sitting.field.theatre.scenario;
  // Losing a row or two of a small scenario is better than halving all of it.
  if (area && subject.length > 0)
    return keptOn(camera.zoom < THEATRE_ZOOM ? { ...camera, zoom: THEATRE_ZOOM } : camera, area);
  // A few stragglers are not worth a picture in which no unit's type shows.
  const isTooWide = camera.zoom < WIDEST_ZOOM && subject.length > 0;
  return isTooWide ? { centre: mostCentral(subject), zoom: WIDEST_ZOOM } : camera;
}
