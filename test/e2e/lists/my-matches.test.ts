import { describe, expect, it, vi } from 'vitest';
import { MINUTE, SECOND } from '../../../src/lib/time.js';
import { buttonsOf, selectsOf, textOf } from '../../../src/sandbox/index.js';
import { fromHome } from '../../support/play.js';
import { labelsOf, NORTH_ARMY, placing, playing, resign } from '../../support/table.js';
import { startWorld } from '../../support/world.js';
import { addHiddenChannel, challenge, createTournament, matchesIn, tapBeside } from './lists.js';

describe('My matches', () => {
  it('has my turns first by deadline, then the rest in pages, each one tap from its board', async () => {
    const world = await startWorld({ frozen: true });
    const { alice, bob, carol } = world.users;
    await resign(await playing(world), bob);
    await playing(world, { south: bob, north: alice });
    await playing(world, { pace: 'daily' });
    await placing(world, { north: carol, pace: 'live' });
    await challenge(world, alice);
    await challenge(world, carol, 'korea', world.channel, { user: alice.id });
    createTournament(world, alice, '*Cup*', world.channel);

    const list = await fromHome(world, alice, ['My matches']);
    expect(matchesIn(list)).toEqual([4, 3, 2, 6, 5]);
    expect(textOf(list)).toMatch(
      /Your turn · 2.*place your army · time runs out <t:.*Under way · 1.*\\\*Cup/s,
    );
    const last = await world.answer(alice.click(list, '› 1/2'));
    expect(textOf(last)).toMatch(/Finished.*#1.*won/s);
    const first = await world.answer(alice.click(last, '‹'));
    expect(labelsOf(await tapBeside(world, alice, first, 'from Carol'))).toContain('Decline');

    const ofOneGame = await world.answer(alice.command(alice.dmChannelId, 'assault matches'));
    expect(matchesIn(ofOneGame)).toEqual([4, 3, 2, 1]);
    expect(textOf(await tapBeside(world, alice, ofOneGame, '#2'))).toContain('you are North, against Bob');
  });

  it('keeps lessons and practice apart, and leaves out a challenge in a hidden channel', async () => {
    const world = await startWorld({ frozen: true });
    const { bob, carol } = world.users;
    await resign(await playing(world, { south: carol }), bob);
    await challenge(world, bob, 'navy', addHiddenChannel(world, bob), { user: carol.id });
    for (let count = 0; count < 5; count++) {
      await world.wait(MINUTE);
      await challenge(world, carol, 'korea', world.channel, { 'both-sides': true });
      const asked = await world.answer(carol.command(world.channel, 'korea resign'));
      await world.answer(carol.click(asked, /^Yes/));
    }
    await world.answer(carol.command(world.channel, 'assault learn'));
    const list = await fromHome(world, carol, ['My matches']);
    expect(textOf(list)).toMatch(
      /^### My matches\n\*\*Lessons and practice.*lesson.*Finished.*#7.*#6.*#1\]/s,
    );
    expect(textOf(list)).not.toContain('Navy');
  });

  it('is not drawn over by the match whose DM it was opened in', async () => {
    const world = await startWorld({ frozen: true });
    const table = await placing(world);
    const { south, north } = table;
    let screen = table.dm(south);
    for (const label of ['More…', '◀ Home', 'My matches']) screen = await table.click(south, screen, label);
    await table.place(north, NORTH_ARMY);
    await world.wait(MINUTE);
    expect(textOf(south.message(screen.id)!)).toContain('### My matches');
  });

  it('does not take the second half of a double tap on an entry for an order', async () => {
    const world = await startWorld({ frozen: true });
    const { south, info } = await placing(world);
    const panel = await tapBeside(world, south, await fromHome(world, south, ['My matches']), `#${info.id}`);
    expect(textOf(await world.answer(south.click(panel, 'Shuffle')))).toContain('double tap');
  });
});

describe('Next match', () => {
  it('goes to the nearest deadline as of the tap, and the old match leaves its message alone', async () => {
    const world = await startWorld({ frozen: true });
    const [first, daily] = [await playing(world), await playing(world, { pace: 'daily' })];
    const { south } = first;
    expect(labelsOf(await first.command(south, 'board'))).not.toContain('Next match');
    const moved = await first.move(south, 'B2-B3');
    expect(labelsOf(moved).slice(-4)).toEqual(['More…', 'March…', '↻', 'Next match']);
    const urgent = await placing(world, { pace: 'live' });

    const next = await first.click(south, moved, 'Next match');
    expect([next.id, matchesIn(next)]).toEqual([moved.id, [urgent.id]]);
    expect(textOf(await urgent.click(south, next, 'Shuffle'))).toContain('double tap');
    await first.play('B9-B8');
    await world.wait(10 * SECOND);
    expect(matchesIn(south.message(next.id)!)).toEqual([urgent.id]);
    const ended = await daily.click(south, await daily.command(south, 'resign'), 'Yes, resign');
    expect(labelsOf(ended)).toContain('Next match');
  });

  it.each(['Next match', 'Home'])('takes a DM for good from the match that sent it, by %s', async (way) => {
    const world = await startWorld({ frozen: true });
    const [first, second] = [await playing(world), await playing(world)];
    const { south } = first;
    const dm = await placing(world, { north: world.users.carol });
    await world.wait(SECOND);
    const shuffled = await dm.click(south, dm.dm(south), 'Shuffle');
    await world.wait(SECOND);
    const ready = await dm.click(south, shuffled, 'Ready');
    if (way === 'Next match') await dm.click(south, ready, way);
    else {
      const home = await dm.click(south, await dm.click(south, ready, 'More…'), '◀ Home');
      await dm.click(south, home, `Assault #${first.id}`);
    }
    await dm.click(dm.north, await dm.command(dm.north, 'resign'), 'Yes, call it off');
    await world.wait(10 * SECOND);
    expect(matchesIn(south.message(ready.id)!)).toEqual([first.id]);
    expect(second.info.turn).toBe(0);
  });

  it('is drawn again if an edit for the old match was on its way', async () => {
    const world = await startWorld({ frozen: true });
    const [first, second] = [await playing(world), await playing(world)];
    const { south, north } = first;
    const panel = await first.move(south, 'B2-B3');
    const token = world.store.addresses.contact(first.id, 'south').token!;
    await new Promise<void>((overtaken) => {
      world.sandbox.setFault(async ({ path }) => {
        if (!path.includes(token)) return;
        await south.click(panel, 'Next match');
        overtaken();
        return undefined;
      });
      void north.command(world.channel, 'assault move', { match: '1', move: 'B9-B8' });
    });
    await world.settle();
    expect(matchesIn(south.message(panel.id)!)).toEqual([second.id]);
  });

  it("keeps the message though Discord confirms the old match's answer only afterwards", async () => {
    const world = await startWorld({ frozen: true });
    const [first, second] = [await playing(world), await playing(world)];
    const { south } = first;
    const panel = await first.move(south, 'B2-B3');
    let cutOff: string | undefined;
    world.sandbox.setFault(async ({ path }) => {
      if (cutOff === undefined) {
        cutOff = path;
        return 'reset-after-commit';
      }
      if (path !== cutOff) return;
      world.sandbox.setFault(undefined);
      void world.wait(SECOND);
      await south.click(south.message(panel.id)!, 'Next match');
      await vi.waitUntil(() => world.store.addresses.contact(second.id, 'south').panelId === panel.id);
      return undefined;
    });
    await first.click(south, panel, '↻');
    await first.play('B9-B8');
    await world.wait(10 * SECOND);
    expect(matchesIn(south.message(panel.id)!)).toEqual([second.id]);
  });

  it('counts no lesson or paused match, and says so if nothing waits any more', async () => {
    const world = await startWorld({ frozen: true });
    const [first, second] = [await playing(world), await playing(world)];
    const { south, north } = first;
    const panel = await first.move(south, 'B2-B3');
    await world.answer(south.press(first.board, 'learn:0:assault'));
    for (const player of [south, north]) await second.command(player, 'pause');
    const answer = await first.click(south, panel, 'Next match');
    expect(textOf(answer)).toContain('No other match is waiting');
    expect(labelsOf(answer)).not.toContain('Next match');
  });
});

it('the profile covers every game, in a server and in DMs, and leads to each and to Settings', async () => {
  const world = await startWorld({ frozen: true });
  const { alice, bob } = world.users;
  const rated = await playing(world);
  await rated.play('D2-D4', 'D9-D7', 'D4-D6', 'D7-D6');
  await resign(rated, bob);
  await challenge(world, alice, 'navy', alice.dmChannelId);
  await rated.click(
    alice,
    await world.answer(alice.command(alice.dmChannelId, 'navy resign')),
    'Yes, resign',
  );

  const here = await fromHome(world, alice, ['Profile']);
  expect(textOf(here)).toMatch(/Assault\*\* · \*\*\d+\?\*\*, rank 1\n-# Against people: 1 won, 0 lost/);
  expect(textOf(here)).toContain('Against the computer: 0 won, 1 lost');
  const { modal } = await world.does(alice.click(here, 'Settings'));
  const saved = await world.answer(alice.submit(modal!, { switches: ['text-board'] }));
  expect(textOf(saved)).toContain('Saved: text board on');
  const details = await tapBeside(world, alice, saved, 'Assault');
  expect(textOf(details)).toContain('Bob: 1 won');
  expect(labelsOf(details)).toContain('◀ Home');

  const total = await fromHome(world, alice, ['Profile'], alice.dmChannelId);
  expect(textOf(total)).toMatch(/rank 1 in Sandbox.*Navy\*\*\n-# Against the computer: 0 won, 1 lost/s);
  const server = await world.answer(alice.select(total, /total/, [selectsOf(total)[0]!.options[1]!.value]));
  expect(textOf(server)).not.toContain('computer');
  const { carol } = world.users;
  const stranger = await fromHome(world, carol, ['Profile'], carol.dmChannelId);
  expect(textOf(await world.answer(carol.press(stranger, buttonsOf(server)[0]!.custom_id!)))).not.toContain(
    'Sandbox',
  );
});
