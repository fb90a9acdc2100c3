import { Routes } from 'discord.js';
import { MINUTE } from '../../lib/time.js';
import type { Contact, Debt, Occasion } from '../../matches/index.js';
import { type MatchInfo, type PlayerInfo, playerAt } from '../../matches/info.js';
import { isCausedBy, isRejection, unlessRejected } from '../errors.js';
import { noticeLead, pingMessage } from '../messages/notices.js';
import type { Job, Payment } from './job.js';
import { sendPanelByDm } from './panels.js';
import { talk, troubleOf } from './venue.js';

type Notice = Extract<Debt, { kind: 'notice' }>;

/** Someone who tapped this recently is at their board, and sees it change without a ping. */
const AT_BOARD_MS = MINUTE;
/** A panel does not say these, so they do not wait for its reader to leave. */
const TOLD_AT_ONCE: readonly Occasion[] = ['start', 'reminder', 'back', 'restarted'];
const NO_DM_FOOTNOTE = 'I could not DM you: allow DMs from this server';

export function atBoardUntil({ token, activeAt }: Contact, now: number): number | null {
  return token !== null && now < activeAt + AT_BOARD_MS ? activeAt + AT_BOARD_MS : null;
}

function stillMatters({ closedOffer }: MatchInfo, player: PlayerInfo, occasion: Occasion): boolean {
  if (occasion === 'end') return true;
  return (
    player.deadline !== null ||
    (occasion === 'offer' && (player.isAsked || closedOffer?.seat === player.seat))
  );
}

export async function removePing(job: Job, seat: string): Promise<Payment> {
  const { addresses } = job.host;
  const { pingChannelId, pingId } = addresses.contact(job.info.id, seat);
  if (pingChannelId === null || pingId === null) return 'paid';
  await job.remove(pingChannelId, pingId);
  addresses.updateContact(job.info.id, seat, { pingChannelId: null, pingId: null });
  return 'paid';
}

function deadlineShown({ isClockStopped }: MatchInfo, { deadline }: PlayerInfo): number | null {
  return isClockStopped ? null : deadline;
}

/** Edits a standing ping whose deadline has moved. An edit pings nobody. */
export async function correctPing(job: Job, seat: string): Promise<Payment> {
  const { host, line, info } = job;
  const player = playerAt(info, seat);
  const { pingChannelId, pingId, pingDeadline } = host.addresses.contact(info.id, seat);
  // A server that is out of reach has its pings corrected when it is back.
  if (!player?.userId || pingChannelId === null || pingId === null || info.isClockStopped) return 'paid';
  if (player.deadline === pingDeadline) return 'paid';
  if (!stillMatters(info, player, 'offer')) return removePing(job, seat);
  const footnote = host.profiles.get(player.userId).notify === 'dm' ? NO_DM_FOOTNOTE : null;
  const edit = (): Promise<void> =>
    job.edit(pingChannelId, pingId, pingMessage(info, player, 'offer', footnote));
  await unlessRejected(
    edit().catch(async (error) => {
      if (!isCausedBy(error, 'archived')) throw error;
      await line.rest.patch(Routes.channel(pingChannelId), { body: { archived: false } });
      await edit();
    }),
  );
  host.addresses.updateContact(info.id, seat, { pingDeadline: player.deadline });
  return 'paid';
}

/** Each ping replaces the last, so the thread holds one a player at most. Returns false if it cannot be posted. */
async function ping(job: Job, player: PlayerInfo, notice: Notice, footnote: string | null): Promise<boolean> {
  const { host, info } = job;
  if (info.venue.trouble === 'removed') return false;
  const quiet = player.userId !== null && job.isHushed(player.userId);
  const message = { ...pingMessage(info, player, notice.occasion, footnote), quiet };
  await removePing(job, player.seat);
  try {
    const sent = await talk(job, () => message, `${player.seat} ${notice.version}`);
    host.addresses.updateContact(info.id, player.seat, {
      pingChannelId: sent.channelId,
      pingId: sent.messageId,
      pingDeadline: deadlineShown(info, player),
    });
    // The deadline may have moved while the ping was on its way.
    if (host.views.info(info.id)?.version !== info.version)
      host.outbox.owe(info.id, { kind: 'ping-edit', seat: player.seat }, host.now());
    return true;
  } catch (error) {
    // The channel of a match played in DMs can be closed to the bot for any reason.
    if (troubleOf(error) || (info.venue.guildId === null && isRejection(error))) return false;
    throw error;
  }
}

/** With no privileged intent, asking is the only way to learn that a player has gone. */
async function noteIfGone({ host, line, info }: Job, seat: string, userId: string): Promise<void> {
  if (info.venue.guildId === null) return;
  try {
    await line.rest.get(Routes.guildMember(info.venue.guildId, userId));
  } catch (error) {
    if (!isRejection(error)) throw error;
    if (!isCausedBy(error, 'memberGone')) return;
    host.outbox.owe(
      info.id,
      { kind: 'post', key: `left ${seat} ${info.turn}`, post: { type: 'left', seat } },
      host.now(),
    );
  }
}

/** Keeps a ping that an interrupted try left behind if it was for this very notice, and says so. */
async function recoverPing(job: Job, seat: string, { version }: Notice): Promise<boolean> {
  const { host, info, owed } = job;
  const found = await job.recover();
  const isPublic = [info.venue.threadId, info.venue.channelId].includes(found?.channel_id ?? '');
  if (!found || !isPublic) return false;
  host.addresses.updateContact(info.id, seat, {
    pingChannelId: found.channel_id,
    pingId: found.id,
    pingDeadline: null,
  });
  const isCurrent = owed.sending?.occasion === `${seat} ${version}`;
  if (isCurrent) host.outbox.owe(info.id, { kind: 'ping-edit', seat }, host.now());
  else await removePing(job, seat);
  return isCurrent;
}

export async function deliverNotice(job: Job, notice: Notice): Promise<Payment> {
  const { host, info } = job;
  const { seat, occasion } = notice;
  const player = playerAt(info, seat);
  if (!player?.userId) return 'paid';
  const isPinged = await recoverPing(job, seat, notice);
  if (!stillMatters(info, player, occasion)) return removePing(job, seat);
  if (isPinged) return 'paid';
  if (occasion === 'reminder') await noteIfGone(job, seat, player.userId);

  const contact = host.addresses.contact(info.id, seat);
  const person = host.profiles.get(player.userId);
  if (person.notify === 'silent' || (occasion !== 'start' && contact.seenVersion >= notice.version))
    return 'paid';
  const quietUntil = job.quietUntil(person);
  // A notice that quiet hours would hold past the deadline comes now, without a sound.
  const heldUntil = quietUntil !== null && quietUntil < (player.deadline ?? Infinity) ? quietUntil : null;
  const wakeAt = (TOLD_AT_ONCE.includes(occasion) ? null : atBoardUntil(contact, host.now())) ?? heldUntil;
  if (wakeAt !== null) return { at: wakeAt };

  const dm = (): Promise<boolean> =>
    sendPanelByDm(job, seat, noticeLead(info, occasion), `${seat} ${notice.version}`);
  if (person.notify === 'dm') {
    if (await dm()) return 'paid';
    await ping(job, player, notice, NO_DM_FOOTNOTE);
    return 'paid';
  }
  // The post of the result does the pinging, unless it could not be posted or came in quiet hours.
  const resultPinged =
    info.stage === 'over' &&
    info.venue.trouble === null &&
    job.quietUntil(person, info.endedAt ?? 0) === null;
  const isTold = resultPinged || (await ping(job, player, notice, null));
  if (!isTold) await dm();
  return 'paid';
}
