import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterAll, expect, it } from 'vitest';
import { fieldSchema } from '../../../src/games/hexes/files/schemas.js';
import { shelfIn } from '../../../src/games/shelf.js';

const schema = fieldSchema(['open', 'woods', 'river']);
const plan = { columns: 5, rows: 4, base: 'open', terrain: { woods: ['row 2'], river: ['B2'] } };
const folder = mkdtempSync(join(tmpdir(), 'shelf-'));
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
  const shelf = shelfIn(folder, (data) => schema.parse(data));
  writeFileSync(join(folder, 'good.json'), JSON.stringify(plan));
  writeFileSync(join(folder, 'bad.json'), JSON.stringify({ ...plan, rows: 'four' }));
  expect(shelf.ids()).toEqual(['bad', 'good']);
  expect(shelf.get('good')).toBe(shelf.get('good'));
  expect(() => shelf.get('bad')).toThrow(/bad\.json cannot be used[\s\S]*rows/);
  expect(() => shelf.get('ugly')).toThrow('only bad, good');
});
