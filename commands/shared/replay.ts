import { ApplicationCommandOptionType } from 'discord.js';
import type { CommandRequest, Subcommand, SuggestRequest } from '../../src/discord/interactions/command.js';
import { perform } from '../../src/discord/interactions/controls/index.js';
import { onlookerOf } from '../../src/discord/interactions/controls/replay.js';
import { action } from '../../src/discord/interactions/custom-ids.js';
import { viewAction } from '../../src/discord/interactions/view-ids.js';
import { rivals } from '../../src/discord/messages/players.js';
import { labelName, turnCount } from '../../src/discord/messages/text.js';
import type { Game } from '../../src/kit/game.js';
import { allow, type Checked, refuse } from '../../src/lib/checked.js';
import { quote } from '../../src/lib/text.js';
import { viewersFor } from '../../src/matches/replays/index.js';
import type { MatchSummary } from '../../src/matches/summary.js';
import { MATCH_OPTION, parseMatchNumber } from './match-option.js';

function mayWatch(
  request: CommandRequest | SuggestRequest,
  game: Game,
  match: MatchSummary | null | undefined,
): match is MatchSummary {
  return match?.game === game && viewersFor(match, onlookerOf(request)).length > 0;
}

/** The likeliest first: this thread's, the person's own, then the server's. A GIF needs a finished one. */
function replayable(request: CommandRequest | SuggestRequest, game: Game): MatchSummary[] {
  const { host, user, interaction } = request;
  const { guildId, channelId, options } = interaction;
  const { underWay, ended } = host.finder.listFor(game, user.id);
  const found = [
    host.finder.ofThread(channelId),
    ...(options.getBoolean('gif') ? [...ended, ...underWay] : [...underWay, ...ended]),
    ...(guildId === null ? [] : host.finder.finishedIn(guildId, game)),
  ]
    .filter((match) => mayWatch(request, game, match))
    .filter(({ stage }) => stage === 'over' || stage === 'play');
  return [...new Map(found.map((match) => [match.id, match])).values()];
}

function matchMeant(request: CommandRequest, game: Game): Checked<MatchSummary> {
  const { host, interaction } = request;
  const typed = interaction.options.getString('match');
  const match = typed ? host.views.summary(parseMatchNumber(typed) ?? 0) : replayable(request, game)[0];
  if (mayWatch(request, game, match)) return allow(match);
  return refuse(
    typed
      ? `${quote(typed)} is not one of your matches, nor one in a channel that you can see.`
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
        description: `An animation of it${game.hidesNothing ? '' : ', with the fog lifted'}`,
      },
    ],
    suggest: {
      match: (request, typed) =>
        replayable(request, game)
          .map((match) => ({
            label: `#${match.id} · ${rivals(match, labelName)} · ${turnCount(match, match.turn)}${match.stage === 'over' ? '' : ' so far'}`,
            value: String(match.id),
          }))
          .filter(({ label }) => label.toLowerCase().includes(typed.trim().toLowerCase())),
    },
    run(request) {
      const meant = matchMeant(request, game);
      if (!meant.ok) return request.refuse(meant);
      const { id, stage } = meant.value;
      const wantsGif = request.interaction.options.getBoolean('gif');
      return perform(
        request,
        wantsGif ? action('film', id) : viewAction(id, { turn: stage === 'over' ? 0 : null }),
      );
    },
  };
}
