import { describe, expect, it } from 'vitest';
import { GAMES } from '../../../src/games/index.js';
import { DAY, HOUR, MINUTE } from '../../../src/lib/time.js';
import { type BotRequest, type Message, textOf } from '../../../src/sandbox/index.js';
import { openStore } from '../../../src/store/index.js';
import { challenged, labelsOf, placing, playing, resign, SOUTH_ARMY } from '../../support/table.js';
import type { World } from '../../support/world.js';
import {
  carrying,
  dmsOf,
  expectInStep,
  FIGHT,
  fail,
  faultyWorld,
  isReport,
  isSend,
  MOVES,
  matchAfter,
  reports,
} from './scene.js';

const AUTOMOD = { status: 400, code: 200000 };

const isPublicSend = (request: BotRequest) => isSend(request) && request.audience === 'public';
const filesOf = (message: Message) => message.attachments.map(({ filename }) => filename);

function expectTextBoard(message: Message) {
  expect(message.attachments).toEqual([]);
  expect(textOf(message)).toMatch(/### Text board\n.+limiting uploads in this server.*in a DM with me\./s);
}

describe('a refused DM', () => {
  it.each([20026, 40003, 40004, 20009] as const)('with %i goes to the thread', async (code) => {
    const world = await faultyWorld();
    const { bob } = world.users;
    await world.answer(bob.command(world.channel, 'assault settings', { notify: 'dm' }));
    bob.refuseDms(code);
    const table = await playing(world);
    expect(textOf(bob.pings().at(-1)!)).toContain('I could not send you a DM');
    await world.wait(HOUR);
    await table.play(MOVES[0]);
    expect(textOf(bob.pings().at(-1)!)).toMatch(/your turn.*could not DM you/s);
  });

  it.each([400, 403])('with an unlisted code and status %i, at sending, goes there too', async (status) => {
    const world = await faultyWorld();
    const { bob } = world.users;
    fail(
      world,
      (request) => isSend(request) && request.audience === bob.id,
      { status, code: 98765 },
      Infinity,
    );
    await placing(world);
    expect(textOf(bob.pings().at(-1)!)).toContain('I could not send you a DM');
    expect(world.requests.filter(({ fault }) => fault)).toHaveLength(1);
  });
});

describe('where uploads are limited', () => {
  it('a match is played to its end in text, and its record and GIF come by DM', async () => {
    const world = await faultyWorld();
    world.sandbox.setUploadsLimited(true);
    const table = await playing(world);
    const { south, north } = table;
    const panel = await table.command(north, 'board');
    await table.play(MOVES[0]);
    for (const message of [table.board, north.message(panel.id)!]) expectTextBoard(message);
    expect(textOf(north.message(panel.id)!)).toContain('Your move');
    expect(filesOf(await world.answer(north.command(north.dmChannelId, 'assault board')))).toEqual([
      'board.png',
    ]);

    const result = await resign(table, south);
    expectTextBoard(result);
    expect(textOf(result)).toContain('**wins** by resignation');
    expectTextBoard(await table.click(south, result, 'Replay'));
    for (const [label, file] of [
      ['Open board', 'assault-1.json'],
      ['GIF', 'assault-1.gif'],
    ] as const) {
      expect(textOf(await table.click(south, result, label))).toContain('sent you that by DM');
      expect(filesOf(dmsOf(south).at(-1)!)).toContain(file);
    }
    south.setDmsOpen(false);
    expect(textOf(await table.click(south, result, 'Open board'))).toContain('Allow DMs');
  });

  it.each(GAMES.map(({ id }) => id))('%s shows its rules, board and panel in text', async (id) => {
    const world = await faultyWorld();
    const { alice, bob } = world.users;
    world.sandbox.setUploadsLimited(true);
    expectTextBoard(await world.answer(alice.command(world.channel, `${id} rules`)));
    const challenge = await world.answer(alice.command(world.channel, `${id} challenge`));
    const board = await world.answer(bob.click(challenge, 'Accept'));
    expect(textOf(board)).not.toMatch(/…$/);
    expectTextBoard(board);
    expectTextBoard(await world.answer(bob.click(board, 'My board')));
  });

  it('pictures come back by themselves', async () => {
    const { world, sandbox, table, north } = await matchAfter(0);
    sandbox.setUploadsLimited(true);
    await table.play(MOVES[0]);
    expectTextBoard(table.board);
    sandbox.setUploadsLimited(false);
    await world.wait(HOUR);
    expectInStep(table, 1);
    expect(textOf(table.board)).not.toContain('limiting');
    expect(filesOf(await table.command(north, 'board'))).toEqual(['board.png']);
  });
});

describe('a post refused with 400', () => {
  it('is sent without what was refused', async () => {
    const { world, table, south } = await matchAfter(3);
    fail(
      world,
      (request) => isPublicSend(request) && request.files.length > 0,
      { status: 400, code: 98765 },
      Infinity,
    );
    expect(textOf(await resign(table, south))).toMatch(/wins.*would not take the picture/s);
  });

  it('is sent once when only its first try is refused', async () => {
    const { world, table } = await matchAfter(3);
    fail(world, isReport, AUTOMOD);
    await table.play(FIGHT);
    expect(reports(table)).toEqual([4]);
  });

  it('for its very words gives way to a line that says so, and a result goes by DM', async () => {
    const { world, table, south, north } = await matchAfter(3);
    fail(
      world,
      (request) => isPublicSend(request) && JSON.stringify(request.body).includes('wins'),
      AUTOMOD,
      Infinity,
    );
    expect(textOf(await resign(table, south))).toContain(
      'Discord would not take my message about Assault #1',
    );
    for (const player of [south, north])
      expect(textOf(table.dm(player))).toMatch(/could not post the result.*wins/s);
  });
});

describe('a result that cannot be posted', () => {
  it.each([400, 403, 503])('for a %i reaches both players, and is posted weeks later', async (status) => {
    const { world, sandbox, table, south, north } = await matchAfter(3, { frozen: true });
    world.expectsErrors = true;
    north.setDmsOpen(false);
    fail(world, isPublicSend, { status, code: 98765 }, Infinity);
    await resign(table, south);
    for (let day = 0; day < 20; day++) await world.wait(DAY);
    north.setDmsOpen(true);
    await world.wait(DAY);
    for (const player of [south, north]) {
      expect(textOf(table.dm(player))).toMatch(/could not post the result.*wins/s);
      const told = world.requests.filter(
        (request) => isSend(request) && request.audience === player.id && request.status === 200,
      );
      expect(told.filter(({ body }) => JSON.stringify(body).includes('wins'))).toHaveLength(1);
    }
    sandbox.setFault(undefined);
    await world.wait(HOUR);
    expect(carrying(table.publicMessages, 'open-board.png')).toHaveLength(1);
  });
});

describe('after a move to another application', () => {
  async function move(world: World) {
    await world.stopBot();
    world.sandbox.switchApplication();
    await world.startBot();
  }

  it('the board, the DMs and the ping are made anew, and play goes on', async () => {
    const { world, sandbox, table, south, north } = await matchAfter(2);
    await world.wait(HOUR);
    await table.play(MOVES[2]);
    await move(world);
    await world.wait(MINUTE);
    const ping = north.pings().at(-1)!;
    for (const message of [table.board, ping, table.dm(south), table.dm(north)])
      expect(message.author.id).toBe(sandbox.botId);
    expect(textOf(await table.click(north, ping, 'My board'))).toContain('Your move');
    await table.play(FIGHT);
    expect(reports(table)).toEqual([4]);
    expect(textOf(await resign(table, south))).toContain('wins');
  });

  it('a challenge is posted again, and can be accepted', async () => {
    const world = await faultyWorld();
    const table = await challenged(world);
    await move(world);
    expect(labelsOf(await table.click(table.north, table.board, 'Accept'))).toContain('My board');
    expect(textOf(table.dm(table.south))).toContain('Place your army');
  });

  it('a match played in DMs goes on in the new DM', async () => {
    const world = await faultyWorld();
    const { alice } = world.users;
    await world.answer(alice.command(alice.dmChannelId, 'assault challenge'));
    await move(world);
    expect(textOf(dmsOf(alice).at(-1)!)).toContain('Place your army');
    const placed = await world.answer(
      alice.command(alice.dmChannelId, 'assault setup', { army: SOUTH_ARMY }),
    );
    await world.answer(alice.click(placed, 'Ready'));
    const asked = await world.answer(alice.command(alice.dmChannelId, 'assault resign'));
    await world.answer(alice.click(asked, 'Yes, resign'));
    expect(carrying(dmsOf(alice), 'open-board.png')).toHaveLength(1);
  });

  it('that an earlier version made, each message is made anew when it is next needed', async () => {
    const { world, sandbox, table, south, north } = await matchAfter(0);
    await world.answer(north.command(world.channel, 'assault settings', { notify: 'dm' }));
    await world.stopBot();
    sandbox.switchApplication();
    const store = openStore(world.databasePath);
    store.addresses.setApplicationId(sandbox.botId);
    store.close();
    await world.startBot();
    await world.wait(HOUR);
    await table.move(south, MOVES[0]);
    expect(table.board.author.id).toBe(sandbox.botId);
    expect(textOf(table.dm(north))).toContain('It is your turn');
  });
});
