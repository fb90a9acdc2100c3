import { readdirSync, readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/lib/package-root.js';

// The whole library takes about 10 MB in the main thread and again in each worker.
it('imports each es-toolkit function from its own file, such as es-toolkit/math/sum', () => {
  const files = ['src', 'commands'].flatMap((folder) =>
    readdirSync(packagePath(folder), { recursive: true, encoding: 'utf8' }).map(
      (file) => `${folder}/${file}`,
    ),
  );
  const loadsMore = (file: string) =>
    /from 'es-toolkit(\/\w+)?'/.test(readFileSync(packagePath(file), 'utf8'));
  expect(files.filter((file) => file.endsWith('.ts') && loadsMore(file))).toEqual([]);
});
