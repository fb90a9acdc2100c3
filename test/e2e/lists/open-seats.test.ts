import { Client } from 'discord.js';
import { expect, it, onTestFinished, vi } from 'vitest';
import { selectsOf, textOf } from '../../../src/sandbox/index.js';
import { muster, openLobby } from '../../support/lobby.js';
import { fromHome } from '../../support/play.js';
import { labelsOf, placing } from '../../support/table.js';
import { startWorld } from '../../support/world.js';
import { addHiddenChannel, challenge, createTournament, matchesIn, tapBeside } from './lists.js';

it('Open seats has a tap for each challenge, lobby, tournament, vacancy and match', async () => {
  const world = await startWorld({ frozen: true });
  const { alice, bob, carol, dave } = world.users;
  await muster(world, 'navy', { 'union.hancock': bob });
  await challenge(world, bob, 'assault');
  const lobby = await openLobby(world, 'navy', carol);
  await challenge(world, bob, 'assault', world.channel, { user: alice.id });
  createTournament(world, alice, 'Cup', world.channel);
  const open = () => fromHome(world, dave, ['Open seats']);

  const list = await open();
  expect(matchesIn(list)).toEqual([3, 2, 1, 1]);
  expect(textOf(list)).toContain('open for entry');
  const watched = await world.answer(dave.click(list, 'Watch'));
  expect([watched.id === list.id, watched.attachments.length]).toEqual([false, 1]);
  const places = await world.answer(dave.click(list, 'Take over'));
  expect([selectsOf(places).length, labelsOf(places)]).toEqual([1, ['◀ Home', 'Open seats']]);
  await tapBeside(world, dave, await open(), "Carol's lobby");
  expect(textOf(lobby.board)).toContain('Dave');
  expect(textOf(await tapBeside(world, dave, await open(), 'Assault #2'))).toContain('against Bob');
});

it('Open seats shows nothing from a channel that its reader cannot see', async () => {
  const world = await startWorld({ frozen: true });
  const { alice, bob, carol, dave } = world.users;
  const channel = addHiddenChannel(world, carol);
  await placing(world, { channel });
  const hidden = await challenge(world, bob, 'navy', channel);
  createTournament(world, alice, 'Cup', channel);

  expect(textOf(await fromHome(world, carol, ['Open seats']))).toMatch(/#2.*Cup.*#1/s);
  const list = await fromHome(world, dave, ['Open seats']);
  expect(textOf(list)).toMatch(/^### Open seats\nNobody is looking[^\n]*$/);
  expect(textOf(await world.answer(dave.press(list, 'open-seats:1:watch')))).toContain('🚫');
  expect(textOf(await world.answer(bob.press(hidden, 'open-seats:0:page:x')))).toContain(
    'your own challenge',
  );
});

it('a challenge in a forum post is still listed after the threads are swept', async () => {
  const login = vi.spyOn(Client.prototype, 'login');
  onTestFinished(() => login.mockRestore());
  const world = await startWorld({ frozen: true });
  const client = login.mock.contexts[0] as Client;
  await challenge(
    world,
    world.users.bob,
    'navy',
    world.sandbox.addChannel({ name: 'post', type: 'forum-post' }),
  );
  client.sweepers.sweepThreads(client.options.sweepers!.threads!.filter!()!);
  expect(matchesIn(await fromHome(world, world.users.dave, ['Open seats']))).toEqual([1]);
});

it('a manager lists the running matches, and calls one off after confirming', async () => {
  const world = await startWorld({ frozen: true });
  const { bob, carol, dave } = world.users;
  // Alice owns the server, and so sees every channel.
  const manager = world.sandbox.addUser({ name: 'Mia', manager: true });
  const table = await placing(world, { south: bob, north: carol });
  await placing(world, { south: bob, north: carol, channel: addHiddenChannel(world) });
  const list = await world.answer(manager.command(world.channel, 'assault-admin matches'));
  expect(textOf(list)).toMatch(/And 1 in .*#1.*Bob vs Carol.*waiting for Bob and Carol · time runs out <t:/s);
  expect(matchesIn(list)).toEqual([1]);

  for (const forged of ['manage:0', 'manage:1:call-off'])
    expect(textOf(await world.answer(dave.press(table.board, forged)))).toContain('Manage Server');
  const question = await tapBeside(world, manager, list, '#1');
  expect(table.info.stage).toBe('setup');
  expect(textOf(await table.click(manager, question, 'Yes, call it off'))).toContain('#1 is called off');
  expect(table.info.result?.reason).toBe('aborted');
  expect(textOf(await table.click(manager, question, 'Yes, call it off'))).toContain(
    'no longer being played',
  );
});
