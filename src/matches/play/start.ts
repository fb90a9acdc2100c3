import type { Game } from '../../kit/game.js';
import type { Dice, HiddenState, Settings } from '../../kit/rules.js';
import { diceOf } from './dice.js';

/** What decides a match's first state and its dice. */
export interface Start {
  readonly rulesVersion: number;
  readonly settings: Settings;
  readonly isLesson?: boolean;
  readonly seed: Uint8Array;
}

/** The dice of the match's own log. */
export function diceFor(game: Game, { isLesson, seed }: Start): Dice {
  return (isLesson && game.lesson?.dice) || diceOf(Buffer.from(seed));
}

/** The state that the match's own log begins from. */
export function buildFirstState(game: Game, start: Start): HiddenState {
  if (start.isLesson && game.lesson) return game.lesson.start();
  return game.rules.start(diceFor(game, start), start.rulesVersion, start.settings);
}
