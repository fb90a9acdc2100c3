import { describe, expect, it } from 'vitest';
import { assault } from '../../src/games/assault/index.js';
import { MINUTE } from '../../src/games/clock.js';
import { selectsOf } from '../../src/sandbox/index.js';
import { must } from '../support/games.js';
import { EPHEMERAL, labelsOf, placing, playing, SOUTH_ARMY } from '../support/table.js';
import { startWorld } from '../support/world.js';

describe('the private board', () => {
  it('keeps the piece picked, so that moving it again is one tap', async () => {
    const table = await playing(await startWorld());
    const { south } = table;
    let panel = await table.click(south, await table.click(south, table.board, 'My board'), 'B2 Scout');
    expect(labelsOf(panel, { enabledOnly: true }).slice(0, 3)).toEqual(['↖ A3', '↑ B3', '↗ C3']);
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
    const leaps = selectsOf(blind)[0]!.options.map(({ label }) => label);
    expect(labelsOf(blind).slice(0, 6)).toEqual(['⇖ C7?', '⇑ D7?', '⇗ E7?', '↖ C6', '↑ D6', '↗ E6']);
    expect(leaps).toEqual(['⇖ B6?', '⇗ F6?', '⇐ B5?', '⇒ F5?', '⇙ B4', '⇙ C4', '⇓ D3', '⇘ E4?', '⇘ F4?']);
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
    expect((await table.click(table.south, panel, 'Refresh')).content).toContain('Your move');
    expect(world.requests.filter(({ status }) => status >= 400)).toEqual([]);
  });

  it('still tells of an attack after the reply to it', async () => {
    const table = await playing(await startWorld());
    await table.play('D2-D4', 'D9-D7', 'D4-D5', 'B9-B8');
    const panel = await table.move(table.south, 'D5xD7');
    await table.play('B8-B7');
    expect(table.south.message(panel.id)!.content).toMatch(
      /D7: your \*\*Tank\*\* attacked.*\nNorth moved in the fog/,
    );
  });

  it('keeps the last fight in the picture after quiet moves', async () => {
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
    expect(table.dm(south)).toMatchObject({
      content: expect.stringContaining('is under way'),
      attachments: [],
    });
    await table.click(
      south,
      await table.click(south, await table.click(south, table.dm(south), 'My board'), 'B2 Scout'),
      '↑ B3',
    );
    await world.wait(20 * MINUTE);
    await table.play('B9-B8');
    expect(table.dm(south).content).toContain('Your move');
    await table.command(south, 'board');
    expect(labelsOf(table.dm(south))).toEqual(['My board']);
  });

  it('does not put Accept draw where Refresh was', async () => {
    const table = await playing(await startWorld());
    const panel = await table.move(table.south, 'B2-B3');
    await table.command(table.north, 'draw');
    expect(labelsOf(table.south.message(panel.id)!)).toEqual([
      ...labelsOf(panel),
      'Accept draw',
      'Decline draw',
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
    for (const { flags, attachments, content } of answers) {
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
      expect((await table.move(player, move)).content).toMatch(reason);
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
    expect(table.board.content).toContain(`<@${table.south.id}> (South) to move`);
    expect(table.board.content).toContain("North's losses: 1 of 20 (Tank)");
    expect(table.thread.map(({ content }) => content)).toEqual([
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
      expect(table.publicMessages[0]!.content).toContain(table.board.id);
      expect((await table.command(table.north, 'here')).content).toContain('only just');
      await world.wait(MINUTE);
    }
    expect(table.board.content).toContain(`<#${table.challenge.id}>`);
    await table.play('B2-B3');
    expect(table.board.content).toContain('(North) to move');
    expect(table.thread.at(-1)!.content).toContain(table.board.id);
  });
});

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
    expect(labelsOf(last)).toEqual(['Open board']);
    const end = table.publicMessages.at(-1)!;
    expect(end.content).toContain(`<@${table.north.id}> (North) **wins** by resignation`);
    const record = JSON.parse(String(world.sandbox.file(end.attachments[1]!)));
    expect(record).toMatchObject({ moves: ['B2-B3'], players: { south: 'Alice', north: 'Bob' } });
    const finalView = assault.rules.view(must(assault.replay(record)).final, 'public');
    expect(world.sandbox.file(table.board.attachments[0]!).equals(assault.face.picture(finalView).png)).toBe(
      true,
    );
    expect((await table.move(table.north, 'B9-B8')).content).toContain('over');
    expect(table.thread.map(({ content }) => content)).toEqual([
      expect.stringContaining('Bob (North) **wins**'),
    ]);
  });

  it('is not done by a confirmation from before the battle', async () => {
    const table = await placing(await startWorld());
    const question = await table.command(table.south, 'resign');
    for (const player of [table.south, table.north]) {
      await table.click(player, await table.click(player, table.dm(player), 'Shuffle'), 'Ready');
    }
    expect((await table.click(table.south, question, 'Yes, call it off')).content).toContain(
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
    expect((await table.click(table.north, lapsed, 'Accept draw')).content).toContain('your own offer');
    expect((await table.click(world.users.carol, lapsed, 'Accept draw')).content).toContain(
      'Only the players',
    );
    const panel = await table.command(table.south, 'board');
    await table.play('B2-B3');
    expect((await table.click(table.south, panel, 'Accept draw')).content).toContain('no longer stands');

    await table.command(table.south, 'draw');
    await table.click(table.north, await table.command(table.north, 'board'), 'Decline draw');
    expect((await table.command(table.south, 'draw')).content).toContain('only just');
    await table.click(
      table.south,
      await table.click(table.south, await table.command(table.south, 'pause'), 'More…'),
      'Take my offer back',
    );
    await table.play('B9-B8');
    await table.command(table.south, 'draw');
    await table.command(table.north, 'draw');
    expect(table.publicMessages.at(-1)!.content).toContain('**draw** by agreement');
  });
});

describe('a person in many matches', () => {
  it('is understood by thread or channel, and otherwise asked', async () => {
    const world = await startWorld();
    const { alice, carol, dave } = world.users;
    const { general } = world.sandbox.channels;
    const tables = [
      await playing(world),
      await playing(world, { north: carol }),
      await playing(world, { north: dave, channel: general }),
    ];
    const move = (channel: string, text: string) =>
      world.answer(alice.command(channel, 'assault move', { move: text }));
    const turns = () => tables.map(({ info }) => info.turn);

    await move(general, 'B2-B3');
    expect(turns()).toEqual([0, 0, 1]);
    await move(tables[1]!.challenge.id, 'B2-B3');
    expect(turns()).toEqual([0, 1, 1]);
    // Only one match here is waiting for her, but a move typed twice must not land in it.
    const question = await move(world.channel, 'B2-B3');
    expect(turns()).toEqual([0, 1, 1]);
    const { options } = selectsOf(question)[0]!;
    expect(options.map(({ label }) => label)).toEqual([
      '#1 vs Bob · your turn, move 1',
      '#2 vs Carol · their turn, move 2',
    ]);
    await world.answer(alice.select(question, /match/, [options[0]!.value]));
    expect(turns()).toEqual([1, 1, 1]);

    await tables[1]!.play('B9-B8');
    const [suggested] = await alice.autocomplete(alice.dmChannelId, 'assault move', { move: 'b3b4' }, 'move');
    expect(suggested!.name).toBe('B3-B4 · Scout · #2 vs Carol');
    await move(alice.dmChannelId, suggested!.name);
    expect(turns()).toEqual([1, 3, 1]);
  });

  it('does not move elsewhere when the match here has just ended', async () => {
    const world = await startWorld();
    const here = await playing(world);
    const elsewhere = await playing(world, { channel: world.sandbox.channels.general });
    await here.click(here.north, await here.command(here.north, 'resign'), 'Yes, resign');
    const answer = await world.answer(here.south.command(world.channel, 'assault move', { move: 'B2-B3' }));
    expect(answer.content).toContain('over');
    expect(elsewhere.info.turn).toBe(0);
  });

  it('is asked in DMs, even with a match against the computer there', async () => {
    const world = await startWorld();
    const { south } = await playing(world);
    const inDm = (name: string, options = {}) =>
      world.answer(south.command(south.dmChannelId, `assault ${name}`, options));
    await inDm('challenge');
    await world.answer(south.click(await inDm('setup', { army: SOUTH_ARMY }), 'Ready'));
    expect((await inDm('move', { move: 'B2-B3' })).content).toContain('Which match?');
  });

  it('can list them and open any', async () => {
    const world = await startWorld();
    const { alice, bob, carol } = world.users;
    await playing(world, { south: bob, north: alice });
    await placing(world, { north: carol });
    await world.answer(carol.command(world.channel, 'assault challenge', { user: alice.id }));
    const list = await world.answer(alice.command(alice.dmChannelId, 'assault matches'));
    expect(list.content.split('\n').slice(1)).toEqual([
      expect.stringMatching(/#2.*vs Carol · \*\*place your army\*\* · time runs out <t:/),
      expect.stringMatching(/#1.*vs Bob · their turn/),
      expect.stringMatching(/#3.*a challenge from Carol/),
    ]);
    const board = await world.answer(alice.select(list, /match/, [selectsOf(list)[0]!.options[1]!.value]));
    expect(board.content).toContain('you are North, against Bob');
  });
});

it('the rules are short, private and illustrated', async () => {
  const world = await startWorld();
  const rules = await world.answer(world.users.carol.command(world.channel, 'assault rules'));
  expect(rules.content).toContain('two of your five objectives');
  expect(rules.flags & EPHEMERAL).toBeTruthy();
  expect(rules.attachments).toMatchObject([
    { filename: 'rules.png', description: expect.stringContaining('Sniper') },
  ]);
});
