import { isDeepStrictEqual } from 'node:util';
import { allow, type Checked } from '../../lib/checked.js';
import type { HiddenState, Result, Rules, View } from '../rules.js';

/** A match from start to finish, as states or as one viewer's views. */
export interface Replay<Frame> {
  /** The position as play began, and then as each turn ended. */
  readonly turns: readonly Frame[];
  /** Where the match stands: the last of those itself, unless it has since moved on or been ended. */
  readonly final: Frame;
}

/** All that there is to step through. */
export function framesOf<Frame>({ turns, final }: Replay<Frame>): readonly Frame[] {
  return final === turns.at(-1) ? turns : [...turns, final];
}

/** Picks a replay's frames from the states that a match passes through, whether a log or a record gave them. */
export class Timeline<Seat extends string, State extends HiddenState, Frame> {
  readonly #turns: Frame[] = [];
  #lastTurn: { readonly state: State; readonly frame: Frame } | null = null;
  #latest: State;

  constructor(
    private readonly rules: Rules<Seat, State, never, View>,
    start: State,
    private readonly makeFrame: (state: State) => Frame,
  ) {
    this.#latest = start;
    this.add(start);
  }

  get turns(): readonly Frame[] {
    return this.#turns;
  }

  get latest(): State {
    return this.#latest;
  }

  add(next: State): void {
    this.#latest = next;
    const { stage, turn } = this.rules.progress(next);
    if (stage === 'setup' || turn < this.#turns.length) return;
    const state = this.rules.withoutDrafts?.(next) ?? next;
    this.#lastTurn = { state, frame: this.makeFrame(state) };
    this.#turns.push(this.#lastTurn.frame);
  }

  /** An unfinished turn is shown only if it was played in the open, since no record holds secret drafts. */
  toReplay(ending: Result<Seat> | null): Replay<Frame> {
    const last = this.#lastTurn;
    const present = last && this.#looksAlike(last.state, this.#latest) ? last.state : this.#latest;
    const final = ending ? this.rules.end(present, ending) : present;
    return { turns: [...this.#turns], final: final === last?.state ? last.frame : this.makeFrame(final) };
  }

  #looksAlike(one: State, other: State): boolean {
    return isDeepStrictEqual(this.rules.view(one, 'public'), this.rules.view(other, 'public'));
  }
}

/** Plays a record's steps, which are numbered from 1, and then any ending from outside the rules. */
export function replaySteps<Seat extends string, State extends HiddenState, Step>(
  rules: Rules<Seat, State, never, View>,
  record: { readonly start: State; readonly steps: readonly Step[]; readonly ending: Result<Seat> | null },
  play: (state: State, step: Step, number: number) => Checked<State>,
): Checked<Replay<State>> {
  const timeline = new Timeline(rules, record.start, (state) => state);
  for (const [index, step] of record.steps.entries()) {
    const played = play(timeline.latest, step, index + 1);
    if (!played.ok) return played;
    timeline.add(played.value);
  }
  return allow(timeline.toReplay(record.ending));
}
