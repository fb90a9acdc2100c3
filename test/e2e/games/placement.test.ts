import { describe, expect, it } from 'vitest';
import { NAMED_SETUPS } from '../../../src/games/assault/input/setups.js';
import { SECOND } from '../../../src/lib/time.js';
import { type Message, rowsOf, textOf } from '../../../src/sandbox/index.js';
import { EPHEMERAL, labelsOf, NORTH_ARMY, placing, playing, SOUTH_ARMY } from '../../support/table.js';
import { startWorld } from '../../support/world.js';

const armyIn = (panel: Message) => /`((?:\w\w ){19}\w\w)`/.exec(textOf(panel))?.[1];

describe('placing an army', () => {
  it('takes two taps in the DM, which then becomes the board', async () => {
    const table = await placing(await startWorld());
    for (const player of [table.south, table.north]) {
      expect(table.dm(player).attachments[0]!.filename).toBe('board.png');
      await table.click(player, await table.click(player, table.dm(player), 'Shuffle'), 'Ready');
    }
    expect(table.info.stage).toBe('play');
    expect(textOf(table.dm(table.south))).toContain('Your move');
    expect(textOf(table.dm(table.north))).toContain('Alice (South) to move');
    expect(table.north.messages(table.north.dmChannelId)).toHaveLength(1);
  });

  it('goes piece by piece as prompted, and two hexes can then be swapped', async () => {
    const world = await startWorld();
    const table = await placing(world);
    let panel = await table.click(table.north, table.dm(table.north), 'Piece by piece');
    expect(textOf(panel)).toContain('General 5');
    while (!armyIn(panel))
      panel = await table.click(
        table.north,
        panel,
        labelsOf(panel, { enabledOnly: true }).find((label) => label !== 'Undo')!,
      );
    expect(armyIn(panel)).toBe('5G 4G 3G 2G 1G TK TK SC SC SN SN SN 4I 4I 3I 3I 2I 2I 1I 1I');
    panel = await world.answer(table.north.select(panel, /Swap/, ['J9', 'A10']));
    expect(armyIn(panel)).toBe('1I 4G 3G 2G 1G TK TK SC SC SN SN SN 4I 4I 3I 3I 2I 2I 1I 5G');
  });

  it('takes a pasted army in the DM, the server or a form, and keeps the DM in step', async () => {
    const world = await startWorld();
    const table = await placing(world);
    const { south } = table;
    const inDm = await world.answer(
      south.command(south.dmChannelId, 'assault setup', { army: SOUTH_ARMY.toLowerCase() }),
    );
    expect([armyIn(inDm), armyIn(table.dm(south))]).toEqual([SOUTH_ARMY, SOUTH_ARMY]);

    const inServer = await world.answer(
      south.command(world.channel, 'assault setup', { army: NORTH_ARMY.replaceAll(' ', ', ') }),
    );
    expect(inServer.flags & EPHEMERAL).toBeTruthy();
    expect(labelsOf(inServer, { enabledOnly: true })).toContain('Ready');

    const paste = async (text: string) =>
      world.answer(south.submit((await south.click(table.dm(south), 'Paste')).modal!, { text }));
    const refused = await paste(SOUTH_ARMY.replace('5G', 'TK'));
    expect(textOf(refused)).toMatch(/Extra: TK\. Missing: 5G\./);
    expect(textOf(refused)).toContain(SOUTH_ARMY.replace('5G', 'TK'));
    expect(armyIn(table.dm(south))).toBeDefined();
    expect(armyIn(await paste(SOUTH_ARMY.replace(' 4I ', '\n4I ')))).toBe(SOUTH_ARMY);
  });

  it('never confirms an army that the panel does not show', async () => {
    const table = await placing(await startWorld());
    const earlier = await table.command(table.south, 'setup', { army: SOUTH_ARMY });
    await table.command(table.south, 'setup', { army: NORTH_ARMY });
    const answer = await table.click(table.south, earlier, 'Ready');
    expect(armyIn(answer)).toBe(NORTH_ARMY);
    expect(table.info.players[0]!.waiting).toBe(true);
  });

  it('can be changed after Ready, until the battle begins', async () => {
    const table = await placing(await startWorld());
    const ready = await table.place(table.south, NORTH_ARMY);
    expect(textOf(table.board)).toContain(`${table.south.name} is ready`);
    await table.world.wait(SECOND);
    await table.click(table.south, ready, 'Change my army');
    await table.place(table.north, NORTH_ARMY);
    expect(table.info.stage).toBe('setup');
    await table.place(table.south, SOUTH_ARMY);
    expect(textOf(await table.command(table.south, 'setup', { army: NORTH_ARMY }))).toContain('has begun');
  });

  it('with DMs closed, points the player to the same panel behind My board', async () => {
    const world = await startWorld();
    world.users.alice.setDmsOpen(false);
    const table = await placing(world);
    const [notice, ...others] = table.south.pings();
    expect(textOf(notice!)).toContain('could not send you a DM');
    expect(others).toEqual([]);
    const panel = await table.click(table.south, notice!, 'My board');
    expect(panel.flags & EPHEMERAL).toBeTruthy();
    expect(labelsOf(panel)).toEqual(labelsOf(table.dm(table.north)));
    await table.click(table.south, await table.click(table.south, panel, 'Shuffle'), 'Ready');
    await table.place(table.north, NORTH_ARMY);
    expect(textOf(table.south.message(panel.id)!)).toContain('Your move');
    expect(world.requests.filter(({ code }) => code === 50278)).toHaveLength(1);
  });

  it('warns of a named setup, one in use and one published, and varies it in a tap', async () => {
    const world = await startWorld();
    const first = await playing(world);
    const table = await placing(world, { north: world.users.carol });
    const { south } = table;
    const named = await world.answer(south.select(table.dm(south), /named/, [NAMED_SETUPS[0].name]));
    expect(textOf(named)).toContain('Anyone can look this setup up');
    expect(textOf(await table.click(south, named, 'Reuse my last'))).toContain('in another match');
    expect(armyIn(table.dm(south))).toBe(SOUTH_ARMY);

    // Someone else's hidden army must not be found by guessing it.
    expect(textOf(await table.command(south, 'setup', { army: NORTH_ARMY }))).not.toContain('⚠️');
    await first.click(south, await first.command(south, 'resign'), 'Yes, resign');
    const published = await table.command(south, 'setup', { army: NORTH_ARMY });
    expect(textOf(published)).toContain('record of a finished match');

    const varied = await table.click(south, published, 'Vary it');
    expect(textOf(varied)).not.toContain('⚠️');
    expect(armyIn(varied)).not.toBe(NORTH_ARMY);
    expect(armyIn(varied)!.split(' ').sort()).toEqual(NORTH_ARMY.split(' ').sort());
  });

  it('publishes nothing if a player leaves before the battle', async () => {
    const world = await startWorld();
    const table = await placing(world);
    await table.place(table.south, SOUTH_ARMY);
    await table.click(table.north, await table.command(table.north, 'resign'), 'Yes, call it off');
    expect(textOf(table.board)).toContain('no result');
    expect([...table.publicMessages, ...table.thread].flatMap(({ attachments }) => attachments)).toEqual([]);
    expect(rowsOf(table.dm(table.south))).toEqual([]);
    expect((await world.answer(table.north.press(table.board, `record:${table.id}`))).attachments).toEqual(
      [],
    );
  });
});
