import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { defineConfig } from 'vitest/config';

/** These replace modules, so each needs a process of its own. */
const MOCKING = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((name) => join('test', name))
  .filter(
    (file) => file.endsWith('.test.ts') && /vi\.(mock|resetModules)\(/.test(readFileSync(file, 'utf8')),
  );

/** Each takes over a minute, and so they have a script of their own. */
const LONG = ['test/e2e/faults/soak.test.ts', 'test/stored/played-on.test.ts'];

export default defineConfig({
  test: {
    // Most tests wait on a socket or the disk, so even two cores can run two at once.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    restoreMocks: true,
    projects: [
      {
        extends: true,
        test: {
          name: 'main',
          include: ['test/**/*.test.ts'],
          exclude: ['test/browser/**', ...MOCKING, ...LONG],
          // Files share a process, and so load the bot and draw its sprites once.
          isolate: false,
        },
      },
      { extends: true, test: { name: 'mocking', include: MOCKING } },
      { extends: true, test: { name: 'long', include: LONG } },
      { extends: true, test: { name: 'fixtures', include: ['test/stored/make.ts'] } },
      { extends: true, test: { name: 'browser', include: ['test/browser/**/*.test.ts'] } },
    ],
  },
});
