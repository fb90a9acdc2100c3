import { battleScene } from '../../src/games/assault/picture/battle.js';
import { paintScene } from '../../src/render/picture.js';
import { type Board, midGameBoards } from './boards.js';

const BOARDS = 25;

/** The same art, all redrawn on a new canvas, through node-canvas's default PNG encoder. */
export function baselinePng({ view, picked }: Board): Buffer {
  return paintScene(battleScene(view, picked)).toBuffer('image/png');
}

/** The median time from a mid-game view to the baseline's bytes. */
export function baselinePictureMs(): number {
  const times = midGameBoards(BOARDS, 1).map((board) => {
    const began = performance.now();
    baselinePng(board);
    return performance.now() - began;
  });
  return times.sort((a, b) => a - b)[BOARDS >> 1] ?? Number.NaN;
}
