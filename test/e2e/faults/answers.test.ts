import { PermissionFlagsBits as Permission } from 'discord.js';
import { describe, expect, it, vi } from 'vitest';
import { MINUTE, SECOND } from '../../../src/lib/time.js';
import { type SandboxUser, textOf } from '../../../src/sandbox/index.js';
import { loseAnswer } from '../../support/duel.js';
import { until } from '../../support/process.js';
import { challenged, EPHEMERAL, labelsOf, resign } from '../../support/table.js';
import type { World } from '../../support/world.js';
import {
  dmsOf,
  expectInStep,
  FIGHT,
  fail,
  faultyWorld,
  isAnswer,
  isDeferral,
  isSend,
  MOVES,
  matchAfter,
  picked,
  typeMove,
} from './scene.js';

const LOADING = 128;

/** No flush ends until the function that this gives is called. */
function stallDisk(world: World) {
  let end = () => {};
  const flush = new Promise<void>((resolve) => {
    end = resolve;
  });
  vi.spyOn(world.store.outbox, 'flushed').mockReturnValue(flush);
  world.requests.length = 0;
  return end;
}

const accepted = (world: World) => world.requests.filter(({ status }) => status < 400);
const deferrals = (world: World) => accepted(world).filter(({ body }) => isDeferral(body));
const thinking = (world: World, user: SandboxUser) =>
  user.messages(world.channel).filter(({ flags }) => flags & LOADING);
const isAnswered = (world: World, callbackPath: string) =>
  world.store.requests.get(callbackPath.split('/')[2]!)!.answeredAt !== null;

describe('while a flush is slow', () => {
  it('a move and a bystander are deferred, suggestions come, and nothing is told until it ends', async () => {
    const { world, table, north } = await matchAfter(3);
    const endFlush = stallDisk(world);
    const move = typeMove(table, north, FIGHT);
    const look = world.users.dave.command(table.channel, 'assault matches');
    await until(() => deferrals(world).length === 2);
    expect(accepted(world)).toHaveLength(2);
    const paths = deferrals(world).map(({ path }) => path);
    expect(paths.map((path) => isAnswered(world, path))).toEqual([false, false]);
    expect(await table.south.autocomplete(table.channel, 'assault move', { move: '' }, 'move')).not.toEqual(
      [],
    );

    endFlush();
    expect(textOf(await world.answer(move))).toContain('Tank **fell**');
    expect((await world.answer(look)).flags & EPHEMERAL).toBe(EPHEMERAL);
    expect(paths.map((path) => isAnswered(world, path))).toEqual([true, true]);
    expect(world.store.tokens.deferredSince(0)).toEqual([]);
    expectInStep(table, 4);
  });

  it('Accept is deferred, and the challenge then becomes the board', async () => {
    const world = await faultyWorld();
    const table = await challenged(world);
    const endFlush = stallDisk(world);
    expect((await table.north.click(table.challenge, 'Accept')).callbackType).toBe(6);
    expect(labelsOf(table.board)).toContain('Accept');
    endFlush();
    await world.settle();
    expect(labelsOf(table.board)).toContain('My board');
  });

  it('a challenge is deferred, and still pings its opponent', async () => {
    const world = await faultyWorld();
    const { alice, bob } = world.users;
    const endFlush = stallDisk(world);
    const answer = alice.command(world.channel, 'assault challenge', { user: bob.id });
    await until(() => deferrals(world).length === 1);
    expect(bob.messages(world.channel)).toEqual([]);
    endFlush();
    expect(textOf(await world.answer(answer))).toContain('I am posting it');
    await world.wait(MINUTE);
    expect(bob.messages(world.channel)).toEqual(bob.pings());
    expect(labelsOf(await world.answer(bob.click(bob.pings()[0]!, 'Accept')))).toContain('My board');
  });

  it('Rematch, which first asks Discord about the channel, is deferred too', async () => {
    const { world, table, south, north } = await matchAfter(0);
    const result = await resign(table, south);
    const endFlush = stallDisk(world);
    const answer = north.press(table.dm(north), `rematch:${table.id}`);
    await until(() => deferrals(world).length === 1);
    endFlush();
    expect(textOf(await world.answer(answer))).toContain('You have offered a rematch');
    expect(table.publicMessages.at(-1)!.id).not.toBe(result.id);
  });
});

describe('"thinking"', () => {
  it('is not left by an answer that the network loses, and the repeat counts once', async () => {
    const { world, table, north } = await matchAfter(3);
    const endFlush = stallDisk(world);
    fail(world, ({ path }) => path.endsWith('original'), { status: 503 }, Infinity);
    const answer = typeMove(table, north, FIGHT);
    await until(() => deferrals(world).length === 1);
    endFlush();
    await world.settle();
    expect(thinking(world, north)).toHaveLength(1);
    world.sandbox.setFault(undefined);
    await world.wait(MINUTE);
    expect(textOf((await answer).message!)).toContain('I was interrupted');
    expect(textOf(await table.move(north, FIGHT))).toMatch(/^✅ That already counted/m);
  });

  it('leaves no token behind once that has expired', async () => {
    const world = await faultyWorld();
    world.store.tokens.keep('1', 'token', world.now());
    await world.wait(16 * MINUTE);
    expect(world.store.tokens.find('1')).toBeNull();
  });
});

