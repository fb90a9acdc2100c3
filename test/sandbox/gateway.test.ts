import { on, once } from 'node:events';
import { describe, expect, it } from 'vitest';
import { WebSocket } from 'ws';
import type { Sandbox } from '../../src/sandbox/index.js';
import { COMMANDS, newClient, openSandbox, openWithBot } from './harness.js';

/** Sends one frame on a new socket, and gives the first answer after Hello, or the close code. */
async function firstAnswer(sandbox: Sandbox, op: number, data: object): Promise<object> {
  const socket = new WebSocket(sandbox.url.replace('http', 'ws'));
  await once(socket, 'message');
  socket.send(JSON.stringify({ op, d: { token: sandbox.token, ...data } }));
  return Promise.race([
    once(socket, 'message').then(([frame]) => JSON.parse(String(frame))),
    once(socket, 'close').then(([code]) => ({ code })),
  ]);
}

describe('the gateway', () => {
  it('replays missed events in order on a resume', async () => {
    const { sandbox, client } = await openWithBot();
    const { alice, bob } = sandbox.users;
    const arrivals = on(client, 'interactionCreate');
    sandbox.gateway.drop({ resumable: true });
    expect(sandbox.gateway.connected).toBe(false);
    for (const user of [bob, alice]) void user.command(sandbox.channels.general, 'game board');
    for (const user of [bob, alice]) expect((await arrivals.next()).value[0].user.id).toBe(user.id);
    expect(sandbox.gateway).toMatchObject({ connected: true, identifies: 1 });
  });

  it('refuses to resume a session that has ended', async () => {
    const { sandbox } = await openSandbox();
    const ready = (await firstAnswer(sandbox, 2, { intents: 1 })) as { d: { session_id: string } };
    sandbox.gateway.drop({ resumable: false });
    expect(await firstAnswer(sandbox, 6, { session_id: ready.d.session_id, seq: 2 })).toEqual({
      op: 9,
      d: false,
    });
  });

  it('can deliver an interaction twice', async () => {
    const { sandbox, client, command } = await openWithBot();
    const [first] = await command();
    await first.reply('Once');
    sandbox.gateway.replayLast();
    const [second] = await once(client, 'interactionCreate');
    await expect(second.reply('Twice')).rejects.toMatchObject({ code: 40060 });
  });

  it('passes a fatal close code on to discord.js', async () => {
    const { sandbox, client } = await openWithBot();
    sandbox.gateway.close(4004);
    expect(await once(client, 'shardDisconnect')).toMatchObject([{ code: 4004 }, 0]);
  });

  it('refuses a wrong token when strict, and privileged intents always', async () => {
    const { sandbox } = await openSandbox({ strictToken: true });
    await expect(newClient(sandbox).login('wrong')).rejects.toMatchObject({ code: 'TokenInvalid' });
    expect(await firstAnswer(sandbox, 2, { token: 'wrong', intents: 1 })).toEqual({ code: 4004 });
    expect(await firstAnswer(sandbox, 2, { intents: 1 << 15 })).toEqual({ code: 4014 });
  });

  it('counts logins until they reset', async () => {
    const { sandbox, call, advance } = await openSandbox();
    const limit = async () => Reflect.get((await call('GET', '/gateway/bot')).body, 'session_start_limit');
    sandbox.gateway.setLoginsLeft(1, 5000);
    expect(await firstAnswer(sandbox, 2, { intents: 1 })).toMatchObject({ t: 'READY' });
    expect(await limit()).toMatchObject({ remaining: 0, reset_after: 5000 });
    expect(await firstAnswer(sandbox, 2, { intents: 1 })).toEqual({ code: 4004 });
    advance(5000);
    expect(await limit()).toMatchObject({ remaining: 1000 });
  });

  it('can answer each identify with Invalid Session, and counts it as a login', async () => {
    const { sandbox, call } = await openSandbox();
    sandbox.gateway.setInvalidSessions(true);
    expect(await firstAnswer(sandbox, 2, { intents: 1 })).toEqual({ op: 9, d: false });
    expect((await call('GET', '/gateway/bot')).body).toMatchObject({
      session_start_limit: { remaining: 999 },
    });
    sandbox.gateway.setInvalidSessions(false);
    expect(await firstAnswer(sandbox, 2, { intents: 1 })).toMatchObject({ t: 'READY' });
    expect(sandbox.gateway.identifies).toBe(2);
  });

  it('leaves an interaction unanswered while no bot is connected', async () => {
    const { sandbox, call } = await openSandbox();
    await call('PUT', `/applications/${sandbox.botId}/commands`, COMMANDS);
    expect(await sandbox.users.bob.command(sandbox.channels.general, 'game board')).toEqual({
      acknowledged: false,
    });
  });
});
