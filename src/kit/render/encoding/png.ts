import { crc32, deflateSync, inflateSync } from 'node:zlib';
import { colourTable } from './colour-table.js';
import type { Raster } from './raster.js';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;
/** A file should be under 80,000 bytes, of which its other chunks take about 450. */
const SIZE_GOAL = 79_500;

/** A level of compression, and about how large its result is beside the quick level's. */
interface Effort {
  readonly level: number;
  readonly share: number;
}

const QUICK: Effort = { level: 2, share: 1 };
/** These take 1.4 and 3.3 times as long. */
const MODERATE: Effort = { level: 4, share: 0.89 };
const THOROUGH: Effort = { level: 6, share: 0.78 };

/** At the quick level, a crowded picture has about this many bytes for each edge pixel of its different sprites. */
const BYTES_PER_EDGE = 1.33;

/** A picture as entries of its colour table, row by row. */
export interface IndexedImage {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue of each entry in turn. */
  readonly colours: Uint8Array;
  readonly pixels: Uint8Array;
}

/** In pieces, so that the data is copied only once, into the file. */
function chunk(type: string, data: Uint8Array): Uint8Array[] {
  const [head, checksum] = [Buffer.alloc(8), Buffer.alloc(4)];
  head.writeUInt32BE(data.length);
  head.write(type, 4, 'latin1');
  checksum.writeUInt32BE(data.length > 0 ? crc32(data, crc32(type)) : crc32(type));
  return [head, data, checksum];
}

function header({ width, height }: Raster): Buffer {
  const bytes = Buffer.alloc(13);
  bytes.writeUInt32BE(width, 0);
  bytes.writeUInt32BE(height, 4);
  bytes.set([BIT_DEPTH, INDEXED_COLOUR], 8);
  return bytes;
}

function assemblePng(raster: Raster, data: Buffer): Buffer {
  return Buffer.concat([
    SIGNATURE,
    ...chunk('IHDR', header(raster)),
    ...chunk('PLTE', colourTable().entries),
    ...chunk('IDAT', data),
    ...chunk('IEND', new Uint8Array()),
  ]);
}

/** Compresses again only if the result misses the goal, and a harder level could meet it. */
function compress(lines: Uint8Array, { level, share }: Effort): Buffer {
  const data = deflateSync(lines, { level, chunkSize: SIZE_GOAL });
  if (data.length <= SIZE_GOAL) return data;
  const harder = [MODERATE, THOROUGH].find((effort) => (data.length * effort.share) / share <= SIZE_GOAL);
  return harder ? compress(lines, harder) : data;
}

/** `edges` foretells the file's size, so that a crowded picture seldom has to be compressed twice. */
export function encodePng(raster: Raster, edges = 0): Buffer {
  const isCrowded = edges * BYTES_PER_EDGE > SIZE_GOAL;
  return assemblePng(raster, compress(raster.lines, isCrowded ? MODERATE : QUICK));
}

/** The chunks of a file made by `encodePng`. */
function splitChunks(png: Buffer): Record<'size' | 'colours' | 'data', Buffer> {
  let at = SIGNATURE.length;
  const next = (type: string): Buffer => {
    if (png.toString('latin1', at + 4, at + 8) !== type) throw new Error('Not one of our indexed pictures');
    const data = png.subarray(at + 8, at + 8 + png.readUInt32BE(at));
    at += data.length + 12;
    return data;
  };
  return { size: next('IHDR'), colours: next('PLTE'), data: next('IDAT') };
}

/** A copy with another colour table of the same length. */
export function recolourPng(png: Buffer, entries: Uint8Array): Buffer {
  const copy = Buffer.from(png);
  copy.set(Buffer.concat(chunk('PLTE', entries)), splitChunks(png).colours.byteOffset - png.byteOffset - 8);
  return copy;
}

/** Reads back what `encodePng` wrote. */
export function decodePng(png: Buffer): IndexedImage {
  const { size, colours, data } = splitChunks(png);
  const [width, height] = [size.readUInt32BE(0), size.readUInt32BE(4)];
  const lines = inflateSync(data, { chunkSize: (width + 1) * height + 64 });
  for (let row = 0; row < height; row++) {
    const from = row * (width + 1) + 1;
    lines.copyWithin(row * width, from, from + width);
  }
  return { width, height, colours, pixels: lines.subarray(0, width * height) };
}
