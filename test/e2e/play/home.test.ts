import { describe, expect, it } from 'vitest';
import { GAMES } from '../../../src/games/index.js';
import { DAY, MINUTE, SECOND } from '../../../src/lib/time.js';
import { buttonsOf, textOf } from '../../../src/sandbox/index.js';
import { buttonInPlaceOf, loseAnswer } from '../../support/duel.js';
import { changeTerms, fromHome } from '../../support/play.js';
import { expectOneScreen, textInView } from '../../support/screens.js';
import { EPHEMERAL, labelsOf, playing } from '../../support/table.js';
import { startWorld } from '../../support/world.js';

describe('/play', () => {
  it('gives each game a page with its picture and facts, and nothing that starts a match under the thumb', async () => {
    const world = await startWorld();
    const { bob } = world.users;
    for (const { title, about } of GAMES) {
      const home = await fromHome(world, bob, [], bob.dmChannelId);
      expect(textOf(home)).toContain(about.tagline);
      const page = await world.answer(bob.click(home, title));
      expect(page.id).toBe(home.id);
      for (const fact of [about.sentence, about.length, about.players])
        expect(textInView(page)).toContain(fact);
      expect(page.attachments[0]!.size).toBeLessThan(80_000);
      expect(labelsOf(page)).toEqual(
        expect.arrayContaining(['Play the computer', 'Find an opponent', '◀ Home']),
      );
      expect(buttonInPlaceOf(bob, home, title)?.label ?? '').not.toMatch(/Learn|computer|Find|Both/);
      expectOneScreen(page);
    }
  });

  it('puts the matches that wait for me first, by deadline, each one tap from its board', async () => {
    const world = await startWorld({ frozen: true });
    const { alice, bob, carol } = world.users;
    await playing(world, { south: alice, north: bob });
    for (const [game, pace] of [
      ['navy', 'daily'],
      ['korea', 'live'],
    ])
      await world.does(bob.command(world.channel, `${game} challenge`, { level: 'easy', pace: pace! }));
    await world.does(carol.command(world.channel, 'shiloh challenge', { user: bob.id }));
    const home = await fromHome(world, bob, []);
    expect(home.flags & EPHEMERAL).toBe(EPHEMERAL);
    expect(labelsOf(home).slice(0, 4)).toEqual(['Korea #3', 'Navy #2', 'Answer #4', 'My matches']);
    expect(textOf(await world.answer(bob.click(home, 'Navy #2')))).toContain('you are Union');

    const inDm = await fromHome(world, bob, [], bob.dmChannelId);
    expect([textOf(inDm).includes('from Carol'), labelsOf(inDm).includes('Answer #4')]).toEqual([
      true,
      false,
    ]);
    expect(textOf(await fromHome(world, bob, ['Answer #4', 'Decline']))).toContain('declined');
    expect(textOf(bob.messages(world.channel).findLast(({ flags }) => !(flags & EPHEMERAL))!)).toContain(
      'declined',
    );
  });

  it('keeps the terms that were chosen, through the rules and into the match', async () => {
    const world = await startWorld({ frozen: true });
    const { bob } = world.users;
    const terms = {
      level: ['hard'],
      side: ['union'],
      scenario: ['landing'],
      pace: ['live'],
      switches: ['extreme-fog', 'public'],
    };
    let screen = await changeTerms(world, bob, await fromHome(world, bob, ['Shiloh']), terms);
    expectOneScreen(screen);
    for (const label of ['Rules', '◀ Shiloh', 'Play the computer'])
      screen = await world.answer(bob.click(screen, label));
    expect(textOf(screen)).toContain('you are Union, against Hard computer');
    expect(world.host.views.summary(1)).toMatchObject({
      pace: 'live',
      settings: { scenario: 'landing', 'extreme-fog': true, isolation: false },
      channel: { boardId: expect.any(String), threadId: expect.any(String) },
    });
  });

  it('keeps the terms for Both sides too', async () => {
    const world = await startWorld();
    const { bob } = world.users;
    const terms = { scenario: ['landing'], switches: ['extreme-fog'] };
    const page = await changeTerms(world, bob, await fromHome(world, bob, ['Shiloh']), terms);
    await world.does(bob.click(page, 'Both sides'));
    expect(world.host.views.summary(1)).toMatchObject({
      practice: 'both-sides',
      settings: { scenario: 'landing', 'extreme-fog': true },
    });
  });

  it('reads a clock from the form, and says what is wrong with a bad one', async () => {
    const world = await startWorld();
    const { bob } = world.users;
    const refused = await changeTerms(world, bob, await fromHome(world, bob, ['Assault']), {
      clock: 'soon',
      level: ['hard'],
    });
    expect(textInView(refused)).toMatch(/hard computer.*cannot read `soon`/s);
    const timed = await changeTerms(world, bob, refused, { clock: '90s + 2' });
    await world.does(bob.click(await changeTerms(world, bob, timed, {}), 'Find an opponent'));
    expect(world.host.views.summary(1)).toMatchObject({
      pace: 'blitz',
      bank: { startMs: 90_000, incrementMs: 2000 },
    });
  });

  it('takes a forged choice as none, and offers Home after a forged step', async () => {
    const world = await startWorld();
    const { bob } = world.users;
    const home = await fromHome(world, bob, []);
    for (const id of ['play:0:chess', 'play:0:navy:cheat', 'join:99'])
      expect(labelsOf(await world.answer(bob.press(home, id)))).toEqual(['◀ Home']);
    await world.does(bob.press(home, 'play:0:korea:post:best:7:blitz:zz:lx:nobody'));
    expect(world.host.views.summary(1)).toMatchObject({
      pace: 'daily',
      team: null,
      isExhibition: false,
      settings: { scenario: 'pusan' },
    });
  });
});

