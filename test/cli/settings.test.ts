import { mkdtempSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { afterEach, beforeEach, expect, it } from 'vitest';
import { readSettings } from '../../src/cli/settings.js';
import { UsageError } from '../../src/cli/usage-error.js';

const TOKEN = 'made.Up-token_1';

let folder: string;
beforeEach(() => {
  folder = mkdtempSync(join(tmpdir(), 'assault-settings-'));
});
afterEach(() => rmSync(folder, { recursive: true }));

function withFile(content: string | Buffer, environment = {}) {
  writeFileSync(join(folder, '.env'), content);
  return readSettings(environment, folder);
}

it('needs no settings at all', () => {
  const { token, apiUrl, databasePath } = readSettings({}, folder);
  expect([token, apiUrl, databasePath]).toEqual([undefined, undefined, join(folder, 'data', 'assault.db')]);
});

it('prefers the environment to .env, setting by setting', () => {
  expect(withFile('DISCORD_TOKEN=saved\nDATABASE_PATH=my games.db', { DISCORD_TOKEN: TOKEN })).toMatchObject({
    token: TOKEN,
    databasePath: join(folder, 'my games.db'),
  });
});

it('takes an empty value as unset', () => {
  expect(withFile('DISCORD_TOKEN=\nDATABASE_PATH=""\nDISCORD_API_URL= ')).toEqual(withFile(''));
  expect(withFile(`DISCORD_TOKEN=${TOKEN}`, { DISCORD_TOKEN: '' }).token).toBe(TOKEN);
});

it.each([
  ['spaces and a comment', `# The bot\nDISCORD_TOKEN = ${TOKEN} # secret\n`],
  ['export and quotes', `export DISCORD_TOKEN="${TOKEN}"`],
  ['curly quotes', `DISCORD_TOKEN=“${TOKEN}”`],
  ['the word Bot', `DISCORD_TOKEN=Bot ${TOKEN}`],
  ["Notepad's byte-order mark and line ends", `\ufeffDISCORD_TOKEN=${TOKEN}\r\n`],
  ["PowerShell's UTF-16", Buffer.from(`\ufeffDISCORD_TOKEN=${TOKEN}\r\n`, 'utf16le')],
])('reads a .env with %s', (_, content) => {
  expect(withFile(content).token).toBe(TOKEN);
});

it('drops the quotes that container tools pass along', () => {
  expect(readSettings({ DISCORD_TOKEN: ` "${TOKEN}"\r` }, folder).token).toBe(TOKEN);
});

it.each(['/api', '/api/', '/api/v10', '/api/v10/'])('reads an API address that ends in %s', (path) => {
  expect(readSettings({ DISCORD_API_URL: `http://127.0.0.1:8420${path}` }, folder).apiUrl).toBe(
    'http://127.0.0.1:8420/api',
  );
});

it('names every wrong setting, and never repeats the token', () => {
  const read = () =>
    readSettings({ DISCORD_TOKEN: `${TOKEN} oops`, DISCORD_API_URL: 'localhost:8420' }, folder);
  expect(read).toThrow(UsageError);
  expect(read).toThrow(/^DISCORD_TOKEN must .*\nDISCORD_API_URL must /);
  expect(read).not.toThrow(TOKEN);
});
