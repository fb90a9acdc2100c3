import { type APIApplicationCommandBasicOption, ApplicationCommandOptionType } from 'discord.js';
import type { CommandRequest } from '../../src/discord/interactions/command.js';
import { describeTiming } from '../../src/discord/messages/status.js';
import { duration } from '../../src/discord/messages/text.js';
import { parseClock } from '../../src/discord/settings/clocks.js';
import { type Pace, pacesOf } from '../../src/kit/clock.js';
import { LEVELS, type Level } from '../../src/kit/computer.js';
import type { Game } from '../../src/kit/game.js';
import { type MatchOption, parseSettings } from '../../src/kit/options.js';
import { allow, type Checked, refuse } from '../../src/lib/checked.js';
import type { Challenge } from '../../src/matches/challenges.js';
import {
  LONGEST_BANK_MS,
  LONGEST_LIVE_TURN_MS,
  TURN_LENGTHS_MS,
  USUAL_MOVES,
} from '../../src/matches/limits.js';
import { type Bank, type Terms, timingOf } from '../../src/matches/terms.js';

export const USUAL_LEVEL: Level = 'normal';

export type ChallengeTerms = Terms & Pick<Challenge, 'requestId' | 'challenger' | 'isExhibition' | 'side'>;

export function hasDeadlines({ timing }: Game): boolean {
  return Object.values(timing).some(({ clock }) => clock.kind === 'deadline');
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

const CLOCK_OPTION: APIApplicationCommandBasicOption = {
  type: ApplicationCommandOptionType.String,
  name: 'clock',
  description: "In place of the pace's own: minutes each + seconds a move, such as 10+5, or 2d+6h",
};

/** What whoever sets a match up can choose. */
export function termsOptions(game: Game): APIApplicationCommandBasicOption[] {
  const sides = game.rules.seats.map((side) => ({ label: game.seatName(side), value: side }));
  const paces = pacesOf(game.timing).map((pace) => ({
    label: `${pace}: ${describeTiming(timingOf({ game, pace }))}`,
    value: pace,
  }));
  const lengths = TURN_LENGTHS_MS.map((ms) => ({ label: duration(ms), value: duration(ms) }));
  const options = [
    game.sidesDiffer && choice('side', `The side that you play (${sides[0]?.label} by default)`, sides),
    choice('pace', 'How much time each player has (daily by default)', paces),
    hasDeadlines(game)
      ? choice('turn', "How long a turn lasts, in place of the pace's own length", lengths)
      : CLOCK_OPTION,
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

/** A clock of one's own decides the pace. */
function paceFor(turnMs: number | null, bank: Bank | null, chosen: Pace): Pace {
  if (turnMs !== null) return turnMs <= LONGEST_LIVE_TURN_MS ? 'live' : 'daily';
  if (bank === null) return chosen;
  const totalMs = bank.startMs + USUAL_MOVES * bank.incrementMs;
  return totalMs <= LONGEST_BANK_MS.blitz ? 'blitz' : totalMs <= LONGEST_BANK_MS.live ? 'live' : 'daily';
}

/** Reads `pace`, `turn`, `clock` and the game's own options. */
export function parseTerms(game: Game, { interaction: { options } }: CommandRequest): Checked<Terms> {
  const given = (game.options ?? []).map(({ name }) => [name, options.get(name)?.value]);
  const settings = parseSettings(game.options ?? [], Object.fromEntries(given));
  if (!settings.ok) return settings;
  const clock = options.getString('clock');
  const bank = clock === null ? allow(null) : parseClock(clock);
  if (!bank.ok) return bank;
  const turnMs = TURN_LENGTHS_MS.find((ms) => duration(ms) === options.getString('turn')) ?? null;
  const chosen = pacesOf(game.timing).find((known) => known === (options.getString('pace') ?? 'daily'));
  if (!chosen) return refuse(`${game.title} has no such pace. Choose \`live\`, \`daily\` or \`untimed\`.`);
  const pace = paceFor(turnMs, bank.value, chosen);
  return allow({ game, pace, settings: settings.value, turnMs, bank: bank.value });
}

export function parseChallengeTerms(game: Game, request: CommandRequest): Checked<ChallengeTerms> {
  const { options, id, guildId } = request.interaction;
  const isExhibition = options.getBoolean('exhibition') === true;
  if (isExhibition && guildId === null)
    return refuse('An exhibition needs onlookers. Start it in a server, or leave `exhibition` out.');
  const terms = parseTerms(game, request);
  if (!terms.ok) return terms;
  const side = game.rules.seats.find((known) => known === options.getString('side'));
  return allow({ ...terms.value, requestId: id, challenger: request.user, isExhibition, side });
}
