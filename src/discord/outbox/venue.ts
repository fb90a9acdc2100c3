import { Routes, ThreadAutoArchiveDuration } from 'discord.js';
import type { Trouble } from '../../matches/index.js';
import { isUnderWay } from '../../matches/info.js';
import { isCausedBy, isRejection } from '../errors.js';
import { seal } from '../interactions/private-reply.js';
import type { Message } from '../message.js';
import { threadName } from '../messages/public.js';
import type { Job, Payment } from './job.js';

export function troubleOf(error: unknown): Trouble | null {
  if (isCausedBy(error, 'forbidden')) return 'permissions';
  if (isCausedBy(error, 'locked', 'archived')) return 'locked';
  return isCausedBy(error, 'channelGone') ? 'gone' : null;
}

/** Runs a call to the match's channel, and learns from it whether the channel can be used. */
export async function inVenue(job: Job, call: () => Promise<void>): Promise<Payment> {
  const { host, info, owed } = job;
  if (info.venue.trouble === 'removed') return 'failed';
  try {
    await call();
  } catch (error) {
    const trouble = troubleOf(error);
    if (!trouble) throw error;
    // The players may have moved the board while this call was failing.
    if (host.addresses.venue(info.id).channelId === info.venue.channelId)
      host.venues.setTrouble(info.id, trouble);
    return 'failed';
  }
  if (info.venue.trouble === null) return 'paid';
  // Editing and sending need different permissions, so one success does not prove the other.
  if (!host.outbox.hasOtherPublicFailure(owed)) host.venues.setTrouble(info.id, null);
  else if (owed.debt.kind === 'board') host.outbox.hasten(info.id, host.now());
  return 'paid';
}

/** Returns the match's thread, starting it if that is still to be done, or null where there can be none. */
export async function openThread({ host, line, info }: Job): Promise<string | null> {
  const { channelId, boardId, threadId, wantsThread } = info.venue;
  if (threadId !== null || !wantsThread || boardId === null || !isUnderWay(info)) return threadId;
  try {
    const body = { name: threadName(info), auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
    await line.rest.post(Routes.threads(channelId, boardId), { body });
  } catch (error) {
    if (!isRejection(error)) throw error;
    if (!isCausedBy(error, 'threadExists')) {
      // A deleted board is posted again, and the thread can hang from that.
      if (!isCausedBy(error, 'messageGone')) host.addresses.updateVenue(info.id, { wantsThread: 0 });
      return null;
    }
  }
  // A thread has the id of the message that it hangs from.
  host.addresses.updateVenue(info.id, { threadId: boardId });
  return boardId;
}

/** Sends to the match's own channel, which for a match played in DMs is its player's. */
export async function sendToChannel(
  job: Job,
  message: Message,
  occasion: string,
  lastResort?: Message,
): Promise<{ channelId: string; messageId: string }> {
  const { venue, players } = job.info;
  const send = async (channelId: string): Promise<{ channelId: string; messageId: string }> => ({
    channelId,
    messageId: await job.send(channelId, message, occasion, lastResort),
  });
  const userId = venue.guildId === null && players.find((player) => player.userId !== null)?.userId;
  return userId ? job.byDm(seal(userId, message), send) : send(venue.channelId);
}

/** Sends to the match's thread, or to its channel where the thread will not take it. */
export async function talk(
  job: Job,
  compose: (inOwnThread: boolean) => Message,
  occasion: string,
  lastResort?: Message,
): Promise<{ channelId: string; messageId: string }> {
  const { host, info } = job;
  const threadId = await openThread(job);
  try {
    if (threadId)
      return {
        channelId: threadId,
        messageId: await job.send(threadId, compose(true), occasion, lastResort),
      };
  } catch (error) {
    if (!troubleOf(error)) throw error;
    if (isCausedBy(error, 'channelGone'))
      host.addresses.updateVenue(info.id, { threadId: null, wantsThread: 0 });
  }
  return sendToChannel(job, compose(false), occasion, lastResort);
}
