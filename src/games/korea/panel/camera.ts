import { framing } from '../picture/camera.js';
import type { Camera, Zoom } from '../picture/sheet.js';
import { membersOf } from '../rules/division.js';
import { distance, type Square } from '../rules/map.js';
import { reachOf } from '../rules/movement.js';
import type { Battle } from '../rules/position.js';
import { freshUnit, type Unit, type UnitId } from '../rules/units.js';
import { dutyOf, type Sitting } from './desk.js';

/** The first zoom that shows units' numbers. */
export const CLOSE_ZOOM: Zoom = 8;
const CLOSEST_ZOOM: Zoom = 12;

export function battleInHand({ view, desk }: Sitting): Battle | undefined {
  return view.battles[desk.battle] ?? view.battles[0];
}

/** It starts on the picked unit that is most central to the others. */
export function cursorOf({ desk, field }: Sitting): Square {
  const squares = field.listed(desk.picked).map(({ at }) => at);
  const spread = (from: Square): number => squares.reduce((sum, to) => sum + distance(from, to), 0);
  return desk.cursor ?? squares.toSorted((one, other) => spread(one) - spread(other))[0] ?? 0;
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
  const moves = desk.draft?.moves ?? [];
  const ends = moves.flatMap((move) =>
    move.kind === 'march'
      ? move.path.slice(-1)
      : move.kind === 'attack'
        ? squaresOf([move.target])
        : [move.to],
  );
  return moves.length > 0
    ? [...squaresOf(moves.map(({ unit }) => unit)), ...ends]
    : field.units.map(({ at }) => at);
}

export function cameraOf(sitting: Sitting): Camera {
  if (sitting.desk.camera) return sitting.desk.camera;
  // The closest zoom would cut off a unit's reach, and the ground around a move.
  return framing(subjectOf(sitting), sitting.view.phase === 'battles' ? CLOSEST_ZOOM : CLOSE_ZOOM);
}
