import { readdirSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { escapeRegExp } from 'es-toolkit';
import { defineConfig, type TestProjectInlineConfiguration } from 'vitest/config';

const DIST = join(import.meta.dirname, 'dist').replaceAll('\\', '/');
const BUILD = 'test/support/build.ts';
const LONG = 'test/**/*.long.test.ts';

/** These replace modules, so each needs a process of its own, and the source in place of the build. */
const MOCKING = readdirSync('test', { recursive: true, encoding: 'utf8' })
  .map((name) => join('test', name))
  .filter(
    (file) => file.endsWith('.test.ts') && /vi\.(mock|resetModules)\(/.test(readFileSync(file, 'utf8')),
  );

/** Imports of the source get the build, which Node runs faster than vitest's module runner runs the source. */
function projectOnBuild(
  name: string,
  include: string,
  exclude: string[] = [],
): TestProjectInlineConfiguration {
  return {
    extends: true,
    test: {
      name,
      include: [include],
      exclude,
      alias: [{ find: /^(?:\.\.\/)+((?:src|commands|bench)\/.+)\.[jt]s$/, replacement: `${DIST}/$1.js` }],
      server: { deps: { external: [new RegExp(`${escapeRegExp(DIST)}/`)] } },
      globalSetup: BUILD,
      // Files share a process, and so load the bot and draw its sprites once.
      isolate: false,
    },
  };
}

export default defineConfig({
  test: {
    // Most tests wait on a socket or the disk, so even two cores can run two at once.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    restoreMocks: true,
    // Node cannot load a module twice, so a rerun would not see a change to the source.
    watch: false,
    projects: [
      projectOnBuild('main', 'test/**/*.test.ts', ['test/browser/**', LONG, ...MOCKING]),
      projectOnBuild('long', LONG),
      { extends: true, test: { name: 'mocking', include: MOCKING } },
      { extends: true, test: { name: 'fixtures', include: ['test/stored/make.ts'] } },
      {
        extends: true,
        test: { name: 'browser', include: ['test/browser/**/*.test.ts'], globalSetup: BUILD },
      },
    ],
  },
});
