import { setTimeout as sleep } from 'node:timers/promises';
import Database from 'better-sqlite3';
import { expect, it, onTestFinished, vi } from 'vitest';
import { RateBudget, REQUESTS_PER_SECOND } from '../../src/discord/outbox/rate-budget.js';
import { HOUR, SECOND } from '../../src/lib/time.js';
import { textOf } from '../../src/sandbox/index.js';
import { Sql } from '../../src/store/sql.js';
import { until } from '../support/process.js';
import {
  expectInStep,
  FIGHT,
  isDeferral,
  isReport,
  loggedMoves,
  MOVES,
  matchAfter,
  picked,
  typeMove,
} from './faults/scene.js';

it('tells nobody of a move until it is on disk', async () => {
  const { world, table, north } = await matchAfter(3);
  let endFlush = () => {};
  const flush = new Promise<void>((resolve) => {
    endFlush = resolve;
  });
  vi.spyOn(world.store.outbox, 'flushed').mockReturnValue(flush);
  world.requests.length = 0;
  const answer = typeMove(table, north, FIGHT);
  await until(() => loggedMoves(table).length === 4);
  await sleep(100);
  expect(world.requests.filter(({ body }) => !isDeferral(body))).toEqual([]);

  endFlush();
  expect(textOf(await world.answer(answer))).toContain('Tank **fell**');
  expect(world.requests.filter(isReport)).toHaveLength(1);
});

it("holds back a report and a board while Discord's global limit is used up, and then sends them", async () => {
  const spend = vi.spyOn(RateBudget.prototype, 'spend');
  const { world, table } = await matchAfter(0, { keepsRateLimit: true });
  const budget = spend.mock.contexts[0] as RateBudget;
  world.requests.length = 0;
  const usedUpAt = world.now();
  for (let count = 0; count < REQUESTS_PER_SECOND; count++) budget.spend();
  await table.play(MOVES[0]);
  const sent = world.requests.filter(({ path }) => path.startsWith('/channels/'));
  expect(sent[0]!.at - usedUpAt).toBeGreaterThanOrEqual(SECOND);
  expectInStep(table, 1);
});

it('starts up and plays a move without reading any table from end to end', async () => {
  const spies = (['get', 'all', 'column', 'run'] as const).map((method) => vi.spyOn(Sql.prototype, method));
  onTestFinished(() => void vi.restoreAllMocks());
  const { world, table, south } = await matchAfter(4);
  await picked(table, south, 'G2');
  await world.wait(HOUR);
  await table.play(MOVES[4]);

  const database = new Database(world.databasePath, { readonly: true });
  const calls = spies.flatMap(({ mock }) => mock.calls as [string, ...unknown[]][]);
  const scans = [...new Map(calls.map(([query, ...values]) => [query, values]))].flatMap(([query, values]) =>
    database
      .prepare<unknown[], { detail: string }>(`EXPLAIN QUERY PLAN ${query}`)
      .all(...values)
      .flatMap(({ detail }) => /^SCAN (?!json_each|CONSTANT)(.*)/.exec(detail)?.[1] ?? []),
  );
  database.close();
  // One row, and one row a server.
  expect(new Set(scans)).toEqual(new Set(['uptime', 'guilds']));
});
