import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/lib/time.js';
import { textOf } from '../../../src/sandbox/index.js';
import { crowd, muster, openLobby } from '../../support/lobby.js';
import { EPHEMERAL, labelsOf } from '../../support/table.js';
import { startWorld } from '../../support/world.js';
import { dmsOf, ready, rolesOf, twoASide } from './fleet.js';

async function opened(options = {}) {
  const world = await startWorld({ frozen: true });
  return { world, ...world.users, lobby: await openLobby(world, 'navy', world.users.bob, options) };
}

describe('a lobby', () => {
  it('lets people take ships, give them up and change sides, through a restart', async () => {
    const { world, lobby, bob, carol } = await opened();
    await lobby.take(carol, 'union.atlantica');
    await lobby.take(carol, 'union.washington');
    expect(rolesOf(lobby)).toEqual({ 'union.hancock': 'Bob', 'union.atlantica.washington': 'Carol' });
    const refused = await lobby.take(bob, 'union.atlantica');
    expect(refused).toMatchObject({
      flags: EPHEMERAL,
      content: expect.stringContaining('Atlantica is taken'),
    });

    await world.restart();
    await lobby.take(carol, 'union.atlantica');
    expect(rolesOf(lobby)).toHaveProperty(['union.washington'], 'Carol');
    await lobby.take(carol, 'confederate.victory');
    expect(rolesOf(lobby)).toEqual({ 'union.hancock': 'Bob', 'confederate.victory': 'Carol' });
    expect(textOf(lobby.board)).toContain(`C.S.S. Victory: ${carol.name}`);
    expect(textOf(lobby.board)).toContain('U.S.S. Washington: *free*');
  });

  it('is started and cancelled only by its host, who hands it on by leaving', async () => {
    const { world, lobby, bob, carol } = await opened();
    await lobby.take(carol, 'confederate.victory');
    for (const label of ['Start', 'Cancel'])
      expect(textOf(await lobby.click(carol, lobby.board, label))).toContain("Only the lobby's host");
    await lobby.click(bob, lobby.board, 'Leave');
    await lobby.click(carol, lobby.board, 'Start');
    expect(rolesOf(lobby)).toEqual({
      'confederate.victory': 'Carol',
      'confederate.patrickhenry.franklin.independence': 'Normal computer',
      union: 'Normal computer',
    });
    expect(textOf(await lobby.command(carol, 'board'))).toContain('against Normal computer');
    expect(world.sandbox.threads(world.channel)[0]!.name).toContain('Carol and the computer');
  });

  it('closes when the last person leaves, and expires if nobody starts it', async () => {
    const { world, lobby, bob } = await opened();
    await lobby.click(bob, lobby.board, 'Leave');
    expect(textOf(lobby.board)).toContain('cancelled');
    const idle = await openLobby(world, 'navy', bob);
    await world.wait(DAY);
    expect(textOf(idle.board)).toContain('expired');
  });

  it('keeps a host who chooses their only ship again, and comes back down the channel', async () => {
    const { world, lobby, bob, carol } = await opened();
    expect(textOf(await lobby.take(bob, 'union.hancock'))).toContain('Take another first');
    await world.wait(DAY - MINUTE);
    await lobby.take(carol, 'confederate.victory');
    await world.wait(HOUR);
    await lobby.command(carol, 'here');
    expect(lobby.board.id).not.toBe(lobby.opening.id);
    await lobby.click(bob, lobby.board, 'Start');
    expect(lobby.info.stage).toBe('play');
  });

  it('shows each deadline when a vacation parts them', async () => {
    const { world, match, frank } = await twoASide();
    await world.answer(frank.command(world.channel, 'navy vacation', { days: 14 }));
    const waits = textOf(match.board)
      .split('\n')
      .filter((line) => line.startsWith('Waiting'));
    expect(waits.map((line) => [line.includes(frank.name), line.includes('vacation')])).toEqual([
      [false, false],
      [true, true],
    ]);
  });

  it('cannot be accepted like a challenge, nor joined once it has begun', async () => {
    const { world, lobby, bob, carol } = await opened();
    const forge = (id: string, values?: string[]) => world.answer(carol.press(lobby.board, id, values));
    expect(textOf(await forge(`accept:${lobby.id}`))).toContain('That is a lobby');
    expect(textOf(await forge(`take:${lobby.id}`, ['union']))).toContain('no such place');
    await lobby.click(bob, lobby.board, 'Start');
    expect(textOf(await forge(`take:${lobby.id}`, ['union.atlantica']))).toContain('already begun');
  });

  it('shares a side’s ships out among fewer than four people, if its host says so', async () => {
    const world = await startWorld({ frozen: true });
    const [bob, carol, erin] = crowd(world, 3);
    const holdings = { 'union.hancock': bob!, 'union.washington': erin!, 'confederate.franklin': carol! };
    const match = await muster(world, 'navy', holdings, { start: 'Start and share out' });
    expect(rolesOf(match)).toEqual({
      'union.hancock.atlantica': 'Bob',
      'union.washington.philadelphia': 'Erin',
      confederate: 'Carol',
    });
    expect(labelsOf(match.board)).not.toContain('Take over');
  });

  it('sends everyone a chart, and waits only for people', async () => {
    const { match, bob, carol, erin, frank } = await twoASide();
    for (const player of [bob, carol, erin, frank]) {
      expect(player.messages(player.dmChannelId).at(-1)!.attachments).toHaveLength(1);
      expect(dmsOf(player).join()).toContain(`Navy #${match.id}`);
    }
    await ready(match, bob, carol, erin);
    expect(textOf(match.board)).toMatch(new RegExp(`Waiting for ${frank.name} ·`));
    await ready(match, frank);
    expect(match.info.turn).toBe(1);
  });

  it.each([
    [undefined, 'daily', 3 * DAY],
    ['15 min', 'live', 15 * MINUTE],
    ['12 h', 'daily', 12 * HOUR],
  ])('with turns of %s plays at a %s pace', async (turn, pace, ms) => {
    const { world, match } = await twoASide(turn ? { turn } : {});
    expect(match.info.pace).toBe(pace);
    await world.wait(ms - 1);
    expect(match.info.turn).toBe(0);
    await world.wait(1);
    expect(match.info.turn).toBe(1);
  });

  it('ends unrated, names every winner, and its rematch is a new lobby with the sides swapped', async () => {
    const { world, match, bob, carol, erin, frank, dave } = await twoASide({ turn: '1 h' });
    await match.click(frank, await match.command(frank, 'resign'), 'Yes, leave');
    await match.click(carol, await match.command(carol, 'resign'), 'Yes, resign');
    const result = dave.messages(world.channel).at(-1)!;
    expect(textOf(result)).toContain(
      `${bob.name}, ${erin.name} and Normal computer (Union) **win** by resignation`,
    );
    expect(textOf(result)).toContain('Not rated: it was a team match');

    for (const player of [bob, erin])
      expect(textOf(await match.click(player, result, 'Rematch'))).toContain('lobby for the rematch');
    expect(textOf(dave.messages(world.channel).at(-1)!)).toContain(`C.S.S. Patrick Henry: ${bob.name}`);
    expect(world.host.views.summary(match.id + 1)!.timing.clock).toEqual({ kind: 'deadline', turnMs: HOUR });
    expect(world.host.views.summary(match.id + 2)).toBeNull();
  });
});

describe('a challenge to a game whose sides differ', () => {
  it('lets the challenger choose a side, and is rated', async () => {
    const world = await startWorld({ frozen: true });
    const { bob, carol } = world.users;
    const type = (user: typeof bob, name: string, options = {}) =>
      world.answer(user.command(world.channel, `navy ${name}`, options));
    const challenge = await type(bob, 'challenge', { user: carol.id, side: 'confederate' });
    expect(textOf(challenge)).toContain('You would play **Union**');
    await world.answer(carol.click(challenge, 'Accept'));
    const info = () => world.host.views.summary(1)!;
    expect(info().players.map(({ role }) => role)).toEqual(['confederate', 'union']);
    while (info().turn < info().game.fewestRatedTurns) {
      await world.wait(MINUTE);
      for (const player of [bob, carol])
        await world.answer(player.click(await type(player, 'board'), 'Ready'));
    }
    await world.answer(carol.click(await type(carol, 'resign'), 'Yes, resign'));
    expect(textOf(await type(bob, 'leaderboard'))).toMatch(/1` \*\*1\d+\?\*\* Bob \(you\) · 1 won/);
    expect(textOf(await type(bob, 'profile'))).toContain('Carol: 1 won, 0 lost');
  });
});
