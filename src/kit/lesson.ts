import type { Dice, HiddenState, Settings, View } from './rules.js';

/** One idea of a lesson. */
export interface LessonStep<Action = unknown, V extends View = View, UiState = unknown> {
  /** The `Progress.turn` in which it is taught. It is done once that turn is over. */
  readonly turn: number;
  /** The idea, and what to tap. It is always in view, so it has three lines of a phone at most. */
  readonly text: string;
  /** What to tap on the screen that is open, where that varies. It follows `text`, within the same three lines. */
  prompt?(view: V, uiState: UiState): string;
  /** For a step that ends before its turn does. It must stay true through the turn's later steps. */
  isDone?(view: V, uiState: UiState): boolean;
  /** Which actions that the other side would see may be played in this step. Without it, none may. */
  allows?(action: Action, view: V): boolean;
}

/** A short match on a set position, played with the real controls. Whatever the steps allow ends in a win. */
export interface Lesson<
  State extends HiddenState = HiddenState,
  Action = unknown,
  V extends View = View,
  UiState = unknown,
> {
  /** The learner's side. */
  readonly side: string;
  /** Options that differ from the game's defaults. */
  readonly settings?: Settings;
  /** The position, with any setup over. */
  start(): State;
  readonly dice: Dice;
  readonly steps: readonly LessonStep<Action, V, UiState>[];
  /** The other side's action, from its own view. It is asked again for as long as that side is awaited. */
  reply(view: V): Action;
  /** Said after the win: what a whole match adds, in a sentence or two. */
  readonly closing: string;
}

export interface LessonProgress {
  readonly step: LessonStep;
  /** The step's text and prompt. */
  readonly text: string;
  /** From 1. */
  readonly number: number;
  readonly count: number;
}

/** The first step that is not done. Nothing is stored, so taking an order back returns to its step. */
export function lessonProgressOf(
  { steps }: Lesson,
  turn: number,
  view: View,
  uiState: unknown,
): LessonProgress {
  const isOpen = (step: LessonStep): boolean =>
    step.turn > turn || (step.turn === turn && !step.isDone?.(view, uiState));
  const step = steps.find(isOpen);
  if (!step) throw new Error('The lesson has no step for this turn');
  const text = step.prompt ? `${step.text} ${step.prompt(view, uiState)}` : step.text;
  return { step, text, number: steps.indexOf(step) + 1, count: steps.length };
}
