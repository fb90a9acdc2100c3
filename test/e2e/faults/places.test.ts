import { PermissionFlagsBits as Permission } from 'discord-api-types/v10';
import { describe, expect, it } from 'vitest';
import { DAY, HOUR, MINUTE } from '../../../src/lib/time.js';
import { textOf } from '../../../src/sandbox/index.js';
import { EVERYONE_PERMISSIONS } from '../../../src/sandbox/world/access.js';
import { until } from '../../support/process.js';
import { textInView } from '../../support/screens.js';
import { challenged, type Table } from '../../support/table.js';
import {
  carrying,
  dmsOf,
  expectInStep,
  FIGHT,
  faultyWorld,
  isSend,
  loggedMoves,
  MOVES,
  matchAfter,
  picked,
  reports,
  typeMove,
} from './scene.js';

function moveByDm(table: Table, side: 'south' | 'north', move: string) {
  return table.world.answer(typeMove(table, table[side], move, table[side].dmChannelId));
}

function expectBothTold(table: Table, advice: RegExp) {
  for (const player of [table.south, table.north])
    expect(dmsOf(player).map(textOf)).toEqual([expect.stringMatching(advice)]);
  const [panel] = dmsOf(table.south);
  expect([panel!.attachments.length, textInView(panel!)]).toEqual([1, expect.stringMatching(/⚠️ .*above\./)]);
}

describe('private messages', () => {
  it('a panel older than 15 minutes is left alone, its owner is pinged, and a tap revives it', async () => {
    const { world, table, south } = await matchAfter(0);
    const panel = await table.move(south, MOVES[0]);
    await world.wait(16 * MINUTE);
    const pings = south.pings().length;
    await table.play(MOVES[1]);
    expect(south.message(panel.id)).toEqual(panel);
    expect(south.pings()).toHaveLength(pings + 1);
    expect(world.requests.filter(({ status }) => status >= 400)).toEqual([]);

    await table.click(south, await picked(table, south, 'D4', panel), /D6/);
    await table.play(FIGHT);
    expect(textOf(south.message(panel.id)!)).toContain('Tank **fell**');
    expectInStep(table, 4);
  });

  it('with DMs closed mid-match, the notice goes to the thread and says what to fix', async () => {
    const { world, table, north } = await matchAfter(0);
    await world.answer(north.command(table.channel, 'assault settings', { notify: 'dm' }));
    north.setDmsOpen(false);
    await world.wait(HOUR);
    await table.play(MOVES[0]);
    expect(textOf(north.pings().at(-1)!)).toMatch(/your turn.*allow DMs from this server/s);
    await table.play(MOVES[1]);
    expectInStep(table, 2);
  });
});

describe('something deleted', () => {
  it('the board is posted again, once, and the thread goes on', async () => {
    const { sandbox, table } = await matchAfter(2);
    sandbox.deleteMessage(table.board.id);
    await table.play(MOVES[2], FIGHT);
    expectInStep(table, 4);
    expect(textOf(table.board)).toContain(`<#${table.challenge.id}>`);
    expect(reports(table)).toEqual([4]);
  });

  it('without the thread, reports go to the channel and name their match', async () => {
    const { sandbox, table } = await matchAfter(3);
    sandbox.deleteChannel(table.challenge.id);
    await table.play(...MOVES.slice(3));
    expectInStep(table, 8);
    expect(reports(table)).toEqual([4, 8]);
    expect(textOf(table.publicMessages.at(-1)!)).toContain('Assault #1');
  });

  it('without the channel, play goes on by DM, and a command brings the board to another', async () => {
    const { world, sandbox, table, south } = await matchAfter(2);
    sandbox.deleteChannel(table.channel);
    await moveByDm(table, 'south', MOVES[2]);
    expectBothTold(table, /channel was deleted.*`\/assault here`/);
    await moveByDm(table, 'north', FIGHT);

    const { general } = sandbox.channels;
    await world.answer(south.command(general, 'assault here'));
    expectInStep(table, 4, general);
    const told = [general, ...sandbox.threads(general).map(({ id }) => id)].flatMap((id) =>
      south.messages(id),
    );
    expect(told.filter((each) => textOf(each).includes('Move 4 ⚔️'))).toHaveLength(1);
    expect(table.info.channel.trouble).toBeNull();
  });
});

