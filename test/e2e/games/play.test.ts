import { describe, expect, it } from 'vitest';
import { MINUTE } from '../../../src/lib/time.js';
import { textOf } from '../../../src/sandbox/index.js';
import { EPHEMERAL, labelsOf, playing } from '../../support/table.js';
import { startWorld } from '../../support/world.js';

describe('the private board', () => {
  it('keeps the piece picked, so that moving it again is one tap', async () => {
    const table = await playing(await startWorld());
    const { south } = table;
    let panel = await table.click(south, await table.click(south, table.board, 'My board'), 'B2 Scout');
    expect(labelsOf(panel, { enabledOnly: true }).slice(3, 6)).toEqual(['↖ A3', '↑ B3', '↗ C3']);
    panel = await table.click(south, panel, '↑ B3');
    expect(labelsOf(panel, { enabledOnly: true })).not.toContain('↑ B4');
    await table.play('B9-B8');
    await table.click(south, south.message(panel.id)!, '↑ B4');
    expect(table.info.turn).toBe(3);
    expect(south.messages(table.channel).at(-1)!.id).toBe(panel.id);
  });

  it('names an attack only where the player can see an enemy', async () => {
    const world = await startWorld();
    const table = await playing(world);
    await table.play('D2-D4', 'D9-D7', 'D4-D5', 'B9-B8');
    const blind = await table.command(table.south, 'board');
    const leaps = labelsOf(await table.click(table.south, blind, 'Leaps…')).slice(0, 9);
    expect(labelsOf(blind).slice(0, 6)).toEqual(['⇖ C7?', '⇑ D7?', '⇗ E7?', '↖ C6', '↑ D6', '↗ E6']);
    expect(leaps).toEqual(['⇖ B6?', '⇗ F6?', '⇐ B5?', '⇒ F5?', '⇙ B4', '⇘ F4?', '⇙ C4', '⇓ D3', '⇘ E4?']);
    await table.play('D5-D6', 'B8-B7');
    expect(labelsOf(await table.command(table.south, 'board'))).toContain('↑ Attack D7');
  });

  it('stops updating itself after 15 minutes, and Refresh brings it back', async () => {
    const world = await startWorld();
    const table = await playing(world);
    const panel = await table.move(table.south, 'B2-B3');
    await world.wait(16 * MINUTE);
    await table.play('B9-B8');
    expect(table.south.message(panel.id)).toEqual(panel);
    expect(textOf(await table.click(table.south, panel, 'Refresh'))).toContain('Your move');
    expect(world.requests.filter(({ status }) => status >= 400)).toEqual([]);
  });

  it('still tells of an attack after the reply to it', async () => {
    const table = await playing(await startWorld());
    await table.play('D2-D4', 'D9-D7', 'D4-D5', 'B9-B8');
    const panel = await table.move(table.south, 'D5xD7');
    await table.play('B8-B7');
    expect(textOf(table.south.message(panel.id)!)).toMatch(
      /D7: your Tank and their Tank.*\nNorth moved in the fog/,
    );
  });

  it('keeps the last fight in the picture’s description after quiet moves', async () => {
    const table = await playing(await startWorld());
    await table.play('D2-D4', 'D9-D7', 'D4-D5', 'D7-D5', 'B2-B3', 'B9-B8');
    for (const { attachments } of [table.board, await table.command(table.south, 'board')]) {
      expect(attachments[0]!.description).toContain(
        'Last fight, D5: North’s Tank and South’s Tank both fell',
      );
    }
  });

  it('never leaves a DM showing an old turn', async () => {
    const world = await startWorld();
    const table = await playing(world);
    const { south } = table;
    expect([textOf(table.dm(south)), table.dm(south).attachments]).toEqual([
      expect.stringContaining('is under way'),
      [],
    ]);
    await table.click(
      south,
      await table.click(south, await table.click(south, table.dm(south), 'My board'), 'B2 Scout'),
      '↑ B3',
    );
    await world.wait(20 * MINUTE);
    await table.play('B9-B8');
    expect(textOf(table.dm(south))).toContain('Your move');
    await table.command(south, 'board');
    expect(labelsOf(table.dm(south))).toEqual(['My board']);
  });

  it('does not put Accept draw where Refresh was', async () => {
    const table = await playing(await startWorld());
    const panel = await table.move(table.south, 'B2-B3');
    await table.command(table.north, 'draw');
    expect(labelsOf(table.south.message(panel.id)!)).toEqual([
      'Decline draw',
      'Accept draw',
      ...labelsOf(panel),
    ]);
  });

  it('is not for spectators', async () => {
    const world = await startWorld();
    const table = await playing(world);
    const { carol } = world.users;
    const answers = [
      await table.click(carol, table.board, 'My board'),
      await table.command(carol, 'board'),
      await world.answer(carol.command(table.challenge.id, 'assault board')),
    ];
    for (const answer of answers) {
      const [content, { flags, attachments }] = [textOf(answer), answer];
      expect([flags & EPHEMERAL, attachments, content]).toEqual([
        EPHEMERAL,
        [],
        expect.stringContaining('🚫'),
      ]);
    }
  });
});

