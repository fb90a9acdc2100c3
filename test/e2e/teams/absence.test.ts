import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../../src/lib/time.js';
import type { SandboxUser } from '../../../src/sandbox/index.js';
import { autoplay } from '../../support/autoplay.js';
import { startDuel } from '../../support/duel.js';
import { crowd, type Lobby, muster, openLobby } from '../../support/lobby.js';
import { startWorld } from '../../support/world.js';
import { ready } from './fleet.js';

function playerOf({ info }: Lobby, { id }: SandboxUser) {
  return info.players.find(({ userId }) => userId === id);
}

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
    expect(erin.messages(erin.dmChannelId).at(-1)!.content).toContain('plays on without you');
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

it('a commander with no ship left is not asked about a draw, and does not hold it up', async () => {
  const world = await startWorld({ frozen: true });
  const { posts } = (await openLobby(world, 'navy', world.users.dave)).info.team!;
  const people = crowd(world, posts.length);
  const match = await muster(
    world,
    'navy',
    Object.fromEntries(posts.map(({ side, id }, at) => [`${side}.${id}`, people[at]])),
  );
  const afloat = () => people.filter((person) => playerOf(match, person)!.waiting);
  while (afloat().length === people.length) await autoplay(world, match.id, 1);
  const [offerer, ...others] = afloat();
  await match.command(offerer, 'draw');
  expect(people.filter((person) => playerOf(match, person)!.isAsked)).toEqual(others);
  const agree = { type: 'answer-offer', number: match.info.offer!.number, isAccepted: true } as const;
  for (const { id } of others) world.host.execute(match.id, { id, name: '', requestId: id }, agree);
  expect(match.info.result).toEqual({ winner: null, reason: 'agreement' });
});
