import { spawnSync } from 'node:child_process';
import { PermissionsBitField } from 'discord.js';
import { expect, it } from 'vitest';
import { packagePath } from '../../src/lib/package-root.js';
import { handOver, until } from '../support/process.js';
import { startWorld, temporaryFolder } from '../support/world.js';
import { run } from './cli.js';

it('registers the commands, and prints an invite link with the least permissions', async () => {
  const world = await startWorld();
  const bot = await handOver(world);
  const invite = new URL(await until(() => /https:\S+/.exec(bot.output)?.[0] ?? ''));
  expect(invite.searchParams.get('client_id')).toBe(world.sandbox.botId);
  expect(invite.searchParams.get('scope')).toBe('bot applications.commands');
  expect(new PermissionsBitField(BigInt(invite.searchParams.get('permissions')!)).toArray().sort()).toEqual([
    'AttachFiles',
    'CreatePublicThreads',
    'EmbedLinks',
    'ReadMessageHistory',
    'SendMessages',
    'SendMessagesInThreads',
    'ViewChannel',
  ]);
  expect(world.requests.find(({ method }) => method === 'PUT')?.body).toMatchObject([
    ...['assault', 'navy', 'korea', 'shiloh', 'company'].map((name) => ({ name, contexts: [0, 1] })),
    { name: 'tournament', contexts: [0] },
    { name: 'play', contexts: [0, 1] },
    { name: 'Challenge', type: 2 },
    { name: 'assault-admin', contexts: [0], default_member_permissions: '32' },
  ]);
});

it('says what to do when there is no token', () => {
  const options = { cwd: temporaryFolder(), env: {}, encoding: 'utf8' } as const;
  const { status, stderr } = spawnSync(
    process.execPath,
    [packagePath('dist/src/cli/main.js'), 'start'],
    options,
  );
  expect([status, stderr]).toEqual([78, expect.stringMatching(/DISCORD_TOKEN is not set.*sandbox/)]);
});

it('every command has --help, which gives the exit codes', async () => {
  const place = { cwd: temporaryFolder() };
  const names = [...(await run(place, '--help')).stdout.matchAll(/^ {2}([a-z]+) /gm)].map(
    ([, name]) => name!,
  );
  expect(names).toEqual(expect.arrayContaining(['start', 'sandbox', 'doctor', 'backup', 'restore', 'view']));
  for (const name of names.filter((each) => each !== 'help')) {
    const stdout = expect.stringMatching(new RegExp(`^Usage: assault-bot ${name}.*Exit codes`, 's'));
    expect(await run(place, name, '--help')).toEqual({ status: 0, stdout, stderr: '' });
  }
});
