import { describe, expect, it } from 'vitest';
import { DAY, SECOND } from '../../../src/lib/time.js';
import { afterIdling, afterMatch, NEWCOMER } from '../../../src/matches/ratings/glicko.js';
import { type SandboxUser, textOf } from '../../../src/sandbox/index.js';
import { playing, resign } from '../../support/table.js';
import { startWorld, type World } from '../../support/world.js';

/** Twenty moves, by marching orders. */
async function longEnough(world: World, south: SandboxUser, north: SandboxUser) {
  await world.wait(10 * SECOND);
  const table = await playing(world, { south, north });
  await table.command(north, 'march', { orders: 'A9-A8-J8' });
  await table.command(south, 'march', { orders: 'J2-J3-A3' });
  await world.settle();
  expect(table.info.turn).toBe(20);
  return table;
}

async function beat(world: World, winner: SandboxUser, loser: SandboxUser) {
  return textOf(await resign(await longEnough(world, winner, loser), loser));
}

function ratingOf(world: World, { id }: SandboxUser, guildId = world.sandbox.guildId) {
  const standing = world.host.ratings.of({ guildId, game: 'assault' }, id);
  return standing && Math.round(standing.rating);
}

const ask = (world: World, user: SandboxUser, name: string, options = {}) =>
  world.answer(user.command(world.channel, `assault ${name}`, options));

describe('ratings', () => {
  it('change by Glicko-2, in one server only, and show in the result, the leaderboard and the profile', async () => {
    const world = await startWorld({ frozen: true });
    const { alice, bob, carol, dave } = world.users;
    expect(textOf(await ask(world, dave, 'leaderboard'))).toContain('Nobody here has a rating');
    expect(await beat(world, alice, bob)).toContain('Alice **1662** (+162) · Bob **1338** (−162)');
    const drawn = await longEnough(world, carol, alice);
    for (const player of [carol, alice]) await drawn.command(player, 'draw');
    await resign(await playing(world), alice);
    await world.restart();

    expect(textOf(await ask(world, bob, 'leaderboard'))).toMatch(
      /1` \*\*16\d\d\?\*\* Alice · 1 won, 1 drawn, 0 lost\n.*Carol.*\n` 3` \*\*1338\?\*\* Bob \(you\)/,
    );
    const profile = await ask(world, dave, 'profile', { user: alice.id });
    expect(textOf(profile)).toMatch(/Bob: 1 won, 1 lost\n- Carol: 0 won, 1 drawn, 0 lost/);
    expect(profile.attachments[0]!.description).toContain('from 1500');
    expect(textOf(await ask(world, dave, 'profile'))).toContain('No rating yet');
    expect(ratingOf(world, alice, 'another server')).toBeNull();
    expect(textOf(await world.answer(bob.command(bob.dmChannelId, 'assault leaderboard')))).toContain(
      'Each server',
    );
  });

  it('leave out a very short match, and one against the computer', async () => {
    const world = await startWorld({ frozen: true });
    const { alice, bob } = world.users;
    expect(textOf(await resign(await playing(world), bob))).toContain('fewer than 20 moves');
    await ask(world, alice, 'challenge', { level: 'easy' });
    await world.answer(
      alice.click(await world.answer(alice.click(await ask(world, alice, 'board'), 'Shuffle')), 'Ready'),
    );
    while (world.host.views.summary(2)!.turn < 20)
      await ask(world, alice, 'move', { move: world.host.views.suggestions(2, alice.id, '').at(-1)!.value });
    await world.answer(alice.click(await ask(world, alice, 'resign'), 'Yes, resign'));
    expect(world.host.views.disclosure(2)).toMatchObject({ value: { ratingChanges: [], unrated: null } });
    expect(ratingOf(world, alice)).toBeNull();
  });

  it('cannot be farmed from one account, however patiently, nor by erasing it', async () => {
    const world = await startWorld({ frozen: true });
    const { alice, bob } = world.users;
    for (let count = 0; count < 3; count++) expect(await beat(world, alice, bob)).toContain('📈');
    expect(await beat(world, alice, bob)).toContain('Not rated');
    for (let count = 0; count < 2; count++) {
      await world.wait(31 * DAY);
      await beat(world, alice, bob);
    }
    expect(ratingOf(world, alice)).toBe(1750);
    world.host.profiles.forget(bob.id);
    expect(ratingOf(world, bob)).toBeNull();
    expect(textOf(await ask(world, alice, 'profile'))).not.toContain('Bob');
    expect(ratingOf(world, alice)).toBe(1750);
    for (const loser of [bob, world.users.carol]) {
      expect(await beat(world, alice, loser)).toContain('📈');
      world.host.profiles.forget(loser.id);
      expect(ratingOf(world, alice)).toBe(1750);
    }
    expect((await ask(world, alice, 'profile')).attachments[0]!.description).toContain('to 1750');
  });

  it.each(['after', 'by'])('stay with the winner %s the loser’s forget-me', async (when) => {
    const world = await startWorld({ frozen: true });
    const { alice, bob } = world.users;
    const table = await longEnough(world, alice, bob);
    if (when === 'after') await resign(table, bob);
    await table.click(bob, await ask(world, bob, 'forget-me'), 'Yes, erase me');
    expect(ratingOf(world, alice)).toBe(1662);
    expect(textOf(await table.click(alice, table.board, 'Open board'))).toContain('Alice **1662** (+162)');
  });

  it('count a short match in which a piece was lost', async () => {
    const world = await startWorld({ frozen: true });
    const table = await playing(world);
    await table.play('D2-D4', 'D9-D7', 'D4-D6', 'D7-D6');
    expect(textOf(await resign(table, table.north))).toContain('Alice **1662** (+162)');
  });

  it('rank the established above the provisional', async () => {
    const world = await startWorld({ frozen: true });
    const { alice, bob, carol, dave } = world.users;
    for (let count = 0; count < 5; count++)
      await (count % 2 ? beat(world, bob, alice) : beat(world, alice, bob));
    await beat(world, carol, dave);
    const best = world.host.ratings.best({ guildId: world.sandbox.guildId, game: 'assault' }, 4);
    expect(best.map(({ rank, name }) => `${rank} ${name}`)).toEqual([
      '1 Alice',
      '2 Bob',
      '3 Carol',
      '4 Dave',
    ]);
    expect(best[2]!.rating).toBeGreaterThan(best[0]!.rating);
  });

  it('go with a server that has removed the bot', async () => {
    const world = await startWorld({ frozen: true });
    await beat(world, world.users.alice, world.users.bob);
    world.store.guilds.purge(world.sandbox.guildId, 100);
    expect(
      world.host.ratings.profile({ guildId: world.sandbox.guildId, game: 'assault' }, world.users.alice.id),
    ).toEqual({
      standing: null,
      changes: [],
      headToHead: [],
    });
  });

  it('grow less certain with every idle week, so that a return moves them more', () => {
    const settled = { ...NEWCOMER, deviation: 60 };
    expect(afterIdling(settled, 6 * DAY)).toEqual(settled);
    expect(afterIdling(settled, 70 * DAY).deviation).toBeCloseTo(68.46, 1);
    expect(afterIdling(settled, 100_000 * DAY).deviation).toBe(350);
    expect(afterMatch(afterIdling(settled, 700 * DAY), settled, 1).rating).toBeGreaterThan(
      afterMatch(settled, settled, 1).rating,
    );
  });
});
