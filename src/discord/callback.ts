import {
  type APIMessage,
  type BaseInteraction,
  InteractionResponseType,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import { isCausedBy, isFromNetwork, unlessRejected } from './errors.js';
import { type Message, type Payload, payloadOf } from './message.js';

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

/** Gives the id of the message made, if it was asked for and Discord told it. */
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

/** An answer that the whole channel sees. It is never deferred, since an edit pings nobody. Gives its id, if that can be had. */
export async function answerPublicly(interaction: BaseInteraction, message: Message): Promise<string | null> {
  const { client, applicationId, token } = interaction;
  const id = await callBack(
    interaction,
    InteractionResponseType.ChannelMessageWithSource,
    payloadOf(message),
    true,
  );
  if (id !== null) return id;
  const answer = await unlessRejected(
    client.rest.get(Routes.webhookMessage(applicationId, token), { auth: false }),
  );
  return (answer as APIMessage | null)?.id ?? null;
}

/** Rewrites the public message that was clicked. */
export async function updatePublicly(interaction: BaseInteraction, message: Message): Promise<void> {
  await callBack(interaction, InteractionResponseType.UpdateMessage, payloadOf(message));
}
