import { distance, HEXES, type Hex, OBJECTIVES, type Side } from '../rules/board.js';

/**
 * The computer numbers hexes in board order and turns the board for North, so it always plays up
 * from row 0. A cell's column is `cell / 10` and its row `cell % 10`.
 */
export const CELL_COUNT = HEXES.length;
export const CELLS: readonly number[] = HEXES.map((_, cell) => cell);
export const NONE = -1;

const CELL_OF_HEX = new Map(HEXES.map((hex, cell) => [hex, cell]));

export function flipCell(cell: number): number {
  return CELL_COUNT - 1 - cell;
}

export function cellOf(hex: Hex, side: Side): number {
  const cell = CELL_OF_HEX.get(hex) ?? NONE;
  return side === 'south' ? cell : flipCell(cell);
}

export function hexOf(cell: number, side: Side): Hex {
  const hex = HEXES[side === 'south' ? cell : flipCell(cell)];
  if (!hex) throw new RangeError(`There is no cell ${cell}`);
  return hex;
}

export function rowOf(cell: number): number {
  return cell % 10;
}

export function columnOf(cell: number): number {
  return Math.floor(cell / 10);
}

const STEPS = Uint8Array.from(HEXES.flatMap((from) => HEXES.map((to) => distance(from, to))));

export function steps(from: number, to: number): number {
  return STEPS[from * CELL_COUNT + to] ?? 0;
}

const ADJACENT = CELLS.map((cell) => CELLS.filter((other) => steps(cell, other) === 1));
const TWO_AWAY = CELLS.map((cell) => CELLS.filter((other) => steps(cell, other) === 2));

export function adjacent(cell: number): readonly number[] {
  return ADJACENT[cell] ?? [];
}

export function twoAway(cell: number): readonly number[] {
  return TWO_AWAY[cell] ?? [];
}

/** Goals are the objectives that the computer aims for. */
export const GOALS: readonly number[] = OBJECTIVES.south.map((hex) => cellOf(hex, 'south'));
/** Home goals are the objectives that it defends. */
export const HOME_GOALS: readonly number[] = GOALS.map(flipCell);

const TO_GOAL = Uint8Array.from(CELLS, (cell) => Math.min(...GOALS.map((goal) => steps(cell, goal))));

export function stepsToGoal(cell: number): number {
  return TO_GOAL[cell] ?? 0;
}

export function stepsToHomeGoal(cell: number): number {
  return stepsToGoal(flipCell(cell));
}

const DECAY = Float64Array.from({ length: 40 }, (_, length) => 0.6 ** length);

/** Gives the weight, from 1 down, of something that is this many steps away. */
export function decay(length: number): number {
  return DECAY[length] ?? 0;
}

/** Packs a move into one number, so that lists of moves cost little. */
export function packMove(from: number, to: number): number {
  return (from << 7) | to;
}

export function originOf(move: number): number {
  return move >> 7;
}

export function targetOf(move: number): number {
  return move & 127;
}

/** Whether a tank has an empty cell to pass through. Each army holds `NONE` where it has no piece. */
export function canLeap(own: Int8Array, enemy: Int8Array, from: number, to: number): boolean {
  for (const between of adjacent(from)) {
    if (steps(between, to) === 1 && own[between] === NONE && enemy[between] === NONE) return true;
  }
  return false;
}
