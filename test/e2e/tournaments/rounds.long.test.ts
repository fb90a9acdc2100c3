import { MessageFlags } from 'discord-api-types/v10';
import { expect, it } from 'vitest';
import { GAMES } from '../../../src/games/index.js';
import { DAY, MINUTE } from '../../../src/lib/time.js';
import { buttonsOf, type SandboxUser, textOf } from '../../../src/sandbox/index.js';
import { type Cup, dmsOf, numberedNames, openCup } from '../../support/cup.js';

/** Whoever joined later resigns. */
async function playRound(cup: Cup) {
  for (const match of cup.matches) {
    const pair = cup.playersOf(match);
    await cup.resign(match, cup.players.findLast((player) => pair.includes(player))!);
  }
  await cup.wait();
}

function callsOf(user: SandboxUser) {
  return user.pings().filter((each) => textOf(each).includes('has begun'));
}

it('an eight-player Swiss runs to its winner, with a restart in every round', async () => {
  const cup = await (await openCup(numberedNames(8))).start();
  for (const round of [1, 2, 3]) {
    const text = textOf(cup.message);
    expect(text).toContain(`**Round ${round} of 3**`);
    expect(cup.matches).toHaveLength(4);
    for (const { channel } of cup.matches) expect(text).toContain(`/${channel.boardId}>)`);
    for (const player of cup.players)
      expect(dmsOf(player, new RegExp(`Spring Cup, round ${round}`))).toHaveLength(1);
    await cup.world.restart();
    await playRound(cup);
  }
  expect(textOf(cup.message)).toMatch(/\*\*Player 1 wins\*\* with 3 points\.\n-# Tie-break/);
  expect(cup.message.attachments[0]!.description).toMatch(
    /^No. 1, Player 1: 3 points, tie-break \d, R1 beat/,
  );
  expect(cup.posts(/Player 1 wins\*\*/)).toEqual([cup.message, cup.posts(/./).at(-1)]);
  expect(cup.posts(/of 3 has begun/).map(({ mentions }) => mentions)).toEqual([[], [], []]);
  expect(dmsOf(cup.players[0]!, /You have won/)).toHaveLength(1);
  expect(dmsOf(cup.players[7]!, /You came No. 8 of 8.*\n.*Player 1 wins/)).toHaveLength(1);
  expect(textOf(await cup.command('standings', {}, cup.players[7]))).toContain(
    'You are No. 8, with 0 points',
  );
});

it('a round robin gives each a bye, and its CSV keeps every name as text', async () => {
  const cup = await (
    await openCup(['=1+1', '-山田, "太郎"', '@Ωmega 🎉'], { format: 'round-robin' })
  ).start();
  while (cup.matches.length > 0) await playRound(cup);
  for (const player of cup.players) expect(dmsOf(player, /You have the bye/)).toHaveLength(1);
  const files = (await cup.tap(cup.players[1]!, 'CSV')).attachments;
  const [standings, matches] = files.map((file) => cup.world.sandbox.file(file).toString().split('\r\n'));
  expect(standings![0]).toMatch(/^\uFEFFplace,player,points/);
  expect(standings!.slice(1, 4).map((row) => row.replace(/(,[^,]*){5}$/, ''))).toEqual([
    "1,'=1+1,2",
    `2,"'-山田, ""太郎""",1`,
    "3,'@Ωmega 🎉,0",
  ]);
  expect(matches!.filter((row) => /,(play|bye)$/.test(row))).toHaveLength(6);
  expect((await cup.command('csv')).attachments).toHaveLength(2);
});

it.each(GAMES.map(({ id }) => id))(
  'in %s each player is called once, in the thread, even with DMs closed',
  async (game) => {
    const cup = await openCup(['Carol', 'Dave'], { game });
    const { carol, dave } = cup.world.users;
    dave.setDmsOpen(false);
    const [match] = (await cup.start()).matches;
    for (const user of [carol, dave]) {
      expect(user.pings().map(({ channel_id }) => channel_id)).toEqual([match!.channel.threadId]);
      expect(textOf(user.pings()[0]!)).toMatch(
        /round 1 has begun\. You are .*, against .*\n.*Spring Cup, round 1/,
      );
    }
    expect(dmsOf(carol, /Spring Cup, round 1/)).toHaveLength(1);
    const board = carol.message(match!.channel.boardId!)!;
    expect(textOf(board)).toContain('Spring Cup, round 1');
    expect(textOf(await cup.tap(carol, 'Standings', board))).toContain('Round 1 of 1');
    const panel = await cup.resign(match!, dave);
    expect(textOf(panel)).toMatch(match!.stage === 'setup' ? /A walkover/ : /by resignation/);
    expect(textOf(await cup.tap(dave, 'Standings', panel))).toContain('Carol wins');
  },
);

it.each(['dm', 'silent'])(
  'with notify %s, the DM is the call, and a mention stands in for it',
  async (notify) => {
    const cup = await openCup(['Carol', 'Dave'], { game: 'korea' });
    const { carol, dave } = cup.world.users;
    for (const user of [carol, dave])
      await cup.world.answer(user.command(cup.world.channel, 'korea settings', { notify }));
    dave.setDmsOpen(false);
    const [match] = (await cup.start()).matches;
    expect(carol.messages(carol.dmChannelId).map(textOf)).toEqual([
      expect.stringContaining('round 1 has begun'),
    ]);
    const calls = dave
      .messages(match!.channel.threadId!)
      .filter((each) => textOf(each).includes('has begun'));
    expect(calls.map(textOf)).toEqual([expect.stringContaining(`<@${dave.id}>`)]);
    expect(Boolean(calls[0]!.flags & MessageFlags.SuppressNotifications)).toBe(notify === 'silent');
    expect(callsOf(carol)).toEqual([]);
  },
);

it('whoever meets the computer is called to both matches, even with DMs closed', async () => {
  const cup = await openCup(['Carol', 'Dave', 'Erin'], {
    game: 'assault',
    level: 'easy',
    'both-sides': true,
  });
  for (const player of cup.players) player.setDmsOpen(false);
  await cup.start();
  expect(cup.players.map((player) => callsOf(player).length)).toEqual([2, 2, 2]);
  expect(textOf(cup.message).match(/Easy computer/g)).toHaveLength(2);
});

it('a no-show gives a walkover, hears how to come back, and can', async () => {
  const cup = await (await openCup(numberedNames(4), { game: 'company', format: 'round-robin' })).start();
  const [match, other] = cup.matches;
  const [absent, present] = cup.playersOf(match!);
  absent!.setDmsOpen(false);
  for (const user of [present!, ...cup.playersOf(other!)])
    await cup.world.answer(user.command(cup.world.channel, 'company orders', { orders: 'ready' }));
  const { deadline } = cup.matches[0]!.players.find(({ waiting }) => waiting)!;
  await cup.world.wait(MINUTE);
  await cup.wait(Math.min(deadline! - cup.world.now(), 30 * DAY));
  expect(dmsOf(present!, /is a walkover: you win/)).toHaveLength(1);
  expect(absent!.pings().filter((each) => /were dropped.*Rejoin/.test(textOf(each)))).toHaveLength(1);
  expect(textOf(await cup.tap(absent!, 'Rejoin'))).toContain('You are in');
});

it('leaving and removing ask first, and give walkovers', async () => {
  const cup = await (await openCup(numberedNames(4), { game: 'assault' })).start();
  const [leaver, stayer, removed, last] = cup.matches.flatMap((match) => cup.playersOf(match));
  const resigning = await cup.world.answer(leaver!.command(cup.world.channel, 'assault resign'));
  expect(textOf(resigning)).toContain('gives them a walkover');
  const leaving = await cup.tap(leaver!, 'Leave');
  const removing = await cup.command('remove', { user: removed!.id });
  expect(textOf(leaving)).toContain('Your opponent in Assault #1 gets a walkover');
  expect(textOf(removing)).toContain('They lose Assault #2 by walkover');
  expect(cup.matches).toHaveLength(2);
  for (const _ of ['tap', 'repeat']) {
    const left = await cup.world.answer(leaver!.press(leaving, buttonsOf(leaving)[0]!.custom_id!));
    const gone = await cup.world.answer(
      cup.world.users.bob.press(removing, buttonsOf(removing)[0]!.custom_id!),
    );
    expect([left, gone].map(textOf)).toEqual([expect.stringContaining('✅'), expect.stringContaining('✅')]);
  }
  await cup.wait();
  expect(dmsOf(removed!, /You were removed/)).toHaveLength(1);
  for (const user of [stayer!, last!]) expect(dmsOf(user, /walkover: you win/)).toHaveLength(1);
  expect(cup.matches.map((match) => new Set(cup.playersOf(match)))).toEqual([new Set([stayer, last])]);
});

it("an award that is sent again never reaches the next round's match, and one after the end is announced", async () => {
  const cup = await (await openCup(['Carol', 'Dave', 'Erin'], { format: 'round-robin' })).start();
  const [first, second] = cup.playersOf(cup.matches[0]!);
  const { bob } = cup.world.users;
  const [offered] = await bob.autocomplete(cup.world.channel, 'tournament award', { match: '' }, 'match');
  expect(offered!.name).toBe(`#1 · Round 1 · ${first!.name} vs ${second!.name}`);
  const award = async (match, result) => textOf(await cup.command('award', { match, result }));
  expect(await award(second!.name, second!.name.toLowerCase())).toContain(`**${second!.name} wins**`);
  await cup.wait();
  for (const match of [offered!.value, offered!.name, '#1', second!.name])
    expect(await award(match, 'second')).toMatch(/already has that result|Several matches/);
  expect(cup.info.pairings.filter(({ decidedBy }) => decidedBy === 'award')).toHaveLength(1);
  expect(dmsOf(first!, /award: you lose/)).toHaveLength(1);
  while (cup.matches.length > 0) await playRound(cup);
  expect(cup.posts(/corrected/)).toEqual([]);
  await award('1', 'draw');
  expect(cup.posts(/corrected/)).toHaveLength(1);
});

it('a notice whose answer is lost is not sent again', async () => {
  const cup = await openCup(['Carol', 'Dave', 'Erin']);
  const lost = new Set<string>();
  cup.world.expectsErrors = true;
  cup.world.sandbox.setFault(({ method, body }) => {
    const { content = '' } = Object(body);
    const isNew = method === 'POST' && /bye/.test(content) && !lost.has(content) && lost.add(content);
    return isNew ? 'reset-after-commit' : undefined;
  });
  await cup.command('start');
  await cup.world.stopBot();
  await cup.world.wait(30 * MINUTE);
  await cup.world.startBot();
  await cup.wait();
  expect(lost.size).toBe(2);
  expect(cup.posts(/has the bye/)).toHaveLength(1);
  expect(cup.players.flatMap((player) => dmsOf(player, /the bye/))).toHaveLength(1);
});

it('a large Swiss shows its top in public, and opens privately at the reader', async () => {
  const cup = await (await openCup(numberedNames(20), { game: 'assault' })).start();
  const reader = cup.players[19]!;
  expect(textOf(cup.message)).toContain('Places 1–12 of 20');
  await cup.world.answer(reader.command(cup.world.channel, 'assault settings', { 'text-board': true }));
  const own = await cup.command('standings', {}, reader);
  expect(textOf(own)).toMatch(/No. 20, Player 20: 0 points.*Places 13–20 of 20/s);
  expect(textOf(await cup.tap(reader, '◀', own))).toContain('Places 1–12');
});

it('with both sides, My board on the standings opens the match that waits for the reader', async () => {
  const cup = await (await openCup(['Carol', 'Dave'], { 'both-sides': true })).start();
  const { carol } = cup.world.users;
  await cup.world.answer(carol.command(cup.world.channel, 'navy orders', { match: '1', orders: 'ready' }));
  const standings = await cup.tap(carol, 'Standings');
  expect(textOf(standings)).toContain('You play Dave.');
  expect(textOf(await cup.tap(carol, 'My board', standings))).toContain('#2');
});
