import {
  type APIMessage,
  type BaseInteraction,
  InteractionResponseType as Response,
  Routes,
} from 'discord.js';
import { unlessRejected } from '../errors.js';
import { editOf, type Message, payloadOf } from '../message.js';
import { sendOrSimplify } from '../simplify.js';
import { callBack } from './callback.js';
import { deferralOf } from './deferral.js';

/**
 * An answer that the whole channel sees. It is never deferred, since an edit pings nobody, so it gives
 * null and sends nothing if the disk is too slow. Otherwise it gives the message's id, if that can be had.
 */
export async function answerPublicly(
  interaction: BaseInteraction,
  message: Message,
): Promise<{ id: string | null } | null> {
  const { client, applicationId, token } = interaction;
  if (!(await deferralOf(interaction).isOnDiskInTime())) return null;
  const { value: id } = await sendOrSimplify(message, (form) =>
    callBack(interaction, Response.ChannelMessageWithSource, payloadOf(form), true),
  );
  if (id !== null) return { id };
  const answer = await unlessRejected(
    client.rest.get(Routes.webhookMessage(applicationId, token), { auth: false }),
  );
  return { id: (answer as APIMessage | null)?.id ?? null };
}

/** Rewrites the public message that was clicked. Returns false if it had to be deferred or made simpler. */
export async function updatePublicly(interaction: BaseInteraction, message: Message): Promise<boolean> {
  const { client, applicationId, token } = interaction;
  const deferral = deferralOf(interaction);
  if (!(await deferral.isOnDiskInTime())) await deferral.defer(true);
  const sent = await sendOrSimplify(message, (form) =>
    deferral.isDeferred
      ? client.rest.patch(Routes.webhookMessage(applicationId, token), { ...editOf(form), auth: false })
      : callBack(interaction, Response.UpdateMessage, editOf(form)),
  );
  return sent.form === message && !deferral.isDeferred;
}
