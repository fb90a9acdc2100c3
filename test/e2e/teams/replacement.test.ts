import { describe, expect, it } from 'vitest';
import { DAY } from '../../../src/lib/time.js';
import { type SandboxUser, selectsOf, textOf } from '../../../src/sandbox/index.js';
import { autoplay } from '../../support/autoplay.js';
import { crowd, type Lobby, muster, openLobby } from '../../support/lobby.js';
import { startWorld, type World } from '../../support/world.js';
import { dmsOf, ready, rolesOf, twoASide } from './fleet.js';

/** The lobby is cancelled, or it would be offered to whoever opens the next. */
async function companyPosts(world: World) {
  const lobby = await openLobby(world, 'company', world.users.dave);
  await lobby.click(world.users.dave, lobby.board, 'Cancel');
  return lobby.info.team!.posts;
}

async function leave(match: Lobby, player: SandboxUser, label = 'Yes, leave') {
  return match.click(player, await match.command(player, 'resign'), label);
}

/** Sends the menu's choice even where the menu would not offer it. */
function volunteer(match: Lobby, user: SandboxUser, role: string) {
  return match.world.answer(user.press(match.board, `volunteer:${match.id}`, [role]));
}

async function offered(match: Lobby, user: SandboxUser) {
  const answer = await match.click(user, match.board, 'Take over');
  return selectsOf(answer)[0]?.options.map(({ value }) => value) ?? textOf(answer);
}

function request(match: Lobby) {
  return match.thread.findLast((each) => textOf(each).includes('offers to take over'))!;
}

describe('a commander who leaves', () => {
  it('is stood in for by the computer, and sees no more of the side', async () => {
    const { world, match, bob, carol, erin, frank } = await twoASide();
    const panel = await match.command(erin, 'board');
    await ready(match, bob, carol, frank);
    expect(textOf(await leave(match, erin))).toContain('You have left');
    expect(rolesOf(match)).toHaveProperty(['union.atlantica.washington.philadelphia'], 'Normal computer');
    expect(match.info.turn).toBe(1);

    const before = world.requests.length;
    await ready(match, bob, carol, frank);
    expect(world.requests.slice(before).filter(({ audience }) => audience === erin.id)).toEqual([]);
    for (const id of [`board:${match.id}`, `view:${match.id}:union::`, `view:${match.id}:union.washington::`])
      expect((await world.answer(erin.press(match.board, id))).attachments).toEqual([]);
    expect(textOf(await match.click(erin, panel, 'Ready'))).toContain('belongs to another player');
  });

  it('is replaced by a newcomer once that side accepts, who finds the orders and the deadline as they were', async () => {
    const { world, match, bob, carol, erin, dave } = await twoASide();
    const { deadline } = match.info.players[0]!;
    await leave(match, erin);
    await world.wait(DAY);
    expect(textOf(await volunteer(match, dave, 'union.washington'))).toContain('I have asked');
    expect(dmsOf(dave)).toEqual([]);
    await world.restart();
    expect(textOf(await match.click(carol, request(match), 'Accept'))).toContain('for Union to decide');
    expect(textOf(await match.click(dave, request(match), 'Accept'))).toContain('Only the players');
    expect(textOf(await match.click(bob, request(match), 'Accept'))).toContain('Dave takes over');

    expect(rolesOf(match)).toHaveProperty(['union.washington'], 'Dave');
    expect(dave.messages(dave.dmChannelId).at(-1)!.attachments).toHaveLength(1);
    expect(match.info.players.at(-1)).toMatchObject({ name: 'Dave', waiting: true, deadline });
  });

  it('can be declined, which cannot be pestered about until the next turn', async () => {
    const { match, bob, dave } = await twoASide();
    await volunteer(match, dave, 'union.atlantica');
    expect(textOf(await match.click(bob, request(match), 'Decline'))).toContain('was not taken on');
    expect(textOf(await volunteer(match, dave, 'union.atlantica'))).toContain('already offered');
    expect(Object.values(rolesOf(match))).not.toContain('Dave');
  });

  it('can come back, or be covered by a teammate, without asking', async () => {
    const { match, bob, erin } = await twoASide();
    await leave(match, erin);
    const replay = await match.command(bob, 'replay');
    await volunteer(match, bob, 'union.washington');
    expect(textOf(await match.click(bob, replay, 'Latest'))).toContain('Your view');
    expect(dmsOf(erin)).toEqual([]);
    await volunteer(match, erin, 'union.atlantica');
    expect(rolesOf(match)).toMatchObject({ 'union.hancock.washington': 'Bob', 'union.atlantica': 'Erin' });
  });

  it('may leave a whole side to the computer, unless nobody would be left', async () => {
    const { world, match, bob, carol, erin, frank } = await twoASide();
    for (const player of [erin, frank]) await leave(match, player);
    await leave(match, bob, 'Just leave');
    expect(rolesOf(match)).toHaveProperty('union', 'Normal computer');
    const refused = await world.answer(carol.press(match.board, `stand-down:${match.id}`));
    expect(textOf(refused)).toContain('last person');
  });

  it('is not replaced in a command whose ships have all sunk', async () => {
    const { world, match, dave } = await twoASide();
    const sunk = () => /🌊.*(Philadelphia|Independence)/.exec(textOf(match.board))?.[1];
    while (!sunk() && match.info.stage === 'play') await autoplay(world, match.id, 1);
    const choices = String(await offered(match, dave));
    expect(choices).toMatch(/union\.|confederate\./);
    expect(choices).not.toContain(sunk()!.toLowerCase());
  });

  it('cannot resign for teammates', async () => {
    const { world, match, bob } = await twoASide();
    const refused = await world.answer(bob.press(match.board, `resign-confirmed:${match.id}:play`));
    expect(textOf(refused)).toContain('Your side has other people');
    expect(match.info.stage).toBe('play');
  });
});

