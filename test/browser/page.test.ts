import { type ModalSubmitInteraction, Routes } from 'discord.js';
import type { Locator } from 'playwright-core';
import { expect, it } from 'vitest';
import { SCREEN_HEIGHT } from '../../src/kit/ui/phone.js';
import { button, EPHEMERAL, openSandbox, openWithBot, option, row, times, V2 } from '../sandbox/harness.js';
import { startDuel } from '../support/duel.js';
import { openPhone } from '../support/phone.js';

const PATIENT = { timeout: 30_000 };
const textOfLines = (count: number) => ({ type: 10, content: times(count, String).join('\n') });
const isFocused = (control: Locator) => control.evaluate((element) => element === document.activeElement);
const gapBelow = (pane: Locator) =>
  pane
    .locator('.scroller')
    .evaluate((list) => Math.round(list.scrollHeight - list.scrollTop - list.clientHeight));

it('keeps threads in a drawer, which tells of their news and works by keyboard', async () => {
  const { sandbox, post, call } = await openSandbox();
  const { alice } = sandbox.users;
  const { page, pane } = await openPhone(sandbox, alice);
  const threads = [];
  for (const name of times(12, (each) => `Match ${each}`)) {
    const { body } = await post({ content: name });
    threads.push((await call('POST', Routes.threads(body.channel_id, body.id), { name })).body.id);
  }
  const opener = (name: string) => pane.getByRole('button', { name, exact: true });
  await post({ content: 'News' }, threads[0]);
  await opener('Threads, unread').waitFor();
  await post({ content: `Your turn, <@${alice.id}>` }, threads[10]);
  await opener('Threads, 1 new for you').press('Enter');
  await pane.getByRole('tab', { name: 'Match n10, 1 new for you' }).waitFor();
  await page.keyboard.press('ArrowDown');
  await page.keyboard.press('Enter');
  await pane.getByText('Your turn').waitFor();
  expect(await isFocused(opener('Threads, unread'))).toBe(true);

  await page.keyboard.press('Enter');
  await pane.getByRole('checkbox', { name: 'DMs open' }).uncheck();
  await page.keyboard.press('Escape');
  await pane.getByRole('dialog').waitFor({ state: 'detached' });
  await expect
    .poll(async () => (await post({ content: 'x' }, alice.dmChannelId)).body.code, PATIENT)
    .toBe(50278);
  expect(await page.evaluate(() => document.documentElement.scrollWidth)).toBe(390);
});

it('shows the tallest screen whole, with its footnote', async () => {
  const { sandbox, command } = await openWithBot();
  const { pane, show } = await openPhone(sandbox, sandbox.users.alice);
  const [interaction, outcome] = await command(sandbox.channels.wargames);
  await interaction.reply({ flags: EPHEMERAL | V2, components: [textOfLines(40), row(button('a'))] });
  const article = await show((await outcome).message!);
  const [list, last] = [
    await pane.locator('.scroller').boundingBox(),
    await article.locator('.row').boundingBox(),
  ];
  expect(await gapBelow(pane)).toBe(0);
  expect(last!.y + last!.height - list!.y).toBeGreaterThanOrEqual(SCREEN_HEIGHT);
});

it('keeps a picture in view with its controls in a low desktop window', async () => {
  const duel = await startDuel('navy');
  const { page, pane, show } = await openPhone(duel.world.sandbox, duel.player);
  await page.setViewportSize({ width: 1280, height: 720 });
  const article = await show(await duel.tap(await duel.command('board'), 'Hancock'));
  const [list, picture, last] = await Promise.all(
    [pane.locator('.scroller'), article.locator('.picture'), article].map((each) => each.boundingBox()),
  );
  expect(last!.y + last!.height - picture!.y).toBeLessThanOrEqual(list!.height);
});

it('stays at the foot through edits, unless its reader has scrolled up', async () => {
  const duel = await startDuel('navy', { againstPerson: true });
  const { page, pane, show } = await openPhone(duel.world.sandbox, duel.player);
  let panel = await duel.command('board');
  const tap = async (label: string) => {
    panel = await duel.tap(panel, label);
    await show(panel);
    await page.evaluate(
      () => new Promise((done) => requestAnimationFrame(() => requestAnimationFrame(done))),
    );
  };
  for (const label of ['More…', 'How to play', 'Back to my board', 'More…', 'Back to my board']) {
    await tap(label);
    expect([label, await gapBelow(pane)]).toEqual([label, 0]);
  }
  await pane.locator('.scroller').evaluate(
    (list) =>
      new Promise((done) => {
        list.addEventListener('scroll', done, { once: true });
        list.scrollTop = 5;
      }),
  );
  await tap('More…');
  expect(await pane.locator('.scroller').evaluate((list) => list.scrollTop)).toBe(5);
});

it('fills in every kind of field', async () => {
  const { sandbox, post, receive } = await openWithBot();
  const { page, pane } = await openPhone(sandbox, sandbox.users.alice);
  await post({ content: 'Board', components: [row(button('Open'))] }, sandbox.channels.wargames);
  const [opener] = await receive(() => pane.getByRole('button', { name: 'Open' }).click());
  const options = (first: string, second: string) => [{ ...option(first), default: true }, option(second)];
  const fields = [
    { type: 3, options: options('red', 'blue'), placeholder: 'Colour' },
    { type: 21, options: options('left', 'right') },
    { type: 22, options: options('salt', 'pepper') },
    { type: 23, default: true },
    { type: 4, style: 1, value: 'old' },
  ];
  await opener.showModal({
    custom_id: 'form',
    title: 'Form',
    components: fields.map((field) => ({
      type: 18,
      label: `Field ${field.type}`,
      component: { ...field, custom_id: String(field.type) },
    })),
  });
  await pane.getByRole('textbox', { name: 'Field 4' }).fill('new');
  await pane.getByRole('combobox', { name: 'Colour' }).click();
  await page.keyboard.press('Escape');
  await pane.getByRole('combobox', { name: 'Colour' }).click();
  await pane.getByRole('option', { name: 'blue' }).click();
  await pane.getByRole('radio', { name: 'right' }).check();
  await pane.getByRole('checkbox', { name: 'salt' }).uncheck();
  await pane.getByRole('checkbox', { name: 'Field 23' }).uncheck();
  const submit = () => pane.getByRole('button', { name: 'Submit' }).click();
  await submit();
  await pane.getByRole('alert').getByText('takes 1 to 2').waitFor();
  await pane.getByRole('checkbox', { name: 'pepper' }).check();
  expect(await pane.getByRole('textbox', { name: 'Field 4' }).inputValue()).toBe('new');
  const [submitted] = await receive<ModalSubmitInteraction, void>(submit);
  expect(submitted.fields.fields.map(({ value, values }) => values ?? value)).toEqual([
    ['blue'],
    'right',
    ['pepper'],
    false,
    'new',
  ]);
});
