import { spawn } from 'node:child_process';
import { once } from 'node:events';
import { mkdtempSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { text } from 'node:stream/consumers';
import { afterAll, describe, expect, it } from 'vitest';
import { readJsonFile } from '../../src/cli/json-file.js';
import { readTextFile } from '../../src/cli/text-file.js';
import { UsageError } from '../../src/cli/usage-error.js';
import { type ViewOptions, view } from '../../src/cli/view.js';
import { assault } from '../../src/games/assault/index.js';
import { packagePath } from '../../src/lib/package-root.js';
import { SETUP } from '../games/assault/staging.js';
import { must } from '../support/games.js';

const folder = mkdtempSync(join(tmpdir(), 'assault-view-'));
afterAll(() => rmSync(folder, { recursive: true }));

// The tanks from D2 and G9 meet on E5 and E6.
const moves = ['D2-E4', 'G9-F7', 'E4-E5', 'F7-E6'];
const record = { game: 'assault', rules: 1, first: 'south', setup: { south: SETUP, north: SETUP }, moves };
const json = (change = {}) => JSON.stringify({ ...record, ...change });

let files = 0;
function saved(content: string | Buffer) {
  const path = join(folder, `match ${++files}.json`);
  writeFileSync(path, content);
  return path;
}

const start = (...args: string[]) =>
  spawn(process.execPath, [packagePath('dist/src/cli/main.js'), 'view', ...args]);

async function run(...args: string[]) {
  const child = start(...args);
  const [stdout, stderr, [status]] = await Promise.all([
    text(child.stdout),
    text(child.stderr),
    once(child, 'close'),
  ]);
  return { status, stdout, stderr };
}

describe('assault-bot view', () => {
  it('prints the last position as the viewer saw it', async () => {
    const { status, stdout } = await run(saved(json()), '--as', 'South');
    expect(status).toBe(0);
    expect(stdout).toMatch(/^After 4 moves\. South is to move\./);
    expect(stdout).toContain('\nNorth: E6 ?\n');
  });

  it('prints an earlier view as JSON alone, from a UTF-16 record with keys it does not know', async () => {
    const file = saved(Buffer.from(`\ufeff${json({ players: ['Zoë', '李'] })}`, 'utf16le'));
    const { stdout, stderr } = await run(file, '--as', 'north', '--at', '0', '--json');
    const shown = JSON.parse(stdout);
    expect(shown).toMatchObject({ viewer: 'north', ply: 0, toMove: 'south', result: null, last: null });
    expect([shown.pieces.south, shown.pieces.north.G9, stderr]).toEqual([{}, 'TK', '']);
  });

  it('writes the very picture that the bot posts', async () => {
    const png = join(folder, 'board.png');
    expect(await run(saved(json()), '--as', 'public', '--png', png)).toEqual({
      status: 0,
      stdout: '',
      stderr: '',
    });
    const posted = assault.ui.picture(assault.rules.view(must(assault.replay(record)).final, 'public'));
    expect(readFileSync(png).equals(posted.png)).toBe(true);
  });

  it('exits 1 and names an illegal move, even one beyond --at', async () => {
    expect(
      await run(saved(json({ moves: [...moves, 'E5-E7'] })), '--as', 'all', '--at', '1', '--json'),
    ).toEqual({
      status: 1,
      stdout: '',
      stderr: expect.stringMatching(/^.*Move 5, `E5-E7`, is illegal.*\(Rule 9\)\n$/),
    });
  });

  it.each([
    [['--as', 'all'], /^Cannot read .*missing\.json: there is no such file\.\n$/],
    [[], /required option '--as/],
    [['--as', 'all', '--at', '1.5'], /whole number/],
  ])('exits 1 with a plain message, given no such file and %j', async (args, message) => {
    const { status, stderr } = await run(join(folder, 'missing.json'), ...args);
    expect(status).toBe(1);
    expect(stderr).toMatch(message);
  });

  it('ends quietly when its reader has gone, as head does', async () => {
    const child = start(saved(json()), '--as', 'all', '--json');
    child.stdout.destroy();
    expect(await Promise.all([text(child.stderr), once(child, 'close')])).toEqual(['', [0, null]]);
  });
});

it.each<[string, string, Partial<ViewOptions>, RegExp]>([
  ['unknown rules', json({ rules: 2 }), {}, /"rules" is wrong/],
  ['another game', json({ game: 'chess' }), {}, /"game" must be "assault"/],
  ['JSON that is no record', 'null', {}, /is not a record/],
  ['a file cut short', json().slice(0, 50), {}, /is not valid JSON/],
  [
    'a comment of the wrong kind',
    `{\n\n# mine\n${json().slice(1)}`,
    {},
    /at line 3, at `#`: .*must begin with \/\//,
  ],
  [
    'a missing comma in a fence',
    '```json\n{"a": 1\n"b": 2}\n```',
    {},
    /at line 3, at `"b"`: a comma is missing/,
  ],
  ['two records', `${json()}\n${json()}`, {}, /at line 2, .*more after the end/],
  [
    'an object for an option',
    '{"game":"korea","rules":1,"scenario":"war","ask-retreats":{"toString":1},"actions":[],"rolls":[]}',
    {},
    /"ask-retreats" must be on or off/,
  ],
  ['an empty file', '\n', {}, /is empty/],
  ['a file over the limit', json().padEnd(2 ** 23 + 1), {}, /larger than the limit of 8 MiB/],
  ['an unknown viewer', json(), { as: 'east' }, /--as must be one of south, north, public, all/],
  ['a move that was never reached', json(), { at: 5 }, /--at must be from 0 to 4/],
  [
    'a picture in no folder',
    json(),
    { png: join(folder, 'none', 'board.png') },
    /^Cannot write .*board\.png/,
  ],
])('says what is wrong with %s', async (_, content, options, message) => {
  const look = () => view(saved(content), { as: 'all', ...options });
  await expect(look).rejects.toThrow(UsageError);
  await expect(look).rejects.toThrow(message);
});

it.each([
  ['a code fence', `\`\`\`json\r\n${json()}\r\n\`\`\`\r\n`],
  ['a fence on one line', `\`\`\`${json()}\`\`\``],
  ['a space after its fence', `\`\`\` json\n${json()}\n\`\`\``],
  ['no-break spaces', json().replace('{', '{\n\u00a0\u00a0')],
  ['comments', `// mine\n${json().replace('"moves"', '/* four */ "moves"')}`],
  ['trailing commas', json().replace(']}', ',],}')],
])('reads a record with %s', (_, content) => {
  expect(readJsonFile(saved(content))).toEqual(record);
});

it.each([
  '{"game":"navy","rules":1,"turns":[{"Monitor":\n%}]}',
  '{"game":"korea","rules":1,"scenario":"war","actions":[],"rolls":[],"ask-retreats":\n%}',
  '{"game":"shiloh","rules":1,"opening":"","turns":[],"settings":{"scenario":\n%}}',
  '{"game":"company","rules":\n%}',
  `${json().slice(0, -1)},"ending":\n%}`,
])('names the line of a value nested 20,000 deep in %j', async (form) => {
  for (const deep of [
    '['.repeat(20_000) + ']'.repeat(20_000),
    `${'{"a":'.repeat(20_000)}1${'}'.repeat(20_000)}`,
  ])
    await expect(view(saved(form.replace('%', deep)), { as: 'all' })).rejects.toThrow(
      /nested more than 50 deep, at line 2\.$/,
    );
});

describe('a text file', () => {
  const content = '{"name":"Zoë 李"}';

  it.each([
    ['UTF-8 with a byte-order mark', Buffer.from(`\ufeff${content}`)],
    ['big-endian UTF-16 with one', Buffer.from(`\ufeff${content}`, 'utf16le').swap16()],
  ])('is read from %s', (_, bytes) => {
    expect(readTextFile(saved(bytes))).toBe(content);
  });

  it('is not a folder', () => {
    expect(() => readTextFile(folder)).toThrow('it is a folder');
  });
});
