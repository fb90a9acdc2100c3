import { maxBy } from 'es-toolkit/array/maxBy';
import type { Game } from '../kit/game.js';
import { DAY, MINUTE } from '../lib/time.js';
import type { MatchChannel } from '../store/tables/channels.js';
import type { MatchListing, Practice, Stage } from '../store/tables/matches.js';
import type { Context } from './context.js';
import { SILENT_TURNS_TO_REPLACE } from './limits.js';
import { loadSummaries } from './summarise.js';
import { isUnderWay, isWaitingFor, type MatchSummary, playerIn } from './summary.js';

/** A command typed this soon after a match ended there was meant for it, not for one elsewhere. */
const JUST_ENDED_MS = 10 * MINUTE;
/** A command typed this soon after a look at a private board may be meant for that. A turn can take long to plan. */
const AT_HAND_MS: Record<Practice | 'match', number> = {
  match: 10 * MINUTE,
  lesson: 10 * MINUTE,
  'both-sides': DAY,
};
const RECENT_MATCHES = 5;
const RECENT_PRACTICE = 2;
const NEWEST_IN_GUILD = 200;
const MOST_CHALLENGES_READ = 200;
const NEWEST_FINISHED = 50;

export interface Search {
  readonly game: Game;
  readonly userId: string;
  readonly guildId: string | null;
  readonly channelId: string;
  /** The stage that the command is for, if it is for only one. */
  readonly stage?: Stage;
  /** The command works on one's own challenge or lobby too. */
  readonly takesChallenges?: boolean;
}

export interface MatchList {
  /** Those waiting for the player come first, by deadline. */
  readonly underWay: MatchSummary[];
  readonly challenges: MatchSummary[];
  /** The latest first. Practice never takes the place of a real match here. */
  readonly ended: MatchSummary[];
}

function byUrgency(open: readonly MatchSummary[], userId: string): MatchSummary[] {
  const urgencyOf = (summary: MatchSummary): number =>
    summary.practice
      ? Number.MAX_VALUE
      : (isWaitingFor(summary, userId) && playerIn(summary, userId)?.deadline) || Number.MAX_SAFE_INTEGER;
  return open.filter(isUnderWay).sort((one, other) => urgencyOf(one) - urgencyOf(other));
}

export class Finder {
  constructor(private readonly context: Context) {}

  /** A person's matches of one game, or with null of all. */
  listFor(game: Game | null, userId: string): MatchList {
    const list = this.#listWithEndedLesson(game, userId);
    return { ...list, ended: list.ended.filter(({ practice }) => practice !== 'lesson') };
  }

