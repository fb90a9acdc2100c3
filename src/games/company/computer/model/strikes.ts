import type { Aircraft } from '../../rules/scenario.js';
import { AIR_DEFENCE_RANGE, rollsToHit } from '../../rules/turn/air-defence.js';
import { AIR_STRIKE } from '../../rules/turn/strikes.js';
import { D10 } from '../../rules/turn/turn-state.js';
import { POINTS } from '../../rules/victory.js';
import { meanHitsOf } from '../odds.js';
import { type Battle, coverOf, DRAWS, draw, type Team, type Unit } from './battle.js';
import { apart, OUT_OF_SIGHT, rangeTo, type Tile } from './board.js';

/** The enemy uses a bombardment with this chance in a turn that offers `LEAST_SHELL_HITS`. */
const SHELLING_CHANCE = 0.4;
const LEAST_SHELL_HITS = 2;
/** A bombardment that is unobserved, or aimed by a guess, falls a hex away with this chance. */
const DRIFT_CHANCE = 0.5;
/** An aircraft is not sent where it can expect more hits than this. */
const MOST_AIR_DEFENCE = 0.7;

function drawFor(battle: Battle, { side }: Team, use: number): number {
  return draw(battle, Number(side === 'attacker'), DRAWS.support + use);
}

function countShellHits(unit: Unit, tile: Tile): number {
  const dice = 2 - apart(tile, unit.tile);
  return dice > 0 ? dice * unit.stands * meanHitsOf(coverOf(unit)) * unit.group.heavyShare : 0;
}

function sumShellHits({ units }: Team, tile: Tile): number {
  let hits = 0;
  for (const unit of units) hits += countShellHits(unit, tile);
  return hits;
}

/** Follows rule 10.4. */
export function bombard(battle: Battle, team: Team, aim: Tile, isGuess: boolean): void {
  const mayDrift = isGuess || team.units.every((unit) => rangeTo(aim, unit.tile) === OUT_OF_SIGHT);
  const side = Math.floor((drawFor(battle, team, 0) / DRIFT_CHANCE) * aim.neighbours.length);
  const tile = (mayDrift && aim.neighbours[side]) || aim;
  for (const unit of battle.own.units.concat(battle.enemy.units)) {
    const hits = countShellHits(unit, tile);
    unit.pendingHits += hits;
    unit.isStruck ||= hits > 0;
  }
}

/** The enemy's bombardment is expected where it would do most harm, which is what makes a crowd costly. */
export function bombardCrowd(battle: Battle, team: Team, foe: Team): void {
  if (team.bombardments === 0 || battle.turn === 1 || drawFor(battle, team, 1) >= SHELLING_CHANCE) return;
  let aim: Tile | null = null;
  let most = LEAST_SHELL_HITS;
  for (const { tile } of foe.units) {
    const hits = sumShellHits(foe, tile) - sumShellHits(team, tile);
    if (hits <= most) continue;
    aim = tile;
    most = hits;
  }
  if (!aim) return;
  team.bombardments--;
  bombard(battle, team, aim, true);
}

/** Gives the mean hits of rule 10.6. */
export function countAirDefence({ units }: Team, tile: Tile, craft: Aircraft): number {
  const { heavy, rifles } = rollsToHit(craft);
  let faces = 0;
  for (const unit of units) {
    if (apart(tile, unit.tile) > AIR_DEFENCE_RANGE) continue;
    if (unit.hasHeavy) faces += D10 + 1 - heavy;
    if (rifles && unit.stands > Number(unit.hasHeavy)) faces += D10 + 1 - rifles;
  }
  return faces / D10;
}

/** Follows rule 10.5. The risk to the aircraft is charged as its mean, and the aircraft flies on. */
export function strikeFromAir(battle: Battle, team: Team, foe: Team, tile: Tile): void {
  if (!team.craft) return;
  const defence = countAirDefence(foe, tile, team.craft);
  const unhurt = Math.exp(-defence);
  team.lost += POINTS.aircraft * (1 - unhurt * (1 + defence));
  team.airReadyIn = battle.turn + (team.craft.canLoiter ? 1 : 2);
  const target = foe.units.find((unit) => unit.tile === tile);
  if (!target || drawFor(battle, team, 2) >= unhurt) return;
  target.isStruck = true;
  target.pendingHits +=
    AIR_STRIKE.dice * meanHitsOf(AIR_STRIKE.bonus + coverOf(target)) * target.group.heavyShare;
}

/** An aircraft is expected to go for a spotted unit that stands still, away from air defence. */
export function strikeStraggler(battle: Battle, team: Team, foe: Team, spotted: readonly Unit[]): void {
  if (!team.craft || team.airReadyIn > battle.turn) return;
  const target = spotted[Math.floor(drawFor(battle, team, 3) * spotted.length)];
  if (target && !target.hasMoved && countAirDefence(foe, target.tile, team.craft) <= MOST_AIR_DEFENCE)
    strikeFromAir(battle, team, foe, target.tile);
}
