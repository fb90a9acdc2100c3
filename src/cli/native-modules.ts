import { spawnSync } from 'node:child_process';
import { createRequire } from 'node:module';
import { sep } from 'node:path';
import { packagePath } from '../lib/package-root.js';

const PROBES = {
  'better-sqlite3': "new (require('better-sqlite3'))(':memory:').close()",
  canvas: "require('canvas').createCanvas(1, 1).toBuffer()",
} as const;
export type NativeModule = keyof typeof PROBES;
export const NATIVE_MODULES = Object.keys(PROBES) as NativeModule[];

const TO_COMPILE: Record<NativeModule, string> = {
  'better-sqlite3': 'g++ make python3',
  canvas: 'g++ make python3 libcairo2-dev libpango1.0-dev libgif-dev libjpeg-dev librsvg2-dev',
};

/** The folder whose node_modules holds it, which is where npm must be run. */
function findInstallFolder(name: NativeModule): string | null {
  try {
    const file = createRequire(import.meta.url).resolve(name);
    return file.slice(0, file.lastIndexOf(`${sep}node_modules${sep}`));
  } catch {
    return null;
  }
}

function describeCause(output: string, signal: string | null): string {
  if (output.includes('NODE_MODULE_VERSION'))
    return `was built for another version of Node than ${process.version}`;
  const [, library] = /(\S+): cannot open shared object/.exec(output) ?? [];
  if (library) return `needs the system library ${library}`;
  if (/Could not locate the bindings|Cannot find module '.*\.node'/.test(output))
    return 'has not been built, as happens when npm skips install scripts';
  return signal ? `crashes (${signal})` : 'is damaged, or was built for another system';
}

/** Tries it in a process of its own, since a bad build can crash the one that loads it. Null if it works. */
export function probeNativeModule(name: NativeModule): { problem: string; remedy: string } | null {
  const home = findInstallFolder(name);
  if (home === null)
    return {
      problem: `${name} is not installed.`,
      remedy: 'Install assault-bot again, or in a clone run: npm run setup',
    };
  const { status, signal, stderr } = spawnSync(process.execPath, ['-e', PROBES[name]], {
    cwd: packagePath(),
    encoding: 'utf8',
  });
  if (status === 0) return null;
  return {
    problem: `${name} ${describeCause(stderr ?? '', signal)}.`,
    remedy: `Run: cd "${home}" && npm rebuild ${name} --ignore-scripts=false
If it must be compiled, Debian and Ubuntu first need: apt-get install ${TO_COMPILE[name]}`,
  };
}
