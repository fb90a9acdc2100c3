import { describe, expect, it } from 'vitest';
import { DAY } from '../../../src/lib/time.js';
import { buttonsOf, textOf } from '../../../src/sandbox/index.js';
import { until } from '../../support/process.js';
import { challenged, EPHEMERAL, NORTH_ARMY, placing, SOUTH_ARMY } from '../../support/table.js';
import {
  carrying,
  expectInStep,
  faultyWorld,
  isAnswer,
  loggedMoves,
  MOVES,
  matchAfter,
  picked,
  reports,
  shows,
  typeMove,
} from './scene.js';

const EARLIER_PANEL = /^🚫 That was an earlier panel/m;

describe('a click is applied once', () => {
  it('when it is doubled, and both clicks are answered', async () => {
    const { world, table, north } = await matchAfter(3);
    const panel = await picked(table, north, 'D7');
    const answers = await Promise.all([1, 2].map(() => world.answer(north.click(panel, /Attack D6/))));
    expect(answers.filter((each) => EARLIER_PANEL.test(textOf(each)))).toHaveLength(1);
    expectInStep(table, 4);
    expect(reports(table)).toEqual([4]);
  });

  it('when two devices choose different moves', async () => {
    const { world, table, south } = await matchAfter(0);
    const phone = await picked(table, south, 'D2', await table.click(south, table.dm(south), 'My board'));
    const laptop = await picked(table, south, 'G2');
    const [, second] = await Promise.all([
      world.answer(south.click(phone, /D4/)),
      world.answer(south.click(laptop, /G4/)),
    ]);
    expect(textOf(second)).toMatch(EARLIER_PANEL);
    expectInStep(table, 1);
  });

  it('when the gateway replays it, even to a bot that has restarted', async () => {
    const { world, sandbox, table, south } = await matchAfter(0);
    await table.play('C2-C3', 'C9-C8', 'C3-C2', 'C8-C9');
    const replays = () => world.requests.filter(({ code }) => code === 40060);
    await table.move(south, 'C2-C3');
    sandbox.gateway.replayLast();
    await world.restart();
    sandbox.gateway.replayLast();
    await until(() => replays().length > 0);
    await world.settle();
    expect(loggedMoves(table)).toHaveLength(5);
    expect(south.messages(table.channel).filter((each) => textOf(each).startsWith('🚫'))).toEqual([]);
  });

  it('when it is a replayed challenge', async () => {
    const world = await faultyWorld();
    const table = await challenged(world);
    await world.restart();
    world.sandbox.gateway.replayLast();
    await until(() => world.requests.some(({ code }) => code === 40060));
    expect(world.store.matches.openOf(table.south.id)).toEqual([table.id]);
  });

  it('when both players press Ready together', async () => {
    const world = await faultyWorld();
    const table = await placing(world);
    const south = await table.command(table.south, 'setup', { army: SOUTH_ARMY });
    const north = await table.command(table.north, 'setup', { army: NORTH_ARMY });
    await Promise.all([table.click(table.south, south, 'Ready'), table.click(table.north, north, 'Ready')]);
    await world.settle();
    expect(world.store.log.length(table.id)).toBe(2);
    expect(shows(world, table.south.message(south.id)!, 0, 'south')).toBe(true);
    expect(shows(world, table.north.message(north.id)!, 0, 'north')).toBe(true);
    expectInStep(table, 0);
  });
});

describe('a click changes nothing', () => {
  it("on yesterday's button, though its move is legal again", async () => {
    const { world, table, south } = await matchAfter(0);
    const yesterday = await picked(table, south, 'G2');
    await table.play(...MOVES.slice(0, 2));
    await world.wait(DAY);
    const answer = await table.click(south, yesterday, /G4/);
    expect(textOf(answer)).toMatch(EARLIER_PANEL);
    expect(textOf(answer)).toContain('**Your move**');
    expectInStep(table, 2);
  });

  it("when a stranger or the opponent sends a player's button", async () => {
    const { world, table, south, north } = await matchAfter(0);
    const move = buttonsOf(await picked(table, south, 'D2')).find(({ label }) => label!.includes('D4'))!;
    const { carol } = world.users;
    const answers = [
      await world.answer(carol.press(table.board, move.custom_id!)),
      await world.answer(north.press(table.board, move.custom_id!)),
      await world.answer(carol.press(table.board, `resign-confirmed:${table.id}:play`)),
      await table.click(carol, table.board, 'My board'),
    ];
    for (const answer of answers)
      expect(answer).toMatchObject({
        content: expect.stringMatching(/^🚫/m),
        flags: EPHEMERAL,
        attachments: [],
      });
    expect(table.info.stage).toBe('play');
    expectInStep(table, 0);
  });
});

