import type { Game } from '../../src/kit/game.js';
import { SECOND } from '../../src/lib/time.js';
import { buttonsOf, type Message, type SandboxUser, textOf } from '../../src/sandbox/index.js';
import { autoplay } from '../support/autoplay.js';
import { must } from '../support/games.js';
import { Lobby, muster, openLobby } from '../support/lobby.js';
import type { World } from '../support/world.js';
import type { OldButton } from './account.js';

const TURNS_IN = 2;

function leave(
  user: SandboxUser,
  message: Message,
  matchId: number,
  wanted: RegExp,
  leadsTo = {},
): OldButton {
  const found = buttonsOf(message).find((each) => !each.disabled && wanted.test(each.custom_id!));
  if (!found) throw new Error(`No button fits ${wanted} under: ${textOf(message)}`);
  return { userId: user.id, customId: found.custom_id!, matchId, leadsTo };
}

/** The default, and then every other choice of the first option, each with every switch thrown. */
function variations({ options = [] }: Game) {
  const switches = Object.fromEntries(
    options.flatMap((each) => ('choices' in each ? [] : [[each.name, !each.isUsuallyOn]])),
  );
  const choice = options.find((each) => 'choices' in each);
  return [
    {},
    ...(choice?.choices.slice(1) ?? []).map(({ value }) => ({ ...switches, [choice!.name]: value })),
  ];
}

async function challenged(world: World, { id }: Game, options: object) {
  await world.wait(10 * SECOND);
  const { alice, bob } = world.users;
  return new Lobby(
    world,
    id,
    await world.answer(alice.command(world.channel, `${id} challenge`, { user: bob.id, ...options })),
  );
}

async function duels(world: World, game: Game) {
  const { alice, bob } = world.users;
  const played = async (options: object, turns?: number) => {
    const match = await challenged(world, game, options);
    await match.click(bob, match.opening, 'Accept');
    if (turns !== 0) await autoplay(world, match.id, turns);
    return match;
  };
  await played({});
  if (game.words.placed) await played({}, 0);
  const invited = await challenged(world, game, { side: game.rules.seats[1], turn: '12 h' });
  const buttons = [leave(bob, invited.opening, invited.id, /^accept/, { settings: invited.info.settings })];
  for (const options of variations(game)) {
    const match = await played(options, TURNS_IN);
    const player = match.info.players[0]!.waiting ? alice : bob;
    const panel = await match.command(player, 'board');
    const { customId } = leave(player, panel, match.id, /^press/);
    await world.does(player.press(panel, customId));
    buttons.push(leave(player, await match.command(player, 'board'), match.id, /^press/));
  }
  return buttons;
}

async function teams(world: World, game: Game) {
  const { alice, bob, carol, dave } = world.users;
  const [senior, second, ...rest] = game.teams!.postsOf({}).map(({ side, id }) => `${side}.${id}`);
  const rival = rest.find((role) => role.startsWith(game.rules.seats[1]!))!;
  const start = game.teams!.emptyPostsGoTo === 'computer' ? 'Start' : 'Start with computers';
  const match = await muster(world, game.id, { [senior!]: alice, [second!]: bob, [rival]: carol }, { start });
  await autoplay(world, match.id, TURNS_IN);
  await match.command(bob, 'say', { message: 'Keep to the left' });
  const { side, id } = must(world.host.views.vacancies(match.id, dave.id))[0]!;
  await world.answer(dave.press(match.board, `volunteer:${match.id}`, [`${side}.${id}`]));
  const request = match.thread.findLast((each) => textOf(each).includes('offers to take over'))!;
  // This comes last, or it would be offered to whoever opens the other lobby.
  const waiting = await openLobby(world, game.id, carol, { level: 'hard' });
  return [leave(carol, waiting.board, waiting.id, /^start/), leave(alice, request, match.id, /^admit/)];
}

/** Leaves matches of a game at every stage. Gives buttons from its players' screens. */
export async function matchesOf(world: World, game: Game) {
  return [...(await duels(world, game)), ...(game.teams ? await teams(world, game) : [])];
}
