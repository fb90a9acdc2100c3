import { expect, it } from 'vitest';
import { buttonsOf, type Modal, textOf } from '../../src/sandbox/index.js';
import { startDuel } from '../support/duel.js';

async function openSettings(before = {}) {
  const duel = await startDuel('navy', { againstPerson: true });
  const { world, player } = duel;
  const set = (options: object) => world.answer(player.command(world.channel, 'navy settings', options));
  await set(before);
  const more = await duel.tap(await duel.command('board'), 'More…');
  const form = await duel.openForm(more, 'Settings');
  const submit = (values = {}) => world.answer(player.submit(form, values));
  return { duel, world, more, form, set, submit, stored: () => world.host.profiles.get(player.id) };
}

function tickedIn({ components }: Modal) {
  return components.flatMap(({ component }) =>
    component.options.filter((each) => each.default).map(({ label }) => label),
  );
}

it('shows the present choices, saves new ones, and answers with the panel', async () => {
  const { more, form, submit, stored } = await openSettings({ 'confirm-attacks': true, notify: 'silent' });
  expect(tickedIn(form)).toEqual(['Confirm attacks', 'Silence']);
  const panel = await submit({ switches: ['text-board', 'high-contrast'], notify: 'dm' });
  expect(stored()).toMatchObject({ confirmAttacks: 0, textBoard: 1, highContrast: 1, notify: 'dm' });
  expect(panel.id).toBe(more.id);
  expect(textOf(panel)).toMatch(/### Text board.*Your settings are saved/s);
  expect(buttonsOf(panel).map(({ label }) => label)).toContain('More…');
});

it('turns the last switch off', async () => {
  const { submit, stored } = await openSettings({ 'text-board': true });
  expect(textOf(await submit({ switches: [] }))).toContain('Saved: text board off.');
  expect(stored().textBoard).toBe(0);
});

it('undoes nothing that was set while it was open', async () => {
  const { set, submit, stored } = await openSettings({ 'confirm-attacks': true });
  await set({
    timezone: 'UTC',
    quiet: '22:00-07:00',
    notify: 'dm',
    'high-contrast': true,
    'confirm-attacks': false,
  });
  const before = stored();
  expect(textOf(await submit())).toContain('No setting was changed.');
  await submit({ switches: ['confirm-attacks', 'text-board'] });
  expect(stored()).toEqual({ ...before, textBoard: 1 });
});

it('stores nothing for someone who has been erased meanwhile', async () => {
  const { duel, world, submit, stored } = await openSettings();
  world.host.profiles.forget(duel.player.id);
  const before = stored();
  expect(textOf(await submit({ switches: ['text-board'] }))).toContain('🚫');
  expect(stored()).toEqual(before);
});

it('changes nothing for a forged submit', async () => {
  const { duel, world, form, submit, stored } = await openSettings({ 'text-board': true });
  const [before, version] = [stored(), duel.info.version];
  const [switches, notify] = form.components.map(({ component }) => component);
  notify.options.push({ label: 'Forged', value: 'shout' });
  switches.options.push({ label: 'Forged', value: 'vacationUntil' });
  await submit({ notify: 'shout', switches: ['text-board', 'vacationUntil'] });
  for (const field of [switches, notify]) Object.assign(field, { type: 23 });
  await submit({ switches: true, notify: true });
  for (const id of ['settings:999', 'settings:1:x:y', 'write:1', 'choose:0', 'edit-text:0']) {
    form.custom_id = id;
    await submit();
  }
  expect([stored(), duel.info.version]).toEqual([before, version]);
  const { dave } = world.users;
  expect(
    (await world.does(dave.press(dave.say(world.channel, 'Hello'), 'settings:1'))).modal,
  ).toBeUndefined();
});
