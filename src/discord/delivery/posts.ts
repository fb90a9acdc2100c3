import type { Post } from '../../matches/index.js';
import { type PlayerInfo, playerAt } from '../../matches/info.js';
import { unlessRejected } from '../errors.js';
import { USUAL_DISPLAY } from '../messages/display.js';
import { lastWordMessage, leftMessage, newsMessage, noDmMessage } from '../messages/notices.js';
import { endMessage } from '../messages/public.js';
import { candidacyMessage, notTakenOnMessage } from '../messages/teams.js';
import type { Job, Payment } from './job.js';
import { inVenue, talk } from './venue.js';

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

async function post(job: Job, key: string, owedPost: Post): Promise<void> {
  const { host, info } = job;
  if (owedPost.type === 'news') {
    await talk(job, (inOwnThread) => newsMessage(info, owedPost.text, inOwnThread), key);
  } else if (owedPost.type === 'last-word') {
    const { threadId } = info.venue;
    if (threadId) await unlessRejected(job.send(threadId, lastWordMessage(info), key));
  } else if (owedPost.type === 'end') {
    const disclosure = host.views.disclosure(info.id);
    const ping = pingable(job, info.players, ['thread']);
    if (disclosure.ok)
      await job.send(info.venue.channelId, endMessage(disclosure.value, USUAL_DISPLAY, ping), key);
  } else if (owedPost.type === 'volunteer') {
    const candidacy = host.replacements.candidacy(info.id, owedPost.id);
    if (!candidacy) return;
    const judges = info.players.filter(({ seat }) => candidacy.judges.includes(seat));
    const ping = pingable(job, judges, ['thread', 'dm']);
    await talk(job, () => candidacyMessage(info, candidacy, ping), key);
  } else if (owedPost.type === 'not-taken-on') {
    const candidacy = host.replacements.candidacy(info.id, owedPost.id, false);
    if (!candidacy) return;
    const ping = pingable(job, [{ userId: candidacy.user.id }], ['thread', 'dm']);
    await talk(job, () => notTakenOnMessage(info, candidacy, ping), key);
  } else if ('seat' in owedPost) {
    const player = playerAt(info, owedPost.seat);
    if (!player?.waiting) return;
    const ping = pingable(job, [player], ['thread', 'dm']);
    await talk(
      job,
      () => (owedPost.type === 'left' ? leftMessage(info, player) : noDmMessage(info, player, ping)),
      key,
    );
  }
}

export async function deliverPost(job: Job, key: string, owedPost: Post): Promise<Payment> {
  if (await job.recover()) return 'paid';
  return inVenue(job, () => post(job, key, owedPost));
}