describe.each([
  { what: 'a challenge', name: 'assault challenge', options: {} },
  { what: 'a match against the computer', name: 'assault challenge', options: { level: 'easy' } },
  { what: 'a lobby', name: 'navy lobby', options: {} },
])('$what whose answer was lost', ({ name, options }) => {
  async function lost(fault: Parameters<typeof fail>[2]) {
    const world = await faultyWorld({ frozen: true });
    const send = () => world.users.alice.command(world.channel, name, options);
    fail(world, ({ method, path }) => path.endsWith('/callback') || method === 'GET', fault, Infinity);
    void send();
    await until(() => world.host.views.summary(1) !== null);
    await world.settle();
    world.sandbox.setFault(undefined);
    return { world, send, seen: () => world.users.dave.messages(world.channel).map(({ id }) => id) };
  }

  it('is posted once, and a repeat makes no second', async () => {
    const { world, send, seen } = await lost({ status: 500 });
    expect(textOf(await world.answer(send()))).toContain('already counted');
    await world.wait(MINUTE);
    expect(seen()).toEqual([world.host.views.summary(1)!.channel.boardId]);
    expect(world.host.views.summary(2)).toBeNull();
    await world.answer(send());
    expect(seen()).toHaveLength(2);
  });

  it('is not posted again if it did arrive, even where the bot cannot read the channel', async () => {
    const { world, seen } = await lost('reset-after-commit');
    world.sandbox.setBotPermissions(
      world.channel,
      Permission.ViewChannel | Permission.SendMessages | Permission.AttachFiles,
    );
    await world.wait(MINUTE);
    expect(seen()).toEqual([world.host.views.summary(1)!.channel.boardId]);
  });
});

it('takes a lost challenge, sent again, for a repeat though the computer has moved first', async () => {
  const world = await faultyWorld({ frozen: true });
  const send = () =>
    world.users.alice.command(world.channel, 'shiloh challenge', { level: 'easy', side: 'union' });
  await loseAnswer(world, send);
  expect(world.host.views.summary(1)!.turn).toBe(1);
  expect(textOf(await world.answer(send()))).toContain('already counted');
  expect(world.host.views.summary(2)).toBeNull();
});

it('withdraws, with a DM, a lost challenge that cannot be posted', async () => {
  const world = await faultyWorld({ frozen: true });
  const { alice } = world.users;
  fail(world, isAnswer, { status: 500 }, Infinity);
  void alice.command(world.channel, 'assault challenge');
  await until(() => world.host.views.summary(1) !== null);
  world.sandbox.setBotPermissions(world.channel, Permission.ViewChannel);
  await world.settle();
  await world.wait(MINUTE);
  expect(textOf(alice.messages(alice.dmChannelId).at(-1)!)).toContain('I could not post your challenge');
});

it('posts a lost challenge when the bot is back, if it was removed first', async () => {
  const world = await faultyWorld({ frozen: true });
  const { sandbox, host, users, channel } = world;
  await loseAnswer(world, () => users.alice.command(channel, 'assault challenge'));
  sandbox.removeBot();
  await until(async () => {
    await world.wait(SECOND);
    return host.views.summary(1)!.isClockStopped;
  });
  await world.wait(MINUTE);
  sandbox.addBot();
  await until(async () => {
    await world.settle();
    return users.dave.messages(channel).length === 1;
  });
  expect(host.views.summary(1)!.stage).toBe('challenge');
});

it('keeps up a DM whose answer was lost, though its notice is no longer needed', async () => {
  const { world, table, north } = await matchAfter(0, { frozen: true });
  await world.answer(north.command(world.channel, 'assault settings', { notify: 'dm' }));
  await world.wait(2 * MINUTE);
  fail(world, (request) => isSend(request) && request.audience === north.id, 'reset-after-commit');
  await table.play(MOVES[0]);
  await world.answer(typeMove(table, north, MOVES[1]));
  await world.wait(SECOND);
  await resign(table, table.south);
  await world.wait(2 * MINUTE);
  expect(dmsOf(north).map(textOf)).toEqual([expect.stringContaining('**wins**')]);
});

describe('an edit that lands after its time-out', () => {
  it.each(['public', 'south'] as const)('leaves no older position on the %s board', async (viewer) => {
    const { world, sandbox, table, south } = await matchAfter(0, { frozen: true, requestTimeoutMs: 1500 });
    const shown = viewer === 'public' ? table.board : await picked(table, south, 'D2');
    if (viewer === 'south') await table.click(south, shown, /D4/);
    else await table.play(MOVES[0]);
    const audience = viewer === 'public' ? 'public' : south.id;
    let land: (() => void) | undefined;
    sandbox.setFault(async (request) => {
      if (land || request.method !== 'PATCH' || request.audience !== audience) return undefined;
      await new Promise<void>((resolve) => {
        land = resolve;
      });
      return { delayMs: 0 };
    });
    await table.play(MOVES[1]);
    await table.click(
      south,
      await picked(table, south, 'D4', viewer === 'south' ? south.message(shown.id) : undefined),
      /D6/,
    );
    await world.wait(30_000);
    const current = () => textOf(south.message(shown.id)!);
    const newest = current();
    land!();
    await until(() => world.requests.some(({ fault }) => fault));
    expect(current()).not.toBe(newest);
    await world.wait(MINUTE);
    expect(current()).toBe(newest);

    await world.wait(5 * MINUTE);
    world.requests.length = 0;
    await world.wait(5 * MINUTE);
    expect(world.requests.filter(({ method }) => method !== 'GET')).toEqual([]);
  });
});