describe('Play the computer', () => {
  it('becomes the panel, with an army that is drafted but not yet sent, and posts nothing else', async () => {
    const world = await startWorld({ frozen: true });
    const { bob } = world.users;
    const panel = await fromHome(world, bob, ['Assault', 'Play the computer']);
    expect(labelsOf(panel, { enabledOnly: true })).toEqual(expect.arrayContaining(['Ready', 'Shuffle']));
    expect(world.host.views.summary(1)!.stage).toBe('setup');
    expect([...bob.messages(world.channel), ...bob.messages(bob.dmChannelId)]).toHaveLength(1);
  });

  it('counts once after a double tap or a lost answer, and again when it is meant', async () => {
    const world = await startWorld({ frozen: true });
    const { bob } = world.users;
    const page = await fromHome(world, bob, ['Navy']);
    await loseAnswer(world, () => bob.click(page, 'Play the computer'));
    await world.wait(60 * SECOND);
    for (const _ of [1, 2])
      expect(textOf(await world.answer(bob.click(page, 'Play the computer')))).toContain('Navy #1');
    await world.wait(10 * SECOND);
    expect(textOf(await fromHome(world, bob, ['Navy', 'Play the computer']))).toContain('Navy #2');
  });

  it('counts once after a lost answer even if a notice has gone by DM since', async () => {
    const world = await startWorld({ frozen: true });
    const { bob } = world.users;
    const page = await changeTerms(world, bob, await fromHome(world, bob, ['Shiloh']), { side: ['union'] });
    await loseAnswer(world, () => bob.click(page, 'Play the computer'));
    await world.wait(MINUTE);
    expect(bob.messages(bob.dmChannelId)).not.toEqual([]);
    expect(textOf(await world.answer(bob.click(page, 'Play the computer')))).toContain('Shiloh #1');
  });

  it('is asked about by a typed move once it has been looked at, though a match in the channel is nearer', async () => {
    const world = await startWorld({ frozen: true });
    const { alice, bob } = world.users;
    await playing(world, { south: bob, north: alice });
    const setup = await fromHome(world, bob, ['Assault', 'Play the computer'], bob.dmChannelId);
    await world.wait(SECOND);
    await world.does(bob.click(setup, 'Ready'));
    const type = async (channel: string) =>
      textOf(await world.answer(bob.command(channel, 'assault move', { move: 'A1-J10' })));
    await fromHome(world, bob, ['Assault #2']);
    expect(await type(world.channel)).toContain('Which match?');
    expect(await type(world.host.channels.find(1)!.threadId!)).not.toContain('Which match?');
    await world.wait(11 * MINUTE);
    expect(await type(world.channel)).not.toContain('Which match?');
  });

  it('stays out of the channel and links nowhere with DMs closed, and ends with its record and a way home', async () => {
    const world = await startWorld({ frozen: true });
    const { alice, bob } = world.users;
    bob.setDmsOpen(false);
    const panel = await fromHome(world, bob, ['Quick match']);
    expect(textOf(panel)).not.toContain('discord.com');
    await world.wait(SECOND);
    await world.does(bob.click(panel, 'Ready'));
    await world.wait(4 * DAY);
    const ended = await world.answer(bob.command(world.channel, 'assault board'));
    expect([textOf(ended).includes('**wins** on time'), alice.messages(world.channel)]).toEqual([true, []]);
    expect(labelsOf(ended)).toContain('◀ Home');
    expect(textOf(await fromHome(world, bob, []))).not.toContain('New here?');
    const record = await world.answer(bob.click(ended, 'Open board'));
    expect(record.attachments.map(({ filename }) => filename).join()).toContain('.json');

    bob.setDmsOpen(true);
    expect(labelsOf(await world.answer(bob.click(record, 'Rematch')), { enabledOnly: true })).toContain(
      'Ready',
    );
    expect(bob.messages(bob.dmChannelId)).toEqual([]);
  });

  it('works where no board may go, and there Find an opponent names the cause', async () => {
    const world = await startWorld();
    const { alice, bob } = world.users;
    const { general } = world.sandbox.channels;
    await world.does(alice.command(general, 'assault-admin channels', { allow: world.channel }));
    const page = await changeTerms(world, bob, await fromHome(world, bob, ['Navy'], general), {
      switches: ['public'],
    });
    expect(textOf(await world.answer(bob.click(page, 'Play the computer')))).toContain('so this is private');
    expect(textOf(await world.answer(bob.userCommand(general, 'Challenge', alice.id)))).toContain(
      'plays its matches in',
    );
    world.sandbox.setBotPermissions(world.channel, 0n);
    for (const [channel, cause] of [
      [general, `plays its matches in <#${world.channel}>`],
      [world.channel, 'Send Messages'],
      [bob.dmChannelId, 'use `/play` in a channel'],
    ]) {
      const refusal = await fromHome(world, bob, ['Navy', 'Find an opponent'], channel);
      expect([textOf(refusal), labelsOf(refusal)]).toEqual([
        expect.stringContaining(cause!),
        ['◀ Home', '◀ Navy'],
      ]);
    }
  });
});

