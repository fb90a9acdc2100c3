import { crc32, deflateSync } from 'node:zlib';
import type { Canvas } from 'canvas';
import { type ColourTable, createColourTable } from './colour-table.js';
import { PALETTE } from './palette.js';

const SIGNATURE = Buffer.from([0x89, 0x50, 0x4e, 0x47, 0x0d, 0x0a, 0x1a, 0x0a]);
const BIT_DEPTH = 8;
const INDEXED_COLOUR = 3;
/** Level 3 is the last of zlib's fast levels: 4 takes half as long again to save 6%. */
const ZLIB_OPTIONS = { level: 3, chunkSize: 1 << 17 };

let paletteTable: ColourTable | undefined;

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
    table.translate(pixels.subarray(from, from + width), lines.subarray(to, to + width));
  }
  return lines;
}

/** Encodes an opaque canvas drawn in `PALETTE`. One byte a pixel leaves zlib a quarter of the work. */
export function encodePng(canvas: Canvas): Buffer {
  paletteTable ??= createColourTable(Object.values(PALETTE));
  return Buffer.concat([
    SIGNATURE,
    chunk('IHDR', header(canvas)),
    chunk('PLTE', paletteTable.entries),
    chunk('IDAT', deflateSync(scanlines(canvas, paletteTable), ZLIB_OPTIONS)),
    chunk('IEND', new Uint8Array()),
  ]);
}
