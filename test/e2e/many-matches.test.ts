import { describe, expect, it } from 'vitest';
import { selectsOf, textOf } from '../../src/sandbox/index.js';
import { playing, SOUTH_ARMY } from '../support/table.js';
import { startWorld } from '../support/world.js';

describe('a person in many matches', () => {
  it('is understood by thread or channel, and otherwise asked', async () => {
    const world = await startWorld();
    const { alice, carol, dave } = world.users;
    const { general } = world.sandbox.channels;
    const tables = [
      await playing(world),
      await playing(world, { north: carol }),
      await playing(world, { north: dave, channel: general }),
    ];
    const move = (channel: string, text: string) =>
      world.answer(alice.command(channel, 'assault move', { move: text }));
    const turns = () => tables.map(({ info }) => info.turn);

    await move(general, 'B2-B3');
    expect(turns()).toEqual([0, 0, 1]);
    await move(tables[1]!.challenge.id, 'B2-B3');
    expect(turns()).toEqual([0, 1, 1]);
    // Only one match here is waiting for her, but a move typed twice must not land in it.
    const question = await move(world.channel, 'B2-B3');
    expect(turns()).toEqual([0, 1, 1]);
    const { options } = selectsOf(question)[0]!;
    expect(options.map(({ label }) => label)).toEqual([
      '#1 vs Bob · your turn, move 1',
      '#2 vs Carol · their turn, move 2',
    ]);
    await world.answer(alice.select(question, /match/, [options[0]!.value]));
    expect(turns()).toEqual([1, 1, 1]);

    await tables[1]!.play('B9-B8');
    const [suggested] = await alice.autocomplete(alice.dmChannelId, 'assault move', { move: 'b3b4' }, 'move');
    expect(suggested!.name).toBe('B3-B4 · Scout · #2 vs Carol');
    await move(alice.dmChannelId, suggested!.name);
    expect(turns()).toEqual([1, 3, 1]);
  });

  it('does not move elsewhere when the match here has just ended', async () => {
    const world = await startWorld();
    const here = await playing(world);
    const elsewhere = await playing(world, { channel: world.sandbox.channels.general });
    await here.click(here.north, await here.command(here.north, 'resign'), 'Yes, resign');
    const answer = await world.answer(here.south.command(world.channel, 'assault move', { move: 'B2-B3' }));
    expect(textOf(answer)).toContain('over');
    expect(elsewhere.info.turn).toBe(0);
  });

  it('is asked in DMs, even with a match against the computer there', async () => {
    const world = await startWorld();
    const { south } = await playing(world);
    const inDm = (name: string, options = {}) =>
      world.answer(south.command(south.dmChannelId, `assault ${name}`, options));
    await inDm('challenge');
    await world.answer(south.click(await inDm('setup', { army: SOUTH_ARMY }), 'Ready'));
    expect(textOf(await inDm('move', { move: 'B2-B3' }))).toContain('Which match?');
  });
});
