import type { Command, CommandRequest, Subcommand } from '../../src/discord/interactions/command.js';
import { perform } from '../../src/discord/interactions/controls/index.js';
import { action } from '../../src/discord/interactions/custom-ids.js';
import { guideMessage } from '../../src/discord/messages/private/screens.js';
import { hasDeadlines } from '../../src/discord/play/choices.js';
import type { Game } from '../../src/kit/game.js';
import { isUnderWay } from '../../src/matches/summary.js';
import { challenge, lobby } from './challenge.js';
import { forgetMe } from './forget-me.js';
import { matchCommand } from './match-option.js';
import { leaderboard, profile } from './ratings.js';
import { replay } from './replay.js';
import { say } from './say.js';
import { settings } from './settings.js';
import { vacation } from './vacation.js';

function learn(game: Game): Subcommand {
  return {
    name: 'learn',
    description: `Learn ${game.title} by playing a lesson of a few minutes`,
    run: (request) => perform(request, action('learn', 0, game.id)),
  };
}

/** Someone who is playing gets the rules of that match. */
function showGuide(request: CommandRequest, game: Game): Promise<void> {
  const {
    host,
    user,
    interaction: { guildId, channelId },
    display,
  } = request;
  const [match] = host.finder.candidates({ game, userId: user.id, guildId, channelId }).filter(isUnderWay);
  return request.say(guideMessage(match ?? { game }, display));
}

/** A game's slash command: its own subcommands, and those that every game has. */
export function gameCommand(game: Game, description: string, own: readonly Subcommand[]): Command {
  const subcommands: Subcommand[] = [
    challenge(game),
    matchCommand(game, 'board', 'Open your private board', ({ id }) => action('board', id)),
    ...own,
    ...(game.teams ? [lobby(game), say(game)] : []),
    {
      name: 'matches',
      description: 'List your matches',
      run: (request) => perform(request, action('my-matches', 0, game.id)),
    },
    {
      name: 'rules',
      description: `How to play ${game.title}`,
      run: (request) => showGuide(request, game),
    },
    ...(game.lesson ? [learn(game)] : []),
    matchCommand(
      game,
      'here',
      'Bring the public board down to the foot of the channel',
      ({ id }) => action('lower', id),
      { takesChallenges: game.teams !== undefined },
    ),
    matchCommand(game, 'draw', 'Offer a draw, or accept one', ({ id }) => action('offer', id, 'draw')),
    matchCommand(game, 'pause', 'Offer or accept a pause', ({ id }) => action('offer', id, 'pause')),
    matchCommand(game, 'resume', 'Offer or agree to end a pause', ({ id }) => action('offer', id, 'resume')),
    ...(hasDeadlines(game)
      ? [
          matchCommand(game, 'extend', 'Offer or agree to give this turn more time', ({ id }) =>
            action('offer', id, 'extend'),
          ),
        ]
      : []),
    matchCommand(game, 'resign', 'Give up a match, after confirming', ({ id }) => action('resign', id), {
      takesChallenges: true,
    }),
    replay(game),
    leaderboard(game),
    profile(game),
    settings,
    vacation,
    forgetMe,
  ];
  return { name: game.id, description, subcommands };
}
