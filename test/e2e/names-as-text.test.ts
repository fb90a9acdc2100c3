import { readFileSync } from 'node:fs';
import { expect, it } from 'vitest';
import { roleOf } from '../../src/kit/roles.js';
import { textOf } from '../../src/sandbox/index.js';
import { crowd, openLobby } from '../support/lobby.js';
import { silentMentions } from '../support/mentions.js';
import { challenged, playing, resign } from '../support/table.js';
import { startWorld } from '../support/world.js';

it('a challenge pings whom it is for, and names them in a list and after an edit', async () => {
  const world = await startWorld();
  const { alice, bob } = world.users;
  const table = await challenged(world);
  const list = async () => textOf(await world.answer(alice.command(world.channel, 'assault matches')));
  expect(textOf(table.board)).toContain(`<@${bob.id}>, Alice challenges you`);
  expect(await list()).toContain('your challenge to Bob');

  bob.rename('Robert');
  await world.answer(bob.command(world.channel, 'assault matches'));
  expect(textOf(table.board)).toContain('Robert, Alice challenges you');
  expect(await list()).toContain('your challenge to Robert');
});

it('forget-me erases the name of someone who was only challenged', async () => {
  const world = await startWorld();
  const invited = world.sandbox.addUser({ name: 'Zebulon' });
  const table = await challenged(world, { north: invited });
  expect(table.info.invitedName).toBe('Zebulon');
  const question = await world.answer(invited.command(world.channel, 'assault forget-me'));
  await table.click(invited, question, /^Yes|Erase/);
  expect(textOf(table.board)).not.toContain('Zebulon');
  await world.stopBot();
  expect(readFileSync(world.databasePath, 'latin1')).not.toContain('Zebulon');
});

it('a result mentions only the players who want a ping, and a rematch pings whom it is for', async () => {
  const world = await startWorld();
  const table = await playing(world);
  const { south, north } = table;
  await world.answer(north.command(world.channel, 'assault settings', { notify: 'dm' }));
  const result = await resign(table, south);
  expect(textOf(result)).toContain(`<@${south.id}> (South) vs Bob (North)`);
  expect(textOf(await table.click(world.users.dave, table.board, 'Open board'))).toContain(
    'Alice (South) vs Bob',
  );

  await table.click(south, result, 'Rematch');
  expect(textOf(north.pings().at(-1)!)).toContain('Alice challenges you to a rematch');
  expect(textOf(await world.answer(south.command(world.channel, 'assault matches')))).toContain(
    'your challenge to Bob',
  );
});

it('a full team of the longest names fits in every public message', async () => {
  const world = await startWorld();
  const people = crowd(world, 8);
  for (const [index, person] of people.entries()) person.rename(`${'_'.repeat(31)}${index}`);
  const lobby = await openLobby(world, 'navy', people[0]!);
  const free = lobby.info.team!.posts.map(roleOf).filter((role) => role !== lobby.info.players[0]!.role);
  for (const [index, role] of free.entries()) await lobby.take(people[index + 1]!, role);
  await lobby.click(people[0]!, lobby.board, 'Start');
  await lobby.command(people[0]!, 'draw');
  expect(lobby.info.players).toHaveLength(8);
  expect(textOf(lobby.board)).toContain('Still to agree');
  const panel = await lobby.command(people[1]!, 'board');
  expect([lobby.board, panel].map(({ attachments }) => attachments.length)).toEqual([1, 1]);
});

it.each([
  ['a new message that pings', 'POST', { allowed_mentions: { users: ['1'] } }, 0],
  ['a suppressed mention', 'POST', { allowed_mentions: { users: [] } }, 1],
  ['an edit', 'PATCH', { allowed_mentions: { users: ['1'] } }, 1],
  ['an ephemeral message', 'POST', { allowed_mentions: { users: ['1'] }, flags: 64 }, 1],
  ['a text display', 'POST', { content: null, components: [{ type: 10, content: '<@1>' }] }, 1],
])('the check that every world makes judges %s', (_, method, parts, found) => {
  const request = { method, path: '/channels/2/messages', files: [], audience: 'public' };
  expect(silentMentions({ ...request, body: { content: '<@1>', ...parts } })).toHaveLength(found);
});
