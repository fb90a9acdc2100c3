import { ApplicationCommandOptionType } from 'discord.js';
import { answerPublicly } from '../../src/discord/callback.js';
import type { CommandRequest, Subcommand } from '../../src/discord/command.js';
import { isRejection } from '../../src/discord/errors.js';
import { challengeMessage } from '../../src/discord/messages/public.js';
import { describeTiming } from '../../src/discord/messages/status.js';
import { checkChannel } from '../../src/discord/permissions.js';
import { PACES } from '../../src/games/clock.js';
import type { Game } from '../../src/games/game.js';
import { refuse } from '../../src/games/rules.js';

async function run(game: Game, request: CommandRequest): Promise<void> {
  const { host, interaction, user } = request;
  const opponent = interaction.options.getUser('user');
  if (opponent?.bot) {
    const why = opponent.id === interaction.client.user.id ? 'I only referee' : 'Another bot cannot play';
    return request.refuse(
      refuse(`${why}. Challenge a person, or leave \`user\` out so that anyone may accept.`),
    );
  }
  const channel = checkChannel(host, interaction);
  if (!channel.ok) return request.refuse(channel);

  const pace = PACES.find((known) => known === interaction.options.getString('pace')) ?? 'daily';
  const invitedId = opponent?.id ?? null;
  const issued = host.challenges.issue({
    game,
    pace,
    origin: interaction.id,
    challenger: user,
    invitedId,
    ...channel.value,
  });
  if (!issued.ok) return request.refuse(issued);
  try {
    host.challenges.posted(
      issued.value.id,
      await answerPublicly(interaction, challengeMessage(issued.value)),
    );
  } catch (error) {
    if (isRejection(error)) host.challenges.retract(issued.value.id);
    throw error;
  }
}

export function challenge(game: Game): Subcommand {
  return {
    name: 'challenge',
    description: `Challenge someone to ${game.title}`,
    options: [
      {
        type: ApplicationCommandOptionType.User,
        name: 'user',
        description: 'Your opponent. Leave it out and anyone may accept',
      },
      {
        type: ApplicationCommandOptionType.String,
        name: 'pace',
        description: 'How much time each player has (daily by default)',
        choices: PACES.map((pace) => ({
          name: `${pace}: ${describeTiming(game.timing[pace])}`,
          value: pace,
        })),
      },
    ],
    run: (request) => run(game, request),
  };
}
