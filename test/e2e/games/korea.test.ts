import { expect, it } from 'vitest';
import { korea } from '../../../src/games/korea/index.js';
import { DAY } from '../../../src/lib/time.js';
import { buttonsOf, type Message, type SandboxUser, textOf } from '../../../src/sandbox/index.js';
import { must } from '../../support/games.js';
import { EPHEMERAL, labelsOf } from '../../support/table.js';
import { startWorld, type World } from '../../support/world.js';

const ANSWERED = /Your turn[\s\S]*Red (moved|attacked|fought)/;

async function seated(options = {}) {
  const world = await startWorld({ frozen: true });
  const { alice, bob, dave } = world.users;
  const challenge = await world.answer(
    alice.command(world.channel, 'korea challenge', { user: bob.id, side: 'blue', ...options }),
  );
  await world.answer(bob.click(challenge, 'Accept'));
  const id = Number(buttonsOf(challenge)[0]!.custom_id!.split(':')[1]);
  const info = () => world.host.views.summary(id)!;
  return {
    world,
    info,
    awaited: () => (info().players.find(({ waiting }) => waiting)?.userId === alice.id ? alice : bob),
    thread: () => dave.messages(challenge.id).map(textOf),
    board: () => dave.message(info().channel.boardId!)!,
  };
}

const open = (world: World, player: SandboxUser) =>
  world.answer(player.command(world.channel, 'korea board'));
const order = (world: World, player: SandboxUser, orders: string) =>
  world.answer(player.command(world.channel, 'korea order', { orders }));

/** Presses the first button on offer that takes the turn forward. */
function onward(world: World, player: SandboxUser, panel: Message) {
  const label = labelsOf(panel, { enabledOnly: true }).find((each) =>
    /Yes, moves|done|Roll|Fight battle|End turn|as shown|^Lose/.test(each),
  );
  return world.answer(player.click(panel, label!));
}

it('two people play a whole scenario, and its record gives the same end', async () => {
  const { world, info, awaited, thread, board } = await seated({ 'ask-retreats': true });
  const { alice, bob, dave } = world.users;
  expect(board().attachments).toHaveLength(1);

  const first = await open(world, alice);
  expect([first.flags & EPHEMERAL, first.attachments[0]!.filename]).toEqual([
    EPHEMERAL,
    expect.stringMatching(/\.png$/),
  ]);
  const picked = await world.answer(alice.select(first, /Give an order/, ['all']));
  const preview = await world.answer(alice.select(picked, /Choose a goal/, ['attack']));
  expect(textOf(preview)).toMatch(/attack at 3-1 or better.*attacking/);

  const { modal } = await world.does(bob.click(await open(world, bob), 'Type…'));
  const [field] = JSON.stringify(modal!.components).match(/(?<="custom_id":")[^"]+/)!;
  expect(
    textOf(await world.answer(bob.submit(modal!, { [field]: 'infantry attack\narmour attack' }))),
  ).toContain('Kept for your next turn: 2 orders.');

  for (let presses = 0; !info().result && presses < 300; presses++)
    await onward(world, awaited(), await open(world, awaited()));
  expect(info().stage).toBe('over');
  expect(thread().filter((text) => /^\*\*(Blue|Red)'s turn \d+\./.test(text))).toHaveLength(info().turn);
  expect(thread().join('\n')).toMatch(/rolled [1-6]/);

  const files = dave.messages(world.channel).flatMap(({ attachments }) => attachments);
  const record = await (await fetch(files.find(({ filename }) => filename.endsWith('.json'))!.url)).json();
  expect(must(korea.replay(record)).final.position.result).toEqual(info().result);
}, 120_000);

it('an old panel cannot confirm a newer order, and the preview survives a restart', async () => {
  const { world, info } = await seated({ scenario: 'war' });
  const { alice } = world.users;
  const old = await order(world, alice, '1-12 to Seoul');
  await order(world, alice, 'all armour to Wonju');
  await world.restart();
  const refused = await world.answer(alice.click(old, /done/));
  expect([info().turn, textOf(refused)]).toEqual([0, expect.stringContaining('earlier panel')]);
  expect(textOf(await order(world, alice, '1 fly to 30,3'))).toContain(
    'Blue 1 (infantry) cannot fly: only air cavalry flies. (Rule 10)',
  );
  expect(textOf(await order(world, alice, 'done'))).toContain('Blue moved 32 divisions');
});

it('completes orders and places', async () => {
  const { world } = await seated({ scenario: 'war' });
  const { alice } = world.users;
  expect(
    (await alice.autocomplete(world.channel, 'korea order', { orders: '1-12 to daeg' }, 'orders'))[0]!.value,
  ).toBe('1-12 to Taegu');
  const [place] = await alice.autocomplete(world.channel, 'korea look', { at: 'red 7' }, 'at');
  expect(
    textOf(await world.answer(alice.command(world.channel, 'korea look', { at: String(place!.value) }))),
  ).toContain('Red 7 (infantry)');
});

it('holds the turn for an order that it could not read, and ends it once that is corrected', async () => {
  const { world, info } = await seated({ scenario: 'war' });
  const { alice } = world.users;
  const held = await order(world, alice, '1) 5 to Pusan 2) 6 to Paris 3) done # then 2 to Masan');
  expect([info().turn, textOf(held)]).toEqual([0, expect.stringMatching(/held back.*`paris`/s)]);
  const mended = await order(world, alice, '1) 5 to Pusan 2) 6 to Masan 3) done # then 2 to Masan');
  expect(textOf(mended)).toContain('Blue moved 2 divisions');
});

it('a missed deadline ends the turn with the moves made so far', async () => {
  const { world, info, thread } = await seated({ scenario: 'war', pace: 'daily' });
  await order(world, world.users.alice, '1-5 to Seoul; confirm');
  await world.wait(2 * DAY + 1);
  expect([info().turn, thread()]).toEqual([
    1,
    expect.arrayContaining([expect.stringContaining('Blue moved 5 divisions')]),
  ]);
});

it('a bare challenge to the bot starts the first scenario, and the computer answers', async () => {
  const world = await startWorld({ frozen: true });
  const { alice } = world.users;
  await world.answer(alice.command(world.channel, 'korea challenge', { user: world.sandbox.botId }));
  for (let presses = 0; presses < 20 && !ANSWERED.test(textOf(await open(world, alice))); presses++)
    await onward(world, alice, await open(world, alice));
  expect(textOf(await open(world, alice))).toMatch(ANSWERED);
});
