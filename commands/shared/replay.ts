import { ApplicationCommandOptionType } from 'discord.js';
import { action } from '../../src/discord/actions.js';
import type { CommandRequest, Subcommand, SuggestRequest } from '../../src/discord/command.js';
import { perform } from '../../src/discord/controls/index.js';
import { viewAction } from '../../src/discord/messages/components.js';
import { countOf, labelName } from '../../src/discord/messages/text.js';
import type { Game } from '../../src/games/game.js';
import { quote } from '../../src/games/quote.js';
import { allow, type Checked, refuse } from '../../src/games/rules.js';
import type { MatchInfo } from '../../src/matches/info.js';
import { viewersFor } from '../../src/matches/replays/index.js';
import { MATCH_OPTION, parseMatchNumber } from './match-option.js';

/** The likeliest first: this thread's, the person's own, then the server's. */
function replayable({ host, user, interaction }: CommandRequest | SuggestRequest, game: Game): MatchInfo[] {
  const { guildId, channelId } = interaction;
  const { underWay, ended } = host.finder.listFor(game, user.id);
  const found = [
    host.finder.ofThread(channelId),
    ...ended,
    ...underWay,
    ...(guildId === null ? [] : host.finder.finishedIn(guildId, game)),
  ].filter(
    (info): info is MatchInfo => info?.game === game && (info.stage === 'over' || info.stage === 'play'),
  );
  return [...new Map(found.map((info) => [info.id, info])).values()];
}

function matchMeant(request: CommandRequest, game: Game): Checked<MatchInfo> {
  const { host, user, interaction } = request;
  const typed = interaction.options.getString('match');
  const info = typed ? host.views.info(parseMatchNumber(typed) ?? 0) : replayable(request, game)[0];
  if (info?.game === game && viewersFor(info, { userId: user.id, guildId: interaction.guildId }).length > 0)
    return allow(info);
  return refuse(
    typed
      ? `${quote(typed)} is not one of your matches, nor one of this server's.`
      : 'There is no match to replay yet.',
  );
}

export function replay(game: Game): Subcommand {
  return {
    name: 'replay',
    description: 'Step through a match, or get a finished one as a GIF',
    options: [
      { ...MATCH_OPTION, description: "Any of your matches or this server's. By default your latest" },
      {
        type: ApplicationCommandOptionType.Boolean,
        name: 'gif',
        description: 'An animation of it, with the fog lifted',
      },
    ],
    suggest: {
      match: (request, typed) =>
        replayable(request, game)
          .map(({ id, players, turn, stage }) => ({
            label: `#${id} · ${players.map(labelName).join(' vs ')} · ${countOf(turn, 'move')}${stage === 'over' ? '' : ' so far'}`,
            value: String(id),
          }))
          .filter(({ label }) => label.toLowerCase().includes(typed.trim().toLowerCase())),
    },
    run(request) {
      const meant = matchMeant(request, game);
      if (!meant.ok) return request.refuse(meant);
      const { id, stage } = meant.value;
      const wantsGif = request.interaction.options.getBoolean('gif');
      return perform(request, wantsGif ? action('film', id) : viewAction(id, '', stage === 'over' ? 0 : ''));
    },
  };
}
