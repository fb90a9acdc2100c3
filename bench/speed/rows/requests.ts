import { execFile } from 'node:child_process';
import { writeFileSync } from 'node:fs';
import { join } from 'node:path';
import { promisify } from 'node:util';
import type { Game } from '../../../src/kit/game.js';
import { SECOND } from '../../../src/lib/time.js';
import { buttonsOf, type Message, type SandboxUser } from '../../../src/sandbox/index.js';
import { databaseIn } from '../../soak/bot-process.js';
import { HABITS } from '../../soak/games.js';
import { type Figure, judged, largest, median, noted } from '../figure.js';
import { BenchBot, cliOf } from '../harness/bench-bot.js';
import { Duel, type Sender, unhurried, waitFor } from '../harness/duel.js';
import { MOST_REQUEST_MS, Stopwatch } from '../harness/stopwatch.js';
import { placeInOneServer, seedFor } from '../harness/stored-matches.js';
import { runCommands, walkControls } from '../harness/tour.js';

/** Enough inputs to get past any setup. */
const EARLY_INPUTS = 6;
const LATE_INPUTS: Readonly<Record<string, number>> = {
  assault: 50,
  navy: 30,
  korea: 40,
  shiloh: 16,
  company: 16,
};
const WALKS = 3;
const USUAL = { stored: 1000, ownMatches: 9, selfplayGames: 1 };

type Stage = 'warm-up' | 'early' | 'late' | 'late, 10×';

/** Plays to the wanted point. A match that ends sooner is replaced by one that stops short of that. */
async function playTo(
  bot: BenchBot,
  game: Game,
  first: SandboxUser,
  inputs: number,
  timed: Sender,
): Promise<Duel> {
  const duel = new Duel(bot, game, [first, bot.sandbox.addUser({ name: 'opponent' })], timed);
  await duel.begin();
  duel.send = unhurried(bot);
  const given = await duel.play(inputs);
  if (!(await duel.findAwaited())) return playTo(bot, game, first, Math.floor(0.7 * given), timed);
  duel.send = timed;
  return duel;
}

async function cancel(duel: Duel, invitation: Message | undefined): Promise<void> {
  if (invitation && buttonsOf(invitation).some(({ label }) => label === 'Cancel'))
    await duel.send('cancel', () => duel.players[0].click(invitation, 'Cancel'));
}

async function tourLobby(duel: Duel, tried: Set<string>): Promise<void> {
  const [host] = duel.players;
  const { message } = await duel.send('/lobby', () => host.command(duel.channelId, `${duel.game.id} lobby`));
  if (!message) return;
  await walkControls(duel, duel.bot.sandbox.users.carol, message, tried, 0);
  await cancel(duel, host.message(message.id));
}

/** Tries all that the match offers, ends it, and tries all that it offers then. Gives its record. */
async function tourMatch(duel: Duel): Promise<Buffer> {
  const { sandbox } = duel.bot;
  const [first] = duel.players;
  const tried = new Set<string>();
  for (let walk = 0; walk < WALKS; walk++) {
    const awaited = await duel.findAwaited();
    if (!awaited) break;
    if (walk === 0) {
      for (const answer of await runCommands(duel, awaited.user))
        await walkControls(duel, awaited.user, answer, tried, 0);
    }
    await walkControls(duel, awaited.user, await duel.look(awaited.user), tried);
    duel.forgetPanels();
    await duel.play(2);
  }
  if (duel.opening) await walkControls(duel, sandbox.users.dave, duel.opening, tried, 0);
  if (duel.game.teams) await tourLobby(duel, tried);
  await duel.resign();
  const { message: replay } = await duel.command(first, 'replay');
  if (replay) await walkControls(duel, first, replay, new Set(), 2);
  await duel.fetchGif();
  const findRecord = () =>
    [duel.channelId, ...sandbox.threads(duel.channelId).map(({ id }) => id)]
      .flatMap((id) => first.messages(id))
      .find(({ attachments }) => attachments.some(({ filename }) => filename.endsWith('.json')));
  // The bot may hold a post back for a few seconds.
  await duel.bot.skip(10 * SECOND);
  const result = await waitFor(`the record of ${duel.game.title}`, findRecord);
  if (buttonsOf(result).some(({ label }) => label === 'Rematch')) {
    const { message } = await duel.send('rematch', () => first.click(result, 'Rematch'));
    await cancel(duel, message);
  }
  const record = result.attachments.find(({ filename }) => filename.endsWith('.json'));
  return record ? sandbox.file(record) : Buffer.alloc(0);
}

