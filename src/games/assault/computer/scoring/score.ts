import { NONE, originOf, targetOf } from '../grid.js';
import { listMoves } from '../kinds.js';
import type { Analysis } from './analysis.js';
import { FEATURES, type Feature, type Weights } from './features.js';
import { setChaseFeatures, setFormationFeatures, setGuardFeatures, setRaceFeatures } from './strategy.js';
import {
  measureSurroundings,
  type Surroundings,
  setAttackFeatures,
  setSurroundingFeatures,
} from './tactics.js';

export interface ScoredMove {
  readonly move: number;
  readonly score: number;
}

/** Calls `visit` with every legal move and its features. The row is reused from one move to the next. */
export function visitMoveFeatures(
  analysis: Analysis,
  visit: (move: number, row: Float64Array) => void,
): void {
  const { own, enemy } = analysis.beliefs.now;
  const row = new Float64Array(FEATURES.length);
  let origin = NONE;
  let before: Surroundings | undefined;
  for (const move of listMoves(own, enemy)) {
    const from = originOf(move);
    const to = targetOf(move);
    if (!before || from !== origin) before = measureSurroundings(analysis, own[from] ?? NONE, from, from);
    origin = from;
    row.fill(0);
    setAttackFeatures(row, analysis, from, to);
    setSurroundingFeatures(row, analysis, from, to, before);
    setRaceFeatures(row, analysis, from, to);
    setFormationFeatures(row, analysis, from, to);
    setChaseFeatures(row, analysis, from, to);
    setGuardFeatures(row, analysis, from, to);
    visit(move, row);
  }
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

/** Every level adds these as a match goes without a fight, so that none drifts into a draw. */
const STALENESS_WEIGHTS: Partial<Record<Feature, number>> = {
  advance: 1,
  advanceDeep: 1.5,
  attack: 3,
  revisitsCell: -0.4,
};

/** Gives one weight for each feature, for the situation that the analysis found. */
export function combineWeights({ situation, staleness }: Analysis, weights: Weights): Float64Array {
  const weigh = (sum: number, weight: number, at: number): number => sum + weight * (situation[at] ?? 0);
  return new Float64Array(
    FEATURES.map(
      (name) => (weights[name]?.reduce(weigh, 0) ?? 0) + (STALENESS_WEIGHTS[name] ?? 0) * staleness ** 2,
    ),
  );
}

/** Scores every legal move without looking ahead. */
export function scoreMoves(analysis: Analysis, weights: Weights): ScoredMove[] {
  const current = combineWeights(analysis, weights);
  const scoredMoves: ScoredMove[] = [];
  visitMoveFeatures(analysis, (move, row) => scoredMoves.push({ move, score: dot(row, current) }));
  return scoredMoves;
}

export function bestOf(scoredMoves: readonly ScoredMove[]): ScoredMove {
  return scoredMoves.reduce((best, scored) => (scored.score > best.score ? scored : best));
}
