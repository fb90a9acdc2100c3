import { ensureBuild } from '../../scripts/setup/build.mjs';

/** Vitest calls this first, so that a run of a single file never tests an old build. */
export function setup() {
  ensureBuild({ force: false });
}
