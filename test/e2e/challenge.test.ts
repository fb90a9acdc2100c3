import { PermissionFlagsBits as Permission } from 'discord.js';
import { describe, expect, it } from 'vitest';
import { HOUR, MINUTE } from '../../src/lib/time.js';
import { rowsOf, textOf } from '../../src/sandbox/index.js';
import { challenged, EPHEMERAL, labelsOf, placing, playing } from '../support/table.js';
import { startWorld } from '../support/world.js';

describe('a challenge', () => {
  it('pings only the opponent, and offers Accept, Decline and Cancel', async () => {
    const world = await startWorld();
    const { challenge, south, north } = await challenged(world);
    expect(labelsOf(challenge)).toEqual(['Accept', 'Decline', 'Cancel']);
    expect(north.pings()).toEqual([challenge]);
    expect(south.pings()).toEqual([]);
    expect(north.messages(north.dmChannelId)).toEqual([]);
  });

  it('becomes the public board on Accept, with a thread, and the challenger as South', async () => {
    const world = await startWorld();
    const table = await placing(world);
    expect(table.publicMessages.map(({ id }) => id)).toEqual([table.challenge.id]);
    expect(textOf(table.board)).toContain(`${table.south.name} (South) vs ${table.north.name} (North)`);
    expect(labelsOf(table.board)).toContain('My board');
    expect(world.sandbox.threads(world.channel).map(({ name }) => name)).toEqual([
      'Assault #1 · Alice vs Bob',
    ]);
  });

  it('can be accepted only by the person named, and only once', async () => {
    const world = await startWorld();
    const table = await challenged(world);
    const refusals = [
      await table.click(world.users.carol, table.challenge, 'Accept'),
      await table.click(world.users.carol, table.challenge, 'Decline'),
      await table.click(world.users.carol, table.challenge, 'Cancel'),
      await table.click(table.south, table.challenge, 'Accept'),
    ];
    expect(table.info.stage).toBe('challenge');
    await table.click(table.north, table.challenge, 'Accept');
    refusals.push(await table.click(table.south, table.challenge, 'Cancel'));
    expect(refusals.map(textOf)).toEqual([
      expect.stringContaining('for someone else'),
      expect.stringContaining('Only the challenger'),
      expect.stringContaining('Only the challenger'),
      expect.stringContaining('your own challenge'),
      expect.stringContaining('already been accepted'),
    ]);
    expect(refusals.every(({ flags }) => flags & EPHEMERAL)).toBe(true);
    expect(table.info.stage).toBe('setup');
  });

  it('with no user goes to the first to accept', async () => {
    const world = await startWorld();
    const { alice, bob, carol } = world.users;
    const challenge = await world.answer(alice.command(world.channel, 'assault challenge'));
    expect(labelsOf(challenge)).toEqual(['Accept', 'Cancel']);
    const [first, second] = await Promise.all([
      carol.click(challenge, 'Accept'),
      bob.click(challenge, 'Accept'),
    ]);
    expect(textOf(first.message!)).toContain(`${carol.name} (North)`);
    expect(textOf(second.message!)).toContain('already been accepted');
  });

  it.each([
    ['north', 'Decline', 'declined'],
    ['south', 'Cancel', 'cancelled'],
  ] as const)('is closed when %s presses %s', async (side, label, word) => {
    const table = await challenged(await startWorld());
    await table.click(table[side], table.challenge, label);
    expect([textOf(table.board), rowsOf(table.board), table.board.attachments]).toEqual([
      expect.stringContaining(word),
      [],
      [],
    ]);
    expect(textOf(await table.click(table.north, table.challenge, 'Accept'))).toContain(word);
  });

  it.each([
    ['daily', 24 * HOUR],
    ['live', 30 * MINUTE],
  ])('at %s pace expires on time', async (pace, life) => {
    const world = await startWorld();
    const table = await challenged(world, { pace });
    await world.wait(life - MINUTE);
    expect(labelsOf(table.board)).toContain('Accept');
    await world.wait(MINUTE);
    expect([textOf(table.board), rowsOf(table.board)]).toEqual([expect.stringContaining('expired'), []]);
    expect(textOf(await table.click(table.north, table.challenge, 'Accept'))).toContain('expired');
  });

  it('can be found and cancelled by command', async () => {
    const world = await startWorld();
    const table = await challenged(world);
    const say = async (user: typeof table.south, name: string) =>
      textOf(await world.answer(user.command(world.channel, `assault ${name}`)));
    expect(await say(table.north, 'board')).toMatch(
      new RegExp(`a challenge to accept.*${table.challenge.id}`),
    );
    expect(await say(table.north, 'resign')).toContain('a challenge to accept');
    expect(await say(table.south, 'board')).toContain('Nobody has accepted');
    expect(await say(table.south, 'resign')).toContain('cancelled');
    expect(rowsOf(table.board)).toEqual([]);
  });

  it('is refused in private, with what to change', async () => {
    const world = await startWorld();
    const { alice, bob, otherBot } = world.users;
    const { general } = world.sandbox.channels;
    world.sandbox.setBotPermissions(general, Permission.ViewChannel);
    const attempts = [
      [world.channel, { user: alice.id }, /yourself.*someone else/],
      [world.channel, { user: otherBot.id }, /Another bot.*Challenge a person/],
      [world.channel, { user: bob.id, level: 'hard' }, /for playing the computer/],
      [general, { user: bob.id }, /\*\*Send Messages\*\* and \*\*Attach Files\*\*.*server manager/],
      [alice.dmChannelId, { user: bob.id }, /needs a server channel/],
    ] as const;
    for (const [channel, options, reason] of attempts) {
      const answer = await world.answer(alice.command(channel, 'assault challenge', options));
      expect(textOf(answer)).toMatch(reason);
      expect(answer.flags & EPHEMERAL).toBeTruthy();
    }
    expect([...bob.messages(world.channel), ...bob.messages(general)]).toEqual([]);
  });

  it.each(['voice', 'forum-post', 'thread', 'no permission'] as const)(
    'uses the channel for reports where no thread is possible: %s',
    async (type) => {
      const world = await startWorld();
      const channel =
        type === 'no permission' ? world.channel : world.sandbox.addChannel({ name: 'other', type });
      if (type === 'no permission') {
        world.sandbox.setBotPermissions(
          channel,
          Permission.ViewChannel | Permission.SendMessages | Permission.AttachFiles,
        );
      }
      const table = await playing(world, { channel });
      await table.play('D2-D4', 'D9-D7', 'D4-D6', 'D7-D6');
      expect(textOf(table.publicMessages.at(-1)!)).toMatch(/Assault #1.*Tank.*Tank.*both fell/);
      expect(world.requests.filter(({ status }) => status >= 400)).toEqual([]);
    },
  );
});
