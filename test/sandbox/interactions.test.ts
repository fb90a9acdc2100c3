import type {
  AutocompleteInteraction,
  ButtonInteraction,
  ChatInputCommandInteraction,
  ModalSubmitInteraction,
  StringSelectMenuInteraction,
} from 'discord.js';
import { describe, expect, it } from 'vitest';
import type { Choice } from '../../src/sandbox/index.js';
import { button, EPHEMERAL, MINUTE, openWithBot, row } from './harness.js';

const MODAL = {
  custom_id: 'paste',
  title: 'Paste a setup',
  components: [
    { type: 18, label: 'Army', component: { type: 4, custom_id: 'army', style: 2, max_length: 9 } },
  ],
};

describe('commands', () => {
  it('reach discord.js with their options resolved', async () => {
    const { sandbox, receive } = await openWithBot();
    const { alice, bob } = sandbox.users;
    const { general, wargames } = sandbox.channels;
    const [interaction, outcome] = await receive<ChatInputCommandInteraction>(() =>
      alice.command(general, 'game challenge', {
        user: bob.id,
        pace: 'live',
        games: 2,
        rated: false,
        where: wargames,
      }),
    );
    const { options } = interaction;
    expect(options.getSubcommand()).toBe('challenge');
    expect(options.getUser('user')?.displayName).toBe('Bob');
    expect(options.getChannel('where')?.name).toBe('wargames');
    expect([options.getString('pace'), options.getInteger('games'), options.getBoolean('rated')]).toEqual([
      'live',
      2,
      false,
    ]);
    expect(interaction.memberPermissions?.has('ManageGuild')).toBe(true);
    expect(interaction.appPermissions.has(309237763072n)).toBe(true);

    const response = await interaction.reply({ content: 'On', withResponse: true });
    expect(await outcome).toMatchObject({ callbackType: 4, message: { id: response.resource?.message?.id } });
  });

  it('are refused where the client would not send them', async () => {
    const { sandbox } = await openWithBot();
    const { alice, bob } = sandbox.users;
    const { general } = sandbox.channels;
    await expect(alice.command(general, 'game fly')).rejects.toThrow('no command');
    await expect(alice.command(general, 'game')).rejects.toThrow('needs a subcommand');
    await expect(alice.command(general, 'game move')).rejects.toThrow('is required');
    await expect(alice.command(general, 'game board', { x: 1 })).rejects.toThrow('no option');
    await expect(alice.command(general, 'game challenge', { pace: 'slow' })).rejects.toThrow('one of live');
    await expect(alice.command(general, 'game challenge', { games: 6 })).rejects.toThrow('at most 5');
    await expect(bob.command(general, 'admin')).rejects.toThrow('not available');
    await expect(alice.command(alice.dmChannelId, 'admin')).rejects.toThrow('not available');
    await expect(alice.command(bob.dmChannelId, 'game board')).rejects.toThrow('cannot see');
  });

  it('carry a user and no guild in a DM', async () => {
    const { sandbox, command } = await openWithBot();
    const [interaction] = await command(sandbox.users.alice.dmChannelId);
    expect([interaction.context, interaction.guildId, interaction.member]).toEqual([1, null, null]);
    expect(interaction.channel?.isDMBased()).toBe(true);
  });

  it('autocomplete with at most 25 choices', async () => {
    const { sandbox, receive, requests } = await openWithBot();
    const { alice } = sandbox.users;
    const [interaction, choices] = await receive<AutocompleteInteraction, Choice[]>(() =>
      alice.autocomplete(sandbox.channels.general, 'game move', { move: 'c2' }, 'move'),
    );
    const choice = { name: 'C2-C3', value: 'c2c3' };
    expect(interaction.options.getFocused()).toBe('c2');
    await expect(interaction.respond(Array(26).fill(choice))).rejects.toThrow('data.choices');
    await expect(interaction.respond([{ name: 'One', value: 1 }])).rejects.toThrow('Must be a string');
    await interaction.respond([choice]);
    expect(await choices).toEqual([choice]);
    expect(requests.at(-1)?.audience).toBe(alice.id);
  });
});

