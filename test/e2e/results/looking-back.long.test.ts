import { GuildChannel, PermissionsBitField } from 'discord.js';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { assault } from '../../../src/games/assault/index.js';
import { battleView } from '../../../src/games/assault/rules/match.js';
import type { Viewer } from '../../../src/games/assault/rules/view.js';
import { inHighContrast } from '../../../src/kit/render/contrast.js';
import { DAY, SECOND } from '../../../src/lib/time.js';
import { MOST_GIFS_WAITING } from '../../../src/matches/replays/index.js';
import { createReplayWorker } from '../../../src/matches/replays/worker-client.js';
import { type Message, selectsOf, textOf } from '../../../src/sandbox/index.js';
import { battleOf } from '../../support/games.js';
import { inlineReplayWorker } from '../../support/replay-worker.js';
import { EPHEMERAL, labelsOf, NORTH_ARMY, playing, resign, SOUTH_ARMY, Table } from '../../support/table.js';
import { startWorld, type World, type WorldOptions } from '../../support/world.js';

const MOVES = ['E2-E3', 'E9-E8', 'E3-E4', 'E8-E7', 'E4-E5', 'E7-E6', 'E5-E6', 'A9-A8'];

function pictureAt(turn: number, viewer: Viewer) {
  return assault.ui.picture(battleView(battleOf(SOUTH_ARMY, NORTH_ARMY, MOVES.slice(0, turn)), viewer));
}

async function fileOf({ attachments: [file] }: Message) {
  return Buffer.from(await (await fetch(file!.url)).arrayBuffer());
}

async function expectToShow(message: Message, turn: number, viewer: Viewer) {
  expect(message.flags & EPHEMERAL).toBeTruthy();
  expect((await fileOf(message)).equals(pictureAt(turn, viewer).png)).toBe(true);
}

async function played(options: WorldOptions = {}) {
  const table = await playing(await startWorld({ frozen: true, ...options }));
  await table.play(...MOVES);
  return table;
}

describe('coming back', () => {
  it('says what happened since the player last looked, until they move', async () => {
    const table = await playing(await startWorld({ frozen: true }));
    const { world, south } = table;
    await table.command(south, 'march', { orders: 'E2-E4 B2-B5' });
    await table.play('A9-A8', 'A8-A7', 'J9-J8', 'J8-J7', 'A7-A6');
    await world.wait(DAY);
    await world.restart();
    const panel = await table.command(south, 'board');
    expect(textOf(panel)).toMatch(/Since you last looked\*\* <t:\d+:R>, 9 moves:/);
    expect(textOf(panel)).toContain('Move 3: 🚩 Your General 5 reached E4.');
    expect(textOf(panel)).toContain('Move 9: 👁️ Enemy in sight: unknown piece on A7.');
    expect(textOf(panel)).toContain('North moved A7-A6.');
    expect(textOf(panel)).not.toContain('J7');
    const picked = await world.answer(south.select(panel, /piece/, ['A2']));
    expect(textOf(picked)).toContain('Since you last looked');
    expect(textOf(await table.click(south, picked, 'Earlier'))).toContain('after move 1 of 10');
    expect(textOf(await table.move(south, 'A2-A3'))).not.toContain('Since you last looked');
  });

  it('keeps that for someone who types a move without looking', async () => {
    const table = await playing(await startWorld({ frozen: true }));
    await table.command(table.south, 'march', { orders: 'B2-B5' });
    await table.play('A9-A8', 'A8-A7', 'A7-A8');
    expect(textOf(await table.move(table.south, 'J2-J3'))).toContain('unknown piece on A7');
  });

  it("leaves a player's panel alive while they use the viewer in another message", async () => {
    const table = await played();
    const panel = await table.command(table.north, 'board');
    await table.click(table.north, await table.click(table.north, table.board, 'Watch'), '◀ Back');
    await table.play('A2-A3');
    expect(textOf(table.north.message(panel.id)!)).toContain('Your move');
  });

  it('says so for a single move only after an absence', async () => {
    const table = await playing(await startWorld({ frozen: true }));
    await table.play('E2-E3', 'A9-A8');
    expect(textOf(await table.command(table.south, 'board'))).not.toContain('Since');
    await table.play('E3-E4', 'A8-A7');
    await table.world.wait(DAY);
    expect(textOf(await table.command(table.south, 'board'))).toMatch(
      /^(?=.*Since you last looked[^\n]*1 move\.)(?=.*North moved in the fog)/s,
    );
  });

  it("steps through the player's own earlier views, undisturbed by the opponent's move", async () => {
    const table = await played();
    const { world, south, north } = table;
    const more = await table.click(north, await table.command(north, 'board'), 'More…');
    let viewer = await table.click(north, more, 'Earlier views');
    await expectToShow(viewer, 7, 'north');
    viewer = await table.click(north, viewer, '◀ Back');
    await table.move(south, 'A2-A3');
    await expectToShow(north.message(viewer.id)!, 6, 'north');
    expect(labelsOf(viewer)).not.toContain('All');
    for (const hidden of ['south', 'all'])
      expect((await world.answer(north.press(viewer, `view:1:${hidden}:3:`))).attachments).toEqual([]);
    expect(textOf(await table.command(north, 'replay', { gif: true }))).toContain('until the match is over');
  });
});

