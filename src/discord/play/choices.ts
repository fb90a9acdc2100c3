// What someone has chosen for a new match, and how that travels in a `custom_id`.

import { isDeepStrictEqual } from 'node:util';
import { mapValues } from 'es-toolkit/object/mapValues';
import { type Pace, pacesOf } from '../../kit/clock.js';
import { type Level, parseLevel } from '../../kit/computer.js';
import type { Game } from '../../kit/game.js';
import { type MatchOption, usualSettingsOf } from '../../kit/options.js';
import type { Settings } from '../../kit/rules.js';
import { SECOND } from '../../lib/time.js';
import { LONGEST_BANK_MS, LONGEST_LIVE_TURN_MS, TURN_LENGTHS_MS, USUAL_MOVES } from '../../matches/limits.js';
import type { MatchSummary } from '../../matches/summary.js';
import { type Bank, type Terms, timingOf } from '../../matches/terms.js';
import { type Action, action } from '../interactions/custom-ids.js';
import { parseClock } from '../settings/clocks.js';

export const USUAL_LEVEL: Level = 'normal';

/** What is left out has its usual value in one's own match, and may have any in somebody else's. */
export interface Choices {
  readonly game: Game;
  /** A member, or the bot for the computer. */
  readonly opponentId?: string;
  readonly level?: Level;
  readonly side?: string;
  readonly pace?: Pace;
  readonly turnMs?: number;
  readonly bank?: Bank;
  readonly settings?: Settings;
  readonly isLobby?: boolean;
  readonly isExhibition?: boolean;
  /** A match against the computer that is started from a private screen gets a public board. */
  readonly isPublic?: boolean;
}

/** The letter that stands for each in a `custom_id`. */
const FLAGS = { isLobby: 'l', isExhibition: 'x', isPublic: 'p' } as const;
const UNCHOSEN = '-';
const RADIX = 36;

export function hasDeadlines({ timing }: Game): boolean {
  return Object.values(timing).some(({ clock }) => clock.kind === 'deadline');
}

/** A clock of one's own decides the pace. */
function paceOf({ turnMs, bank, pace = 'daily' }: Choices): Pace {
  if (turnMs) return turnMs <= LONGEST_LIVE_TURN_MS ? 'live' : 'daily';
  if (!bank) return pace;
  const totalMs = bank.startMs + USUAL_MOVES * bank.incrementMs;
  if (totalMs <= LONGEST_BANK_MS.blitz) return 'blitz';
  // A first move with only minutes on its clock cannot follow a setup that may take days.
  return totalMs <= LONGEST_BANK_MS.live || bank.startMs <= LONGEST_LIVE_TURN_MS ? 'live' : 'daily';
}

export function termsOf(choices: Choices): Terms {
  const { game, turnMs = null, bank = null } = choices;
  const usual = usualSettingsOf(game.options);
  return { game, pace: paceOf(choices), settings: { ...usual, ...choices.settings }, turnMs, bank };
}

/** Whether a match of the same game agrees with all that was chosen, apart from the side. */
export function agreesWith(match: MatchSummary, choices: Choices): boolean {
  const { level, pace, turnMs, bank, settings = {}, isLobby = false, isExhibition = false } = choices;
  const hasChosenClock = Boolean(pace ?? turnMs ?? bank);
  return (
    match.source === null &&
    isLobby === (match.team !== null) &&
    isExhibition === match.isExhibition &&
    (!match.team || match.team.level === (level ?? match.team.level)) &&
    (!hasChosenClock || isDeepStrictEqual(match.timing.clock, timingOf(termsOf(choices)).clock)) &&
    Object.entries(settings).every(([name, value]) => match.settings[name] === value)
  );
}

function valuesOf(option: MatchOption): (string | boolean)[] {
  return 'choices' in option ? option.choices.map(({ value }) => value) : [false, true];
}

/** Each of the game's options takes one character, so that any number of them fit. */
function formatSettings({ game, settings = {} }: Choices): string {
  const places = (game.options ?? []).map((each) => valuesOf(each).indexOf(settings[each.name] ?? ''));
  return places
    .map((place) => (place < 0 ? UNCHOSEN : place.toString(RADIX)))
    .join('')
    .replace(/-+$/, '');
}

function parseChosenSettings(game: Game, written: string): Settings {
  const pairs = (game.options ?? []).flatMap((option, place) => {
    const value = valuesOf(option)[Number.parseInt(written.charAt(place), RADIX)];
    return value === undefined ? [] : [[option.name, value] as const];
  });
  return Object.fromEntries(pairs);
}

/** Leaves out the game, which the control names itself. */
function formatChoices(choices: Choices): string[] {
  const { game, opponentId, level, side, pace, turnMs, bank } = choices;
  const clock = bank ? `${bank.startMs / SECOND}s+${bank.incrementMs / SECOND}` : turnMs && turnMs / SECOND;
  const flags = Object.values(mapValues(FLAGS, (letter, name) => (choices[name] ? letter : ''))).join('');
  const place = side && game.rules.seats.indexOf(side);
  const fields = [level, place, clock ?? pace, formatSettings(choices), flags, opponentId];
  const written = fields.map((field) => String(field ?? ''));
  return written.slice(0, written.findLastIndex(Boolean) + 1);
}

/** Anyone can forge a control, so whatever the game does not offer counts as not chosen. */
export function parseChoices(game: Game, fields: readonly string[]): Choices {
  const [level, side = '', clock = '', settings = '', flags = '', opponent = ''] = fields;
  const opponentId = /^\d{17,20}$/.test(opponent) ? opponent : undefined;
  const bank = hasDeadlines(game) ? null : parseClock(clock);
  return {
    game,
    opponentId,
    level: parseLevel(level) ?? undefined,
    side: game.sidesDiffer ? game.rules.seats[Number.parseInt(side, 10)] : undefined,
    pace: pacesOf(game.timing).find((known) => known === clock),
    turnMs: bank ? undefined : TURN_LENGTHS_MS.find((ms) => ms === Number(clock) * SECOND),
    bank: bank?.ok ? bank.value : undefined,
    settings: parseChosenSettings(game, settings),
    isLobby: flags.includes(FLAGS.isLobby) && game.teams !== undefined && !opponentId,
    isExhibition: flags.includes(FLAGS.isExhibition) && !game.hidesNothing,
    isPublic: flags.includes(FLAGS.isPublic),
  };
}

/** `find` offers a waiting challenge first, and `post` does not. */
export const PLAY_STEPS = ['page', 'games', 'rules', 'terms', 'computer', 'both', 'find', 'post'] as const;
export type PlayStep = (typeof PLAY_STEPS)[number];

export function playAction(step: PlayStep, choices: Choices): Action {
  return action('play', 0, choices.game.id, step, ...formatChoices(choices));
}

/** `agree` comes from a screen that has shown the terms. `dismiss` declines or cancels. */
export type JoinStep = 'show' | 'agree' | 'dismiss';

/** `choices` are those of whoever may post a challenge of their own instead. */
export function joinAction(step: JoinStep, matchId: number, choices?: Choices): Action {
  return action('join', matchId, step, ...(choices ? formatChoices(choices) : []));
}
