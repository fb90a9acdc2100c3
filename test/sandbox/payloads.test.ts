import { describe, expect, it } from 'vitest';
import { hasOpenApi, openApiProblems } from '../support/openapi.js';
import { button, EPHEMERAL, fieldsNamed, long, openSandbox, option, row, times } from './harness.js';

const select = (extra: object = {}) => ({ type: 3, custom_id: 'pick', options: [option('a')], ...extra });
const rows = (...controls: object[]) => ({ components: [row(...controls)] });

describe('a message', () => {
  it('is accepted at every limit', async () => {
    const { post } = await openSandbox();
    const answer = await post({
      content: long(2000),
      nonce: long(25),
      embeds: [{ description: long(4096) }, { description: long(1904) }],
      components: [
        row(...times(5, (name) => button(name.padEnd(100, '-'), long(80)))),
        row(select({ options: times(25, option), placeholder: long(150), min_values: 2, max_values: 2 })),
        row({ type: 2, style: 5, label: 'Link', url: 'https://discord.com/channels/1/2/3' }),
        row({ type: 2, style: 2, custom_id: 'emoji', emoji: { name: '⚔️' } }),
        row(button('last')),
      ],
    });
    expect(answer.status).toBe(200);
  });

  const first = 'components[0].components[0]';
  it.each<[string, object, string]>([
    ['2001 characters', { content: long(2001) }, 'content'],
    ['an unknown key', { content: 'x', ephemeral: true }, 'ephemeral'],
    ['the ephemeral flag', { content: 'x', flags: EPHEMERAL }, 'flags'],
    ['a long nonce', { content: 'x', nonce: long(26) }, 'nonce'],
    ['six rows', { components: times(6, (name) => row(button(name))) }, 'components'],
    ['six buttons in a row', rows(...times(6, button)), 'components[0].components'],
    ['an empty row', rows(), 'components[0].components'],
    ['a select beside a button', rows(select(), button('a')), 'components[0].components'],
    ['a long custom id', rows(button(long(101), 'a')), `${first}.custom_id`],
    ['no custom id', rows({ type: 2, style: 1, label: 'a' }), `${first}.custom_id`],
    [
      'a custom id on a link',
      rows({ ...button('a'), style: 5, url: 'https://a.test' }),
      `${first}.custom_id`,
    ],
    [
      'a repeated custom id',
      rows(button('a'), { ...button('a'), disabled: true }),
      'components[0].components[1].custom_id',
    ],
    ['a long label', rows(button('a', long(81))), `${first}.label`],
    ['a blank button', rows({ type: 2, style: 1, custom_id: 'a' }), `${first}.label`],
    ['a symbol for an emoji', rows({ ...button('a'), emoji: { name: '★' } }), `${first}.emoji.name`],
    ['no options', rows(select({ options: [] })), `${first}.options`],
    ['26 options', rows(select({ options: times(26, option) })), `${first}.options`],
    ['a repeated option', rows(select({ options: [option('a'), option('a')] })), `${first}.options[1].value`],
    ['too few options to choose', rows(select({ max_values: 2 })), `${first}.max_values`],
    [
      '6001 characters of embeds',
      { embeds: [{ description: long(4096) }, { description: long(1905) }] },
      'embeds',
    ],
    ['an attachment that was not uploaded', { attachments: [{ id: 0 }] }, 'attachments[0].id'],
    [
      'users both parsed and listed',
      { content: 'x', allowed_mentions: { parse: ['users'], users: ['100000000000000101'] } },
      'allowed_mentions.users',
    ],
  ])('with %s is refused, naming the field', async (_name, message, field) => {
    const { post } = await openSandbox();
    const { status, body } = await post(message);
    expect([status, body.code]).toEqual([400, 50035]);
    expect(fieldsNamed(body)).toContain(field);
  });

  it('cannot be empty, or be edited to nothing', async () => {
    const { post, call } = await openSandbox();
    expect((await post({ content: ' ' })).body.code).toBe(50006);
    const { body } = await post({ content: 'x' });
    const edit = await call('PATCH', `/channels/${body.channel_id}/messages/${body.id}`, { content: null });
    expect(edit.body.code).toBe(50006);
  });
});

