import Database from 'better-sqlite3';
import { describe, expect, it, onTestFinished } from 'vitest';
import { DAY, MINUTE } from '../../../src/lib/time.js';
import { handOver, until } from '../../support/process.js';
import { playing, type Table } from '../../support/table.js';
import type { World } from '../../support/world.js';
import { carrying, expectInStep, FIGHT, MOVES, matchAfter, reports, typeMove } from './scene.js';

/** No file of the process can grow past 2 MiB, or 4 where the shell counts in kilobytes. */
const SMALL_DISK = ['sh', '-c', 'ulimit -f 4096 && exec "$@"', 'sh'];

function connect({ databasePath }: World) {
  const database = new Database(databasePath);
  onTestFinished(() => void database.close());
  return database;
}

/** Pads the write-ahead log past the limit, so that the system refuses the bot's every write. */
function diskOf(world: World) {
  const database = connect(world);
  database.pragma('synchronous = OFF');
  database.pragma('wal_autocheckpoint = 0');
  const version = database.pragma('user_version', { simple: true });
  return {
    fill() {
      for (let page = 0; page < 1100; page++) database.pragma(`user_version = ${version}`);
    },
    free: () => database.pragma('wal_checkpoint(TRUNCATE)'),
  };
}

describe.skipIf(process.platform === 'win32')('a full disk', () => {
  it('refuses moves clearly, sends nothing twice, stops the clocks, logs little and recovers', async () => {
    const { world, sandbox, table, south, north } = await matchAfter(2);
    const bot = await handOver(world, { wrapper: SMALL_DISK });
    const disk = diskOf(world);
    const boardEdits = () =>
      world.requests.filter(({ path }) => path.endsWith(`/messages/${table.challenge.id}`)).length;
    const deadline = async () => /runs out <t:(\d+)/.exec((await table.command(north, 'board')).content)![1]!;
    const editsBefore = boardEdits();

    // It fills at the worst moment: the board is edited, and that cannot be noted.
    sandbox.setFault(({ path }) => void (path.endsWith(table.challenge.id) && disk.fill()));
    await table.move(south, MOVES[2]);
    await until(() => bot.output.includes('Delivery is waiting for the database'));
    sandbox.setFault(undefined);
    expect((await table.move(north, FIGHT)).content).toMatch(/disk is full or failing\. Nothing changed/);

    const first = Number(await deadline());
    await until(() => bot.output.includes('Upkeep failed'));
    await until(async () => Number(await deadline()) >= first + 2, 500);
    expect(boardEdits()).toBe(editsBefore + 1);
    expect(bot.errors.length).toBeLessThan(6);

    disk.free();
    expect((await typeMove(table, north, FIGHT)).message!.content).toContain('both fell');
    await until(() => reports(table).length > 0);
    expect(await bot.signal('SIGTERM')).toBe(0);
    await world.startBot();
    expectInStep(table, 4);
    expect(reports(table)).toEqual([4]);
  });
});

describe('one corrupt match', () => {
  const SPOIL_SNAPSHOT = "UPDATE secrets SET snapshot = replace(snapshot, 'TK', 'SC') WHERE matchId = 1";

  it('is rebuilt from its log if only its snapshot is damaged', async () => {
    const { world, table } = await matchAfter(3);
    connect(world).exec(SPOIL_SNAPSHOT);
    await table.play(FIGHT);
    expectInStep(table, 4);
  });

  async function damaged(spoilLog: string) {
    const { world, table } = await matchAfter(2);
    world.expectsErrors = true;
    const good = await playing(world, { channel: world.sandbox.channels.general, pace: 'untimed' });
    connect(world).exec(`${SPOIL_SNAPSHOT}; ${spoilLog} WHERE matchId = 1 AND number = 4`);
    await world.restart();
    return { world, table, good };
  }

  async function expectOnlyItEnded(table: Table, good: Table) {
    expect(table.info).toMatchObject({ stage: 'void', result: { reason: 'damaged' } });
    expect(table.board.content).toContain('the stored match could not be read');
    expect(carrying(table.publicMessages, 'open-board.png')).toEqual([]);
    await good.play(MOVES[0]);
    expectInStep(good, 1);
    await table.world.wait(MINUTE);
    expect(table.world.store.outbox.countDue(Infinity)).toBe(0);
  }

  it.each([
    { what: 'garbage', spoilLog: 'UPDATE actions SET action = \'{"type":\'' },
    { what: 'an illegal move', spoilLog: "UPDATE actions SET action = replace(action, 'D7', 'D1')" },
    { what: 'a row missing', spoilLog: 'DELETE FROM actions' },
  ])('with $what in its log says so, harms no other, and can be resigned', async ({ spoilLog }) => {
    const { world, table, good } = await damaged(spoilLog);
    const { south } = table;
    expect((await table.move(south, MOVES[2])).content).toMatch(/^⚠️ Match #1 is damaged/);
    const list = await world.answer(south.command(good.channel, 'assault matches'));
    expect(list.content).toMatch(/#2/);
    await table.click(south, await table.command(south, 'resign'), 'Yes, resign');
    await expectOnlyItEnded(table, good);
  });

  it('is not taken for a match in placement when its log has lost an army', async () => {
    const { world, table, south } = await matchAfter(0);
    world.expectsErrors = true;
    connect(world).exec('DELETE FROM actions WHERE number = 2');
    expect((await table.command(south, 'board')).content).toMatch(/^⚠️ Match #1 is damaged/);
  });

  it('ends with no result when its clock runs out', async () => {
    const { world, table, good } = await damaged('DELETE FROM actions');
    await world.wait(6 * DAY);
    await expectOnlyItEnded(table, good);
  });
});
