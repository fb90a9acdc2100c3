import type { Canvas } from 'canvas';
import { drawBattle } from '../../../src/games/assault/picture/index.js';
import { decodePng } from '../../../src/kit/render/encoding/png.js';
import { type Figure, judged, median, noted } from '../figure.js';
import { drawBaseline } from './baseline.js';
import { type Board, midGameBoards } from './boards.js';

/** Medians, unless named otherwise. */
interface PictureFigures {
  readonly baselineMs: number;
  readonly baselineBytes: number;
  readonly ms: number;
  readonly bytes: number;
  readonly largestBytes: number;
  /** `baselineMs` over `ms`. */
  readonly timesFaster: number;
  /** `bytes` over `baselineBytes`. */
  readonly shareOfBytes: number;
  /** The worst board's peak signal-to-noise ratio against the baseline's pixels, in decibels. */
  readonly lowestPsnr: number;
}

function psnrOf(png: Buffer, baseline: Canvas): number {
  const { width, height, colours, pixels } = decodePng(png);
  const { data } = baseline.getContext('2d').getImageData(0, 0, width, height);
  let squares = 0;
  pixels.forEach((entry, at) => {
    for (let part = 0; part < 3; part++)
      squares += ((colours[3 * entry + part] ?? 0) - (data[4 * at + part] ?? 0)) ** 2;
  });
  return 10 * Math.log10(255 ** 2 / (squares / (3 * pixels.length)));
}

function pngOf({ view, picked }: Board): Buffer {
  return drawBattle(view, picked).png;
}

/**
 * Draws each board once each way, in turn. The code and the sprites are first warmed on as many boards from
 * other matches, as they are in a running bot. No measured position has been drawn before.
 */
function comparePictures(boards = 100): PictureFigures {
  const warmUps = midGameBoards(boards, 2);
  const measured = midGameBoards(boards, 3);
  for (const board of warmUps) pngOf(board);
  for (const board of warmUps.slice(0, 5)) drawBaseline(board);

  const samples = measured.map((board) => {
    const began = performance.now();
    const png = pngOf(board);
    const ms = performance.now() - began;
    const baseline = drawBaseline(board);
    return {
      ms,
      bytes: png.length,
      baselineMs: baseline.ms,
      baselineBytes: baseline.png.length,
      psnr: psnrOf(png, baseline.canvas),
    };
  });
  const all = (figure: keyof (typeof samples)[number]): number[] => samples.map((sample) => sample[figure]);
  const [ms, baselineMs] = [median(all('ms')), median(all('baselineMs'))];
  const [bytes, baselineBytes] = [median(all('bytes')), median(all('baselineBytes'))];
  return {
    baselineMs,
    baselineBytes,
    ms,
    bytes,
    largestBytes: Math.max(...all('bytes')),
    timesFaster: baselineMs / ms,
    shareOfBytes: bytes / baselineBytes,
    lowestPsnr: Math.min(...all('psnr')),
  };
}

export function measurePicture(): Figure[] {
  const { ms, baselineMs, timesFaster, bytes, baselineBytes, shareOfBytes, largestBytes, lowestPsnr } =
    comparePictures();
  return [
    noted('Time, median', ms, 'ms'),
    noted("The baseline's time", baselineMs, 'ms'),
    judged(noted('Faster by', timesFaster, '×'), 'at least', 8),
    noted('Size, median', bytes / 1000, 'KB'),
    noted("The baseline's size", baselineBytes / 1000, 'KB'),
    judged(noted('Size against the baseline', shareOfBytes, '×'), 'at most', 0.5),
    judged(noted('Size, largest', largestBytes / 1000, 'KB'), 'at most', 80),
    judged(noted('Likeness to the baseline (PSNR), worst board', lowestPsnr, 'dB'), 'at least', 35),
  ];
}
