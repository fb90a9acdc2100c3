// Runs on a fresh clone, so it may use nothing but Node itself.
import { ensureBuild } from './build.mjs';
import { ensureNativeModules, ensurePackages } from './dependencies.mjs';
import { SetupError, say } from './shell.mjs';

try {
  ensurePackages();
  // Packing, or installing from git, needs the compiler and nothing native.
  if (!process.argv.includes('--build-only')) await ensureNativeModules();
  ensureBuild({ force: process.argv.includes('--rebuild') });
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  say(error.message);
  process.exitCode = 1;
}
