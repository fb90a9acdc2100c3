import { z } from 'zod';
import { ApiError, type FieldProblem } from '../errors.js';

export const snowflake = z.string().regex(/^\d{17,20}$/, 'Not a snowflake.');

export function text(min: number, max: number): z.ZodString {
  const message = `Must be between ${min} and ${max} in length.`;
  return z.string().min(min, message).max(max, message);
}

export function list<T extends z.ZodType>(item: T, min: number, max: number): z.ZodArray<T> {
  const message = `Must be between ${min} and ${max} in length.`;
  return z.array(item).min(min, message).max(max, message);
}

/** The index of the first defined value that repeats an earlier one, or -1. */
export function findFirstRepeat(values: readonly unknown[]): number {
  return values.findIndex((value, index) => value !== undefined && values.indexOf(value) < index);
}

/** Every value that is held under `key`, at any depth. */
export function findAll(
  within: object,
  key: string,
  path: string[] = [],
): { value: unknown; path: string[] }[] {
  return Object.entries(within).flatMap(([name, value]) => {
    if (name === key) return [{ value, path: [...path, name] }];
    return value instanceof Object ? findAll(value, key, [...path, name]) : [];
  });
}

export function addIssue(context: z.RefinementCtx, path: PropertyKey[], message: string): void {
  context.addIssue({ code: 'custom', path, message });
}

/** Returns the valid body, or throws error 50035 naming each bad field. */
export function parseBody<T>(schema: z.ZodType<T>, body: unknown, prefix: PropertyKey[] = []): T {
  const result = schema.safeParse(body);
  if (result.success) return result.data;
  const problems = result.error.issues.flatMap((issue): FieldProblem[] => {
    const path = [...prefix, ...issue.path];
    return issue.code === 'unrecognized_keys'
      ? issue.keys.map((key) => ({ path: [...path, key], message: 'Unknown field.' }))
      : [{ path, message: issue.message }];
  });
  throw new ApiError('invalidBody', problems);
}
