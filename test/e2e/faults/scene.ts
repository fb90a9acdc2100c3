import Database from 'better-sqlite3';
import { expect, onTestFinished } from 'vitest';
import { findLogLeaks } from '../../../bench/soak/audit/leaks.js';
import type { BotProcess } from '../../../bench/soak/bot-process.js';
import { drawBattle } from '../../../src/games/assault/picture/index.js';
import { type Battle, battleView } from '../../../src/games/assault/rules/match.js';
import {
  type BotRequest,
  type Fault,
  type Message,
  type SandboxUser,
  textOf,
} from '../../../src/sandbox/index.js';
import { battleOf } from '../../support/games.js';
import { until } from '../../support/process.js';
import { EPHEMERAL, NORTH_ARMY, playing, SOUTH_ARMY, type Table } from '../../support/table.js';
import { startWorld, type World, type WorldOptions } from '../../support/world.js';

/** South starts. The fourth and the eighth, both North's, are fights. */
export const MOVES = ['D2-D4', 'D9-D7', 'D4-D6', 'D7-D6', 'G2-G4', 'G9-G7', 'G4-G6', 'G7-G6'] as const;
export const FIGHT = MOVES[3];

/** A world whose log is checked, at the end, for tokens and armies. */
export async function faultyWorld(options: WorldOptions = {}) {
  const world = await startWorld(options);
  onTestFinished(() => expect(findLogLeaks(JSON.stringify(world.logs), world.sandbox.token)).toEqual([]));
  return world;
}

/** A match after the first few of `MOVES`. */
export async function matchAfter(moves: number, options: WorldOptions & { inThread?: boolean } = {}) {
  const world = await faultyWorld(options);
  const { sandbox } = world;
  const channel = options.inThread ? sandbox.addChannel({ name: 'side', type: 'thread' }) : undefined;
  const table = await playing(world, { channel });
  await table.play(...MOVES.slice(0, moves));
  return { world, sandbox, table, south: table.south, north: table.north };
}

/** Types a move without waiting for what it leads to. */
export function typeMove(table: Table, player: SandboxUser, move: string, channel = table.channel) {
  return player.command(channel, 'assault move', { move, match: String(table.id) });
}

/** The player's panel, with a piece picked. */
export async function picked(table: Table, player: SandboxUser, hex: string, panel?: Message) {
  return table.world.answer(player.select(panel ?? (await table.command(player, 'board')), /piece/, [hex]));
}

export function loggedMoves({ world, id }: Table) {
  const actions = world.store.log.actions(id).map(({ action }) => JSON.parse(action));
  return actions.flatMap(({ type, from, to }) => (type === 'move' ? [`${from}-${to}`] : []));
}

/** The numbers of the moves that have a fight report, in the thread and then in the channel. */
export function reports(table: Table) {
  return [...table.thread, ...table.publicMessages].flatMap((message) => {
    const [content, { attachments }] = [textOf(message), message];
    const [, move] = /Move (\d+) ⚔️/.exec(content) ?? [];
    return move && attachments.length === 0 ? [Number(move)] : [];
  });
}

export function carrying(messages: Message[], filename: string) {
  return messages.filter(({ attachments }) => attachments[0]?.filename === filename);
}

export function pictureFor(battle: Battle, viewer: 'south' | 'north' | 'public') {
  return drawBattle(battleView(battle, viewer)).png;
}

export function shows(world: World, message: Message, moves: number, viewer: 'south' | 'north' | 'public') {
  const battle = battleOf(SOUTH_ARMY, NORTH_ARMY, MOVES.slice(0, moves));
  return world.sandbox.file(message.attachments[0]!).equals(pictureFor(battle, viewer));
}

/** The log holds just these moves, and the channel one board, which shows them. */
export function expectInStep(table: Table, moves: number, channel = table.channel) {
  expect(loggedMoves(table)).toEqual(MOVES.slice(0, moves));
  const boards = carrying(table.world.users.dave.messages(channel), 'board.png');
  expect(boards.map((board) => shows(table.world, board, moves, 'public'))).toEqual([true]);
}

export function dmsOf(player: SandboxUser) {
  return player.messages(player.dmChannelId).filter(({ flags }) => !(flags & EPHEMERAL));
}

export function isAnswer({ path }: BotRequest) {
  return path.endsWith('/callback');
}

export function isDeferral(body: unknown) {
  return [5, 6].includes((body as { type: number })?.type);
}

export function isSend({ method, path }: BotRequest) {
  return method === 'POST' && path.endsWith('/messages');
}

export function isReport(request: BotRequest) {
  return isSend(request) && /Move \d+ ⚔️/.test(JSON.stringify(request.body));
}

/** Makes the next few requests of one kind fail. */
export function fail(world: World, matches: (request: BotRequest) => boolean, fault: Fault, times = 1) {
  let left = times;
  world.sandbox.setFault((request) => (matches(request) && left-- > 0 ? fault : undefined));
}

/** Kills the bot as it makes such a request, which Discord then either carries out or never sees. */
export async function killAt(
  world: World,
  bot: BotProcess,
  isTheMoment: (request: BotRequest) => boolean,
  taken: boolean,
) {
  world.sandbox.setFault(async (request) => {
    if (!isTheMoment(request)) return undefined;
    await bot.signal('SIGKILL');
    return taken ? 'reset-after-commit' : 'reset';
  });
  await until(() => world.requests.some(({ fault }) => fault));
  world.sandbox.setFault(undefined);
}

export function connect({ databasePath }: World) {
  const database = new Database(databasePath);
  onTestFinished(() => void database.close());
  return database;
}
