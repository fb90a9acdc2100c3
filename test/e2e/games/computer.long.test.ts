import { describe, expect, it, vi } from 'vitest';
import { assault } from '../../../src/games/assault/index.js';
import { SECOND } from '../../../src/lib/time.js';
import { type SandboxUser, textOf } from '../../../src/sandbox/index.js';
import { must } from '../../support/games.js';
import { EPHEMERAL } from '../../support/table.js';
import { startWorld, type World } from '../../support/world.js';
import { challenge, getReady } from './against-computer.js';

/** Plays the first suggestion, an attack or else an advance, to the end. Returns every panel read on the way. */
async function playOut(world: World, player: SandboxUser, channel: string) {
  const read = [textOf(await world.answer(player.command(channel, 'assault board')))];
  for (;;) {
    await world.wait(SECOND);
    const [best] = await player.autocomplete(channel, 'assault move', { move: '' }, 'move');
    if (!best) return read;
    const { id } = await world.answer(player.command(channel, 'assault move', { move: best.value }));
    read.push(textOf(player.message(id)!));
  }
}

describe('a match against the computer', () => {
  it('starts at once in a server, and shows the computer only its views', async () => {
    const decide = vi.spyOn(assault.computer!, 'decide');
    const world = await startWorld({ firstRoll: 2 });
    const { alice, carol } = world.users;
    const panel = await challenge(world, alice, world.channel, 'easy');
    expect(panel.flags & EPHEMERAL).toBeTruthy();
    expect(carol.messages(world.channel).map(textOf)).toEqual([expect.stringContaining('vs Easy computer')]);
    await getReady(world, alice, panel);
    await playOut(world, alice, world.channel);

    const record = JSON.parse(
      String(world.sandbox.file(carol.messages(world.channel).at(-1)!.attachments[1]!)),
    );
    const ownViews = must(assault.replay(record)).turns.map((state) => assault.rules.view(state, 'north'));
    const [placement, ...moves] = decide.mock.calls.map(([views]) => views);
    expect(placement).toEqual([
      { stage: 'placement', viewer: 'north', army: null, ready: { south: false, north: false } },
    ]);
    expect(moves.map((views) => views.length)).toEqual(moves.map((_, index) => 2 * index + 1));
    expect(moves.at(-1)).toEqual(ownViews.slice(0, moves.at(-1)!.length));
  });

  it("is played to its end in the bot's DMs, with nothing sent anywhere else", async () => {
    const world = await startWorld();
    const { bob } = world.users;
    const panel = await challenge(world, bob, bob.dmChannelId);
    expect(textOf(panel)).toContain('against Normal computer');
    await getReady(world, bob, panel);
    expect((await playOut(world, bob, bob.dmChannelId)).join()).toContain('💡');
    expect(
      bob
        .messages(bob.dmChannelId)
        .at(-1)!
        .attachments.map(({ filename }) => filename),
    ).toEqual(['open-board.png', 'assault-1.json']);
    expect(
      world.requests.filter(
        ({ audience, method }) => audience !== bob.id && method !== 'GET' && method !== 'PUT',
      ),
    ).toEqual([]);
  });
});
