import { partition } from 'es-toolkit/array/partition';
import { DamagedMatch } from '../../../../matches/damaged-match.js';
import { type MatchListing, NO_SUCH_MATCH } from '../../../../matches/index.js';
import type { MatchSummary } from '../../../../matches/summary.js';
import type { ListEntry } from '../../../message.js';
import { button, homeRow } from '../../../messages/components.js';
import { tournamentEntry } from '../../../messages/lists/entries.js';
import { inGroup, type ListItem, listMessage } from '../../../messages/lists/list.js';
import {
  backToSeatsRow,
  challengeEntry,
  takeOverScreen,
  vacancyEntry,
  watchEntry,
} from '../../../messages/lists/open-seats.js';
import { type Action, action } from '../../custom-ids.js';
import { keepVisible } from '../../permissions.js';
import type { Request } from '../../request.js';
import { watchFromList } from '../replay.js';

/** Each has its position loaded, to tell which places are still in play. */
const MOST_TAKE_OVERS = 12;

export function matchItems(
  { host }: Request,
  group: string,
  listed: readonly MatchListing[],
  describe: (match: MatchSummary) => ListEntry,
): ListItem[] {
  return inGroup(group, listed, ({ id }) => host.finder.load([id]).map(describe)[0] ?? null);
}

function takeOverItems(
  { host, user }: Request,
  guildId: string,
  running: readonly MatchListing[],
): ListItem[] {
  const shortHanded = new Set(host.finder.shortHandedIn(guildId));
  const newest = running.filter(({ id }) => shortHanded.has(id)).slice(0, MOST_TAKE_OVERS);
  const entries = host.finder.load(newest.map(({ id }) => id)).flatMap((match) => {
    try {
      const posts = host.views.vacancies(match.id, user.id);
      return posts.ok ? [vacancyEntry(match, posts.value)] : [];
    } catch (error) {
      if (error instanceof DamagedMatch) return [];
      throw error;
    }
  });
  return inGroup('Places to take over', entries, (entry) => entry);
}

function showList(request: Request, page: string | undefined): Promise<void> {
  const { host, user, interaction } = request;
  const { guildId } = interaction;
  if (guildId === null)
    return request.say({ content: 'Open seats belong to a server. Use `/play` in one.', rows: [homeRow()] });
  const open = keepVisible(interaction, host.finder.listOpenIn(guildId));
  const [challenges, running] = partition(open, ({ stage }) => stage === 'challenge');
  const tournaments = keepVisible(interaction, host.tournaments.openIn(guildId));
  const [toEnter, toFollow] = partition(tournaments, ({ stage }) => stage === 'open');
  const seats = [
    ...matchItems(request, 'Looking for players', challenges, (match) => challengeEntry(match, user.id)),
    ...inGroup('Tournaments to enter', toEnter, (each) => tournamentEntry(host.games, each)),
    ...takeOverItems(request, guildId, running),
  ];
  return request.say(
    listMessage({
      title: 'Open seats',
      note:
        seats.length === 0
          ? 'Nobody is looking for a game. Pick one from **Home** and find an opponent, or turn on **Alerts**.'
          : null,
      items: [
        ...seats,
        ...inGroup('Tournaments under way', toFollow, (each) => tournamentEntry(host.games, each)),
        ...matchItems(request, `Being played · ${running.length}`, running, watchEntry),
      ],
      empty: '',
      page,
      turnsPage: action('open-seats', 0, 'page'),
      extra: button('Alerts', action('alerts')),
    }),
  );
}

function showVacancies(request: Request, matchId: number): Promise<void> {
  const match = request.host.views.summary(matchId);
  const posts = request.host.views.vacancies(matchId, request.user.id);
  if (!match || !posts.ok) return request.refuse(posts.ok ? NO_SUCH_MATCH : posts, [backToSeatsRow()]);
  return request.say(takeOverScreen(match, posts.value));
}

export function openSeats(request: Request, { matchId, args: [what, page] }: Action): Promise<void> {
  if (what === 'watch') return watchFromList(request, matchId);
  return what === 'take-over' ? showVacancies(request, matchId) : showList(request, page);
}
