// Run by `npm run fixtures`, once for each database format.
import { existsSync, mkdirSync, writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { expect, it } from 'vitest';
import { assault } from '../../src/games/assault/index.js';
import { formatMove, formatSetup } from '../../src/games/assault/input/notation.js';
import { GAMES } from '../../src/games/index.js';
import { SECOND } from '../../src/lib/time.js';
import { buttonsOf, type Message, type SandboxUser, textOf } from '../../src/sandbox/index.js';
import { type Cup, openCup } from '../support/cup.js';
import { must, randomMatch } from '../support/games.js';
import {
  challenged,
  placing,
  playing,
  resign,
  SOUTH_ARMY,
  type Table,
  type TableOptions,
} from '../support/table.js';
import { startWorld, type World } from '../support/world.js';
import { accountOf, currentFormat, type OldButton, STORED, withDatabase } from './account.js';
import { matchesOf } from './other-games.js';

const CONTACT = ['E2-E3', 'E9-E8', 'E3-E4', 'E8-E7', 'E4-E5', 'E7-E6'];

async function fresh(world: World, make = playing, options: TableOptions = {}) {
  await world.wait(10 * SECOND);
  return make(world, options);
}

async function playToVictory(world: World) {
  const { setups, moves } = randomMatch(7, 'south').at(-1)!;
  const table = await fresh(world, playing, {
    armies: { south: formatSetup(setups.south), north: formatSetup(setups.north) },
  });
  for (const move of moves) {
    await world.wait(SECOND);
    await table.play(formatMove(move));
  }
  return table;
}

async function endedMatches(world: World) {
  const { alice, bob, carol, dave } = world.users;
  const won = await playToVictory(world);
  await won.click(bob, won.publicMessages.at(-1)!, 'Rematch');
  await resign(await fresh(world, playing, { north: dave }), dave);
  world.host.profiles.forget(dave.id);
  const drawn = await fresh(world, playing, { north: carol });
  await drawn.play(...CONTACT, 'E5-E6');
  for (const player of [alice, carol]) await drawn.command(player, 'draw');
  const aborted = await fresh(world);
  await world.answer(alice.command(world.channel, 'assault-admin abort', { match: String(aborted.id) }));
  const declined = await fresh(world, challenged);
  await declined.click(bob, declined.challenge, 'Decline');
}

async function openMatches(world: World) {
  const { alice, bob, carol } = world.users;
  const buttons: OldButton[] = [];
  const leave = (
    { id }: Table,
    user: SandboxUser,
    message: Message,
    label: RegExp,
    leadsTo: OldButton['leadsTo'],
  ) => {
    const customId = buttonsOf(message).find((button) => label.test(button.label!))!.custom_id!;
    buttons.push({ userId: user.id, customId, matchId: id, leadsTo });
  };

  const invited = await fresh(world, challenged);
  leave(invited, bob, invited.challenge, /Accept/, { stage: 'setup' });
  await world.answer(
    carol.command(world.channel, 'assault challenge', { pace: 'untimed', exhibition: true }),
  );

  const byHand = await fresh(world, placing);
  await byHand.click(alice, await byHand.click(alice, byHand.dm(alice), 'Piece by piece'), 'C2');
  const halfReady = await fresh(world, placing);
  await halfReady.place(alice, SOUTH_ARMY);
  leave(halfReady, bob, await halfReady.click(bob, halfReady.dm(bob), 'Shuffle'), /Ready/, { stage: 'play' });

  const live = await fresh(world, playing, { pace: 'live' });
  await live.play(...CONTACT);
  leave(live, alice, await live.command(alice, 'board'), /Attack E6/, { turn: 7 });

  const marching = await fresh(world);
  await marching.command(alice, 'march', { orders: 'B2-B5, D2-D4' });
  leave(marching, bob, await marching.click(bob, await marching.command(bob, 'board'), /^B9/), /B8/, {
    turn: 3,
  });
  const halted = await fresh(world);
  await halted.command(alice, 'march', { orders: 'E2-E5, A2-A4' });
  await halted.play('E9-E8', 'E8-E7', 'E7-E6');
  leave(halted, alice, await halted.command(alice, 'board'), /March on/, { turn: 7 });

  const asked = await fresh(world, playing, { south: carol });
  leave(asked, carol, await asked.move(carol, 'D2-D4'), /Confirm/, { turn: 1 });
  const offered = await fresh(world);
  await offered.command(alice, 'draw');
  const question = await offered.click(bob, await offered.command(bob, 'board'), 'Accept draw');
  leave(offered, bob, question, /^Yes/, { stage: 'over' });
  const paused = await fresh(world);
  for (const player of [alice, bob]) await paused.command(player, 'pause');
  return buttons;
}

async function againstComputer(world: World) {
  const { carol } = world.users;
  const type = (name: string, options = {}) =>
    world.answer(carol.command(carol.dmChannelId, `assault ${name}`, options));
  const started = await type('challenge', { level: 'easy' });
  const panel = await world.answer(carol.click(started, 'My board'));
  const ready = await world.answer(carol.click(await world.answer(carol.click(panel, 'Shuffle')), 'Ready'));
  await type('move', { move: 'A2-A3', match: /#(\d+)/.exec(textOf(ready))![1] });
}

/** One that has ended, and one in its second round. */
async function tournaments(world: World) {
  const { alice, bob, carol } = world.users;
  const finishRound = async (cup: Cup) => {
    for (const match of cup.matches) await cup.resign(match, cup.playersOf(match)[0]!);
    await cup.wait();
  };
  const over = await openCup([alice.name, carol.name], { name: 'Winter Cup', 'both-sides': true }, world);
  await finishRound(await over.start());
  const running = await openCup([alice.name, bob.name, carol.name], { format: 'round-robin' }, world);
  await finishRound(await running.start());
  expect([over.info.stage, running.info.round]).toEqual(['over', 2]);
}

it('writes the fixtures of this database format', async () => {
  const folder = join(STORED, `format-${currentFormat()}`);
  if (existsSync(folder))
    throw new Error(`${folder} exists. A released format's fixtures are never made again.`);
  const world = await startWorld({ frozen: true });
  const { alice, bob, carol } = world.users;
  const settings = {
    notify: 'dm',
    timezone: 'Tokyo',
    quiet: '23-7',
    'confirm-attacks': true,
    'text-board': true,
    'high-contrast': true,
  };
  await world.answer(carol.command(world.channel, 'assault settings', settings));
  await world.answer(alice.command(world.channel, 'assault-admin channels', { allow: world.channel }));
  await endedMatches(world);
  const buttons = await openMatches(world);
  await againstComputer(world);
  for (const game of GAMES.filter((each) => each !== assault))
    buttons.push(...(await matchesOf(world, game)));
  await tournaments(world);
  await world.answer(bob.command(world.channel, 'assault vacation', { days: 2 }));

  // The last match ends while Discord is down, so that its result is still in the outbox.
  const untold = await fresh(world);
  await untold.play(...CONTACT);
  world.sandbox.setFault(({ path }) => (path.startsWith('/channels') ? { status: 503 } : undefined));
  await untold.play('E5-E6');
  await resign(untold, bob);

  const account = accountOf(
    world,
    Array.from({ length: untold.id }, (_, index) => index + 1),
  );
  const save = (name: string, value: unknown) =>
    writeFileSync(join(folder, name), `${JSON.stringify(value, null, 1)}\n`);
  mkdirSync(folder, { recursive: true });
  const ends = account.matches.flatMap(({ id, record, game }) => {
    if (!record) return [];
    save(`record-${id}.json`, record);
    const { rules, replay } = GAMES.find((each) => each.id === game)!;
    return [{ id, view: rules.view(must(replay(record)).final, rules.seats[0]!) }];
  });
  save('expected.json', { account, buttons, ends, owedResult: untold.id });
  await world.stopBot();
  withDatabase(world.databasePath, (database) =>
    database.prepare('VACUUM INTO ?').run(join(folder, 'matches.db')),
  );
  expect(new Set(account.matches.map(({ stage }) => stage)).size).toBe(5);
});
