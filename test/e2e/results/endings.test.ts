import { describe, expect, it } from 'vitest';
import { assault } from '../../../src/games/assault/index.js';
import { MINUTE } from '../../../src/lib/time.js';
import { textOf } from '../../../src/sandbox/index.js';
import { must } from '../../support/games.js';
import { labelsOf, placing, playing } from '../../support/table.js';
import { startWorld } from '../../support/world.js';

describe('ending a match', () => {
  it('by resigning asks first, then posts the result, the open board and the record', async () => {
    const world = await startWorld();
    const table = await playing(world);
    await table.play('B2-B3');
    await table.click(table.south, await table.command(table.south, 'resign'), 'Keep playing');
    expect(table.info.stage).toBe('play');

    const more = await table.click(table.south, await table.command(table.south, 'board'), 'More…');
    const last = await table.click(
      table.south,
      await table.click(table.south, more, 'Resign'),
      'Yes, resign',
    );
    expect(labelsOf(last).slice(-4)).toEqual(['Open board', 'Replay', 'GIF', 'Rematch']);
    const end = table.publicMessages.at(-1)!;
    expect(textOf(end)).toContain(`${table.north.name} (North) **wins** by resignation`);
    const record = JSON.parse(String(world.sandbox.file(end.attachments[1]!)));
    expect(record).toMatchObject({ moves: ['B2-B3'], players: { south: 'Alice', north: 'Bob' } });
    const finalView = assault.rules.view(must(assault.replay(record)).final, 'public');
    expect(world.sandbox.file(table.board.attachments[0]!).equals(assault.ui.picture(finalView).png)).toBe(
      true,
    );
    expect(textOf(await table.move(table.north, 'B9-B8'))).toContain('over');
    expect(table.thread.map(textOf)).toEqual([expect.stringContaining('Bob (North) **wins**')]);
  });

  it('is not done by a confirmation from before the battle', async () => {
    const table = await placing(await startWorld());
    const question = await table.command(table.south, 'resign');
    for (const player of [table.south, table.north]) {
      await table.click(player, await table.click(player, table.dm(player), 'Shuffle'), 'Ready');
    }
    expect(textOf(await table.click(table.south, question, 'Yes, call it off'))).toContain(
      'would now be a loss',
    );
    expect(table.info.stage).toBe('play');
  });

  it('by a draw needs both players, and an offer lapses when the other plays on', async () => {
    const world = await startWorld();
    const table = await playing(world);
    await table.command(table.north, 'draw');
    await world.wait(2 * MINUTE);
    const lapsed = table.south.pings().at(-1)!;
    expect(textOf(await table.click(table.north, lapsed, 'Accept draw'))).toContain('your own offer');
    expect(textOf(await table.click(world.users.carol, lapsed, 'Accept draw'))).toContain('Only the players');
    const panel = await table.command(table.south, 'board');
    await table.play('B2-B3');
    expect(textOf(await table.click(table.south, panel, 'Accept draw'))).toContain('no longer stands');

    await table.command(table.south, 'draw');
    await table.click(table.north, await table.command(table.north, 'board'), 'Decline draw');
    expect(textOf(await table.command(table.south, 'draw'))).toContain('only just');
    await table.click(
      table.south,
      await table.click(table.south, await table.command(table.south, 'pause'), 'More…'),
      'Take my offer back',
    );
    await table.play('B9-B8');
    await table.command(table.south, 'draw');
    await table.command(table.north, 'draw');
    expect(textOf(table.publicMessages.at(-1)!)).toContain('**draw** by agreement');
  });
});
