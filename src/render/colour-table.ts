import { PALETTE, type Palette } from './palette.js';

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
}

/** More entries make a larger file and no difference that the eye can see. */
export const TABLE_SIZE = 96;
const MIX_STEPS = 8;
const UNKNOWN = 255;
const NAMES = Object.keys(PALETTE) as (keyof Palette)[];

function numberOf(colour: string): number {
  return Number.parseInt(colour.slice(1), 16);
}

function channelsOf(colour: number): Rgb {
  return [(colour >> 16) & 255, (colour >> 8) & 255, colour & 255];
}

function rgbOf({ from, to, share }: Mix, palette: Palette = PALETTE): Rgb {
  const [a, b] = [channelsOf(numberOf(palette[from])), channelsOf(numberOf(palette[to]))];
  const mixed = (channel: 0 | 1 | 2): number => Math.round(a[channel] + (b[channel] - a[channel]) * share);
  return [mixed(0), mixed(1), mixed(2)];
}

/** Weighted roughly as the eye weighs the channels. */
function difference(a: Rgb, b: Rgb): number {
  return 3 * (a[0] - b[0]) ** 2 + 4 * (a[1] - b[1]) ** 2 + 2 * (a[2] - b[2]) ** 2;
}

function mixesOf(from: keyof Palette, to: keyof Palette): Mix[] {
  return Array.from({ length: MIX_STEPS - 1 }, (_, step) => ({ from, to, share: (step + 1) / MIX_STEPS }));
}

/** Antialiasing makes more mixes than fit, so the one that is worst served is taken each time. */
function chooseMixes(): Mix[] {
  const mixes = NAMES.map((name): Mix => ({ from: name, to: name, share: 0 }));
  const bases = mixes.map((mix) => rgbOf(mix));
  const candidates = NAMES.flatMap((from, index) => NAMES.slice(index + 1).flatMap((to) => mixesOf(from, to)))
    .map((mix) => ({ mix, rgb: rgbOf(mix) }))
    .map((each) => ({ ...each, gap: Math.min(...bases.map((base) => difference(base, each.rgb))) }));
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
    // Matching the cell's middle, not the colour that came first, keeps earlier pictures out of it.
    const middle = channelsOf((colour & 0xfcfcfc) | 0x020202);
    const gaps = colours.map((each) => difference(each, middle));
    const entry = gaps.indexOf(Math.min(...gaps));
    lookup[cellOf(colour)] = entry;
    return entry;
  }

  return {
    entries: Uint8Array.from(colours.flat()),
    entriesIn: (palette) => Uint8Array.from(mixes.flatMap((mix) => rgbOf(mix, palette))),
    entryOf(colour) {
      const entry = lookup[cellOf(colour)] ?? UNKNOWN;
      return entry === UNKNOWN ? learn(colour) : entry;
    },
  };
}

let shared: ColourTable | undefined;

/** The table that every picture uses. */
export function colourTable(): ColourTable {
  shared ??= createColourTable();
  return shared;
}
