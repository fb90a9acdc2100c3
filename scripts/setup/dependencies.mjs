import { existsSync, readFileSync } from 'node:fs';
import { join } from 'node:path';
import { lastLines, npm, root, run, SetupError, say } from './shell.mjs';
import { installPackages, missingPackages } from './system-packages.mjs';

const NATIVE_MODULES = [
  {
    name: 'canvas',
    probe: "require('canvas').createCanvas(1, 1).toBuffer()",
    libraries: ['libcairo2-dev', 'libpango1.0-dev', 'libgif-dev', 'libjpeg-dev', 'librsvg2-dev'],
    help: 'https://github.com/Automattic/node-canvas#compiling',
  },
  {
    name: 'better-sqlite3',
    probe: "new (require('better-sqlite3'))(':memory:').close()",
    libraries: [],
    help: 'https://github.com/nodejs/node-gyp#installation',
  },
];

/** @returns {boolean} */
function matchesLockfile() {
  /** @type {{ packages: Record<string, { version: string, optional?: boolean }> }} */
  const lock = JSON.parse(readFileSync(join(root, 'package-lock.json'), 'utf8'));
  return Object.entries(lock.packages).every(([folder, { version, optional }]) => {
    if (folder === '' || optional) return true;
    const manifest = join(root, folder, 'package.json');
    return existsSync(manifest) && JSON.parse(readFileSync(manifest, 'utf8')).version === version;
  });
}

/** @param {(typeof NATIVE_MODULES)[number]} nativeModule */
async function ensureNative({ name, probe, libraries, help }) {
  const loads = () => run(process.execPath, ['-e', probe]).ok;
  if (loads()) return;

  say(`Setting up ${name}. If it has to be compiled, this takes a minute or two.`);
  const rebuild = () => npm(['rebuild', name, '--ignore-scripts=false']).output;
  let output = rebuild();
  if (loads()) return;

  const missing = missingPackages(libraries);
  if (missing !== null && missing.length > 0) {
    say(`No ready-made ${name} could be downloaded. Compiling it needs: ${missing.join(' ')}`);
    const isRoot = process.getuid?.() === 0;
    await installPackages(missing, { isRoot, hasTerminal: process.stdin.isTTY === true });
    say(`Compiling ${name}.`);
    output = rebuild();
    if (loads()) return;
  }
  throw new SetupError(
    `${lastLines(output)}\n\n${name} could not be downloaded or compiled. What it needs on this system: ${help}`,
  );
}

export function ensurePackages() {
  if (matchesLockfile()) return;
  say('Installing dependencies.');
  // Native modules are built afterwards: one failed build would make npm undo the whole install.
  // With no scripts, npm does not run `prepare` either, which would start this set-up again.
  const { ok, output } = npm(['install', '--no-save', '--include=dev', '--ignore-scripts']);
  if (!ok) throw new SetupError(`${lastLines(output)}\n\nnpm could not install the dependencies.`);
}

export async function ensureNativeModules() {
  for (const nativeModule of NATIVE_MODULES) await ensureNative(nativeModule);
}
