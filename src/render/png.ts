import { crc32, deflateSync, inflateSync } from 'node:zlib';
import type { Canvas } from 'canvas';
import { type ColourTable, colourTable } from './colour-table.js';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;
/** Level 3 is the last of zlib's fast levels: 4 takes half as long again to save 6%. */
const ZLIB_OPTIONS = { level: 3, chunkSize: 1 << 17 };

/** A picture as entries of its colour table, row by row. */
export interface IndexedImage {
  readonly width: number;
  readonly height: number;
  /** Red, green and blue of each entry in turn. */
  readonly colours: Uint8Array;
  readonly pixels: Uint8Array;
}

function chunk(type: string, data: Uint8Array): Buffer {
  const bytes = Buffer.alloc(data.length + 12);
  bytes.writeUInt32BE(data.length);
  bytes.write(type, 4, 'latin1');
  bytes.set(data, 8);
  bytes.writeUInt32BE(crc32(bytes.subarray(4, -4)), bytes.length - 4);
  return bytes;
}

function header({ width, height }: Canvas): Buffer {
  const bytes = Buffer.alloc(13);
  bytes.writeUInt32BE(width, 0);
  bytes.writeUInt32BE(height, 4);
  bytes.set([BIT_DEPTH, INDEXED_COLOUR], 8);
  return bytes;
}

/** Each line starts with a zero, for "no filter". */
function scanlines(canvas: Canvas, table: ColourTable): Uint8Array {
  const { width, height } = canvas;
  const raw = canvas.toBuffer('raw');
  const pixels = new Int32Array(raw.buffer, raw.byteOffset, width * height);
  const lines = new Uint8Array((width + 1) * height);
  for (let row = 0; row < height; row++) {
    const [from, to] = [row * width, row * (width + 1) + 1];
    for (let x = 0; x < width; x++) lines[to + x] = table.entryOf(pixels[from + x] ?? 0);
  }
  return lines;
}

/** Encodes an opaque canvas drawn in `PALETTE`. One byte a pixel leaves zlib a quarter of the work. */
export function encodePng(canvas: Canvas): Buffer {
  const paletteTable = colourTable();
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header(canvas)),
    chunk('PLTE', paletteTable.entries),
    chunk('IDAT', deflateSync(scanlines(canvas, paletteTable), ZLIB_OPTIONS)),
    chunk('IEND', new Uint8Array()),
  ]);
}

/** The chunks of a file made by `encodePng`. */
function partsOf(png: Buffer): Record<'size' | 'colours' | 'data', Buffer> {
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
export function recoloured(png: Buffer, entries: Uint8Array): Buffer {
  const copy = Buffer.from(png);
  copy.set(chunk('PLTE', entries), partsOf(png).colours.byteOffset - png.byteOffset - 8);
  return copy;
}

/** Reads back what `encodePng` wrote. */
export function decodePng(png: Buffer): IndexedImage {
  const { size, colours, data } = partsOf(png);
  const [width, height] = [size.readUInt32BE(0), size.readUInt32BE(4)];
  const lines = inflateSync(data, { chunkSize: (width + 1) * height + 64 });
  for (let row = 0; row < height; row++) {
    const from = row * (width + 1) + 1;
    lines.copyWithin(row * width, from, from + width);
  }
  return { width, height, colours, pixels: lines.subarray(0, width * height) };
}