describe('a newcomer', () => {
  const playerOf = ({ info }: Lobby, { id }: SandboxUser) =>
    info.players.find(({ userId }) => userId === id)!;

  async function seat(match: Lobby, user: SandboxUser, role: string, judge: SandboxUser) {
    await volunteer(match, user, role);
    await match.click(judge, request(match), 'Accept');
  }

  it('to a ship of the computer’s is waited for, also after a restart', async () => {
    const { world, match, bob, carol, erin, frank, dave } = await twoASide();
    await ready(match, bob, carol, frank);
    await world.wait(DAY);
    await seat(match, dave, 'union.atlantica', bob);
    const { deadline } = playerOf(match, erin);
    await ready(match, erin);
    await world.restart();
    expect(playerOf(match, dave)).toMatchObject({ waiting: true, deadline });
    expect(match.info.turn).toBe(0);
    await ready(match, dave);
    expect(match.info.turn).toBe(1);
  });

  it('is the only one who changes that ship’s orders', async () => {
    const { match, bob, erin, dave } = await twoASide();
    await volunteer(match, bob, 'union.philadelphia');
    await match.command(erin, 'orders', { orders: 'Move A20,A21' });
    await leave(match, erin);
    await seat(match, dave, 'union.washington', bob);
    const panel = await match.command(bob, 'orders', { orders: 'Philadelphia Move A23,A22,A21,A20' });
    expect(textOf(panel)).not.toContain('changed course with Washington');
    expect(textOf(await match.click(bob, panel, 'Orders'))).toMatch(/\*\*Washington\*\* `Move A20,A21`/);
  });

  it('who was ready with another ship is waited for again, until the same deadline', async () => {
    const { world, match, bob, erin } = await twoASide();
    await ready(match, bob);
    await world.wait(DAY);
    await volunteer(match, bob, 'union.atlantica');
    expect(playerOf(match, bob)).toMatchObject({ waiting: true, deadline: playerOf(match, erin).deadline });
    await world.wait(2 * DAY);
    expect(match.info.turn).toBe(1);
  });

  it('to a silent player’s ship is waited for', async () => {
    const { world, match, bob, carol, frank, dave } = await twoASide();
    for (const _ of [1, 2]) {
      await ready(match, bob, carol, frank);
      await world.wait(3 * DAY);
    }
    await ready(match, bob, carol, frank);
    await seat(match, dave, 'union.washington', bob);
    expect(match.info.turn).toBe(2);
    expect(playerOf(match, dave)).toMatchObject({ waiting: true, deadline: expect.any(Number) });
  });

  it.each([
    ['commander', 0, 1],
    ['leader', 1, 0],
  ])('to the computer’s %s in Company Action is waited for', async (_, taken, held) => {
    const world = await startWorld({ frozen: true });
    const [bob, carol, erin, frank] = crowd(world, 4);
    const posts = await companyPosts(world);
    const roles = posts.map(({ side, id }) => `${side}.${id}`);
    const rival = roles.find((role) => role.startsWith('defender'))!;
    const match = await muster(world, 'company', {
      [roles[held]]: bob,
      [roles[taken]]: erin,
      [rival]: carol,
    });
    await ready(match, taken ? bob : erin, carol);
    await leave(match, erin);
    await seat(match, frank, roles[taken], bob);
    expect(playerOf(match, frank).waiting).toBe(true);
    await match.command(bob, 'orders', { orders: taken ? 'standby' : 'ready' });
    await ready(match, carol);
    expect(match.info).toMatchObject({ stage: 'play', turn: 0 });
    expect(playerOf(match, frank)).toMatchObject({ waiting: true, deadline: expect.any(Number) });
    await ready(match, frank);
    expect(match.info.turn).toBe(1);
  });

  it.each(['setup', 'play'])(
    'to a Company Action side that the computer has submitted is waited for in %s',
    async (stage) => {
      const world = await startWorld({ frozen: true });
      const { bob, carol, dave } = world.users;
      const posts = await companyPosts(world);
      const [own, rival] = ['attacker', 'defender'].map(
        (side) => `${side}.${posts.find((post) => post.side === side)!.id}`,
      );
      const match = await muster(world, 'company', { [own]: bob, [rival]: carol });
      await leave(match, carol, 'Just leave');
      if (stage === 'play') await ready(match, bob);
      await seat(match, dave, rival, bob);
      await ready(match, bob);
      expect(match.info).toMatchObject({ stage, turn: 0 });
      expect(playerOf(match, dave)).toMatchObject({ waiting: true, deadline: expect.any(Number) });
      await ready(match, dave);
      expect(match.info).toMatchObject({ stage: 'play', turn: stage === 'play' ? 1 : 0 });
    },
  );
});