describe('time limits', () => {
  it('refuse a callback after three seconds, and the token with it', async () => {
    const { command, advance } = await openWithBot();
    const [interaction, outcome] = await command();
    advance(3001);
    await expect(interaction.reply('Late')).rejects.toMatchObject({ code: 10062, status: 404 });
    await expect(interaction.webhook.send('Later')).rejects.toMatchObject({ code: 10015 });
    expect(await outcome).toEqual({ acknowledged: false });
  });

  it('end a token after fifteen minutes, while a new click can still edit its message', async () => {
    const { sandbox, command, receive, advance, requests } = await openWithBot();
    const { alice } = sandbox.users;
    const [first, outcome] = await command();
    await first.reply({ content: 'Panel', flags: EPHEMERAL, components: [row(button('go'))] });
    const panel = (await outcome).message!;
    advance(15 * MINUTE - 1);
    await first.editReply('In time');
    advance(1);
    const [second] = await receive<ButtonInteraction>(() => alice.click(panel, 'go'));
    await expect(first.editReply('Too late')).rejects.toMatchObject({ code: 50027, status: 401 });
    expect(requests.at(-1)?.audience).toBe(alice.id);
    await second.deferUpdate();
    await second.editReply('Fresh');
    expect(alice.message(panel.id)?.content).toBe('Fresh');
  });
});

describe('acknowledging', () => {
  it('happens once, and before any follow-up', async () => {
    const { command, call } = await openWithBot();
    const [interaction] = await command();
    await expect(interaction.webhook.send('Early')).rejects.toMatchObject({ code: 10015 });
    await interaction.deferReply();
    const again = await call('POST', `/interactions/${interaction.id}/${interaction.token}/callback`, {
      type: 5,
    });
    expect(again).toMatchObject({ status: 400, body: { code: 40060 } });
  });

  it.each([
    ['an update', { type: 7, data: { content: 'x' } }],
    ['a deferred update', { type: 6 }],
    ['choices', { type: 8, data: { choices: [] } }],
    ['a defer with a flag other than ephemeral', { type: 5, data: { flags: 4 } }],
    ['2001 characters', { type: 4, data: { content: 'x'.repeat(2001) } }],
    [
      'a modal of six fields',
      { type: 9, data: { ...MODAL, components: Array(6).fill({ type: 10, content: 'x' }) } },
    ],
    ['a modal with a long title', { type: 9, data: { ...MODAL, title: 'x'.repeat(46) } }],
  ])('a command with %s is refused and leaves it open', async (_name, body) => {
    const { command, call } = await openWithBot();
    const [interaction, outcome] = await command();
    const answer = await call('POST', `/interactions/${interaction.id}/${interaction.token}/callback`, body);
    expect(answer.body.code).toBe(50035);
    await interaction.reply('Second try');
    expect((await outcome).acknowledged).toBe(true);
  });
});

describe('an ephemeral message', () => {
  it('exists only for its user and its token', async () => {
    const { sandbox, command, call, requests } = await openWithBot();
    const { alice, bob } = sandbox.users;
    const { general } = sandbox.channels;
    const [interaction, outcome] = await command();
    await interaction.reply({ content: 'Secret', flags: EPHEMERAL, components: [row(button('go'))] });
    const message = (await outcome).message!;

    expect(requests.at(-1)?.audience).toBe(alice.id);
    expect(alice.messages(general)).toEqual([message]);
    expect(bob.messages(general)).toEqual([]);
    await expect(bob.click(message, 'go')).rejects.toThrow('cannot see');
    expect((await call('GET', `/channels/${general}/messages`)).body).toEqual([]);
    const edit = await call('PATCH', `/channels/${general}/messages/${message.id}`, { content: 'x' });
    expect(edit.body.code).toBe(10008);

    alice.dismiss(message);
    await interaction.editReply('Unseen');
    expect(alice.messages(general)).toEqual([]);
  });

  it('cannot be had by following up a public defer', async () => {
    const { sandbox, command, requests } = await openWithBot();
    const [interaction, outcome] = await command();
    await interaction.deferReply();
    await interaction.followUp({ content: 'Leaked', flags: EPHEMERAL });
    expect(requests.at(-1)?.audience).toBe('public');
    await interaction.followUp({ content: 'Kept', flags: EPHEMERAL });
    expect(sandbox.users.bob.messages(sandbox.channels.general)).toMatchObject([
      { content: 'Leaked', flags: 0 },
    ]);
    expect(await outcome).toMatchObject({ callbackType: 5, message: { content: 'Leaked' } });
  });

  it('cannot be had by editing the reply to a deferred update', async () => {
    const { sandbox, click, requests } = await openWithBot();
    const seen = () => sandbox.users.bob.messages(sandbox.channels.general).map(({ content }) => content);
    const [interaction] = await click();
    await interaction.deferUpdate();
    await interaction.webhook.editMessage('@original', { content: 'Leaked', flags: EPHEMERAL as number });
    expect(requests.at(-1)?.audience).toBe('public');
    await interaction.followUp({ content: 'Kept', flags: EPHEMERAL });
    await interaction.followUp('Open');
    expect(seen()).toEqual(['Leaked', 'Open']);
    await interaction.deleteReply();
    expect(seen()).toEqual(['Open']);
  });
});

