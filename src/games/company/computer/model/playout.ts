import { TURNS_TO_DIG_IN } from '../../rules/forces.js';
import { SHUTTLE } from '../../rules/turn/arrivals.js';
import { PINNING_RANGE } from '../../rules/turn/upkeep.js';
import {
  type Battle,
  countAt,
  DRAWS,
  draw,
  enter,
  type Group,
  hasRoom,
  type Intent,
  type Team,
} from './battle.js';
import { OUT_OF_SIGHT, postsAround, type Tile, tileAt } from './board.js';
import { applyHits, fire, listSpotted, resolveAssaults } from './combat.js';
import { giveOrders } from './conduct.js';
import { CAUSE_BITS, countThresholds, driveBack, testGroup, testUnit } from './morale.js';
import { moveUnits } from './movement.js';
import { bombard, bombardCrowd, countAirDefence, strikeFromAir, strikeStraggler } from './strikes.js';

/** The own side's support is aimed at these tiles. `incoming` was called last turn, and the rest in this one. */
export interface Calls {
  readonly incoming: Tile | null;
  readonly bombard: Tile | null;
  readonly air: Tile | null;
}

function resetTeam(team: Team, intents: readonly Intent[]): void {
  team.occupants.fill(0);
  team.units = [];
  team.lost = 0;
  team.bombardments = team.start.bombardments;
  team.airReadyIn = team.start.airReadyIn;
  let index = 0;
  for (const group of team.groups) {
    let health = 0;
    group.intent = intents[index++] as Intent;
    group.lead = null;
    for (const unit of group.units) {
      const { start } = unit;
      unit.health = start.health;
      unit.stands = start.tile ? Math.ceil(start.health / group.strength) : 0;
      unit.shakenUntil = start.shakenUntil;
      unit.digging = start.digging;
      unit.exposedUntil = start.exposedUntil;
      unit.isPinned = start.isPinned;
      unit.tested = start.tested;
      unit.supply = start.supply;
      unit.hasDeployed = unit.hasMoved = unit.isStruck = unit.hasLostStand = false;
      unit.firedOnFrom = OUT_OF_SIGHT;
      unit.pendingHits = 0;
      health += start.health;
      if (start.tile) enter(unit, start.tile);
    }
    group.tests = countThresholds(group, health);
    group.isBroken = group.start.isBroken;
    group.isAmbush = group.intent.isAmbush;
    group.objective = group.intent.objective;
  }
}

export function resetBattle(battle: Battle, intents: readonly Intent[]): void {
  battle.turn = battle.start.turn;
  battle.holders = battle.start.holders.slice();
  resetTeam(battle.own, intents);
  resetTeam(battle.enemy, battle.enemyIntents);
}

function bringOn(battle: Battle, group: Group, foe: Team): void {
  const { team, units, plan, isTank } = group;
  const { entry } = plan;
  // The HQ lands with the first platoon.
  const { intent } =
    plan.type === 'hq' ? (team.groups.find(({ start }) => start.arrivesIn === battle.turn) ?? group) : group;
  const centre = entry.by === 'shuttle' ? intent.task.tile : tileAt(battle.scenario.field, entry.hex);
  const hits = entry.by === 'shuttle' && plan.type !== 'hq' ? countAirDefence(foe, centre, SHUTTLE) : 0;
  const posts = postsAround(centre, isTank).filter((tile) => hasRoom(team, foe, tile));
  for (const unit of units) {
    unit.stands = Math.ceil(unit.health / group.strength);
    unit.hasMoved = true;
    unit.pendingHits = hits / units.length;
    enter(unit, posts[unit.slot] ?? centre);
  }
}

function beginTurn(battle: Battle, team: Team, foe: Team): void {
  for (const group of team.groups) {
    if (group.start.arrivesIn === battle.turn) bringOn(battle, group, foe);
    giveOrders(battle, group, foe);
  }
}

function endTurn(battle: Battle, team: Team): void {
  for (const unit of team.units) {
    const isUnderFire = unit.isStruck || unit.firedOnFrom < OUT_OF_SIGHT;
    if (isUnderFire && unit.verb === 'travel') driveBack(battle, unit);
    if (isUnderFire) testUnit(battle, unit, CAUSE_BITS['fired on']);
    if (unit.hasLostStand) testUnit(battle, unit, CAUSE_BITS['loses a stand']);
    if (isUnderFire) unit.group.isAmbush = false;
    const isOnGoal = unit.tile === unit.goal;
    if (unit.verb === 'travel' && (isUnderFire || isOnGoal)) unit.hasDeployed = true;
    const isDigging =
      unit.verb === 'hold' && isOnGoal && !unit.hasMoved && !isUnderFire && !unit.group.isTank;
    if (unit.digging < TURNS_TO_DIG_IN) unit.digging = isDigging ? unit.digging + 1 : 0;
    unit.isPinned = unit.firedOnFrom <= PINNING_RANGE;
    unit.firedOnFrom = OUT_OF_SIGHT;
    unit.hasMoved = unit.isStruck = unit.hasLostStand = false;
  }
  if (team.lost > 0) for (const group of team.groups) testGroup(battle, group);
}

function claimObjectives({ objectives, holders, turn }: Battle, team: Team): void {
  for (let index = 0; index < objectives.length; index++) {
    const tile = objectives[index]?.tile;
    if (!tile || holders[index] === team || countAt(team, tile) === 0) continue;
    for (const { tile: at, group, shakenUntil } of team.units)
      if (at === tile && shakenUntil <= turn && !group.isTank && !group.isBroken) holders[index] = team;
  }
}

function fightsOn({ turn }: Battle, { groups }: Team): boolean {
  for (const { plan, isBroken, lead, start } of groups)
    if (plan.type === 'infantry' && !isBroken && (lead || start.arrivesIn > turn)) return true;
  return false;
}

/** Plays one turn in the order of rule 5.1. Returns whether the battle goes on. */
export function playTurn(battle: Battle, calls: Calls): boolean {
  const { own, enemy } = battle;
  const played = battle.turn - battle.start.turn;
  const first = draw(battle, 0, DRAWS.coin) < 1 / 2 ? own : enemy;
  const second = first === own ? enemy : own;
  beginTurn(battle, own, enemy);
  beginTurn(battle, enemy, own);
  moveUnits(battle, first, second);
  const ownSpotted = listSpotted(battle, own, enemy);
  const enemySpotted = listSpotted(battle, enemy, own);
  const shelled = played === 0 ? calls.incoming : played === 1 ? calls.bombard : null;
  if (shelled) bombard(battle, own, shelled, false);
  bombardCrowd(battle, enemy, own);
  if (played > 0) strikeStraggler(battle, own, enemy, enemySpotted);
  else if (calls.air) strikeFromAir(battle, own, enemy, calls.air);
  strikeStraggler(battle, enemy, own, ownSpotted);
  fire(battle, own, enemySpotted);
  fire(battle, enemy, ownSpotted);
  applyHits(battle, own);
  applyHits(battle, enemy);
  resolveAssaults(battle, first, second);
  resolveAssaults(battle, second, first);
  endTurn(battle, own);
  endTurn(battle, enemy);
  claimObjectives(battle, own);
  claimObjectives(battle, enemy);
  const ownFights = fightsOn(battle, own);
  const enemyFights = fightsOn(battle, enemy);
  if (ownFights !== enemyFights) battle.holders.fill(ownFights ? own : enemy);
  return battle.turn++ < battle.scenario.turns && ownFights && enemyFights;
}
