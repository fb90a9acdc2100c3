import { existsSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { fileURLToPath } from 'node:url';

const here = dirname(fileURLToPath(import.meta.url));
// This file runs from src/lib/ under the tests and from dist/src/lib/ once built.
const root = join(here, existsSync(join(here, '../../package.json')) ? '../..' : '../../..');

/** A file that ships with the package, such as a font or a migration. */
export function packagePath(...parts: string[]): string {
  return join(root, ...parts);
}
