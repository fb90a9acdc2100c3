import type { Debt } from '../../matches/index.js';
import { isUnderWay, playerAt, playerIn } from '../../matches/info.js';
import { isCausedBy, isRejection } from '../errors.js';
import { seal } from '../interactions/private-reply.js';
import type { Message } from '../message.js';
import { letterMessage } from '../messages/letters.js';
import { farewellMessage } from '../messages/notices.js';
import { whisperMessage } from '../messages/private.js';
import type { Job, Payment } from './job.js';
import { atBoardUntil } from './notices.js';

/** If the DM is refused it is left unsaid, and waits on the player's board. */
async function tell(job: Job, userId: string, message: Message, occasion: string): Promise<Payment> {
  try {
    await job.byDm(seal(userId, message), (channelId, sealed) => job.send(channelId, sealed, occasion));
  } catch (error) {
    // Being told to open DMs more slowly is worth another try.
    if (!isRejection(error) || isCausedBy(error, 'tooManyDms')) throw error;
  }
  return 'paid';
}

/**
 * Private news while it is not the player's turn. It never falls back on the thread, and changes
 * nothing that decides when they are pinged there, since either would tell that there was news.
 */
export async function deliverWhisper(
  job: Job,
  { seat, version, midTurn }: Extract<Debt, { kind: 'whisper' }>,
): Promise<Payment> {
  const { host, info } = job;
  const player = playerAt(info, seat);
  // On their own turn the usual notice brings them to their board, which has the news.
  if (!player?.userId || player.waiting || !isUnderWay(info)) return 'paid';
  if (midTurn) {
    const { turn, lines } = midTurn;
    if (turn <= info.turn || (await job.recover())) return 'paid';
    // Like a letter, it matters before the deadline, so in quiet hours it comes without a sound.
    const entries = lines.map((line) => ({ turn, line }));
    const message = { ...whisperMessage(info, seat, entries), quiet: job.isHushed(player.userId) };
    return tell(job, player.userId, message, `${seat} ${turn} ${lines.join()}`);
  }
  const person = host.profiles.get(player.userId);
  const contact = host.addresses.contact(info.id, seat);
  if (person.notify === 'silent' || contact.seenVersion >= version || (await job.recover())) return 'paid';
  const at = atBoardUntil(contact, host.now()) ?? job.quietUntil(person);
  if (at !== null) return { at };
  const entries = host.views.unread(info.id, player.userId);
  if (entries.length === 0) return 'paid';
  return tell(job, player.userId, whisperMessage(info, seat, entries), `${seat} ${version}`);
}

/** A teammate's message. It may matter before the deadline, so in quiet hours it comes without a sound. */
export async function deliverLetter(
  job: Job,
  { key, seat, number }: Extract<Debt, { kind: 'letter' }>,
): Promise<Payment> {
  const { host, info } = job;
  const userId = playerAt(info, seat)?.userId;
  const letters = userId ? host.letters.read(info.id, userId) : null;
  const letter = letters?.ok && letters.value.find((each) => each.number === number);
  if (!userId || !letter || (await job.recover())) return 'paid';
  return tell(job, userId, { ...letterMessage(info, letter), quiet: job.isHushed(userId) }, key);
}

/** Takes away the DM panel of someone who has lost their seat, and tells them if they did not ask for that. */
export async function deliverFarewell(
  job: Job,
  { key: userId, dmId, wasRemoved }: Extract<Debt, { kind: 'farewell' }>,
): Promise<Payment> {
  const { host, info, owed } = job;
  const { dmChannelId } = host.profiles.get(userId);
  if (dmChannelId && dmId) await job.remove(dmChannelId, dmId);
  if (!wasRemoved || playerIn(info, userId) || (await job.recover())) return 'paid';
  return tell(job, userId, { ...farewellMessage(info), quiet: job.isHushed(userId) }, String(owed.id));
}
