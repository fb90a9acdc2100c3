import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/lib/time.js';
import { textOf } from '../../../src/sandbox/index.js';
import { withDatabase } from '../../stored/account.js';
import { labelsOf } from '../../support/table.js';
import { startWorld } from '../../support/world.js';
import { dmsOf, ready, twoASide } from './fleet.js';

describe('a message to one’s side', () => {
  it('reaches teammates by DM and on their boards, and causes no other request', async () => {
    const { world, match, bob, erin } = await twoASide();
    const panel = await match.command(erin, 'board');
    const before = world.requests.length;
    await match.command(bob, 'say', { message: 'Meet me at M10' });
    await world.wait(MINUTE);
    expect(new Set(world.requests.slice(before).map(({ audience }) => audience))).toEqual(
      new Set([bob.id, erin.id]),
    );
    expect(dmsOf(erin).at(-1)).toMatch(/\*\*Bob\*\*.*Meet me at M10/);
    expect(textOf(erin.message(panel.id)!)).toContain('Meet me at M10');
  });

  it('names whom it mentions, and can be replied to without being lost', async () => {
    const { world, match, bob, erin } = await twoASide();
    await match.command(bob, 'say', { message: `<@${erin.id}> go east` });
    const teamMessage = erin.messages(erin.dmChannelId).at(-1)!;
    const { modal } = await world.does(erin.click(teamMessage, 'Reply'));
    await world.does(erin.submit(modal!, { text: 'Aye' }));
    expect(textOf(erin.message(teamMessage.id)!)).toContain('Erin go east');
    expect(dmsOf(bob).at(-1)).toContain('Aye');
  });

  it('is written in a form, stays text, and waits on the board when DMs are closed', async () => {
    const { world, match, bob, erin } = await twoASide();
    erin.setDmsOpen(false);
    const { modal } = await world.does(bob.click(await match.command(bob, 'board'), 'Message'));
    await world.does(bob.submit(modal!, { text: '# @everyone\r\n**now** <@1> [a](https://b.example)' }));
    expect(textOf(await match.command(erin, 'board'))).toContain(
      '\\# @\u200beveryone \\*\\*now\\*\\* \\<@\u200b1\\> \\[a\\]\\(https\\://b\\.example\\)',
    );
  });

  it('can be written from More…, whose Refresh brings the board as it stands', async () => {
    const { world, match, bob, erin } = await twoASide();
    const openMore = async (user = bob) => match.click(user, await match.command(user, 'board'), 'More…');
    const waiting = await openMore(erin);
    const { modal } = await world.does(bob.click(await openMore(), 'Message'));
    await world.does(bob.submit(modal!, { text: 'Go east' }));
    expect(textOf(await match.click(erin, waiting, 'Refresh'))).toContain('Go east');
  });

  it('can be read back in pages, by that side alone', async () => {
    const { world, match, bob, carol, erin, dave } = await twoASide();
    for (const word of ['first', 'second', 'third', 'fourth'])
      await match.command(bob, 'say', { message: `${word} ${'x'.repeat(480)}` });
    const more = await match.click(erin, await match.command(erin, 'board'), 'More…');
    const page = await match.click(erin, more, "My side's messages");
    expect(textOf(page)).toMatch(/second.*third.*fourth/s);
    expect(textOf(await match.click(erin, page, 'Older'))).toContain('first');
    for (const outsider of [carol, dave])
      expect(textOf(await world.answer(outsider.press(match.board, `letters:${match.id}`)))).not.toContain(
        'xxx',
      );
  });

  it('goes with its writer’s data, and with the end of the match', async () => {
    const { world, match, bob, carol, erin, frank } = await twoASide();
    const stored = () =>
      withDatabase(world.databasePath, (database) =>
        database.prepare('SELECT text FROM teamMessages').pluck().all(),
      );
    await match.command(bob, 'say', { message: 'north' });
    await match.command(carol, 'say', { message: 'south' });
    world.host.profiles.forget(bob.id);
    expect(stored()).toEqual(['south']);
    for (const player of [carol, erin, frank]) await match.command(player, 'draw');
    expect(match.info.stage).toBe('over');
    expect(stored()).toEqual([]);
  });

  it('is refused with nobody to read it', async () => {
    const { match, bob, erin } = await twoASide();
    await match.click(erin, await match.command(erin, 'resign'), 'Yes, leave');
    expect(textOf(await match.command(bob, 'say', { message: 'Hello?' }))).toContain(
      'only person on your side',
    );
    expect(labelsOf(await match.command(bob, 'board'))).not.toContain('Message');
  });
});