async function tourAdmin({ sandbox }: BenchBot, send: Sender): Promise<void> {
  const [{ alice }, channel] = [sandbox.users, sandbox.channels.general];
  await send('/channels', () => alice.command(channel, 'assault-admin channels'));
  await send('/abort: suggestions', async () => ({
    acknowledged: true,
    choices: await alice.autocomplete(channel, 'assault-admin abort', { match: '' }, 'match'),
  }));
  await send('/abort', () => alice.command(channel, 'assault-admin abort', { match: '500' }));
}

/** From launch to exit. */
async function timeCli({ build, folder }: BenchBot, name: string, args: readonly string[]): Promise<Figure> {
  const began = performance.now();
  const env = { ...process.env, DATABASE_PATH: databaseIn(folder) };
  await promisify(execFile)(process.execPath, [cliOf(build), ...args], { cwd: folder, env });
  return noted(`  ${name}`, (performance.now() - began) / SECOND, 's');
}

async function timeView(bot: BenchBot, game: Game, stage: Stage, record: Buffer): Promise<Figure> {
  writeFileSync(join(bot.folder, 'record.json'), record);
  const output = stage === 'late, 10×' ? ['--gif', 'view.gif'] : ['--png', 'view.png'];
  return timeCli(bot, `view ${output[0]}, ${game.id}, ${stage}`, [
    'view',
    'record.json',
    '--as',
    'public',
    ...output,
  ]);
}

function timeSelfplay(bot: BenchBot, { id }: Game, games: number): Promise<Figure> {
  const terms = Object.entries(HABITS[id]?.terms ?? {}).flatMap(([name, value]) => [
    '--set',
    `${name}=${value}`,
  ]);
  const players = ['--player', 'easy', '--opponent', 'random', '--iterations', '20'];
  return timeCli(bot, `selfplay ${id} --games ${games}`, [
    'selfplay',
    id,
    '--games',
    String(games),
    ...players,
    ...terms,
  ]);
}

async function measureAtSize(
  bot: BenchBot,
  games: readonly Game[],
  times: number,
  stages: readonly Stage[],
  stopwatch: Stopwatch,
): Promise<Figure[]> {
  const { sandbox } = bot;
  const regular = sandbox.addUser({ name: 'regular' });
  const places = placeInOneServer(sandbox, times * USUAL.stored, regular.id, times * USUAL.ownMatches);
  await seedFor(bot, places);
  await bot.start();
  const cli: Figure[] = [];
  for (const stage of stages) {
    const senderFor = (id: string): Sender =>
      stage === 'warm-up' ? unhurried(bot) : stopwatch.senderFor(bot, (name) => `${id} ${name}, ${stage}`);
    for (const game of games) {
      const inputs = stage.startsWith('late') ? (LATE_INPUTS[game.id] ?? EARLY_INPUTS) : EARLY_INPUTS;
      const record = await tourMatch(await playTo(bot, game, regular, inputs, senderFor(game.id)));
      if (stage !== 'warm-up') cli.push(await timeView(bot, game, stage, record));
    }
    await tourAdmin(bot, senderFor('assault-admin'));
  }
  cli.push(
    await timeCli(bot, `backup of ${places.length.toLocaleString('en')} matches`, ['backup', 'copy.db']),
  );
  for (const game of games) cli.push(await timeSelfplay(bot, game, times * USUAL.selfplayGames));
  if (bot.process.errors.length > 0) throw new Error(`The bot logged an error: ${bot.process.errors[0]}`);
  return cli;
}

/** Times every command, each control that a walk reaches, and the command line. */
export async function measureRequests(
  build: string,
  games: readonly Game[],
  listed: number,
): Promise<Figure[]> {
  const stopwatch = new Stopwatch();
  const cli = [
    ...(await BenchBot.use({ build }, (bot) =>
      measureAtSize(bot, games, 1, ['warm-up', 'early', 'late'], stopwatch),
    )),
    ...(await BenchBot.use({ build }, (bot) =>
      measureAtSize(bot, games, 10, ['warm-up', 'late, 10×'], stopwatch),
    )),
  ];
  const times = [...stopwatch.worstMs.values()];
  return [
    noted('Commands and controls timed, over the three stages', times.length),
    noted('Event-loop CPU, median', median(times), 'ms'),
    noted(`Over ${MOST_REQUEST_MS} ms`, times.filter((ms) => ms > MOST_REQUEST_MS).length),
    judged(noted('Event-loop CPU, the costliest', largest(times), 'ms'), 'at most', MOST_REQUEST_MS),
    ...stopwatch.listSlowest(listed),
    noted('Runs of the command line', cli.length),
    ...cli.toSorted((one, other) => other.value - one.value).slice(0, listed),
  ];
}