describe('a command definition', () => {
  const text = (name: string, extra: object = {}) => ({ type: 3, name, description: 'd', ...extra });
  const choice = (name: string) => ({ name, value: name });
  const bulkyChoices = times(25, (name) => choice(name.padEnd(100, '-')));

  it.each<[string, object, string]>([
    ['a capital', { name: 'Game' }, '0.name'],
    ['a space', { name: 'my game' }, '0.name'],
    ['no description', { description: undefined }, '0.description'],
    ['26 options', { options: times(26, (name) => text(name)) }, '0.options'],
    ['a repeated option', { options: [text('a'), text('a')] }, '0.options[1].name'],
    [
      'required after optional',
      { options: [text('a'), text('b', { required: true })] },
      '0.options[1].required',
    ],
    ['26 choices', { options: [text('a', { choices: times(26, choice) })] }, '0.options[0].choices'],
    [
      'choices and autocomplete',
      { options: [text('a', { choices: [choice('a')], autocomplete: true })] },
      '0.options[0].autocomplete',
    ],
    [
      'a subcommand in a subcommand',
      { options: [text('a', { type: 1, options: [text('b', { type: 1 })] })] },
      '0.options[0].options',
    ],
    ['the type of a user command, and a description', { type: 2 }, '0.description'],
    [
      'the type of a user command, and options',
      { type: 2, description: '', options: [text('a')] },
      '0.options[0]',
    ],
    ['the type of a user command, and a long name', { type: 2, description: '', name: long(33) }, '0.name'],
    ['the type of a message command', { type: 3, description: '' }, '0.type'],
    ['over 8000 characters', { options: times(2, (name) => text(name, { choices: bulkyChoices })) }, '0'],
  ])('with %s is refused, naming the field', async (_name, change, field) => {
    const { sandbox, call } = await openSandbox();
    const path = `/applications/${sandbox.botId}/commands`;
    const { body } = await call('PUT', path, [{ name: 'game', description: 'd', ...change }]);
    expect(fieldsNamed(body)).toContain(field);
  });

  it('may be one of 15 user commands, and no more', async () => {
    const { sandbox, call } = await openSandbox();
    const put = (count: number) =>
      call(
        'PUT',
        `/applications/${sandbox.botId}/commands`,
        times(count, (name) => ({ type: 2, name: `Greet ${name}` })),
      );
    expect((await put(15)).body).toContainEqual(
      expect.objectContaining({ name: 'Greet n0', description: '' }),
    );
    expect((await put(16)).body.code).toBe(50035);
  });

  it('keeps its id when the list is replaced', async () => {
    const { sandbox, call } = await openSandbox();
    const path = `/applications/${sandbox.botId}/commands`;
    const before = await call(
      'PUT',
      path,
      times(2, (name) => ({ name, description: 'old' })),
    );
    await call('PUT', path, [{ name: 'n1', description: 'new' }]);
    expect((await call('GET', path)).body).toMatchObject([
      { ...Reflect.get(before.body, 1), description: 'new' },
    ]);
  });
});

describe.runIf(hasOpenApi)('the OpenAPI check', () => {
  it('finds a bad body and an unknown route', () => {
    const path = '/channels/100000000000000011/messages';
    expect(openApiProblems({ method: 'POST', path, body: rows(button('a')) })).toEqual([]);
    expect(openApiProblems({ method: 'POST', path, body: rows(button(long(101), 'a')) })).not.toEqual([]);
    expect(openApiProblems({ method: 'PUT', path })).toEqual([`PUT ${path}: no such route`]);
  });
});
