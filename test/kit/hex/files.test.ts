import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { fieldSchema } from '../../../src/kit/hex/schemas.js';
import { createLoaderForFolder } from '../../../src/kit/scenario-loader.js';

const schema = fieldSchema(['open', 'woods', 'river']);
const plan = { columns: 5, rows: 4, base: 'open', terrain: { woods: ['row 2'], river: ['B2'] } };
const folder = mkdtempSync(join(tmpdir(), 'scenarioLoader-'));
afterAll(() => rmSync(folder, { recursive: true }));

it('reads terrain in the order that the file lists it', () => {
  expect(schema.parse(plan).ground.B2.terrain).toBe('river');
  expect(schema.parse({ ...plan, terrain: { river: ['B2'], woods: ['row 2'] } }).ground.B2.terrain).toBe(
    'woods',
  );
});

it.each([
  [{ roads: ['column F'] }, 'column F'],
  [{ places: { A5: 'Mill' } }, 'A5'],
  [{ terrain: { forest: ['A1'] } }, 'forest'],
  [{ columns: 1e9 }, '15'],
  [{ road: [] }, 'road'],
])('refuses a field with %j', (fault, named) => {
  expect(schema.safeParse({ ...plan, ...fault }).error.message).toContain(named);
});

it('reads a scenario once, when it is wanted, and names a damaged file', () => {
  const scenarioLoader = createLoaderForFolder(folder, (data) => schema.parse(data));
  writeFileSync(join(folder, 'good.json'), JSON.stringify(plan));
  writeFileSync(join(folder, 'bad.json'), JSON.stringify({ ...plan, rows: 'four' }));
  expect(scenarioLoader.ids()).toEqual(['bad', 'good']);
  expect(scenarioLoader.get('good')).toBe(scenarioLoader.get('good'));
  expect(() => scenarioLoader.get('bad')).toThrow(/bad\.json cannot be used[\s\S]*rows/);
  expect(() => scenarioLoader.get('ugly')).toThrow('only bad, good');
});
