// Which tournament a command means.

import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord.js';
import type { CommandRequest, SuggestRequest } from '../../src/discord/interactions/command.js';
import { actorOf, maySee } from '../../src/discord/interactions/controls/tournament.js';
import { hasEnded } from '../../src/discord/messages/tournaments/words.js';
import type { Suggestion } from '../../src/kit/game.js';
import { allow, type Checked, refuse } from '../../src/lib/checked.js';
import { quote } from '../../src/lib/text.js';
import { mayRun } from '../../src/matches/tournaments/commands.js';
import type { TournamentListing } from '../../src/matches/tournaments/index.js';

type AnyRequest = CommandRequest | SuggestRequest;
/** What a command can apply to. */
export type Fit = (tournament: TournamentListing, request: AnyRequest) => boolean;

const STAGES = { open: 'open to join', running: 'under way', over: 'over', cancelled: 'cancelled' } as const;

export const NAME_OPTION: APIApplicationCommandBasicOption = {
  type: ApplicationCommandOptionType.String,
  name: 'name',
  description: 'Which tournament, if this server has several',
  autocomplete: true,
};

export const isUnfinished = (tournament: TournamentListing): boolean => !hasEnded(tournament);
export const isRunByUser: Fit = (tournament, request) => mayRun(tournament, actorOf(request));
export const isPlayedByUser: Fit = (tournament, { host, user }) =>
  isUnfinished(tournament) && host.tournaments.entrantOf(tournament.id, user.id)?.departure === null;

export function labelOf({ name, stage }: TournamentListing): string {
  return `${name} · ${STAGES[stage]}`;
}

export function fold(text: string): string {
  return text.normalize('NFKC').toLowerCase().replace(/\s+/g, ' ').trim();
}

/** Those that have not ended, and then the latest to end. */
function listVisible(request: AnyRequest): TournamentListing[] {
  const { tournaments } = request.host;
  const guildId = request.interaction.guildId ?? '';
  return [...tournaments.openIn(guildId), ...tournaments.endedIn(guildId)].filter((tournament) =>
    maySee(request, guildId, tournament),
  );
}

export function suggestNames(request: SuggestRequest, typed: string): Suggestion[] {
  return listVisible(request)
    .filter(({ name }) => fold(name).includes(fold(typed)))
    .map((tournament) => ({ label: labelOf(tournament), value: `id:${tournament.id}` }));
}

function findNamed(all: readonly TournamentListing[], typed: string): TournamentListing[] {
  const wanted = fold(typed);
  // A phone may send a suggestion's label in place of its value.
  const exact = all.filter((each) =>
    [`id:${each.id}`, fold(each.name), fold(labelOf(each))].includes(wanted),
  );
  return exact.length > 0 ? exact : all.filter(({ name }) => fold(name).includes(wanted));
}

/**
 * Gives those that the first possible of `fits` applies to. Of several that have ended, the latest is meant.
 * If none applies, it gives one all the same, so that the refusal can say why.
 */
export function findTournaments(request: AnyRequest, fits: readonly Fit[]): Checked<TournamentListing[]> {
  const typed = request.interaction.options.getString('name');
  const all = listVisible(request);
  const named = typed === null ? all : findNamed(all, typed);
  if (named.length === 0)
    return refuse(
      typed === null
        ? 'There is no tournament here. `/tournament create` makes one.'
        : `There is no tournament ${quote(typed)} here.`,
    );
  for (const fit of fits) {
    const fitting = named.filter((tournament) => fit(tournament, request));
    if (fitting.length > 0) return allow(fitting.some(isUnfinished) ? fitting : fitting.slice(0, 1));
  }
  return allow(named.slice(0, 1));
}