describe('spectators', () => {
  it('can step through the public board of an ordinary match, and no other', async () => {
    const table = await played();
    const { dave } = table.world.users;
    const watching = await table.click(dave, table.board, 'Watch');
    await expectToShow(watching, 8, 'public');
    for (const hidden of ['south', 'north', 'all'])
      expect((await table.world.answer(dave.press(table.board, `view:1:${hidden}::`))).attachments).toEqual(
        [],
      );
  });

  async function exhibition(world: World) {
    const { alice, bob } = world.users;
    const challenge = await world.answer(
      alice.command(world.channel, 'assault challenge', { user: bob.id, exhibition: true }),
    );
    const table = new Table(world, alice, bob, world.channel, challenge);
    await table.click(bob, challenge, 'Accept');
    await table.place(alice, SOUTH_ARMY);
    await table.place(bob, NORTH_ARMY);
    return table;
  }

  it('see everything of an exhibition, which its players agree to after a warning and do not see', async () => {
    const table = await exhibition(await startWorld({ frozen: true }));
    const { world, challenge, south, north } = table;
    expect(textOf(challenge)).toMatch(/unrated exhibition.*any onlooker could tell/);
    await table.play(...MOVES);
    await expectToShow(await table.click(world.users.dave, table.board, 'See all'), 8, 'all');
    expect((await fileOf(table.board)).equals(pictureAt(8, 'public').png)).toBe(true);
    for (const player of [south, north]) {
      const refused = await table.click(player, table.board, 'See all');
      expect([refused.attachments, textOf(refused)]).toEqual([[], expect.stringContaining('stays hidden')]);
    }
    const { dave } = world.users;
    const fromAfar = await world.answer(dave.command(dave.dmChannelId, 'assault replay', { match: '1' }));
    expect(textOf(fromAfar)).toContain('not one of your matches');
    expect(textOf(await resign(table, north))).toContain('Not rated: it was an exhibition');
  });

  it("are warned again in an exhibition's rematch, which only its challenge accepts", async () => {
    const table = await exhibition(await startWorld({ frozen: true }));
    const end = await resign(table, table.north);
    await table.click(table.north, end, 'Rematch');
    expect(textOf(await table.click(table.south, end, 'Rematch'))).toContain('Read and accept it');
    expect(textOf(table.publicMessages.at(-1)!)).toContain('any onlooker could tell');
    expect(table.world.host.views.summary(2)!.stage).toBe('challenge');
  });
});

