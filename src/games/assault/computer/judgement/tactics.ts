import { fading, NONE, near, steps, stepsToGoal, stepsToPost, twoAway } from '../grid.js';
import { SCOUT, SNIPER, TANK, UNKNOWN } from '../kinds.js';
import { AT } from './features.js';
import type { Survey } from './survey.js';

/** How a piece would stand on a cell. */
export interface Footing {
  touching: number;
  unknown: number;
  punishment: number;
  ambush: number;
  unseenRisk: number;
  threat: number;
  secondThreat: number;
  prey: number;
  hunter: number;
  /** The best chance of avenging a friend that falls beside this cell. */
  cover: number;
}

export function footingOn(survey: Survey, kind: number, cell: number, origin: number): Footing {
  const { duels, beliefs } = survey;
  const { own, enemy } = beliefs.now;
  const footing: Footing = {
    touching: 0,
    unknown: 0,
    punishment: 0,
    ambush: 0,
    unseenRisk: 0,
    threat: 0,
    secondThreat: 0,
    prey: 0,
    hunter: 0,
    cover: 0,
  };
  for (const other of near(cell))
    if (enemy[other] === NONE) footing.unseenRisk += duels.of(kind, other).punishment;
  for (const { cell: other } of survey.contacts) {
    if (other === cell) continue;
    const duel = duels.of(kind, other);
    const length = steps(cell, other);
    const profit = Math.max(0, duel.gain - duel.loss);
    footing.prey = Math.max(footing.prey, profit * fading(length - 1));
    footing.hunter = Math.max(footing.hunter, duel.punishment * fading(2 * (length - 1)));
    if (length > 2 || enemy[other] === NONE) continue;
    for (const friend of near(cell)) {
      if (friend === origin || own[friend] === NONE || steps(friend, other) !== 1) continue;
      footing.cover = Math.max(footing.cover, duels.of(own[friend] ?? NONE, other).dies * duel.kills);
    }
    if (length > 1 && kind !== TANK) continue;
    footing.secondThreat = Math.max(footing.secondThreat, Math.min(footing.threat, profit));
    footing.threat = Math.max(footing.threat, profit);
    if (length > 1) continue;
    footing.touching = 1;
    if (enemy[other] === UNKNOWN) footing.unknown++;
    footing.punishment = Math.max(footing.punishment, duel.punishment);
    footing.ambush += duel.ambush;
  }
  return footing;
}

/** The best chance that another own piece beside `cell` has against the enemy on `foe`. */
function backing({ beliefs, duels }: Survey, cell: number, origin: number, foe: number): number {
  let best = 0;
  for (const friend of near(cell)) {
    const kind = beliefs.now.own[friend] ?? NONE;
    if (friend !== origin && kind !== NONE) best = Math.max(best, duels.of(kind, foe).kills);
  }
  return best;
}

export function describeAttack(row: Float64Array, survey: Survey, from: number, to: number): void {
  const { duels, beliefs } = survey;
  const kind = beliefs.now.own[from] ?? NONE;
  const { kills, dies, gain, loss } = duels.of(kind, to);
  const present = Math.min(1, duels.crowd[to] ?? 0);
  if (present === 0) return;
  row[AT.attack] = present;
  row[AT.attackGain] = gain;
  row[AT.attackLoss] = loss;
  row[AT.attackKills] = kills;
  row[AT.attackDies] = dies;
  row[AT.attackProbes] = beliefs.now.enemy[to] === UNKNOWN ? dies * (kind === SNIPER ? 0 : 1) : 0;
  row[AT.attackReveals] = (present - dies) * (1 - (beliefs.exposed[from] ?? 0)) * (duels.ownMight[kind] ?? 0);
  row[AT.attackBySniper] = kind === SNIPER ? present : 0;
  row[AT.attackOnIntruder] = kills * fading(stepsToPost(to));
  row[AT.attackOnHolder] = stepsToPost(to) === 0 ? kills : 0;
  row[AT.attackOnGuard] = kills * fading(stepsToGoal(to));
  row[AT.attackAvenged] = (present - kills) * backing(survey, to, from, to);
}

export function describeFooting(
  row: Float64Array,
  survey: Survey,
  from: number,
  to: number,
  left: Footing,
): void {
  const { duels, beliefs } = survey;
  const { own, enemy } = beliefs.now;
  const kind = own[from] ?? NONE;
  const lives = 1 - duels.of(kind, to).dies;
  const wasExposed = beliefs.exposed[from] ?? 0;
  const reached = footingOn(survey, kind, to, from);
  let exposed = enemy[to] === NONE ? wasExposed : 1;
  let covered = 0;
  let tanks = 0;
  let uncovered = 0;
  let widened = 0;
  for (const other of near(to)) {
    if (enemy[other] === SCOUT) exposed = 1;
    if (enemy[other] !== NONE) {
      covered = Math.max(covered, duels.of(kind, other).dies * backing(survey, to, from, other));
    }
    if (!beliefs.sight[other]) widened++;
    if (!beliefs.sight[other]) uncovered += duels.crowd[other] ?? 0;
  }
  let watched = 0;
  for (const other of twoAway(to)) {
    if (kind >= TANK && kind !== SNIPER) tanks += duels.chanceOf(TANK, other);
    if (kind === SCOUT && !beliefs.sight[other]) watched += duels.crowd[other] ?? 0;
  }

  row[AT.entersContact] = lives * reached.touching;
  row[AT.leavesContact] = left.touching;
  row[AT.entersPunishment] = lives * reached.punishment * exposed;
  row[AT.leavesPunishment] = left.punishment * wasExposed;
  row[AT.entersRisk] = lives * reached.punishment * (1 - exposed);
  row[AT.leavesRisk] = left.punishment * (1 - wasExposed);
  row[AT.entersAmbush] = lives * reached.ambush * (1 - exposed);
  row[AT.leavesAmbush] = left.ambush * (1 - wasExposed);
  row[AT.entersUnseenRisk] = lives * reached.unseenRisk;
  row[AT.entersCoveredRisk] = lives * covered;
  row[AT.entersTankRange] = lives * tanks;
  row[AT.makesThreat] = lives * reached.threat;
  row[AT.dropsThreat] = enemy[to] === NONE ? left.threat : 0;
  row[AT.makesFork] = lives * reached.secondThreat;
  row[AT.coversFriend] = lives * reached.cover - left.cover;
  if (enemy[to] === NONE) {
    row[kind === SNIPER ? AT.sniperStalks : AT.nearsPrey] = reached.prey - left.prey;
    row[AT.nearsHunter] = reached.hunter - left.hunter;
  }
  row[AT.identifies] = kind === SCOUT ? lives * reached.unknown : 0;
  row[AT.scoutWatches] = watched;
  row[AT.uncovers] = lives * uncovered;
  row[AT.widensSight] = (lives * widened) / 3;
  row[AT.hides] = wasExposed * (left.touching - reached.touching) * (duels.ownMight[kind] ?? 0);
  row[AT.takesGoalAtRisk] = stepsToGoal(to) === 0 ? lives * (reached.punishment + reached.unseenRisk) : 0;
}
