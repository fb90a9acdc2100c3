import { ApplicationCommandOptionType } from 'discord.js';
import type { CommandRequest, Subcommand } from '../../src/discord/interactions/command.js';
import { checkChannel } from '../../src/discord/interactions/permissions.js';
import { answerPublicly } from '../../src/discord/interactions/public-answers.js';
import { userOf } from '../../src/discord/interactions/request.js';
import { buttonRow, myBoardButton } from '../../src/discord/messages/components.js';
import { alreadyPostedMessage, BEING_POSTED } from '../../src/discord/messages/private/screens.js';
import { newBoardMessage } from '../../src/discord/messages/public/board.js';
import { adoptFirstBoard, postBoardSeparately } from '../../src/discord/outbox/board-address.js';
import type { Level } from '../../src/kit/computer.js';
import type { Game } from '../../src/kit/game.js';
import { allow, refuse } from '../../src/lib/checked.js';
import type { Challenge } from '../../src/matches/challenges.js';
import { unlessDiskFails } from '../../src/matches/index.js';
import type { MatchSummary } from '../../src/matches/summary.js';
import { type ChallengeTerms, levelOf, parseChallengeTerms, termsOptions, USUAL_LEVEL } from './terms.js';

/**
 * The answer becomes the match's public board, and delivery posts one if that is lost. Returns false,
 * with the command still to be answered, if the disk was too slow.
 */
async function announce({ host, services, interaction }: CommandRequest, matchId: number): Promise<boolean> {
  const board = host.views.publicBoard(matchId);
  // If the answer's id is lost, the token can still find it.
  unlessDiskFails(() => services.store.tokens.keep(interaction.id, interaction.token, host.now()), undefined);
  const answer = board && (await answerPublicly(interaction, newBoardMessage(board)));
  if (!answer) postBoardSeparately(services, matchId);
  else if (answer.id) adoptFirstBoard(services, matchId, answer.id);
  return answer !== null;
}

/** Once this has been said, the same command again is meant as a new challenge. */
async function answerRepeat(request: CommandRequest, first: MatchSummary): Promise<void> {
  await request.say(alreadyPostedMessage(first));
  request.host.activity.noteAnswered(first.requestId);
}

async function invite(
  request: CommandRequest,
  terms: ChallengeTerms & Pick<Challenge, 'invitedId' | 'invitedName' | 'lobbyLevel'>,
): Promise<void> {
  const { host, interaction } = request;
  const channel = await checkChannel(host, interaction);
  const issued = channel.ok ? host.challenge({ ...terms, ...channel.value, level: null }) : channel;
  if (!issued.ok) return request.refuse(issued);
  if (issued.value.requestId !== terms.requestId) return answerRepeat(request, issued.value);
  if (!(await announce(request, issued.value.id))) await request.say(BEING_POSTED);
}

async function challengeComputer(
  request: CommandRequest,
  terms: ChallengeTerms,
  level: Level,
): Promise<void> {
  const { host, interaction } = request;
  const { guildId, channelId } = interaction;
  if (!terms.game.computer)
    return request.refuse(refuse(`I only referee ${terms.game.title}. Challenge a person.`));
  const channel =
    guildId === null
      ? allow({ guildId, channelId, wantsThread: false })
      : await checkChannel(host, interaction);
  const issued = channel.ok
    ? host.challenge({ ...terms, ...channel.value, invitedId: null, level })
    : channel;
  if (!issued.ok) return request.refuse(issued);

  const { id, requestId } = issued.value;
  if (requestId !== terms.requestId) return answerRepeat(request, issued.value);
  if (guildId === null) {
    // In DMs the panel comes as an ordinary message, which outlasts an ephemeral one.
    return request.say({
      content: `You are playing the ${level} computer. Your board follows, or you can open it here.`,
      rows: [buttonRow(myBoardButton(id))],
    });
  }
  // The panel comes second, so that it and not the public board is at the foot of the screen.
  if (await announce(request, id)) await request.followWithBoard(id);
  else await request.showBoard(id);
}

function run(game: Game, request: CommandRequest): Promise<void> {
  const { options, client, guildId } = request.interaction;
  const [opponent, level, chosen] = [
    options.getUser('user'),
    levelOf(request),
    parseChallengeTerms(game, request),
  ];
  if (!chosen.ok) return request.refuse(chosen);
  const terms = chosen.value;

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
  const invited = opponent && userOf(opponent, options.getMember('user'));
  return invite(request, { ...terms, invitedId: invited?.id ?? null, invitedName: invited?.name });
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
    ],
    run: (request) => run(game, request),
  };
}

export function lobby(game: Game): Subcommand {
  return {
    name: 'lobby',
    description: `Open a team match, in which each person takes a ${game.teams?.noun} or more`,
    options: termsOptions(game),
    run(request) {
      const terms = parseChallengeTerms(game, request);
      if (!terms.ok) return request.refuse(terms);
      return invite(request, {
        ...terms.value,
        invitedId: null,
        lobbyLevel: levelOf(request) ?? USUAL_LEVEL,
      });
    },
  };
}
