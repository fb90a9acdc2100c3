import {
  type BaseInteraction,
  type InteractionResponseType,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import { isCausedBy, isFromNetwork } from '../errors.js';
import type { Payload } from '../message.js';

/** Half of the three seconds that Discord allows. */
const SECOND_TRY_AFTER_MS = 1500;

/**
 * A time-out comes too late to save an answer, so one that is slow or cut off is sent again beside
 * the first. Discord takes only one of them.
 */
async function withSecondTry<T>(send: () => Promise<T>): Promise<T> {
  const first = send();
  const isDone = await new Promise<boolean>((resolve) => {
    const timer = setTimeout(resolve, SECOND_TRY_AFTER_MS, false).unref();
    // Left to run, the timer would keep the picture alive until it had reached the old heap.
    const end = (hasReachedDiscord: boolean): void => {
      clearTimeout(timer);
      resolve(hasReachedDiscord);
    };
    first.then(
      () => end(true),
      (error) => end(!isFromNetwork(error)),
    );
  });
  if (isDone) return first;
  const second = send();
  return Promise.any([first, second]).catch(() => second);
}

/** Does not wait for the disk. Gives the id of the message made, if it was asked for and Discord told it. */
export function callBack(
  { client, id, token }: BaseInteraction,
  type: InteractionResponseType,
  payload?: Payload,
  wantsId = false,
): Promise<string | null> {
  return withSecondTry(async () => {
    try {
      const result = await client.rest.post(Routes.interactionCallback(id, token), {
        body: { type, data: payload?.body },
        files: payload?.files,
        query: new URLSearchParams({ with_response: String(wantsId) }),
        auth: false,
      });
      return (
        (result as Partial<RESTPostAPIInteractionCallbackWithResponseResult>).resource?.message?.id ?? null
      );
    } catch (error) {
      // An earlier try has landed.
      if (isCausedBy(error, 'answered')) return null;
      throw error;
    }
  });
}
