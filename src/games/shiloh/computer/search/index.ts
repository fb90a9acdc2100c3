import { uniqBy } from 'es-toolkit/array/uniqBy';
import { SEEDS } from '../../../../kit/computer.js';
import { sumOf } from '../../../../lib/numbers.js';
import { SIDES } from '../../rules/sides.js';
import { listCandidateOrders } from '../candidates.js';
import { listOtherMissions, type Mission } from '../missions.js';
import { evaluate } from '../model/evaluation.js';
import { playOut } from '../model/playout.js';
import { createModel, type Start } from '../model/state.js';
import { rankOrders } from '../scoring.js';
import { applyChoice, type Choice, listEnteredHexes, type Simulation, undoChoice } from '../simulation.js';
import { captureValueAt, narrowSituation, type Situation } from '../situation.js';
import type { Allowance } from './allowance.js';
import { prepareStarts } from './starts.js';

/** A playout lasts this many half-turns, or to the end of the battle if that is within `ENDGAME`. */
const HORIZON = 4;
const ENDGAME = 6;
/** An order's own score counts this much beside the average of its playouts. */
const SCORE_WEIGHT = 0.25;
/** This many orders are played out for the brigade's mission, and this many for each other objective. */
const ORDERS_TRIED = { own: 6, other: 2 } as const;
/** Another objective must promise this many more points. */
const SWITCHING_COST = 2;
const FEWEST_PLAYOUTS = 2;
/** Winning is worth this many points besides the score. Scores within `width` of the threshold get a part. */
const VICTORY = { worth: 40, width: 8 } as const;

interface Trial {
  readonly choice: Choice;
  readonly start: Start;
  readonly prior: number;
  total: number;
}

function isEndgame({ view }: Situation): boolean {
  return view.setting.turns * SIDES.length - view.turn <= ENDGAME;
}

/** Plays one possible future, and gives its value to the side. */
function runPlayout(situation: Situation, start: Start, seed: number, allowance: Allowance): number {
  const { view, side } = situation;
  const { thresholds } = view.setting;
  const model = createModel(start, seed);
  allowance.spend(playOut(model, isEndgame(situation) ? ENDGAME : HORIZON));
  const held = sumOf(view.objectives, ({ holder, points }) => (holder === 'confederate' ? points : 0));
  const score = view.score.total - held + evaluate(model);
  const lead = (side === 'confederate' ? 1 : -1) * (score - (thresholds[1] + thresholds[2]) / 2);
  return isEndgame(situation) ? lead + (VICTORY.worth / 2) * Math.tanh(lead / VICTORY.width) : lead;
}

/** Two orders with the same outline would play out alike. */
function outlineOf({ order, moves, meleeAttackers }: Simulation): string {
  const places = moves.map(({ unit }) => `${unit.hex} ${unit.facing} ${unit.formation}`);
  return `${order.kind === 'rest'} ${places} ${[...meleeAttackers.keys()]}`;
}

/** Keeps the best few of a mission's orders, each with how far it is behind the first. */
function shortlist(ranked: readonly Choice[], count: number): { choice: Choice; behind: number }[] {
  return uniqBy(ranked, ({ simulation }) => outlineOf(simulation))
    .slice(0, count)
    .map((choice) => ({ choice, behind: (ranked[0]?.score ?? 0) - choice.score }));
}

function listTrials(
  situation: Situation,
  mission: Mission,
  ranked: readonly Choice[],
  others: readonly Choice[],
): Trial[] {
  const startOf = prepareStarts(situation, mission, others);
  const toTrials = (choices: readonly Choice[], count: number, cost: number): Trial[] =>
    shortlist(choices, count).map(({ choice, behind }) => {
      // The model has nothing that can be captured without a fight.
      const captures = sumOf(listEnteredHexes(choice.simulation), (hex) => captureValueAt(situation, hex));
      const prior = (1 - SCORE_WEIGHT) * captures - SCORE_WEIGHT * behind - cost;
      return { choice, start: startOf(choice), prior, total: 0 };
    });
  // The other brigades have moved since these were ranked, and may now be in the way.
  const best = shortlist(ranked, ORDERS_TRIED.own).map(({ choice }) => choice.simulation.order);
  return [
    ...toTrials(rankOrders(situation, mission, best), ORDERS_TRIED.own, 0),
    ...listOtherMissions(situation, mission).flatMap((other) => {
      const orders = listCandidateOrders(situation, other).filter(({ hex }) => hex === other.goal);
      return toTrials(rankOrders(situation, other, orders), ORDERS_TRIED.other, SWITCHING_COST);
    }),
  ];
}

/**
 * Gives every order the same dice, and drops the worse half of them after each equal part of `share`. It may take
 * more than its share for a fair trial, but gives up once the `whole` allowance is spent.
 */
function pickByPlayouts(
  situation: Situation,
  all: readonly Trial[],
  share: Allowance,
  whole: Allowance,
): Choice | undefined {
  let trials = all;
  let playouts = 0;
  // A few playouts are mostly luck, so their average is shrunk.
  const rate = ({ total, prior }: Trial): number => total / (playouts + FEWEST_PLAYOUTS) + prior;
  for (let rounds = Math.ceil(Math.log2(trials.length)); rounds > 0; rounds--) {
    const part = share.share(1 / rounds);
    while (!whole.isSpent() && (playouts < FEWEST_PLAYOUTS || !part.isSpent())) {
      const seed = Math.floor(situation.chance() * SEEDS) | 0;
      for (const trial of trials) trial.total += runPlayout(situation, trial.start, seed, part);
      playouts += 1;
    }
    trials = trials.toSorted((one, other) => rate(other) - rate(one)).slice(0, Math.ceil(trials.length / 2));
  }
  return playouts < FEWEST_PLAYOUTS ? undefined : trials[0]?.choice;
}

/**
 * Reconsiders each brigade's order in turn, with the others' as they stand, for as long as the allowance lasts.
 * Each ranking is one brigade's, and its first choice has been applied.
 */
export function searchChoices(
  situation: Situation,
  all: readonly (readonly Choice[])[],
  allowance: Allowance,
): Choice[] {
  const rankings = all.filter((ranked) => ranked.length > 0);
  const choices = rankings.flatMap((ranked) => ranked.slice(0, 1));
  // With no enemy known, playouts would show only a race over empty ground.
  if (situation.enemies.length === 0 && !isEndgame(situation)) return choices;
  for (const [index, current] of choices.entries()) {
    if (allowance.isSpent()) break;
    const { mission } = current;
    undoChoice(situation, current);
    const nearby = narrowSituation(situation, mission.brigade, mission.goal);
    const trials = listTrials(nearby, mission, rankings[index] ?? [], choices.toSpliced(index, 1));
    const share = allowance.share(1 / (choices.length - index));
    const best = pickByPlayouts(nearby, trials, share, allowance) ?? current;
    applyChoice(situation, best);
    choices[index] = best;
  }
  return choices;
}
