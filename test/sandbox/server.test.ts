import { once } from 'node:events';
import { get } from 'node:http';
import { describe, expect, it, vi } from 'vitest';
import { WebSocket } from 'ws';
import { type Sandbox, startSandbox } from '../../src/sandbox/index.js';
import type { PaneAction, PaneEvent } from '../../src/sandbox/pane-protocol.js';
import { button, EPHEMERAL, openSandbox, openWithBot, row } from './harness.js';

/** Unlike fetch, this sends the path and the Host header exactly as given. */
async function statusOf(
  sandbox: Sandbox,
  path: string,
  headers: Record<string, string> = {},
): Promise<number> {
  const [response] = await once(get(sandbox.url, { path, headers }), 'response');
  response.resume();
  return response.statusCode;
}

async function openPane(sandbox: Sandbox, user: string) {
  const socket = new WebSocket(`${sandbox.url.replace('http', 'ws')}/pane?user=${user}`, {
    origin: sandbox.url,
  });
  const events: PaneEvent[] = [];
  socket.on('message', (data) => events.push(JSON.parse(String(data))));
  await once(socket, 'message');
  const act = (action: PaneAction) => {
    const id = events.length;
    socket.send(JSON.stringify({ id, action }));
    return vi.waitUntil(() => events.find((event) => event.kind === 'result' && event.id === id), 10_000);
  };
  return { socket, events, act };
}

describe('the server', () => {
  it('answers only to its own host and origin', async () => {
    const { sandbox } = await openSandbox();
    const { port } = new URL(sandbox.url);
    expect(
      await statusOf(sandbox, '/', { Host: `localhost:${port}`, Origin: `http://localhost:${port}` }),
    ).toBe(200);
    const foreign: Record<string, string>[] = [
      { Host: `other.test:${port}` },
      { Origin: 'http://other.test' },
      { Origin: 'null' },
    ];
    for (const headers of foreign) {
      for (const path of ['/', '/api/v10/gateway/bot'])
        expect(await statusOf(sandbox, path, headers)).toBe(403);
      for (const path of ['/', '/pane?user=alice']) {
        const socket = new WebSocket(sandbox.url.replace('http', 'ws') + path, { headers });
        await expect(once(socket, 'open')).rejects.toThrow('403');
      }
    }
  });

  it('serves the page under a strict policy, and nothing outside it', async () => {
    const { sandbox } = await openSandbox();
    const page = await fetch(sandbox.url);
    expect(page.headers.get('content-security-policy')).toMatch(
      /^default-src 'none'; script-src 'self' 'sha256-/,
    );
    expect(await page.text()).toContain('type="importmap"');
    expect(await statusOf(sandbox, '/vendor/preact/hooks.js')).toBe(200);
    for (const path of [
      '/../server.js',
      '/..%2fserver.js',
      '/%2e%2e/server.js',
      '/tsconfig.json',
      '/attachments/1/a/b',
    ]) {
      expect(await statusOf(sandbox, path)).toBe(404);
    }
  });

  it.each([
    ['broken JSON', 'application/json', '{', 50109],
    ['a broken form', 'multipart/form-data; boundary=b', '--b\r\nx', 50035],
    ['over 25 MiB', 'application/json', ' '.repeat(25 * 1024 * 1024 + 1), 40005],
  ])('refuses a body of %s', async (_name, type, body, code) => {
    const { sandbox } = await openSandbox();
    const url = `${sandbox.apiUrl}/v10/channels/${sandbox.channels.general}/messages`;
    const response = await fetch(url, {
      method: 'POST',
      body,
      headers: { Authorization: 'Bot x', 'Content-Type': type },
    });
    expect(await response.json()).toMatchObject({ code });
  });

  it('says when its port is taken', async () => {
    const { sandbox } = await openSandbox();
    const port = Number(new URL(sandbox.url).port);
    await expect(startSandbox({ port })).rejects.toThrow(`Port ${port} is in use`);
  });
});

describe('a pane', () => {
  it("hears nothing of another user's ephemeral messages and DMs, and cannot press them", async () => {
    const { sandbox, command, post } = await openWithBot();
    const [alice, bob] = [await openPane(sandbox, 'alice'), await openPane(sandbox, 'bob')];
    const [interaction] = await command();
    await interaction.reply({ content: 'Secret', flags: EPHEMERAL, components: [row(button('go'))] });
    const { id } = await interaction.editReply('Secret edit');
    await post({ content: 'Secret DM' }, sandbox.users.alice.dmChannelId);
    const late = await openPane(sandbox, 'carol');

    await alice.act({ kind: 'say', channelId: sandbox.channels.general, content: 'Hello' });
    const refusal = await bob.act({ kind: 'press', messageId: id, customId: 'go' });
    expect(refusal).toMatchObject({ result: { error: expect.stringContaining('cannot see') } });
    expect(JSON.stringify(alice.events).match(/Secret/g)).toHaveLength(3);
    expect(JSON.stringify(bob.events)).toContain('Hello');
    expect(JSON.stringify([bob.events, late.events])).not.toContain('Secret');
  });

  it('is closed when it sends nonsense', async () => {
    const { sandbox } = await openSandbox();
    const { socket } = await openPane(sandbox, 'alice');
    socket.send('{"id":1}');
    expect((await once(socket, 'close'))[0]).toBe(1008);
  });
});
