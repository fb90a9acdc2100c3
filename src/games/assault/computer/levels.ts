import { type Chance, drawNoise } from '../../../kit/chance.js';
import type { Budget, Level } from '../../../kit/computer.js';
import type { Side } from '../rules/board.js';
import type { Setup } from '../rules/pieces.js';
import type { Beliefs } from './beliefs/beliefs.js';
import { buildBeliefs, buildRecentBeliefs } from './beliefs/history.js';
import { GOALS, NONE, originOf, targetOf } from './grid.js';
import type { EngineView } from './observation.js';
import { Analysis } from './scoring/analysis.js';
import type { Weights } from './scoring/features.js';
import { bestOf, type ScoredMove, scoreMoves } from './scoring/score.js';
import { EASY_WEIGHTS, NORMAL_WEIGHTS } from './scoring/weights.js';
import { search } from './search/search.js';
import { TERMS } from './search/terms.js';
import { arrangeGuardedArmy, DEFAULT_PREFERENCES, type SetupPreferences } from './setup.js';
import { TUNED_PREFERENCES, TUNED_TERMS, TUNED_WEIGHTS } from './tuned.js';

interface MoveRequest {
  readonly views: readonly EngineView[];
  readonly side: Side;
  readonly budget: Budget;
  /** When the computer began to think, by `performance.now`. */
  readonly began: number;
  readonly chance: Chance;
}

interface LevelPlayer {
  place(chance: Chance): Setup;
  move(request: MoveRequest): number;
}

/** How much random noise is added to scores. Even `hard` has some, so that its play cannot be memorised. */
const NOISE_SCALES: Record<Level, number> = { easy: 1, normal: 0.5, hard: 0.15 };
/** `normal` remembers the last few moves, as a casual player does. */
const NORMAL_VIEW_COUNT = 6;
const SHARE_FOR_BELIEFS = 0.5;
/** The rest is kept for a pause of the garbage collector. */
const SHARE_FOR_SEARCH = 0.85;
const CERTAIN_WIN = 1000;
const EVALUATION = Float64Array.from(TERMS.flatMap((term) => TUNED_TERMS[term]));

function scoreWithNoise(
  beliefs: Beliefs,
  weights: Weights,
  noiseScale: number,
  chance: Chance,
): ScoredMove[] {
  const analysis = new Analysis(beliefs);
  const { own, enemy } = beliefs.now;
  const holding = analysis.freeGoals.length < GOALS.length;
  const surelyWins = (from: number, to: number): boolean =>
    holding &&
    GOALS.includes(to) &&
    !GOALS.includes(from) &&
    beliefs.sight[to] === 1 &&
    (enemy[to] === NONE || analysis.odds.fight(own[from] ?? NONE, to).dies === 0);
  return scoreMoves(analysis, weights).map(({ move, score }) => ({
    move,
    score:
      score + noiseScale * drawNoise(chance) + (surelyWins(originOf(move), targetOf(move)) ? CERTAIN_WIN : 0),
  }));
}

function placeBy(preferences: SetupPreferences): LevelPlayer['place'] {
  return (chance) => arrangeGuardedArmy(preferences, chance() < 0.5 ? -1 : 1, chance);
}

function moveWithoutSearch(weights: Weights, viewCount: number, noiseScale: number): LevelPlayer['move'] {
  return ({ views, side, chance }) =>
    bestOf(scoreWithNoise(buildRecentBeliefs(views, side, viewCount), weights, noiseScale, chance)).move;
}

function moveWithSearch({ views, side, budget, began, chance }: MoveRequest): number {
  const ms = 'ms' in budget ? budget.ms : Number.POSITIVE_INFINITY;
  const deadline = began + SHARE_FOR_SEARCH * ms;
  let playouts = 0;
  const takePlayout = (): boolean =>
    'ms' in budget ? performance.now() < deadline : playouts++ < budget.iterations;
  const beliefs = buildBeliefs(views, side, began + SHARE_FOR_BELIEFS * ms);
  return search(
    scoreWithNoise(beliefs, TUNED_WEIGHTS, NOISE_SCALES.hard, chance),
    beliefs,
    EVALUATION,
    chance,
    takePlayout,
  );
}

export const PLAYERS: Record<Level, LevelPlayer> = {
  easy: { place: placeBy(DEFAULT_PREFERENCES), move: moveWithoutSearch(EASY_WEIGHTS, 2, NOISE_SCALES.easy) },
  normal: {
    place: placeBy(DEFAULT_PREFERENCES),
    move: moveWithoutSearch(NORMAL_WEIGHTS, NORMAL_VIEW_COUNT, NOISE_SCALES.normal),
  },
  hard: { place: placeBy(TUNED_PREFERENCES), move: moveWithSearch },
};
