import { ApplicationCommandOptionType } from 'discord.js';
import type { CommandRequest, Subcommand } from '../../src/discord/interactions/command.js';
import { userOf } from '../../src/discord/interactions/request.js';
import type { Choices } from '../../src/discord/play/choices.js';
import {
  findOpponent,
  NO_ONLOOKERS,
  OTHER_BOT,
  playComputer,
  postChallenge,
} from '../../src/discord/play/start.js';
import type { Game } from '../../src/kit/game.js';
import { refuse } from '../../src/lib/checked.js';
import { BOTH_SIDES_OPTION, playBothSides } from './both-sides.js';
import { parseChoiceOptions, termsOptions } from './terms.js';

function start(request: CommandRequest, choices: Choices): Promise<void> {
  const { options, client, guildId } = request.interaction;
  if (options.getBoolean('both-sides')) return playBothSides(request, choices);
  const opponent = options.getUser('user');
  if (choices.isExhibition && guildId === null)
    return request.refuse(refuse(`${NO_ONLOOKERS} Start it in a server, or leave \`exhibition\` out.`));
  const meansComputer = opponent
    ? opponent.id === client.user.id
    : choices.level !== undefined || guildId === null;
  if (meansComputer) return playComputer(request, choices);
  if (!opponent) return findOpponent(request, choices);
  if (opponent.bot)
    return request.refuse(refuse(`${OTHER_BOT}, or leave \`user\` out so that anyone may accept.`));
  if (choices.level)
    return request.refuse(refuse('`level` is for playing the computer. Leave it out, or challenge me.'));
  return postChallenge(request, choices, userOf(opponent, options.getMember('user')));
}

export function challenge(game: Game): Subcommand {
  return {
    name: 'challenge',
    description: `Challenge someone to ${game.title}`,
    options: [
      {
        type: ApplicationCommandOptionType.User,
        name: 'user',
        description: 'Your opponent, or this bot for the computer. Leave it out and anyone may accept',
      },
      ...termsOptions(game),
      BOTH_SIDES_OPTION,
    ],
    run(request) {
      const choices = parseChoiceOptions(game, request);
      return choices.ok ? start(request, choices.value) : request.refuse(choices);
    },
  };
}

export function lobby(game: Game): Subcommand {
  return {
    name: 'lobby',
    description: `Open a team match, in which each person takes a ${game.teams?.noun} or more`,
    options: termsOptions(game),
    run(request) {
      const choices = parseChoiceOptions(game, request);
      return choices.ok
        ? postChallenge(request, { ...choices.value, isLobby: true })
        : request.refuse(choices);
    },
  };
}
