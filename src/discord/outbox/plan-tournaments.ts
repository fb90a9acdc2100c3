// Which messages a change to a tournament calls for. The start of each of its matches is told in plan.ts.

import { SECOND } from '../../lib/time.js';
import type { TournamentEvent } from '../../matches/tournaments/events.js';
import type { ServerItem, TournamentNews, TournamentPost } from '../../store/tables/discord/outbox-items.js';

/** The standings wait this long, so that a burst of joins or results costs one edit. */
export const STANDINGS_DELAY_MS = SECOND;
/** The winner is announced below the last match's own result, which has a picture to draw. */
const END_DELAY_MS = 2 * SECOND;

export function standingsItem(tournamentId: number): ServerItem {
  return { kind: 'standings', key: String(tournamentId) };
}

/** `version` keeps apart what rightly says the same twice, such as two no-shows. */
export function newsItem(
  tournamentId: number,
  userId: string,
  news: TournamentNews,
  version: number,
): ServerItem {
  const key = `${tournamentId} ${userId} ${news.type === 'result' ? news.pairing : news.type} ${version}`;
  return { kind: 'tournament-news', key, tournamentId, userId, news };
}

function postItem(tournamentId: number, post: TournamentPost): ServerItem {
  return {
    kind: 'tournament-post',
    key: `${tournamentId} ${Object.values(post).join(' ')}`,
    tournamentId,
    post,
  };
}

export function planTournamentMessages({
  tournamentId,
  version,
  change,
}: TournamentEvent): (ServerItem & { readonly delayMs?: number })[] {
  const standings = { ...standingsItem(tournamentId), delayMs: STANDINGS_DELAY_MS };
  const audience = (about: Extract<ServerItem, { kind: 'tournament-audience' }>['about']): ServerItem => ({
    kind: 'tournament-audience',
    key: `${tournamentId} ${Object.values(about).join(' ')}`,
    tournamentId,
    version,
    about,
  });
  switch (change.type) {
    case 'created':
      // The answer to the command is its message.
      return [];
    case 'departed':
      return change.departure === 'left'
        ? [standings]
        : [standings, newsItem(tournamentId, change.userId, { type: change.departure }, version)];
    case 'paired': {
      const round = { type: 'round', round: change.round } as const;
      return [standings, postItem(tournamentId, round), audience(round)];
    }
    case 'decided':
      return [
        standings,
        ...(change.decidedBy === 'play' ? [] : [audience({ type: 'result', pairing: change.pairing })]),
        ...(change.isAfterEnd ? [postItem(tournamentId, { type: 'correction', version })] : []),
      ];
    case 'ended':
      return [
        standingsItem(tournamentId),
        { ...postItem(tournamentId, { type: 'end' }), delayMs: END_DELAY_MS },
        audience({ type: 'end' }),
      ];
    default:
      return [standings];
  }
}
