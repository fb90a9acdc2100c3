import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord.js';
import type { CommandRequest } from '../../src/discord/interactions/command.js';
import { describeTiming } from '../../src/discord/messages/status.js';
import { duration } from '../../src/discord/messages/text.js';
import { PACES, type Pace } from '../../src/kit/clock.js';
import { LEVELS, type Level } from '../../src/kit/computer.js';
import type { Game } from '../../src/kit/game.js';
import { type MatchOption, parseSettings } from '../../src/kit/options.js';
import { allow, type Checked, refuse } from '../../src/lib/checked.js';
import type { Challenge } from '../../src/matches/challenges.js';
import { LONGEST_LIVE_TURN_MS, TURN_LENGTHS_MS } from '../../src/matches/limits.js';

export const USUAL_LEVEL: Level = 'normal';

export type Terms = Pick<
  Challenge,
  'game' | 'pace' | 'requestId' | 'challenger' | 'isExhibition' | 'settings' | 'turnMs' | 'side'
>;

export function hasDeadlines({ timing }: Game): boolean {
  return PACES.some((pace) => timing[pace].clock.kind === 'deadline');
}

function choice(
  name: string,
  description: string,
  choices: readonly { readonly label: string; readonly value: string }[],
): APIApplicationCommandBasicOption {
  const type = ApplicationCommandOptionType.String;
  return { type, name, description, choices: choices.map(({ label, value }) => ({ name: label, value })) };
}

function toggle(name: string, description: string): APIApplicationCommandBasicOption {
  return { type: ApplicationCommandOptionType.Boolean, name, description };
}

function gameOption(option: MatchOption): APIApplicationCommandBasicOption {
  const { name, description } = option;
  return 'choices' in option ? choice(name, description, option.choices) : toggle(name, description);
}

/** What whoever sets a match up can choose. */
export function termsOptions(game: Game): APIApplicationCommandBasicOption[] {
  const sides = game.rules.seats.map((side) => ({ label: game.seatName(side), value: side }));
  const paces = PACES.map((pace) => ({
    label: `${pace}: ${describeTiming(game.timing[pace])}`,
    value: pace,
  }));
  const lengths = TURN_LENGTHS_MS.map((ms) => ({ label: duration(ms), value: duration(ms) }));
  const options = [
    game.sidesDiffer && choice('side', `The side that you play (${sides[0]?.label} by default)`, sides),
    choice('pace', 'How much time each player has (daily by default)', paces),
    hasDeadlines(game) && choice('turn', "How long a turn lasts, in place of the pace's own length", lengths),
    choice(
      'level',
      `How well the computer plays (${USUAL_LEVEL} by default)`,
      LEVELS.map((level) => ({ label: level, value: level })),
    ),
    !game.hidesNothing &&
      toggle(
        'exhibition',
        `Unrated, and onlookers can see both ${game.words.forces}. Any of them could tell your opponent`,
      ),
    ...(game.options ?? []).map(gameOption),
  ];
  return options.filter((option) => typeof option === 'object');
}

export function levelOf({ interaction }: CommandRequest): Level | undefined {
  return LEVELS.find((known) => known === interaction.options.getString('level'));
}

function paceFor(turnMs: number | null, chosen: string | null): Pace {
  if (turnMs !== null) return turnMs <= LONGEST_LIVE_TURN_MS ? 'live' : 'daily';
  return PACES.find((known) => known === chosen) ?? 'daily';
}

export function parseTerms(game: Game, { interaction, user }: CommandRequest): Checked<Terms> {
  const { options, id, guildId } = interaction;
  const isExhibition = options.getBoolean('exhibition') === true;
  if (isExhibition && guildId === null)
    return refuse('An exhibition needs onlookers. Start it in a server, or leave `exhibition` out.');
  const given = (game.options ?? []).map(({ name }) => [name, options.get(name)?.value]);
  const settings = parseSettings(game.options ?? [], Object.fromEntries(given));
  if (!settings.ok) return settings;
  const turnMs = TURN_LENGTHS_MS.find((ms) => duration(ms) === options.getString('turn')) ?? null;
  const pace = paceFor(turnMs, options.getString('pace'));
  const side = game.rules.seats.find((known) => known === options.getString('side'));
  return allow({
    game,
    pace,
    requestId: id,
    challenger: user,
    isExhibition,
    settings: settings.value,
    turnMs,
    side,
  });
}