describe('nobody takes over who has seen', () => {
  it('the other side’s view, as its player, after leaving, or after being forgotten', async () => {
    const { world, match, erin } = await twoASide();
    const steps = [() => {}, () => leave(match, erin), () => world.host.profiles.forget(erin.id)];
    for (const step of steps) {
      await step();
      await world.settle();
      expect(String(await offered(match, erin))).not.toContain('confederate');
      expect(textOf(await volunteer(match, erin, 'confederate.victory'))).toContain('closed to you');
    }
    expect(match.thread.filter((each) => textOf(each).includes('offers to take over'))).toEqual([]);
  });

  it('the open board, even if they looked only after offering', async () => {
    const { match, bob, dave } = await twoASide({ exhibition: true });
    expect(await offered(match, dave)).toHaveLength(4);
    await volunteer(match, dave, 'union.atlantica');
    await match.click(dave, match.board, 'See all');
    expect(await offered(match, dave)).toContain('You have seen the open board');
    expect(textOf(await match.click(bob, request(match), 'Accept'))).toContain('no longer stands');
    expect(Object.values(rolesOf(match))).not.toContain('Dave');
  });
});

describe('a commander who stays silent', () => {
  it('is open to replacement after two turns, and relieved by the computer after three', async () => {
    const { world, match, bob, carol, erin, frank, dave } = await twoASide();
    const pass = async () => {
      await ready(match, bob, carol, frank);
      await world.wait(3 * DAY);
    };
    await pass();
    expect(await offered(match, dave)).not.toContain('union.washington');
    await pass();
    expect(await offered(match, dave)).toContain('union.washington');
    await pass();
    expect(match.info).toMatchObject({ stage: 'play', turn: 3 });
    expect(Object.values(rolesOf(match))).not.toContain(erin.name);
    expect(match.thread.map(textOf).join()).toContain('has missed 3 turns');
    expect(textOf(erin.pings().at(-1)!)).toContain('could lose your place');
    expect(dmsOf(erin)).toEqual([expect.stringContaining('plays on without you')]);
  });

  it('cannot have a newcomer let in by the enemy, who may only fill a side that has no people', async () => {
    const { world, match, bob, carol, erin, frank, dave } = await twoASide();
    await match.command(bob, 'say', { message: 'the plan' });
    await leave(match, erin);
    for (const _ of [1, 2]) {
      await ready(match, carol, frank);
      await world.wait(3 * DAY);
    }
    await volunteer(match, dave, 'union.atlantica');
    expect(textOf(await match.click(carol, request(match), 'Accept'))).toContain('for Union to decide');
    await leave(match, bob, 'Just leave');
    await match.click(carol, request(match), 'Accept');
    expect(dmsOf(dave).join()).toMatch(/you are Union/);
    expect(dmsOf(dave).join()).not.toContain('the plan');
  });

  it('is found out even if no turn waits for them, but not by quick turns alone', async () => {
    const world = await startWorld({ frozen: true });
    const [bob, carol, erin] = crowd(world, 3);
    const posts = await companyPosts(world);
    const [commander, leader] = posts.map(({ side, id }) => `${side}.${id}`);
    const rival = `defender.${posts.find(({ side }) => side === 'defender')!.id}`;
    const match = await muster(world, 'company', { [commander!]: bob!, [leader!]: erin!, [rival]: carol! });
    await ready(match, carol!);
    await world.wait(match.info.timing.setupMs);
    expect(match.info.stage).toBe('play');

    await match.click(erin!, await match.command(erin!, 'board'), 'Ready');
    const { turnMs } = match.info.timing.clock as { turnMs: number };
    const isOpen = () => match.info.players.find(({ userId }) => userId === erin!.id)!.isSilent;
    for (const _ of [1, 2, 3]) await ready(match, bob!, carol!);
    expect([match.info.turn, isOpen()]).toEqual([3, false]);
    for (const _ of [1, 2, 3]) {
      await world.wait(0.9 * turnMs);
      await ready(match, bob!, carol!);
    }
    expect(isOpen()).toBe(true);
  });

  it('is not one who gives orders and never presses Ready', async () => {
    const { world, match, bob, carol, erin, frank } = await twoASide();
    for (const row of 'BCDE') {
      await match.command(erin, 'orders', { orders: `Washington Move ${row}19` });
      await ready(match, bob, carol, frank);
      await world.wait(3 * DAY);
    }
    expect(match.info.turn).toBe(4);
    expect(rolesOf(match)).toHaveProperty(['union.washington'], 'Erin');
    expect(await offered(match, world.users.dave)).not.toContain('union.washington');
  });

  it('loses on time with the rest of a side that has all gone', async () => {
    const { world, match, carol, frank } = await twoASide();
    for (const _ of [1, 2, 3]) {
      await ready(match, carol, frank);
      await world.wait(3 * DAY);
    }
    expect(match.info.result).toEqual({ winner: 'confederate', reason: 'timeout' });
  });
});
