import { MINUTE } from '../../../lib/time.js';
import { type PlayerSummary, playerAt } from '../../../matches/summary.js';
import type { Announcement } from '../../../store/tables/discord/outbox-items.js';
import { isCausedBy, isRefusedForContent, isRejection, unlessRejected } from '../../errors.js';
import { type Message, textIn } from '../../message.js';
import { buttonRow, recordButton } from '../../messages/components.js';
import { USUAL_DISPLAY } from '../../messages/display.js';
import { withheldMessage } from '../../messages/plain.js';
import { endMessage } from '../../messages/public/board.js';
import { leftMessage, newsMessage, noDmMessage, threadResultMessage } from '../../messages/public/notices.js';
import { notTakenOnMessage, volunteerMessage } from '../../messages/public/teams.js';
import type { Job } from '../job.js';
import type { SendResult } from '../sender.js';
import { inMatchChannel, sendToChannel, sendToThread } from './match-channel.js';
import { enqueueResultDms, noteResultSent } from './results.js';

/** A result whose post has met only network failures for this long goes by DM as well. */
const RESULT_OVERDUE_MS = 5 * MINUTE;

/** Of these players, those who would welcome a ping just now. */
function pingable(
  job: Job,
  players: readonly Pick<PlayerSummary, 'userId'>[],
  modes: readonly string[],
): string[] {
  return players.flatMap(({ userId }) => {
    const person = userId === null ? null : job.host.profiles.get(userId);
    return person && modes.includes(person.notify) && job.quietUntil(person) === null ? [person.id] : [];
  });
}

async function postResult(job: Job, key: string): Promise<void> {
  const { host, match } = job;
  const disclosure = host.views.disclosure(match.id);
  if (!disclosure.ok) return;
  const whole = endMessage(disclosure.value, USUAL_DISPLAY, {
    ping: pingable(job, match.players, ['thread']),
  });
  // Where the record cannot be attached, its button brings it by DM.
  const rows = [...(whole.rows ?? []), buttonRow(recordButton(match.game, match.id))];
  await sendToChannel(job, { ...whole, inWords: { ...whole.inWords, rows } }, key, withheldMessage(match));
  noteResultSent(job, (job.simplerForm ?? whole).content);
}

async function announce(job: Job, key: string, announcement: Announcement): Promise<void> {
  const { host, match } = job;
  // Later posts wait for this one, so something must go out even if all its words are refused.
  const say = (compose: (inOwnThread: boolean) => Message): Promise<unknown> =>
    sendToThread(job, compose, key, withheldMessage(match));
  if (announcement.type === 'news') {
    await say((inOwnThread) => newsMessage(match, announcement.text, inOwnThread));
  } else if (announcement.type === 'last-word') {
    const { threadId } = match.channel;
    if (threadId) await unlessRejected(job.send(threadId, threadResultMessage(match), key));
  } else if (announcement.type === 'end') {
    await postResult(job, key);
  } else if (announcement.type === 'volunteer') {
    const offer = host.views.volunteerOffer(match.id, announcement.id);
    if (!offer) return;
    const deciders = match.players.filter(({ seat }) => offer.deciders.includes(seat));
    const ping = pingable(job, deciders, ['thread', 'dm']);
    await say(() => volunteerMessage(match, offer, ping));
  } else if (announcement.type === 'not-taken-on') {
    const offer = host.views.volunteerOffer(match.id, announcement.id, { isOpen: false });
    if (!offer) return;
    const ping = pingable(job, [{ userId: offer.user.id }], ['thread', 'dm']);
    await say(() => notTakenOnMessage(match, offer, ping));
  } else if ('seat' in announcement) {
    const player = playerAt(match, announcement.seat);
    if (!player?.waiting) return;
    const ping = pingable(job, [player], ['thread', 'dm']);
    await say(() =>
      announcement.type === 'left' ? leftMessage(match, player) : noDmMessage(match, player, ping),
    );
  }
}

export async function deliverAnnouncement(
  job: Job,
  key: string,
  announcement: Announcement,
): Promise<SendResult> {
  const { host, match } = job;
  // The result waits behind the match's earlier posts, so their failures hold it up too.
  const noteHeldUp = (): void => {
    if (job.store.outbox.isPending(match.id, { kind: 'post', key: 'end', post: { type: 'end' } }))
      enqueueResultDms(job);
  };
  try {
    const found = await job.recover();
    if (found && announcement.type === 'end') noteResultSent(job, textIn(found));
    if (found) return 'done';
    const result = await inMatchChannel(job, () => announce(job, key, announcement));
    if (result === 'failed') noteHeldUp();
    return result;
  } catch (error) {
    // DMs may stay closed for good, and a private match's own board has its result and record.
    const isDmClosed = isRejection(error) && !isRefusedForContent(error) && !isCausedBy(error, 'tooManyDms');
    if (match.channel.guildId === null && isDmClosed) return 'done';
    if (isRejection(error) || host.now() - (match.endedAt ?? Infinity) >= RESULT_OVERDUE_MS) noteHeldUp();
    throw error;
  }
}
