import { type ModalSubmitInteraction, Routes } from 'discord.js';
import { expect, it } from 'vitest';
import { fieldsNamed, long, openWithBot, option, times } from './harness.js';

const [a, b, c] = ['a', 'b', 'c'].map(option);
const chosen = (value: string) => ({ ...option(value), default: true });
const select = (extra = {}) => ({ type: 3, custom_id: 'select', options: [a, b, c], ...extra });
const radio = (extra = {}) => ({ type: 21, custom_id: 'radio', options: [a, b, c], ...extra });
const group = (extra = {}) => ({ type: 22, custom_id: 'group', options: [a, b, c], ...extra });
const checkbox = (extra = {}) => ({ type: 23, custom_id: 'box', ...extra });
const label = (component: object) => ({ type: 18, label: 'Label', component });

async function openForms() {
  const rig = await openWithBot();
  const [{ id, token }, opened] = await rig.command();
  const show = (components: object[]) =>
    rig.call('POST', Routes.interactionCallback(id, token), {
      type: 9,
      data: { custom_id: 'form', title: 'Form', components },
    });
  return { ...rig, show, opened };
}

async function openForm(...fields: object[]) {
  const { sandbox, show, opened, receive } = await openForms();
  expect((await show(fields.map(label))).status).toBe(204);
  const { modal } = await opened;
  const submit = (values: object) => sandbox.users.alice.submit(modal!, values);
  /** What discord.js reads from the submit. */
  const read = async (values: object) => {
    const [{ fields }] = await receive<ModalSubmitInteraction>(() => submit(values));
    return [
      fields.getStringSelectValues('select'),
      fields.getRadioGroup('radio'),
      fields.getCheckboxGroup('group'),
      fields.getCheckbox('box'),
    ];
  };
  return { submit, read };
}

it('submits the choices that a form was shown with, or those given', async () => {
  const { read } = await openForm(
    select({ options: [chosen('x'), ...times(24, option)], max_values: 25 }),
    radio({ options: [chosen('x'), ...times(9, option)] }),
    group({ options: [chosen('x'), chosen('y'), ...times(8, option)] }),
    checkbox({ default: true }),
  );
  expect(await read({})).toEqual([['x'], 'x', ['x', 'y'], true]);
  expect(await read({ select: ['n1', 'n2'], radio: 'n3', group: ['n4'], box: false })).toEqual([
    ['n1', 'n2'],
    'n3',
    ['n4'],
    false,
  ]);
});

it('submits optional fields empty', async () => {
  const required = false;
  const { read } = await openForm(
    select({ required }),
    radio({ required }),
    group({ required, min_values: 0 }),
    checkbox(),
  );
  expect(await read({})).toEqual([[], null, [], false]);
});

it("does not submit what Discord's client would not", async () => {
  const { submit } = await openForm(select(), radio(), group({ min_values: 2 }), checkbox());
  const good = { select: ['a'], radio: 'a', group: ['a', 'b'] };
  for (const [bad, problem] of [
    [{ select: [] }, '"select" takes 1 to 1'],
    [{ select: ['a', 'b'] }, '"select" takes 1 to 1'],
    [{ radio: null }, '"radio" takes 1 to 1'],
    [{ radio: 'z' }, 'No option "z"'],
    [{ group: ['a'] }, '"group" takes 2 to 3'],
    [{ group: ['a', 'a'] }, '"group" takes 2 to 3'],
    [{ group: true }, 'the values of its options'],
    [{ box: 'yes' }, 'true or false'],
    [{ other: 'a' }, 'no field "other"'],
  ] as const)
    await expect(submit({ ...good, ...bad })).rejects.toThrow(problem);
});

it('refuses a form past any limit, naming the field', async () => {
  const { show } = await openForms();
  const input = { type: 4, custom_id: 'text', style: 1 };
  const refusedAt = async (...children: object[]) => fieldsNamed((await show(children)).body);
  for (const [field, path] of [
    [select({ options: times(26, option) }), 'options'],
    [select({ disabled: true }), 'disabled'],
    [select({ min_values: 0 }), 'min_values'],
    [radio({ options: [a] }), 'options'],
    [radio({ options: times(11, option) }), 'options'],
    [radio({ options: [chosen('x'), chosen('y')] }), 'options'],
    [radio({ options: [a, a] }), 'options[1].value'],
    [radio({ options: [a, { ...b, label: long(101) }] }), 'options[1].label'],
    [radio({ options: [a, { ...b, emoji: { name: '⚔️' } }] }), 'options[1].emoji'],
    [group({ options: [] }), 'options'],
    [group({ options: times(11, option) }), 'options'],
    [group({ min_values: 0 }), 'min_values'],
    [group({ max_values: 4 }), 'max_values'],
    [checkbox({ required: true }), 'required'],
    [{ ...input, value: 'abc', max_length: 2 }, 'value'],
    [{ type: 2, style: 1, custom_id: 'a', label: 'a' }, 'type'],
  ] as const)
    expect(await refusedAt(label(field))).toContain(`data.components[0].component.${path}`);
  expect(await refusedAt(checkbox())).toEqual(['data.components[0].type']);
  expect(await refusedAt({ type: 1, components: [select()] })).toContain(
    'data.components[0].components[0].type',
  );
  expect(await refusedAt({ ...label(input), description: '' })).toEqual(['data.components[0].description']);
  expect(await refusedAt(label(checkbox()), label(checkbox()))).toEqual([
    'data.components[1].component.custom_id',
  ]);
});
