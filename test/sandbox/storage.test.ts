import { mkdtempSync, readdirSync, readFileSync, rmSync, writeFileSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, it, onTestFinished, vi } from 'vitest';
import { startSandbox } from '../../src/sandbox/index.js';
import { EPHEMERAL, openSandbox, openWithBot } from './harness.js';

function newDirectory(): string {
  const directory = mkdtempSync(join(tmpdir(), 'sandbox-'));
  onTestFinished(() => rmSync(directory, { recursive: true }));
  return directory;
}

describe('a data directory', () => {
  it('carries everything over a restart, and only the files still in use', async () => {
    const dataDirectory = newDirectory();
    const before = await openWithBot({ dataDirectory });
    const { general } = before.sandbox.channels;
    const [interaction] = await before.command();
    await interaction.reply({ content: 'Board', files: [Buffer.from('old')] });
    await vi.waitFor(() => expect(readdirSync(join(dataDirectory, 'attachments'))).toHaveLength(1), 10_000);
    const board = await interaction.editReply({ files: [Buffer.from('new')] });
    await board.startThread({ name: 'Match' });
    await interaction.followUp({ content: 'Secret', flags: EPHEMERAL });
    before.sandbox.users.bob.setDmsOpen(false);
    await before.client.destroy();
    await before.sandbox.close();

    const { sandbox, post, call } = await openSandbox({ dataDirectory });
    const { alice, bob } = sandbox.users;
    expect(alice.messages(general).map(({ content }) => content)).toEqual(['Board', 'Secret']);
    expect(bob.messages(general)).toHaveLength(1);
    expect(await (await fetch(bob.message(board.id)!.attachments[0]!.url)).text()).toBe('new');
    expect(readdirSync(join(dataDirectory, 'attachments'))).toHaveLength(1);
    expect(sandbox.threads(general)).toMatchObject([{ name: 'Match' }]);
    expect((await post({ content: 'x' }, bob.dmChannelId)).body.code).toBe(50278);
    expect((await call('GET', `/applications/${sandbox.botId}/commands`)).body).toHaveLength(2);
  });

  it.each([
    ['cut short', (text: string) => text.slice(0, 100)],
    ['altered', (text: string) => text.replace('"people"', '"peeple"')],
  ])('whose file is %s gives a clear error and is left alone', async (_name, damage) => {
    const dataDirectory = newDirectory();
    const path = join(dataDirectory, 'discord.json');
    await (await startSandbox({ dataDirectory })).close();
    const damaged = damage(readFileSync(path, 'utf8'));
    writeFileSync(path, damaged);
    await expect(startSandbox({ dataDirectory })).rejects.toThrow(`${path} is damaged`);
    expect(readFileSync(path, 'utf8')).toBe(damaged);
  });
});
