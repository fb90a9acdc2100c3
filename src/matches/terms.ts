import { PACES, type Pace, type Timing } from '../kit/clock.js';
import type { Game } from '../kit/game.js';
import { parseSettings, parseStoredSettings } from '../kit/options.js';
import type { Settings } from '../kit/rules.js';
import type { StoredTerms } from '../store/tables/matches.js';

/** A time bank of the challenger's own choosing. */
export interface Bank {
  readonly startMs: number;
  readonly incrementMs: number;
}

/** What is played, and how fast. A challenge and a tournament both have these. */
export interface Terms {
  readonly game: Game;
  readonly pace: Pace;
  readonly settings: Settings;
  /** The length of a turn, in place of the pace's own clock. */
  readonly turnMs: number | null;
  /** In place of the pace's own time bank. */
  readonly bank: Bank | null;
}

/** What is left out has the game's default. */
export type ChosenTerms = Pick<Terms, 'game' | 'pace'> & Partial<Terms>;

export function timingOf({ game, pace, turnMs = null, bank = null }: ChosenTerms): Timing {
  const usual = game.timing[pace] ?? game.timing.live;
  if (turnMs !== null) return { ...usual, clock: { kind: 'deadline', turnMs } };
  return bank === null ? usual : { ...usual, clock: { kind: 'bank', ...bank } };
}

/** Every option is written out, so that a later change of its default leaves what is stored as it was. */
export function formatTerms({ game, pace, settings = {}, turnMs = null, bank }: ChosenTerms): StoredTerms {
  const whole = parseSettings(game.options ?? [], settings);
  return {
    game: game.id,
    pace,
    settings: JSON.stringify(whole.ok ? whole.value : settings),
    turnMs,
    startMs: bank?.startMs ?? null,
    incrementMs: bank?.incrementMs ?? null,
  };
}

function parseSettingsJson(game: Game, json: string): Settings | null {
  try {
    const parsed = parseStoredSettings(game.options ?? [], JSON.parse(json));
    return parsed.ok ? parsed.value : null;
  } catch {
    return null;
  }
}

/** Null if they cannot be read. */
export function parseStoredTerms(games: readonly Game[], stored: StoredTerms): Terms | null {
  const { turnMs, startMs, incrementMs } = stored;
  const game = games.find(({ id }) => id === stored.game);
  const pace = PACES.find((known) => known === stored.pace);
  const settings = game && parseSettingsJson(game, stored.settings);
  if (!game || !pace || !settings) return null;
  const bank = startMs === null ? null : { startMs, incrementMs: incrementMs ?? 0 };
  return { game, pace, settings, turnMs, bank };
}
