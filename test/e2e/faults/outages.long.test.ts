import { describe, expect, it } from 'vitest';
import { Metrics } from '../../../src/cli/monitor/metrics.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/lib/time.js';
import { type BotRequest, type Fault, textOf } from '../../../src/sandbox/index.js';
import { autoplay } from '../../support/autoplay.js';
import { deadlineIn, standingPing, timeLeft, toSeconds } from '../../support/deadlines.js';
import { loseAnswer, startDuel } from '../../support/duel.js';
import { until } from '../../support/process.js';
import { challenged, playing, resign, type Table } from '../../support/table.js';
import type { World } from '../../support/world.js';
import { fail, faultyWorld, isAnswer, loggedMoves, MOVES, typeMove } from './scene.js';

const everything = () => true;

/** South has 15 minutes left, and a ping in the thread. */
async function liveMatch(options = {}) {
  const world = await faultyWorld({ frozen: true, ...options });
  const table = await playing(world, { pace: 'live' });
  await world.wait(5 * MINUTE);
  return { world, sandbox: world.sandbox, table };
}

function healthOf(world: World) {
  const metrics = new Metrics({
    store: world.store,
    connection: () => world.connection,
    latestBackup: () => 0,
  });
  metrics.started();
  return metrics.health().status;
}

async function expectRestarted(table: Table) {
  const { world, south } = table;
  const ping = standingPing(table, south);
  expect(textOf(ping)).toContain('runs again');
  expect(south.pings().at(-1)!.id).toBe(ping.id);
  for (const message of [ping, table.board])
    expect(deadlineIn(message)).toBe(toSeconds(world.now() + 15 * MINUTE));
  await world.wait(15 * MINUTE - 1);
  expect(table.info.stage).toBe('play');
  await world.wait(1);
  expect(table.info.result).toEqual({ winner: 'north', reason: 'timeout' });
}

describe('while the API fails and the gateway works', () => {
  it.each<[string, (request: BotRequest) => boolean, Fault]>([
    ['every call gets a 503', everything, { status: 503 }],
    ['every call is reset', everything, 'reset'],
    ["every call gets a proxy's 403", everything, { status: 403 }],
    ['every call but the answers gets a 502', (request) => !isAnswer(request), { status: 502 }],
  ])('no clock runs if %s, though nobody sends anything', async (_, matches, fault) => {
    const { world, sandbox, table } = await liveMatch();
    fail(world, matches, fault, Infinity);
    for (const minutes of [1, 22]) {
      await world.wait(minutes * MINUTE);
      expect([timeLeft(table), healthOf(world)]).toEqual([15 * MINUTE, 'api down']);
    }
    sandbox.setFault(undefined);
    await world.settle();
    expect(healthOf(world)).toBe('ok');
    await expectRestarted(table);
  });

  it.each(['nobody', 'a player'])('no clock runs if every answer fails, and %s tries', async (who) => {
    const { world, sandbox, table } = await liveMatch();
    // Such an outage is dated from the last answer that Discord took.
    await world.answer(table.north.command(table.channel, 'assault matches'));
    if (who === 'a player')
      await loseAnswer(world, () => table.south.command(table.channel, 'assault matches'));
    fail(world, isAnswer, { status: 500 }, Infinity);
    await world.wait((who === 'a player' ? 1 : 23) * MINUTE);
    expect([timeLeft(table), healthOf(world)]).toEqual([15 * MINUTE, 'api down']);
    sandbox.setFault(undefined);
    await world.settle();
    await expectRestarted(table);
  });

  it('no clock runs if every call hangs', async () => {
    const { world, table } = await liveMatch();
    const checks = (request: BotRequest) => isAnswer(request) || request.method === 'GET';
    let tries = 0;
    // One hang shows that a check gives up. The rest fail at once, to spare the wait.
    world.sandbox.setFault((request) => (checks(request) ? (tries++ === 0 ? 'hang' : 'reset') : undefined));
    await world.wait(23 * MINUTE);
    expect(timeLeft(table)).toBe(15 * MINUTE);
  });

  it('no clock runs if only real answers fail', async () => {
    const { world, table } = await liveMatch();
    fail(
      world,
      (request) => isAnswer(request) && !request.path.includes('/check/'),
      { status: 500 },
      Infinity,
    );
    for (const tries of [1, 2, 3]) {
      void table.south.command(table.channel, 'assault matches');
      await until(
        () => new Set(world.requests.flatMap(({ fault, path }) => (fault ? path : []))).size === tries,
        2,
      );
    }
    await world.wait(45 * SECOND);
    expect([timeLeft(table), healthOf(world)]).toEqual([20 * MINUTE, 'api down']);
  });

  it('a restart does not start the clocks', async () => {
    const { world, table } = await liveMatch();
    fail(world, ({ path }) => path.endsWith('/@me'), { status: 503 }, Infinity);
    await world.wait(25 * SECOND);
    await world.restart();
    await world.wait(HOUR);
    expect(timeLeft(table)).toBe(15 * MINUTE);
    expect(table.south.pings().filter((each) => textOf(each).includes('runs again'))).toEqual([]);
  });

  it('a failure of a few seconds before the deadline loses nothing', async () => {
    const { world, sandbox, table } = await liveMatch();
    await world.wait(15 * MINUTE - 5 * SECOND);
    fail(world, everything, { status: 503 }, Infinity);
    await world.wait(6 * SECOND);
    sandbox.setFault(undefined);
    await world.settle();
    expect(timeLeft(table)).toBe(5 * SECOND);
  });

  it('a move that comes after the deadline, before the bot has noticed, counts', async () => {
    const { world, table } = await liveMatch();
    fail(world, everything, { status: 503 }, Infinity);
    void typeMove(table, table.south, MOVES[0]);
    await world.wait(23 * MINUTE);
    await until(() => loggedMoves(table).length === 1);
    expect(table.info.stage).toBe('play');
  });

  it('nobody misses a turn', async () => {
    const duel = await startDuel('navy', { againstPerson: true, terms: { pace: 'live' } });
    fail(duel.world, everything, { status: 503 }, Infinity);
    for (const _ of [1, 2, 3, 4]) await duel.world.wait(5 * MINUTE);
    expect(duel.info).toMatchObject({ stage: 'play', turn: 0 });
  });
});

