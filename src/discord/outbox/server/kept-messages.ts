// A public message that is kept current and belongs to no match. It is named by the item that redraws it.

import { createHash } from 'node:crypto';
import { nameOf, type ServerItem } from '../../../store/tables/discord/outbox-items.js';
import type { ServerMessage } from '../../../store/tables/discord/server-messages.js';
import { isCausedBy } from '../../errors.js';
import { answerPublicly } from '../../interactions/public-answers.js';
import type { Request } from '../../interactions/request.js';
import { ANSWER_GRACE_MS } from '../../limits.js';
import { type Message, textIn, textOf } from '../../message.js';
import type { Services } from '../../services.js';
import type { SendResult } from '../sender.js';
import type { ServerJob } from './job.js';

/** Null if the server has no such message. */
export function findKeptMessage(
  { store }: Pick<Services, 'store'>,
  guildId: string,
  item: ServerItem,
): ServerMessage | null {
  return store.serverMessages.find(guildId, nameOf(item));
}

/** Files are left out. Another application's buttons are dead, so the same message from it counts as different. */
function hashOf(applicationId: string, message: Message): string {
  const shown = JSON.stringify([applicationId, textOf(message), message.rows]);
  return createHash('sha256').update(shown).digest('base64url');
}

/** Has the message deleted, even if its id is not known yet. Returns false if the server has none. */
export function removeKeptMessage({ host, store }: Services, guildId: string, item: ServerItem): boolean {
  const placed = findKeptMessage({ store }, guildId, item);
  if (!placed) return false;
  const { key, channelId, messageId, requestId, placedAt: at } = placed;
  store.transaction(() => {
    store.serverMessages.drop(guildId, key);
    if (messageId !== null)
      store.outbox.enqueueForServer(
        guildId,
        { kind: 'delete-message', key: messageId, channelId },
        host.now(),
      );
    else if (requestId !== null)
      store.outbox.enqueueForServer(
        guildId,
        { kind: 'delete-answer', key: requestId, channelId, at },
        at + ANSWER_GRACE_MS,
      );
  });
  return true;
}

/**
 * Makes the coming answer to this request the message, in place of any earlier one. If that answer is lost, `item`
 * posts it. Call in the transaction that makes what it shows.
 */
export function placeKeptMessage({ services, host, interaction }: Request, item: ServerItem): void {
  const { store } = services;
  const { id: requestId, token, guildId, channelId } = interaction;
  if (guildId === null || channelId === null) throw new Error('Only a server has kept messages');
  const placedAt = host.now();
  store.transaction(() => {
    const number = (findKeptMessage(services, guildId, item)?.number ?? -1) + 1;
    host.guilds.add(guildId);
    removeKeptMessage(services, guildId, item);
    const address = { guildId, key: nameOf(item), channelId, messageId: null };
    store.serverMessages.save({ ...address, number, requestId, placedAt, shown: null });
    store.tokens.keep(requestId, token, placedAt);
    store.outbox.enqueueForServer(guildId, item, placedAt + ANSWER_GRACE_MS);
  });
}

/** Tells one placing of a message from any other. */
function occasionOf({ number, placedAt }: ServerMessage): string {
  return `${number} ${placedAt}`;
}

function isStillPlaced({ store }: Services, placed: ServerMessage): boolean {
  const latest = store.serverMessages.find(placed.guildId, placed.key);
  return latest !== null && occasionOf(latest) === occasionOf(placed);
}

/** Notes the message's id, or has it deleted if another has become the message in the meantime. */
function adopt(services: Services, placed: ServerMessage, messageId: string, shown: string | null): void {
  const { host, store } = services;
  const { guildId, key, channelId, requestId } = placed;
  store.transaction(() => {
    if (requestId !== null) store.tokens.drop(requestId);
    const latest = store.serverMessages.find(guildId, key);
    if (latest?.messageId === messageId) return;
    if (latest?.messageId === null && isStillPlaced(services, placed))
      store.serverMessages.save({ ...placed, messageId, requestId: null, shown });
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
    adopt(services, placed, answer.id, hashOf(interaction.applicationId, message));
    // A change that came while the answer was on its way has waited for its id.
    const isChanged = services.store.outbox.wasEnqueuedAgain(placed.guildId, item);
    if (isChanged) services.store.outbox.enqueueForServer(placed.guildId, item, host.now());
    else services.store.outbox.cancelForServer(placed.guildId, item);
  }
  return answer !== null;
}

/** Deals with a message that an earlier try may have sent. If that is no longer wanted, it is deleted. */
async function recover(job: ServerJob, placed: ServerMessage | null): Promise<void> {
  const { sending } = job.pending;
  if (!sending) return;
  const { channelId, at, content, occasion } = sending;
  // An answer that has taken its place may say the same.
  const lost = await job.find(
    channelId,
    at,
    (each) => !each.interaction_metadata && textIn(each) === content,
  );
  job.store.transaction(() => {
    if (lost && placed && occasion === occasionOf(placed)) adopt(job.services, placed, lost.id, null);
    else if (lost && lost.id !== placed?.messageId)
      job.enqueue({ kind: 'delete-message', key: lost.id, channelId });
    job.store.outbox.markSending(job.pending, null);
  });
}

async function post(job: ServerJob, placed: ServerMessage, compose: () => Message): Promise<SendResult> {
  const { channelId, requestId, placedAt } = placed;
  if (requestId !== null && job.host.now() < placedAt + ANSWER_GRACE_MS)
    return { at: placedAt + ANSWER_GRACE_MS };
  const found = requestId && (await job.findAnswer(requestId, channelId, placedAt));
  const messageId = found || (await job.send(channelId, { ...compose(), quiet: true }, occasionOf(placed)));
  job.store.transaction(() => {
    adopt(job.services, placed, messageId, null);
    job.store.outbox.markSending(job.pending, null);
  });
  // What was sent earlier may be out of date, and Discord gives that back for a nonce that it knows.
  return found || job.pending.sending ? { at: job.host.now() } : 'done';
}

/**
 * Brings the job's message up to date. `ifDeleted` says what to do when someone has deleted it. `skipsUnchanged` is
 * for a message that has no files, and that nothing else edits.
 */
export async function showKeptMessage(
  job: ServerJob,
  compose: (channelId: string) => Message,
  ifDeleted: 'post again' | 'forget',
  { skipsUnchanged = false } = {},
): Promise<SendResult> {
  const { services, store, guildId, pending } = job;
  await recover(job, findKeptMessage(job, guildId, pending.item));
  const placed = findKeptMessage(job, guildId, pending.item);
  if (!placed) return 'done';
  const { key, channelId, messageId, number } = placed;
  try {
    if (messageId === null) return await post(job, placed, () => compose(channelId));
    const message = compose(channelId);
    const shown = skipsUnchanged ? hashOf(job.api.applicationId, message) : null;
    if (shown !== null && shown === placed.shown) return 'done';
    // An edit whose answer is lost may have been made.
    store.serverMessages.setShown(placed, null);
    const outcome = await job.editKept(channelId, messageId, message);
    if (outcome === 'edited') store.serverMessages.setShown(placed, shown);
    if (outcome === 'edited' || !isStillPlaced(services, placed)) return 'done';
    if (outcome === 'not ours' || ifDeleted === 'post again') {
      store.serverMessages.save({ ...placed, messageId: null, number: number + 1, shown: null });
      return { at: job.host.now() };
    }
  } catch (error) {
    if (!isCausedBy(error, 'channelGone')) throw error;
  }
  if (isStillPlaced(services, placed)) store.serverMessages.drop(guildId, key);
  return 'done';
}
