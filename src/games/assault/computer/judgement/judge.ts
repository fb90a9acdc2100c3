import { NONE, originOf, targetOf } from '../grid.js';
import { movesOf } from '../kinds.js';
import { FEATURES, type Feature, type Weights } from './features.js';
import { describeCompany, describeGuard, describeHunt, describeRace } from './strategy.js';
import type { Survey } from './survey.js';
import { describeAttack, describeFooting, type Footing, footingOn } from './tactics.js';

export interface Option {
  readonly move: number;
  readonly score: number;
}

/** Shows `visit` every legal move with its features. The row is reused from one move to the next. */
export function describeMoves(survey: Survey, visit: (move: number, row: Float64Array) => void): void {
  const { own, enemy } = survey.beliefs.now;
  const row = new Float64Array(FEATURES.length);
  let origin = NONE;
  let left: Footing | undefined;
  for (const move of movesOf(own, enemy)) {
    const from = originOf(move);
    const to = targetOf(move);
    if (!left || from !== origin) left = footingOn(survey, own[from] ?? NONE, from, from);
    origin = from;
    row.fill(0);
    describeAttack(row, survey, from, to);
    describeFooting(row, survey, from, to, left);
    describeRace(row, survey, from, to);
    describeCompany(row, survey, from, to);
    describeHunt(row, survey, from, to);
    describeGuard(row, survey, from, to);
    visit(move, row);
  }
}

export function dot(a: Float64Array, b: Float64Array): number {
  let sum = 0;
  for (let at = 0; at < a.length; at++) sum += (a[at] ?? 0) * (b[at] ?? 0);
  return sum;
}

/** Added at every level as a match goes stale, so that none shuffles its way to a draw. */
const IMPATIENCE: Partial<Record<Feature, number>> = {
  advance: 1,
  advanceDeep: 1.5,
  attack: 3,
  retreads: -0.4,
};

/** One weight for each feature, in the situation that the survey found. */
export function weightsIn({ situation, staleness }: Survey, weights: Weights): Float64Array {
  const weigh = (sum: number, weight: number, at: number): number => sum + weight * (situation[at] ?? 0);
  return new Float64Array(
    FEATURES.map((name) => (weights[name]?.reduce(weigh, 0) ?? 0) + (IMPATIENCE[name] ?? 0) * staleness ** 2),
  );
}

/** Scores every legal move without looking ahead. */
export function judge(survey: Survey, weights: Weights): Option[] {
  const current = weightsIn(survey, weights);
  const options: Option[] = [];
  describeMoves(survey, (move, row) => options.push({ move, score: dot(row, current) }));
  return options;
}

export function bestOf(options: readonly Option[]): Option {
  return options.reduce((best, option) => (option.score > best.score ? option : best));
}
