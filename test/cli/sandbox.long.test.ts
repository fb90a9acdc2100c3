import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { existsSync, readdirSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../src/lib/package-root.js';
import { temporaryFolder } from '../support/world.js';

const MAIN = packagePath('dist/src/cli/main.js');

/** Runs through a shell that stays, as npm does. */
async function launch(cwd: string, command: string, env: Record<string, string>) {
  const line = `"${process.execPath}" "${MAIN}" ${command} --port 0; exit`;
  const shell = spawn('sh', ['-c', line], { cwd, env: { npm_lifecycle_event: 'start', ...env } });
  // The pipe closes only when the bot has gone too.
  const ended = once(shell, 'close');
  const stop = () => {
    shell.kill();
    return ended;
  };
  onTestFinished(async () => void (await stop()));
  const [printed] = await once(shell.stdout, 'data');
  return { printed: String(printed), stop };
}

it('with no token, launch opens the sandbox, says how to go live, and ends with npm', async () => {
  const { printed, stop } = await launch(temporaryFolder(), 'launch', { DISCORD_TOKEN: '' });
  expect(printed).toContain('DISCORD_TOKEN=');
  const [url] = /http:\/\/127\.0\.0\.1:\d+/.exec(printed)!;
  expect(await (await fetch(url)).text()).toContain('<html');
  await stop();
  await expect(fetch(url)).rejects.toThrow();
});

it("the sandbox keeps its own database, whatever the live bot's settings say", async () => {
  const folder = temporaryFolder();
  await launch(folder, 'sandbox', { DISCORD_TOKEN: 'live', DATABASE_PATH: 'live.db' });
  expect(readdirSync(folder)).toEqual(['data']);
  expect(existsSync(join(folder, 'data/sandbox/matches.db'))).toBe(true);
});
