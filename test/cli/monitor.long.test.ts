import { expect, it, onTestFinished } from 'vitest';
import { Metrics } from '../../src/cli/monitor/metrics.js';
import { HOUR } from '../../src/lib/time.js';
import { IN_MEMORY, openStore } from '../../src/store/index.js';
import { FIGHT, isSend, matchAfter, typeMove } from '../e2e/faults/scene.js';
import { until } from '../support/process.js';
import { challenged } from '../support/table.js';
import { startWorld, type World } from '../support/world.js';
import { launch, placeOf, run, takenPort } from './cli.js';

async function monitored(world: World) {
  await world.stopBot();
  const { port, free } = await takenPort();
  await free();
  const bot = launch(placeOf(world, { METRICS_PORT: port }), 'start');
  const get = (path: string) => fetch(`http://127.0.0.1:${port}${path}`);
  const health = async () => {
    const response = await get('/health').catch(() => null);
    return response && `${response.status} ${((await response.json()) as { status: string }).status}`;
  };
  const metric = async (name: string) => {
    const line = (await (await get('/metrics')).text())
      .split('\n')
      .find((each) => each.startsWith(`assault_${name} `));
    return Number(line?.split(' ').at(-1));
  };
  return { bot, get, metric, becomes: (wanted: string) => until(async () => (await health()) === wanted) };
}

it('gives answer times, the backlog and open matches', async () => {
  const { world, sandbox, table, north } = await matchAfter(3);
  const cancelled = await challenged(world);
  await table.click(cancelled.south, cancelled.challenge, 'Cancel');
  const { get, metric, becomes } = await monitored(world);
  await becomes('200 ok');
  expect([await metric('open_matches'), await metric('servers'), await metric('healthy')]).toEqual([1, 1, 1]);

  sandbox.setFault((request) => (isSend(request) ? { status: 500 } : undefined));
  await typeMove(table, north, FIGHT);
  await until(async () => (await metric('delivery_backlog{state="retrying"}')) > 0);
  expect(await metric('failures_total{what="A delivery failed"}')).toBeGreaterThan(0);
  expect(await metric('answer_seconds_count{kind="command"}')).toBe(1);
  expect(await metric('answer_seconds_sum{kind="command"}')).toBeGreaterThan(0);
  sandbox.setFault(undefined);
  await until(async () => (await metric('delivery_backlog{state="retrying"}')) === 0);

  const text = await (await get('/metrics')).text();
  for (const secret of [sandbox.token, north.id, sandbox.guildId]) expect(text).not.toContain(secret);
  expect((await get('/')).status).toBe(404);
});

it('is unhealthy before the login, and while any one shard is down', async () => {
  const world = await startWorld();
  const { gateway } = world.sandbox;
  gateway.setShards(2);
  let admit = () => {};
  const admitted = new Promise<undefined>((resolve) => {
    admit = () => resolve(undefined);
  });
  world.sandbox.setFault(() => admitted);
  const { metric, becomes } = await monitored(world);
  await becomes('503 starting');
  admit();
  await becomes('200 ok');

  gateway.setReachable(false);
  gateway.drop({ shard: 1, resumable: true });
  await becomes('503 gateway down');
  expect([await metric('gateway_up{shard="0"}'), await metric('gateway_up{shard="1"}')]).toEqual([1, 0]);
  gateway.setReachable(true);
  await becomes('200 ok');
});

it('is unhealthy once the database has taken no write for a while', () => {
  const store = openStore(IN_MEMORY);
  onTestFinished(() => store.close());
  const metrics = new Metrics({
    store,
    connection: () => ({ shards: [true], servers: 1 }),
    latestBackup: () => 0,
  });
  metrics.started();
  const statusAt = (aliveAt: number) => {
    store.uptime.save({ downMs: 0, aliveAt });
    return metrics.health().status;
  };
  expect([statusAt(Date.now()), statusAt(Date.now() - HOUR)]).toEqual(['ok', 'database failing']);
});

it('names the setting when its port is taken, before logging in', async () => {
  const world = await startWorld();
  await world.stopBot();
  const { port } = await takenPort();
  const stderr = expect.stringMatching(/^METRICS_PORT \d+ is in use/m);
  expect(await run(placeOf(world, { METRICS_PORT: port }), 'start')).toMatchObject({ status: 75, stderr });
  expect(world.sandbox.gateway.identifies).toBe(1);
});