describe('the user command Challenge', () => {
  it('challenges a member on the terms chosen, once, and pings only them', async () => {
    const world = await startWorld({ frozen: true });
    const { bob, carol } = world.users;
    const games = await world.answer(bob.userCommand(world.channel, 'Challenge', carol.id));
    const first = await world.answer(bob.click(games, 'Navy'));
    expect(buttonInPlaceOf(bob, games, 'Assault')?.label).toBe('Change terms…');
    const page = await changeTerms(world, bob, first, { side: ['confederate'] });
    for (const _ of [1, 2])
      expect(textOf(await world.answer(bob.click(page, 'Send the challenge')))).toContain(
        'when Carol accepts',
      );
    expect(carol.pings().map(textOf)).toEqual([expect.stringContaining('You would play **Union**')]);
    expect(textOf(await fromHome(world, carol, ['Answer #1', 'Accept']))).toContain(
      'you are Union, against Bob',
    );
  });

  it('lets two people who challenge each other meet, unless one insists', async () => {
    const world = await startWorld({ frozen: true });
    const { bob, carol, dave } = world.users;
    const send = async (from: typeof bob, to: typeof bob) => {
      const games = await world.answer(from.userCommand(world.channel, 'Challenge', to.id));
      return world.answer(from.click(await world.answer(from.click(games, 'Navy')), 'Send the challenge'));
    };
    await send(bob, carol);
    expect(textOf(await send(carol, dave))).toContain('when Dave accepts');
    expect(textOf(await world.answer(carol.click(await send(carol, bob), 'Accept')))).toContain('Navy #1');
    expect(textOf(await world.answer(dave.click(await send(dave, carol), 'Post mine anyway')))).toContain(
      'when Carol accepts',
    );
  });

  it('plays the computer on the bot, and explains itself on oneself, another bot or a leaver', async () => {
    const world = await startWorld();
    const { bob, dave, otherBot } = world.users;
    const use = (id: string, channel = world.channel) =>
      world.answer(bob.userCommand(channel, 'Challenge', id));
    const page = await world.answer(bob.click(await use(world.sandbox.botId, bob.dmChannelId), 'Navy'));
    expect(textOf(await world.answer(bob.click(page, 'Play the computer')))).toContain('Normal computer');
    const toDave = await world.answer(bob.click(await use(dave.id), 'Navy'));
    world.sandbox.removeMember(dave.id);
    const send = buttonsOf(toDave)[0]!.custom_id!;
    for (const [{ id }, reason] of [
      [bob, 'yourself'],
      [otherBot, 'Another bot'],
      [dave, 'not in this server'],
    ] as const) {
      expect(textOf(await use(id))).toContain(reason);
      expect(textOf(await world.answer(bob.press(toDave, send.replace(dave.id, id))))).toContain(reason);
    }
    expect(world.host.views.summary(2)).toBeNull();
  });
});
