import { spawnSync } from 'node:child_process';
import { fileURLToPath } from 'node:url';

export const root = fileURLToPath(new URL('../..', import.meta.url));

const OUTER_FLAGS = /^npm_config_(global|location|prefix|dry.run|allow.scripts|package.lock.only)$/i;

/** A set-up problem whose message tells the user what to do. */
export class SetupError extends Error {}

/** @param {string} message */
export function say(message) {
  process.stderr.write(`${message}\n`);
}

/**
 * @param {string} command
 * @param {string[]} args
 * @param {import('node:child_process').SpawnSyncOptions} [options]
 * @returns {{ ok: boolean, output: string }} `output` is empty unless stdio is piped
 */
export function run(command, args, options = {}) {
  const result = spawnSync(command, args, { cwd: root, maxBuffer: 2 ** 28, ...options });
  return { ok: result.status === 0, output: `${result.stdout ?? ''}${result.stderr ?? ''}` };
}

/**
 * @param {string[]} args
 * @returns {{ ok: boolean, output: string }}
 */
export function npm(args) {
  // An npm that runs this script hands down its own flags, which are not meant for the clone.
  const inherited = Object.entries(process.env).filter(([name]) => !OUTER_FLAGS.test(name));
  const env = { JOBS: 'max', ...Object.fromEntries(inherited) };
  // Windows has npm only as a batch file, which needs a shell.
  return run('npm', args, { env, shell: process.platform === 'win32' });
}

/**
 * @param {string} output
 * @returns {string}
 */
export function lastLines(output) {
  return output.trimEnd().split('\n').slice(-25).join('\n');
}
