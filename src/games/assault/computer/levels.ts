import { type Chance, whim } from '../../../kit/chance.js';
import type { Budget, Level } from '../../../kit/computer.js';
import type { Side } from '../rules/board.js';
import type { Setup } from '../rules/pieces.js';
import { arrangeSoundly, type Leanings, PLAIN_LEANINGS } from './armies.js';
import type { Beliefs } from './beliefs/beliefs.js';
import { recall, recallLatest } from './beliefs/recall.js';
import { GOALS, NONE, originOf, targetOf } from './grid.js';
import type { Weights } from './judgement/features.js';
import { bestOf, judge, type Option } from './judgement/judge.js';
import { Survey } from './judgement/survey.js';
import { EASY, NORMAL } from './judgement/weights.js';
import type { Shown } from './observation.js';
import { search } from './search/search.js';
import { TERMS } from './search/terms.js';
import { TUNED_LEANINGS, TUNED_TERMS, TUNED_WEIGHTS } from './tuned.js';

interface Turn {
  readonly views: readonly Shown[];
  readonly side: Side;
  readonly budget: Budget;
  /** When the thought began, by `performance.now`. */
  readonly began: number;
  readonly chance: Chance;
}

interface Player {
  place(chance: Chance): Setup;
  move(turn: Turn): number;
}

/** How far chance sways each level's scores. Even `hard` has some, so that it cannot be learned by rote. */
const WHIMS: Record<Level, number> = { easy: 1, normal: 0.5, hard: 0.15 };
/** `normal` remembers the last few moves, as a casual player does. */
const NORMAL_MEMORY = 6;
const SHARE_FOR_RECALL = 0.5;
/** The rest is kept for a pause of the garbage collector. */
const SHARE_FOR_THOUGHT = 0.85;
const CERTAIN_WIN = 1000;
const EVALUATION = Float64Array.from(TERMS.flatMap((term) => TUNED_TERMS[term]));

function optionsOf(beliefs: Beliefs, weights: Weights, sway: number, chance: Chance): Option[] {
  const survey = new Survey(beliefs);
  const { own, enemy } = beliefs.now;
  const holding = survey.freeGoals.length < GOALS.length;
  const surelyWins = (from: number, to: number): boolean =>
    holding &&
    GOALS.includes(to) &&
    !GOALS.includes(from) &&
    beliefs.sight[to] === 1 &&
    (enemy[to] === NONE || survey.duels.of(own[from] ?? NONE, to).dies === 0);
  return judge(survey, weights).map(({ move, score }) => ({
    move,
    score: score + sway * whim(chance) + (surelyWins(originOf(move), targetOf(move)) ? CERTAIN_WIN : 0),
  }));
}

function placer(leanings: Leanings): Player['place'] {
  return (chance) => arrangeSoundly(leanings, chance() < 0.5 ? -1 : 1, chance);
}

function glancer(weights: Weights, memory: number, sway: number): Player['move'] {
  return ({ views, side, chance }) =>
    bestOf(optionsOf(recallLatest(views, side, memory), weights, sway, chance)).move;
}

function thinkHard({ views, side, budget, began, chance }: Turn): number {
  const ms = 'ms' in budget ? budget.ms : Number.POSITIVE_INFINITY;
  const deadline = began + SHARE_FOR_THOUGHT * ms;
  let playouts = 0;
  const spend = (): boolean =>
    'ms' in budget ? performance.now() < deadline : playouts++ < budget.iterations;
  const beliefs = recall(views, side, began + SHARE_FOR_RECALL * ms);
  return search(optionsOf(beliefs, TUNED_WEIGHTS, WHIMS.hard, chance), beliefs, EVALUATION, chance, spend);
}

export const PLAYERS: Record<Level, Player> = {
  easy: { place: placer(PLAIN_LEANINGS), move: glancer(EASY, 2, WHIMS.easy) },
  normal: { place: placer(PLAIN_LEANINGS), move: glancer(NORMAL, NORMAL_MEMORY, WHIMS.normal) },
  hard: { place: placer(TUNED_LEANINGS), move: thinkHard },
};