describe('a typed move', () => {
  it('that is refused names the rule and changes nothing', async () => {
    const table = await playing(await startWorld());
    const before = table.board;
    const attempts = [
      [table.north, 'B9-B8', /not your turn.*Rule 8/],
      [table.south, 'B2-B4', /moves one hex.*Rule 8/],
      [table.south, 'D2-D5', /at most two.*Rule 9/],
      [table.south, 'B9-B8', /no piece on B9.*Rule 8/],
      [table.south, 'K2-K3', /no hex K2.*Rule 1/],
      [table.south, 'charge!', /`charge!` is not a move/],
    ] as const;
    for (const [player, move, reason] of attempts)
      expect(textOf(await table.move(player, move))).toMatch(reason);
    expect(table.board).toEqual(before);
    expect(table.info.turn).toBe(0);
  });

  it('is suggested on your turn only, attacks first', async () => {
    const table = await playing(await startWorld());
    const suggest = (player: typeof table.south, move: string) =>
      player.autocomplete(table.channel, 'assault move', { move }, 'move');
    await table.play('D2-D4', 'D9-D7', 'D4-D6', 'B9-B8');
    expect(await suggest(table.south, '')).toHaveLength(25);
    expect((await suggest(table.south, ''))[0]).toEqual({
      name: 'D6-D7 · Tank attacks an unknown piece',
      value: 'D6-D7',
    });
    expect((await suggest(table.south, 'b2 ')).map(({ value }) => value).sort()).toEqual([
      'B2-A3',
      'B2-B3',
      'B2-C3',
    ]);
    expect(await suggest(table.north, '')).toEqual([]);
  });
});

describe('the public board', () => {
  it('shows the turn and the losses, and its thread takes the reports', async () => {
    const table = await playing(await startWorld());
    await table.play('D2-D4', 'D9-D7', 'D4-D5', 'D7-D5');
    expect(textOf(table.board)).toContain(`${table.south.name} (South) to move`);
    expect(textOf(table.board)).toContain('Losses: South 1 of 20, North 1 of 20');
    expect(table.thread.map(textOf)).toEqual([
      "Move 4 ⚔️ D5: North's **Tank** attacked South's **Tank**, and both fell.",
    ]);
  });

  it('can be brought down the channel, leaving one live board and the same thread', async () => {
    const world = await startWorld();
    const table = await playing(world);
    for (const round of [1, 2]) {
      world.users.carol.say(table.channel, `chatter ${round}`);
      await table.command(table.south, 'here');
      expect(table.publicMessages.at(-1)).toEqual(table.board);
      expect(table.publicMessages.filter(({ attachments }) => attachments.length > 0)).toHaveLength(1);
      expect(textOf(table.publicMessages[0]!)).toContain(table.board.id);
      expect(textOf(await table.command(table.north, 'here'))).toContain('only just');
      await world.wait(MINUTE);
    }
    expect(textOf(table.board)).toContain(`<#${table.challenge.id}>`);
    await table.play('B2-B3');
    expect(textOf(table.board)).toContain('(North) to move');
    expect(textOf(table.thread.at(-1)!)).toContain(table.board.id);
  });
});

it('the rules are short, private and illustrated', async () => {
  const world = await startWorld();
  const rules = await world.answer(world.users.carol.command(world.channel, 'assault rules'));
  expect(textOf(rules)).toContain('two of your five objectives');
  expect(rules.flags & EPHEMERAL).toBeTruthy();
  expect(rules.attachments).toMatchObject([
    { filename: 'rules.png', description: expect.stringContaining('Sniper') },
  ]);
});
