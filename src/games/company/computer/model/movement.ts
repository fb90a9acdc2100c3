import { rowsFromHome } from '../../rules/map/terrain.js';
import { type Battle, countAt, foeOf, hasRoom, moveTo, remove, type Team, type Unit } from './battle.js';
import { apart, costOf, OUT_OF_SIGHT, stepToward, type Tile } from './board.js';

export function distanceToTeam(tile: Tile, { units }: Team): number {
  let nearest = OUT_OF_SIGHT;
  for (const unit of units) nearest = Math.min(nearest, apart(tile, unit.tile));
  return nearest;
}

function isBeside(tile: Tile, team: Team): boolean {
  for (const neighbour of tile.neighbours) if (countAt(team, neighbour) > 0) return true;
  return false;
}

/** Finds the enemy hex that a unit on Seize stops at and assaults (rule 7.1). */
export function findObstacle({ tile, goal, group }: Unit, foe: Team): Tile | null {
  let found: Tile | null = null;
  for (const neighbour of tile.neighbours) {
    if (countAt(foe, neighbour) === 0) continue;
    if (neighbour === group.missionTile) return neighbour;
    if (apart(neighbour, goal) < apart(found ?? tile, goal)) found = neighbour;
  }
  return found;
}

/** Moves one hex, or through full hexes to the first with room. */
function step(battle: Battle, unit: Unit, foe: Team): void {
  const { verb, goal, group } = unit;
  let left = unit.movement;
  unit.movement = 0;
  if (verb === 'seize' ? findObstacle(unit, foe) : verb === 'contact' && isBeside(unit.tile, foe)) return;
  const closest = unit.shakenUntil >= battle.turn && !group.isBroken ? distanceToTeam(unit.tile, foe) : 0;
  for (let at = unit.tile; ; ) {
    const next = stepToward(at, goal, group.isTank);
    left -= costOf(next, group.isTank);
    if (next === at || left < 0 || countAt(foe, next) > 0) return;
    if (closest > 0 && distanceToTeam(next, foe) < closest) return;
    const isLast = next === goal || (verb !== 'withdraw' && isBeside(next, foe));
    if (hasRoom(group.team, foe, next)) {
      moveTo(unit, next);
      if (!isLast) unit.movement = left;
      return;
    }
    if (isLast) return;
    at = next;
  }
}

function stepAll(battle: Battle, team: Team, foe: Team): boolean {
  let isMoving = false;
  for (const unit of team.units) {
    if (unit.movement === 0) continue;
    step(battle, unit, foe);
    isMoving ||= unit.movement > 0;
  }
  return isMoving;
}

function setMovement({ units }: Team): void {
  for (const unit of units) {
    const { verb } = unit;
    const stays = unit.tile === unit.goal || (unit.isPinned && (verb === 'hold' || verb === 'advance'));
    unit.movement = stays ? 0 : unit.group.speed * (verb === 'travel' ? 2 : 1);
  }
}

function removeFled({ units }: Team): void {
  for (const unit of units) if (unit.group.isBroken && unit.tile === unit.goal) remove(unit);
}

/** Follows rule 5.2. */
export function moveUnits(battle: Battle, first: Team, second: Team): void {
  setMovement(first);
  setMovement(second);
  for (let isMoving = true; isMoving; ) {
    isMoving = stepAll(battle, first, second);
    isMoving = stepAll(battle, second, first) || isMoving;
  }
  removeFled(first);
  removeFled(second);
}

/** Follows rule 7.3. Returns false if there is nowhere to go. */
export function retreat(battle: Battle, unit: Unit): boolean {
  const { team, isTank } = unit.group;
  const foe = foeOf(battle, team);
  let best: Tile | null = null;
  let most = -Infinity;
  for (const tile of unit.tile.neighbours) {
    if (costOf(tile, isTank) === Infinity || !hasRoom(team, foe, tile)) continue;
    const score = OUT_OF_SIGHT * distanceToTeam(tile, foe) - rowsFromHome(tile.field, team.side, tile.hex);
    if (score <= most) continue;
    best = tile;
    most = score;
  }
  if (best) moveTo(unit, best);
  return best !== null;
}
