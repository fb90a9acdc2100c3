import type { Chance } from '../../../../kit/chance.js';
import type { Beliefs } from '../beliefs/beliefs.js';
import { HOME_GOALS, NONE } from '../grid.js';
import { bestOf, type ScoredMove } from '../scoring/score.js';
import { Board, DRAWN, opponentOf, type PlayerIndex } from './board.js';
import { evaluate } from './evaluation.js';
import { PlayoutPolicy } from './playout-policy.js';
import { Sampler } from './sampler.js';

const SEARCH = {
  /** How many points of a move's score the difference between an even and a won position is worth. */
  playoutWeight: 130,
  mostCandidates: 8,
  /** Moves that score this much less than the best are not searched. */
  margin: 7,
  /** A playout goes on for at most this many moves after the one being tried. */
  depth: 4,
  /** The mean result is taken as if this many more boards had been even, since a few boards say little. */
  priorBoards: 4,
  /** A move is dropped once it trails by this many standard errors. */
  confidence: 3,
};
const BOARDS_BEFORE_A_CUT = 16;
/** This allows for a board on which two moves differ sharply, and which has not come up yet. */
const PRIOR_SPREAD = 0.1;
const STALE_AFTER = 70;
/** A win counts for more than any evaluation, and more the sooner it comes. */
const WIN = 1.2;
const COST_OF_A_PLY = 0.02;

interface Candidate extends ScoredMove {
  /** The playout's result after this move on each sampled board. */
  readonly results: number[];
  sum: number;
}

function pickCandidates(scoredMoves: readonly ScoredMove[], { now }: Beliefs): Candidate[] {
  const ranked = scoredMoves.toSorted((a, b) => b.score - a.score);
  const floor = (ranked[0]?.score ?? 0) - SEARCH.margin;
  // With an objective lost, the only move that holds may be one that looks poor.
  const enemyHoldsGoal = HOME_GOALS.some((homeGoal) => now.enemy[homeGoal] !== NONE);
  const picked = enemyHoldsGoal
    ? ranked
    : ranked.slice(0, SEARCH.mostCandidates).filter(({ score }) => score >= floor);
  return picked.map((scored) => ({ ...scored, results: [], sum: 0 }));
}

/** Plays on while the side to move has an urgent move, and scores the end for the computer, from about -1 to 1. */
function playOut(board: Board, policy: PlayoutPolicy, weights: Float64Array): number {
  let player: PlayerIndex = 1;
  for (let ply = 0; ; ply++) {
    const ending = board.ending();
    if (ending !== null) return ending === DRAWN ? 0 : (ending === 0 ? 1 : -1) * (WIN - COST_OF_A_PLY * ply);
    const move = ply < SEARCH.depth ? policy.choose(player) : NONE;
    if (move === NONE) return (player === 0 ? 1 : -1) * evaluate(board, player, weights);
    board.play(player, move);
    player = opponentOf(player);
  }
}

function withPlayoutScore({ move, score, sum }: Candidate, boards: number): ScoredMove {
  return { move, score: score + (SEARCH.playoutWeight * sum) / (boards + SEARCH.priorBoards) };
}

/**
 * Keeps the moves that may still be best. All were tried on the same boards, so they are compared board by
 * board.
 */
function keepContenders(candidates: readonly Candidate[], boards: number): Candidate[] {
  const top = bestOf(candidates.map((candidate) => withPlayoutScore(candidate, boards)));
  const leader = candidates.find(({ move }) => move === top.move);
  return candidates.filter((candidate) => {
    if (!leader || candidate === leader) return true;
    const mean = (leader.sum - candidate.sum) / boards;
    let spread = PRIOR_SPREAD;
    for (let at = 0; at < boards; at++)
      spread += ((leader.results[at] ?? 0) - (candidate.results[at] ?? 0) - mean) ** 2;
    const error = (SEARCH.playoutWeight * Math.sqrt(spread)) / boards;
    return top.score - withPlayoutScore(candidate, boards).score < SEARCH.confidence * error;
  });
}

/**
 * Tries the best-scored moves on the same sampled boards, and adds their mean results to their scores. It
 * ends when `takePlayout` refuses another playout, or when one move is clearly ahead.
 */
export function search(
  scoredMoves: readonly ScoredMove[],
  beliefs: Beliefs,
  weights: Float64Array,
  chance: Chance,
  takePlayout: () => boolean,
): number {
  let candidates = pickCandidates(scoredMoves, beliefs);
  const sampler = new Sampler(beliefs, chance);
  const [sampled, board] = [new Board(), new Board()];
  const policy = new PlayoutPolicy(board);
  // The evaluation knows nothing of the move limit, so it counts for less as that nears.
  const discount = 1 / (1 + (beliefs.quietMoves / STALE_AFTER) ** 2);
  let boards = 0;
  const tryOnSample = (candidate: Candidate): boolean => {
    if (!takePlayout()) return false;
    board.copy(sampled);
    board.play(0, candidate.move);
    candidate.results.push(discount * playOut(board, policy, weights));
    return true;
  };
  for (let nextCut = BOARDS_BEFORE_A_CUT; candidates.length > 1; ) {
    sampler.sampleInto(sampled);
    if (!candidates.every(tryOnSample)) break;
    for (const candidate of candidates) candidate.sum += candidate.results[boards] ?? 0;
    if (++boards < nextCut) continue;
    candidates = keepContenders(candidates, boards);
    nextCut = Math.ceil(1.5 * boards);
  }
  return bestOf(candidates.map((candidate) => withPlayoutScore(candidate, boards))).move;
}
