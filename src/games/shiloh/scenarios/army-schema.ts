import { z } from 'zod';
import { facingSchema, hexSchema } from '../../../kit/hex/schemas.js';
import { PERCENT } from '../rules/board.js';
import { EDGES } from '../rules/scenario.js';
import { CANNON, POINTS_PER_GUN, RATINGS, SMALL_ARMS, STACKING_LIMIT } from '../rules/units.js';

/** Within these limits, a side's commands fit one menu, and a brigade's units one panel. */
const MOST = { brigades: 10, regiments: 8, batteries: 4, leaders: 5, wagons: 2 } as const;

const rating = z.enum(RATINGS);
/** A name is one word, so that it can be typed in an order. */
const name = z
  .string()
  .regex(/^[A-Z][A-Za-z]{1,13}$/, 'it must be one capitalised word of at most 14 letters');
const timetable = z.strictObject({
  turn: z.int().min(1),
  chance: z.int().min(1).max(PERCENT).default(PERCENT),
});

const leader = {
  name,
  command: rating.default('C'),
  leadership: rating.default('C'),
  superior: name.optional(),
};

const brigade = z
  .strictObject({
    ...leader,
    arm: z.enum(['infantry', 'cavalry']).default('infantry'),
    quality: rating,
    weapon: z.enum(SMALL_ARMS).default('M'),
    regiments: z.array(z.int().min(1).max(STACKING_LIMIT)).max(MOST.regiments).default([]),
    batteries: z
      .array(
        z.strictObject({
          guns: z
            .int()
            .min(1)
            .max(STACKING_LIMIT / POINTS_PER_GUN),
          weapon: z.enum(CANNON),
        }),
      )
      .max(MOST.batteries)
      .default([]),
    hex: hexSchema,
    facing: facingSchema.optional(),
    arrives: timetable.optional(),
    released: timetable.optional(),
  })
  .refine(
    ({ regiments, batteries }) => regiments.length + batteries.length > 0,
    'a brigade needs regiments or batteries',
  )
  .refine(
    ({ arrives, released }) => !arrives || !released,
    'only a brigade that starts on the map can be Fixed',
  );

export const armySchema = z.strictObject({
  home: z.enum(EDGES),
  leaders: z
    .array(z.strictObject({ ...leader, rank: z.enum(['division', 'corps', 'army']), with: name.optional() }))
    .max(MOST.leaders),
  brigades: z.array(brigade).min(1).max(MOST.brigades),
  /** The brigade that each wagon starts or arrives with. By default there is one, with the first. */
  wagons: z.array(name).max(MOST.wagons).optional(),
});

export type ArmyFile = z.infer<typeof armySchema>;
