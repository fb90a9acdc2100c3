// A public message that is kept current and belongs to no match. It is named by the item that redraws it.

import { keyOf, type ServerItem } from '../../../store/tables/discord/outbox-items.js';
import type { ServerMessage } from '../../../store/tables/discord/server-messages.js';
import { isCausedBy } from '../../errors.js';
import { answerPublicly } from '../../interactions/public-answers.js';
import type { Request } from '../../interactions/request.js';
import { ANSWER_GRACE_MS } from '../../limits.js';
import type { Message } from '../../message.js';
import type { Services } from '../../services.js';
import type { SendResult } from '../sender.js';
import type { ServerJob } from './job.js';

function nameOf(item: ServerItem): string {
  return `${item.kind} ${keyOf(item)}`;
}

/** Null if the server has no such message. */
export function findKeptMessage(
  { store }: Pick<Services, 'store'>,
  guildId: string,
  item: ServerItem,
): ServerMessage | null {
  return store.serverMessages.find(guildId, nameOf(item));
}

/**
 * Makes the coming answer to this request the message, in place of any earlier one. If that answer is lost, `item`
 * posts it. Call in the transaction that makes what it shows.
 */
export function placeKeptMessage({ services, host, interaction }: Request, item: ServerItem): void {
  const { store } = services;
  const { id: requestId, token, guildId, channelId } = interaction;
  if (guildId === null || channelId === null) throw new Error('Only a server has kept messages');
  const now = host.now();
  const old = findKeptMessage(services, guildId, item);
  if (old?.messageId)
    store.outbox.enqueueForServer(
      guildId,
      { kind: 'delete-message', key: old.messageId, channelId: old.channelId },
      now,
    );
  const number = (old?.number ?? -1) + 1;
  store.serverMessages.save({
    guildId,
    key: nameOf(item),
    channelId,
    messageId: null,
    number,
    requestId,
    placedAt: now,
  });
  store.tokens.keep(requestId, token, now);
  store.outbox.enqueueForServer(guildId, item, now + ANSWER_GRACE_MS);
}

/** Notes the message's id, or has it deleted if the message has been placed anew in the meantime. */
function adopt({ host, store }: Services, placed: ServerMessage, messageId: string): void {
  const { guildId, key, channelId, requestId } = placed;
  store.transaction(() => {
    if (requestId !== null) store.tokens.drop(requestId);
    const latest = store.serverMessages.find(guildId, key);
    if (latest?.messageId === messageId) return;
    if (latest?.number === placed.number && latest.messageId === null)
      store.serverMessages.save({ ...placed, messageId, requestId: null });
    else
      store.outbox.enqueueForServer(
        guildId,
        { kind: 'delete-message', key: messageId, channelId },
        host.now(),
      );
  });
}

/** Call after `placeKeptMessage`. Returns false, with the request still to be answered, if the disk was too slow. */
export async function answerWithKeptMessage(
  request: Request,
  item: ServerItem,
  message: Message,
): Promise<boolean> {
  const { services, host, interaction } = request;
  const placed = findKeptMessage(services, interaction.guildId ?? '', item);
  const answer = await answerPublicly(interaction, message);
  if (placed && answer?.id) {
    adopt(services, placed, answer.id);
    // A change that came while the answer was on its way has waited for its id.
    const isChanged = services.store.outbox.wasEnqueuedAgain(placed.guildId, item);
    if (isChanged) services.store.outbox.enqueueForServer(placed.guildId, item, host.now());
    else services.store.outbox.cancelForServer(placed.guildId, item);
  }
  return answer !== null;
}

async function post(job: ServerJob, placed: ServerMessage, message: Message): Promise<SendResult> {
  const { channelId, requestId, placedAt, number } = placed;
  if (requestId !== null && job.host.now() < placedAt + ANSWER_GRACE_MS)
    return { at: placedAt + ANSWER_GRACE_MS };
  const recovered = await job.recover();
  const found =
    (recovered?.channel_id === channelId ? recovered.id : null) ??
    (requestId && (await job.findAnswer(requestId, channelId, placedAt)));
  const isRepeat = found || job.pending.sending;
  adopt(
    job.services,
    placed,
    found || (await job.send(channelId, { ...message, quiet: true }, `${number} ${placedAt}`)),
  );
  job.store.outbox.markSending(job.pending, null);
  // What was sent earlier may be out of date.
  return isRepeat ? { at: job.host.now() } : 'done';
}

/** Brings the job's message up to date. `ifDeleted` says what to do when someone has deleted it. */
export async function showKeptMessage(
  job: ServerJob,
  compose: () => Message,
  ifDeleted: 'post again' | 'forget',
): Promise<SendResult> {
  const { store, guildId, pending } = job;
  const placed = findKeptMessage(job, guildId, pending.item);
  if (!placed) return 'done';
  const { key, channelId, messageId, number } = placed;
  const isStillPlaced = (): boolean => store.serverMessages.find(guildId, key)?.number === number;
  try {
    if (messageId === null) return await post(job, placed, compose());
    if ((await job.editKept(channelId, messageId, compose())) === 'edited' || !isStillPlaced()) return 'done';
    if (ifDeleted === 'post again') {
      store.serverMessages.save({ ...placed, messageId: null, number: number + 1 });
      return { at: job.host.now() };
    }
  } catch (error) {
    if (!isCausedBy(error, 'channelGone')) throw error;
  }
  if (isStillPlaced()) store.serverMessages.drop(guildId, key);
  return 'done';
}
