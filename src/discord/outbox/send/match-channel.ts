import { RateLimitError, Routes, ThreadAutoArchiveDuration } from 'discord.js';
import { SECOND } from '../../../lib/time.js';
import type { Trouble } from '../../../matches/index.js';
import { isUnderWay } from '../../../matches/summary.js';
import { isCausedBy, isRejection } from '../../errors.js';
import { seal } from '../../interactions/private-reply.js';
import type { Message } from '../../message.js';
import { threadName } from '../../messages/public/board.js';
import type { Job } from '../job.js';
import type { SendResult } from '../sender.js';

/** Discord can refuse new threads for minutes, and a ping cannot wait so long. */
const LONGEST_THREAD_WAIT_MS = 15 * SECOND;

export function troubleOf(error: unknown): Trouble | null {
  if (isCausedBy(error, 'forbidden')) return 'permissions';
  if (isCausedBy(error, 'locked', 'archived')) return 'locked';
  return isCausedBy(error, 'channelGone') ? 'gone' : null;
}

function setTrouble({ host, matchId }: Job, trouble: Trouble | null): void {
  host.execute(matchId, 'system', { type: 'set-trouble', trouble });
}

/** Runs a call to the match's channel, and learns from it whether the channel can be used. */
export async function inMatchChannel(job: Job, call: () => Promise<void>): Promise<SendResult> {
  const { host, match, pending } = job;
  if (match.channel.trouble === 'removed') return 'failed';
  try {
    await call();
  } catch (error) {
    const trouble = troubleOf(error);
    if (!trouble) throw error;
    // Trouble cancels a challenge that has no board. The bot may just have been removed, and not yet know it.
    const isUnposted = match.stage === 'challenge' && match.channel.boardId === null;
    if (isUnposted && pending.failures === 0 && isCausedBy(error, 'noAccess')) return 'failed';
    // The players may have moved the board while this call was failing.
    if (job.host.channels.find(match.id)?.channelId === match.channel.channelId) setTrouble(job, trouble);
    return 'failed';
  }
  if (match.channel.trouble === null) return 'done';
  // Editing and sending need different permissions, so one success does not prove the other.
  if (!job.store.outbox.hasOtherPublicFailure(pending)) setTrouble(job, null);
  else if (pending.item.kind === 'board') job.store.outbox.makeAllDue(match.id, host.now());
  return 'done';
}

/** Returns the match's thread, starting it if that is still to be done, or null where there can be none. */
export async function openThread(job: Job): Promise<string | null> {
  const { api, match } = job;
  const { channelId, boardId, threadId, wantsThread } = match.channel;
  if (threadId !== null || !wantsThread || boardId === null || !isUnderWay(match)) return threadId;
  try {
    const body = { name: threadName(match), auto_archive_duration: ThreadAutoArchiveDuration.OneWeek };
    await api.rest.post(Routes.threads(channelId, boardId), { body });
  } catch (error) {
    if (!isRejection(error)) throw error;
    if (!isCausedBy(error, 'threadExists')) {
      // A deleted board is posted again, and the thread can be started from that.
      if (!isCausedBy(error, 'messageGone')) job.host.channels.update(match.id, { wantsThread: 0 });
      return null;
    }
  }
  // A thread has the id of the message that it was started from.
  job.host.channels.update(match.id, { threadId: boardId });
  return boardId;
}

/** Sends to the match's own channel, which for a match played in DMs is its player's. */
export async function sendToChannel(
  job: Job,
  message: Message,
  occasion: string,
  lastResort?: Message,
): Promise<{ channelId: string; messageId: string }> {
  const { channel, players } = job.match;
  const send = async (channelId: string): Promise<{ channelId: string; messageId: string }> => ({
    channelId,
    messageId: await job.send(channelId, message, occasion, lastResort),
  });
  const userId = channel.guildId === null && players.find((player) => player.userId !== null)?.userId;
  return userId ? job.byDm(seal(userId, message), send) : send(channel.channelId);
}

/** Sends to the match's thread, or to its channel where the thread will not take it. */
export async function sendToThread(
  job: Job,
  compose: (inOwnThread: boolean) => Message,
  occasion: string,
  lastResort?: Message,
): Promise<{ channelId: string; messageId: string }> {
  const { match } = job;
  const threadId = await openThread(job).catch((error) => {
    if (error instanceof RateLimitError && error.retryAfter > LONGEST_THREAD_WAIT_MS) return null;
    throw error;
  });
  try {
    if (threadId)
      return {
        channelId: threadId,
        messageId: await job.send(threadId, compose(true), occasion, lastResort),
      };
  } catch (error) {
    if (!troubleOf(error)) throw error;
    if (isCausedBy(error, 'channelGone'))
      job.host.channels.update(match.id, { threadId: null, wantsThread: 0 });
  }
  return sendToChannel(job, compose(false), occasion, lastResort);
}
