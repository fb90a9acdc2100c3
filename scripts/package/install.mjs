import { execFileSync } from 'node:child_process';
import { cpSync, readFileSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { root } from '../setup/shell.mjs';

const NATIVE_MODULES = ['better-sqlite3', 'canvas'];

/**
 * @param {string} cwd
 * @param {string[]} args
 * @returns {string}
 */
function npm(cwd, ...args) {
  const env = { JOBS: 'max', ...process.env };
  return execFileSync('npm', args, { cwd, env, encoding: 'utf8', stdio: ['ignore', 'pipe', 'inherit'] });
}

/**
 * @param {string} folder
 * @returns {string} the tarball's path
 */
export function pack(folder) {
  return join(folder, npm(root, 'pack', '--silent', '--pack-destination', folder).trim());
}

/**
 * Installs as a user would. With `reuseNative`, a native module of the same version is copied from the
 * clone, since compiling it again would take minutes and prove nothing about this package.
 *
 * @param {string} spec
 * @param {string} folder
 * @param {{ reuseNative: boolean }} options
 */
export function install(spec, folder, { reuseNative }) {
  const allowScripts = Object.fromEntries([...NATIVE_MODULES, spec].map((name) => [name, true]));
  writeFileSync(join(folder, 'package.json'), JSON.stringify({ private: true, allowScripts }));
  npm(folder, 'install', '--prefer-offline', `--ignore-scripts=${reuseNative}`, spec);
  for (const name of reuseNative ? NATIVE_MODULES : []) {
    const [ours, theirs] = [join(root, 'node_modules', name), join(folder, 'node_modules', name)];
    const versions = [ours, theirs].map(
      (path) => JSON.parse(readFileSync(join(path, 'package.json'), 'utf8')).version,
    );
    if (versions[0] === versions[1]) cpSync(join(ours, 'build'), join(theirs, 'build'), { recursive: true });
    else npm(folder, 'rebuild', name);
  }
}
