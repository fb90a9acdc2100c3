import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/lib/time.js';
import { textOf } from '../../../src/sandbox/index.js';
import { placing, playing, SOUTH_ARMY, type Table } from '../../support/table.js';
import { startWorld } from '../../support/world.js';

/** How far off the deadline on the public board is. */
function timeShown(table: Table) {
  return (
    Number(/(?:time runs out|abandoned) <t:(\d+):R>/.exec(textOf(table.board))![1]) * SECOND -
    table.world.now()
  );
}

// The world's clock only moves when a test moves it, but timestamps are in whole seconds.
const about = (ms: number) => expect.toSatisfy((value: number) => Math.abs(value - ms) <= SECOND);
const startStill = () => startWorld({ frozen: true });

describe('clocks', () => {
  it('at live pace give 20 minutes and 10 seconds a move, and running out loses', async () => {
    const world = await startStill();
    const table = await playing(world, { pace: 'live' });
    expect(timeShown(table)).toEqual(about(20 * MINUTE));
    await world.wait(5 * MINUTE);
    await table.play('B2-B3');
    expect(textOf(table.board)).toContain('South has 15 min');
    await table.play('B9-B8');
    await world.wait(15 * MINUTE + 9 * SECOND);
    expect(table.info.stage).toBe('play');
    await world.wait(SECOND);
    expect(textOf(table.publicMessages.at(-1)!)).toContain('(North) **wins** on time');
    expect(table.publicMessages.at(-1)!.attachments).toHaveLength(2);
  });

  it('by default give 3 days and 12 hours a move, up to 5 days', async () => {
    const table = await playing(await startStill());
    const shown = [timeShown(table)];
    for (const [south, north] of [
      [2, 9],
      [3, 8],
      [2, 9],
      [3, 8],
      [2, 9],
    ]) {
      await table.play(`B${south}-B${5 - south!}`, `B${north}-B${17 - north!}`);
      shown.push(timeShown(table));
    }
    expect(shown).toEqual([3, 3.5, 4, 4.5, 5, 5].map((days) => about(days * DAY)));
  });

  it('when untimed, abandon a match after 30 idle days, with no winner', async () => {
    const world = await startStill();
    const table = await playing(world, { pace: 'untimed' });
    await world.wait(29 * DAY);
    await table.play('B2-B3', 'B9-B8');
    await world.wait(29 * DAY);
    expect(timeShown(table)).toEqual(about(DAY));
    await world.wait(DAY);
    expect(textOf(table.publicMessages.at(-1)!)).toContain('Abandoned with no winner');
  });

  it('cancel a match whose placement is missed, and show neither army', async () => {
    const world = await startStill();
    const table = await placing(world, { pace: 'live' });
    await table.place(table.south, SOUTH_ARMY);
    await world.wait(10 * MINUTE);
    expect(textOf(table.board)).toContain('no result: a side did not place in time');
    expect([...table.publicMessages, ...table.thread].flatMap(({ attachments }) => attachments)).toEqual([]);
    expect(textOf(table.south.pings().at(-1)!)).toContain('no result');
  });

  it('charge nobody for time while the bot was down', async () => {
    const world = await startStill();
    const table = await playing(world, { pace: 'live' });
    await world.wait(5 * MINUTE);
    await world.stopBot();
    await world.wait(3 * HOUR);
    await world.startBot();
    expect(table.info.stage).toBe('play');
    expect(timeShown(table)).toEqual(about(15 * MINUTE));
    await world.wait(15 * MINUTE);
    expect(table.info.result).toEqual({ winner: 'north', reason: 'timeout' });
  });
});

describe('a pause', () => {
  it('needs both players to begin and to end, and stops clocks and moves', async () => {
    const world = await startStill();
    const table = await playing(world, { pace: 'live' });
    await table.command(table.south, 'pause');
    await world.wait(5 * MINUTE);
    await table.click(table.north, table.north.pings().at(-1)!, 'Accept pause');
    await world.wait(2 * DAY);
    expect(textOf(table.board)).toContain('Paused');
    expect(textOf(await table.move(table.south, 'B2-B3'))).toContain('paused');
    await table.command(table.north, 'resume');
    expect(textOf(table.board)).toContain('Paused');
    await table.command(table.south, 'resume');
    expect(timeShown(table)).toEqual(about(15 * MINUTE));
  });

  it('ends by itself after 14 days, so that the match still ends', async () => {
    const world = await startStill();
    const table = await playing(world);
    await table.command(table.south, 'pause');
    await table.command(table.north, 'pause');
    await world.wait(14 * DAY);
    expect(textOf(table.south.pings().at(-1)!)).toContain('pause is over');
    await world.wait(3 * DAY);
    expect(table.info.result).toEqual({ winner: 'north', reason: 'timeout' });
  });
});

describe('a vacation', () => {
  const away = (table: Table, days: number) =>
    table.world.answer(table.south.command(table.channel, 'assault vacation', { days }));

  it('stops only that player, and only in daily matches', async () => {
    const world = await startStill();
    const [mine, theirs, untimed] = [
      await playing(world),
      await playing(world),
      await playing(world, { pace: 'untimed' }),
    ];
    await theirs.play('B2-B3');
    await world.wait(DAY);
    await away(mine, 10);
    expect([mine, theirs, untimed].map(timeShown)).toEqual([12, 2, 29].map((days) => about(days * DAY)));
    expect(textOf(mine.board)).toContain('back from vacation');
    await theirs.play('B9-B8');
    expect(timeShown(theirs)).toEqual(about(13.5 * DAY));
  });

  it('has 14 days a year, and coming back early saves the rest', async () => {
    const world = await startStill();
    const table = await playing(world);
    await away(table, 14);
    await world.wait(4 * DAY);
    expect(textOf(await away(table, 0))).toContain('Left this year: 10 d');
    expect(timeShown(table)).toEqual(about(3 * DAY));
    expect(textOf(await away(table, 11))).toContain("10 of this year's 14 days");
    await world.wait(365 * DAY);
    expect(textOf(await away(table, 14))).toContain('on vacation');
  });
});
