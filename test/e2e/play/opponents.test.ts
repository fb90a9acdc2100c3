import { expect, it } from 'vitest';
import { MINUTE } from '../../../src/lib/time.js';
import { type SandboxUser, textOf } from '../../../src/sandbox/index.js';
import { changeTerms, fromHome } from '../../support/play.js';
import { EPHEMERAL, labelsOf } from '../../support/table.js';
import { startWorld, type World } from '../../support/world.js';

function find(world: World, user: SandboxUser, game = 'Assault') {
  return fromHome(world, user, [game, 'Find an opponent']);
}

function publicTexts(world: World) {
  return world.users.dave
    .messages(world.channel)
    .filter(({ flags }) => !(flags & EPHEMERAL))
    .map(textOf);
}

it('two people who look for an opponent at the same moment meet, and the board shows it at once', async () => {
  const world = await startWorld({ frozen: true });
  // The bot must ask Discord about a private thread, so the two requests overlap.
  const thread = world.sandbox.addChannel({ name: 'club', type: 'private-thread' });
  const { bob, carol } = world.users;
  bob.say(thread, `<@${world.sandbox.botId}>`);
  const pages = [
    await fromHome(world, bob, ['Assault'], thread),
    await fromHome(world, carol, ['Assault'], thread),
  ];
  const answers = await Promise.all(
    [bob, carol].map((user, place) => world.answer(user.click(pages[place]!, 'Find an opponent'))),
  );
  const second = answers.findIndex((answer) => labelsOf(answer).includes('Accept'));
  expect(labelsOf(answers[1 - second]!)).toEqual(['Cancel', '◀ Home']);
  for (const _ of [1, 2])
    expect(labelsOf(await world.answer([bob, carol][second]!.click(answers[second]!, 'Accept')))).toContain(
      'Shuffle',
    );
  expect(textOf(bob.message(world.host.channels.find(1)!.boardId!)!)).toContain('(North)');
  expect(world.host.views.summary(2)).toBeNull();
  expect(
    textOf(await world.answer([bob, carol][1 - second]!.click(answers[1 - second]!, 'Cancel'))),
  ).toContain('Too late');
});

it('Find an opponent posts one challenge however often it is tapped, and Cancel closes it', async () => {
  const world = await startWorld({ frozen: true });
  const { bob } = world.users;
  await find(world, bob);
  await world.wait(MINUTE);
  const posted = await find(world, bob);
  expect(publicTexts(world)).toEqual([expect.stringContaining('Bob is looking')]);
  for (const _ of [1, 2])
    expect(textOf(await world.answer(bob.click(posted, 'Cancel')))).toContain('cancelled');
  expect(publicTexts(world)).toEqual([expect.stringContaining('cancelled')]);
});

it.each([
  [{}, true],
  [{ pace: 'live', scenario: 'hornets', side: 'confederate', isolation: true }, true],
  [{ turn: '5 min' }, true],
  [{ pace: 'daily' }, false],
  [{ turn: '15 min' }, false],
  [{ side: 'union' }, false],
  [{ scenario: 'sherman' }, false],
  [{ isolation: false }, false],
  [{ exhibition: true }, false],
])('a challenge command with %o is offered the waiting one: %s', async (options, isOffered) => {
  const world = await startWorld();
  const { bob, carol } = world.users;
  await world.does(
    bob.command(world.channel, 'shiloh challenge', { pace: 'live', scenario: 'hornets', side: 'union' }),
  );
  const answer = await world.answer(
    carol.command(world.sandbox.channels.general, 'shiloh challenge', options),
  );
  expect([textOf(answer).includes('**Bob** is already waiting'), (answer.flags & EPHEMERAL) !== 0]).toEqual([
    isOffered,
    isOffered,
  ]);
});

it('nothing is offered that is named, expired, of another kind or out of sight, and a forged join fails', async () => {
  const world = await startWorld({ frozen: true });
  const { alice, bob, carol } = world.users;
  const thread = world.sandbox.addChannel({ name: 'club', type: 'private-thread' });
  bob.say(thread, `<@${world.sandbox.botId}>`);
  await world.does(bob.command(world.channel, 'navy challenge', { pace: 'live' }));
  await world.wait(31 * MINUTE);
  await world.does(bob.command(thread, 'navy challenge'));
  await world.does(bob.command(world.channel, 'navy challenge', { user: alice.id }));
  await world.does(bob.command(world.channel, 'navy lobby'));
  await world.does(bob.command(world.channel, 'korea challenge'));
  const posted = await find(world, carol, 'Navy');
  expect(textOf(posted)).toContain('is posted');
  for (const [id, reason] of [
    [1, 'no longer open'],
    [2, 'can see its channel'],
    [3, 'someone else'],
  ] as const)
    expect(textOf(await world.answer(carol.press(posted, `join:${id}`)))).toContain(reason);
});

it('whoever is too late, or prefers their own, posts it with all its terms', async () => {
  const world = await startWorld({ frozen: true });
  const { alice, bob, carol, dave } = world.users;
  const terms = { clock: '10+5', exhibition: true };
  const challenge = (user: SandboxUser) =>
    world.answer(user.command(world.channel, 'assault challenge', terms));
  await challenge(bob);
  const [toAlice, toCarol, toDave] = [await challenge(alice), await challenge(carol), await challenge(dave)];
  expect(textOf(toAlice)).toContain('could tell your opponent');
  await world.does(alice.click(toAlice, 'Accept'));
  const late = await world.answer(carol.click(toCarol, 'Accept'));
  expect(textOf(late)).toContain('Someone was quicker');
  await world.does(carol.click(late, 'Post mine'));
  await world.does(dave.click(toDave, 'Post mine anyway'));
  for (const id of [2, 3])
    expect(world.host.views.summary(id)).toMatchObject({
      stage: 'challenge',
      isExhibition: true,
      bank: { startMs: 10 * MINUTE },
    });
  expect(textOf(await world.answer(bob.press(await fromHome(world, bob, []), 'join:2')))).toContain(
    'Accepting agrees',
  );
});

it('Find a team offers a lobby in the same way, and Join takes one place on the emptier side', async () => {
  const world = await startWorld({ frozen: true });
  const { bob, carol } = world.users;
  const page = await changeTerms(world, bob, await fromHome(world, bob, ['Navy']), { switches: ['lobby'] });
  expect(textOf(await world.answer(bob.click(page, 'Find a team')))).toContain('Your lobby is posted');
  const own = await changeTerms(world, carol, await fromHome(world, carol, ['Navy']), {
    switches: ['lobby'],
  });
  const offer = await world.answer(carol.click(own, 'Find a team'));
  for (const _ of [1, 2])
    expect(textOf(await world.answer(carol.click(offer, 'Join')))).toContain('(Confederate)');
  expect(
    publicTexts(world)
      .join()
      .match(/: Carol/g),
  ).toHaveLength(1);
});
