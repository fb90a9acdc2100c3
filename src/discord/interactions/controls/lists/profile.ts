import { button, homeRow } from '../../../messages/components.js';
import { type GameRecord, type NamedServer, overviewMessage } from '../../../messages/lists/profile.js';
import { profileMessage } from '../../../messages/ratings.js';
import { type Action, action } from '../../custom-ids.js';
import type { Request } from '../../request.js';

export function nameServer({ interaction }: Request, id: string): NamedServer {
  return { id, name: interaction.client.guilds.cache.get(id)?.name ?? 'a former server' };
}

/** With no server it shows the total, and each game's rating from where it was last played. */
export function showProfile(
  request: Request,
  guildId: string | null,
  note: string | null = null,
): Promise<void> {
  const { host, user, interaction } = request;
  const all = host.ratings.resultsOf(user.id);
  // A match against the computer that is started from `/play` is private, and belongs to no server.
  const places = interaction.guildId === null ? [guildId] : [guildId, null];
  const records = host.games.map((game): GameRecord => {
    const results = all.filter(
      (each) => each.game === game.id && (guildId === null || places.includes(each.guildId)),
    );
    const ratedIn =
      guildId ?? results.find((each) => each.guildId !== null && !each.isAgainstComputer)?.guildId;
    if (!ratedIn) return { game, results, server: null, standing: null };
    const standing = host.ratings.of({ guildId: ratedIn, game: game.id }, user.id);
    return { game, results, server: nameServer(request, ratedIn), standing };
  });
  const playedIn = interaction.guildId === null ? new Set(all.flatMap((each) => each.guildId ?? [])) : [];
  const servers = [...playedIn].map((id) => nameServer(request, id));
  const server = guildId === null ? null : nameServer(request, guildId);
  return request.say(
    overviewMessage({ name: user.name, server, hasPrivate: places.includes(null), servers, records, note }),
  );
}

export function profile(request: Request, { args: [asked, gameId] }: Action): Promise<void> {
  const { host, user, interaction } = request;
  // In a DM the id names the server, and a forged one must not tell the name of a stranger's.
  const guildId =
    interaction.guildId ??
    host.ratings.resultsOf(user.id).find((each) => each.guildId === asked)?.guildId ??
    null;
  const game = host.games.find(({ id }) => id === gameId);
  if (!game || guildId === null) return showProfile(request, guildId);
  const found = host.ratings.profile({ guildId, game: game.id }, user.id);
  const where = interaction.guildId === null ? nameServer(request, guildId) : undefined;
  const rows = [homeRow(button('All games', action('profile', 0, guildId)))];
  return request.say({ ...profileMessage(game, user.name, found, request.display, where), rows });
}
