import { describe, expect, it } from 'vitest';
import { Chance } from '../../../bench/soak/chance.js';
import { formatMove, formatSetup } from '../../../src/games/assault/input/notation.js';
import { bySide } from '../../../src/games/assault/rules/board.js';
import { DAY, MINUTE } from '../../../src/lib/time.js';
import { type BotRequest, textOf } from '../../../src/sandbox/index.js';
import { handOver } from '../../support/process.js';
import { challenged, playing } from '../../support/table.js';
import {
  carrying,
  dmsOf,
  expectInStep,
  FIGHT,
  faultyWorld,
  isAnswer,
  isReport,
  isSend,
  killAt,
  matchAfter,
  pictureFor,
  reports,
  typeMove,
} from './scene.js';
import { writeScript } from './short-match.js';

describe('SIGKILL', () => {
  it('between commit and answer loses nothing, and the move is safe to repeat', async () => {
    const { world, table, north } = await matchAfter(3);
    const bot = await handOver(world);
    void typeMove(table, north, FIGHT);
    await killAt(world, bot, () => true, false);
    expect(reports(table)).toEqual([]);

    await world.startBot();
    expect(textOf(await table.move(north, FIGHT))).toMatch(/^✅ That already counted/m);
    expectInStep(table, 4);
    expect(reports(table)).toEqual([4]);
  });

  it.each([
    { restart: 'at once', downMs: 0 },
    { restart: 'after Discord has forgotten the nonce', downMs: 10 * MINUTE },
  ])('after Discord took a report posts it once, with a restart $restart', async ({ downMs }) => {
    const { world, table, north } = await matchAfter(3);
    const bot = await handOver(world);
    void typeMove(table, north, FIGHT);
    await killAt(world, bot, isReport, true);
    expect(reports(table)).toEqual([4]);

    await world.wait(downMs);
    await world.startBot();
    expectInStep(table, 4);
    expect(reports(table)).toEqual([4]);
  });

  it('after Discord took a new board leaves one board', async () => {
    const { world, sandbox, table, south } = await matchAfter(0);
    const bot = await handOver(world);
    sandbox.deleteMessage(table.challenge.id);
    void typeMove(table, south, 'D2-D4');
    await killAt(world, bot, (request) => isSend(request) && request.files.length > 0, true);

    await world.wait(10 * MINUTE);
    await world.startBot();
    await table.play('D9-D7');
    expectInStep(table, 2);
  });

  it.each<{ what: string; options: Record<string, string>; waitMs: number; shown: string }>([
    { what: 'a challenge', options: {}, waitMs: 2 * DAY, shown: 'expired' },
    { what: 'a board against the computer', options: { level: 'easy' }, waitMs: MINUTE, shown: 'is placing' },
  ])('after Discord took $what still keeps that message up', async ({ options, waitMs, shown }) => {
    const world = await faultyWorld();
    const { alice, dave } = world.users;
    const bot = await handOver(world);
    void alice.command(world.channel, 'assault challenge', options);
    await killAt(world, bot, isAnswer, true);

    await world.startBot();
    await world.wait(waitMs);
    expect(dave.messages(world.channel).map(textOf)).toEqual([expect.stringContaining(shown)]);
  });

  it('after Discord took a placement DM leaves each player one', async () => {
    const world = await faultyWorld();
    const table = await challenged(world);
    const bot = await handOver(world);
    void table.north.click(table.challenge, 'Accept');
    await killAt(world, bot, isSend, true);

    await world.wait(10 * MINUTE);
    await world.startBot();
    expect([dmsOf(table.south).length, dmsOf(table.north).length]).toEqual([1, 1]);
    expect(world.sandbox.threads(table.channel)).toHaveLength(1);
  });

  it.each([
    { when: 'before anything is said', isTheMoment: () => true, taken: false },
    {
      when: 'as Discord takes the result',
      isTheMoment: (request: BotRequest) => isSend(request) && request.files.length === 2,
      taken: true,
    },
  ])('right after the winning move, $when, posts the result once', async ({ isTheMoment, taken }) => {
    const script = writeScript(new Chance(1));
    const final = script.battles.south.at(-1)!;
    const moves = final.moves.map(formatMove);
    const world = await faultyWorld();
    const table = await playing(world, { armies: bySide((side) => formatSetup(script.setups[side])) });
    await table.play(...moves.slice(0, -1));
    const bot = await handOver(world);
    void typeMove(table, table[final.position.result!.winner!], moves.at(-1)!);
    await killAt(world, bot, isTheMoment, taken);

    await world.wait(10 * MINUTE);
    await world.startBot();
    expect(carrying(table.publicMessages, 'open-board.png')).toHaveLength(1);
    expect(reports(table)).toHaveLength(4);
    expect(world.sandbox.file(table.board.attachments[0]!).equals(pictureFor(final, 'public'))).toBe(true);
    expect(world.store.outbox.countDue(Infinity)).toBe(0);
  });
});

describe('SIGTERM', () => {
  it('finishes the answer under way, empties the outbox and exits 0', async () => {
    const { world, sandbox, table, north } = await matchAfter(3);
    const bot = await handOver(world);
    sandbox.setFault((request) => {
      if (isAnswer(request)) void bot.signal('SIGTERM');
      return undefined;
    });
    expect((await typeMove(table, north, FIGHT)).acknowledged).toBe(true);
    expect(await bot.exited).toBe(0);
    expect(reports(table)).toEqual([4]);
    expect(bot.errors).toEqual([]);
  });

  it('exits 0 though Discord hangs, and the next start delivers the rest', async () => {
    const { world, sandbox, table, north } = await matchAfter(3);
    const bot = await handOver(world);
    sandbox.setFault((request) => (isAnswer(request) ? undefined : 'hang'));
    await typeMove(table, north, FIGHT);
    expect(await bot.signal('SIGTERM')).toBe(0);

    sandbox.setFault(undefined);
    await world.startBot();
    await world.wait(MINUTE);
    expectInStep(table, 4);
    expect(reports(table)).toEqual([4]);
  });
});
