// When an answer must be deferred, so that waiting for the disk never costs it Discord's three seconds.

import { setImmediate as nextTurn } from 'node:timers/promises';
import { type BaseInteraction, MessageFlags, InteractionResponseType as Response } from 'discord.js';
import { clamp } from '../../lib/numbers.js';
import type { Services } from '../services.js';
import { callBack } from './callback.js';

/** Past this age, an upload might not finish within Discord's three seconds. */
const DEFER_AFTER_MS = 1200;
/** A healthy disk gets this long, however late the answer is. */
const SHORTEST_WAIT_MS = 200;

/** The state of one interaction's answer. */
export class Deferral {
  isDeferred = false;
  readonly #arrivedAt = performance.now();
  readonly #ageOnArrival: number;

  constructor(
    readonly services: Services,
    private readonly interaction: BaseInteraction,
  ) {
    this.#ageOnArrival = services.host.now() - interaction.createdTimestamp;
  }

  /** Whether there is no time for work that takes this long. */
  isTooLateFor(workMs: number): boolean {
    return this.services.host.now() - this.interaction.createdTimestamp + workMs >= DEFER_AFTER_MS;
  }

  /** Whether `work` ends while the answer can still be given without a deferral. */
  async endsInTime(work: Promise<unknown>): Promise<boolean> {
    const age = Math.max(0, this.#ageOnArrival) + performance.now() - this.#arrivedAt;
    let timer: NodeJS.Timeout | undefined;
    const timeUp = new Promise((resolve) => {
      timer = setTimeout(resolve, clamp(DEFER_AFTER_MS - age, SHORTEST_WAIT_MS, DEFER_AFTER_MS));
    });
    // After a busy spell timers run first, though the work may have ended long ago.
    const ends = [work.then(() => true), timeUp.then(() => nextTurn(false))];
    return Promise.race(ends).finally(() => clearTimeout(timer));
  }

  /** Call once the answer is composed. If this gives false, defer: the edit that follows waits for the disk. */
  isOnDiskInTime(): Promise<boolean> {
    return this.endsInTime(this.services.store.outbox.flushed());
  }

  /** Leaves the clicked message to be edited, or else shows a private "thinking". */
  async defer(inPlace: boolean): Promise<void> {
    const { services, interaction } = this;
    if (inPlace) await callBack(interaction, Response.DeferredMessageUpdate);
    else {
      services.deferredAnswers.begin(interaction.id, interaction.token);
      const body = { flags: MessageFlags.Ephemeral };
      await callBack(interaction, Response.DeferredChannelMessageWithSource, { body, files: [] });
    }
    this.isDeferred = true;
  }
}

const deferrals = new WeakMap<BaseInteraction, Deferral>();

/** Call as an interaction arrives. */
export function beginAnswer(services: Services, interaction: BaseInteraction): void {
  deferrals.set(interaction, new Deferral(services, interaction));
}

export function deferralOf(interaction: BaseInteraction): Deferral {
  const deferral = deferrals.get(interaction);
  if (!deferral) throw new Error('That interaction did not come through the router');
  return deferral;
}
