import {
  type APIMessage,
  type BaseInteraction,
  InteractionResponseType,
  type RESTPostAPIInteractionCallbackWithResponseResult,
  Routes,
} from 'discord.js';
import { isCausedBy } from './errors.js';
import { type Message, type Payload, payloadOf } from './message.js';

/** Gives the id of the message made, if it was asked for and Discord told it. */
export async function callBack(
  { client, id, token }: BaseInteraction,
  type: InteractionResponseType,
  payload?: Payload,
  wantsId = false,
): Promise<string | null> {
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
    // discord.js resends after a dropped connection, and the first try may have landed.
    if (isCausedBy(error, 'answered')) return null;
    throw error;
  }
}

/** An answer that the whole channel sees. It is never deferred, since an edit pings nobody. */
export async function answerPublicly(interaction: BaseInteraction, message: Message): Promise<string> {
  const { client, applicationId, token } = interaction;
  const id = await callBack(
    interaction,
    InteractionResponseType.ChannelMessageWithSource,
    payloadOf(message),
    true,
  );
  return (
    id ??
    ((await client.rest.get(Routes.webhookMessage(applicationId, token), { auth: false })) as APIMessage).id
  );
}

/** Rewrites the public message that was clicked. */
export async function updatePublicly(interaction: BaseInteraction, message: Message): Promise<void> {
  await callBack(interaction, InteractionResponseType.UpdateMessage, payloadOf(message));
}