describe('a move as the clock runs out', () => {
  it('counts with a millisecond left', async () => {
    const { world, table } = await matchAfter(0, { frozen: true });
    await world.wait(table.info.players[0]!.deadline! - world.now() - 1);
    await table.play(MOVES[0]);
    await world.wait(1);
    expect(table.info.stage).toBe('play');
    expectInStep(table, 1);
  });

  it('is refused if the time runs out while it is on its way, and the match ends once', async () => {
    const { world, table, south } = await matchAfter(0, { frozen: true });
    await world.wait(table.info.players[0]!.deadline! - world.now() - 1);
    const move = typeMove(table, south, MOVES[0]);
    await world.wait(1);
    expect(textOf(await world.answer(move))).toBe('🚫 That match is over: the time ran out.');
    expect(table.info.result).toEqual({ winner: 'north', reason: 'timeout' });
    expect(loggedMoves(table)).toEqual([]);
    expect(carrying(table.publicMessages, 'open-board.png')).toHaveLength(1);
  });
});

describe('a bot that is behind defers', () => {
  /** The click is two seconds old when the bot gets to it. */
  async function behind(moves: number) {
    const scene = await matchAfter(moves, { frozen: true });
    const { world } = scene;
    const late = async <T>(click: Promise<T>) => {
      const from = world.requests.length;
      await world.wait(2000);
      return { outcome: await world.does(click), requests: world.requests.slice(from) };
    };
    return { ...scene, late };
  }

  it('a click on the public board into a new private message', async () => {
    const { world, table, south, late } = await behind(0);
    const board = table.board;
    const { outcome, requests } = await late(south.click(board, 'My board'));
    expect([outcome.callbackType, outcome.message!.flags & EPHEMERAL]).toEqual([5, EPHEMERAL]);
    expect(shows(world, outcome.message!, 0, 'south')).toBe(true);
    expect(new Set(requests.map(({ audience }) => audience))).toEqual(new Set([south.id]));
    expect(table.board).toEqual(board);
  });

  it('a typed move into a private reply', async () => {
    const { table, south, late } = await behind(0);
    const { outcome } = await late(typeMove(table, south, MOVES[0]));
    expect([outcome.callbackType, outcome.message!.flags & EPHEMERAL]).toEqual([5, EPHEMERAL]);
    expect(textOf(outcome.message!)).toContain('You moved D2-D4');
    expectInStep(table, 1);
  });

  it('a click on a panel into an edit of that panel', async () => {
    const { world, table, south, late } = await behind(0);
    const panel = await picked(table, south, 'D2');
    const { outcome } = await late(south.click(panel, /D4/));
    expect(outcome.callbackType).toBe(6);
    expect(textOf(south.message(panel.id)!)).toContain('You moved D2-D4');
    await table.play(MOVES[1]);
    expect(textOf(south.message(panel.id)!)).toContain('**Your move**');
    expect(world.requests.filter((request) => isAnswer(request) && request.code)).toEqual([]);
    expectInStep(table, 2);
  });

  it('and keeps an apology private too', async () => {
    const { world, sandbox, table, south, late } = await behind(0);
    world.expectsErrors = true;
    const panel = await table.command(south, 'board');
    sandbox.setFault(({ method }) => (method === 'PATCH' ? { status: 400, code: 40005 } : undefined));
    for (const click of [
      () => south.click(table.board, 'My board'),
      () => south.select(panel, /piece/, ['D2']),
    ]) {
      const { requests } = await late(click());
      expect(new Set(requests.map(({ audience }) => audience))).toEqual(new Set([south.id]));
      expect(textOf(south.messages(table.channel).at(-1)!)).toMatch(/^⚠️ Something went wrong/);
    }
  });
});
