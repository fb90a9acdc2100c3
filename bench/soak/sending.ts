import { setTimeout as sleep } from 'node:timers/promises';
import { InteractionResponseType, MessageFlags } from 'discord-api-types/v10';
import { DOUBLE_TAP_MS, MOST_REQUESTS } from '../../src/matches/limits.js';
import {
  type Message,
  type Outcome,
  type Sandbox,
  type SandboxUser,
  textOf,
} from '../../src/sandbox/index.js';
import { stepOf } from './controls.js';

const MOST_TRIES = 30;
/** With the sandbox's own wait, this outlasts the bot's time-out and its next try. */
const THINKING_MS = 5000;

/** The bot says that it does not know what came of the request. */
const UNSURE = /trying again is safe\.$|^That reached me twice/;
const TOO_FAST = /^🚫 Slow down/m;
const TAKEN_FOR_A_REPEAT = /^✅ That already counted|Your first tap counted/m;
const TAKEN_FOR_A_DOUBLE_TAP = /^🚫 That looked like a double tap/m;

export type Send = () => Promise<Outcome>;

/** What all the players share. */
export interface Room {
  readonly sandbox: Sandbox;
  /** How much of the whole play is done. */
  readonly share: number;
  /** Sends when Discord would let a player do so, and the bot is there to hear it. */
  whenFree<T>(send: () => Promise<T>): Promise<T>;
  /** Returns false if that much real time passes first. Throws once the soak's time is up. */
  waitFor(condition: () => boolean, ms: number): Promise<boolean>;
  /** Takes the share of one match that has been played since its last call. */
  noteProgress(share: number): void;
  count(name: string): void;
}

export function isThinking({ flags }: Message): boolean {
  return (flags & MessageFlags.Loading) !== 0;
}

/** An answer that never came, or never got past "thinking", tells the player nothing. */
function isAnswered({ acknowledged, callbackType, message }: Outcome): boolean {
  if (!acknowledged || callbackType === InteractionResponseType.DeferredMessageUpdate) return false;
  return !message || !(isThinking(message) || UNSURE.test(textOf(message)) || TOO_FAST.test(textOf(message)));
}

function says(pattern: RegExp): (outcome: Outcome) => boolean {
  return ({ message }) => pattern.test(textOf(message) ?? '');
}

/**
 * Sends the same again until it is answered, as the docs advise. With `copies`, each try is a double tap.
 * `step` is that of the position which the sender had.
 */
export async function sendUntilAnswered(
  room: Room,
  user: SandboxUser,
  send: Send,
  { copies = 1, step }: { copies?: number; step?: string } = {},
): Promise<Outcome> {
  // After a crash the bot cannot know that an earlier answer arrived, and may take a new input for a repeat.
  const isMistaken = (outcome: Outcome): boolean =>
    says(TAKEN_FOR_A_REPEAT)(outcome) &&
    step !== undefined &&
    !!outcome.message &&
    stepOf(outcome.message) === step;
  // Nobody repeats an input whose late answer is on their screen.
  const thinking: string[] = [];
  const findLateAnswer = (): Outcome | undefined =>
    thinking.map((id) => ({ acknowledged: true, message: user.message(id) })).find(isAnswered);
  for (let tries = 0; tries < MOST_TRIES; tries++) {
    const outcomes = await room.whenFree(async () => {
      const late = findLateAnswer();
      return late ? [late] : Promise.all(Array.from({ length: copies }, send));
    });
    const answers = outcomes.filter(isAnswered);
    const answer = answers.find((each) => !isMistaken(each));
    if (answer && !answers.some(says(TAKEN_FOR_A_DOUBLE_TAP))) return answer;
    if (outcomes.some(says(TOO_FAST))) await sleep(MOST_REQUESTS.perMs / 2);
    else if (answers.length === 0) room.count('lost answer, sent again');
    for (const { message } of outcomes) if (message && isThinking(message)) thinking.push(message.id);
    await (thinking.length > 0 ? room.waitFor(() => !!findLateAnswer(), THINKING_MS) : sleep(DOUBLE_TAP_MS));
  }
  throw new Error(`No answer in ${MOST_TRIES} tries`);
}
