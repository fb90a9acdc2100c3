import { describe, expect, it, vi } from 'vitest';
import { MINUTE, SECOND } from '../../../src/lib/time.js';
import { textOf } from '../../../src/sandbox/index.js';
import { loseAnswer } from '../../support/duel.js';
import { EPHEMERAL, playing } from '../../support/table.js';
import { startWorld } from '../../support/world.js';
import { addHiddenChannel, challenge, createTournament, matchesIn, overwrite } from './lists.js';

async function start() {
  const world = await startWorld({ frozen: true });
  const { general } = world.sandbox.channels;
  const { alice, dave } = world.users;
  const send = (options = {}, channel: string = general) =>
    alice.command(channel, 'assault-admin hub', options);
  const hubs = (channel: string = general) =>
    dave.messages(channel).filter((each) => textOf(each).includes('Wargames'));
  const edits = () =>
    world.requests.filter(({ method, path }) => method === 'PATCH' && path.includes(general)).length;
  /** Discord carries out these requests, but answers with an error. */
  function loseAnswersTo(method: string, part: string) {
    world.expectsErrors = true;
    world.sandbox.setFault((request) =>
      request.method === method && request.path.includes(part)
        ? { status: 500, afterCommit: true }
        : undefined,
    );
  }
  async function recover() {
    world.sandbox.setFault(undefined);
    for (const ms of [10 * MINUTE, 10 * SECOND]) await world.wait(ms);
  }
  return { world, general, send, hubs, edits, loseAnswersTo, recover, ...world.users };
}

describe('the hub', () => {
  it('merges a burst into one edit, ignores moves and restarts, and opens private screens', async () => {
    const { world, send, hubs, edits, alice, bob, dave } = await start();
    await world.answer(send());
    const table = await playing(world);
    await challenge(world, bob);
    createTournament(world, alice, '@everyone', world.channel);
    await world.wait(5 * SECOND);
    expect(textOf(hubs()[0]!)).toMatch(/Navy #2.*Bob.*@\u200beveryone.*open for entry.*1 match\n/s);

    const lookUp = vi.spyOn(world.store.serverMessages, 'find');
    await table.play('B2-B3');
    expect(lookUp).not.toHaveBeenCalled();
    await challenge(world, bob, 'navy', world.channel, { user: alice.id });
    await world.restart();
    await world.wait(MINUTE);
    expect(edits()).toBe(1);
    for (const label of ['Navy', 'Open seats', 'My matches', 'Alerts'])
      expect((await world.answer(dave.click(hubs()[0]!, label))).flags & EPHEMERAL).toBe(EPHEMERAL);
  });

  it('shows only channels that all of its readers can see, and follows their permissions', async () => {
    const { world, send, hubs, alice, bob, carol } = await start();
    const [staff, alike, stricter] = [[carol], [carol], []].map((members) =>
      addHiddenChannel(world, ...members),
    );
    for (const channel of [world.channel, alike, stricter]) await challenge(world, bob, 'navy', channel);
    createTournament(world, alice, 'Cup', stricter!);
    expect(matchesIn(await world.answer(send({}, staff)))).toEqual([2, 1]);
    const hub = await world.answer(send());
    expect([matchesIn(hub), textOf(hub).includes('Cup'), hubs(staff)]).toEqual([[1], false, []]);

    world.sandbox.setOverwrites(world.channel, [overwrite('123456789012345678', 'deny')]);
    // The gateway keeps its order, so the bot has had the change by the time that it answers.
    await world.answer(bob.command(world.channel, 'navy matches'));
    await world.wait(5 * SECOND);
    expect(matchesIn(hubs()[0]!)).toEqual([]);
  });

  it('is removed by its command, or by deleting it', async () => {
    const { world, send, hubs, bob } = await start();
    await world.answer(send());
    expect(textOf(await world.answer(send({ remove: true })))).toContain('removed');
    expect(hubs()).toEqual([]);
    world.sandbox.deleteMessage((await world.answer(send())).id);
    await challenge(world, bob);
    await world.wait(MINUTE);
    expect(hubs()).toEqual([]);
    expect(textOf(await world.answer(send({ remove: true })))).toContain('no hub');
  });

  describe.each(['a restart', 'a second command', 'a removal'])(
    'ends up right after %s that follows',
    (sequel) => {
      it.each([
        'an answer that never arrived',
        'one that arrived unconfirmed',
        'a post that arrived unconfirmed',
      ])('%s', async (fault) => {
        const { world, general, send, hubs, loseAnswersTo, recover, bob } = await start();
        if (fault.startsWith('one')) {
          world.expectsErrors = true;
          world.sandbox.setFault(({ path }) =>
            /callback|webhooks/.test(path) ? { status: 500, afterCommit: true } : undefined,
          );
          await world.does(send());
        } else await loseAnswer(world, send);
        if (fault.startsWith('a post')) {
          loseAnswersTo('POST', general);
          await world.wait(5 * SECOND);
        }
        expect(hubs()).toHaveLength(fault.startsWith('an answer') ? 0 : 1);
        world.sandbox.setFault(undefined);
        if (sequel === 'a restart') await world.restart();
        else await world.answer(send({ remove: sequel === 'a removal' }));
        await challenge(world, bob, 'navy', world.channel, { pace: 'daily' });
        await recover();
        expect(hubs().map(matchesIn)).toEqual(sequel === 'a removal' ? [] : [[1]]);
      });
    },
  );

  it('undoes an edit whose answer was lost', async () => {
    const { world, general, send, hubs, loseAnswersTo, recover, bob } = await start();
    await world.answer(send());
    const posted = await challenge(world, bob);
    loseAnswersTo('PATCH', general);
    await world.wait(5 * SECOND);
    expect(hubs().map(matchesIn)).toEqual([[1]]);
    await world.answer(bob.click(posted, 'Cancel'));
    await recover();
    expect(hubs().map(matchesIn)).toEqual([[]]);
  });

  it('is posted again by a new application', async () => {
    const { world, send, hubs, recover } = await start();
    await world.answer(send());
    await world.stopBot();
    world.sandbox.switchApplication();
    await world.startBot();
    await recover();
    expect(hubs().at(-1)!.author.id).toBe(world.sandbox.botId);
  });
});

it("a tournament's message waits quietly while the bot is out of the server, and then catches up", async () => {
  const { world, bob, dave } = await start();
  const options = { game: 'navy', format: 'swiss', name: 'Cup' };
  const message = await world.answer(bob.command(world.channel, 'tournament create', options));
  await world.does(dave.click(message, 'Join'));
  world.sandbox.removeBot();
  await world.wait(MINUTE);
  expect(textOf(dave.message(message.id)!)).not.toContain('Dave');
  world.sandbox.addBot();
  await vi.waitFor(async () => {
    await world.settle();
    expect(textOf(dave.message(message.id)!)).toContain('Dave');
  });
});

it("a tournament's message, unlike the hub, is posted again once if it is deleted", async () => {
  const { world, general, loseAnswersTo, recover, alice, bob, dave } = await start();
  const options = { game: 'navy', format: 'swiss', name: 'Cup' };
  const posted = await world.answer(alice.command(general, 'tournament create', options));
  const own = await world.answer(bob.press(posted, 'tournament:0:show:1'));
  world.sandbox.deleteMessage(posted.id);
  loseAnswersTo('POST', general);
  await world.answer(bob.click(own, 'Join'));
  await world.wait(MINUTE);
  await recover();
  expect(dave.messages(general).map(textOf)).toEqual([expect.stringContaining('Bob')]);
});
