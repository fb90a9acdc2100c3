import { deflateSync } from 'node:zlib';
import { describe, expect, it } from 'vitest';
import { createColourTable } from '../../../src/kit/render/encoding/colour-table.js';
import { decodePng, encodePng } from '../../../src/kit/render/encoding/png.js';
import { PALETTE } from '../../../src/kit/render/palette.js';
import { ALT_LIMIT, altText, pictureOf } from '../../../src/kit/render/picture.js';
import { paintedSurface, SCALE } from '../../../src/kit/render/surface.js';
import { drawNarrowed, textWidth } from '../../../src/kit/render/text.js';
import { seededRandom } from '../../support/games.js';
import { bytesOf, decode, differenceOf } from './pixels.js';

describe('the PNG encoder', () => {
  it('keeps every colour of the palette exact, and in its place', async () => {
    const colours = Object.values(PALETTE);
    const paint = (pen) => {
      for (const [index, colour] of colours.entries()) {
        pen.fillStyle = colour;
        pen.fillRect(index, 0, 1, 1);
        pen.fillRect(colours.length - 1 - index, 1, 1, 1);
      }
    };
    const art = { width: colours.length, height: 2, description: [], paint };
    const [decoded, canvas] = [await decode(pictureOf(art).png), paintedSurface(art)];
    expect([decoded.width, decoded.height]).toEqual([2 * colours.length, 4]);
    expect(differenceOf(bytesOf(decoded), bytesOf(canvas)).worst).toBe(0);
  });

  it('compresses harder when that brings a file under 80,000 bytes', () => {
    const random = seededRandom(1);
    const words = Array.from({ length: 200 }, () => Array.from({ length: 12 }, () => random(4)));
    const plenty = Uint8Array.from(Array.from({ length: 64_000 }, () => words[random(200)]!).flat());
    // Builds of zlib differ, so the picture is cut to what this one makes a little too large.
    const height = Math.floor((plenty.length * 84) / deflateSync(plenty, { level: 2 }).length);
    const lines = plenty.subarray(0, height * 1000);
    const raster = { width: 999, height, lines };
    expect(deflateSync(lines, { level: 2 }).length).toBeGreaterThan(80_000);
    expect(encodePng(raster).length).toBeLessThan(80_000);
  });

  it('compresses harder from the start if the picture has many edges, and keeps its pixels', () => {
    const random = seededRandom(1);
    const words = Array.from({ length: 200 }, () => Array.from({ length: 12 }, () => random(4)));
    const lines = Uint8Array.from(Array.from({ length: 5000 }, () => words[random(200)]!).flat());
    const [plain, crowded] = [50_000, 70_000].map((edges) =>
      encodePng({ width: 999, height: 60, lines }, edges),
    );
    expect(crowded.length).toBeLessThan(plain.length);
    expect(Buffer.compare(decodePng(crowded).pixels, decodePng(plain).pixels)).toBe(0);
  });

  it('has few enough entries that no eight of them make a NaN, which a copy as a float could change', () => {
    expect(createColourTable().entries.length / 3).toBeLessThan(128);
  });

  it('gives a pixel the same entry whatever it met before', () => {
    const greys = Int32Array.from({ length: 256 }, (_, grey) => grey * 0x010101);
    const translated = (pixels: Int32Array) => pixels.map(createColourTable().entryOf);
    expect(translated(greys.toReversed()).toReversed()).toEqual(translated(greys));
  });
});

describe('alt text', () => {
  it('drops whole sentences that do not fit, and says so', () => {
    expect(altText(['First.', 'x'.repeat(ALT_LIMIT - 6), 'Last.'])).toMatch(/^First\. Last\. Cut short/);
    expect(altText(['First.', 'x'.repeat(ALT_LIMIT - 7)])).toMatch(/x$/);
  });

  it('cuts a first sentence that is too long', () => {
    const alt = altText(['x'.repeat(ALT_LIMIT + 1)]);
    expect([alt.length, alt]).toEqual([ALT_LIMIT, expect.stringContaining('… Cut short')]);
  });
});

describe('text', () => {
  it.each([20, 27.3, 33, 41.9])('is narrowed to nearly fill %s units, about its middle', (room) => {
    const style = { size: 20, colour: PALETTE.ink, bold: true };
    const canvas = paintedSurface({
      ...{ width: 60, height: 30 },
      paint: (pen) => drawNarrowed(pen, 'HMH', { x: 30, y: 15 }, style, room),
    });
    const inked = [...bytesOf(canvas)].flatMap((alpha, at) =>
      at % 4 === 3 && alpha > 127 ? ((at >> 2) % canvas.width) / SCALE : [],
    );
    const [left, right] = [Math.min(...inked), Math.max(...inked) + 1 / SCALE];
    expect(right - left).toBeLessThanOrEqual(room);
    expect(right - left).toBeGreaterThan(0.8 * room);
    expect(Math.abs((left + right) / 2 - 30)).toBeLessThan(1);
  });

  it('is set in the fonts that ship with the package', () => {
    const style = { size: 100, colour: PALETTE.ink };
    expect(Math.abs(textWidth('Illegible 10', style) - 494)).toBeLessThan(4);
    expect(Math.abs(textWidth('Illegible 10', { ...style, bold: true }) - 546)).toBeLessThan(4);
  });
});
