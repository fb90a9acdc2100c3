import { traitsOfPlaces } from '../../../src/games/assault/computer/armies.js';
import { FEATURES, SITUATIONS } from '../../../src/games/assault/computer/judgement/features.js';
import { dot } from '../../../src/games/assault/computer/judgement/judge.js';
import { DRAWN, type Player, rival } from '../../../src/games/assault/computer/search/board.js';
import { lateness, measure } from '../../../src/games/assault/computer/search/evaluation.js';
import {
  TERMS,
  type TermWeights,
  WEIGHTS_PER_TERM,
} from '../../../src/games/assault/computer/search/terms.js';
import { PIECE_TYPES } from '../../../src/games/assault/rules/pieces.js';
import type { Chance } from '../../../src/kit/chance.js';
import { type Entrant, type Learner, learner, type Policy, playOut } from './entrants.js';
import type { Referee } from './referee.js';
import { Regression } from './regression.js';

export interface Model extends Policy {
  readonly terms: TermWeights;
}

/** How much of a later surprise is credited to a move, for each move in between. */
const CREDIT = 0.94;
/** Makes a quick win worth more than a slow one. */
const PATIENCE = 0.9993;
const DRAW_PENALTY = 0.4;
/** The gain in prospects that makes a move e times likelier. */
const TEMPERATURE = 0.002;
/** A setup is judged by the result alone, which is noisy. */
const LEANING_PACE = 0.7;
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

function termsOf({ board, toMove }: Referee): Float64Array {
  const terms = new Float64Array(TERMS.length);
  const row = new Float64Array(TERMS.length * WEIGHTS_PER_TERM);
  [toMove, rival(toMove)].forEach((player, waiting) => {
    measure(terms, board, player);
    terms.forEach((amount, term) => {
      row[term * WEIGHTS_PER_TERM + waiting] = amount;
      row[term * WEIGHTS_PER_TERM + waiting + 2] = amount * lateness(board);
    });
  });
  return row;
}

/** Natural actor-critic: the evaluation learns to foretell results, and the weights to raise it. */
export class Trainer {
  model: Model;
  private weights: Float64Array;
  private terms: Float64Array;
  private leanings: Float64Array;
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
    this.leanings = flatten(PIECE_TYPES, TRAITS, start.leanings);
  }

  /** Plays one match, against itself if there is no opponent, and gives its score. */
  practise(opponent: Entrant | null): number {
    const pupil = learner(this.model, this.chance);
    const twin = learner(this.model, this.chance);
    const first = this.chance() < 0.5 ? 0 : 1;
    const rows: Float64Array[] = [];
    const ending = playOut([pupil, opponent ?? twin], first, (referee) => rows.push(termsOf(referee)));
    const values = rows.map((row) => Math.tanh(dot(row, this.terms)));
    const resultFor = (player: Player): number => (ending === DRAWN ? 0 : ending === player ? 1 : -1);
    const learn = (who: Learner, player: Player): void =>
      this.credit(who, player === first ? 0 : 1, values, resultFor(player) || -DRAW_PENALTY);
    learn(pupil, 0);
    if (!opponent) {
      learn(twin, 1);
      this.correct(rows, values, resultFor(rows.length % 2 === 0 ? first : rival(first)));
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
    this.leanings = this.leanings.map((leaning, at) => {
      const usual = armies.reduce((sum, { traits }) => sum + (traits[at] ?? 0), 0) / armies.length;
      const gain = armies.reduce((sum, { traits, result }) => sum + ((traits[at] ?? 0) - usual) * result, 0);
      return leaning + rate * ((LEANING_PACE * gain) / armies.length - (TEMPERATURE * leaning) / 2);
    });
    this.armies = [];
    this.model = {
      weights: tabulate(FEATURES, this.weights),
      terms: tabulate(TERMS, this.terms),
      leanings: tabulate(PIECE_TYPES, this.leanings),
    };
  }

  /** `values` are for the side to move at each ply, and `parity` says which plies were this learner's. */
  private credit(
    { gradients, setup, wing }: Learner,
    parity: number,
    values: number[],
    result: number,
  ): void {
    let outlook = result;
    for (let ply = values.length - 1; ply >= 0; ply--) {
      const own = ply % 2 === parity;
      const value = (own ? 1 : -1) * (values[ply] ?? 0);
      const gradient = own && gradients[ply >> 1];
      if (gradient) this.actor.add(gradient, outlook - value, this.chance() < COVARIANCE_SHARE);
      outlook = PATIENCE * (value + CREDIT * (outlook - value) + 1) - 1;
    }
    const traits = new Float64Array(this.leanings.length);
    traitsOfPlaces(wing).forEach((place, at) => {
      const start = PIECE_TYPES.indexOf(setup[at] ?? 'SN') * TRAITS;
      for (const [trait, degree] of place.entries())
        traits[start + trait] = (traits[start + trait] ?? 0) + degree;
    });
    this.armies.push({ traits, result });
  }

  private correct(rows: Float64Array[], values: number[], resultAtEnd: number): void {
    let outlook = resultAtEnd;
    for (let ply = rows.length - 1; ply >= 0; ply--) {
      const value = values[ply] ?? 0;
      outlook = -outlook;
      const row = rows[ply];
      if (row) this.critic.add(row, outlook - value, this.chance() < COVARIANCE_SHARE);
      outlook = value + CREDIT * (outlook - value);
    }
  }
}
