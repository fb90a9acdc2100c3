import { describe, expect, it } from 'vitest';
import { DAY, MINUTE } from '../../../src/lib/time.js';
import { buttonsOf, type Message, rowsOf, selectsOf, textOf } from '../../../src/sandbox/index.js';
import { type GameId, startDuel, TYPED_IN } from '../../support/duel.js';
import { challenged, labelsOf, playing } from '../../support/table.js';
import { startWorld } from '../../support/world.js';
import { ready, twoASide } from '../teams/fleet.js';

const GAME_IDS = Object.keys(TYPED_IN) as GameId[];

function placesOf(message: Message) {
  return rowsOf(message)
    .toReversed()
    .flatMap((row, y) => row.components.map(({ custom_id }, x) => `${y} ${x} ${custom_id}`));
}

describe.each(GAME_IDS)('in %s', (game) => {
  it('an offer moves no control, and a tapped draw asks once more', async () => {
    const duel = await startDuel(game, { againstPerson: true });
    const { world, player } = duel;
    const { carol } = world.users;
    const before = await duel.command('board');
    const panel = () => player.message(before.id)!;
    await duel.command('pause', {}, carol);
    const pauseAt = labelsOf(panel()).indexOf('Accept pause');
    expect(placesOf(panel())).toEqual(expect.arrayContaining(placesOf(before)));
    await duel.tap(
      await duel.tap(await duel.command('board', {}, carol), 'More…', carol),
      /offer back/,
      carol,
    );
    await duel.command('draw', {}, carol);
    expect(placesOf(panel())).toEqual(expect.arrayContaining(placesOf(before)));
    expect(labelsOf(panel())[pauseAt]).not.toBe('Accept draw');

    const offered = pauseAt < 0 ? await duel.tap(panel(), 'Answer offer…') : panel();
    const question = await duel.tap(offered, 'Accept draw');
    expect([textOf(question)[0], duel.info.stage]).toEqual(['❓', 'play']);
    await duel.tap(question, 'Yes, agree a draw');
    expect(duel.info.result).toEqual({ winner: null, reason: 'agreement' });
    expect(textOf(await world.answer(player.command(world.channel, `${game} matches`)))).toMatch(/\bdraw\b/);
  });

  it('a draw offer lapses once the other player has played on', async () => {
    const duel = await startDuel(game, { againstPerson: true });
    await duel.command('draw', {}, duel.world.users.carol);
    await duel.type({ assault: 'B2-B3', korea: 'done' }[game] ?? 'ready');
    expect(duel.info).toMatchObject({ offer: null, closedOffer: { kind: 'draw', outcome: 'lapsed' } });
  });

  it('a paused match asks nobody to play, and has no live control that would', async () => {
    const duel = await startDuel(game, { againstPerson: true });
    const { world, player } = duel;
    await world.wait(2 * MINUTE);
    await duel.command('pause');
    await duel.command('pause', {}, world.users.carol);
    await world.answer(player.command(world.channel, `${game} settings`, { 'text-board': true }));
    let panel = await duel.command('board');
    if (game === 'assault') panel = await duel.tap(panel, 'B2 Scout');
    const shown = [panel, ...player.messages(duel.info.channel.threadId!)];
    expect(JSON.stringify(shown.map(textOf))).not.toMatch(
      /\bYour (move|turn|orders)[.*:]|is your turn|time to/,
    );
    const playable = [...buttonsOf(panel), ...selectsOf(panel)].filter(({ custom_id }) =>
      /^press:\d+:\w+:\d/.test(custom_id!),
    );
    expect(playable.length).toBeGreaterThan(0);
    expect(playable.filter(({ disabled }) => !disabled)).toEqual([]);
  });

  it('resign, in the channel of an open challenge, means that challenge', async () => {
    const duel = await startDuel(game);
    const { world, player } = duel;
    const { general } = world.sandbox.channels;
    await world.answer(player.command(general, `${game} challenge`));
    expect(textOf(await world.answer(player.command(general, `${game} board`)))).toContain(`#${duel.id}]`);
    expect(textOf(await world.answer(player.command(general, `${game} resign`)))).toBe(
      'Your challenge is cancelled.',
    );
    expect(duel.info.stage).toBe('play');
  });
});

it('resign asks which is meant where a match and a challenge share a channel', async () => {
  const world = await startWorld();
  const { south } = await playing(world);
  await challenged(world, { north: world.users.carol });
  expect(textOf(await world.answer(south.command(world.channel, 'assault resign')))).toContain(
    'Which match?',
  );
});

it('Offer a draw asks once more if the opponent has just offered one', async () => {
  const table = await playing(await startWorld());
  const more = await table.click(table.south, await table.command(table.south, 'board'), 'More…');
  await table.command(table.north, 'draw');
  expect(labelsOf(await table.click(table.south, more, 'Offer a draw'))).toEqual([
    'Yes, agree a draw',
    'Keep playing',
  ]);
  expect(table.info.stage).toBe('play');
});

describe('whoever made an offer', () => {
  it.each(['was declined', 'has lapsed'])('is told that it %s, until they next play', async (outcome) => {
    const world = await startWorld({ frozen: true });
    const table = await playing(world);
    const { south, north } = table;
    const panel = await table.command(north, 'draw');
    await world.wait(2 * MINUTE);
    if (outcome === 'has lapsed') await table.play('B2-B3');
    else await table.click(south, await table.command(south, 'board'), 'Decline draw');

    const news = `Your offer of a draw ${outcome}.`;
    expect(textOf(north.message(panel.id)!)).toContain(news);
    expect(textOf(north.pings().at(-1)!)).toContain(news);
    expect(
      table.thread.filter((each) => /^(South declined|The offer of a draw from North)/.test(textOf(each))),
    ).toHaveLength(1);
    if (outcome === 'was declined') await table.play('B2-B3');
    expect(textOf(await table.move(north, 'B9-B8'))).not.toContain('offer');
  });

  it('is told when the end of a team turn lets it lapse', async () => {
    const { world, match, bob, carol, erin, frank } = await twoASide();
    await match.command(bob, 'pause');
    await ready(match, bob, erin, frank);
    await world.wait(DAY / 2);
    await ready(match, carol);
    expect(textOf(bob.pings().at(-1)!)).toContain('Your offer of a pause has lapsed.');
  });
});

it.each(['is declined', 'loses the place to another'])('a volunteer who %s is told', async (fate) => {
  const { world, match, bob, dave } = await twoASide();
  for (const user of fate === 'is declined' ? [dave] : [dave, world.users.alice])
    await world.answer(user.press(match.board, `volunteer:${match.id}`, ['union.atlantica']));
  const request = match.thread.findLast((each) => textOf(each).includes('offers to take over'))!;
  await match.click(bob, request, fate === 'is declined' ? 'Decline' : 'Accept');
  expect(dave.pings().map(textOf)).toEqual([expect.stringMatching(/Atlantica.*was not taken up/)]);
});