describe('a turn', () => {
  it('is extended for everyone when one of the other side agrees', async () => {
    const { world, match, bob, carol, erin, frank } = await twoASide();
    await ready(match, frank);
    await world.wait(2 * DAY);
    await match.command(bob, 'extend');
    expect(textOf(await match.command(erin, 'extend'))).toContain('already waiting');
    await match.click(carol, await match.command(carol, 'board'), 'Accept extension');
    await match.click(frank, await match.command(frank, 'board'), /not ready/i);
    const people = match.info.players.filter(({ isComputer }) => !isComputer);
    expect(people.map(({ deadline }) => deadline! - world.now())).toEqual(Array(4).fill(4 * DAY));
    await world.wait(4 * DAY - 1);
    expect(match.info.turn).toBe(0);
    await world.wait(1);
    expect(match.info.turn).toBe(1);
    expect(match.info.players[0]!.deadline! - world.now()).toBe(3 * DAY);
  });

  it('is not extended by taking Ready back, by an offer from the turn before, or without end', async () => {
    const { world, match, bob, carol, erin, frank } = await twoASide();
    await ready(match, bob);
    await world.wait(DAY);
    await match.click(bob, await match.command(bob, 'board'), /not ready/i);
    expect(match.info.players[0]!.deadline! - world.now()).toBe(2 * DAY);
    await match.command(bob, 'extend');
    await ready(match, carol, erin, frank, bob);
    expect(match.info.offer).toBeNull();
    for (const player of [bob, carol, bob, carol]) await match.command(player, 'extend');
    expect(textOf(await match.command(bob, 'extend'))).toContain('at most 3 turn lengths');
  });
});

describe('a draw between teams', () => {
  it('needs everyone, and any one of them can refuse it', async () => {
    const { world, match, bob, carol, erin, frank } = await twoASide();
    for (const player of [bob, carol, frank]) await match.command(player, 'draw');
    expect(textOf(match.board)).toContain(`Still to agree: ${erin.name}.`);
    await match.click(erin, await match.command(erin, 'board'), 'Decline draw');
    await world.wait(HOUR);
    for (const player of [erin, bob, carol]) await match.command(player, 'draw');
    expect(match.info.stage).toBe('play');
    await match.command(frank, 'draw');
    expect(match.info.result).toEqual({ winner: null, reason: 'agreement' });
  });
});

describe('long typed orders', () => {
  it('wait, through a restart, for the answer to which match they are for, and for an hour only', async () => {
    const world = await startWorld({ frozen: true });
    const { bob } = world.users;
    const type = (name: string, options = {}) =>
      world.answer(bob.command(bob.dmChannelId, `navy ${name}`, options));
    for (const _ of [1, 2]) await type('challenge');
    const orders =
      'U.S.S. Hancock (Move B8,C8,D8) U.S.S. Washington (Move B19,C19) U.S.S. Philadelphia (Move B24,C24,D24,E24)';
    const choose = async (wait: number) => {
      const menu = await type('orders', { orders });
      await world.restart();
      await world.wait(wait);
      return world.answer(bob.select(menu, /Choose a match/, ['press:2:union:0.0:orders']));
    };
    expect(textOf(await choose(HOUR + 1))).toContain('Send it again');
    expect(textOf(await choose(MINUTE))).toContain('Orders taken for Hancock, Washington and Philadelphia');
    expect(textOf(await type('board', { match: '1' }))).toContain('No orders yet');
  });
});