describe('clocks run on, and nobody is pinged,', () => {
  it.each<[string, (request: BotRequest) => boolean, number]>([
    ['through a blip', everything, 25 * SECOND],
    ['while channels alone fail', ({ path }) => path.startsWith('/channels'), 5 * MINUTE],
    ['while the route of a check alone fails', ({ path }) => path.startsWith('/applications'), 5 * MINUTE],
  ])('%s', async (_, matches, ms) => {
    const { world, sandbox, table } = await liveMatch();
    const pings = table.south.pings().length;
    fail(world, matches, { status: 503 }, Infinity);
    await world.wait(ms);
    expect(healthOf(world)).toBe('ok');
    sandbox.setFault(undefined);
    await world.settle();
    expect([timeLeft(table), table.south.pings().length]).toEqual([15 * MINUTE - ms, pings]);
  });
});

describe('after an outage', () => {
  it('that is small beside the time left, a ping is corrected and nobody is pinged again', async () => {
    const world = await faultyWorld({ frozen: true });
    const table = await playing(world);
    await world.stopBot();
    await world.wait(5 * MINUTE);
    await world.startBot();
    expect(deadlineIn(standingPing(table, table.south))).toBe(toSeconds(world.now() + 3 * DAY));
    expect(table.south.pings().filter((each) => textOf(each).includes('time runs out'))).toHaveLength(1);
  });

  it('matches are corrected twenty at a time', async () => {
    const world = await faultyWorld({ frozen: true });
    for (let count = 0; count < 21; count++) await challenged(world);
    await world.wait(MINUTE);
    await world.stopBot();
    await world.wait(HOUR);
    const from = world.requests.length;
    const edits = () => world.requests.slice(from).filter(({ method }) => method === 'PATCH').length;
    await world.startBot();
    expect(edits()).toBe(20);
    await world.wait(5 * SECOND);
    expect(edits()).toBe(21);
  });
});

