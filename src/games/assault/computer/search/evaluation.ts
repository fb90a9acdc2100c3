import { fading, NONE, near, steps, stepsToGoal, turned } from '../grid.js';
import { outcome, SCOUT, SNIPER, TANK } from '../kinds.js';
import { appraise } from '../worth.js';
import { type Board, goalsOf, type Player, rival } from './board.js';

/** What counts for one side on a whole board. */
export const TERMS = [
  'standing',
  'worth',
  'pieces',
  'snipers',
  'scouts',
  'tanks',
  'unmatched',
  'revealedMight',
  'revealedSnipers',
  'revealedPieces',
  'progress',
  'mightyProgress',
  'sniperProgress',
  'siege',
  'firstRunner',
  'secondRunner',
  'thirdRunner',
  'race',
  'freeRunner',
  'secondFreeRunner',
  'holdsGoal',
  'mannedPosts',
  'guardStrength',
  'knownPrey',
  'unknownPrey',
] as const;
export type Term = (typeof TERMS)[number];

/** For the side to move and for the side that waits, and then what each gains as the armies thin out. */
export type TermWeights = Readonly<Record<Term, readonly number[]>>;
export const WEIGHTS_PER_TERM = 4;

const AT = { ...Object.fromEntries(TERMS.map((name, at) => [name, at])) } as Record<Term, number>;
const DETOUR = 4;
const FAR = 16;
/** Pieces farther than this from an objective are in no race yet. */
const RUNNING = 5;

/** Whether an enemy that would stop the piece can be at its objective in time. */
function canBeStopped(board: Board, player: Player, kind: number, goal: number, moves: number): boolean {
  const enemy = board.armies[rival(player)];
  for (const cell of board.pieces[rival(player)]) {
    if (steps(cell, goal) <= moves + 1 && outcome(kind, enemy[cell] ?? NONE) <= 0) return true;
  }
  return false;
}

function measureRace(terms: Float64Array, board: Board, player: Player): void {
  const own = board.armies[player];
  const enemy = board.armies[rival(player)];
  let first = FAR;
  let second = FAR;
  let third = FAR;
  let free = 0;
  let secondFree = 0;
  for (const cell of board.pieces[player]) {
    const kind = own[cell] ?? NONE;
    const length = stepsToGoal(player === 0 ? cell : turned(cell));
    if (length >= third && kind !== TANK) continue;
    let moves = FAR;
    let freedom = 0;
    for (const goal of goalsOf(player)) {
      if (own[goal] !== NONE && goal !== cell) continue;
      const holder = enemy[goal] ?? NONE;
      const direct = kind === TANK ? (steps(cell, goal) + 1) >> 1 : steps(cell, goal);
      const barred = holder !== NONE && outcome(kind, holder) <= 0;
      moves = Math.min(moves, direct + (barred ? DETOUR : 0));
      if (barred || direct > RUNNING || fading(direct >> 1) <= freedom) continue;
      if (!canBeStopped(board, player, kind, goal, direct)) freedom = fading(direct >> 1);
    }
    third = Math.min(third, Math.max(second, moves));
    second = Math.min(second, Math.max(first, moves));
    first = Math.min(first, moves);
    secondFree = Math.max(secondFree, Math.min(free, freedom));
    free = Math.max(free, freedom);
  }
  terms[AT.firstRunner] = -first / 8;
  terms[AT.secondRunner] = -second / 8;
  terms[AT.thirdRunner] = -third / 8;
  terms[AT.race] = 3 / (2 + first + second);
  terms[AT.freeRunner] = free;
  terms[AT.secondFreeRunner] = secondFree;
  terms[AT.holdsGoal] = Number(first === 0);
}

/** Fills `terms` with one number for each of `TERMS`. */
export function measure(terms: Float64Array, board: Board, player: Player): void {
  const own = board.armies[player];
  const enemy = board.armies[rival(player)];
  const left = board.left[player];
  const ours = appraise(left, board.left[rival(player)]);
  const theirs = appraise(board.left[rival(player)], left);
  terms.fill(0);
  const add = (at: number, amount: number): void => {
    terms[at] = (terms[at] ?? 0) + amount;
  };
  let knownPrey = 0;
  let unknownPrey = 0;
  for (const cell of board.pieces[player]) {
    const kind = own[cell] ?? NONE;
    const upright = player === 0 ? cell : turned(cell);
    const toGoal = stepsToGoal(upright);
    const toPost = stepsToGoal(turned(upright));
    const might = (ours.might[kind] ?? 0) ** 2;
    const progress = (9 - toGoal) / 9;
    add(AT.worth, (ours.worth[kind] ?? 0) / 10);
    if (kind < theirs.best) add(AT.unmatched, 1);
    if (board.revealed[cell]) {
      add(AT.revealedPieces, 1);
      add(kind === SNIPER ? AT.revealedSnipers : AT.revealedMight, kind === SNIPER ? 1 : might);
    }
    add(AT.progress, progress);
    add(kind === SNIPER ? AT.sniperProgress : AT.mightyProgress, progress * (kind === SNIPER ? 1 : might));
    add(AT.siege, might * fading(toGoal));
    if (toPost === 0) add(AT.mannedPosts, 1);
    add(AT.guardStrength, (kind === SNIPER ? 1 : might) * fading(toPost));
    for (const other of near(cell)) {
      const foe = enemy[other] ?? NONE;
      if (foe === NONE || outcome(kind, foe) < 0) continue;
      const profit = (theirs.worth[foe] ?? 0) - (outcome(kind, foe) === 0 ? (ours.worth[kind] ?? 0) : 0);
      if (board.revealed[other]) knownPrey = Math.max(knownPrey, profit);
      else unknownPrey = Math.max(unknownPrey, profit);
    }
  }
  terms[AT.standing] = 1;
  terms[AT.pieces] = board.pieces[player].length / 10;
  terms[AT.snipers] = left[SNIPER] ?? 0;
  terms[AT.scouts] = left[SCOUT] ?? 0;
  terms[AT.tanks] = left[TANK] ?? 0;
  terms[AT.knownPrey] = knownPrey;
  terms[AT.unknownPrey] = unknownPrey;
  measureRace(terms, board, player);
}

/** From 0 with full armies to 1 with none. */
export function lateness(board: Board): number {
  return 1 - (board.pieces[0].length + board.pieces[1].length) / 40;
}

const terms = new Float64Array(TERMS.length);

/** The prospects of the side to move, from -1 to 1. `weights` lists `TermWeights` in the order of `TERMS`. */
export function evaluate(board: Board, toMove: Player, weights: Float64Array): number {
  const late = lateness(board);
  let sum = 0;
  for (let waiting = 0; waiting < 2; waiting++) {
    measure(terms, board, waiting ? rival(toMove) : toMove);
    for (let term = 0, at = waiting; term < terms.length; term++, at += WEIGHTS_PER_TERM) {
      sum += (terms[term] ?? 0) * ((weights[at] ?? 0) + late * (weights[at + 2] ?? 0));
    }
  }
  return Math.tanh(sum);
}
