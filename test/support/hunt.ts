import { COMMANDS } from '../../commands/index.js';
import { gameCommand } from '../../commands/shared/index.js';
import { hunt } from '../../examples/hunt.js';
import { SECOND } from '../../src/lib/time.js';
import type { SandboxUser } from '../../src/sandbox/index.js';
import type { World } from './world.js';

/** The options of a world whose only game is the example, or another version of it. */
export function huntOnly(game = hunt) {
  const commands = [
    gameCommand(game, 'Two submarines', []),
    ...COMMANDS.filter(({ forManagers }) => forManagers),
  ];
  return { frozen: true, games: [game], commands };
}

export async function startHunt(world: World, red: SandboxUser, blue: SandboxUser) {
  const challenge = await world.answer(red.command(world.channel, 'hunt challenge', { user: blue.id }));
  await world.does(blue.click(challenge, 'Accept'));
}

/** Takes a button's label, such as `To B1`, or a square to fire at. */
export async function playHunt(world: World, user: SandboxUser, choice: string, match = '1') {
  await world.wait(SECOND);
  const panel = await world.answer(user.command(world.channel, 'hunt board', { match }));
  return world.answer(
    choice.startsWith('To') ? user.click(panel, choice) : user.select(panel, /^Fire/, [choice]),
  );
}
