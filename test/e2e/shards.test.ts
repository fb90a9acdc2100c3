import { once } from 'node:events';
import { describe, expect, it, onTestFinished } from 'vitest';
import { WebSocket } from 'ws';
import { DAY } from '../../src/lib/time.js';
import { startSandbox } from '../../src/sandbox/index.js';
import { until } from '../support/process.js';
import { playing } from '../support/table.js';
import { startWorld } from '../support/world.js';
import { expectInStep, MOVES, picked } from './faults/scene.js';

async function shardedMatch(shards: number) {
  const world = await startWorld();
  const { gateway } = world.sandbox;
  gateway.setShards(shards);
  await world.restart();
  expect(gateway.identifies).toBe(1 + shards);
  const logged = (msg: string) => world.logs.filter((line) => line.msg === msg);
  return { world, gateway, logged, table: await playing(world) };
}

// The sandbox's server falls to shard 0 of two, and to shard 2 of four.
describe.each([
  { shards: 2, dropped: 0 },
  { shards: 2, dropped: 1 },
  { shards: 4, dropped: 2 },
])('with $shards shards', ({ shards, dropped }) => {
  it(`a match is played in its server and by DM, and the loss of shard ${dropped} is on nobody's clock`, async () => {
    const { world, gateway, logged, table } = await shardedMatch(shards);
    await table.play(...MOVES.slice(0, 2));

    gateway.setReachable(false);
    gateway.drop({ shard: dropped, resumable: true });
    await until(() => logged('Disconnected from Discord').length > 0);
    await world.settle();
    await world.wait(20 * DAY);
    gateway.setReachable(true);
    await until(() => logged('Reconnected to Discord').length > 0);
    expect(logged('Disconnected from Discord')).toMatchObject([{ shard: dropped }]);

    await table.play(MOVES[2]);
    const panel = await world.answer(table.north.command(table.north.dmChannelId, 'assault board'));
    await table.click(table.north, await picked(table, table.north, 'D7', panel), /Attack D6/);
    expectInStep(table, 4);
    expect([table.info.stage, gateway.identifies]).toEqual(['play', 1 + shards]);
  });
});

it("a shard that logs in afresh does not make the bot forget another's servers", async () => {
  const { world, gateway, logged, table } = await shardedMatch(2);
  gateway.drop({ shard: 1, resumable: false });
  await table.play(MOVES[0]);
  await until(() => logged('Reconnected to Discord').length > 0);
  await world.settle();
  expect(world.store.guilds.removedBy(Number.MAX_SAFE_INTEGER)).toEqual([]);
});

it('the sandbox gives a server to one shard only, and refuses too few shards', async () => {
  const sandbox = await startSandbox({ shards: 4 });
  onTestFinished(() => sandbox.close());
  const identify = async (shard: number[]) => {
    const socket = new WebSocket(sandbox.url.replace('http', 'ws'));
    await once(socket, 'message');
    socket.send(JSON.stringify({ op: 2, d: { token: sandbox.token, intents: 1, shard } }));
    return Promise.race([
      once(socket, 'message').then(([frame]) => JSON.parse(String(frame)).d.guilds.length),
      once(socket, 'close').then(([code]) => code),
    ]);
  };
  expect([await identify([0, 1]), await identify([4, 4])]).toEqual([4011, 4010]);
  expect(await Promise.all([0, 1, 2].map((number) => identify([number, 4])))).toEqual([0, 0, 1]);
  expect(sandbox.gateway.connected).toBe(false);
  await identify([3, 4]);
  expect(sandbox.gateway.connected).toBe(true);
});
