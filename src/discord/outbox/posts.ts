import { MINUTE } from '../../lib/time.js';
import type { Post } from '../../matches/index.js';
import { type PlayerInfo, playerAt } from '../../matches/info.js';
import { isRejection, unlessRejected } from '../errors.js';
import type { Message } from '../message.js';
import { buttonRow, recordButton } from '../messages/components.js';
import { USUAL_DISPLAY } from '../messages/display.js';
import { lastWordMessage, leftMessage, newsMessage, noDmMessage } from '../messages/notices.js';
import { withheldMessage } from '../messages/plain.js';
import { endMessage } from '../messages/public.js';
import { candidacyMessage, notTakenOnMessage } from '../messages/teams.js';
import type { Job, Payment } from './job.js';
import { noteResultSent, oweResultByDm } from './results.js';
import { inVenue, sendToChannel, talk } from './venue.js';

/** A result whose post has met only network failures for this long goes by DM as well. */
const RESULT_OVERDUE_MS = 5 * MINUTE;

/** Of these players, those who would welcome a ping just now. */
function pingable(
  job: Job,
  players: readonly Pick<PlayerInfo, 'userId'>[],
  modes: readonly string[],
): string[] {
  return players.flatMap(({ userId }) => {
    const person = userId === null ? null : job.host.profiles.get(userId);
    return person && modes.includes(person.notify) && job.quietUntil(person) === null ? [person.id] : [];
  });
}

async function postResult(job: Job, key: string): Promise<void> {
  const { host, info } = job;
  const disclosure = host.views.disclosure(info.id);
  if (!disclosure.ok) return;
  const whole = endMessage(disclosure.value, USUAL_DISPLAY, pingable(job, info.players, ['thread']));
  // Where the record cannot be attached, its button brings it by DM.
  const rows = [...(whole.rows ?? []), buttonRow(recordButton(info.game, info.id))];
  await sendToChannel(
    job,
    { ...whole, inWords: { content: whole.content, ...whole.inWords, rows } },
    key,
    withheldMessage(info),
  );
  noteResultSent(job, (job.plainerForm ?? whole).content);
}

async function post(job: Job, key: string, owedPost: Post): Promise<void> {
  const { host, info } = job;
  // Later posts wait for this one, so something must go out even if all its words are refused.
  const say = (compose: (inOwnThread: boolean) => Message): Promise<unknown> =>
    talk(job, compose, key, withheldMessage(info));
  if (owedPost.type === 'news') {
    await say((inOwnThread) => newsMessage(info, owedPost.text, inOwnThread));
  } else if (owedPost.type === 'last-word') {
    const { threadId } = info.venue;
    if (threadId) await unlessRejected(job.send(threadId, lastWordMessage(info), key));
  } else if (owedPost.type === 'end') {
    await postResult(job, key);
  } else if (owedPost.type === 'volunteer') {
    const candidacy = host.replacements.candidacy(info.id, owedPost.id);
    if (!candidacy) return;
    const judges = info.players.filter(({ seat }) => candidacy.judges.includes(seat));
    const ping = pingable(job, judges, ['thread', 'dm']);
    await say(() => candidacyMessage(info, candidacy, ping));
  } else if (owedPost.type === 'not-taken-on') {
    const candidacy = host.replacements.candidacy(info.id, owedPost.id, false);
    if (!candidacy) return;
    const ping = pingable(job, [{ userId: candidacy.user.id }], ['thread', 'dm']);
    await say(() => notTakenOnMessage(info, candidacy, ping));
  } else if ('seat' in owedPost) {
    const player = playerAt(info, owedPost.seat);
    if (!player?.waiting) return;
    const ping = pingable(job, [player], ['thread', 'dm']);
    await say(() => (owedPost.type === 'left' ? leftMessage(info, player) : noDmMessage(info, player, ping)));
  }
}

export async function deliverPost(job: Job, key: string, owedPost: Post): Promise<Payment> {
  const { host, info } = job;
  // The result waits behind the match's earlier posts, so their failures hold it up too.
  const noteHeldUp = (): void => {
    if (host.outbox.isOwed(info.id, { kind: 'post', key: 'end', post: { type: 'end' } })) oweResultByDm(job);
  };
  try {
    const found = await job.recover();
    if (found && owedPost.type === 'end') noteResultSent(job, found.content);
    if (found) return 'paid';
    const payment = await inVenue(job, () => post(job, key, owedPost));
    if (payment === 'failed') noteHeldUp();
    return payment;
  } catch (error) {
    if (isRejection(error) || host.now() - (info.endedAt ?? Infinity) >= RESULT_OVERDUE_MS) noteHeldUp();
    throw error;
  }
}
