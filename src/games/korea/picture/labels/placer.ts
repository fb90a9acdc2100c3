import { PALETTE } from '../../../../kit/render/palette.js';
import { boxAround, grown, holds, overlap } from '../../../../kit/render/shapes.js';
import type { Sprite } from '../../../../kit/render/sprites.js';
import type { Box, Spot } from '../../../../kit/render/surface.js';
import { clamp } from '../../../../lib/numbers.js';
import { dot, stampDotted } from '../symbols/strokes.js';
import type { DrawTarget } from '../viewport.js';

/** Labels read best to the east or west, so those come first. */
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
const TOUCHING = 0.5;
const GAPS = { name: [TOUCHING, 8, 16, 26, 38, 52], tag: [4, 10, 18, 28, 40, 54] };
/** A label may cover this much area, which lets it graze a corner. */
const ALLOWED_OVERLAP = 2;
const LEADER_SPACING = 1.5;

interface Placement {
  readonly at: Spot;
  readonly gap: number;
  /** The area that the label would hide. */
  readonly cost: number;
}

type Segment = readonly [from: Spot, to: Spot];

const middleOf = ({ x, y, width, height }: Box): Spot => ({ x: x + width / 2, y: y + height / 2 });

function nearestIn({ x, y, width, height }: Box, spot: Spot): Spot {
  return { x: clamp(spot.x, x, x + width), y: clamp(spot.y, y, y + height) };
}

/** Finds room for labels, so that they hide no unit, no city and no earlier label. */
export class LabelPlacer {
  readonly #taken: Box[];
  readonly #labels: { readonly label: Sprite; readonly at: Spot }[] = [];
  readonly #leaders: Segment[] = [];
  readonly #pointers: Segment[] = [];

  constructor(
    readonly window: Box,
    taken: readonly Box[],
    /** A city's name keeps off these too, if it can without going far. */
    readonly avoided: readonly Spot[],
  ) {
    this.#taken = taken.filter((box) => overlap(box, window) > 0);
  }

  /** Places the label at the first of these spots that is fit and free, if there is one. */
  place(label: Sprite, spots: readonly Spot[], isFit: (spot: Spot) => boolean = () => true): void {
    const at = spots.find(
      (spot) => this.#costOf(label, spot, ALLOWED_OVERLAP) <= ALLOWED_OVERLAP && isFit(spot),
    );
    if (at) this.#take(label, at);
  }

  /** Places the label next to `target`, or else further off with a leader line if `mayUseLeader`, or else nowhere. */
  name(label: Sprite, target: Box, mayUseLeader: boolean): void {
    const gaps = mayUseLeader ? GAPS.name : [TOUCHING];
    const ideal = this.#bestBeside(label, target, gaps.slice(0, 2), this.avoided);
    const { at, gap, cost } = ideal.cost <= ALLOWED_OVERLAP ? ideal : this.#bestBeside(label, target, gaps);
    if (cost > ALLOWED_OVERLAP) return;
    const box = this.#take(label, at);
    const isOnCorner = at.x !== middleOf(target).x && at.y !== middleOf(target).y;
    if (gap > TOUCHING || isOnCorner)
      this.#leaders.push([middleOf(target), nearestIn(box, middleOf(target))]);
  }

  /** Places the label with a pointer to `target`. The text names it, so it is placed even where it must hide something. */
  tag(label: Sprite, target: Box): void {
    const { at, cost } = this.#bestBeside(label, target, GAPS.tag);
    if (cost === Infinity) return;
    const box = this.#take(label, at);
    const tip = nearestIn(grown(target, -target.width / 8), at);
    this.#pointers.push([tip, nearestIn(grown(box, -2), tip)]);
  }

  /** Places an arrow at the first of these spots that is free, and the label beside it. */
  signpost(label: Sprite, arrow: Sprite, spots: readonly Spot[]): void {
    for (const spot of spots) {
      if (this.#costOf(arrow, spot, ALLOWED_OVERLAP) > ALLOWED_OVERLAP) continue;
      const { at, cost } = this.#bestBeside(label, boxAround(spot, arrow.width), [TOUCHING]);
      if (cost > ALLOWED_OVERLAP || (at.x !== spot.x && at.y !== spot.y)) continue;
      this.#take(arrow, spot);
      this.#take(label, at);
      return;
    }
  }

  /** Leader lines must be drawn before the counters, which cover them. */
  stampLeaders(drawTarget: DrawTarget): void {
    for (const line of this.#leaders) stampDotted(drawTarget, dot(PALETTE.ink, 1), ...line, LEADER_SPACING);
    for (const line of this.#pointers) stampDotted(drawTarget, dot(PALETTE.ink, 1), ...line, 0.5);
  }

  stampLabels(drawTarget: DrawTarget): void {
    for (const [tip] of this.#pointers) {
      drawTarget.stamp(dot(PALETTE.white, 3.5), tip);
      drawTarget.stamp(dot(PALETTE.ink, 2.5), tip);
    }
    for (const { label, at } of this.#labels.toReversed()) drawTarget.stamp(label, at);
  }

  #bestBeside(label: Sprite, target: Box, gaps: readonly number[], avoided: readonly Spot[] = []): Placement {
    const middle = middleOf(target);
    let best: Placement = { cost: Infinity, at: middle, gap: 0 };
    for (const gap of gaps) {
      for (const [east, south] of SIDES) {
        const slant = east !== 0 && south !== 0 ? Math.SQRT1_2 : 1;
        const at = {
          x: middle.x + east * (label.width / 2 + target.width / 2 + gap * slant),
          y: middle.y + south * (label.height / 2 + target.height / 2 + gap * slant),
        };
        const box = boxAround(at, label.width, label.height);
        const cost = avoided.some((spot) => holds(box, spot)) ? Infinity : this.#costOf(label, at, best.cost);
        if (cost < best.cost) best = { cost, at, gap };
        if (cost <= ALLOWED_OVERLAP) return best;
      }
    }
    return best;
  }

  /** Adds up the area that a label would hide, and stops once that is over `limit`. */
  #costOf({ width, height }: Sprite, at: Spot, limit: number): number {
    const box = boxAround(at, width, height);
    if (overlap(box, this.window) < width * height - ALLOWED_OVERLAP) return Infinity;
    const ink = grown(box, -0.5);
    const [right, bottom] = [ink.x + ink.width, ink.y + ink.height];
    let cost = 0;
    for (const other of this.#taken) {
      if (other.x >= right || other.y >= bottom || other.y + other.height <= ink.y) continue;
      cost += overlap(ink, other);
      if (cost > limit) break;
    }
    return cost;
  }

  #take(label: Sprite, at: Spot): Box {
    const box = boxAround(at, label.width + 1, label.height);
    this.#taken.push(box);
    this.#labels.push({ label, at });
    return box;
  }
}
