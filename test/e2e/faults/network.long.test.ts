import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { moveBoard } from '../../../src/discord/outbox/board-address.js';
import { DAY, HOUR, MINUTE } from '../../../src/lib/time.js';
import { type Fault, textOf } from '../../../src/sandbox/index.js';
import { must } from '../../support/games.js';
import { until } from '../../support/process.js';
import { challenged, NORTH_ARMY, SOUTH_ARMY } from '../../support/table.js';
import {
  dmsOf,
  expectInStep,
  FIGHT,
  fail,
  faultyWorld,
  isAnswer,
  isReport,
  isSend,
  loggedMoves,
  MOVES,
  matchAfter,
  reports,
  typeMove,
} from './scene.js';

const FAULTS: { name: string; fault: Fault }[] = [
  { name: 'a 429', fault: { status: 429, retryAfterMs: 100 } },
  { name: 'a global 429', fault: { status: 429, retryAfterMs: 100, global: true } },
  { name: 'a 500', fault: { status: 500 } },
  { name: 'a 502 after it was carried out', fault: { status: 502, afterCommit: true } },
  { name: 'a reset', fault: 'reset' },
  { name: 'a reset after it was carried out', fault: 'reset-after-commit' },
  { name: 'a time-out', fault: 'hang' },
];

describe.each(FAULTS)('$name', ({ fault }) => {
  it('on a report and on an answer loses and doubles nothing', async () => {
    // A hung answer must be rescued well before the time-out.
    const { world, table, south } = await matchAfter(3, { requestTimeoutMs: 3000 });
    fail(world, isReport, fault);
    await table.play(FIGHT);
    await world.wait(10 * MINUTE);
    expect(reports(table)).toEqual([4]);

    fail(world, isAnswer, fault);
    expect(textOf(await table.move(south, MOVES[4]))).toContain('You moved G2-G4');
    expectInStep(table, 5);
    expect(world.requests.filter((request) => request.fault)).toHaveLength(2);
  });
});

describe('an outage of the API', () => {
  it('is met with backing off and few log lines, and all is posted in order after it', async () => {
    const { world, sandbox, table } = await matchAfter(3, { frozen: true });
    sandbox.setFault(({ path }) => (path.startsWith('/channels') ? { status: 503 } : undefined));
    await table.play(...MOVES.slice(3));
    const failed = () => world.requests.filter(({ fault }) => fault).length;
    const before = failed();
    for (let tick = 0; tick < 200; tick++) await world.wait(250);
    expect(failed() - before).toBeLessThan(40);
    expect(world.logs).toHaveLength(1);

    sandbox.setFault(undefined);
    await world.wait(MINUTE);
    expectInStep(table, 8);
    expect(reports(table)).toEqual([4, 8]);
  });

  it('costs no outbox item that grew old while the bot was off', async () => {
    const { world, table } = await matchAfter(3);
    fail(world, isReport, { status: 503 }, Infinity);
    await table.play(FIGHT);
    await world.stopBot();
    await world.wait(20 * DAY);
    await world.startBot();
    world.sandbox.setFault(undefined);
    await world.wait(MINUTE);
    expect(reports(table)).toEqual([4]);
  });

  it('leaves a move whose every answer was lost safe to repeat', async () => {
    const { world, table, north } = await matchAfter(3);
    const panel = await table.command(north, 'board');
    fail(world, isAnswer, { status: 500 }, Infinity);
    void typeMove(table, north, FIGHT);
    await until(() => loggedMoves(table).length === 4);
    await world.settle();
    world.sandbox.setFault(undefined);
    await world.wait(MINUTE);
    expect(textOf(north.message(panel.id)!)).toContain('Tank **fell**');
    expect(textOf(await table.move(north, FIGHT))).toMatch(/^✅ That already counted/m);
    expectInStep(table, 4);
  });

  it("takes a proxy's refusal for no news about the thread or the DMs", async () => {
    const world = await faultyWorld();
    world.expectsErrors = true;
    const table = await challenged(world);
    fail(world, (request) => !isAnswer(request), { status: 403 }, Infinity);
    await table.click(table.north, table.challenge, 'Accept');
    world.sandbox.setFault(undefined);
    await world.wait(MINUTE);
    expect(world.sandbox.threads(table.channel)).toHaveLength(1);
    expect([dmsOf(table.south).length, dmsOf(table.north).length]).toEqual([1, 1]);
  });
});

