import { expect, it } from 'vitest';
import { textOf } from '../../src/sandbox/index.js';
import { playing, resign } from '../support/table.js';
import { startWorld } from '../support/world.js';

it.each(['the server', 'their DMs'])(
  "a new display name shows from a person's next action in %s",
  async (where) => {
    const world = await startWorld({ frozen: true });
    const { alice, bob, dave } = world.users;
    const rated = await playing(world);
    await rated.play('D2-D4', 'D9-D7', 'D4-D6', 'D7-D6');
    await resign(rated, bob);
    const table = await playing(world);
    const ask = async (name: string, options = {}) =>
      textOf(await world.answer(dave.command(world.channel, `assault ${name}`, options)));

    alice.rename('Alicia');
    await world.restart();
    expect(await ask('leaderboard')).not.toContain('Alicia');
    const channel = where === 'the server' ? world.channel : alice.dmChannelId;
    await world.answer(alice.command(channel, 'assault move', { move: 'B2-B3', match: String(table.id) }));
    const shown = [
      textOf(table.board),
      textOf(await table.command(bob, 'board')),
      await ask('leaderboard'),
      await ask('profile', { user: bob.id }),
    ];
    expect(shown.filter((content) => !content.includes('Alicia') || /Alice\b/.test(content))).toEqual([]);
  },
);
