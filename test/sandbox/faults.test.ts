import { describe, expect, it, onTestFinished, vi } from 'vitest';
import type { Fault, Sandbox } from '../../src/sandbox/index.js';
import { MINUTE, openSandbox, openWithBot } from './harness.js';

function failOnce(sandbox: Sandbox, fault: Fault): void {
  const queue = [fault];
  sandbox.setFault(async () => queue.pop());
}

describe('rate limits', () => {
  /** Buckets run on real time, which these tests hold still. */
  async function openLimited() {
    const clock = vi.spyOn(performance, 'now').mockReturnValue(0);
    onTestFinished(() => clock.mockRestore());
    return { ...(await openSandbox({ rateLimits: true })), clock };
  }

  it('allow five sends to a channel in five seconds', async () => {
    const { sandbox, post, clock } = await openLimited();
    const remaining = [];
    for (let sent = 0; sent < 5; sent++) {
      remaining.push((await post({ content: 'x' })).headers.get('x-ratelimit-remaining'));
    }
    expect(remaining).toEqual(['4', '3', '2', '1', '0']);
    const refused = await post({ content: 'x' });
    expect(refused).toMatchObject({ status: 429, body: { retry_after: 5, global: false } });
    expect(refused.headers.get('retry-after')).toBe('5');
    expect((await post({ content: 'x' }, sandbox.channels.wargames)).status).toBe(200);
    clock.mockReturnValue(5000);
    expect((await post({ content: 'x' })).status).toBe(200);
  });

  it('allow fifty requests a second, interaction routes aside', async () => {
    const { sandbox, call } = await openLimited();
    for (let sent = 0; sent < 50; sent++) expect((await call('GET', '/users/@me')).status).toBe(200);
    expect(await call('GET', '/users/@me')).toMatchObject({ status: 429, body: { global: true } });
    expect((await call('POST', `/webhooks/${sandbox.botId}/unknown`, {})).body.code).toBe(10015);
  });

  it('allow only three quick edits of a message over an hour old', async () => {
    const { post, call, advance } = await openLimited();
    const { body } = await post({ content: 'x' });
    advance(61 * MINUTE);
    const edit = () => call('PATCH', `/channels/${body.channel_id}/messages/${body.id}`, { content: 'y' });
    for (let made = 0; made < 3; made++) expect((await edit()).status).toBe(200);
    expect(await edit()).toMatchObject({ status: 429, body: { code: 30046 } });
  });
});

describe('an injected fault', () => {
  it.each<[Fault, object, number[], number]>([
    [{ status: 429, retryAfterMs: 1 }, {}, [429, 200], 1],
    [{ status: 502 }, {}, [502, 200], 1],
    [{ status: 500, afterCommit: true }, {}, [200, 200], 2],
    ['reset', {}, [0, 200], 1],
    ['reset-after-commit', {}, [200, 200], 2],
    ['reset-after-commit', { nonce: 'once', enforce_nonce: true }, [200, 200], 1],
  ])('%j on a send with %j is retried by discord.js', async (fault, extra, statuses, posted) => {
    const { sandbox, client, requests } = await openWithBot();
    const { general } = sandbox.channels;
    failOnce(sandbox, fault);
    await client.rest.post(`/channels/${general}/messages`, { body: { content: 'x', ...extra } });
    expect(requests.slice(-2).map(({ status }) => status)).toEqual(statuses);
    expect(sandbox.users.bob.messages(general)).toHaveLength(posted);
  });

  it('makes a defer that landed fail on its retry', async () => {
    const { sandbox, command } = await openWithBot();
    const [interaction, outcome] = await command();
    failOnce(sandbox, 'reset-after-commit');
    await expect(interaction.deferReply()).rejects.toMatchObject({ code: 40060 });
    await interaction.webhook.editMessage('@original', 'Landed');
    expect((await outcome).message?.content).toBe('Landed');
  });

  it('can hang a request without holding up close', async () => {
    const { sandbox, post, requests } = await openSandbox();
    failOnce(sandbox, 'hang');
    const hung = post({ content: 'x' }).catch(() => 'cut off');
    await vi.waitFor(() => expect(requests).toMatchObject([{ status: 0, fault: 'hang' }]));
    await sandbox.close();
    expect(await hung).toBe('cut off');
  });
});