describe('a message whose answer was lost, and which the match has since outrun', () => {
  it('is brought up to date, if it is a placement DM', async () => {
    const world = await faultyWorld({ frozen: true });
    const table = await challenged(world);
    fail(world, isSend, 'reset-after-commit');
    await table.click(table.north, table.challenge, 'Accept');
    fail(world, ({ method }) => method === 'GET', { status: 503 }, Infinity);
    await table.place(table.south, SOUTH_ARMY);
    await table.place(table.north, NORTH_ARMY);
    world.sandbox.setFault(undefined);
    await world.wait(MINUTE);
    for (const side of ['south', 'north'] as const)
      expect(dmsOf(table[side]).map(textOf)).toEqual([expect.stringContaining('is under way')]);
  });

  it('is removed, if it is a ping', async () => {
    const { world, table, south } = await matchAfter(0, { frozen: true });
    await world.wait(HOUR);
    fail(world, isSend, 'reset-after-commit');
    await table.play(MOVES[0]);
    expect(table.thread).toHaveLength(1);
    await table.click(south, await table.command(south, 'resign'), 'Yes, resign');
    expect(table.thread).toMatchObject([{ content: expect.stringContaining('is over') }]);
  });

  it('is looked for once and replaced, if it is a ping in a channel that the board has left', async () => {
    const { world, sandbox, table, south, north } = await matchAfter(0, { frozen: true });
    await world.wait(HOUR);
    fail(world, isSend, 'reset-after-commit');
    await table.play(MOVES[0]);
    const [ping] = table.thread;
    const dms = dmsOf(north).map(({ id }) => id);
    must(moveBoard(world, table.info, { channelId: sandbox.channels.general, wantsThread: false }));
    await world.wait(MINUTE);

    const lookUps = world.requests.filter(
      ({ method, path }) => method === 'GET' && path === `/channels/${ping!.channel_id}/messages`,
    );
    const pings = south
      .messages(sandbox.channels.general)
      .filter((each) => textOf(each).startsWith(textOf(ping!).slice(0, 30)));
    expect([lookUps.length, pings.length, south.message(ping!.id)]).toEqual([1, 1, undefined]);
    expect(dmsOf(north).map(({ id }) => id)).toEqual(dms);
  });
});

describe('a dropped gateway', () => {
  it.each([
    { how: 'resumed', resumable: true, identifies: 1 },
    { how: 'replaced', resumable: false, identifies: 2 },
  ])("is $how, and the time without it is on nobody's clock", async ({ resumable, identifies }) => {
    const { world, sandbox, table } = await matchAfter(0, { frozen: true });
    const timeLeft = () => table.info.players[0]!.deadline! - world.now();
    /** Whether time passes without the player being charged for it. */
    const isStopped = async () => {
      await world.settle();
      const before = timeLeft();
      await world.wait(1);
      return timeLeft() >= before;
    };
    sandbox.gateway.setReachable(false);
    sandbox.gateway.drop({ resumable });
    await until(isStopped);
    await world.wait(10 * DAY);
    sandbox.gateway.setReachable(true);
    await until(async () => !(await isStopped()));

    expect(sandbox.gateway.identifies).toBe(identifies);
    expect(Math.abs(timeLeft() - 3 * DAY)).toBeLessThan(HOUR);
    expect(textOf(table.board)).toContain(`<t:${Math.floor(table.info.players[0]!.deadline! / 1000)}:R>`);
    await table.play(MOVES[0]);
    expectInStep(table, 1);
  });

  it('that gives no sign, as when the machine sleeps, is charged to nobody either', async () => {
    const { world, table } = await matchAfter(0);
    const { now } = Date;
    const clock = vi.spyOn(Date, 'now').mockImplementation(() => now() + 10 * DAY);
    onTestFinished(() => clock.mockRestore());
    await world.settle();
    await table.play(MOVES[0]);
    expect(table.info.players[0]!.bankMs).toBeGreaterThan(3 * DAY);
  });

  it('brings a click made meanwhile, which is applied once however late', async () => {
    const { world, sandbox, table, south } = await matchAfter(0);
    sandbox.gateway.drop({ resumable: true });
    void typeMove(table, south, MOVES[0]);
    await world.wait(MINUTE);
    await until(() => loggedMoves(table).length > 0);
    await world.settle();
    expect(textOf(await table.move(south, MOVES[0]))).toMatch(/^✅ That already counted/m);
    expectInStep(table, 1);
  });
});
