import { CELLS, decay, flipCell, GOALS, NONE, steps, stepsToGoal } from '../grid.js';
import { fightResult, TANK } from '../kinds.js';
import { type Board, goalsOf, opponentOf, type PlayerIndex } from './board.js';
import { INDEX } from './terms.js';

/** A fight for an objective that would be lost counts as this many extra moves. */
const DETOUR = 4;
const FAR = 16;
const NO_GOALS: readonly number[] = [];
/** Pieces farther than this from an objective are in no race yet. */
const RUNNING = 5;

const NEAREST_GOAL = Int8Array.from(
  CELLS,
  (cell) => GOALS.find((goal) => steps(cell, goal) === stepsToGoal(cell)) ?? NONE,
);

/** Whether an enemy that would stop the piece can be at its objective in time. */
function canBeStopped(board: Board, player: PlayerIndex, kind: number, goal: number, moves: number): boolean {
  const enemy = board.armies[opponentOf(player)];
  for (const cell of board.pieces[opponentOf(player)]) {
    if (steps(cell, goal) <= moves + 1 && fightResult(kind, enemy[cell] ?? NONE) <= 0) return true;
  }
  return false;
}

/** Measures how soon the three foremost pieces could stand on objectives, and whether anything can stop them. */
export function measureRace(terms: Float64Array, board: Board, player: PlayerIndex): void {
  const own = board.armies[player];
  const enemy = board.armies[opponentOf(player)];
  let first = FAR;
  let second = FAR;
  let third = FAR;
  let free = 0;
  let secondFree = 0;
  for (const cell of board.pieces[player]) {
    const kind = own[cell] ?? NONE;
    const length = stepsToGoal(player === 0 ? cell : flipCell(cell));
    if (length >= third && kind !== TANK) continue;
    const nearest = player === 0 ? (NEAREST_GOAL[cell] ?? 0) : flipCell(NEAREST_GOAL[flipCell(cell)] ?? 0);
    const guard = enemy[nearest] ?? NONE;
    // Most pieces are far off with a plain way to go, and need no look at the other objectives.
    const plain =
      length > RUNNING &&
      kind !== TANK &&
      own[nearest] === NONE &&
      (guard === NONE || fightResult(kind, guard) > 0);
    let moves = plain ? length : FAR;
    let freedom = 0;
    for (const goal of plain ? NO_GOALS : goalsOf(player)) {
      if (own[goal] !== NONE && goal !== cell) continue;
      const holder = enemy[goal] ?? NONE;
      const direct = kind === TANK ? (steps(cell, goal) + 1) >> 1 : steps(cell, goal);
      const barred = holder !== NONE && fightResult(kind, holder) <= 0;
      moves = Math.min(moves, direct + (barred ? DETOUR : 0));
      if (barred || direct > RUNNING || decay(direct >> 1) <= freedom) continue;
      if (!canBeStopped(board, player, kind, goal, direct)) freedom = decay(direct >> 1);
    }
    third = Math.min(third, Math.max(second, moves));
    second = Math.min(second, Math.max(first, moves));
    first = Math.min(first, moves);
    secondFree = Math.max(secondFree, Math.min(free, freedom));
    free = Math.max(free, freedom);
  }
  terms[INDEX.firstRunner] = -first / 8;
  terms[INDEX.secondRunner] = -second / 8;
  terms[INDEX.thirdRunner] = -third / 8;
  terms[INDEX.race] = 3 / (2 + first + second);
  terms[INDEX.freeRunner] = free;
  terms[INDEX.secondFreeRunner] = secondFree;
  terms[INDEX.holdsGoal] = Number(first === 0);
}
