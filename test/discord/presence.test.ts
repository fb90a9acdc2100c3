import { EventEmitter } from 'node:events';
import { Collection, Events, Status } from 'discord.js';
import { pino } from 'pino';
import { expect, it, onTestFinished, vi } from 'vitest';
import { Presence } from '../../src/discord/gateway/presence.js';
import { MINUTE } from '../../src/lib/time.js';

it('a busy shard does not hide one that has fallen silent while still marked ready', () => {
  vi.useFakeTimers();
  onTestFinished(() => void vi.useRealTimers());
  const shards = new Collection(
    [0, 1].map((id) => [id, { id, status: Status.Ready, lastPingTimestamp: -1 }]),
  );
  const client = Object.assign(new EventEmitter(), { ws: { shards } });
  const upkeep = { online: vi.fn(), offline: vi.fn() };
  const presence = new Presence(client as never, upkeep as never, pino({ level: 'silent' }));
  for (const id of shards.keys()) client.emit(Events.ShardReady, id);

  vi.advanceTimersByTime(2 * MINUTE);
  presence.heard(0);
  expect([presence.check(), presence.shards]).toEqual([false, [true, false]]);
  expect(upkeep.offline).toHaveBeenLastCalledWith(2 * MINUTE);
  shards.get(1)!.lastPingTimestamp = Date.now();
  expect([presence.check(), presence.shards]).toEqual([true, [true, true]]);
});
