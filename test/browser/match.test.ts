import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import type { Browser, Locator } from 'playwright-core';
import { expect, it, onTestFinished } from 'vitest';
import { packagePath } from '../../src/lib/package-root.js';
import { launchChromium } from '../support/chromium.js';
import { NORTH_ARMY, SOUTH_ARMY } from '../support/table.js';
import { temporaryFolder } from '../support/world.js';

/** South's tanks fight through to F10 and J10, while North walks a scout up and down. */
const PLAN = {
  south: [
    'G2-H3',
    'H3-I5',
    'I5-J6',
    'J6-J8',
    'J8-J9',
    'J9-J10',
    'D2-E4',
    'E4-F5',
    'F5-F7',
    'F7-F9',
    'F9-F10',
  ],
  north: ['B9-B8', 'B8-B7', 'B7-B6', 'B6-B5', 'B5-B4', 'B4-B5', 'B5-B6', 'B6-B7', 'B7-B8', 'B8-B9', 'B9-B8'],
};

async function openSandbox(cwd: string, port = '0') {
  const child = spawn(process.execPath, [packagePath('dist/src/cli/main.js'), 'sandbox', '--port', port], {
    cwd,
    stdio: ['ignore', 'pipe', 'inherit'],
  });
  const exited = once(child, 'exit');
  const stop = async () => child.kill('SIGTERM') && (await exited)[0];
  onTestFinished(async () => void (await stop()));
  const [printed] = await once(child.stdout, 'data');
  return { url: new URL(/http:\/\/127\.0\.0\.1:\d+/.exec(String(printed))![0]), stop };
}

async function openPage(browser: Browser, url: URL, width: number, problems: string[]) {
  const page = await browser.newPage({ viewport: { width, height: 900 } });
  page.on('pageerror', (error) => problems.push(error.message));
  await page.goto(url.href);
  return page;
}

function person(pane: Locator) {
  const panel = pane.getByRole('article', { name: 'Ephemeral message from Assault' }).last();
  return {
    pane,
    panel,
    tab: (name: string) => pane.getByRole('tab', { name }).click(),
    press: (name: string) => pane.getByRole('button', { name, exact: true }).last().click(),
    async type(line: string) {
      const composer = pane.getByRole('combobox', { name: 'Message', exact: true });
      await composer.fill(line);
      await composer.press('Enter');
    },
    async move(move: string) {
      const [from, to] = move.split('-');
      await panel.getByText('Your move').waitFor();
      if (!(await panel.textContent())!.includes(` on ${from} `)) {
        await panel.getByRole('combobox', { name: /piece/ }).click();
        await pane.getByRole('option', { name: new RegExp(`^${from} `) }).click();
        await panel.getByText(new RegExp(` on ${from} [·(]`)).waitFor();
      }
      const before = await panel.getByRole('img').getAttribute('alt');
      await panel.getByRole('button', { name: new RegExp(`^. (Attack )?${to}\\??$`) }).click();
      await expect
        .poll(() => panel.getByRole('img').getAttribute('alt'), { timeout: 20_000 })
        .not.toBe(before);
    },
  };
}

it('two people play a whole match in Chromium, across a restart, while a third watches on a phone', {
  timeout: 240_000,
}, async () => {
  const folder = temporaryFolder();
  const first = await openSandbox(folder);
  const browser = await launchChromium();
  onTestFinished(() => browser.close());
  const problems: string[] = [];
  const desktop = await openPage(browser, first.url, 1280, problems);
  const phone = await openPage(browser, first.url, 360, problems);
  const south = person(desktop.getByRole('region', { name: 'Left pane' }));
  const north = person(desktop.getByRole('region', { name: 'Right pane' }));
  const spectator = phone.getByRole('region', { name: 'Left pane' });
  await spectator.getByLabel('User').selectOption({ label: 'Carol' });

  await south.type('/assault challenge user:@Bob');
  await north.press('Accept');
  await south.tab('DM');
  await south.press('Paste');
  await desktop.getByRole('textbox', { name: /Front row/ }).fill(SOUTH_ARMY);
  await south.press('Submit');
  await south.press('Ready');
  await south.pane.getByText('Your army is ready').waitFor();

  expect(await first.stop()).toBe(0);
  await north.pane.getByText('Reconnecting').waitFor();
  await openSandbox(folder, first.url.port);
  await north.pane.getByText('Bot online').waitFor();
  await north.type(`/assault setup army:${NORTH_ARMY}`);
  await north.panel.getByRole('button', { name: 'Ready' }).click();
  await south.tab('general');
  await south.press('My board');

  await south.panel.getByText(/Your move|to move/).waitFor();
  const southFirst = (await south.panel.textContent())!.includes('Your move');
  for (const [turn, move] of PLAN.south.entries()) {
    if (!southFirst) await north.move(PLAN.north[turn]!);
    await south.move(move);
    if (southFirst && turn < PLAN.south.length - 1) await north.move(PLAN.north[turn]!);
  }

  await north.panel.getByText('by holding two objectives').waitFor();
  const [download] = await Promise.all([
    phone.waitForEvent('download'),
    spectator.getByRole('link', { name: /assault-1\.json/ }).click(),
  ]);
  expect(JSON.parse(readFileSync(await download.path(), 'utf8'))).toMatchObject({
    setup: { south: SOUTH_ARMY, north: NORTH_ARMY },
    ending: { winner: 'south', reason: 'objectives' },
  });
  expect(await spectator.getByRole('article', { name: /Ephemeral/ }).count()).toBe(0);
  const pictures = spectator.getByRole('article').getByRole('img');
  await expect
    .poll(() =>
      pictures.evaluateAll((images) => images.map((image) => (image as HTMLImageElement).naturalWidth)),
    )
    .toEqual([720, 720]);
  expect(await phone.evaluate(() => document.documentElement.scrollWidth)).toBeLessThanOrEqual(360);
  await spectator.getByRole('button', { name: /^Threads/ }).click();
  await spectator.getByRole('tab', { name: 'Assault #1' }).click();
  await spectator
    .getByText(/Tank attacked North's Infantry 1 and won/)
    .first()
    .waitFor();
  expect(problems).toEqual([]);
});
