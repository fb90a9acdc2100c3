import { SECOND } from '../../src/lib/time.js';
import type { MatchSummary } from '../../src/matches/summary.js';
import { type Message, type SandboxUser, textOf } from '../../src/sandbox/index.js';
import type { World } from './world.js';

interface Played {
  readonly world: World;
  readonly info: MatchSummary;
}

export function toSeconds(time: number) {
  return Math.floor(time / SECOND);
}

/** The deadline that a message gives, in seconds. */
export function deadlineIn(message: Message) {
  const content = textOf(message);
  return Number(/time runs out <t:(\d+):R>/.exec(content)![1]);
}

/** On the first player's clock. */
export function timeLeft({ world, info }: Played) {
  return info.players[0]!.deadline! - world.now();
}

/** The player's ping in the match's thread, as it now reads. */
export function standingPing({ info }: Played, user: SandboxUser) {
  return user.messages(info.channel.threadId!).findLast((each) => textOf(each).startsWith(`<@${user.id}>`))!;
}
