import { z } from 'zod';
import { parseArea } from './areas.js';
import { CORNERS } from './directions.js';
import { type Field, type FieldPlan, fieldOf, type Terrain } from './field.js';
import { type GridSize, gridOf } from './grid.js';
import { isHex } from './hex.js';

/** Larger boards cannot be read on a phone. */
const LARGEST_FIELD: GridSize = { columns: 15, rows: 13 };
const FEWEST_ROWS_OR_COLUMNS = 3;
const MOST_LEVELS = 3;
const LONGEST_PLACE_NAME = 30;

export const hexSchema = z.string().refine(isHex, 'it must be a hex, such as G4');
export const facingSchema = z.enum(CORNERS);
export const areasSchema = z.array(z.string());

/** Reports each hex or area that is not on the board. Call it from a `superRefine`. */
export function checkOnField(size: GridSize, areas: readonly string[], context: z.RefinementCtx): void {
  for (const area of areas) {
    const hexes = parseArea(gridOf(size), area);
    if (!hexes.ok) context.addIssue({ code: 'custom', message: hexes.message });
  }
}

function areasOf({
  terrain = {},
  heights = [],
  roads = [],
  breastworks = [],
  places = {},
}: FieldPlan): string[] {
  return [...Object.values(terrain), ...heights, roads, breastworks, Object.keys(places)].flat();
}

/** Reads a `FieldPlan` that uses only the given kinds of terrain. */
export function fieldSchema<Kind extends Terrain>(kinds: readonly Kind[]): z.ZodType<Field<Kind>> {
  const kind = z.enum(kinds as readonly Terrain[]);
  return z
    .strictObject({
      columns: z.int().min(FEWEST_ROWS_OR_COLUMNS).max(LARGEST_FIELD.columns),
      rows: z.int().min(FEWEST_ROWS_OR_COLUMNS).max(LARGEST_FIELD.rows),
      base: kind,
      terrain: z.partialRecord(kind, areasSchema).optional(),
      heights: z.array(areasSchema).max(MOST_LEVELS).optional(),
      roads: areasSchema.optional(),
      breastworks: areasSchema.optional(),
      places: z.record(hexSchema, z.string().min(1).max(LONGEST_PLACE_NAME)).optional(),
    })
    .superRefine((plan, context) => checkOnField(plan, areasOf(plan), context), {
      when: ({ issues }) => issues.length === 0,
    })
    .transform((plan) => fieldOf(plan) as Field<Kind>);
}
