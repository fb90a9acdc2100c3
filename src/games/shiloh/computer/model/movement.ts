import type { Side } from '../../rules/sides.js';
import { allowanceOf, FORMATION_COST } from '../../rules/terrain.js';
import { FATIGUE } from '../../rules/units.js';
import { findTarget } from './fire.js';
import type { Exit, Site } from './map.js';
import {
  DRAW,
  draw,
  enemiesOf,
  faces,
  firstAt,
  hasRoom,
  holdsEnemy,
  isInEnemyZone,
  type Model,
  movePiece,
  objectiveAt,
  type Piece,
  piecesOf,
} from './state.js';

/** Troops deploy this near to an enemy, and routed ones run. */
const NEAR = 3;
/** A line goes about this many hexes in a turn. */
const STRIDE = 2;
/** Troops this near to an objective of their own have arrived. */
const DEFENCE_RADIUS = 2;
/** A brigade goes for an enemy that is two hexes off in this share of its turns. */
const BOLDNESS = { attack: 0.7, defence: 0.25 } as const;
/** A step into a hex with friends in it counts as gaining this much less, so that lines spread out. */
const CROWDING = 0.4;

function findNearestEnemy(model: Model, { site, side }: Piece): Piece | null {
  let nearest: Piece | null = null;
  let gap = Infinity;
  for (const enemy of enemiesOf(model, side)) {
    if (enemy.strength === 0) continue;
    // At the same distance, an unrouted enemy comes first.
    const steps = site.distanceTo(enemy.site) + (enemy.condition === 'routed' ? 0.5 : 0);
    if (steps >= gap) continue;
    nearest = enemy;
    gap = steps;
  }
  return nearest;
}

/** Routes are measured only to objectives. Anything else that a piece makes for is close by. */
function measureGap(piece: Piece, from: Site, to: Site): number {
  return to === piece.goal ? to.travelFrom(from) : to.distanceTo(from);
}

function chooseExit(model: Model, piece: Piece, goal: Site): Exit | null {
  let best: Exit | null = null;
  let least = measureGap(piece, piece.site, goal);
  for (const exit of piece.site.exits) {
    const first = firstAt(model, exit.to);
    const left = measureGap(piece, exit.to, goal) + (first ? CROWDING : 0);
    if (left >= least || (first && (first.side !== piece.side || !hasRoom(model, piece, exit.to)))) continue;
    best = exit;
    least = left;
  }
  return best;
}

/** `enemy` is the nearest. Far from it, a piece goes in column. */
function travel(model: Model, piece: Piece, goal: Site, enemy: Piece | null): void {
  const { isGuns, isCavalry } = piece.traits;
  const isFar = (): boolean => !enemy || piece.site.distanceTo(enemy.site) > NEAR;
  const inColumn =
    isGuns || isCavalry || (isFar() && (!piece.isDeployed || measureGap(piece, piece.site, goal) > NEAR));
  let left = allowanceOf({ formation: isCavalry ? 'mounted' : 'line', condition: piece.condition });
  if (inColumn === piece.isDeployed) left -= FORMATION_COST;
  while (piece.site !== goal) {
    const exit = chooseExit(model, piece, goal);
    if (!exit) break;
    left -= inColumn ? exit.columnCost : exit.lineCost;
    if (left < 0 && piece.hasMoved) break;
    piece.facing = piece.site.facingToward(exit.to);
    piece.isDeployed = !inColumn;
    movePiece(model, piece, exit.to);
    if (isFar()) continue;
    if (inColumn && !isCavalry) {
      piece.isDeployed = left >= FORMATION_COST;
      break;
    }
    if (isInEnemyZone(model, piece.site, piece.side)) break;
  }
  if (model.isNight && piece.hasMoved && !inColumn) piece.condition = 'disrupted';
}

function flee(model: Model, piece: Piece): void {
  const homeward = model.setting.home[piece.side] === 'north' ? -1 : 1;
  for (let steps = 0; steps < STRIDE; steps++) {
    let best: Site | null = null;
    for (const { to } of piece.site.exits) {
      const gain = homeward * (to.row - piece.site.row);
      if (gain < 0 || (best && gain <= homeward * (best.row - piece.site.row))) continue;
      if (holdsEnemy(model, to, piece.side) || !hasRoom(model, piece, to)) continue;
      if (!isInEnemyZone(model, to, piece.side)) best = to;
    }
    if (!best) return;
    movePiece(model, piece, best);
  }
}

/** Gives the hex that a piece makes for this turn, or null if it stays. */
function chooseDestination(model: Model, piece: Piece, enemy: Piece | null): Site | null {
  const { site, side, goal, traits } = piece;
  const gap = enemy ? site.distanceTo(enemy.site) : Infinity;
  const isAttack = objectiveAt(model, goal)?.holder !== side;
  const isThere = !isAttack && goal.travelFrom(site) <= DEFENCE_RADIUS;
  if (traits.isGuns) return gap <= NEAR || isThere || findTarget(model, piece) ? null : goal;
  if (objectiveAt(model, site) && gap <= NEAR + 1) return null;
  for (const objective of model.objectives)
    if (
      objective.holder !== side &&
      objective.site.distanceTo(site) <= STRIDE &&
      !firstAt(model, objective.site)
    )
      return objective.site;
  if (gap === 1 && enemy?.condition !== 'routed') return null;
  const isFit = piece.condition === 'good' && piece.fatigue < FATIGUE.high;
  if (enemy && gap <= STRIDE) {
    const isBold = draw(model, traits.brigade, DRAW.boldness) < BOLDNESS[isAttack ? 'attack' : 'defence'];
    if (!isFit || !isBold) return null;
    return isAttack && enemy.condition === 'routed' ? goal : enemy.site;
  }
  return isThere && firstAt(model, goal) ? null : goal;
}

function faceEnemy(model: Model, piece: Piece, enemy: Piece): void {
  if (!piece.isDeployed && !piece.hasMoved) {
    piece.isDeployed = true;
    piece.hasMoved = true;
  }
  const gap = piece.site.distanceTo(enemy.site);
  const facing = piece.site.facingToward(enemy.site);
  if (facing === piece.facing || (findTarget(model, piece)?.range ?? Infinity) <= gap) return;
  piece.facing = facing;
  piece.hasMoved = true;
}

function chooseMeleeTarget(model: Model, piece: Piece): Site | null {
  let target: Site | null = null;
  for (const { to, facings } of piece.site.exits) {
    if (!faces(piece, facings) || !holdsEnemy(model, to, piece.side)) continue;
    if (!target || piece.goal.travelFrom(to) < piece.goal.travelFrom(target)) target = to;
  }
  return target;
}

/** Moves each piece by simple rules that stand in for a player's orders. */
export function moveSide(model: Model, side: Side): void {
  for (const piece of piecesOf(model, side)) {
    piece.hasMoved = false;
    piece.isResting = false;
    if (piece.strength === 0 || piece.isFixed) continue;
    const enemy = findNearestEnemy(model, piece);
    if (piece.condition === 'routed') {
      if (enemy && piece.site.distanceTo(enemy.site) <= NEAR) flee(model, piece);
      continue;
    }
    const destination = chooseDestination(model, piece, enemy);
    if (destination) travel(model, piece, destination, enemy);
    if (!enemy || piece.site.distanceTo(enemy.site) > NEAR + 1) {
      piece.isResting = !piece.hasMoved && !findTarget(model, piece);
      continue;
    }
    faceEnemy(model, piece, enemy);
    if (!piece.traits.isGuns && piece.condition === 'good')
      piece.meleeTarget = chooseMeleeTarget(model, piece);
  }
}
