import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../../src/lib/time.js';
import { textOf } from '../../../src/sandbox/index.js';
import { playing, type Table } from '../../support/table.js';
import { carrying, connect, expectInStep, FIGHT, MOVES, matchAfter } from './scene.js';

describe('one corrupt match', () => {
  const SPOIL_SNAPSHOT = "UPDATE secrets SET snapshot = replace(snapshot, 'TK', 'SC') WHERE matchId = 1";

  it('is rebuilt from its log if only its snapshot is damaged', async () => {
    const { world, table } = await matchAfter(3);
    connect(world).exec(SPOIL_SNAPSHOT);
    await table.play(FIGHT);
    expectInStep(table, 4);
  });

  async function damaged(spoilLog: string) {
    const { world, table } = await matchAfter(2);
    world.expectsErrors = true;
    const good = await playing(world, { channel: world.sandbox.channels.general, pace: 'untimed' });
    connect(world).exec(`${SPOIL_SNAPSHOT}; ${spoilLog} WHERE matchId = 1 AND number = 4`);
    await world.restart();
    return { world, table, good };
  }

  async function expectOnlyItEnded(table: Table, good: Table) {
    expect(table.info).toMatchObject({ stage: 'void', result: { reason: 'damaged' } });
    expect(textOf(table.board)).toContain('the stored match could not be read');
    expect(carrying(table.publicMessages, 'open-board.png')).toEqual([]);
    await good.play(MOVES[0]);
    expectInStep(good, 1);
    await table.world.wait(MINUTE);
    expect(table.world.store.outbox.countDue(Infinity)).toBe(0);
  }

  it.each([
    { what: 'garbage', spoilLog: 'UPDATE actions SET action = \'{"type":\'' },
    { what: 'an illegal move', spoilLog: "UPDATE actions SET action = replace(action, 'D7', 'D1')" },
    { what: 'a row missing', spoilLog: 'DELETE FROM actions' },
  ])('with $what in its log says so, harms no other, and can be resigned', async ({ spoilLog }) => {
    const { world, table, good } = await damaged(spoilLog);
    const { south } = table;
    expect(textOf(await table.move(south, MOVES[2]))).toMatch(/^⚠️ Match #1 is damaged/);
    const list = await world.answer(south.command(good.channel, 'assault matches'));
    expect(textOf(list)).toMatch(/#2/);
    await table.click(south, await table.command(south, 'resign'), 'Yes, resign');
    await expectOnlyItEnded(table, good);
  });

  it('is not taken for a match in placement when its log has lost an army', async () => {
    const { world, table, south } = await matchAfter(0);
    world.expectsErrors = true;
    connect(world).exec('DELETE FROM actions WHERE number = 2');
    expect(textOf(await table.command(south, 'board'))).toMatch(/^⚠️ Match #1 is damaged/);
  });

  it('ends with no result when its clock runs out', async () => {
    const { world, table, good } = await damaged('DELETE FROM actions');
    await world.wait(6 * DAY);
    await expectOnlyItEnded(table, good);
  });
});