describe.each([
  {
    how: 'has removed the bot',
    says: 'I was removed',
    set: ({ sandbox }: World, isUp: boolean) => (isUp ? sandbox.addBot() : sandbox.removeBot()),
  },
  {
    how: 'is unavailable',
    says: 'unavailable',
    set: ({ sandbox }: World, isUp: boolean) => sandbox.setGuildAvailable(isUp),
  },
])('while a server $how', ({ says, set }) => {
  async function setServer({ world, id }: { world: World; id: number }, isUp: boolean) {
    set(world, isUp);
    await until(async () => {
      await world.settle();
      return world.host.views.summary(id)!.isClockStopped !== isUp;
    });
  }

  it('its clocks stand, and its players are told when they run again', async () => {
    const { world, table } = await liveMatch();
    await setServer(table, false);
    await world.wait(23 * MINUTE);
    const content = textOf(await world.answer(table.south.command(table.south.dmChannelId, 'assault board')));
    expect(content).toContain(says);
    expect(content).toContain('the clock is stopped');
    expect(content).not.toContain('time runs out');
    await world.wait(2 * MINUTE);
    await setServer(table, true);
    await expectRestarted(table);
  });

  it('its pauses and challenges do not run out, and a match in DMs goes on', async () => {
    const { world, table } = await liveMatch();
    const challenge = await challenged(world);
    await table.command(table.south, 'pause');
    await table.command(table.north, 'pause');
    const { carol } = world.users;
    await world.answer(carol.command(carol.dmChannelId, 'assault challenge', { level: 'easy' }));
    await setServer(table, false);
    await world.wait(20 * DAY);
    expect(world.host.views.summary(challenge.id + 1)!.stage).toBe('void');
    await setServer(table, true);
    expect(table.info.pausedUntil).toBe(world.now() + 14 * DAY);
    expect(challenge.info).toMatchObject({ stage: 'challenge', expiresAt: world.now() + DAY });
  });

  it('a player may move by DM, the computer replies, and after 29 days there is no result', async () => {
    const duel = await startDuel('navy');
    await setServer(duel, false);
    await duel.world.wait(20 * DAY);
    await autoplay(duel.world, duel.id, 1);
    expect(duel.info.turn).toBe(1);
    await duel.world.wait(9 * DAY);
    expect(duel.info.stage).toBe('void');
  });
});

it('clocks stay stopped over a restart while the bot is removed', async () => {
  const { world, sandbox, table } = await liveMatch();
  await world.stopBot();
  sandbox.removeBot();
  for (const _ of [1, 2]) {
    await world.startBot();
    await world.wait(HOUR);
    expect(timeLeft(table)).toBe(15 * MINUTE);
    await world.stopBot();
  }
  sandbox.addBot();
  await world.startBot();
  await expectRestarted(table);
});

it('clocks stay stopped if the server is unavailable at login', async () => {
  const { world, sandbox, table } = await liveMatch();
  await world.stopBot();
  sandbox.setGuildAvailable(false);
  await world.startBot();
  await world.wait(HOUR);
  expect([timeLeft(table), table.info.channel.trouble]).toEqual([15 * MINUTE, null]);
  sandbox.setGuildAvailable(true);
  await until(async () => {
    await world.settle();
    return !table.info.isClockStopped;
  });
  await expectRestarted(table);
});

it('a match that is given up after the bot was removed changes no rating', async () => {
  const { world, sandbox, table } = await liveMatch();
  await table.play(...MOVES);
  const rated = await playing(world);
  await rated.play(...MOVES);
  await resign(rated, rated.south);
  sandbox.removeBot();
  await until(async () => {
    await world.settle();
    return table.info.isClockStopped;
  });
  const { south } = table;
  await table.click(
    south,
    await world.answer(south.command(south.dmChannelId, 'assault resign')),
    'Yes, resign',
  );
  expect(table.info.result).toEqual({ winner: 'north', reason: 'resignation' });
  expect([rated, table].map(({ id }) => world.store.ratings.changesIn(id).length)).toEqual([2, 0]);
});

describe('when the bot is back in a server', () => {
  async function removeBot(table: Table) {
    table.world.sandbox.removeBot();
    await until(async () => {
      await table.world.settle();
      return table.info.isClockStopped;
    });
  }

  it('a ping that it could not delete meanwhile goes', async () => {
    const { world, sandbox, table } = await liveMatch();
    const { south } = table;
    const ping = south.pings().at(-1)!;
    await removeBot(table);
    await table.click(south, await world.answer(south.command(south.dmChannelId, 'assault resign')), /^Yes/);
    await world.wait(HOUR);
    expect(south.message(ping.id)).toBeDefined();
    sandbox.addBot();
    await until(async () => {
      await world.settle();
      return south.message(ping.id) === undefined;
    });
  });

  it('the very first request finds it there', async () => {
    const { world, sandbox, table } = await liveMatch();
    await table.play(...MOVES);
    const question = await table.command(table.south, 'resign');
    await removeBot(table);
    sandbox.addBot();
    await table.south.click(question, 'Yes, resign');
    expect(world.store.ratings.changesIn(table.id)).toHaveLength(2);
  });
});
