import { MessageFlags } from 'discord-api-types/v10';
import { expect, it } from 'vitest';
import { csvMessage } from '../../../src/discord/messages/tournaments/csv.js';
import { buttonsOf, selectsOf, textOf } from '../../../src/sandbox/index.js';
import { dmsOf, openCup } from '../../support/cup.js';
import { loseAnswer } from '../../support/duel.js';
import { startWorld } from '../../support/world.js';

it('Join is answered privately and counts once, and a burst of joins is one edit', async () => {
  const cup = await openCup(['Carol', 'Dave', '**@everyone**']);
  const { carol, dave } = cup.world.users;
  const again = await cup.tap(carol, 'Join');
  expect(again.flags & MessageFlags.Ephemeral).toBeTruthy();
  expect(textOf(again)).toContain('✅ You are in **Spring Cup**');
  expect(textOf(await cup.tap(dave, 'Leave'))).toContain('You have left');
  await cup.wait();
  expect(textOf(cup.message)).toContain('**2 players:** Carol, \\*\\*@\u200beveryone\\*\\*');
  expect(
    cup.world.requests.filter(({ method, path }) => method === 'PATCH' && path.endsWith(cup.messageId)),
  ).toHaveLength(1);
});

it("refuses by name what is not the game's, and takes what is", async () => {
  const world = await startWorld({ frozen: true });
  const create = async (options) =>
    textOf(
      await world.answer(
        world.users.bob.command(world.channel, 'tournament create', {
          format: 'swiss',
          name: 'Cup',
          ...options,
        }),
      ),
    );
  expect(await create({ game: 'navy', isolation: false })).toContain('Navy has no option `isolation`');
  expect(await create({ game: 'navy', pace: 'blitz' })).toContain('Navy has no `pace` `blitz`');
  expect(await create({ game: 'assault', turn: '1 h' })).toContain('Assault has no option `turn`');
  expect(await create({ game: 'korea', scenario: 'hornets' })).toContain(
    'no `scenario` `hornets`. Choose `pusan`',
  );
  expect(await create({ game: 'navy', format: 'round-robin', rounds: 2 })).toContain(
    'rounds cannot be chosen',
  );
  expect(world.host.tournaments.openIn(world.sandbox.guildId)).toEqual([]);
  expect(await create({ game: 'korea', scenario: 'inchon', 'both-sides': true, level: 'easy' })).toMatch(
    /The Inchon landing.*two matches.*easy computer/,
  );
});

it('a lost answer to create leaves one tournament and one message, which post brings down', async () => {
  const world = await startWorld({ frozen: true });
  const { bob, carol } = world.users;
  const create = () =>
    bob.command(world.channel, 'tournament create', { game: 'navy', format: 'swiss', name: 'Cup' });
  await loseAnswer(world, create);
  expect(textOf(await world.answer(create()))).toContain('already open');
  await world.wait(6000);
  const [first, ...others] = carol.messages(world.channel);
  expect([buttonsOf(first!)[0]!.label, others]).toEqual(['Join', []]);
  const lowered = await world.answer(bob.command(world.channel, 'tournament post'));
  await world.answer(carol.click(lowered, 'Join'));
  await world.wait(6000);
  expect(bob.message(first!.id)).toBeUndefined();
  expect(textOf(bob.message(lowered.id)!)).toContain('Carol');
});

it('only the organiser or a manager runs it, whatever is tapped or forged', async () => {
  const cup = await openCup(['Carol', 'Dave']);
  const { alice, carol, dave } = cup.world.users;
  const yes = buttonsOf(await cup.command('cancel'))[0]!.custom_id!;
  const refusals = [
    await cup.tap(carol, 'Start'),
    await cup.world.answer(carol.press(cup.message, 'tournament:0:start:1:now')),
    await cup.world.answer(carol.press(cup.message, yes)),
    await cup.command('remove', { user: dave.id }, carol),
    await cup.command('award', { match: '1', result: 'draw' }, carol),
    await cup.command('post', {}, carol),
  ];
  for (const refusal of refusals) expect(textOf(refusal)).toContain('Manage Server');
  expect(cup.info.stage).toBe('open');
  const question = await cup.tap(alice, 'Start');
  expect([textOf(question), cup.info.stage]).toEqual([
    expect.stringContaining('2 players and 1 round?'),
    'open',
  ]);
  expect(textOf(await cup.tap(alice, 'Yes, start', question))).toContain('has started');
  expect(textOf(await cup.command('start'))).toContain('already started');
});

it('one in a private thread is hidden from those outside it', async () => {
  const world = await startWorld({ frozen: true });
  const { alice, bob, carol } = world.users;
  const den = world.sandbox.addChannel({ name: 'den', type: 'private-thread' });
  bob.say(den, `<@${world.sandbox.botId}>`);
  await world.answer(
    bob.command(den, 'tournament create', { game: 'navy', format: 'swiss', name: 'Secret' }),
  );
  for (const user of [carol, alice]) {
    const answer = await world.answer(user.command(world.channel, 'tournament standings'));
    expect(textOf(answer)).toContain('There is no tournament here');
    expect(await user.autocomplete(world.channel, 'tournament standings', { name: '' }, 'name')).toEqual([]);
    for (const task of ['show', 'join', 'csv', 'cancel'])
      expect(textOf(await world.answer(user.press(answer, `tournament:0:${task}:1`)))).toContain('no such');
  }
  world.sandbox.deleteChannel(den);
  await world.settle();
  expect(textOf(await world.answer(alice.command(world.channel, 'tournament cancel')))).toContain(
    'Cancel **Secret**?',
  );
});

