import { readFileSync } from 'node:fs';
import { z } from 'zod';
import { once } from '../../../lib/memo.js';
import { packagePath } from '../../../lib/package-root.js';
import { buildMap, type KoreaMap, MAP_HEIGHT, MAP_WIDTH } from '../rules/map.js';

const point = z.tuple([
  z.int().min(1).max(MAP_WIDTH),
  z
    .int()
    .min(0)
    .max(MAP_HEIGHT - 1),
]);
const rowsOf = (letters: RegExp): z.ZodType<string[]> =>
  z.array(z.string().length(MAP_WIDTH).regex(letters)).length(MAP_HEIGHT);

const mapFileSchema = z.object({
  terrain: rowsOf(/^[~.^]+$/),
  /** The letters stand for Korea, China, the Soviet Union and Japan. No rule depends on them. */
  countries: rowsOf(/^[~KCSJ]+$/),
  cities: z.array(
    z.object({
      name: z.string().min(1),
      aliases: z.array(z.string().min(1)),
      owner: z.enum(['red', 'blue']).nullable(),
      squares: z.array(point).min(1),
    }),
  ),
  rivers: z.array(z.object({ name: z.string().min(1), corners: z.array(point).min(2) })),
  roads: z.array(z.array(point).min(2)),
});

export type MapFile = z.infer<typeof mapFileSchema>;

/** The map as it is stored, with what only pictures need. */
export const koreaMapFile = once(
  (): MapFile =>
    mapFileSchema.parse(JSON.parse(readFileSync(packagePath('assets', 'korea', 'map.json'), 'utf8'))),
);

export const koreaMap = once((): KoreaMap => buildMap(koreaMapFile()));
