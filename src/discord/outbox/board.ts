import { type APIMessage, MessageFlags, Routes } from 'discord.js';
import { HOUR } from '../../lib/time.js';
import { isUnderWay } from '../../matches/info.js';
import { ANSWER_GRACE_MS } from '../../matches/limits.js';
import { isCausedBy, unlessRejected } from '../errors.js';
import type { Message } from '../message.js';
import { boardMessage, movedBoardMessage, newBoardMessage } from '../messages/public.js';
import type { Job, Payment } from './job.js';
import { inVenue } from './venue.js';

/** A board that Discord took only in a plainer form is offered whole again this often, and at every change. */
const RETRY_WHOLE_MS = HOUR;

async function editBoard(
  job: Job,
  boardId: string,
  message: Message,
): Promise<'edited' | 'deleted' | 'not ours'> {
  const { channelId } = job.info.venue;
  try {
    await job.edit(channelId, boardId, message).catch(async (error) => {
      if (!isCausedBy(error, 'archived')) throw error;
      // Edits do not keep a thread awake, so a board inside one finds it archived in time.
      await job.line.rest.patch(Routes.channel(channelId), { body: { archived: false } });
      await job.edit(channelId, boardId, message);
    });
    return 'edited';
  } catch (error) {
    if (isCausedBy(error, 'messageGone')) return 'deleted';
    if (isCausedBy(error, 'notOurs')) return 'not ours';
    throw error;
  }
}

async function postBoard(job: Job, message: Message): Promise<void> {
  const { host, info } = job;
  const { channelId, boardNumber } = info.venue;
  const recovered = await job.recover();
  const found =
    recovered?.channel_id === channelId && recovered.id !== info.venue.threadId ? recovered.id : null;
  const boardId =
    found ??
    (await job.send(channelId, { ...message, quiet: info.stage !== 'challenge' }, String(boardNumber)));
  host.transaction(() => {
    const isWanted = host.addresses.venue(info.id).boardNumber === boardNumber;
    if (isWanted) host.addresses.updateVenue(info.id, { boardId });
    else host.outbox.owe(info.id, { kind: 'retire', key: boardId, channelId }, host.now());
    // Left until the debt is settled, it could make a later board adopt this one.
    host.outbox.markSending(job.owed, null);
    // What an earlier try sent may show an earlier position.
    if (job.owed.sending) host.outbox.owe(info.id, { kind: 'board' }, host.now());
    if (isWanted && isUnderWay(info) && info.venue.wantsThread && info.venue.threadId === null)
      host.outbox.owe(info.id, { kind: 'thread' }, host.now());
  });
}

/** Finds the answer to the match's command, if a crash kept its id from the store. */
async function adoptAnswer(job: Job): Promise<boolean> {
  const { host, line, info } = job;
  const token = host.receipts.tokenOf(info.origin);
  // The token needs no permission to read the channel, but lasts only 15 minutes.
  const byToken =
    token &&
    (await unlessRejected(
      line.tokenRest.get(Routes.webhookMessage(line.applicationId, token), { auth: false }),
    ));
  const answer =
    (byToken as APIMessage | null) ??
    (await job.find(
      info.venue.channelId,
      info.createdAt,
      (message) => message.interaction_metadata?.id === info.origin,
    ));
  // The answer is a private apology if Discord refused the public one.
  if (!answer || (answer.flags ?? 0) & MessageFlags.Ephemeral) return false;
  host.challenges.posted(info.id, answer.id);
  return true;
}

export async function deliverBoard(job: Job): Promise<Payment> {
  const { host, info } = job;
  const { boardId, boardNumber } = info.venue;
  if (boardId === null && boardNumber === 0) {
    // A match's first board is the answer to the command that made it, which may still be on its way.
    const answeredBy = info.createdAt + ANSWER_GRACE_MS;
    if (host.now() < answeredBy) return { at: answeredBy };
    if (await adoptAnswer(job)) return { at: host.now() };
  }
  const board = host.views.publicBoard(info.id);
  if (!board) return 'paid';
  // A deleted challenge or called-off match has nothing to show that is worth a new message. A lobby has.
  const isWorthPosting = board.shown !== null || (info.stage === 'challenge' && info.team !== null);
  const isWorthShowing = board.shown !== null || info.stage === 'challenge';
  const payment = await inVenue(job, async () => {
    if (boardId === null) return isWorthShowing ? postBoard(job, newBoardMessage(board)) : undefined;
    const outcome = await editBoard(job, boardId, boardMessage(board));
    if (outcome === 'edited' || !(outcome === 'deleted' ? isWorthPosting : isWorthShowing)) return;
    host.transaction(() => {
      if (host.addresses.venue(info.id).boardId !== boardId) return;
      host.addresses.updateVenue(info.id, { boardId: null, boardNumber: boardNumber + 1 });
      host.outbox.owe(info.id, { kind: 'board' }, host.now());
    });
  });
  const isPlainer = payment === 'paid' && job.plainerForm !== null && info.endedAt === null;
  return isPlainer ? { at: host.now() + RETRY_WHOLE_MS } : payment;
}

export async function retireBoard(job: Job, channelId: string, messageId: string): Promise<Payment> {
  if (messageId !== job.info.venue.threadId)
    return (await job.tryRemove(channelId, messageId)) ? 'paid' : 'failed';
  if (job.info.venue.boardId === null) return 'failed';
  await unlessRejected(job.edit(channelId, messageId, movedBoardMessage(job.info)));
  return 'paid';
}
