import { ApplicationCommandOptionType } from 'discord.js';
import { answerPublicly } from '../../src/discord/callback.js';
import type { CommandRequest, Subcommand } from '../../src/discord/command.js';
import { followUpPrivately } from '../../src/discord/door.js';
import { isRejection } from '../../src/discord/errors.js';
import { buttonRow, myBoardButton } from '../../src/discord/messages/components.js';
import { panelSecret } from '../../src/discord/messages/private.js';
import { boardMessage } from '../../src/discord/messages/public.js';
import { describeTiming } from '../../src/discord/messages/status.js';
import { checkChannel } from '../../src/discord/permissions.js';
import { PACES } from '../../src/games/clock.js';
import { LEVELS, type Level } from '../../src/games/computer.js';
import type { Game } from '../../src/games/game.js';
import { allow, refuse } from '../../src/games/rules.js';
import type { Challenge } from '../../src/matches/challenges.js';

const USUAL_LEVEL: Level = 'normal';

type Terms = Pick<Challenge, 'game' | 'pace' | 'origin' | 'challenger' | 'isExhibition'>;

/** The answer becomes the match's public board. If Discord turns it down, nobody ever saw the match. */
async function announce({ host, interaction }: CommandRequest, matchId: number): Promise<void> {
  const board = host.views.publicBoard(matchId);
  try {
    const messageId = board && (await answerPublicly(interaction, boardMessage(board)));
    if (messageId) host.challenges.posted(matchId, messageId);
  } catch (error) {
    if (isRejection(error)) host.challenges.retract(matchId);
    throw error;
  }
}

function challengePerson(request: CommandRequest, terms: Terms, invitedId: string | null): Promise<void> {
  const { host, interaction } = request;
  const channel = checkChannel(host, interaction);
  const issued = channel.ok
    ? host.challenges.issue({ ...terms, ...channel.value, invitedId, level: null })
    : channel;
  return issued.ok ? announce(request, issued.value.id) : request.refuse(issued);
}

async function challengeComputer(request: CommandRequest, terms: Terms, level: Level): Promise<void> {
  const { host, interaction, user } = request;
  const { guildId, channelId } = interaction;
  if (!terms.game.computer)
    return request.refuse(refuse(`I only referee ${terms.game.title}. Challenge a person.`));
  const channel =
    guildId === null ? allow({ guildId, channelId, wantsThread: false }) : checkChannel(host, interaction);
  const issued = channel.ok
    ? host.challenges.issue({ ...terms, ...channel.value, invitedId: null, level })
    : channel;
  if (!issued.ok) return request.refuse(issued);

  const { id } = issued.value;
  if (guildId === null) {
    // In DMs the panel comes as an ordinary message, which outlasts an ephemeral one.
    return request.say({
      content: `You are playing the ${level} computer. Your board follows, or you can open it here.`,
      rows: [buttonRow(myBoardButton(id))],
    });
  }
  // The panel comes second, so that it and not the public board is at the foot of the screen.
  await announce(request, id);
  const board = host.views.privateBoard(id, user.id);
  if (board.ok) await followUpPrivately(interaction, panelSecret(board.value));
}

function run(game: Game, request: CommandRequest): Promise<void> {
  const { options, client, id, guildId } = request.interaction;
  const opponent = options.getUser('user');
  const level = LEVELS.find((known) => known === options.getString('level'));
  const pace = PACES.find((known) => known === options.getString('pace')) ?? 'daily';
  const isExhibition = options.getBoolean('exhibition') === true;
  if (isExhibition && guildId === null)
    return request.refuse(
      refuse('An exhibition needs onlookers. Start it in a server, or leave `exhibition` out.'),
    );
  const terms = { game, pace, origin: id, challenger: request.user, isExhibition };

  const meansComputer = opponent ? opponent.id === client.user.id : level !== undefined || guildId === null;
  if (meansComputer) return challengeComputer(request, terms, level ?? USUAL_LEVEL);
  if (opponent?.bot) {
    return request.refuse(
      refuse(
        'Another bot cannot play. Challenge a person or me, or leave `user` out so that anyone may accept.',
      ),
    );
  }
  if (level)
    return request.refuse(refuse('`level` is for playing the computer. Leave it out, or challenge me.'));
  return challengePerson(request, terms, opponent?.id ?? null);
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
      {
        type: ApplicationCommandOptionType.String,
        name: 'pace',
        description: 'How much time each player has (daily by default)',
        choices: PACES.map((pace) => ({
          name: `${pace}: ${describeTiming(game.timing[pace])}`,
          value: pace,
        })),
      },
      {
        type: ApplicationCommandOptionType.String,
        name: 'level',
        description: `How well the computer plays (${USUAL_LEVEL} by default)`,
        choices: LEVELS.map((level) => ({ name: level, value: level })),
      },
      {
        type: ApplicationCommandOptionType.Boolean,
        name: 'exhibition',
        description: 'Unrated, and onlookers can see both armies. Any of them could tell your opponent',
      },
    ],
    run: (request) => run(game, request),
  };
}