describe('a finished match', () => {
  it('can be stepped through by anyone in the server, as either side or with the fog lifted', async () => {
    const table = await played();
    const { dave } = table.world.users;
    let viewer = await table.click(dave, await resign(table, table.north), 'Replay');
    await expectToShow(viewer, 0, 'all');
    for (const [label, turn, as] of [
      ['Next ▶', 1, 'all'],
      ['North', 1, 'north'],
      ['Next ▶', 2, 'north'],
      ['South', 2, 'south'],
    ] as const) {
      viewer = await table.click(dave, viewer, label);
      await expectToShow(viewer, turn, as);
    }
    const [fight] = selectsOf(viewer)[0]!.options;
    viewer = await table.world.answer(dave.select(viewer, /fight/, [fight!.value]));
    await expectToShow(viewer, 7, 'south');
    viewer = await table.click(dave, viewer, 'End');
    expect(viewer.attachments[0]!.description).toContain('North resigned');
    await expectToShow(await table.world.answer(dave.command(table.channel, 'assault replay')), 0, 'all');
  });

  it('is hidden from someone who cannot see its channel', async () => {
    const table = await played();
    const { world } = table;
    await resign(table, table.north);
    const fromNextDoor = () =>
      world.answer(
        world.users.dave.command(world.sandbox.channels.general, 'assault replay', { match: '1' }),
      );
    expect((await fromNextDoor()).attachments).toHaveLength(1);
    const hidden = vi
      .spyOn(GuildChannel.prototype, 'permissionsFor')
      .mockReturnValue(new PermissionsBitField());
    onTestFinished(() => hidden.mockRestore());
    expect(textOf(await fromNextDoor())).toContain('nor one in a channel that you can see');
  });

  it('that was called off shows nothing', async () => {
    const table = await played();
    const { world } = table;
    await world.answer(world.users.alice.command(world.channel, 'assault-admin abort', { match: '1' }));
    for (const options of [{}, { gif: true }])
      expect(textOf(await table.command(table.south, 'replay', options))).toContain('called off');
  });

  it('becomes a GIF in a worker, which gives the same views too', async () => {
    const replayWorker = createReplayWorker();
    onTestFinished(() => replayWorker.close());
    const table = await played({ replayWorker });
    const { dave } = table.world.users;
    const end = await resign(table, table.north);
    const gif = dave.message((await table.click(dave, end, 'GIF')).id)!;
    expect([gif.attachments[0]!.filename, gif.flags & EPHEMERAL]).toEqual(['assault-1.gif', EPHEMERAL]);
    expect((await fileOf(gif)).subarray(0, 6).toString()).toBe('GIF89a');
    await expectToShow(dave.message((await table.click(dave, end, 'Replay')).id)!, 0, 'all');
  });

  it('defers a view that is slow to come, and keeps it private', async () => {
    const inline = inlineReplayWorker();
    let release = () => {};
    const held = new Promise<void>((resolve) => {
      release = resolve;
    });
    const table = await played({
      replayWorker: { ...inline, frame: (order) => held.then(() => inline.frame(order)) },
    });
    const { dave } = table.world.users;
    table.world.sandbox.onRequest(({ body }) => (body as { type?: number })?.type === 5 && release());
    await table.world.does(dave.click(table.board, 'Watch'));
    await expectToShow(dave.messages(table.channel).at(-1)!, 8, 'public');
  });

  it('serves a second person next, behind many frames that the first asked for', async () => {
    const inline = inlineReplayWorker();
    const served: number[] = [];
    const frame = (request) => served.push(request.turn) && inline.frame(request);
    const { world } = await played({ replayWorker: { ...inline, frame } });
    const ask = (userId: string, turn: number) =>
      world.host.replays.frame(1, { userId, canSeeBoard: () => true }, { viewer: null, turn });
    await Promise.all([ask('first', 1), ask('first', 2), ask('first', 3), ask('second', 7)]);
    expect(served).toEqual([1, 7, 2, 3]);
  });

  it('says so when a GIF fails', async () => {
    const table = await played({
      replayWorker: { ...inlineReplayWorker(), gif: () => Promise.reject(new Error('crashed')) },
    });
    const { world } = table;
    const end = await resign(table, table.north);
    world.expectsErrors = true;
    await world.does(world.users.dave.click(end, 'GIF'));
    const apology = world.users.dave.messages(table.channel).at(-1)!;
    expect([textOf(apology), apology.flags & EPHEMERAL]).toEqual([
      expect.stringContaining('went wrong'),
      EPHEMERAL,
    ]);
  });

  it('is made into one GIF for all who ask at the same time, and only so many wait', async () => {
    let gifs = 0;
    const gif = () => new Promise<Uint8Array>(() => gifs++);
    const table = await played({ replayWorker: { ...inlineReplayWorker(), gif } });
    const { world } = table;
    await resign(table, table.north);
    const ask = (id: number, userId: string) =>
      world.host.replays.gif(id, { userId, canSeeBoard: () => true }).ok;
    for (let count = 0; count < MOST_GIFS_WAITING; count++) await resign(await playing(world), table.north);
    expect([ask(1, 'person 1'), ask(2, 'person 1')]).toEqual([true, false]);
    const asked = [1, 1, 2, 3, 4, 5, 6, 7, 8, 9].map((id) => ask(id, `person ${id}`));
    await world.wait(SECOND);
    expect([asked.indexOf(false), gifs]).toEqual([9, 2]);
  });
});

describe('display settings', () => {
  it('add the text board and high contrast to all that a person sees privately, and to nothing public', async () => {
    const table = await played();
    const { world } = table;
    const { dave } = world.users;
    for (const user of [table.south, dave])
      await world.answer(
        user.command(world.channel, 'assault settings', { 'text-board': true, 'high-contrast': true }),
      );
    const watching = await table.click(dave, table.board, 'Watch');
    const picture = pictureAt(8, 'public');
    for (const sentence of picture.description) expect(textOf(watching)).toContain(sentence);
    expect((await fileOf(watching)).equals(inHighContrast(picture).png)).toBe(true);
    expect((await fileOf(table.board)).equals(picture.png)).toBe(true);
    expect(textOf(await table.command(table.south, 'board'))).toContain('Tank D2 G2');
    expect(textOf(await world.answer(dave.command(world.channel, 'assault rules')))).toContain(
      'strongest first',
    );
    expect(textOf(await table.command(table.north, 'board'))).not.toContain('Text board');
  });
});
