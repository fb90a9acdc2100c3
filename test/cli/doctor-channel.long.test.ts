import { readdirSync } from 'node:fs';
import { expect, it } from 'vitest';
import { openSandbox } from '../sandbox/harness.js';
import { until } from '../support/process.js';
import { temporaryFolder } from '../support/world.js';
import { launch, run } from './cli.js';
import { doctor } from './doctor.js';

async function openPlace() {
  const { sandbox, requests } = await openSandbox({ rateLimits: true });
  const place = {
    cwd: temporaryFolder(),
    env: { DISCORD_TOKEN: sandbox.token, DISCORD_API_URL: sandbox.apiUrl },
  };
  const { general } = sandbox.channels;
  return { sandbox, requests, place, general, left: () => sandbox.users.alice.messages(general) };
}

it('keeps to the rate limits, and creates no file', async () => {
  const { requests, place, general, left } = await openPlace();
  const { status, stdout } = await doctor(place, '--channel', ` <#${general}> `);
  expect([status, stdout]).toEqual([0, expect.stringMatching(/ok +lobby.*All is well/s)]);
  expect(stdout).not.toContain('database');
  expect([requests.filter(({ status }) => status === 429), left(), readdirSync(place.cwd)]).toEqual([
    [],
    [],
    [],
  ]);
});

it('cleans up after Ctrl-C, the message that was on its way included', async () => {
  const { sandbox, place, general, left } = await openPlace();
  const { child, said, ended } = launch(place, 'doctor', '--channel', general);
  sandbox.setFault(async ({ method, files }) => {
    if (method !== 'POST' || files.length === 0) return;
    child.kill('SIGINT');
    await until(() => said.stdout.includes('Stopping'));
    child.kill('SIGINT');
  });
  expect(await ended).toEqual({
    status: 0,
    stderr: '',
    stdout: expect.stringMatching(
      /Not tried.*Deleted 4 messages.*Archived the thread.*Stopped before the end/s,
    ),
  });
  expect(left()).toEqual([]);
});

it('posts nothing without a token, or for something that is no id', async () => {
  const { place, general, requests } = await openPlace();
  const { DISCORD_API_URL } = place.env;
  expect(await doctor({ ...place, env: { DISCORD_API_URL } }, '--channel', general)).toMatchObject({
    status: 78,
    failed: ['token'],
    skipped: ['channel'],
  });
  expect(await run(place, 'doctor', '--channel', '#general')).toMatchObject({
    status: 1,
    stderr: expect.stringContaining('Copy Link'),
  });
  expect(requests).toEqual([]);
});
