import { ApplicationCommandOptionType } from 'discord.js';
import type { Subcommand } from '../../src/discord/interactions/command.js';
import { action } from '../../src/discord/interactions/custom-ids.js';
import type { Game } from '../../src/kit/game.js';
import { LONGEST_TEAM_MESSAGE } from '../../src/matches/limits.js';
import { MATCH_OPTION, onMatch, suggestMatches } from './match-option.js';

export function say(game: Game): Subcommand {
  return {
    name: 'say',
    description: 'Message your side, unseen by the enemy and the channel',
    options: [
      {
        type: ApplicationCommandOptionType.String,
        name: 'message',
        description: 'What to tell them',
        required: true,
        max_length: LONGEST_TEAM_MESSAGE,
      },
      MATCH_OPTION,
    ],
    suggest: { match: suggestMatches(game) },
    run: (request) =>
      onMatch(
        request,
        { game },
        ({ id }) => action('write', id),
        request.interaction.options.getString('message', true),
      ),
  };
}
