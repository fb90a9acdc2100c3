import { CORNERS, cornerToward, isInArc } from '../../../../kit/hex/directions.js';
import { groundAt } from '../../../../kit/hex/field.js';
import { gridOf } from '../../../../kit/hex/grid.js';
import { cellOf, distance, type Hex, stepsApart } from '../../../../kit/hex/hex.js';
import { oncePerKey } from '../../../../lib/memo.js';
import { sumOf } from '../../../../lib/numbers.js';
import type { Battlefield } from '../../rules/scenario.js';
import { coverOf, isPassable, stepCost } from '../../rules/terrain.js';
import { visibleFrom } from '../../rules/view/sight.js';
import { travelDistance } from '../travel.js';

/** A step to a passable neighbour. A facing is an index of `CORNERS`, and a set of facings has a bit for each. */
export interface Exit {
  readonly to: Site;
  readonly lineCost: number;
  readonly columnCost: number;
  /** The facings that have `to` in their zone of control. */
  readonly facings: number;
  /** The facings of a unit at `to` that have this hex in their zone of control. */
  readonly facingsBack: number;
}

export interface SightLine extends Pick<Exit, 'to' | 'facings' | 'facingsBack'> {
  readonly range: number;
  /** The line is blocked if both hexes of any pair hold troops. */
  readonly between: readonly (readonly [Site, Site])[];
}

function facingsToward(from: Hex, to: Hex): number {
  return sumOf(CORNERS.entries(), ([index, corner]) => Number(isInArc(from, corner, to)) << index);
}

/** A hex, with what the model asks of it worked out once. */
export class Site {
  readonly index: number;
  readonly row: number;
  readonly across: number;
  readonly height: number;
  readonly cover: number;
  #exits: readonly Exit[] | null = null;
  #sightLines: readonly SightLine[] | null = null;
  #travel: Float32Array | null = null;
  readonly #facings: Int8Array;

  constructor(
    readonly field: Battlefield,
    readonly hex: Hex,
  ) {
    this.index = gridOf(field).indexOf(hex);
    this.row = cellOf(hex).row;
    this.across = cellOf(hex).across;
    this.height = groundAt(field, hex).height;
    this.cover = sumOf(coverOf(field, hex), ({ value }) => value);
    this.#facings = new Int8Array(gridOf(field).hexes.length).fill(-1);
  }

  get exits(): readonly Exit[] {
    this.#exits ??= this.#listExits();
    return this.#exits;
  }

  /** The hexes in sight by day, nearest first. */
  get sightLines(): readonly SightLine[] {
    this.#sightLines ??= this.#listSightLines();
    return this.#sightLines;
  }

  distanceTo(other: Site): number {
    return stepsApart(other.row - this.row, other.across - this.across);
  }

  travelFrom(other: Site): number {
    this.#travel ??= this.#measureTravel();
    return this.#travel[other.index] ?? 0;
  }

  facingToward(other: Site): number {
    const known = this.#facings[other.index] ?? -1;
    if (known >= 0) return known;
    const facing = CORNERS.indexOf(cornerToward(this.hex, other.hex, other.row > this.row ? 'S' : 'N'));
    this.#facings[other.index] = facing;
    return facing;
  }

  #measureTravel(): Float32Array {
    return Float32Array.from(gridOf(this.field).hexes, (from) => travelDistance(this.field, from, this.hex));
  }

  #listExits(): Exit[] {
    const { field, hex } = this;
    return gridOf(field)
      .neighbours(hex)
      .filter((to) => isPassable(field, to))
      .map((to) => ({
        to: siteOf(field, to),
        lineCost: stepCost(field, hex, to, 'line'),
        columnCost: stepCost(field, hex, to, 'column'),
        facings: facingsToward(hex, to),
        facingsBack: facingsToward(to, hex),
      }));
  }

  #listSightLines(): SightLine[] {
    const { field, hex } = this;
    return [...visibleFrom(field, hex)]
      .filter((to) => to !== hex)
      .map(
        (to): SightLine => ({
          to: siteOf(field, to),
          range: distance(hex, to),
          facings: facingsToward(hex, to),
          facingsBack: facingsToward(to, hex),
          between: gridOf(field)
            .line(hex, to)
            .map(([one, other = one]) => [siteOf(field, one), siteOf(field, other)]),
        }),
      )
      .sort((one, other) => one.range - other.range);
  }
}

export const siteOf: (field: Battlefield, hex: Hex) => Site = oncePerKey(
  (field: Battlefield, hex: Hex) => new Site(field, hex),
);
