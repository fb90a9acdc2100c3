import { describe, expect, it } from 'vitest';
import { textOf } from '../../../src/sandbox/index.js';
import { handOver, until } from '../../support/process.js';
import type { World } from '../../support/world.js';
import { connect, expectInStep, FIGHT, MOVES, matchAfter, reports, typeMove } from './scene.js';

/** No file of the process can grow past 2 MiB, or 4 where the shell counts in kilobytes. */
const SMALL_DISK = ['sh', '-c', 'ulimit -f 4096 && exec "$@"', 'sh'];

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
    const deadline = async () => /runs out <t:(\d+)/.exec(textOf(await table.command(north, 'board')))![1]!;
    const editsBefore = boardEdits();

    // It fills at the worst moment: the board is edited, and that cannot be noted.
    sandbox.setFault(({ path }) => void (path.endsWith(table.challenge.id) && disk.fill()));
    await table.move(south, MOVES[2]);
    await until(() => bot.output.includes('Delivery is waiting for the database'));
    sandbox.setFault(undefined);
    expect(textOf(await table.move(north, FIGHT))).toMatch(/disk is full or failing\. Nothing changed/);

    const first = Number(await deadline());
    await until(() => bot.output.includes('Upkeep failed'));
    await until(async () => Number(await deadline()) >= first + 2, 500);
    expect(boardEdits()).toBe(editsBefore + 1);
    expect(bot.errors.length).toBeLessThan(6);

    disk.free();
    expect(textOf((await typeMove(table, north, FIGHT)).message!)).toContain('Tank **fell**');
    await until(() => reports(table).length > 0);
    expect(await bot.signal('SIGTERM')).toBe(0);
    await world.startBot();
    expectInStep(table, 4);
    expect(reports(table)).toEqual([4]);
  });
});
