import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/lib/time.js';
import { textOf } from '../../../src/sandbox/index.js';
import { playing, type Table } from '../../support/table.js';
import { startWorld } from '../../support/world.js';

const settings = (table: Table, options: Record<string, string>) =>
  table.world.answer(table.north.command(table.channel, 'assault settings', options));
/** North is also pinged once by the challenge. */
const turnPings = (table: Table) => table.north.pings().slice(1);

async function northAway(options?: Record<string, string>) {
  const world = await startWorld({ frozen: true });
  const table = await playing(world);
  if (options) await settings(table, options);
  await world.wait(HOUR);
  return { world, table };
}

describe('turn notices', () => {
  it('ping a player who is away, with a link to the board, and again at 80% of their time', async () => {
    const { world, table } = await northAway();
    await table.play('B2-B3');
    expect(turnPings(table)).toMatchObject([
      { channel_id: table.challenge.id, content: expect.stringContaining(table.board.id) },
    ]);
    await world.wait(0.8 * 3 * DAY - SECOND);
    expect(turnPings(table)).toHaveLength(1);
    await world.wait(SECOND);
    await world.wait(HOUR);
    expect(turnPings(table).map(textOf)).toEqual([
      expect.stringContaining('your turn'),
      expect.stringContaining('running low'),
    ]);
  });

  it('spare a player who is at their board, unless they turn out to have left', async () => {
    const world = await startWorld({ frozen: true });
    const table = await playing(world);
    await table.play('B2-B3', 'B9-B8', 'B3-B4', 'B8-B7', 'B4-B3');
    expect(turnPings(table)).toEqual([]);
    await world.wait(MINUTE);
    expect(turnPings(table)).toHaveLength(1);
  });

  it('spare a player who has already looked', async () => {
    const world = await startWorld({ frozen: true });
    const table = await playing(world);
    await table.play('B2-B3');
    await table.command(table.north, 'board');
    await world.wait(HOUR);
    expect(turnPings(table)).toEqual([]);
  });

  it('never pile up in the thread', async () => {
    const { world, table } = await northAway();
    for (const move of ['B2-B3', 'B9-B8', 'B3-B4', 'B8-B7', 'B4-B3', 'B7-B8', 'B3-B2']) {
      await table.play(move);
      await world.wait(HOUR);
      expect(table.thread).toHaveLength(1);
    }
    expect(turnPings(table)).toHaveLength(4);
  });

  it('can come as the board by DM, each replacing the last', async () => {
    const { world, table } = await northAway({ notify: 'dm' });
    for (const move of ['B2-B3', 'B3-B4']) {
      const before = table.dm(table.north);
      await table.play(move);
      const [dm, ...others] = table.north.messages(table.north.dmChannelId);
      expect([dm!.id === before.id, others]).toEqual([false, []]);
      expect(textOf(dm!)).toContain('It is your turn');
      const picked = await world.answer(table.north.select(dm!, /piece/, [move === 'B2-B3' ? 'B9' : 'I9']));
      await table.click(table.north, picked, /^↑/);
      await world.wait(HOUR);
    }
    expect([table.info.turn, turnPings(table)]).toEqual([4, []]);
  });

  it('can be silenced, the reminder and the result too', async () => {
    const { world, table } = await northAway({ notify: 'silent' });
    const dms = table.north.messages(table.north.dmChannelId).map(({ id }) => id);
    await table.play('B2-B3');
    for (const _ of [1, 2]) await world.wait(2.5 * DAY);
    expect(table.info.stage).toBe('over');
    expect(turnPings(table)).toEqual([]);
    expect(table.north.messages(table.north.dmChannelId).map(({ id }) => id)).toEqual(dms);
  });

  it("wait for the end of quiet hours in the player's own time zone", async () => {
    // The frozen world is at 13:00 UTC by now, which is 22:00 in Seoul.
    const { world, table } = await northAway({ quiet: '9pm - 7am', timezone: 'seoul' });
    await table.play('B2-B3');
    await world.wait(9 * HOUR - MINUTE);
    expect(turnPings(table)).toEqual([]);
    await world.wait(MINUTE);
    expect(turnPings(table)).toHaveLength(1);
  });

  it('tell of a result once quiet hours are over', async () => {
    const { world, table } = await northAway({ quiet: '12-20', timezone: 'UTC' });
    await table.click(table.south, await table.command(table.south, 'resign'), 'Yes, resign');
    expect(turnPings(table)).toEqual([]);
    await world.wait(7 * HOUR);
    expect(turnPings(table).map(textOf)).toEqual([expect.stringContaining('by resignation')]);
  });

  it('ignore quiet hours in a live match, which would be lost before they end', async () => {
    const world = await startWorld({ frozen: true });
    const table = await playing(world, { pace: 'live' });
    await settings(table, { quiet: '11-20', timezone: 'UTC' });
    await world.wait(MINUTE);
    await table.play('B2-B3');
    expect(turnPings(table)).toHaveLength(1);
  });

  it('cannot be wiped by the opponent making an offer and taking it back', async () => {
    const { table } = await northAway();
    await table.play('B2-B3');
    const more = await table.click(table.south, await table.command(table.south, 'draw'), 'More…');
    await table.click(table.south, more, 'Take my offer back');
    expect(table.thread.filter((each) => textOf(each).includes('It is your turn'))).toHaveLength(1);
  });

  it('lose their quiet hours along with the time zone, and say so', async () => {
    const { table } = await northAway({ quiet: '10-6am', timezone: 'UK' });
    expect(textOf(await settings(table, { quiet: '22-7', timezone: 'off' }))).toContain(
      'need your time zone',
    );
    expect(textOf(await settings(table, { timezone: 'off' }))).toMatch(
      /quiet hours are off too.*Quiet hours: \*\*none.*Time zone: \*\*not set/s,
    );
  });

  it('are set with clear refusals that change nothing', async () => {
    const { table } = await northAway();
    expect(textOf(await settings(table, { notify: 'dm', quiet: '22-7' }))).toContain('need your time zone');
    expect(textOf(await settings(table, { notify: 'dm', timezone: 'Atlantis' }))).toContain(
      'not a time zone',
    );
    expect(textOf(await settings(table, {}))).toContain('a ping in the thread');
    expect(textOf(await settings(table, { quiet: '22-7', timezone: 'UTC+2' }))).toMatch(
      /22:00–07:00.*\n.*UTC\+2/,
    );
  });
});
