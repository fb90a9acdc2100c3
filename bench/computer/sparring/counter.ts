import { arrange, type Leanings } from '../../../src/games/assault/computer/armies.js';
import {
  CELLS,
  GOALS,
  NONE,
  near,
  POSTS,
  steps,
  stepsToGoal,
  stepsToPost,
} from '../../../src/games/assault/computer/grid.js';
import { KINDS, outcome, SCOUT, SNIPER, TANK, UNKNOWN } from '../../../src/games/assault/computer/kinds.js';
import type { Observation } from '../../../src/games/assault/computer/observation.js';
import { total } from '../../../src/games/assault/computer/worth.js';
import { bestMove, type Style } from './style.js';

/** Tuned by matches against itself, in units of the weakest piece. */
export const COUNTER_TEMPER = {
  topGeneral: 52,
  sniper: 2.1,
  aggression: 1.3,
  fearOfKnown: 0.36,
  fearOfUnknown: 0.13,
  advance: 0.086,
  advanceStrong: 1.4,
  momentum: 0.37,
  partner: 0.43,
  goal: 6.1,
  post: 0.21,
  intruder: 3.5,
  chase: 9.3,
  hunt: 0.65,
  company: 0.04,
  scouting: 0.27,
  noise: 0.11,
  generalsOnPosts: 0.38,
  snipersOnPosts: 5.7,
  wing: 0.92,
};
export type Temper = typeof COUNTER_TEMPER;

function leaningsOf({ generalsOnPosts, snipersOnPosts, wing }: Temper): Leanings {
  const [leader, guard] = [[0, 3, wing], [generalsOnPosts]];
  const infantry = { '4I': [], '3I': [], '2I': [-1], '1I': [-1] };
  const generals = { '5G': leader, '4G': leader, '3G': [0, 1, wing], '2G': guard, '1G': guard };
  return { ...generals, ...infantry, TK: [-1, 2], SC: [-2, 3], SN: [snipersOnPosts] };
}

/** The odds of each own kind against each kind, and against a piece drawn from those not yet seen. */
function countPieces({ enemy, enemyLeft }: Observation, temper: Temper) {
  const value = (kind: number): number =>
    kind === SNIPER ? temper.sniper : 1 + (temper.topGeneral - 1) * ((SCOUT - kind) / SCOUT) ** 2;
  const pool = [...enemyLeft];
  for (const kind of enemy) if (kind !== NONE && kind !== UNKNOWN) pool[kind] = (pool[kind] ?? 0) - 1;
  const size = Math.max(1, total(pool));
  const table = (measure: (kind: number, foe: number) => number): ((kind: number, foe: number) => number) => {
    const blind = KINDS.map((kind) => total(pool.map((count, foe) => count * measure(kind, foe))) / size);
    return (kind, foe) => (foe === UNKNOWN ? (blind[kind] ?? 0) : measure(kind, foe));
  };
  const net = (kind: number, foe: number): number =>
    (outcome(kind, foe) >= 0 ? value(foe) : 0) - (outcome(kind, foe) <= 0 ? value(kind) : 0);
  return {
    net: table(net),
    harm: table((kind, foe) => Math.max(0, -net(kind, foe))),
    kills: table((kind, foe) => Number(outcome(kind, foe) >= 0)),
    lives: table((kind, foe) => Number(outcome(kind, foe) > 0)),
  };
}

function scorer(now: Observation, temper: Temper): (from: number, to: number) => number {
  const { own, enemy } = now;
  const odds = countPieces(now, temper);
  const foes = CELLS.filter((cell) => enemy[cell] !== NONE);
  const free = GOALS.filter((goal) => own[goal] === NONE);
  const holding = free.length < GOALS.length;
  const breached = POSTS.some((post) => enemy[post] !== NONE);
  const urgency = (cell: number): number => (breached ? 2 : 1) / (1 + stepsToPost(cell));

  /** How good it is for this kind to stand on the cell. */
  const standing = (kind: number, cell: number, origin: number, slain: number): number => {
    let [route, danger, pull, company] = [20, 0, 0, 0];
    for (const goal of free) {
      const foe = enemy[goal] ?? NONE;
      route = Math.min(route, steps(cell, goal) + (foe === NONE ? 0 : 3 * (1 - odds.lives(kind, foe))));
    }
    for (const other of foes) {
      if (other === slain) continue;
      const [foe, length] = [enemy[other] ?? NONE, steps(cell, other)];
      const fear = foe === UNKNOWN ? temper.fearOfUnknown : temper.fearOfKnown;
      if (length <= (foe === TANK ? 2 : 1)) danger = Math.max(danger, fear * odds.harm(kind, foe));
      if (length === 1 && kind === SCOUT && foe === UNKNOWN) pull += temper.scouting;
      const chase = stepsToPost(other) <= 4 ? temper.chase * urgency(other) * odds.kills(kind, foe) ** 2 : 0;
      pull += (chase + temper.hunt * Math.max(0, odds.net(kind, foe))) * (6 / (2 + length));
    }
    if (stepsToPost(cell) > 2) {
      for (const other of near(cell)) if (other !== origin && own[other] !== NONE) company = temper.company;
    }
    const progress = 9 - route;
    const zeal = temper.advance + temper.advanceStrong * odds.lives(kind, UNKNOWN) ** 2;
    const race =
      progress * (zeal + (holding ? temper.partner : 0)) +
      (temper.momentum * progress * Math.abs(progress)) / 18;
    const guard = stepsToPost(cell) === 0 ? temper.post : 0;
    return race + guard + pull + company - danger;
  };

  return (from, to) => {
    const [kind, foe] = [own[from] ?? NONE, enemy[to] ?? NONE];
    const lives = foe === NONE ? 1 : odds.lives(kind, foe);
    let score = lives * (standing(kind, to, from, to) - standing(kind, from, from, to));
    if (foe !== NONE) {
      const defence = stepsToPost(to) <= 3 ? temper.intruder * urgency(to) * odds.kills(kind, foe) : 0;
      score += odds.net(kind, foe) + temper.aggression + defence;
    }
    if (stepsToGoal(from) === 0) return score - 100;
    return stepsToGoal(to) === 0 ? score + lives * (holding ? 1000 : temper.goal) : score;
  };
}

/** Looks one move ahead, counts the pieces left and guards its objectives. */
export function counter(temper: Temper = COUNTER_TEMPER): Style {
  return {
    setup: (chance) => arrange(leaningsOf(temper), chance() < 0.5 ? -1 : 1, chance),
    move(now, chance) {
      const score = scorer(now, temper);
      return bestMove(now, (from, to) => score(from, to) + temper.noise * chance());
    },
  };
}
