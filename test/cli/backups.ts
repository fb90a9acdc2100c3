import { expect } from 'vitest';
import { withDatabase } from '../../src/store/inspect.js';
import type { World } from '../support/world.js';
import { placeOf, run } from './cli.js';

export async function backUp(world: World, ...args: string[]) {
  const { status, stdout, stderr } = await run(placeOf(world), 'backup', ...args);
  expect(status, stderr).toBe(0);
  return stdout.trim().split('\n').at(-1)!;
}

export const valueIn = (path: string, query: string) =>
  withDatabase(path, (database) => database.prepare(query).pluck().get());