describe('a thread', () => {
  it.each(['archiveThread', 'lockThread'] as const)('of the match loses no report to %s', async (close) => {
    const { sandbox, table } = await matchAfter(3);
    sandbox[close](table.challenge.id);
    await table.play(FIGHT);
    expectInStep(table, 4);
    expect(reports(table)).toEqual([4]);
    expect(table.info.channel.trouble).toBeNull();
  });

  it('that holds the board is reopened when archived', async () => {
    const { sandbox, table } = await matchAfter(1, { inThread: true });
    sandbox.archiveThread(table.channel);
    await moveByDm(table, 'north', MOVES[1]);
    expectInStep(table, 2);
  });

  it('that holds a challenge is reopened by Accept', async () => {
    const world = await faultyWorld();
    const channel = world.sandbox.addChannel({ name: 'side', type: 'thread' });
    const table = await challenged(world, { channel });
    world.sandbox.archiveThread(channel);
    expect(textOf(await table.click(table.north, table.challenge, 'Accept'))).toMatch(/^Done/);
    expect(textOf(table.board)).toContain('is placing');
  });

  it('that holds the board and is locked is named to the players, and catches up when unlocked', async () => {
    const { world, sandbox, table } = await matchAfter(3, { inThread: true });
    sandbox.lockThread(table.channel);
    await moveByDm(table, 'north', FIGHT);
    expectBothTold(table, /is locked\. Ask a moderator to unlock it/);

    sandbox.unlockThread(table.channel);
    await world.wait(HOUR);
    expectInStep(table, 4);
    expect(reports(table)).toEqual([4]);
    expect(table.info.channel.trouble).toBeNull();
  });
});

describe('a permission withdrawn', () => {
  it.each([
    { name: 'View Channel', bits: Permission.ViewChannel },
    { name: 'Attach Files', bits: Permission.AttachFiles },
    { name: 'Send Messages', bits: Permission.SendMessages | Permission.SendMessagesInThreads },
  ])('is named once, and all is posted in order when it is back: $name', async ({ name, bits }) => {
    const { world, sandbox, table, south } = await matchAfter(3);
    const dmsSent = () => world.requests.filter((sent) => isSend(sent) && sent.audience === south.id).length;
    const dmsBefore = dmsSent();
    sandbox.setBotPermissions(table.channel, EVERYONE_PERMISSIONS & ~bits);
    await table.play(...MOVES.slice(3, 7));
    expectBothTold(table, new RegExp(`Ask a server manager to give me .*${name}`));
    expect(dmsSent()).toBe(dmsBefore + 1);

    const refused = () => world.requests.filter(({ status }) => status === 403).length;
    const before = refused();
    for (let minute = 0; minute < 120; minute++) await world.wait(MINUTE);
    expect(refused() - before).toBeLessThan(30);

    sandbox.setBotPermissions(table.channel, undefined);
    await table.play(MOVES[7]);
    expectInStep(table, 8);
    expect(reports(table)).toEqual([4, 8]);
    expect(textOf(await table.command(south, 'board'))).not.toContain('⚠️');
  });

  it('holds the result back until it can be posted, and tells the absent player by DM', async () => {
    const { world, sandbox, table, south, north } = await matchAfter(1);
    const oldDm = table.dm(south);
    await world.wait(HOUR);
    sandbox.setBotPermissions(table.channel, 0n);
    await table.click(north, await table.command(north, 'resign'), 'Yes, resign');
    expect(table.dm(south).id).not.toBe(oldDm.id);
    expect(textOf(table.dm(south))).toContain('**wins** by resignation');
    sandbox.setBotPermissions(table.channel, undefined);
    await world.wait(HOUR);
    expect(carrying(table.publicMessages, 'open-board.png')).toHaveLength(1);
    expect(textOf(table.board)).toContain('by resignation');
  });
});

describe('leaving the server', () => {
  it('a player who has gone is named, and the match still ends', async () => {
    const { world, sandbox, table, north } = await matchAfter(1);
    sandbox.removeMember(north.id);
    await world.wait(2.5 * DAY);
    expect(table.thread.filter((each) => textOf(each).includes('Bob has left the server'))).toHaveLength(1);
    await world.wait(DAY);
    expect(table.info.result).toEqual({ winner: 'south', reason: 'timeout' });
    expect(carrying(table.publicMessages, 'open-board.png')).toHaveLength(1);
  });

  it('a removed bot plays on by DM, and catches up when it is invited back', async () => {
    const { world, sandbox, table } = await matchAfter(3);
    sandbox.removeBot();
    await until(() => table.info.channel.trouble === 'removed');
    expect(textOf(await moveByDm(table, 'north', FIGHT))).toContain('a server manager invites me back');
    expect(loggedMoves(table)).toHaveLength(4);

    sandbox.addBot();
    await until(() => table.info.channel.trouble === null);
    await world.settle();
    expectInStep(table, 4);
    expect(reports(table)).toEqual([4]);
  });

  it.each([
    { news: 'removal', change: 'removeBot', trouble: 'removed' },
    { news: 'return', change: 'addBot', trouble: null },
  ] as const)('the bot learns of its $news though the gateway lost the news', async ({ change, trouble }) => {
    const { world, sandbox, table } = await matchAfter(0);
    if (change === 'addBot') {
      sandbox.removeBot();
      await world.restart();
    }
    expect(table.info.channel.trouble).not.toBe(trouble);
    sandbox.gateway.drop({ resumable: false });
    sandbox[change]();
    await until(() => table.info.channel.trouble === trouble);
  });
});
