import { expect, it } from 'vitest';
import { COMMANDS } from '../../commands/index.js';
import { isSameCommand } from '../../src/discord/gateway/registration.js';
import { type Command, definitionOf } from '../../src/discord/interactions/command.js';
import { textOf } from '../../src/sandbox/index.js';
import { startWorld } from '../support/world.js';

it('the commands are registered once, and again only when they change', async () => {
  const commands = [...COMMANDS];
  const world = await startWorld({ commands });
  const writes = () => world.requests.filter(({ method }) => method === 'PUT');
  await world.restart();
  expect(writes()).toHaveLength(1);
  expect(writes()[0]!.response).not.toMatchObject(JSON.parse(JSON.stringify(COMMANDS.map(definitionOf))));

  commands[0] = { ...commands[0]!, subcommands: commands[0]!.subcommands.slice(1) };
  await world.restart();
  await world.restart();
  expect(writes()).toHaveLength(2);

  const { name } = commands.pop()!;
  await world.restart();
  expect(writes()).toHaveLength(3);
  expect(writes()[2]!.response).not.toContainEqual(expect.objectContaining({ name }));
});

it('an Entry Point command is kept as it is, and is no reason to write', async () => {
  const world = await startWorld();
  const writes = () => world.requests.filter(({ method }) => method === 'PUT');
  await world.stopBot();
  world.sandbox.switchApplication();
  world.sandbox.addEntryPointCommand();
  await world.startBot();
  await world.restart();
  expect(writes().map(({ status }) => status)).toEqual([200, 200]);
  expect(writes()[1]!.response).toContainEqual(
    expect.objectContaining({
      type: 4,
      name: 'launch',
      handler: 2,
      contexts: [0, 1, 2],
      integration_types: [0, 1],
    }),
  );
  expect(textOf(await world.answer(world.users.bob.command(world.channel, 'navy matches')))).toContain(
    'no matches',
  );
});

const [first, second] = [
  { type: 4, name: 'a', description: 'A', min_value: 0 },
  { type: 3, name: 'b', description: 'B', choices: [{ name: 'x', value: 'x' }] },
];
const ours = { name: 'game', description: 'Play', contexts: [0, 1], options: [first, second] };

it.each([
  ['ids and a field of the future', { id: '1', version: '2', new_field: true }, true],
  ['defaults', { nsfw: false, default_member_permissions: null, name_localizations: {} }, true],
  ['contexts in another order', { contexts: [1, 0] }, true],
  ['another description', { description: 'Fight' }, false],
  ['a permission that is no longer asked', { default_member_permissions: '32' }, false],
  ['options in another order', { options: [second, first] }, false],
  ['no least value', { options: [{ ...first, min_value: undefined }, second] }, false],
  ['an option that is required', { options: [{ ...first, required: true }, second] }, false],
  ['another choice', { options: [first, { ...second, choices: [{ name: 'x', value: 'y' }] }] }, false],
])("Discord's copy with %s", (_, change, isSame) => {
  expect(isSameCommand({ ...ours, ...change }, ours)).toBe(isSame);
});

it('a command with no subcommand and a user command are told apart, and registered once', async () => {
  const commands: Command[] = [
    { name: 'greet', description: 'Greet', run: (request) => request.say({ content: 'Hello' }) },
    {
      name: 'greet',
      isForServers: true,
      runOnUser(request) {
        const { targetUser, targetMember } = request.interaction;
        return request.say({ content: `${targetUser.displayName} ${targetMember !== null}` });
      },
    },
  ];
  const world = await startWorld({ commands });
  await world.restart();
  const { alice, bob } = world.users;
  expect(world.requests.filter(({ method }) => method === 'PUT')).toHaveLength(1);
  expect(textOf(await world.answer(alice.command(alice.dmChannelId, 'greet')))).toBe('Hello');
  expect(textOf(await world.answer(alice.userCommand(world.channel, 'greet', bob.id)))).toBe('Bob true');
  await expect(alice.userCommand(alice.dmChannelId, 'greet', alice.id)).rejects.toThrow('not available');
});
