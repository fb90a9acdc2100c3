import type { Message, SandboxUser } from '../../src/sandbox/index.js';
import type { World } from './world.js';

/** Uses `/play`, and taps these buttons in turn. Gives the screen that the last one leads to. */
export async function fromHome(
  world: World,
  user: SandboxUser,
  labels: readonly string[],
  channel = world.channel,
) {
  let screen = await world.answer(user.command(channel, 'play'));
  for (const label of labels) screen = await world.answer(user.click(screen, label));
  return screen;
}

export async function changeTerms(
  world: World,
  user: SandboxUser,
  page: Message,
  values: Parameters<SandboxUser['submit']>[1],
) {
  const { modal } = await world.does(user.click(page, 'Change terms…'));
  return world.answer(user.submit(modal!, values));
}
