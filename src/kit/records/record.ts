import { z } from 'zod';
import { allow, type Checked, refuse } from '../../lib/checked.js';
import { HOST_ENDINGS, type Result } from '../rules.js';

/** Reads a record's `rules`, as a number or in quotes. Every version up to `newest` can be played. */
export function parseRulesVersion(record: unknown, newest: number): Checked<number> {
  const known = Array.from({ length: newest }, (_, index) => [index + 1, String(index + 1)]).flat();
  const wanted =
    newest === 1
      ? 'the number 1, the only version that this release knows'
      : `a number from 1 to ${newest}, the versions that this release knows`;
  const parsed = parseRecord(z.object({ rules: z.literal(known, `it must be ${wanted}`) }), record);
  return parsed.ok ? allow(Number(parsed.value.rules)) : parsed;
}

export function sideSchema<Side extends string>(sides: readonly Side[]): z.ZodType<Side> {
  const known = z.enum(sides, `it must be ${sides.map((side) => `"${side}"`).join(' or ')}`);
  return z.string().trim().toLowerCase().pipe(known);
}

/** Only an ending from outside the rules is read, since any other follows from the play. */
export function endingSchema<Side extends string>(sides: readonly Side[]): z.ZodType<Result<Side> | null> {
  return z
    .object({ winner: sideSchema(sides).nullable(), reason: z.enum(HOST_ENDINGS) })
    .nullable()
    .catch(null);
}

/** A refusal names the key at fault. The schema's messages should read on from "is wrong:". */
export function parseRecord<T>(schema: z.ZodType<T>, record: unknown): Checked<T> {
  const parsed = schema.safeParse(record, { reportInput: true });
  if (parsed.success) return allow(parsed.data);
  const [issue] = parsed.error.issues;
  const key = issue?.path.join('.');
  if (issue?.input === undefined) return refuse(`The record has no "${key}".`);
  return refuse(`The record's "${key}" is wrong: ${issue.message}.`);
}
