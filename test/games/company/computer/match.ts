import { computer } from '../../../../src/games/company/computer/index.js';
import type { CompanyAction } from '../../../../src/games/company/rules/orders.js';
import type { CompanyState } from '../../../../src/games/company/rules/state.js';
import type { Side } from '../../../../src/games/company/rules/troops.js';
import type { CompanyView } from '../../../../src/games/company/rules/view.js';
import { rules } from '../../../../src/games/company/scenarios/index.js';
import { chanceFrom } from '../../../../src/kit/chance.js';
import { type Level, SEEDS } from '../../../../src/kit/computer.js';
import { isAwaited, type Role } from '../../../../src/kit/roles.js';
import { must } from '../../../support/games.js';

export type Seating = readonly (readonly [Role<Side>, Level | 'random'])[];

const MOST_ACTIONS = 400;

/** The default is too few iterations for a search, so that it tests the orders that a search starts from. */
export function decide(views: readonly CompanyView[], level: Level = 'hard', seed = 1, iterations = 20) {
  return computer.decide(views, { level, seed, budget: { iterations } });
}

/** Plays a match out, each role from its own views. It throws on a refusal, and on a match that does not end. */
export function playMatch(
  scenario: string,
  seating: Seating,
  seed: number,
  iterations?: number,
  version = rules.version,
) {
  const chance = chanceFrom(seed);
  const dice = (_number: number, faces: number) => 1 + Math.floor(chance() * faces);
  const seats = seating.map(([role, level]) => ({ role, level, views: [] as CompanyView[] }));
  const actions: { role: Role<Side>; stage: string; turn: number; action: CompanyAction }[] = [];
  const turns: CompanyState[] = [];
  let state = rules.start(dice, version, { scenario });
  while (!state.result) {
    const { stage, turn, waitingOn } = rules.progress(state);
    const seat = seats.find(({ role }) => isAwaited(role, waitingOn));
    if (!seat || actions.length > MOST_ACTIONS) throw new Error(`The match is stuck on ${waitingOn}`);
    const { role, level } = seat;
    const view = rules.view(state, role);
    seat.views = [...seat.views.filter((old) => old.stage === stage && old.turn < turn), view];
    const action =
      level === 'random'
        ? computer.atRandom(view, Math.floor(chance() * SEEDS))
        : decide(seat.views, level, seed + seats.indexOf(seat), iterations);
    actions.push({ role, stage, turn, action });
    state = must(rules.apply(state, role, action, dice));
    if (state.turn > turn) turns.push(state);
  }
  const events = turns.flatMap(({ happenings }) => happenings.map(({ event }) => event));
  return { winner: state.result.winner, state, actions, events };
}

export function playOneOnOne(
  scenario: string,
  attacker: Level | 'random',
  defender: Level | 'random',
  seed: number,
) {
  return playMatch(
    scenario,
    [
      ['attacker', attacker],
      ['defender', defender],
    ],
    seed,
  );
}

export function seeds(count: number) {
  return Array.from({ length: count }, (_, index) => 100 * index);
}
