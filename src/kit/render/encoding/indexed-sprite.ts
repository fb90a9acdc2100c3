import { SCALE } from '../surface.js';
import { colourTable, OPAQUE, TABLE_SIZE } from './colour-table.js';
import type { RecordedArt } from './pen-calls.js';
import { paintPixels, type Raster } from './raster.js';
import type { Steps } from './steps.js';

/** A sprite as entries of the colour table, which is laid on a raster with no canvas. Positions count from its middle. */
export interface IndexedSprite {
  /** The x, y and length of each run of opaque pixels. */
  readonly runs: Int16Array;
  /** The entries of those runs, end to end. */
  readonly solid: DataView;
  /** The x, y and length of each stretch of the other pixels that show. */
  readonly edges: Int16Array;
  /** The tints of those stretches, end to end. */
  readonly tints: Uint16Array;
}

/** Runs are copied eight pixels at a time, as one float, so shorter ones count as edges. */
const WORD = 8;

export function bytesOfSprite({ runs, solid, edges, tints }: IndexedSprite): number {
  const keyAndWrappers = 800;
  return runs.byteLength + solid.byteLength + edges.byteLength + tints.byteLength + keyAndWrappers;
}

export function countEdges({ tints }: IndexedSprite): number {
  return tints.length;
}

/** Lists the opacity for each alpha, in whole multiples of `step`. */
function listOpacities(step: number): Uint8Array {
  return Uint8Array.from({ length: 256 }, (_, alpha) => step * Math.round((alpha * OPAQUE) / step / 255));
}

const OPACITIES = { fine: listOpacities(1), coarse: listOpacities(2) };

/** The pixel's colour at full strength. */
function colourOf(pixel: number): number {
  if (pixel >>> 24 === 255) return pixel & 0xffffff;
  const channel = (shift: number): number =>
    Math.round((((pixel >> shift) & 255) * 255) / (pixel >>> 24)) << shift;
  return channel(16) | channel(8) | channel(0);
}

/** Sorts one row's pixels into runs and edges. `left` and `y` count from the sprite's middle. */
function indexRow(
  row: Uint32Array,
  left: number,
  y: number,
  opacities: Uint8Array,
  { runs, solid, edges, tints }: Record<keyof IndexedSprite, number[]>,
): void {
  const { entryOf, tintOf } = colourTable();
  for (let x = 0, edgeEnd = -1; x < row.length; ) {
    let end = x;
    while (end < row.length && opacities[(row[end] ?? 0) >>> 24] === OPAQUE) end++;
    if (end - x >= WORD) {
      runs.push(left + x, y, end - x);
      while (x < end) solid.push(entryOf(colourOf(row[x++] ?? 0)));
      continue;
    }
    const pixel = row[x] ?? 0;
    const opacity = opacities[pixel >>> 24] ?? 0;
    if (opacity > 0) {
      if (x !== edgeEnd) edges.push(left + x, y, 0);
      edges[edges.length - 1] = (edges.at(-1) ?? 0) + 1;
      tints.push(tintOf(colourOf(pixel), opacity));
      edgeEnd = x + 1;
    }
    x++;
  }
}

export function* indexSprite(sprite: RecordedArt): Steps<IndexedSprite> {
  const [left, top] = [Math.ceil((sprite.width * SCALE) / 2), Math.ceil((sprite.height * SCALE) / 2)];
  const { width, height, argb } = yield* paintPixels(
    { width: (2 * left) / SCALE, height: (2 * top) / SCALE, calls: sprite.calls },
    { x: left / SCALE, y: top / SCALE },
  );
  const parts = { runs: [], solid: [], edges: [], tints: [] };
  const opacities = sprite.isCoarse ? OPACITIES.coarse : OPACITIES.fine;
  for (let y = 0; y < height; y++) {
    yield;
    indexRow(argb.subarray(y * width, (y + 1) * width), -left, y - top, opacities, parts);
  }
  return {
    runs: Int16Array.from(parts.runs),
    solid: new DataView(Uint8Array.from(parts.solid).buffer),
    edges: Int16Array.from(parts.edges),
    tints: Uint16Array.from(parts.tints),
  };
}

/** A raster that sprites are laid on. `words` is another view of its lines. */
export interface TargetRaster extends Raster {
  readonly words: DataView;
}

function copyRuns(
  { width, height, words }: TargetRaster,
  { runs, solid }: IndexedSprite,
  atX: number,
  atY: number,
): void {
  for (let run = 0, next = 0; run < runs.length; run += 3) {
    const x = atX + (runs[run] ?? 0);
    const y = atY + (runs[run + 1] ?? 0);
    const length = runs[run + 2] ?? 0;
    const from = next;
    next += length;
    if (y < 0 || y >= height) continue;
    const to = y * (width + 1) + 1 + x;
    if (x < 0 || x + length > width) {
      for (let at = Math.max(0, -x); at < Math.min(length, width - x); at++)
        words.setUint8(to + at, solid.getUint8(from + at));
      continue;
    }
    // The last word overlaps the one before it.
    const last = length - WORD;
    for (let at = 0; at < last; at += WORD)
      words.setFloat64(to + at, solid.getFloat64(from + at, true), true);
    words.setFloat64(to + last, solid.getFloat64(from + last, true), true);
  }
}

function blendEdges(
  { width, height, lines }: TargetRaster,
  { edges, tints }: IndexedSprite,
  atX: number,
  atY: number,
): void {
  const { tinted } = colourTable();
  for (let edge = 0, next = 0; edge < edges.length; edge += 3) {
    const x = atX + (edges[edge] ?? 0);
    const y = atY + (edges[edge + 1] ?? 0);
    const length = edges[edge + 2] ?? 0;
    const from = next;
    next += length;
    if (y < 0 || y >= height) continue;
    const to = y * (width + 1) + 1 + x;
    for (let at = Math.max(0, -x), end = Math.min(length, width - x); at < end; at++)
      lines[to + at] = tinted[(tints[from + at] ?? 0) * TABLE_SIZE + (lines[to + at] ?? 0)] ?? 0;
  }
}

/** Centres a sprite on a pixel. What falls outside the raster is cut off. */
export function copySprite(target: TargetRaster, sprite: IndexedSprite, x: number, y: number): void {
  copyRuns(target, sprite, x, y);
  blendEdges(target, sprite, x, y);
}
