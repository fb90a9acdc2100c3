import type { Debt } from '../../matches/index.js';
import { isUnderWay, playerAt } from '../../matches/info.js';
import { byDm, seal } from '../door.js';
import { isCausedBy } from '../errors.js';
import { whisperMessage } from '../messages/private.js';
import type { Job, Payment } from './job.js';
import { atBoardUntil } from './notices.js';

/**
 * Private news while it is not the player's turn. It never falls back on the thread, and changes
 * nothing that decides when they are pinged there, since either would tell that there was news.
 */
export async function deliverWhisper(
  job: Job,
  { seat, version }: Extract<Debt, { kind: 'whisper' }>,
): Promise<Payment> {
  const { host, line, info } = job;
  const player = playerAt(info, seat);
  // On their own turn the usual notice brings them to their board, which has the news.
  if (!player?.userId || player.waiting || !isUnderWay(info)) return 'paid';
  const person = host.profiles.get(player.userId);
  const contact = host.addresses.contact(info.id, seat);
  if (person.notify === 'silent' || contact.seenVersion >= version || (await job.recover())) return 'paid';
  const at = atBoardUntil(contact, host.now()) ?? job.quietUntil(person);
  if (at !== null) return { at };
  const entries = host.views.unread(info.id, player.userId);
  if (entries.length === 0) return 'paid';
  try {
    const secret = seal(player.userId, whisperMessage(info, seat, entries));
    await byDm(line.rest, host, secret, (channelId, message) =>
      job.send(channelId, message, `${seat} ${version}`),
    );
  } catch (error) {
    if (!isCausedBy(error, 'dmsClosed', 'forbidden')) throw error;
  }
  return 'paid';
}
