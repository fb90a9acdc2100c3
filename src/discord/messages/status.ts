import type { Timing } from '../../kit/clock.js';
import { describeSettings } from '../../kit/options.js';
import { isAbandoned } from '../../kit/rules.js';
import { listOf, present } from '../../lib/text.js';
import { DAY } from '../../lib/time.js';
import type { VoidReason } from '../../matches/endings.js';
import type { Trouble } from '../../matches/index.js';
import { isUnderWay, type MatchInfo, type PlayerInfo, playersOn } from '../../matches/info.js';
import { REMOVED_GUILD_PLAYS_MS, SILENT_TURNS_TO_FORFEIT } from '../../matches/limits.js';
import { type Namer, withSide } from './players.js';
import { channelMention, duration, promptOf, relativeTime, roughDuration, taskOf } from './text.js';

const VOID_REASONS: Record<VoidReason, string> = {
  declined: 'The challenge was declined.',
  withdrawn: 'The challenge was cancelled.',
  unposted: 'I could not post your challenge in its channel, so it is cancelled. Challenge again in another.',
  expired: 'The challenge expired.',
  'missed-setup': 'Called off with no result: a side did not place in time.',
  left: 'Called off with no result: a player left before the battle began.',
  aborted: 'Called off with no result by a server manager.',
  removed: "Called off with no result: I was removed from the match's server, whose data I must now delete.",
  restored: 'This match has ended, but its last moves were lost when the bot was restored from a backup.',
  unavailable: `Called off with no result: the match's server has been unavailable for ${REMOVED_GUILD_PLAYS_MS / DAY} days.`,
  damaged: 'Called off with no result: the stored match could not be read.',
};

export function describeTiming({ clock }: Timing, penalty = 'forfeit'): string {
  if (clock.kind === 'idle') return `no clock, abandoned after ${duration(clock.idleMs)} idle`;
  if (clock.kind === 'deadline') {
    return `${duration(clock.turnMs)} a turn, ${SILENT_TURNS_TO_FORFEIT} missed in a row ${penalty}`;
  }
  const cap = clock.capMs ? `, at most ${duration(clock.capMs)}` : '';
  return `${duration(clock.startMs)} each, plus ${duration(clock.incrementMs)} a move${cap}`;
}

/** The scenario and the optional rules in force. */
export function settingsPhrase({ game, settings }: MatchInfo): string {
  return describeSettings(game.options ?? [], settings).join(', ');
}

export function termsPhrase(info: MatchInfo): string {
  const clock = describeTiming(info.timing, info.team ? 'lose the place' : 'forfeit');
  return [settingsPhrase(info), `Pace: ${info.pace} (${clock})`].filter(Boolean).join('. ');
}

export function resultLine(info: MatchInfo, name: Namer): string | null {
  if (!info.result) return null;
  const { reason } = info.result;
  if (info.stage === 'void') return VOID_REASONS[reason as VoidReason];
  const { winner } = info.result;
  if (isAbandoned(info.result)) return 'Abandoned with no winner: nobody moved in time.';
  const hostEndings: Record<string, string> = {
    resignation: 'by resignation',
    agreement: 'by agreement',
    timeout: 'on time',
  };
  const how = hostEndings[reason] ?? info.game.ui.explainEnding(reason);
  if (!winner) return `🤝 A **draw** ${how}.`;
  return `🏆 ${withSide(info, winner, name)} **${playersOn(info, winner).length > 1 ? 'win' : 'wins'}** ${how}.`;
}

export function deadlinePhrase(info: MatchInfo, { deadline, awayUntil }: PlayerInfo): string | null {
  if (deadline === null) return null;
  if (info.isClockStopped) return 'the clock is stopped';
  const idles = info.stage === 'play' && info.timing.clock.kind === 'idle';
  const due = `${idles ? 'abandoned' : 'time runs out'} ${relativeTime(deadline)}`;
  return awayUntil === null ? due : `back from vacation ${relativeTime(awayUntil)}, ${due}`;
}

