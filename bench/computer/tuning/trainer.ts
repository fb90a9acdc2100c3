import { meanBy, sumBy } from 'es-toolkit';
import { FEATURES, SITUATIONS } from '../../../src/games/assault/computer/scoring/features.js';
import { dot } from '../../../src/games/assault/computer/scoring/score.js';
import { DRAWN, opponentOf, type PlayerIndex } from '../../../src/games/assault/computer/search/board.js';
import { lateness, measureTerms } from '../../../src/games/assault/computer/search/evaluation.js';
import {
  TERMS,
  type TermWeights,
  WEIGHTS_PER_TERM,
} from '../../../src/games/assault/computer/search/terms.js';
import { listPlaceTraits } from '../../../src/games/assault/computer/setup.js';
import { PIECE_TYPES } from '../../../src/games/assault/rules/pieces.js';
import type { Chance } from '../../../src/kit/chance.js';
import { type Learner, learner, type Policy, playToEnd, type TrainingPlayer } from './players.js';
import type { Referee } from './referee.js';
import { Regression } from './regression.js';

export interface Model extends Policy {
  readonly terms: TermWeights;
}

/** The share of a later change in the evaluation that is credited to a move, for each move in between. */
const TRACE_DECAY = 0.94;
/** This discount makes a quick win worth more than a slow one. */
const DISCOUNT = 0.9993;
const DRAW_PENALTY = 0.4;
/** The gain in the evaluation that makes a move e times likelier. */
const TEMPERATURE = 0.002;
/** A setup is judged by the result alone, which is noisy. */
const PREFERENCE_RATE = 0.7;
const TRAITS = 4;
const COVARIANCE_SHARE = 0.15;

function flatten<Name extends string>(
  names: readonly Name[],
  width: number,
  table: Partial<Record<Name, readonly number[]>>,
): Float64Array {
  return Float64Array.from(
    names.flatMap((name) => Array.from({ length: width }, (_, at) => table[name]?.[at] ?? 0)),
  );
}

function tabulate<Name extends string>(names: readonly Name[], flat: Float64Array): Record<Name, number[]> {
  const width = flat.length / names.length;
  const entries = names.map((name, at) => [name, [...flat.subarray(at * width, (at + 1) * width)]]);
  return Object.fromEntries(entries) as Record<Name, number[]>;
}

function measureRow({ board, toMove }: Referee): Float64Array {
  const terms = new Float64Array(TERMS.length);
  const row = new Float64Array(TERMS.length * WEIGHTS_PER_TERM);
  [toMove, opponentOf(toMove)].forEach((player, waiting) => {
    measureTerms(terms, board, player);
    terms.forEach((amount, term) => {
      row[term * WEIGHTS_PER_TERM + waiting] = amount;
      row[term * WEIGHTS_PER_TERM + waiting + 2] = amount * lateness(board);
    });
  });
  return row;
}

/**
 * Trains by natural actor-critic: the evaluation learns to predict results, and the move weights learn to
 * raise it.
 */
export class Trainer {
  model: Model;
  private weights: Float64Array;
  private terms: Float64Array;
  private preferences: Float64Array;
  private readonly actor = new Regression(FEATURES.length * SITUATIONS.length);
  private readonly critic = new Regression(TERMS.length * WEIGHTS_PER_TERM);
  private armies: { traits: Float64Array; result: number }[] = [];

  constructor(
    start: Model,
    private readonly chance: Chance,
  ) {
    this.model = start;
    this.weights = flatten(FEATURES, SITUATIONS.length, start.weights);
    this.terms = flatten(TERMS, WEIGHTS_PER_TERM, start.terms);
    this.preferences = flatten(PIECE_TYPES, TRAITS, start.preferences);
  }

  /** Plays one match, against itself if there is no opponent, and gives its score. */
  playMatch(opponent: TrainingPlayer | null): number {
    const trainee = learner(this.model, this.chance);
    const copy = learner(this.model, this.chance);
    const first = this.chance() < 0.5 ? 0 : 1;
    const rows: Float64Array[] = [];
    const ending = playToEnd([trainee, opponent ?? copy], first, (referee) => rows.push(measureRow(referee)));
    const values = rows.map((row) => Math.tanh(dot(row, this.terms)));
    const resultFor = (player: PlayerIndex): number => (ending === DRAWN ? 0 : ending === player ? 1 : -1);
    const learn = (who: Learner, player: PlayerIndex): void =>
      this.addActorRows(who, player === first ? 0 : 1, values, resultFor(player) || -DRAW_PENALTY);
    learn(trainee, 0);
    if (!opponent) {
      learn(copy, 1);
      this.addCriticRows(rows, values, resultFor(rows.length % 2 === 0 ? first : opponentOf(first)));
    }
    return (resultFor(0) + 1) / 2;
  }

  /** Learns from the matches since the last call. */
  step(rate: number): void {
    const shift = this.actor.solve(2e-3, 0.97);
    this.weights = this.weights.map(
      (weight, at) => weight + rate * ((shift[at] ?? 0) - TEMPERATURE * weight),
    );
    const correction = this.critic.solve(2e-3, 0.97);
    this.terms = this.terms.map((weight, at) => weight + 0.04 * rate * (correction[at] ?? 0));
    const { armies } = this;
    this.preferences = this.preferences.map((preference, at) => {
      const usual = meanBy(armies, ({ traits }) => traits[at] ?? 0);
      const gain = sumBy(armies, ({ traits, result }) => ((traits[at] ?? 0) - usual) * result);
      return preference + rate * ((PREFERENCE_RATE * gain) / armies.length - (TEMPERATURE * preference) / 2);
    });
    this.armies = [];
    this.model = {
      weights: tabulate(FEATURES, this.weights),
      terms: tabulate(TERMS, this.terms),
      preferences: tabulate(PIECE_TYPES, this.preferences),
    };
  }

  /** `values` are for the side to move at each ply, and `parity` says which plies were this learner's. */
  private addActorRows(
    { gradients, setup, wing }: Learner,
    parity: number,
    values: number[],
    result: number,
  ): void {
    let target = result;
    for (let ply = values.length - 1; ply >= 0; ply--) {
      const own = ply % 2 === parity;
      const value = (own ? 1 : -1) * (values[ply] ?? 0);
      const gradient = own && gradients[ply >> 1];
      if (gradient) this.actor.add(gradient, target - value, this.chance() < COVARIANCE_SHARE);
      target = DISCOUNT * (value + TRACE_DECAY * (target - value) + 1) - 1;
    }
    const traits = new Float64Array(this.preferences.length);
    listPlaceTraits(wing).forEach((place, at) => {
      const start = PIECE_TYPES.indexOf(setup[at] ?? 'SN') * TRAITS;
      for (const [trait, degree] of place.entries())
        traits[start + trait] = (traits[start + trait] ?? 0) + degree;
    });
    this.armies.push({ traits, result });
  }

  private addCriticRows(rows: Float64Array[], values: number[], resultAtEnd: number): void {
    let target = resultAtEnd;
    for (let ply = rows.length - 1; ply >= 0; ply--) {
      const value = values[ply] ?? 0;
      target = -target;
      const row = rows[ply];
      if (row) this.critic.add(row, target - value, this.chance() < COVARIANCE_SHARE);
      target = value + TRACE_DECAY * (target - value);
    }
  }
}
