import { minBy } from 'es-toolkit/array/minBy';
import { sumBy } from 'es-toolkit/math/sumBy';
import { frameSquares, keepCameraOn } from '../picture/camera.js';
import type { Camera, Zoom } from '../picture/content.js';
import { membersOf } from '../rules/battles/division.js';
import { distance, type Square } from '../rules/map.js';
import { reachOf } from '../rules/movement.js';
import type { Battle, Move } from '../rules/position.js';
import { type Unit, type UnitId, unmovedUnit } from '../rules/units.js';
import { type PanelContext, pendingStepOf } from './state.js';

/** The first zoom that shows units' numbers. */
export const CLOSE_ZOOM: Zoom = 8;
const CLOSEST_ZOOM: Zoom = 12;
/** This zoom shows most of a small scenario's area. */
const THEATRE_ZOOM: Zoom = 4;
const WIDEST_ZOOM: Zoom = 2;
const THREAT_WITHIN = 12;

export function selectedBattleOf({ view, uiState }: PanelContext): Battle | undefined {
  return view.battles[uiState.battle] ?? view.battles[0];
}

function mostCentral(squares: readonly Square[]): Square {
  return minBy(squares, (from) => sumBy(squares, (to) => distance(from, to))) ?? 0;
}

/** The cursor starts on the picked unit that is most central to the others. */
export function cursorOf({ uiState, field }: PanelContext): Square {
  return uiState.cursor ?? mostCentral(field.listed(uiState.picked).map(({ at }) => at));
}

/** Where the one picked unit can march: now if it is its side's move, and otherwise next turn. */
export function reachOfPicked(panelContext: PanelContext): Square[] {
  const [only, other] = panelContext.field.listed(panelContext.uiState.picked);
  if (!only || other || panelContext.view.phase === 'battles') return [];
  const unit: Unit = only.side === panelContext.side ? only : unmovedUnit(only);
  return [...reachOf(panelContext.field, unit).keys()].filter((square) => square !== unit.at);
}

function squaresToFrame(panelContext: PanelContext): Square[] {
  const { view, uiState, field } = panelContext;
  const squaresOf = (ids: readonly UnitId[]): Square[] => field.listed(ids).map(({ at }) => at);
  const pendingStep = pendingStepOf(panelContext);
  const battle = selectedBattleOf(panelContext);
  if (pendingStep && view.choice) return squaresOf(view.choice.units);
  if (pendingStep === 'battles') {
    const touching = field.units.filter(({ side, at }) => field.isBesideEnemy(side, at));
    return battle ? squaresOf(membersOf(battle)) : touching.map(({ at }) => at);
  }
  if (uiState.picked.length > 0) return squaresOf(uiState.picked);
  // At the start of a turn the player needs to see what the enemy did, more than the standing orders.
  const moves = uiState.draft && !uiState.draft.isRoutine ? uiState.draft.moves : [];
  const endsOf = (move: Move): Square[] => {
    if (move.kind === 'attack') return squaresOf([move.target]);
    return move.kind === 'march' ? move.path.slice(-1) : [move.to];
  };
  return moves.length > 0
    ? [...squaresOf(moves.map(({ unit }) => unit)), ...moves.flatMap(endsOf)]
    : frontSquaresOf(panelContext);
}

/** The player's army, the enemies that are about a turn's march from it, and the deciding cities if there is room. */
function frontSquaresOf({ field, side }: PanelContext): Square[] {
  const own = field.unitsOf(side).map(({ at }) => at);
  const isNear = (square: Square): boolean => own.some((at) => distance(at, square) <= THREAT_WITHIN);
  const front = field.units.map(({ at }) => at).filter(isNear);
  const { map, scenario } = field.theatre;
  const withAims = [
    ...front,
    ...(scenario.aims?.cities.flatMap((index) => map.cities[index]?.squares ?? []) ?? []),
  ];
  return frameSquares(withAims).zoom >= Math.min(frameSquares(front).zoom, THEATRE_ZOOM) ? withAims : front;
}

export function cameraOf(panelContext: PanelContext): Camera {
  if (panelContext.uiState.camera) return panelContext.uiState.camera;
  const subject = squaresToFrame(panelContext);
  // The closest zoom would cut off a unit's reach, and the ground around a move.
  const camera = frameSquares(subject, panelContext.view.phase === 'battles' ? CLOSEST_ZOOM : CLOSE_ZOOM);
  const { area } = panelContext.field.theatre.scenario;
  // Losing a row or two of a small scenario is better than showing it at half the size.
  if (area && subject.length > 0)
    return keepCameraOn(camera.zoom < THEATRE_ZOOM ? { ...camera, zoom: THEATRE_ZOOM } : camera, area);
  // The view leaves out a few distant units rather than zoom out so far that no unit's type shows.
  const isTooWide = camera.zoom < WIDEST_ZOOM && subject.length > 0;
  return isTooWide ? { centre: mostCentral(subject), zoom: WIDEST_ZOOM } : camera;
}
