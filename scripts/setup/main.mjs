// Runs on a fresh clone, so it may use nothing but Node itself.
import { ensureBuild } from './build.mjs';
import { ensureNativeModules, ensurePackages } from './dependencies.mjs';
import { SetupError, say } from './shell.mjs';

/** npm links such an install to its temporary clone and then deletes that, while reporting success. */
function refuseGlobalGitInstall() {
  const {
    npm_config_global: isGlobal,
    npm_config_install_links: copies,
    _PACOTE_NO_PREPARE_: fromGit,
  } = process.env;
  if (isGlobal !== 'true' || copies === 'true' || !fromGit) return;
  const url = fromGit.split('\n').at(-1);
  throw new SetupError(
    `npm cannot install globally from git a package that has to be built. Pack it first:\n\n  npm install -g "$(npm pack --silent ${url})"\n`,
  );
}

try {
  refuseGlobalGitInstall();
  ensurePackages();
  // Packing, or installing from git, needs the compiler and nothing native.
  if (!process.argv.includes('--build-only')) await ensureNativeModules();
  ensureBuild({ force: process.argv.includes('--rebuild') });
} catch (error) {
  if (!(error instanceof SetupError)) throw error;
  say(error.message);
  process.exitCode = 1;
}