it('of several, a command takes the one that it can apply to, and otherwise asks', async () => {
  const spring = await openCup(['Carol', 'Dave']);
  const { bob, carol } = spring.world.users;
  const autumn = await openCup(['Alice', 'Dave'], { name: 'Autumn Cup' }, spring.world);
  expect(textOf(await spring.command('standings', {}, carol))).toContain('Spring Cup');
  expect(textOf(await spring.command('standings', { name: ' autumn' }, carol))).toContain('Autumn Cup');
  const question = await spring.command('start');
  await spring.world.answer(bob.select(question, /^Choose/, [selectsOf(question)[0]!.options[1]!.value]));
  expect([spring.info.stage, autumn.info.stage]).toEqual(['open', 'running']);
  expect(textOf(await spring.command('start'))).toContain('**Spring Cup** has started');
});

it('a confirmation counts only for what it showed, and the players are told', async () => {
  const cup = await openCup(['Carol', 'Dave']);
  const { bob, carol } = cup.world.users;
  const early = await cup.command('cancel');
  await cup.start();
  const again = await cup.tap(bob, 'Yes, cancel it', early);
  expect(textOf(again)).toMatch(/has changed.*\n.*round 1/);
  expect([cup.info.stage, buttonsOf(again)[0]!.label]).toEqual(['running', 'Keep it']);
  await cup.tap(bob, 'Yes, cancel it', again);
  await cup.wait();
  expect(cup.world.host.views.summary(1)!.stage).toBe('void');
  expect(dmsOf(carol, /Spring Cup\*\* in .* was cancelled/)).toHaveLength(1);
  expect(cup.posts(/It was cancelled/)).toHaveLength(2);
});

it('one whose channel is deleted says so, and is moved by post once that is confirmed', async () => {
  const world = await startWorld({ frozen: true });
  const { bob, carol, dave } = world.users;
  const den = world.sandbox.addChannel({ name: 'den' });
  const run = (name: string, user = bob) => world.answer(user.command(world.channel, `tournament ${name}`));
  const first = await world.answer(
    bob.command(den, 'tournament create', { game: 'navy', format: 'swiss', name: 'Cup' }),
  );
  await world.answer(carol.click(first, 'Join'));
  world.sandbox.deleteChannel(den);
  await world.wait(6000);
  expect(textOf(await run('standings', carol))).toContain('`/tournament post` in another');
  expect(textOf(await run('post', carol))).toContain('Manage Server');
  const question = await run('post');
  expect(carol.messages(world.channel).filter(({ flags }) => !(flags & MessageFlags.Ephemeral))).toEqual([]);
  for (const _ of ['tap', 'repeat']) await world.answer(bob.click(question, 'Yes, move it'));
  await world.wait(6000);
  const [moved, ...others] = dave.messages(world.channel);
  expect(others).toEqual([]);
  await world.answer(dave.click(moved!, 'Join'));
  await run('start');
  await world.wait(6000);
  expect(world.host.views.summary(1)!.channel).toMatchObject({
    channelId: moved!.channel_id,
    threadId: expect.any(String),
  });
});

it('one whose terms cannot be read says so, takes nobody, and can be cancelled', async () => {
  const cup = await openCup(['Carol', 'Dave']);
  const { alice, bob, carol } = cup.world.users;
  cup.world.store.tournaments.update(cup.id, { game: 'gone' });
  for (const answer of [
    await cup.tap(alice, 'Join'),
    await cup.command('start'),
    await cup.command('standings'),
  ])
    expect(textOf(answer)).toContain('I cannot read');
  await cup.tap(bob, 'Yes, cancel it', await cup.command('cancel'));
  await cup.wait();
  expect(textOf(cup.message)).toContain('It was cancelled');
  expect(dmsOf(carol, /was cancelled/)).toHaveLength(1);
});

it('a long CSV has one heading, and lets other work go in between', async () => {
  const { info } = await (await openCup(['Carol', 'Dave'])).start();
  let hasYielded = false;
  setImmediate(() => setImmediate(() => (hasYielded = true)));
  const { files } = await csvMessage({ ...info, pairings: Array(250).fill(info.pairings[0]) });
  const rows = files![1]!.data.toString().trimEnd().split('\r\n');
  expect([rows.length, new Set(rows).size, hasYielded]).toEqual([251, 2, true]);
});

it('a name that is written from the right does not turn its final score around', async () => {
  const cup = await (await openCup(['Carol', 'محمد'])).start();
  await cup.command('award', { match: '1', result: 'Carol' });
  await cup.wait();
  expect(cup.posts(/No. 2: \u2068محمد\u2069, 0/)).toHaveLength(1);
});

it('award takes a match and a result as people write them', async () => {
  const cup = await (await openCup(['Carol', 'Dave'])).start();
  const mention = `<@${cup.world.users.dave.id}>`;
  for (const [match, result, meant] of [
    ['Match 1', 'carol won', 'Carol wins'],
    ['Navy #1', 'Tie', 'A draw'],
    [mention, mention, 'Dave wins'],
    ['dave, carol', 'neither', 'Neither scores'],
  ])
    expect(textOf(await cup.command('award', { match, result }))).toContain(`**${meant}**`);
  expect(textOf(await cup.command('award', { match: '1', result: 'Carol lost' }))).toContain('is no result');
});
