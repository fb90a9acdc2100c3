import { describe, expect, it } from 'vitest';
import { GAMES } from '../../../src/games/index.js';
import { type Outcome, textOf } from '../../../src/sandbox/index.js';
import { challenged, EPHEMERAL, playing, resign } from '../../support/table.js';
import { startWorld, type World } from '../../support/world.js';

/** A place whose commands reach the bot, and which the bot can be in or out of. */
const PLACES = [
  {
    name: 'a server',
    advice: /invite me.*discord\.com\/oauth2\/authorize\?client_id=\d+&scope=bot/,
    open: (world: World) => world.channel,
    leave: (world: World) => world.sandbox.removeBot({ keepCommands: true }),
    enter: (world: World) => world.sandbox.addBot(),
  },
  {
    name: 'a private thread',
    advice: /Mention me t?here first/,
    open: (world: World) => world.sandbox.addChannel({ name: 'den', type: 'private-thread' }),
    leave: (world: World, id: string) => world.sandbox.removeBotFromThread(id),
    enter: (world: World, id: string) => void world.users.alice.say(id, `<@${world.sandbox.botId}>`),
  },
];

describe.each(PLACES)('in $name that the bot is not in', ({ advice, open, leave, enter }) => {
  async function start() {
    const world = await startWorld();
    const channel = open(world);
    const expectRefusal = async (interaction: Promise<Outcome>) => {
      const answer = await world.answer(interaction);
      const [content, { flags, channel_id }] = [textOf(answer), answer];
      expect(content).toMatch(advice);
      if (channel_id === channel) expect(flags & EPHEMERAL).toBe(EPHEMERAL);
    };
    return { world, channel, expectRefusal, ...world.users };
  }

  it('no game takes a challenge, a lobby or a match with the computer, until the bot is in', async () => {
    const { world, channel, expectRefusal, alice, bob } = await start();
    leave(world, channel);
    for (const { id, teams } of GAMES) {
      await expectRefusal(alice.command(channel, `${id} challenge`, { user: bob.id }));
      await expectRefusal(bob.command(channel, `${id} challenge`, { level: 'easy' }));
      if (teams) await expectRefusal(bob.command(channel, `${id} lobby`));
    }
    expect(world.host.views.summary(1)).toBeNull();
    enter(world, channel);
    expect(textOf((await playing(world, { channel })).board)).toContain('to move');
  });

  it('neither Accept nor Start begins a match that was offered earlier', async () => {
    const { world, channel, expectRefusal, bob, carol } = await start();
    enter(world, channel);
    const table = await challenged(world, { channel });
    const lobby = await world.answer(carol.command(channel, 'navy lobby'));
    leave(world, channel);
    await expectRefusal(bob.click(table.challenge, 'Accept'));
    await expectRefusal(carol.click(lobby, 'Start'));
    expect([1, 2].map((id) => world.host.views.summary(id)!.stage)).toEqual(['challenge', 'challenge']);
  });

  it('a rematch is refused, there and in DMs', async () => {
    const { world, channel, expectRefusal, alice } = await start();
    enter(world, channel);
    const table = await playing(world, { channel });
    const result = await resign(table, alice);
    const inDm = await world.answer(alice.command(alice.dmChannelId, 'assault board', { match: '1' }));
    leave(world, channel);
    for (const message of [result, inDm]) await expectRefusal(alice.click(message, 'Rematch'));
    expect(world.host.views.summary(2)).toBeNull();
  });

  it('the board is not taken down to be posted there', async () => {
    const { world, channel, expectRefusal, alice } = await start();
    enter(world, channel);
    const table = await playing(world, { channel });
    const { boardId } = table.info.channel;
    leave(world, channel);
    await expectRefusal(alice.command(channel, 'assault here'));
    expect(table.info.channel.boardId).toBe(boardId);
  });
});

it('players whose private thread has lost the bot are told to mention it, which restores the board', async () => {
  const world = await startWorld();
  const { sandbox } = world;
  const channel = sandbox.addChannel({ name: 'den', type: 'private-thread' });
  const mention = () => world.users.alice.say(channel, `<@${sandbox.botId}>`);
  mention();
  const table = await playing(world, { channel });
  sandbox.removeBotFromThread(channel);
  await table.play('B2-B3');
  for (const player of [table.south, table.north])
    expect(player.messages(player.dmChannelId).map(textOf).join()).toContain('Mention me there');

  mention();
  await table.play('B9-B8');
  expect(textOf(table.board)).toContain('Alice (South) to move');
  expect(table.info.channel.trouble).toBeNull();
});

it('a challenge in a private thread is refused in time if Discord is slow to say who is in it', async () => {
  const world = await startWorld();
  const channel = world.sandbox.addChannel({ name: 'den', type: 'private-thread' });
  world.sandbox.setFault(({ path }) => (path === `/channels/${channel}` ? 'hang' : undefined));
  expect(textOf((await challenged(world, { channel })).challenge)).toContain('did not tell me in time');
  expect(world.host.views.summary(1)).toBeNull();
});
