import {
  columnOf,
  fading,
  GOALS,
  NONE,
  near,
  POSTS,
  rowOf,
  steps,
  stepsToGoal,
  stepsToPost,
} from '../grid.js';
import { outcome, SCOUT, SNIPER, TANK } from '../kinds.js';
import { AT } from './features.js';
import type { Survey } from './survey.js';

const HUNTING_RANGE = 12;

export function describeRace(row: Float64Array, survey: Survey, from: number, to: number): void {
  const { duels, beliefs, runners, freeGoals } = survey;
  const { own, ownLeft } = beliefs.now;
  const kind = own[from] ?? NONE;
  const lives = 1 - duels.of(kind, to).dies;
  if (stepsToGoal(from) === 0) {
    row[AT.leavesGoal] = stepsToGoal(to) === 0 ? 1 - lives : 1;
    return;
  }
  const holding = freeGoals.length < GOALS.length;
  const gained = lives * (survey.routeLength(kind, from) - survey.routeLength(kind, to));
  const might = (duels.ownMight[kind] ?? 0) ** 2;
  const depth = 1 - stepsToGoal(from) / 9;
  const place = runners.indexOf(from);
  row[AT.advance] = gained;
  row[AT.advanceMighty] = gained * might;
  row[AT.advanceBest] = ownLeft.findIndex((count) => count > 0) === kind ? gained : 0;
  row[AT.advanceTank] = kind === TANK ? gained : 0;
  row[AT.advanceScout] = kind === SCOUT ? gained : 0;
  row[AT.advanceSniper] = kind === SNIPER ? gained : 0;
  row[AT.advanceExposed] = gained * (beliefs.exposed[from] ?? 0);
  row[AT.advanceFirst] = place === 0 ? gained : 0;
  row[AT.advanceSecond] = place === 1 ? gained : 0;
  row[AT.advanceThird] = place === 2 ? gained : 0;
  row[AT.advanceDeep] = gained * depth;
  row[AT.advanceDeepMighty] = gained * depth * might;
  row[AT.advancePartner] = holding ? gained * fading(stepsToGoal(to) >> 1) : 0;
  row[AT.retreat] = Math.max(0, -gained);
  let crowd = 0;
  for (const other of near(to)) crowd += duels.crowd[other] ?? 0;
  row[AT.advanceIntoCrowd] = gained * crowd * might;

  if (stepsToGoal(to) === 0) row[holding ? AT.winsNow : AT.takesGoal] = lives;
  else if (holding) {
    let chance = 0;
    for (const goal of freeGoals) {
      const inReach = steps(to, goal) <= (kind === TANK ? 2 : 1);
      if (inReach) chance = Math.max(chance, 1 - duels.of(kind, goal).dies);
    }
    row[AT.threatensWin] = lives * chance;
  }
}

export function describeCompany(row: Float64Array, survey: Survey, from: number, to: number): void {
  const { duels, beliefs, runners } = survey;
  const { own } = beliefs.now;
  const kind = own[from] ?? NONE;
  const might = (duels.ownMight[kind] ?? 0) ** 2;
  const leader = runners[0] === from ? runners[1] : runners[0];
  if (leader !== undefined) {
    const closer = steps(from, leader) - steps(to, leader);
    row[AT.joinsLeader] = closer * fading(steps(from, leader) >> 1);
    row[AT.mightyJoinsLeader] = closer * might;
  }
  let loneliness = 4;
  let company = 0;
  let escort = 0;
  for (const friend of runners) {
    if (friend === from) continue;
    loneliness = Math.min(loneliness, steps(to, friend) - 1);
    if (rowOf(friend) < 2) continue;
    const closer = fading(steps(to, friend) - 1) - fading(steps(from, friend) - 1);
    company += closer;
    // A strong piece and a weak one need each other: one to spring snipers, the other to avenge it.
    escort += closer * Math.abs(might - (duels.ownMight[own[friend] ?? NONE] ?? 0) ** 2);
  }
  const exposure = ((stepsToGoal(from) - stepsToGoal(to)) * loneliness * rowOf(to)) / 20;
  row[AT.advanceAlone] = exposure;
  row[AT.advanceAloneMighty] = exposure * might;
  row[AT.gainsCompany] = company;
  row[AT.gainsEscort] = escort;
  row[AT.nearsEdge] = Math.abs(columnOf(to) - 4.5) - Math.abs(columnOf(from) - 4.5);

  const last = beliefs.lastOwnMove;
  row[AT.samePiece] = Number(last?.to === from);
  row[AT.undoes] = Number(last?.to === from && last.from === to);
  row[AT.retreads] = Math.min(6, beliefs.trodden[to] ?? 0) / 2;
}

export function describeHunt(row: Float64Array, survey: Survey, from: number, to: number): void {
  const { duels, beliefs } = survey;
  const kind = beliefs.now.own[from] ?? NONE;
  const price = kind === SNIPER ? (duels.ownWorth[kind] ?? 0) : 0;
  let before = 0;
  let after = 0;
  for (const quarry of survey.quarries) {
    if (kind !== SNIPER && outcome(kind, quarry.kind) <= 0) continue;
    const profit = (duels.enemyWorth[quarry.kind] ?? 0) - price;
    if (profit <= 0) continue;
    before = Math.max(before, profit * (1 - steps(from, quarry.cell) / HUNTING_RANGE));
    after = Math.max(after, profit * (1 - steps(to, quarry.cell) / HUNTING_RANGE));
  }
  row[kind === SNIPER ? AT.sniperHunts : AT.hunts] = ((after - before) * HUNTING_RANGE) / 2;
}

export function describeGuard(row: Float64Array, survey: Survey, from: number, to: number): void {
  const { duels, beliefs, watchers } = survey;
  const kind = beliefs.now.own[from] ?? NONE;
  const strength = survey.guardStrength(kind);
  const manned = Number(stepsToPost(to) === 0) - Number(stepsToPost(from) === 0);
  row[AT.mansPost] = manned;
  row[AT.mansPostStrongly] = manned * strength;
  row[AT.leavesHome] = Number(rowOf(to) >= 2) - Number(rowOf(from) >= 2);

  let thin = 0;
  let pressed = 0;
  let watched = 0;
  for (let at = 0; at < POSTS.length; at++) {
    const post = POSTS[at] ?? NONE;
    const before = steps(from, post);
    const after = steps(to, post);
    const closer = strength * (fading(after) - fading(before));
    thin += closer * (survey.thinness[at] ?? 0);
    pressed += closer * (survey.alarm[at] ?? 0);
    if (watchers[post] === Number(before <= 1)) watched += Number(after <= 1) - Number(before <= 1);
  }
  row[AT.guardsThinPost] = thin;
  row[AT.guardsPressedPost] = pressed;
  row[AT.watchesPosts] = watched;

  let closes = 0;
  let headsOff = 0;
  let helps = 0;
  let blocks = 0;
  for (const { cell, menace, post, stopper } of survey.contacts) {
    if (cell === to) continue;
    const urge = menace * duels.of(kind, cell).kills;
    const closer = steps(from, cell) - steps(to, cell);
    if (stopper === from) {
      closes += urge * closer;
      headsOff += urge * (steps(from, post) - steps(to, post));
    } else helps += urge * closer * fading(steps(from, cell) >> 1);
    blocks += urge * (Number(to === post) - Number(from === post));
  }
  row[AT.stopperCloses] = closes;
  row[AT.stopperHeadsOff] = headsOff;
  row[AT.helperCloses] = helps;
  row[AT.blocksPost] = blocks;
}
