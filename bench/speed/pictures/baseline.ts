import type { Canvas } from 'canvas';
import { battleScene } from '../../../src/games/assault/picture/battle.js';
import { paintBoard } from '../../../src/games/assault/picture/board.js';
import { prepareDisplay } from '../../../src/games/assault/picture/display.js';
import { HEXES } from '../../../src/games/assault/rules/board.js';
import { paintScene, type Scene } from '../../../src/kit/render/picture.js';
import { median } from '../figure.js';
import { type Board, midGameBoards } from './boards.js';

const BOARDS = 25;

interface Baseline {
  readonly canvas: Canvas;
  readonly png: Buffer;
  readonly ms: number;
}

/** Our backdrop has fog on every hex. Without a cache nobody would paint those that are painted over. */
function plainScene({ view, picked }: Board): Scene {
  const scene = battleScene(view, picked);
  const { bottom, sight, covered } = prepareDisplay(view, picked, []);
  const fogged = HEXES.filter((hex) => !sight.has(hex) && !covered.has(hex));
  return { ...scene, backdrop: { ...scene.backdrop, paint: (pen) => paintBoard(pen, bottom, fogged) } };
}

/** The same art, all redrawn on a new canvas, through node-canvas's default PNG encoder. */
export function drawBaseline(board: Board): Baseline {
  const began = performance.now();
  const canvas = paintScene(plainScene(board));
  const png = canvas.toBuffer('image/png');
  return { canvas, png, ms: performance.now() - began };
}

let boards: readonly Board[] | undefined;

/** The median time from a mid-game view to the baseline's bytes. */
export function baselinePictureMs(): number {
  boards ??= midGameBoards(BOARDS, 1);
  return median(boards.map((board) => drawBaseline(board).ms));
}
