type Rgb = readonly [red: number, green: number, blue: number];

/** The colours of an indexed picture, and the way to them from a canvas's pixels. */
export interface ColourTable {
  /** Red, green and blue of each entry in turn. */
  readonly entries: Uint8Array;
  /** Writes the entry for each 0xAARRGGBB pixel into `indices`, of the same length. Alpha is ignored. */
  translate(pixels: Int32Array, indices: Uint8Array): void;
}

/** More entries make a larger file and no difference that the eye can see. */
const TABLE_SIZE = 96;
const BLEND_STEPS = 8;
const UNKNOWN = 255;

function rgbOf(pixel: number): Rgb {
  return [(pixel >> 16) & 255, (pixel >> 8) & 255, pixel & 255];
}

/** Weighted roughly as the eye weighs the channels. */
function difference(a: Rgb, b: Rgb): number {
  return 3 * (a[0] - b[0]) ** 2 + 4 * (a[1] - b[1]) ** 2 + 2 * (a[2] - b[2]) ** 2;
}

function blendsOf(a: Rgb, b: Rgb): Rgb[] {
  return Array.from({ length: BLEND_STEPS - 1 }, (_, step): Rgb => {
    const mix = (from: number, to: number): number =>
      Math.round(from + ((to - from) * (step + 1)) / BLEND_STEPS);
    return [mix(a[0], b[0]), mix(a[1], b[1]), mix(a[2], b[2])];
  });
}

/** Antialiasing makes more blends than fit, so the one that is worst served is taken each time. */
function withBlends(bases: readonly Rgb[]): Rgb[] {
  const colours = [...bases];
  const candidates = bases
    .flatMap((a, index) => bases.slice(index + 1).flatMap((b) => blendsOf(a, b)))
    .map((blend) => ({ blend, gap: Math.min(...bases.map((base) => difference(base, blend))) }));
  while (colours.length < TABLE_SIZE && candidates.length > 0) {
    const { blend } = candidates.reduce((worst, each) => (each.gap > worst.gap ? each : worst));
    colours.push(blend);
    for (const each of candidates) each.gap = Math.min(each.gap, difference(each.blend, blend));
  }
  return colours;
}

function nearest(colours: readonly Rgb[], wanted: Rgb): number {
  const gaps = colours.map((colour) => difference(colour, wanted));
  return gaps.indexOf(Math.min(...gaps));
}

/** The top six bits of each channel. */
function cellOf(pixel: number): number {
  return ((pixel >> 6) & 0x3f000) | ((pixel >> 4) & 0xfc0) | ((pixel >> 2) & 0x3f);
}

/** The hot loop. It leaves unknown colours for later, since handling them here doubles its time. */
function lookUp(lookup: Uint8Array, pixels: Int32Array, indices: Uint8Array): void {
  for (let at = 0, end = pixels.length; at < end; at++)
    indices[at] = lookup[cellOf(pixels[at] ?? 0)] ?? UNKNOWN;
}

/** Base colours, written `#rrggbb`, come through exactly. */
export function createColourTable(baseColours: readonly string[]): ColourTable {
  const bases = baseColours.map((colour) => Number.parseInt(colour.slice(1), 16));
  const colours = withBlends(bases.map(rgbOf));
  const lookup = new Uint8Array(1 << 18).fill(UNKNOWN);
  for (const [index, base] of bases.entries()) lookup[cellOf(base)] = index;

  function learn(pixel: number): number {
    const known = lookup[cellOf(pixel)] ?? UNKNOWN;
    if (known !== UNKNOWN) return known;
    // Matching the cell's middle, not the pixel that came first, keeps earlier pictures out of it.
    const index = nearest(colours, rgbOf((pixel & 0xfcfcfc) | 0x020202));
    lookup[cellOf(pixel)] = index;
    return index;
  }

  function translate(pixels: Int32Array, indices: Uint8Array): void {
    lookUp(lookup, pixels, indices);
    for (let at = indices.indexOf(UNKNOWN); at >= 0; at = indices.indexOf(UNKNOWN, at + 1)) {
      indices[at] = learn(pixels[at] ?? 0);
    }
  }

  return { entries: Uint8Array.from(colours.flat()), translate };
}
