import { PALETTE, type Palette } from '../palette.js';

type Rgb = readonly [red: number, green: number, blue: number];

/** A colour `share` of the way from one of the palette's to another. */
interface Mix {
  readonly from: keyof Palette;
  readonly to: keyof Palette;
  readonly share: number;
}

/** The colours of an indexed picture: the palette's own, and the mixes that smooth their edges. */
export interface ColourTable {
  /** Red, green and blue of each entry in turn. */
  readonly entries: Uint8Array;
  /** The same mixes of another palette's colours. */
  entriesIn(palette: Palette): Uint8Array;
  /** The entry nearest to 0xRRGGBB. The palette's own colours come through exactly. */
  entryOf(colour: number): number;
  /** The number of a see-through colour, whose opacity runs from 1 to `OPAQUE`. */
  tintOf(colour: number, opacity: number): number;
  /** What an entry becomes under a tint, at `tint * TABLE_SIZE + entry`. */
  readonly tinted: Uint8Array;
}

/** More entries make a larger file and no difference that the eye can see. */
export const TABLE_SIZE = 120;
/** The steps from clear to opaque. */
export const OPAQUE = 8;
const MIX_STEPS = 8;
const UNKNOWN = 255;
const NAMES = Object.keys(PALETTE) as (keyof Palette)[];

function numberOf(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}

function channelsOf(colour: number): Rgb {
  return [(colour >> 16) & 255, (colour >> 8) & 255, colour & 255];
}

function mixed(a: Rgb, b: Rgb, share: number): Rgb {
  const channel = (index: 0 | 1 | 2): number => Math.round(a[index] + (b[index] - a[index]) * share);
  return [channel(0), channel(1), channel(2)];
}

function rgbOf({ from, to, share }: Mix, palette: Palette = PALETTE): Rgb {
  return mixed(channelsOf(numberOf(palette[from])), channelsOf(numberOf(palette[to])), share);
}

/** Weighted roughly as the eye weighs the channels. */
function difference(a: Rgb, b: Rgb): number {
  return 3 * (a[0] - b[0]) ** 2 + 4 * (a[1] - b[1]) ** 2 + 2 * (a[2] - b[2]) ** 2;
}

function nearest(colours: readonly Rgb[], wanted: Rgb): number {
  let [best, least] = [0, Number.POSITIVE_INFINITY];
  colours.forEach((colour, entry) => {
    const gap = difference(colour, wanted);
    if (gap < least) [best, least] = [entry, gap];
  });
  return best;
}

function mixesOf(from: keyof Palette, to: keyof Palette): Mix[] {
  return Array.from({ length: MIX_STEPS - 1 }, (_, step) => ({ from, to, share: (step + 1) / MIX_STEPS }));
}

/** Antialiasing makes more mixes than fit, so each step adds the one that is furthest from any entry. */
function chooseMixes(): Mix[] {
  const mixes = NAMES.map((name): Mix => ({ from: name, to: name, share: 0 }));
  const bases = mixes.map((mix) => rgbOf(mix));
  const pairs = NAMES.flatMap((from, index) => NAMES.slice(index + 1).map((to) => [from, to] as const));
  const candidates = pairs
    .flatMap(([from, to]) => mixesOf(from, to))
    .map((mix) => {
      const rgb = rgbOf(mix);
      return { mix, rgb, gap: difference(bases[nearest(bases, rgb)] ?? rgb, rgb) };
    });
  while (mixes.length < TABLE_SIZE) {
    const { mix, rgb } = candidates.reduce((worst, each) => (each.gap > worst.gap ? each : worst));
    mixes.push(mix);
    for (const each of candidates) each.gap = Math.min(each.gap, difference(each.rgb, rgb));
  }
  return mixes;
}

/** The top six bits of each channel. */
function cellOf(colour: number): number {
  return ((colour >> 6) & 0x3f000) | ((colour >> 4) & 0xfc0) | ((colour >> 2) & 0x3f);
}

export function createColourTable(): ColourTable {
  const mixes = chooseMixes();
  const colours = mixes.map((mix) => rgbOf(mix));
  const lookup = new Uint8Array(1 << 18).fill(UNKNOWN);
  for (const [entry, name] of NAMES.entries()) lookup[cellOf(numberOf(PALETTE[name]))] = entry;

  function learn(colour: number): number {
    // Matching the cell's middle, not the colour that came first, makes the result independent of earlier pictures.
    const entry = nearest(colours, channelsOf((colour & 0xfcfcfc) | 0x020202));
    lookup[cellOf(colour)] = entry;
    return entry;
  }

  function entryOf(colour: number): number {
    const entry = lookup[cellOf(colour)] ?? UNKNOWN;
    return entry === UNKNOWN ? learn(colour) : entry;
  }

  const tinted = new Uint8Array(TABLE_SIZE * OPAQUE * TABLE_SIZE).fill(UNKNOWN);

  function tintOf(colour: number, opacity: number): number {
    const entry = entryOf(colour);
    const tint = entry * OPAQUE + opacity - 1;
    if (tinted[tint * TABLE_SIZE] !== UNKNOWN) return tint;
    for (const [under, rgb] of colours.entries()) {
      tinted[tint * TABLE_SIZE + under] = nearest(
        colours,
        mixed(rgb, colours[entry] ?? rgb, opacity / OPAQUE),
      );
    }
    return tint;
  }

  return {
    entries: Uint8Array.from(colours.flat()),
    entriesIn: (palette) => Uint8Array.from(mixes.flatMap((mix) => rgbOf(mix, palette))),
    entryOf,
    tintOf,
    tinted,
  };
}

let shared: ColourTable | undefined;

/** The table that every picture uses. */
export function colourTable(): ColourTable {
  shared ??= createColourTable();
  return shared;
}
