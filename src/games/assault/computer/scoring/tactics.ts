import { adjacent, decay, NONE, steps, stepsToGoal, stepsToHomeGoal, twoAway } from '../grid.js';
import { SCOUT, SNIPER, TANK, UNKNOWN } from '../kinds.js';
import type { Analysis } from './analysis.js';
import { INDEX } from './features.js';

/** What a piece would face on a cell. */
export interface Surroundings {
  /** This is 1 if an enemy is adjacent. */
  touching: number;
  /** How many adjacent enemies are of unknown kind. */
  unknown: number;
  /** The highest `risk` from an adjacent enemy. */
  risk: number;
  /** The total `ambush` value of the adjacent enemies. */
  ambush: number;
  /** The total `risk` from adjacent cells on which no enemy is seen. */
  unseenRisk: number;
  /** The profit of the best attack that the piece could make next, and of the second best. */
  threat: number;
  secondThreat: number;
  /** The best profit from attacking any contact, decayed by distance. */
  nearbyGain: number;
  /** The highest `risk` from any contact, decayed by distance. */
  nearbyRisk: number;
  /** The best chance of killing an enemy that has just beaten an adjacent friend. */
  cover: number;
}

export function measureSurroundings(
  analysis: Analysis,
  kind: number,
  cell: number,
  origin: number,
): Surroundings {
  const { odds, beliefs } = analysis;
  const { own, enemy } = beliefs.now;
  const around: Surroundings = {
    touching: 0,
    unknown: 0,
    risk: 0,
    ambush: 0,
    unseenRisk: 0,
    threat: 0,
    secondThreat: 0,
    nearbyGain: 0,
    nearbyRisk: 0,
    cover: 0,
  };
  for (const other of adjacent(cell))
    if (enemy[other] === NONE) around.unseenRisk += odds.fight(kind, other).risk;
  for (const { cell: other } of analysis.contacts) {
    if (other === cell) continue;
    const fight = odds.fight(kind, other);
    const length = steps(cell, other);
    const profit = Math.max(0, fight.gain - fight.loss);
    around.nearbyGain = Math.max(around.nearbyGain, profit * decay(length - 1));
    around.nearbyRisk = Math.max(around.nearbyRisk, fight.risk * decay(2 * (length - 1)));
    if (length > 2 || enemy[other] === NONE) continue;
    for (const friend of adjacent(cell)) {
      if (friend === origin || own[friend] === NONE || steps(friend, other) !== 1) continue;
      around.cover = Math.max(around.cover, odds.fight(own[friend] ?? NONE, other).dies * fight.kills);
    }
    if (length > 1 && kind !== TANK) continue;
    around.secondThreat = Math.max(around.secondThreat, Math.min(around.threat, profit));
    around.threat = Math.max(around.threat, profit);
    if (length > 1) continue;
    around.touching = 1;
    if (enemy[other] === UNKNOWN) around.unknown++;
    around.risk = Math.max(around.risk, fight.risk);
    around.ambush += fight.ambush;
  }
  return around;
}

/** Gives the best chance that another own piece beside `cell` has of killing the enemy on `enemyCell`. */
function backupChance({ beliefs, odds }: Analysis, cell: number, origin: number, enemyCell: number): number {
  let best = 0;
  for (const friend of adjacent(cell)) {
    const kind = beliefs.now.own[friend] ?? NONE;
    if (friend !== origin && kind !== NONE) best = Math.max(best, odds.fight(kind, enemyCell).kills);
  }
  return best;
}