/** Those who give orders at once share a line, unless a vacation gives them different deadlines. */
function awaitedLines(info: MatchInfo, name: Namer, you: string | null): string[] {
  const awaited = info.players.filter(({ waiting }) => waiting);
  const own = awaited.find(({ seat }) => seat === you);
  const others = awaited.filter((player) => player !== own && !player.isComputer);
  if (!own && others.length === 0) return awaited.length > 0 ? ['The computer is thinking…'] : [];
  const ownDue = own && deadlinePhrase(info, own);
  const groups = [...new Set(others.map((player) => deadlinePhrase(info, player)))].map((due) => {
    const names = others.filter((player) => deadlinePhrase(info, player) === due).map(name);
    return [`${own ? 'Also waiting' : 'Waiting'} for ${listOf(names)}`, due !== ownDue && due];
  });
  return [...(own ? [[`**${promptOf(info)}**`, ownDue]] : []), ...groups].map((parts) =>
    parts.filter(Boolean).join(' · '),
  );
}

/** Whom the match is waiting for. `you` is the reader's seat, if they have one. */
export function turnLines(info: MatchInfo, name: Namer, you: string | null): string[] {
  if (info.pausedUntil !== null && info.isClockStopped) return ['⏸️ **Paused** by agreement.'];
  if (info.pausedUntil !== null)
    return [`⏸️ **Paused** by agreement. Play resumes ${relativeTime(info.pausedUntil)} at the latest.`];
  if (info.game.teams) return awaitedLines(info, name, you);
  return info.players.flatMap((player) => {
    const isYou = player.seat === you;
    // The computer places at once, and a panel that says otherwise would read as "wait".
    if (player.isComputer)
      return player.waiting && info.stage === 'play' ? [`${name(player)} is thinking…`] : [];
    if (!player.waiting) return info.stage === 'setup' && !isYou ? [`${name(player)} is ready.`] : [];
    const doing =
      info.stage === 'setup'
        ? `${name(player)} is placing`
        : `${withSide(info, player.side, name)} to ${taskOf(info)}`;
    return [present([isYou ? `**${promptOf(info)}**` : doing, deadlinePhrase(info, player)]).join(' · ')];
  });
}

/** The time in hand of those whose clocks are stopped. */
export function banksPhrase(info: MatchInfo): string | null {
  if (info.stage !== 'play' || info.timing.clock.kind !== 'bank') return null;
  const stopped = info.players.filter(({ deadline, isComputer }) => deadline === null && !isComputer);
  return listOf(
    stopped.map(({ side, bankMs }) => `${info.game.seatName(side)} has ${roughDuration(bankMs)}`),
  );
}

export function troubleLine(info: MatchInfo): string | null {
  const { trouble, channelId, isPrivateThread } = info.venue;
  if (!isUnderWay(info)) return null;
  const stopped = 'Meanwhile the clock is stopped, and you can still play in DMs.';
  if (info.isClockStopped && trouble !== 'removed')
    return `⚠️ Discord reports that this match's server is unavailable. ${stopped}`;
  if (trouble === null) return null;
  const move = `use \`/${info.game.id} here\` in another channel of that server`;
  const advice: Record<Trouble, string> = {
    permissions: isPrivateThread
      ? `I cannot post in the private thread ${channelMention(channelId)}. Mention me there, which brings me back in. If that does not help, ask a server manager to give me View Channel, Send Messages in Threads and Attach Files in its channel, or ${move}.`
      : `I cannot post in ${channelMention(channelId)}. Ask a server manager to give me View Channel, Send Messages and Attach Files there, or ${move}.`,
    locked: `The thread ${channelMention(channelId)} is locked. Ask a moderator to unlock it, or ${move}.`,
    gone: `This match's channel was deleted. To bring the public board back, ${move}.`,
    removed: `I was removed from this match's server. Unless a server manager invites me back within ${REMOVED_GUILD_PLAYS_MS / DAY} days of that, the match is called off.`,
  };
  return `⚠️ ${advice[trouble]} ${trouble === 'removed' ? stopped : 'The match goes on, here or in DMs.'}`;
}
