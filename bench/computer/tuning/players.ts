import { sum } from 'es-toolkit';
import { Beliefs } from '../../../src/games/assault/computer/beliefs/beliefs.js';
import type { Observation } from '../../../src/games/assault/computer/observation.js';
import { Analysis } from '../../../src/games/assault/computer/scoring/analysis.js';
import { FEATURES, SITUATIONS, type Weights } from '../../../src/games/assault/computer/scoring/features.js';
import { combineWeights, dot, visitMoveFeatures } from '../../../src/games/assault/computer/scoring/score.js';
import type { Ending, PlayerIndex } from '../../../src/games/assault/computer/search/board.js';
import { arrangeArmy, type SetupPreferences } from '../../../src/games/assault/computer/setup.js';
import type { Setup } from '../../../src/games/assault/rules/pieces.js';
import { type Chance, drawIndex } from '../../../src/kit/chance.js';
import type { Script } from '../scripted/script.js';
import { Referee } from './referee.js';

/** One side of one match. */
export interface TrainingPlayer {
  readonly setup: Setup;
  see(now: Observation): void;
  move(): number;
}

export function scripted(script: Script, chance: Chance): TrainingPlayer {
  let seen: Observation | undefined;
  return {
    setup: script.setup(chance),
    see(now) {
      seen = now;
    },
    move: () => (seen ? script.move(seen, chance) : 0),
  };
}

/** Makes a player that keeps beliefs and leaves the choice of move to `choose`. */
function beliefPlayer(setup: Setup, choose: (beliefs: Beliefs) => number): TrainingPlayer {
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
  readonly preferences: SetupPreferences;
}

export interface Learner extends TrainingPlayer {
  readonly wing: number;
  /** For each move made, the gradient of its log-probability with respect to the weights. */
  readonly gradients: Float64Array[];
}

const MOST_MOVES = 160;
const rows = Array.from({ length: MOST_MOVES }, () => new Float64Array(FEATURES.length));

/** Makes a player that draws each move in proportion to e to the power of its score. */
export function learner({ weights, preferences }: Policy, chance: Chance): Learner {
  const gradients: Float64Array[] = [];
  const wing = chance() < 0.5 ? -1 : 1;
  const player = beliefPlayer(arrangeArmy(preferences, wing, chance), (beliefs) => {
    const analysis = new Analysis(beliefs);
    const current = combineWeights(analysis, weights);
    const [moves, scores]: [number[], number[]] = [[], []];
    visitMoveFeatures(analysis, (move, row) => {
      rows[moves.length]?.set(row);
      moves.push(move);
      scores.push(dot(row, current));
    });
    const highest = Math.max(...scores);
    const odds = scores.map((score) => Math.exp(score - highest));
    const totalOdds = sum(odds);
    const drawn = drawIndex(odds, chance);
    const featureGradient = rows[drawn]?.slice() ?? new Float64Array();
    odds.forEach((odd, at) => {
      const row = rows[at];
      if (!row || odd < 3e-3) return;
      const share = odd / totalOdds;
      for (let i = 0; i < row.length; i++)
        featureGradient[i] = (featureGradient[i] ?? 0) - (row[i] ?? 0) * share;
    });
    const gradient = new Float64Array(FEATURES.length * SITUATIONS.length);
    for (let i = 0, at = 0; i < featureGradient.length; i++) {
      for (const degree of analysis.situation) gradient[at++] = (featureGradient[i] ?? 0) * degree;
    }
    gradients.push(gradient);
    return moves[drawn] ?? 0;
  });
  return { ...player, wing, gradients };
}

export function playToEnd(
  players: readonly [TrainingPlayer, TrainingPlayer],
  first: PlayerIndex,
  beforeMove: (referee: Referee) => void = () => {},
): NonNullable<Ending> {
  const referee = new Referee([players[0].setup, players[1].setup], first);
  for (;;) {
    const ending = referee.ending();
    if (ending !== null) return ending;
    players[0].see(referee.observations[0]);
    players[1].see(referee.observations[1]);
    beforeMove(referee);
    referee.play(players[referee.toMove].move());
  }
}
