// Runs on a fresh clone, so it may use nothing but Node itself.
import { ensureBuild } from './build.mjs';
import { ensureDependencies } from './dependencies.mjs';
import { SetupError, say } from './shell.mjs';

try {
  await ensureDependencies();
  ensureBuild({ force: process.argv.includes('--rebuild') });
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  say(error.message);
  process.exitCode = 1;
}
