import { ApplicationCommandOptionType } from 'discord.js';
import type { Command, CommandRequest, Subcommand } from '../../src/discord/interactions/command.js';
import { perform } from '../../src/discord/interactions/controls/index.js';
import { UNASKED } from '../../src/discord/interactions/controls/tournament.js';
import { type Action, action, formatAction } from '../../src/discord/interactions/custom-ids.js';
import { menuRow } from '../../src/discord/messages/components.js';
import { type TournamentTask, tournamentAction } from '../../src/discord/messages/tournaments/words.js';
import { LONGEST_LABEL } from '../../src/kit/ui/panel.js';
import { shorten } from '../../src/lib/text.js';
import type { TournamentListing } from '../../src/matches/tournaments/index.js';
import { award } from './award.js';
import { create } from './create.js';
import {
  type Fit,
  findTournaments,
  isPlayedByUser,
  isRunByUser,
  isUnfinished,
  labelOf,
  NAME_OPTION,
  suggestNames,
} from './which.js';

/** Does what the task's button does, or asks which tournament is meant. */
function runTask(
  request: CommandRequest,
  task: TournamentTask,
  fits: readonly Fit[],
  ...args: string[]
): Promise<void> {
  const found = findTournaments(request, fits);
  if (!found.ok) return request.refuse(found);
  const actionFor = (listing: TournamentListing): Action => tournamentAction(task, listing, ...args);
  const [only, ...others] = found.value;
  if (only && others.length === 0) return perform(request, actionFor(only));
  const options = found.value.map((listing) => ({
    label: shorten(labelOf(listing), LONGEST_LABEL),
    value: formatAction(actionFor(listing)),
  }));
  return request.say({
    content: `Which tournament is \`/tournament ${request.interaction.options.getSubcommand()}\` for?`,
    rows: [menuRow(action('choose'), { placeholder: 'Choose a tournament', options })],
  });
}

function subcommand(name: string, description: string, task: TournamentTask, ...fits: Fit[]): Subcommand {
  return {
    name,
    description,
    options: [NAME_OPTION],
    suggest: { name: suggestNames },
    run: (request) => runTask(request, task, fits),
  };
}

const isRunning: Fit = ({ stage }) => stage === 'running';
const isOver: Fit = ({ stage }) => stage === 'over';
const mayStart: Fit = (listing, request) => listing.stage === 'open' && isRunByUser(listing, request);
const mayChange: Fit = (listing, request) => isUnfinished(listing) && isRunByUser(listing, request);
const isHere: Fit = ({ channelId }, { interaction }) => channelId === interaction.channelId;
const mayPostHere: Fit = (listing, request) => mayChange(listing, request) && isHere(listing, request);

const remove: Subcommand = {
  name: 'remove',
  description: 'Take a player out of a tournament that you run',
  options: [
    { type: ApplicationCommandOptionType.User, name: 'user', description: 'The player', required: true },
    NAME_OPTION,
  ],
  suggest: { name: suggestNames },
  run(request) {
    const { id } = request.interaction.options.getUser('user', true);
    const hasThem: Fit = (listing) =>
      mayChange(listing, request) && request.host.tournaments.entrantOf(listing.id, id) !== null;
    return runTask(request, 'remove', [hasThem, mayChange], id);
  },
};

export const tournament: Command = {
  name: 'tournament',
  description: 'Run or follow a tournament',
  isForServers: true,
  subcommands: [
    create,
    {
      ...subcommand('start', 'Close the entries and pair the first round', 'start'),
      run: (request) => runTask(request, 'start', [mayStart], UNASKED),
    },
    subcommand(
      'standings',
      'See the table and the present round',
      'show',
      isPlayedByUser,
      isUnfinished,
      isOver,
    ),
    subcommand('csv', 'Get the standings and every match, for a spreadsheet', 'csv', isRunning, isOver),
    subcommand('leave', 'Leave a tournament', 'leave', isPlayedByUser),
    subcommand(
      'post',
      "Post the tournament's message again, or move the tournament to this channel",
      'post',
      mayPostHere,
      mayChange,
      isHere,
    ),
    remove,
    award,
    subcommand('cancel', 'End a tournament with no winner', 'cancel', mayChange),
  ],
};
