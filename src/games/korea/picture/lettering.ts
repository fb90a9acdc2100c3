import { type Colour, PALETTE } from '../../../render/palette.js';
import { boxAround, fill, stroke, traceBox, traceStar } from '../../../render/shapes.js';
import type { Sprite } from '../../../render/sprites.js';
import { type Box, ORIGIN, type Spot, shifted } from '../../../render/surface.js';
import { drawText, type TextStyle, textWidth } from '../../../render/text.js';
import { between, clamp, type Easel, grown, overlap } from './lens.js';
import { dot, stampDotted } from './strokes.js';
import { STEPS } from './survey.js';

const HALO = 0.8;
const STAR_WIDTH = 10;

/** A name with a pale edge, which keeps it legible on any ground. */
export function nameSprite(text: string, style: TextStyle, halo: Colour, isStarred = false): Sprite {
  const star = isStarred ? STAR_WIDTH : 0;
  const width = textWidth(text, style) + 2 * HALO + star + 1;
  return {
    key: `korea name ${style.size} ${style.colour} ${style.bold} ${halo} ${isStarred} ${text}`,
    width,
    height: style.size * 1.25,
    paint(pen) {
      const at = { x: star / 2, y: -0.5 };
      for (const [east, south] of STEPS) {
        const share = HALO / Math.hypot(east, south);
        drawText(pen, text, shifted(at, east * share, south * share), { ...style, colour: halo });
      }
      drawText(pen, text, at, style);
      if (!isStarred) return;
      traceStar(pen, { x: (star - width) / 2, y: -0.2 }, 4.4, 2);
      fill(pen, PALETTE.gold);
      stroke(pen, PALETTE.ink, 0.6);
    },
  };
}

/** A few characters on a plate. */
export function tagSprite(text: string, face: Colour, print: Colour, size = 9): Sprite {
  const style = { size, colour: print, bold: true };
  const [width, height] = [Math.max(size + 2, Math.ceil(textWidth(text, style)) + 5), size + 2];
  return {
    key: `korea tag ${size} ${face} ${print} ${text}`,
    width: width + 1,
    height: height + 1,
    paint(pen) {
      traceBox(pen, boxAround(ORIGIN, width, height), 3);
      fill(pen, face);
      stroke(pen, print, 0.7);
      drawText(pen, text, ORIGIN, style);
    },
  };
}

/** East and west read best. */
const SIDES = [
  [1, 0],
  [-1, 0],
  [0, -1],
  [0, 1],
  [1, -1],
  [1, 1],
  [-1, -1],
  [-1, 1],
] as const;
const GAPS = [0.5, 8, 16, 26];
/** In square units: a label may graze a corner. */
const GRAZE = 2;
const LEADER_SPACING = 1.5;

/** Finds room for labels, so that they hide no unit, no city and no earlier label. */
export class Typesetter {
  readonly #taken: Box[];
  readonly #placed: { readonly label: Sprite; readonly at: Spot; readonly from: Spot | null }[] = [];

  constructor(
    readonly window: Box,
    taken: readonly Box[],
  ) {
    this.#taken = taken.filter((box) => overlap(box, window) > 0);
  }

  /** At the first of these spots that is free, or not at all. */
  place(label: Sprite, spots: readonly Spot[]): void {
    const at = spots.find((spot) => this.#costOf(label, spot) <= GRAZE);
    if (at) this.#take(label, at, null);
  }

  /** Next to `target`, or up to `reach` from it on a leader. One that `isVital` is placed even with no room. */
  placeBeside(label: Sprite, target: Box, reach: number, isVital = false): void {
    const middle = { x: target.x + target.width / 2, y: target.y + target.height / 2 };
    let best = { cost: Infinity, at: middle, gap: 0 };
    for (const gap of GAPS.filter((each) => each <= reach)) {
      for (const [east, south] of SIDES) {
        const slant = east !== 0 && south !== 0 ? 0.7 : 1;
        const at = {
          x: middle.x + east * (label.width / 2 + (target.width / 2 + gap) * slant),
          y: middle.y + south * (label.height / 2 + (target.height / 2 + gap) * slant),
        };
        const cost = best.cost <= GRAZE ? Infinity : this.#costOf(label, at);
        if (cost < best.cost) best = { cost, at, gap };
      }
    }
    if (best.cost <= GRAZE || (isVital && best.cost < Infinity))
      this.#take(label, best.at, best.gap > 1 ? middle : null);
  }

  /** These go under the counters. */
  stampLeaders(easel: Easel): void {
    for (const { label, at, from } of this.#placed) {
      if (!from) continue;
      const edge = {
        x: clamp(from.x, at.x - label.width / 2, at.x + label.width / 2),
        y: clamp(from.y, at.y - label.height / 2, at.y + label.height / 2),
      };
      stampDotted(easel, dot(PALETTE.ink, 1), from, between(edge, at, 0.05), LEADER_SPACING);
    }
  }

  stampLabels(easel: Easel): void {
    for (const { label, at } of this.#placed.toReversed()) easel.stamp(label, at);
  }

  #costOf({ width, height }: Sprite, at: Spot): number {
    const box = boxAround(at, width, height);
    if (overlap(box, this.window) < width * height - GRAZE) return Infinity;
    const ink = grown(box, -0.5);
    return this.#taken.reduce((sum, other) => sum + overlap(ink, other), 0);
  }

  #take(label: Sprite, at: Spot, from: Spot | null): void {
    this.#taken.push(boxAround(at, label.width + 1, label.height));
    this.#placed.push({ label, at, from });
  }
}
