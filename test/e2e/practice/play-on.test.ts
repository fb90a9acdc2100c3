import { expect, it } from 'vitest';
import { MINUTE, SECOND } from '../../../src/lib/time.js';
import { buttonsOf, type Message, type SandboxUser, selectsOf, textOf } from '../../../src/sandbox/index.js';
import { autoplay } from '../../support/autoplay.js';
import { buttonInPlaceOf, type Duel, startDuel } from '../../support/duel.js';
import { labelsOf } from '../../support/table.js';

/** Bob resigns to Carol after three moves. */
async function finishedDuel() {
  const duel = await startDuel('assault', { againstPerson: true, terms: { clock: '10+5' } });
  await autoplay(duel.world, duel.id, 3);
  await duel.tap(await duel.command('resign'), 'Yes, resign');
  return duel;
}

function choose({ world }: Duel, user: SandboxUser, screen: Message, label: RegExp) {
  const menu = selectsOf(screen).find(({ options }) => options.some((each) => label.test(each.label)))!;
  return world.answer(
    user.press(screen, menu.custom_id, [menu.options.find((each) => label.test(each.label))!.value]),
  );
}

it('lets a spectator play on against the computer, once for a double tap', async () => {
  const duel = await finishedDuel();
  const { world } = duel;
  const { dave } = world.users;
  const frame = await duel.tap(await duel.command('replay', {}, dave), 'Next ▶', dave);
  const screen = await duel.tap(frame, 'Play on from here', dave);
  expect(textOf(screen)).toMatch(/after move 1.*North to move/s);
  expect(buttonInPlaceOf(dave, frame, 'Play on from here')?.label).not.toBe('Start');
  const start = buttonsOf(screen).find(({ label }) => label === 'Start')!.custom_id!;
  for (const _ of [1, 2])
    expect(textOf(await world.answer(dave.press(screen, start)))).toMatch(
      /#2 · you are North.*played on from #1.*Your move/s,
    );
  await autoplay(world, 2, 2);
  expect(world.host.views.summary(2)).toMatchObject({ turn: 3, source: { matchId: 1, turn: 1 } });
});

it('challenges a person with a warning, begins with full clocks, and is unrated', async () => {
  const duel = await finishedDuel();
  const { world, player: bob } = duel;
  const { carol } = world.users;
  const frame = await duel.tap(await duel.command('replay'), 'Next ▶');
  const screen = await choose(duel, bob, await duel.tap(frame, 'Play on from here'), /Challenge Carol/);
  await duel.tap(screen, 'Post the challenge');
  const challenge = carol.messages(world.channel).findLast((each) => labelsOf(each).includes('Accept'))!;
  expect(textOf(challenge)).toMatch(/unrated.*finished match.*has seen both armies.*would play \*\*North/s);
  expect(textOf(await world.answer(carol.press(challenge, 'join:2')))).toContain('has seen both armies');
  await duel.tap(challenge, 'Accept', carol);
  expect(world.host.views.summary(2)!.players).toMatchObject([
    { userId: bob.id, waiting: false, bankMs: 10 * MINUTE },
    { userId: carol.id, waiting: true, deadline: world.now() + 10 * MINUTE },
  ]);
  expect(textOf(carol.message(challenge.id)!)).toContain('played on from #1 after move 1');
  const told = textOf(carol.messages(carol.dmChannelId).at(-1)!);
  expect(told).toMatch(/#2.*Your move/s);
  expect(told).not.toContain('Since you last looked');

  await duel.tap(await duel.command('resign', { match: '2' }), 'Yes, resign');
  const result = carol.messages(world.channel).at(-1)!;
  expect(textOf(result)).toContain('Not rated: it was played on');
  const ladder = { guildId: world.sandbox.guildId, game: 'assault' };
  expect(world.store.ratings.headToHead(ladder, bob.id)).toMatchObject([{ losses: 1 }]);
  for (const user of [bob, carol]) await duel.tap(result, 'Rematch', user);
  expect(world.host.views.summary(3)).toMatchObject({
    turn: 1,
    players: [{ userId: bob.id, side: 'north', waiting: true }, { userId: carol.id }],
  });
});

it('is refused for a position that is over, and for a match that is unfinished or called off', async () => {
  const duel = await startDuel('navy');
  const { world, player: bob } = duel;
  const panel = await duel.command('replay');
  const forge = async (id: number, turn: number) => {
    await world.wait(SECOND);
    return textOf(await world.answer(bob.press(panel, `play-on:${id}:${turn}:union:both:daily:start`)));
  };
  expect(labelsOf(panel)).not.toContain('Play on from here');
  expect(await forge(1, 0)).toContain('Only a finished match');
  await duel.tap(await duel.command('resign'), 'Yes, resign');
  const end = await duel.tap(await duel.command('replay'), 'End');
  expect(labelsOf(end, { enabledOnly: true })).not.toContain('Play on from here');
  for (const turn of [1, 999]) expect(await forge(1, turn)).toContain('over by then');

  await world.answer(bob.command(world.channel, 'assault challenge', { level: 'easy' }));
  await world.answer(bob.press(panel, 'resign-confirmed:2:setup'));
  expect(await forge(2, 0)).toContain('called off');
  expect(world.host.finder.allOpen()).toEqual([]);
});
