import { arrange, type Leanings } from '../../../src/games/assault/computer/armies.js';
import { Beliefs } from '../../../src/games/assault/computer/beliefs/beliefs.js';
import {
  FEATURES,
  SITUATIONS,
  type Weights,
} from '../../../src/games/assault/computer/judgement/features.js';
import { describeMoves, dot, weightsIn } from '../../../src/games/assault/computer/judgement/judge.js';
import { Survey } from '../../../src/games/assault/computer/judgement/survey.js';
import type { Observation } from '../../../src/games/assault/computer/observation.js';
import type { Ending, Player } from '../../../src/games/assault/computer/search/board.js';
import type { Setup } from '../../../src/games/assault/rules/pieces.js';
import { type Chance, drawIndex } from '../../../src/kit/chance.js';
import type { Style } from '../sparring/style.js';
import { Referee } from './referee.js';

/** One side of one match. */
export interface Entrant {
  readonly setup: Setup;
  see(now: Observation): void;
  move(): number;
}

export function scripted(style: Style, chance: Chance): Entrant {
  let seen: Observation | undefined;
  return {
    setup: style.setup(chance),
    see(now) {
      seen = now;
    },
    move: () => (seen ? style.move(seen, chance) : 0),
  };
}

/** An entrant that keeps beliefs and leaves the choice to `choose`. */
export function believer(setup: Setup, choose: (beliefs: Beliefs) => number): Entrant {
  let beliefs: Beliefs | undefined;
  return {
    setup,
    see(now) {
      if (beliefs) beliefs.update(now);
      else beliefs = new Beliefs(now);
    },
    move: () => (beliefs ? choose(beliefs) : 0),
  };
}

export interface Policy {
  readonly weights: Weights;
  readonly leanings: Leanings;
}

export interface Learner extends Entrant {
  readonly wing: number;
  /** For each move made, the way to shift the weights that makes it likelier. */
  readonly gradients: Float64Array[];
}

const MOST_MOVES = 160;
const rows = Array.from({ length: MOST_MOVES }, () => new Float64Array(FEATURES.length));

/** Draws each move in proportion to e to the power of its score. */
export function learner({ weights, leanings }: Policy, chance: Chance): Learner {
  const gradients: Float64Array[] = [];
  const wing = chance() < 0.5 ? -1 : 1;
  const entrant = believer(arrange(leanings, wing, chance), (beliefs) => {
    const survey = new Survey(beliefs);
    const current = weightsIn(survey, weights);
    const [moves, scores]: [number[], number[]] = [[], []];
    describeMoves(survey, (move, row) => {
      rows[moves.length]?.set(row);
      moves.push(move);
      scores.push(dot(row, current));
    });
    const highest = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - highest));
    const sum = odds.reduce((a, b) => a + b);
    const drawn = drawIndex(odds, chance);
    const surprise = rows[drawn]?.slice() ?? new Float64Array();
    odds.forEach((odd, at) => {
      const row = rows[at];
      if (!row || odd < 3e-3) return;
      const share = odd / sum;
      for (let i = 0; i < row.length; i++) surprise[i] = (surprise[i] ?? 0) - (row[i] ?? 0) * share;
    });
    const gradient = new Float64Array(FEATURES.length * SITUATIONS.length);
    for (let i = 0, at = 0; i < surprise.length; i++) {
      for (const degree of survey.situation) gradient[at++] = (surprise[i] ?? 0) * degree;
    }
    gradients.push(gradient);
    return moves[drawn] ?? 0;
  });
  return { ...entrant, wing, gradients };
}

export function playOut(
  entrants: readonly [Entrant, Entrant],
  first: Player,
  beforeMove: (referee: Referee) => void = () => {},
): NonNullable<Ending> {
  const referee = new Referee([entrants[0].setup, entrants[1].setup], first);
  for (;;) {
    const ending = referee.ending();
    if (ending !== null) return ending;
    entrants[0].see(referee.observations[0]);
    entrants[1].see(referee.observations[1]);
    beforeMove(referee);
    referee.play(entrants[referee.toMove].move());
  }
}
