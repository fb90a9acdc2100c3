import { defineConfig } from 'vitest/config';

export default defineConfig({
  test: {
    // Most tests wait on a socket or the disk, so even two cores can run two at once.
    maxWorkers: '100%',
    testTimeout: 120_000,
    hookTimeout: 120_000,
    projects: [
      { extends: true, test: { name: 'main', include: ['test/**/*.test.ts'], exclude: ['test/browser/**'] } },
      { extends: true, test: { name: 'fixtures', include: ['test/stored/make.ts'] } },
      { extends: true, test: { name: 'browser', include: ['test/browser/**/*.test.ts'] } },
    ],
  },
});
