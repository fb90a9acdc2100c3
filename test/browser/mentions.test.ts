import { expect, it, onTestFinished } from 'vitest';
import { openSandbox } from '../sandbox/harness.js';
import { launchChromium } from '../support/chromium.js';

it('a mention that pings nobody shows as unknown-user until the viewer meets that person', async () => {
  const { sandbox, post } = await openSandbox();
  const { carol } = sandbox.users;
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage();
  await post({ content: `Waiting for <@${carol.id}>`, allowed_mentions: { parse: [] } });
  await page.goto(sandbox.url);
  const board = page.getByRole('region', { name: 'Left pane' }).getByRole('article').first();
  expect(await board.innerText()).toContain('Waiting for @unknown-user');

  carol.rename('Caroline');
  carol.say(sandbox.channels.general, 'Here I am');
  await expect.poll(() => board.innerText(), { timeout: 30_000 }).toContain('Waiting for @Caroline');
});
