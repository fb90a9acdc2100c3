import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, mkdtempSync, readFileSync, rmSync, symlinkSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { dirname, join } from 'node:path';
import { describe, expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../src/lib/package-root.js';

const LIBRARIES = 'libcairo2-dev libpango1.0-dev libgif-dev libjpeg-dev librsvg2-dev';
const INSTALL = `apt-get install -y --no-install-recommends ${LIBRARIES}`;
const ADVICE = `Run this, then try again:\n\n  sudo apt-get update && sudo ${INSTALL}\n`;

/** A bare Debian, where canvas compiles only once apt has installed something. These are its whole PATH. */
const PROGRAMS = {
  'apt-get': '[ "$1" = --version ] && exit; echo "apt-get $*" >> log; [ "$1" = update ] || : > installed',
  sudo: 'printf "sudo " >> log; "$@"',
  'dpkg-query': 'exit 1',
  npm: '[ -e installed ] && : > compiled || echo "cairo was not found"',
  'g++': '',
  make: '',
  python3: '',
};

interface Machine {
  root?: boolean;
  /** What is typed at the terminal, if there is one. */
  types?: string;
  programs?: Partial<Record<keyof typeof PROGRAMS, string | null>>;
}

/** Runs the real set-up in a clone that has only stand-ins for its dependencies and its build. */
function setUp({ root = false, types, programs }: Machine) {
  const clone = mkdtempSync(join(tmpdir(), 'assault-setup-'));
  onTestFinished(() => rmSync(clone, { recursive: true }));
  const write = (path: string, content: string) => {
    mkdirSync(dirname(join(clone, path)), { recursive: true });
    writeFileSync(join(clone, path), content, { mode: 0o755 });
  };
  cpSync(packagePath('scripts/setup'), join(clone, 'scripts/setup'), { recursive: true });
  write('scripts/setup/build.mjs', 'export function ensureBuild() {}');
  write('package-lock.json', '{ "packages": {} }');
  write('node_modules/canvas/index.js', "require('fs').statSync('compiled'); process.exit();");
  write('node_modules/better-sqlite3/index.js', 'process.exit();');
  write(
    'user.cjs',
    `process.getuid = () => ${root ? 0 : 1000}; process.stdin.isTTY = ${types !== undefined};`,
  );
  write('log', '');
  for (const [name, script] of Object.entries({ ...PROGRAMS, ...programs })) {
    if (script !== null) write(`bin/${name}`, `#!/bin/sh\n${script}\n`);
  }
  symlinkSync('/bin/sh', join(clone, 'bin/sh'));

  const { status, stderr } = spawnSync(process.execPath, ['-r', './user.cjs', 'scripts/setup/main.mjs'], {
    cwd: clone,
    env: { PATH: join(clone, 'bin') },
    input: types ?? '',
    encoding: 'utf8',
  });
  return { status, said: stderr, ran: readFileSync(join(clone, 'log'), 'utf8').split('\n').filter(Boolean) };
}

describe.skipIf(process.platform === 'win32')('the set-up, when canvas cannot be downloaded', () => {
  it('as root with no terminal, says what it needs and installs it at once', () => {
    const { status, said, ran } = setUp({ root: true });
    expect({ status, ran }).toEqual({ status: 0, ran: ['apt-get update', INSTALL] });
    expect(said).toContain(`needs: ${LIBRARIES}`);
    expect(said).not.toContain('[Y/n]');
  });

  it('as anyone else with no terminal, prints the one command and runs nothing', () => {
    expect(setUp({})).toEqual({ status: 1, ran: [], said: expect.stringContaining(ADVICE) });
  });

  it.each(['y\n', '\n'])('at a terminal, asks, and installs through sudo on %j', (types) => {
    expect(setUp({ types })).toEqual({
      status: 0,
      ran: ['sudo apt-get update', `sudo ${INSTALL}`],
      said: expect.stringContaining('[Y/n]'),
    });
  });

  it('at a terminal, asks even root, and takes no for an answer', () => {
    expect(setUp({ root: true, types: 'n\n' })).toEqual({
      status: 1,
      ran: [],
      said: expect.stringContaining(ADVICE.replaceAll('sudo ', '')),
    });
  });

  it('takes a prompt closed without an answer as no', () => {
    expect(setUp({ types: '' })).toEqual({ status: 1, ran: [], said: expect.stringContaining(ADVICE) });
  });

  it('asks only for what is missing, compilers included', () => {
    const statuses = `case $2 in
      libcairo2-dev) echo 'Status: install ok installed';;
      libpango1.0-dev) echo 'Status: hold ok installed';;
      libgif-dev) echo 'Status: deinstall ok config-files';;
      *) exit 1;;
    esac`;
    const { said } = setUp({ programs: { 'dpkg-query': statuses, 'g++': null } });
    expect(said).toContain('--no-install-recommends g++ libgif-dev libjpeg-dev librsvg2-dev\n');
  });

  it('leaves the command behind when apt fails', () => {
    const { status, said } = setUp({ types: 'y\n', programs: { sudo: 'exit 1' } });
    expect(status).toBe(1);
    expect(said).toContain(`The packages did not install. ${ADVICE}`);
  });

  it("without apt, shows the compiler's words and where to read on", () => {
    const { status, said } = setUp({ root: true, programs: { 'apt-get': null } });
    expect(status).toBe(1);
    expect(said).toMatch(/cairo was not found.*node-canvas#compiling/s);
  });
});
