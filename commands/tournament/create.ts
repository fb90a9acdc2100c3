import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord.js';
import { uniqBy } from 'es-toolkit/array/uniqBy';
import type { CommandRequest, Subcommand } from '../../src/discord/interactions/command.js';
import { answerWithTournament } from '../../src/discord/interactions/controls/tournament.js';
import { checkChannel } from '../../src/discord/interactions/permissions.js';
import { standingsItem } from '../../src/discord/outbox/plan-tournaments.js';
import { placeKeptMessage } from '../../src/discord/outbox/server/kept-messages.js';
import { GAMES } from '../../src/games/index.js';
import { LEVELS, parseLevel } from '../../src/kit/computer.js';
import type { Game } from '../../src/kit/game.js';
import { LONGEST_LABEL } from '../../src/kit/ui/panel.js';
import { allow, type Checked, refuse } from '../../src/lib/checked.js';
import { listOf, quote, shorten } from '../../src/lib/text.js';
import {
  LONGEST_TOURNAMENT_NAME,
  MOST_ENTRANTS,
  MOST_SWISS_ROUNDS,
} from '../../src/matches/tournaments/limits.js';
import { parseTerms, termsOptions } from '../shared/terms.js';

type Option = APIApplicationCommandBasicOption;

const { String: TEXT, Integer: NUMBER, Boolean: SWITCH } = ApplicationCommandOptionType;
const TIME_OPTIONS = ['pace', 'turn', 'clock'];

/** Those of a challenge's options that a tournament has too. */
function optionsOf(game: Game): Option[] {
  const names = [...TIME_OPTIONS, ...(game.options ?? []).map(({ name }) => name)];
  return termsOptions(game).filter(({ name }) => names.includes(name));
}

function choicesOf(option: Option): readonly { name: string; value: string }[] {
  return option.type === TEXT ? (option.choices ?? []) : [];
}

/** One option for each name, which says whose it is and has every game's choices. */
function mergeOptions(games: readonly Game[]): Option[] {
  const all = games.flatMap((game) => optionsOf(game).map((option) => ({ game, option })));
  const merged = uniqBy(all, ({ option }) => option.name).map(({ option }): Option => {
    const alike = all.filter((other) => other.option.name === option.name);
    const isOfTime = TIME_OPTIONS.includes(option.name);
    const owners = alike.length < games.length ? `${alike.map(({ game }) => game.id).join(', ')}: ` : '';
    const isShared = alike.every((other) => other.option.description === option.description);
    const about = isShared ? option.description : `Which ${option.name} to play`;
    const description = shorten(owners + about, LONGEST_LABEL);
    const choices = alike.flatMap((each) =>
      choicesOf(each.option).map(({ name, value }) => ({
        name: isOfTime ? value : `${each.game.title}: ${name}`,
        value,
      })),
    );
    return choices.length > 0
      ? { type: TEXT, name: option.name, description, choices: uniqBy(choices, ({ value }) => value) }
      : { ...option, description };
  });
  return merged.sort((one, other) => +TIME_OPTIONS.includes(other.name) - +TIME_OPTIONS.includes(one.name));
}

const TERMS_OPTIONS = mergeOptions(GAMES);

function checkBelongs(game: Game, { interaction: { options } }: CommandRequest): Checked<null> {
  for (const { name } of TERMS_OPTIONS) {
    const given = options.get(name)?.value;
    if (given === undefined) continue;
    const own = optionsOf(game).find((option) => option.name === name);
    if (!own) return refuse(`${game.title} has no option \`${name}\`. Leave it out.`);
    const values = choicesOf(own).map(({ value }) => value);
    if (values.length > 0 && !values.includes(String(given)))
      return refuse(
        `${game.title} has no \`${name}\` ${quote(String(given))}. Choose ${listOf(
          values.map((value) => quote(value)),
          'or',
        )}.`,
      );
  }
  return allow(null);
}

async function run(request: CommandRequest): Promise<void> {
  const { host, services, interaction, user } = request;
  const { options } = interaction;
  const game = host.games.find(({ id }) => id === options.getString('game'));
  const format = (['swiss', 'round-robin'] as const).find((known) => known === options.getString('format'));
  if (!game || !format) return request.refuse(refuse('Choose `game` and `format` from their lists.'));
  const belongs = checkBelongs(game, request);
  const terms = belongs.ok ? parseTerms(game, request) : belongs;
  if (!terms.ok) return request.refuse(terms);
  const channel = await checkChannel(host, interaction);
  if (!channel.ok) return request.refuse(channel);
  const created = services.store.transaction(() => {
    const made = host.tournaments.create({
      ...channel.value,
      organiser: user,
      name: options.getString('name', true),
      format,
      terms: terms.value,
      rounds: options.getInteger('rounds'),
      playsBothSides: options.getBoolean('both-sides') === true,
      fillLevel: parseLevel(options.getString('level')),
    });
    if (made.ok) placeKeptMessage(request, standingsItem(made.value.id));
    return made;
  });
  return created.ok ? answerWithTournament(request, created.value) : request.refuse(created);
}

export const create: Subcommand = {
  name: 'create',
  description: 'Open a tournament in this channel, for anyone here to join',
  options: [
    {
      type: TEXT,
      name: 'game',
      description: 'The game, played one against one',
      required: true,
      choices: GAMES.map(({ id, title }) => ({ name: title, value: id })),
    },
    {
      type: TEXT,
      name: 'format',
      description: 'How the players are paired',
      required: true,
      choices: [
        { name: `Round robin: all meet all, up to ${MOST_ENTRANTS['round-robin']}`, value: 'round-robin' },
        { name: `Swiss: a few rounds, up to ${MOST_ENTRANTS.swiss}`, value: 'swiss' },
      ],
    },
    {
      type: TEXT,
      name: 'name',
      description: 'What to call it',
      required: true,
      max_length: LONGEST_TOURNAMENT_NAME,
    },
    {
      type: NUMBER,
      name: 'rounds',
      description: 'For a Swiss. By default there are enough to find one winner',
      min_value: 1,
      max_value: MOST_SWISS_ROUNDS,
    },
    { type: SWITCH, name: 'both-sides', description: 'Each pairing is two matches, one from each side' },
    {
      type: TEXT,
      name: 'level',
      description: 'The computer fills an odd place at this level, in place of byes',
      choices: LEVELS.map((level) => ({ name: level, value: level })),
    },
    ...TERMS_OPTIONS,
  ],
  run,
};