describe('controls', () => {
  it('send the custom id of the snapshot that was clicked', async () => {
    const { sandbox, click, receive } = await openWithBot();
    const { bob } = sandbox.users;
    const [first, outcome] = await click();
    const old = bob.message(first.message.id)!;
    await first.update({ components: [row({ ...button('next', 'go'), disabled: true })] });
    await expect(bob.click((await outcome).message!, 'go')).rejects.toThrow('disabled');
    await expect(bob.click(old, /stop/)).rejects.toThrow('No button');
    const [second] = await receive<ButtonInteraction>(() => bob.click(old, /^g/));
    expect(second.customId).toBe('go');
  });

  it('take only the values and the count that a select offers', async () => {
    const { sandbox, post, receive } = await openWithBot();
    const { bob } = sandbox.users;
    const options = ['a', 'b', 'c'].map((value) => ({ label: value, value }));
    const select = { type: 3, custom_id: 'swap', placeholder: 'Swap', min_values: 2, max_values: 2, options };
    const { body: message } = await post({ components: [row(select)] });
    await expect(bob.select(message, 'Swap', ['a'])).rejects.toThrow('2 to 2');
    await expect(bob.select(message, 'Swap', ['a', 'z'])).rejects.toThrow('No option');
    const [interaction] = await receive<StringSelectMenuInteraction>(() =>
      bob.select(message, 'Swap', ['c', 'a']),
    );
    expect(interaction.values).toEqual(['c', 'a']);
  });

  it('open a modal whose submit can update the message, but not open another', async () => {
    const { sandbox, click, receive, call } = await openWithBot();
    const { alice, bob } = sandbox.users;
    const [opener, opened] = await click();
    await opener.showModal(MODAL);
    const modal = (await opened).modal!;
    await expect(bob.submit(modal, { army: 'x' })).rejects.toThrow('not shown');
    await expect(alice.submit(modal, {})).rejects.toThrow('1 to 9');

    const [submit, outcome] = await receive<ModalSubmitInteraction>(() =>
      alice.submit(modal, { army: 'tanks' }),
    );
    const second = await call('POST', `/interactions/${submit.id}/${submit.token}/callback`, {
      type: 9,
      data: MODAL,
    });
    expect(second.body.code).toBe(50035);
    if (submit.isFromMessage()) await submit.update(submit.fields.getTextInputValue('army'));
    expect((await outcome).message).toMatchObject({ id: opener.message.id, content: 'tanks' });
  });

  it('leave a modal that a command opened with nothing to update', async () => {
    const { sandbox, command, receive } = await openWithBot();
    const [opener, opened] = await command();
    await opener.showModal(MODAL);
    const modal = (await opened).modal!;
    const [submit] = await receive<ModalSubmitInteraction>(() =>
      sandbox.users.alice.submit(modal, { army: 'x' }),
    );
    await expect(submit.deferUpdate()).rejects.toMatchObject({ code: 50035 });
  });
});
