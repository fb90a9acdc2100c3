import {
  adjacent,
  columnOf,
  decay,
  GOALS,
  HOME_GOALS,
  NONE,
  rowOf,
  steps,
  stepsToGoal,
  stepsToHomeGoal,
} from '../grid.js';
import { fightResult, SCOUT, SNIPER, TANK } from '../kinds.js';
import type { Analysis } from './analysis.js';
import { INDEX } from './features.js';

const CHASE_RANGE = 12;

export function setRaceFeatures(row: Float64Array, analysis: Analysis, from: number, to: number): void {
  const { odds, beliefs, runners, freeGoals } = analysis;
  const { own, ownLeft } = beliefs.now;
  const kind = own[from] ?? NONE;
  const lives = 1 - odds.fight(kind, to).dies;
  if (stepsToGoal(from) === 0) {
    row[INDEX.leavesGoal] = stepsToGoal(to) === 0 ? 1 - lives : 1;
    return;
  }
  const holding = freeGoals.length < GOALS.length;
  const gained = lives * (analysis.routeLength(kind, from) - analysis.routeLength(kind, to));
  const strength = (odds.ownSurvival[kind] ?? 0) ** 2;
  const depth = 1 - stepsToGoal(from) / 9;
  const place = runners.indexOf(from);
  row[INDEX.advance] = gained;
  row[INDEX.advanceStrong] = gained * strength;
  row[INDEX.advanceBest] = ownLeft.findIndex((count) => count > 0) === kind ? gained : 0;
  row[INDEX.advanceTank] = kind === TANK ? gained : 0;
  row[INDEX.advanceScout] = kind === SCOUT ? gained : 0;
  row[INDEX.advanceSniper] = kind === SNIPER ? gained : 0;
  row[INDEX.advanceExposed] = gained * (beliefs.exposed[from] ?? 0);
  row[INDEX.advanceFirst] = place === 0 ? gained : 0;
  row[INDEX.advanceSecond] = place === 1 ? gained : 0;
  row[INDEX.advanceThird] = place === 2 ? gained : 0;
  row[INDEX.advanceDeep] = gained * depth;
  row[INDEX.advanceDeepStrong] = gained * depth * strength;
  row[INDEX.advancePartner] = holding ? gained * decay(stepsToGoal(to) >> 1) : 0;
  row[INDEX.retreat] = Math.max(0, -gained);
  let enemyCount = 0;
  for (const other of adjacent(to)) enemyCount += odds.enemyCount[other] ?? 0;
  row[INDEX.advanceIntoCrowd] = gained * enemyCount * strength;

  if (stepsToGoal(to) === 0) row[holding ? INDEX.winsNow : INDEX.takesGoal] = lives;
  else if (holding) {
    let chance = 0;
    for (const goal of freeGoals) {
      const inReach = steps(to, goal) <= (kind === TANK ? 2 : 1);
      if (inReach) chance = Math.max(chance, 1 - odds.fight(kind, goal).dies);
    }
    row[INDEX.threatensWin] = lives * chance;
  }
}

export function setFormationFeatures(row: Float64Array, analysis: Analysis, from: number, to: number): void {
  const { odds, beliefs, runners } = analysis;
  const { own } = beliefs.now;
  const kind = own[from] ?? NONE;
  const strength = (odds.ownSurvival[kind] ?? 0) ** 2;
  const leader = runners[0] === from ? runners[1] : runners[0];
  if (leader !== undefined) {
    const closer = steps(from, leader) - steps(to, leader);
    row[INDEX.joinsLeader] = closer * decay(steps(from, leader) >> 1);
    row[INDEX.strongJoinsLeader] = closer * strength;
  }
  let isolation = 4;
  let togetherness = 0;
  let escort = 0;
  for (const friend of runners) {
    if (friend === from) continue;
    isolation = Math.min(isolation, steps(to, friend) - 1);
    if (rowOf(friend) < 2) continue;
    const closer = decay(steps(to, friend) - 1) - decay(steps(from, friend) - 1);
    togetherness += closer;
    // A strong piece and a weak one suit each other: the weak one uses up snipers, and the strong one fights.
    escort += closer * Math.abs(strength - (odds.ownSurvival[own[friend] ?? NONE] ?? 0) ** 2);
  }
  const advanceAlone = ((stepsToGoal(from) - stepsToGoal(to)) * isolation * rowOf(to)) / 20;
  row[INDEX.advanceAlone] = advanceAlone;
  row[INDEX.advanceAloneStrong] = advanceAlone * strength;
  row[INDEX.nearsFriends] = togetherness;
  row[INDEX.gainsEscort] = escort;
  row[INDEX.nearsEdge] = Math.abs(columnOf(to) - 4.5) - Math.abs(columnOf(from) - 4.5);

  const last = beliefs.lastOwnMove;
  row[INDEX.samePiece] = Number(last?.to === from);
  row[INDEX.undoes] = Number(last?.to === from && last.from === to);
  row[INDEX.revisitsCell] = Math.min(6, beliefs.departures[to] ?? 0) / 2;
}

