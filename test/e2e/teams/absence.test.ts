import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../../src/lib/time.js';
import { textOf } from '../../../src/sandbox/index.js';
import { startDuel } from '../../support/duel.js';
import { crowd, muster, openLobby } from '../../support/lobby.js';
import { startWorld } from '../../support/world.js';
import { playerOf, ready } from './fleet.js';

/** Bob commands the attackers with Erin as a leader, and Carol the defenders. Turns last a day. */
async function withLeader() {
  const world = await startWorld({ frozen: true });
  const [bob, carol, erin] = crowd(world, 3);
  const { posts } = (await openLobby(world, 'company', world.users.dave)).info.team!;
  const roles = posts.map(({ side, id }) => `${side}.${id}`);
  const rival = roles.find((role) => role.startsWith('defender'))!;
  const match = await muster(world, 'company', { [roles[0]]: bob, [roles[1]]: erin, [rival]: carol });
  await ready(match, bob, carol);
  return { world, match, bob, carol, erin };
}

describe('absence is not counted', () => {
  it('before a post has arrived', async () => {
    const world = await startWorld({ frozen: true });
    const { bob, carol } = world.users;
    const options = { scenario: 'hot-landing' };
    const { posts } = (await openLobby(world, 'company', world.users.dave, options)).info.team!;
    const relief = posts.find(({ id }) => id === 'relief')!;
    const rival = posts.find(({ side }) => side !== relief.side)!;
    const holdings = { [`${rival.side}.${rival.id}`]: bob, [`${relief.side}.relief`]: carol };
    const match = await muster(world, 'company', holdings, { options });
    await ready(match, bob);
    while (!playerOf(match, carol)!.waiting) {
      await world.wait(0.99 * DAY);
      await ready(match, bob);
    }
    await ready(match, bob);
    await world.wait(DAY);
    expect(match.info).toMatchObject({ stage: 'play', turn: 4 });
    expect(playerOf(match, carol)!.isSilent).toBe(false);
  });

  it.each(['pause', 'vacation'])('during a %s', async (how) => {
    const { world, match, bob, carol, erin } = await withLeader();
    if (how === 'pause') for (const player of [bob, carol]) await match.command(player, 'pause');
    else
      for (const player of [bob, carol, erin])
        await world.answer(player.command(world.channel, 'company vacation', { days: 5 }));
    await world.wait(5 * DAY);
    if (how === 'pause') for (const player of [bob, carol]) await match.command(player, 'resume');
    for (const _ of [1, 2, 3]) {
      await world.wait(HOUR);
      await ready(match, bob, carol);
    }
    expect([match.info.turn, playerOf(match, erin)!.isSilent]).toEqual([3, false]);
  });
});

describe('a vanished leader is relieved', () => {
  it.each(['first', 'last'])('though the commander is always ready in time, and %s', async (when) => {
    const { world, match, bob, carol, erin } = await withLeader();
    const [early, late] = when === 'first' ? [bob, carol] : [carol, bob];
    const states = [];
    for (const _ of [1, 2, 3, 4]) {
      await ready(match, early);
      await world.wait(0.9 * DAY);
      await ready(match, late);
      states.push(playerOf(match, erin)?.isSilent ?? 'relieved');
    }
    expect(states).toEqual([false, false, true, 'relieved']);
    expect(textOf(erin.messages(erin.dmChannelId).at(-1)!)).toContain('plays on without you');
  });
});

it.each(['company', 'navy', 'korea', 'shiloh'] as const)(
  'three misses forfeit a match of %s',
  async (game) => {
    const duel = await startDuel(game);
    let misses = 0;
    for (; duel.info.stage === 'play'; misses++) {
      const { deadline } = duel.info.players.find(({ isComputer }) => !isComputer)!;
      await duel.world.wait(deadline! - duel.world.now());
    }
    expect([misses, duel.info.result!.reason]).toEqual([3, 'timeout']);
  },
);
