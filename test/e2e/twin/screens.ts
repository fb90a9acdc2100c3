import { expect } from 'vitest';
import { textOf } from '../../../src/sandbox/index.js';
import type { Twin } from './twin.js';

/** The observer sends each of these inputs from their own board, as controls that are good at any step. */
export async function visitScreens({ world, observer }: Twin, game: string, inputs: readonly string[]) {
  const { seat } = world.host.views.summary(1)!.players.find(({ userId }) => userId === observer.id)!;
  const panel = await world.answer(observer.command(world.channel, `${game} board`));
  for (const input of inputs) {
    const answer = await world.answer(observer.press(panel, `press:1:${seat}:-:${input}`));
    // A refusal would be the same in both twins, and show nothing.
    expect(textOf(answer), input).not.toContain('🚫');
  }
}
