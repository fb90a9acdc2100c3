import type { Game } from '../../kit/game.js';
import type { Dice, HiddenState, Settings } from '../../kit/rules.js';
import { diceOf } from './dice.js';

export interface LoggedAction {
  readonly seat: string;
  readonly action: string;
}

/** The start of another match's log, with that match's seed in hexadecimal. */
export interface CopiedLog {
  readonly seed: string;
  readonly actions: readonly LoggedAction[];
}

/** What decides a match's first state and its dice. */
export interface Start {
  readonly rulesVersion: number;
  readonly settings: Settings;
  readonly isLesson?: boolean;
  readonly seed: Uint8Array;
  /** What leads to the position that it plays on from. There are several if its source was played on too. */
  readonly copied?: readonly CopiedLog[];
}

/** A state, and where it is reached: after so many actions of the copied log with this index. */
interface Step {
  readonly state: HiddenState;
  readonly index: number;
  readonly played: number;
}

/** The dice of the match's own log. */
export function diceFor(game: Game, { isLesson, seed }: Pick<Start, 'isLesson' | 'seed'>): Dice {
  return (isLesson && game.lesson?.dice) || diceOf(Buffer.from(seed));
}

export function replayAction(
  game: Game,
  state: HiddenState,
  { seat, action }: LoggedAction,
  dice: Dice,
): HiddenState {
  const applied = game.rules.apply(state, seat, game.parseAction(JSON.parse(action)), dice);
  if (!applied.ok) throw new Error('The log does not replay');
  return applied.value;
}

export function withoutDrafts({ rules }: Game, state: HiddenState): HiddenState {
  return rules.withoutDrafts?.(state) ?? state;
}

/** The state before any action, copied or not. */
export function buildOpeningState(game: Game, start: Start): HiddenState {
  if (start.isLesson && game.lesson) return game.lesson.start();
  const [first] = start.copied ?? [];
  const dice = diceOf(first ? Buffer.from(first.seed, 'hex') : Buffer.from(start.seed));
  return game.rules.start(dice, start.rulesVersion, start.settings);
}

/** The opening state, and then each that the copied logs pass through. */
export function* replayCopied(game: Game, start: Start): Generator<Step> {
  let state = buildOpeningState(game, start);
  yield { state, index: 0, played: 0 };
  for (const [index, { seed, actions }] of (start.copied ?? []).entries()) {
    const dice = diceOf(Buffer.from(seed, 'hex'));
    for (const [number, action] of actions.entries()) {
      state = replayAction(game, state, action, dice);
      if (number === actions.length - 1) state = withoutDrafts(game, state);
      yield { state, index, played: number + 1 };
    }
  }
}

/** The state that the match's own log begins from. */
export function buildFirstState(game: Game, start: Start): HiddenState {
  let last: Step | undefined;
  for (const step of replayCopied(game, start)) last = step;
  return last?.state ?? buildOpeningState(game, start);
}
