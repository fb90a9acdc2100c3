import { type Message, type SandboxUser, textOf } from '../../src/sandbox/index.js';
import type { World } from './world.js';

/** One match of Shiloh, handled as its players would. */
export class ShilohMatch {
  constructor(
    readonly world: World,
    readonly challenge: Message,
  ) {}

  get info() {
    return this.world.host.views.summary(1)!;
  }

  /** The public board as a spectator sees it. */
  get board() {
    return this.world.users.dave.message(this.info.channel.boardId!)!;
  }

  get thread() {
    return this.world.users.dave.messages(this.challenge.id);
  }

  open(player: SandboxUser) {
    return this.world.answer(player.command(this.world.channel, 'shiloh board', { match: '1' }));
  }

  type(player: SandboxUser, orders: string) {
    return this.world.answer(player.command(this.world.channel, 'shiloh orders', { orders, match: '1' }));
  }

  click(player: SandboxUser, panel: Message, label: string | RegExp) {
    return this.world.answer(player.click(panel, label));
  }

  choose(player: SandboxUser, panel: Message, placeholder: RegExp, value: string) {
    return this.world.answer(player.select(panel, placeholder, [value]));
  }

  /** Types the orders and plays the turn. */
  async play(player: SandboxUser, orders = '') {
    let answer = await this.type(player, `${orders}; ready`);
    if (textOf(answer).includes('❓')) answer = await this.click(player, answer, 'Confirm');
    if (/^🚫|was held back/m.test(textOf(answer))) throw new Error(`${orders}: ${textOf(answer)}`);
    return answer;
  }
}

export async function openShilohMatch(
  world: World,
  confederate: SandboxUser,
  union: SandboxUser,
  options = {},
) {
  const challenge = await world.answer(
    confederate.command(world.channel, 'shiloh challenge', {
      user: union.id,
      side: 'confederate',
      ...options,
    }),
  );
  await world.does(union.click(challenge, 'Accept'));
  return new ShilohMatch(world, challenge);
}