export function setAttackFeatures(row: Float64Array, analysis: Analysis, from: number, to: number): void {
  const { odds, beliefs } = analysis;
  const kind = beliefs.now.own[from] ?? NONE;
  const { kills, dies, gain, loss } = odds.fight(kind, to);
  const present = Math.min(1, odds.enemyCount[to] ?? 0);
  if (present === 0) return;
  row[INDEX.attack] = present;
  row[INDEX.attackGain] = gain;
  row[INDEX.attackLoss] = loss;
  row[INDEX.attackKills] = kills;
  row[INDEX.attackDies] = dies;
  row[INDEX.attackUnknown] = beliefs.now.enemy[to] === UNKNOWN ? dies * (kind === SNIPER ? 0 : 1) : 0;
  row[INDEX.attackReveals] =
    (present - dies) * (1 - (beliefs.exposed[from] ?? 0)) * (odds.ownSurvival[kind] ?? 0);
  row[INDEX.attackBySniper] = kind === SNIPER ? present : 0;
  row[INDEX.attackOnIntruder] = kills * decay(stepsToHomeGoal(to));
  row[INDEX.attackOnHolder] = stepsToHomeGoal(to) === 0 ? kills : 0;
  row[INDEX.attackOnGuard] = kills * decay(stepsToGoal(to));
  row[INDEX.attackBackedUp] = (present - kills) * backupChance(analysis, to, from, to);
}

export function setSurroundingFeatures(
  row: Float64Array,
  analysis: Analysis,
  from: number,
  to: number,
  before: Surroundings,
): void {
  const { odds, beliefs } = analysis;
  const { own, enemy } = beliefs.now;
  const kind = own[from] ?? NONE;
  const lives = 1 - odds.fight(kind, to).dies;
  const wasExposed = beliefs.exposed[from] ?? 0;
  const after = measureSurroundings(analysis, kind, to, from);
  let exposed = enemy[to] === NONE ? wasExposed : 1;
  let covered = 0;
  let tanks = 0;
  let uncovered = 0;
  let widened = 0;
  for (const other of adjacent(to)) {
    if (enemy[other] === SCOUT) exposed = 1;
    if (enemy[other] !== NONE) {
      covered = Math.max(covered, odds.fight(kind, other).dies * backupChance(analysis, to, from, other));
    }
    if (!beliefs.sight[other]) widened++;
    if (!beliefs.sight[other]) uncovered += odds.enemyCount[other] ?? 0;
  }
  let watched = 0;
  for (const other of twoAway(to)) {
    if (kind >= TANK && kind !== SNIPER) tanks += odds.chanceOf(TANK, other);
    if (kind === SCOUT && !beliefs.sight[other]) watched += odds.enemyCount[other] ?? 0;
  }

  row[INDEX.entersContact] = lives * after.touching;
  row[INDEX.leavesContact] = before.touching;
  row[INDEX.entersRiskExposed] = lives * after.risk * exposed;
  row[INDEX.leavesRiskExposed] = before.risk * wasExposed;
  row[INDEX.entersRiskHidden] = lives * after.risk * (1 - exposed);
  row[INDEX.leavesRiskHidden] = before.risk * (1 - wasExposed);
  row[INDEX.entersAmbush] = lives * after.ambush * (1 - exposed);
  row[INDEX.leavesAmbush] = before.ambush * (1 - wasExposed);
  row[INDEX.entersUnseenRisk] = lives * after.unseenRisk;
  row[INDEX.entersCoveredRisk] = lives * covered;
  row[INDEX.entersTankRange] = lives * tanks;
  row[INDEX.makesThreat] = lives * after.threat;
  row[INDEX.dropsThreat] = enemy[to] === NONE ? before.threat : 0;
  row[INDEX.makesFork] = lives * after.secondThreat;
  row[INDEX.coversFriend] = lives * after.cover - before.cover;
  if (enemy[to] === NONE) {
    row[kind === SNIPER ? INDEX.sniperNearsTarget : INDEX.nearsWeakerEnemy] =
      after.nearbyGain - before.nearbyGain;
    row[INDEX.nearsStrongerEnemy] = after.nearbyRisk - before.nearbyRisk;
  }
  row[INDEX.identifies] = kind === SCOUT ? lives * after.unknown : 0;
  row[INDEX.scoutWatches] = watched;
  row[INDEX.findsEnemies] = lives * uncovered;
  row[INDEX.widensSight] = (lives * widened) / 3;
  row[INDEX.breaksContact] = wasExposed * (before.touching - after.touching) * (odds.ownSurvival[kind] ?? 0);
  row[INDEX.takesGoalAtRisk] = stepsToGoal(to) === 0 ? lives * (after.risk + after.unseenRisk) : 0;
}
