import { createInterface } from 'node:readline';
import { run, SetupError, say } from './shell.mjs';

/** Debian packages that node-gyp needs, by the program that each provides. */
const BUILD_TOOLS = { 'g++': 'g++', make: 'make', python3: 'python3' };

/**
 * @param {string} name
 * @returns {boolean}
 */
function isInstalled(name) {
  return /^Status: \w+ ok installed$/m.test(run('dpkg-query', ['--status', name]).output);
}

/**
 * @param {string[]} libraries Debian package names
 * @returns {string[] | null} what a compile lacks, or null where there is no apt to ask
 */
export function missingPackages(libraries) {
  if (!run('apt-get', ['--version']).ok) return null;
  const tools = Object.entries(BUILD_TOOLS)
    .filter(([program]) => !run(program, ['--version']).ok)
    .map(([, name]) => name);
  return [...tools, ...libraries.filter((name) => !isInstalled(name))];
}

/** @returns {Promise<boolean>} */
async function userAgrees() {
  const prompt = createInterface({ input: process.stdin, output: process.stderr });
  /** @type {string} */
  const answer = await new Promise((resolve) => {
    // Ctrl+C and Ctrl+D close the prompt and leave its question unanswered.
    prompt.once('close', () => resolve('no'));
    prompt.question('Install them now? [Y/n] ', resolve);
  });
  prompt.close();
  return /^(y|yes|)$/i.test(answer.trim());
}

/**
 * Asks first at a terminal, installs at once as root with no terminal, and otherwise stops with
 * the one command to run.
 *
 * @param {string[]} packages
 * @param {{ isRoot: boolean, hasTerminal: boolean }} user
 */
export async function installPackages(packages, { isRoot, hasTerminal }) {
  const sudo = isRoot ? '' : 'sudo ';
  const command = `${sudo}apt-get update && ${sudo}apt-get install -y --no-install-recommends ${packages.join(' ')}`;
  const allowed = hasTerminal ? await userAgrees() : isRoot;
  if (!allowed) throw new SetupError(`Run this, then try again:\n\n  ${command}\n`);

  say(`Running: ${command}`);
  const env = { ...process.env, DEBIAN_FRONTEND: 'noninteractive' };
  if (!run('sh', ['-c', command], { env, stdio: ['inherit', 2, 2] }).ok) {
    throw new SetupError(`The packages did not install. Run this, then try again:\n\n  ${command}\n`);
  }
}