  /** A lesson that has just ended still stops a repeat of its last move from landing in another match. */
  #listWithEndedLesson(game: Game | null, userId: string): MatchList {
    const { matches } = this.context.store;
    const load = (ids: number[]): MatchSummary[] =>
      loadSummaries(this.context, ids).filter((summary) => summary.game === (game ?? summary.game));
    const ended = (practice: Practice | null, limit: number): number[] =>
      matches.endedOf(userId, game?.id ?? null, practice, limit);
    const open = load([...matches.openOf(userId), ...matches.challengesTo(userId)]);
    return {
      underWay: byUrgency(open, userId),
      challenges: open.filter(({ stage }) => stage === 'challenge'),
      ended: load([
        ...ended(null, RECENT_MATCHES),
        ...ended('both-sides', RECENT_PRACTICE),
        ...ended('lesson', 1),
      ]).sort((one, other) => (other.endedAt ?? 0) - (one.endedAt ?? 0) || other.id - one.id),
    };
  }

  /** A person's matches that are under way, in every game. Those that wait for them come first, by deadline. */
  underWayFor(userId: string): MatchSummary[] {
    return byUrgency(loadSummaries(this.context, this.context.store.matches.openOf(userId)), userId);
  }

  /** The id of the match that waits for the person with the nearest deadline, apart from one. It loads no match. */
  nextWaitingFor(userId: string, exceptMatch: number): number | null {
    return this.context.store.matches.nextWaitingFor(userId, exceptMatch);
  }

  /** A server's matches under way, and the challenges and lobbies that anyone may join. Newest first. */
  listOpenIn(guildId: string): MatchListing[] {
    return this.context.store.matches.listOpenIn(guildId);
  }

  /** The ids of a server's matches that may have a place to take over. Only `views.vacancies` can tell for sure. */
  shortHandedIn(guildId: string): number[] {
    return this.context.store.teams.shortHandedIn(guildId, SILENT_TURNS_TO_REPLACE);
  }

  /** The channels of open matches and tournaments, in every server. */
  channelsInUse(): string[] {
    return this.context.store.matches.channelsInUse();
  }

  /** Leaves out any that cannot be read. */
  load(ids: readonly number[]): MatchSummary[] {
    return loadSummaries(this.context, ids);
  }

  /** The challenges that name this person, oldest first. */
  challengesTo(userId: string): MatchSummary[] {
    const ids = this.context.store.matches.challengesTo(userId).slice(0, MOST_CHALLENGES_READ);
    return loadSummaries(this.context, ids).filter(({ stage }) => stage === 'challenge');
  }

  /** A game's challenges and lobbies that anyone may join, oldest first. Each is loaded only when it is reached. */
  *waitingIn(
    guildId: string,
    game: Game,
    isVisible: (channel: MatchChannel) => boolean,
  ): Generator<MatchSummary> {
    const { store, uptime } = this.context;
    for (const id of store.matches
      .waitingIn(guildId, game.id, uptime.now(), MOST_CHALLENGES_READ)
      .reverse()) {
      const channel = store.channels.find(id);
      if (channel && isVisible(channel)) yield* loadSummaries(this.context, [id]);
    }
  }

  /** Every open match and challenge that can be read. */
  allOpen(): MatchSummary[] {
    return loadSummaries(this.context, this.context.store.matches.allOpen());
  }

  /** Returns only the newest, since autocomplete calls this at each keystroke. */
  openIn(guildId: string): MatchSummary[] {
    return loadSummaries(this.context, this.context.store.matches.openIn(guildId, NEWEST_IN_GUILD));
  }

  finishedIn(guildId: string, game: Game): MatchSummary[] {
    return loadSummaries(
      this.context,
      this.context.store.matches.finishedIn(guildId, game.id, NEWEST_FINISHED),
    );
  }

  /** The match that a thread belongs to. */
  ofThread(channelId: string): MatchSummary | null {
    const id = this.context.store.channels.matchOfThread(channelId);
    return loadSummaries(this.context, id === null ? [] : [id])[0] ?? null;
  }

  /**
   * The matches that a command could mean. Practice comes into it only if its player has just been at it, or has no
   * other match. It then never takes the place of a real match that fits, and its player is asked.
   */
  candidates(search: Search): MatchSummary[] {
    const { game, userId, channelId, stage } = search;
    const { store, now } = this.context;
    const { underWay, challenges, ended } = this.#listWithEndedLesson(game, userId);
    const isReal = ({ practice }: MatchSummary): boolean => practice === null;
    const nearest = this.#nearest(search, {
      underWay: underWay.filter(isReal),
      challenges,
      ended: ended.filter(isReal),
    });
    const isRecent = ({ endedAt }: MatchSummary): boolean =>
      endedAt === null || now() - endedAt < JUST_ENDED_MS;
    const lookedAt = ({ id }: MatchSummary): number =>
      Math.max(...store.matches.seats(id).map((seat) => (seat.userId === userId ? seat.lookedAt : 0)));
    const fits = (summary: MatchSummary): boolean => summary.stage === (stage ?? summary.stage);
    const isAtHand = (summary: MatchSummary, others: readonly MatchSummary[]): boolean =>
      now() - lookedAt(summary) < AT_HAND_MS[summary.practice ?? 'match'] &&
      others.every((each) => lookedAt(each) < lookedAt(summary));
    // A private match has no channel of its own, so it is wherever its player has just looked at it.
    const isInThread = nearest.some((summary) => summary.channel.threadId === channelId && isRecent(summary));
    const privateAtHand = underWay
      .filter((summary) => !isInThread && isReal(summary) && summary.channel.guildId === null)
      .filter((summary) => fits(summary) && isAtHand(summary, nearest));
    const isOwnAndOpen = (summary: MatchSummary): boolean =>
      summary.endedAt === null && Boolean(playerIn(summary, userId));
    const real = privateAtHand.length > 0 ? [...nearest.filter(isOwnAndOpen), ...privateAtHand] : nearest;
    const practices = [...underWay.toReversed(), ...ended].filter((summary) => !isReal(summary));
    const practice = maxBy(practices.filter(isRecent), lookedAt);
    if (!practice) return real.length > 0 ? real : practices.slice(0, 1);

    // Practice can be opened in any channel, so only a match's own thread rules it out, unless it began there.
    if (isInThread && practice.channel.channelId !== channelId) return real;
    if (!isAtHand(practice, real)) return real.some(isRecent) ? real : [practice];
    const playing = real.filter((summary) => isUnderWay(summary) && fits(summary));
    return playing.length > 0 && isUnderWay(practice) && !fits(practice) ? playing : [...playing, practice];
  }

  /**
   * The real matches that a command could mean, from the nearest place that has any: this thread
   * or channel, the server, anywhere. Whose turn it is never decides, because a move typed
   * twice would then land in a second match.
   */
  #nearest(
    { game, userId, guildId, channelId, stage, takesChallenges }: Search,
    { underWay, challenges, ended }: MatchList,
  ): MatchSummary[] {
    const here = ({ channel }: MatchSummary): boolean =>
      channel.channelId === channelId || channel.threadId === channelId;
    const waiting = takesChallenges ? challenges : [];
    const own = waiting.filter((summary) => playerIn(summary, userId));
    const fitting = [...underWay.filter((summary) => (stage ?? summary.stage) === summary.stage), ...own];
    const threadMatch = this.ofThread(channelId);
    const endedHere = [
      ...(threadMatch && playerIn(threadMatch, userId) ? [threadMatch] : []),
      ...ended.filter(
        (summary) => here(summary) && this.context.now() - (summary.endedAt ?? 0) < JUST_ENDED_MS,
      ),
    ].filter((summary) => summary.game === game);
    // An army can be pasted anywhere, since it waits for Ready. A move is final, so it keeps to its channel.
    const nearMisses =
      stage === 'setup' ? [] : [underWay.filter(here), waiting.filter(here), endedHere.slice(0, 1)];
    // Outside a guild, any match's board can be at hand, so no match is nearer than another.
    const nearest =
      guildId === null
        ? [[...fitting, ...(fitting.some(here) || stage === 'setup' ? [] : endedHere.slice(0, 1))]]
        : [
            fitting.filter(here),
            ...nearMisses,
            fitting.filter(({ channel }) => channel.guildId === guildId),
            fitting,
          ];
    const byDistance = [...nearest, underWay.slice(0, 1), challenges.slice(-1), ended.slice(0, 1)];
    return byDistance.find((matches) => matches.length > 0) ?? [];
  }
}
