import { join } from 'node:path';
import { onTestFinished } from 'vitest';
import type { Message, Sandbox, SandboxUser } from '../../src/sandbox/index.js';
import { launchChromium } from './chromium.js';

/** Runs in the page. Heights are in pixels, and `span` runs from the top of the picture to the last control. */
function measureArticle(article: Element) {
  const boxes = (selector: string) =>
    [...article.querySelectorAll(selector)].map((each) => each.getBoundingClientRect());
  const [[picture], rows] = [boxes('.picture'), boxes('.row')];
  const top = (picture ?? boxes('.rich-text').at(-1))!.top;
  return {
    hasPicture: picture !== undefined,
    ratio: picture ? picture.height / picture.width : 0,
    span: Math.ceil((rows.at(-1)?.bottom ?? top) - top),
    wrappedRows: rows.filter(({ height }) => height > 40).length,
    cutLabels: [...article.querySelectorAll('.button-label')]
      .filter((label) => label.scrollWidth > label.clientWidth)
      .map((label) => label.textContent),
  };
}

/** The sandbox's page at 390 × 720, as `user` sees the channel in which tests play. */
export async function openPhone(sandbox: Sandbox, user: SandboxUser) {
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const page = await browser.newPage({ viewport: { width: 390, height: 720 } });
  await page.goto(sandbox.url);
  const pane = page.getByRole('region', { name: 'Left pane' });
  await pane.getByRole('combobox', { name: 'User' }).selectOption(user.id);
  await pane.getByText(`You are ${user.name},`).waitFor();
  await pane.getByRole('tab', { name: 'wargames' }).click();
  await page.evaluate(() => document.fonts.ready);

  /** Waits until the page shows the message as it now is. */
  async function show({ id }: Message) {
    const article = pane.locator(
      `[data-message-id="${id}"][data-edited="${user.message(id)!.edited_timestamp}"]`,
    );
    const [picture] = user.message(id)!.attachments.filter(({ width }) => width);
    await (picture ? article.locator(`img[src="${new URL(picture.url).pathname}"]`) : article).waitFor();
    return article;
  }

  return {
    page,
    pane,
    show,
    /** With `SCREENSHOTS` set to a folder, a `name` also saves the screen there. */
    async measure(message: Message, name?: string) {
      const article = await show(message);
      if (name && process.env.SCREENSHOTS) {
        await article.evaluate((element) => element.scrollIntoView({ block: 'end' }));
        await page.screenshot({ path: join(process.env.SCREENSHOTS, `${name}.png`) });
      }
      return article.evaluate(measureArticle);
    },
  };
}
