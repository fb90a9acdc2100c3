// Tells those who have asked for it that someone wants a game.

import { type APIGuildMember, Routes } from 'discord.js';
import { HOUR } from '../../../lib/time.js';
import { hasRoom, type MatchSummary, playerIn } from '../../../matches/summary.js';
import { isCausedBy, isRejection } from '../../errors.js';
import { ALERT_LIMITS } from '../../limits.js';
import { alertMessage } from '../../messages/lists/alerts.js';
import { quietWakeTime } from '../../settings/quiet-hours.js';
import type { SendResult } from '../sender.js';
import { canMemberSee } from './audience.js';
import type { ServerJob } from './job.js';

/** Bounds the work for one challenge in a server where thousands want alerts. */
const MOST_CONSIDERED = 200;

/** Null once it can no longer be joined. */
function loadChallenge({ host }: ServerJob, matchId: number): MatchSummary | null {
  const [match] = host.finder.load([matchId]);
  const isOpen = match?.stage === 'challenge' && (match.expiresAt ?? 0) > host.now();
  return isOpen && hasRoom(match) && match.channel.trouble === null ? match : null;
}

function challengerOf({ players }: MatchSummary): string {
  return players[0]?.userId ?? '';
}

function isWithinLimits({ host, store }: ServerJob, match: MatchSummary, userId: string): boolean {
  const { apartMs, sameChallengerApartMs, mostADay, mostPeople } = ALERT_LIMITS;
  const [sent, challenger, now] = [store.alerts.sentTo(userId), challengerOf(match), host.now()];
  return (
    sent.length < mostADay &&
    sent.every(
      ({ at, challengerId }) => now - at >= (challengerId === challenger ? sameChallengerApartMs : apartMs),
    ) &&
    store.alerts.countSentFor(challenger, now - HOUR) < mostPeople
  );
}

export async function chooseWhomToAlert(job: ServerJob, matchId: number): Promise<SendResult> {
  const { host, store, guildId } = job;
  const match = loadChallenge(job, matchId);
  if (!match) return 'done';
  const [game, now] = [match.game.id, host.now()];
  const wakesAt = (userId: string): number => quietWakeTime(host.profiles.get(userId), now) ?? now;
  const chosen = store.alerts
    .waiting(guildId, game, MOST_CONSIDERED)
    .filter((userId) => !playerIn(match, userId) && isWithinLimits(job, match, userId))
    .map((userId) => ({ userId, at: wakesAt(userId) }))
    .sort((one, other) => one.at - other.at)
    .slice(0, ALERT_LIMITS.mostPeople);
  store.transaction(() => {
    for (const { userId } of chosen) {
      store.alerts.noteChosen({ guildId, game, userId }, now);
      job.enqueue({ kind: 'alert', key: `${matchId} ${userId}`, matchId, userId });
    }
    // A second choice, after a crash, would be of other people.
    store.outbox.markDone(job.pending);
  });
  return 'done';
}

/** Discord gives one member's roles without a privileged intent. Null if it refuses. */
async function fetchRoles({ api, store, guildId }: ServerJob, userId: string): Promise<string[] | null> {
  try {
    return ((await api.rest.get(Routes.guildMember(guildId, userId))) as APIGuildMember).roles;
  } catch (error) {
    if (!isRejection(error)) throw error;
    if (isCausedBy(error, 'memberGone')) store.alerts.stopAllIn(guildId, userId);
    return null;
  }
}

export async function deliverAlert(job: ServerJob, matchId: number, userId: string): Promise<SendResult> {
  const { host, store, guildId, guild } = job;
  // It is counted before it is sent, and may then be tried again.
  const isCounted = store.alerts.sentTo(userId).some((sent) => sent.matchId === matchId);
  const loadIfWanted = (): MatchSummary | null => {
    const match = loadChallenge(job, matchId);
    const isOn = store.alerts
      .of(userId)
      .some((each) => each.guildId === guildId && each.game === match?.game.id);
    return match && isOn && !playerIn(match, userId) && (isCounted || isWithinLimits(job, match, userId))
      ? match
      : null;
  };
  if (!guild || !loadIfWanted() || (await job.recover())) return 'done';
  const person = host.profiles.get(userId);
  const at = quietWakeTime(person, host.now());
  if (at !== null) return { at };
  const roleIds = await fetchRoles(job, userId);
  // Anything may have changed while Discord was asked.
  const match = loadIfWanted();
  if (!match || !roleIds || !canMemberSee(guild, match.channel.channelId, userId, roleIds)) return 'done';
  if (!isCounted)
    store.alerts.noteSent({ matchId, userId, challengerId: challengerOf(match), at: host.now() });
  return job.sendDm(userId, { ...alertMessage(match, guild), quiet: person.notify === 'silent' }, '');
}
