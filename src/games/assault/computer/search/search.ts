import type { Chance } from '../../../../kit/chance.js';
import type { Beliefs } from '../beliefs/beliefs.js';
import { NONE, POSTS } from '../grid.js';
import { bestOf, type Option } from '../judgement/judge.js';
import { Board, DRAWN, type Player, rival } from './board.js';
import { evaluate } from './evaluation.js';
import { Reflex } from './reflex.js';
import { Sampler } from './sampler.js';

const SEARCH = {
  /** The points of judgement that a whole swing in prospects, from even to won, is worth. */
  trust: 130,
  candidates: 8,
  /** Moves judged this much worse than the best are not searched. */
  margin: 7,
  /** The most urgent moves played after the one being tried. */
  depth: 4,
  /** The first few boards say little, so they count for less. */
  doubt: 4,
  /** A move is dropped once it trails by this many standard errors. */
  confidence: 3,
};
const BOARDS_BEFORE_A_CUT = 16;
/** Allows for a board on which two moves differ sharply, and which has not come up yet. */
const UNSEEN_SPREAD = 0.1;
const STALE_AFTER = 70;
/** A win outweighs any prospects, the more so the sooner it comes. */
const WIN = 1.2;
const COST_OF_A_PLY = 0.02;

interface Line extends Option {
  /** The prospects after this move on each sampled board. */
  readonly results: number[];
  sum: number;
}

function candidatesOf(options: readonly Option[], { now }: Beliefs): Line[] {
  const ranked = options.toSorted((a, b) => b.score - a.score);
  const floor = (ranked[0]?.score ?? 0) - SEARCH.margin;
  // With an objective lost, the only move that holds may be one that looks poor.
  const breached = POSTS.some((post) => now.enemy[post] !== NONE);
  const worthy = breached ? ranked : ranked.slice(0, SEARCH.candidates).filter(({ score }) => score >= floor);
  return worthy.map((option) => ({ ...option, results: [], sum: 0 }));
}

/** Plays on while either side has an urgent move, and gives the computer's prospects from -1 to 1. */
function playOut(board: Board, reflex: Reflex, weights: Float64Array): number {
  let player: Player = 1;
  for (let ply = 0; ; ply++) {
    const ending = board.ending();
    if (ending !== null) return ending === DRAWN ? 0 : (ending === 0 ? 1 : -1) * (WIN - COST_OF_A_PLY * ply);
    const move = ply < SEARCH.depth ? reflex.choose(player) : NONE;
    if (move === NONE) return (player === 0 ? 1 : -1) * evaluate(board, player, weights);
    board.play(player, move);
    player = rival(player);
  }
}

function verdict({ move, score, sum }: Line, boards: number): Option {
  return { move, score: score + (SEARCH.trust * sum) / (boards + SEARCH.doubt) };
}

/** Every line has met the same boards, so they are compared board by board. */
function contenders(lines: readonly Line[], boards: number): Line[] {
  const top = bestOf(lines.map((line) => verdict(line, boards)));
  const leader = lines.find(({ move }) => move === top.move);
  return lines.filter((line) => {
    if (!leader || line === leader) return true;
    const mean = (leader.sum - line.sum) / boards;
    let spread = UNSEEN_SPREAD;
    for (let at = 0; at < boards; at++)
      spread += ((leader.results[at] ?? 0) - (line.results[at] ?? 0) - mean) ** 2;
    const error = (SEARCH.trust * Math.sqrt(spread)) / boards;
    return top.score - verdict(line, boards).score < SEARCH.confidence * error;
  });
}

/**
 * Tries the best-judged moves on the same sampled boards, and adds how they fare to their scores.
 * It ends when `spend` refuses another playout, or when one move is clearly ahead.
 */
export function search(
  options: readonly Option[],
  beliefs: Beliefs,
  weights: Float64Array,
  chance: Chance,
  spend: () => boolean,
): number {
  let lines = candidatesOf(options, beliefs);
  const sampler = new Sampler(beliefs, chance);
  const [dealt, board] = [new Board(), new Board()];
  const reflex = new Reflex(board);
  // The evaluation knows nothing of the move limit, so it counts for less as that nears.
  const caution = 1 / (1 + (beliefs.quietMoves / STALE_AFTER) ** 2);
  let boards = 0;
  const tryOnDealt = (line: Line): boolean => {
    if (!spend()) return false;
    board.copy(dealt);
    board.play(0, line.move);
    line.results.push(caution * playOut(board, reflex, weights));
    return true;
  };
  for (let nextCut = BOARDS_BEFORE_A_CUT; lines.length > 1; ) {
    sampler.deal(dealt);
    if (!lines.every(tryOnDealt)) break;
    for (const line of lines) line.sum += line.results[boards] ?? 0;
    if (++boards < nextCut) continue;
    lines = contenders(lines, boards);
    nextCut = Math.ceil(1.5 * boards);
  }
  return bestOf(lines.map((line) => verdict(line, boards))).move;
}
