import type { Message, SandboxUser } from '../../../src/sandbox/index.js';
import type { World } from '../../support/world.js';

/** Gives the newest message, which must be the player's panel. */
export async function challenge(world: World, player: SandboxUser, channel: string, level?: string) {
  await world.answer(
    player.command(channel, 'assault challenge', { user: world.sandbox.botId, ...(level && { level }) }),
  );
  return player.messages(channel).at(-1)!;
}

export async function getReady(world: World, player: SandboxUser, panel: Message) {
  await world.answer(player.click(await world.answer(player.click(panel, 'Shuffle')), 'Ready'));
}
