import { spawn } from 'node:child_process';
import { cpSync, mkdirSync, readdirSync, symlinkSync } from 'node:fs';
import { createServer } from 'node:net';
import { dirname, join } from 'node:path';
import { onTestFinished } from 'vitest';
import { packagePath } from '../../src/lib/package-root.js';
import { temporaryFolder, type World } from '../support/world.js';

export interface Place {
  cwd: string;
  env?: Record<string, string>;
  /** Where the package is. */
  root?: string;
}

export function placeOf({ databasePath, sandbox }: World, env = {}) {
  const settings = {
    DISCORD_TOKEN: sandbox.token,
    DISCORD_API_URL: sandbox.apiUrl,
    DATABASE_PATH: databasePath,
  };
  return { cwd: dirname(databasePath), env: { ...settings, ...env } };
}

/** The built executable, with no setting but those given. */
export function launch({ cwd, env = {}, root = packagePath() }: Place, ...args: string[]) {
  const child = spawn(process.execPath, [join(root, 'dist/src/cli/main.js'), ...args], { cwd, env });
  const said = { stdout: '', stderr: '' };
  for (const stream of ['stdout', 'stderr'] as const) {
    child[stream].setEncoding('utf8').on('data', (text) => {
      said[stream] += text;
    });
  }
  const ended = new Promise<typeof said & { status: number | null }>((resolve) =>
    child.on('close', (status) => resolve({ status, ...said })),
  );
  onTestFinished(() => void child.kill('SIGKILL'));
  return { child, said, ended };
}

export function run(place: Place, ...args: string[]) {
  return launch(place, ...args).ended;
}

export function logOf(stderr: string) {
  return stderr.split('\n').flatMap((line) => (line.startsWith('{') ? [JSON.parse(line)] : []));
}

/** An installation that a test may change, without the dependencies named. */
export function copyOfPackage(...without: string[]) {
  const root = temporaryFolder();
  for (const part of ['package.json', 'dist/src', 'dist/commands', 'assets', 'migrations'])
    cpSync(packagePath(part), join(root, part), { recursive: true });
  mkdirSync(join(root, 'node_modules'));
  for (const name of readdirSync(packagePath('node_modules')).filter((each) => !without.includes(each)))
    symlinkSync(packagePath('node_modules', name), join(root, 'node_modules', name), 'junction');
  return root;
}

export async function takenPort() {
  const server = createServer();
  await new Promise<void>((resolve) => server.listen(0, '127.0.0.1', resolve));
  const free = () => new Promise((resolve) => server.close(resolve));
  onTestFinished(async () => void (await free()));
  return { port: String((server.address() as { port: number }).port), free };
}