export function setChaseFeatures(row: Float64Array, analysis: Analysis, from: number, to: number): void {
  const { odds, beliefs } = analysis;
  const kind = beliefs.now.own[from] ?? NONE;
  const price = kind === SNIPER ? (odds.ownValue[kind] ?? 0) : 0;
  let before = 0;
  let after = 0;
  for (const knownEnemy of analysis.knownEnemies) {
    if (kind !== SNIPER && fightResult(kind, knownEnemy.kind) <= 0) continue;
    const profit = (odds.enemyValue[knownEnemy.kind] ?? 0) - price;
    if (profit <= 0) continue;
    before = Math.max(before, profit * (1 - steps(from, knownEnemy.cell) / CHASE_RANGE));
    after = Math.max(after, profit * (1 - steps(to, knownEnemy.cell) / CHASE_RANGE));
  }
  row[kind === SNIPER ? INDEX.sniperChasesKnownEnemy : INDEX.chasesKnownEnemy] =
    ((after - before) * CHASE_RANGE) / 2;
}

export function setGuardFeatures(row: Float64Array, analysis: Analysis, from: number, to: number): void {
  const { odds, beliefs, coverage } = analysis;
  const kind = beliefs.now.own[from] ?? NONE;
  const strength = analysis.guardStrength(kind);
  const manned = Number(stepsToHomeGoal(to) === 0) - Number(stepsToHomeGoal(from) === 0);
  row[INDEX.mansHomeGoal] = manned;
  row[INDEX.mansHomeGoalStrongly] = manned * strength;
  row[INDEX.leavesHome] = Number(rowOf(to) >= 2) - Number(rowOf(from) >= 2);

  let guardsWeak = 0;
  let guardsEndangered = 0;
  let watched = 0;
  for (let at = 0; at < HOME_GOALS.length; at++) {
    const homeGoal = HOME_GOALS[at] ?? NONE;
    const before = steps(from, homeGoal);
    const after = steps(to, homeGoal);
    const closer = strength * (decay(after) - decay(before));
    guardsWeak += closer * (analysis.weakness[at] ?? 0);
    guardsEndangered += closer * (analysis.danger[at] ?? 0);
    if (coverage[homeGoal] === Number(before <= 1)) watched += Number(after <= 1) - Number(before <= 1);
  }
  row[INDEX.guardsWeakGoal] = guardsWeak;
  row[INDEX.guardsEndangeredGoal] = guardsEndangered;
  row[INDEX.coversHomeGoals] = watched;

  let closes = 0;
  let headsOff = 0;
  let helps = 0;
  let blocks = 0;
  for (const { cell, threat, homeGoal, interceptor } of analysis.contacts) {
    if (cell === to) continue;
    const urgency = threat * odds.fight(kind, cell).kills;
    const closer = steps(from, cell) - steps(to, cell);
    if (interceptor === from) {
      closes += urgency * closer;
      headsOff += urgency * (steps(from, homeGoal) - steps(to, homeGoal));
    } else helps += urgency * closer * decay(steps(from, cell) >> 1);
    blocks += urgency * (Number(to === homeGoal) - Number(from === homeGoal));
  }
  row[INDEX.interceptorCloses] = closes;
  row[INDEX.interceptorHeadsOff] = headsOff;
  row[INDEX.helperCloses] = helps;
  row[INDEX.blocksHomeGoal] = blocks;
}
