import { ApplicationCommandOptionType } from 'discord.js';
import type { Subcommand } from '../../src/discord/interactions/command.js';
import { userOf } from '../../src/discord/interactions/request.js';
import { LEADERS_SHOWN, leaderboardMessage, profileMessage } from '../../src/discord/messages/ratings.js';
import type { Game } from '../../src/kit/game.js';
import { refuse } from '../../src/lib/checked.js';

const NOT_IN_DMS = refuse('Each server has its own ratings. Use this command in one.');

export function leaderboard(game: Game): Subcommand {
  return {
    name: 'leaderboard',
    description: `This server's best players of ${game.title}`,
    run(request) {
      const { host, user, interaction } = request;
      if (interaction.guildId === null) return request.refuse(NOT_IN_DMS);
      const ladder = { guildId: interaction.guildId, game: game.id };
      const leaders = host.ratings.best(ladder, LEADERS_SHOWN);
      return request.say(leaderboardMessage(game, leaders, host.ratings.of(ladder, user.id)));
    },
  };
}

export function profile(game: Game): Subcommand {
  return {
    name: 'profile',
    description: 'A rating with its chart, and head-to-head results',
    options: [
      { type: ApplicationCommandOptionType.User, name: 'user', description: 'Whose, if not your own' },
    ],
    run(request) {
      const { guildId, options } = request.interaction;
      if (guildId === null) return request.refuse(NOT_IN_DMS);
      const named = options.getUser('user');
      if (named?.bot) return request.refuse(refuse('Only people are rated.'));
      const { id, name } = named ? userOf(named, options.getMember('user')) : request.user;
      const found = request.host.ratings.profile({ guildId, game: game.id }, id);
      return request.say(profileMessage(game, name, found, request.display));
    },
  };
}
