import type { Canvas } from 'canvas';
import { battleScene } from '../../src/games/assault/picture/battle.js';
import { paintScene } from '../../src/render/picture.js';
import { type Board, midGameBoards } from './boards.js';

const BOARDS = 25;

interface Baseline {
  readonly canvas: Canvas;
  readonly png: Buffer;
  readonly ms: number;
  /** The part of `ms` that the encoder took. */
  readonly encodingMs: number;
}

export function middleOf(values: readonly number[]): number {
  return values.toSorted((a, b) => a - b)[values.length >> 1] ?? Number.NaN;
}

/** The same art, all redrawn on a new canvas, through node-canvas's default PNG encoder. */
export function drawBaseline({ view, picked }: Board): Baseline {
  const began = performance.now();
  const canvas = paintScene(battleScene(view, picked));
  const painted = performance.now();
  const png = canvas.toBuffer('image/png');
  const ended = performance.now();
  return { canvas, png, ms: ended - began, encodingMs: ended - painted };
}

let boards: readonly Board[] | undefined;

/** The median time from a mid-game view to the baseline's bytes. */
export function baselinePictureMs(): number {
  boards ??= midGameBoards(BOARDS, 1);
  return middleOf(boards.map((board) => drawBaseline(board).ms));
}
