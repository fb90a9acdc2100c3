import { chanceFrom } from '../../../kit/chance.js';
import type { Budget, Computer, Thinking } from '../../../kit/computer.js';
import { afloatOn, orderOf, withOrder } from '../input/planning/knowledge.js';
import type { NavyAction } from '../rules/match.js';
import { type NavyView, sideOf } from '../rules/view.js';
import { beliefsOf } from './beliefs.js';
import { guessThreats } from './guesses.js';
import { STYLES, type Style } from './levels.js';
import { atRandom } from './random.js';
import { prospectsOf, pullOn } from './strategy.js';
import { bestOrder } from './tactics.js';

const FEWEST_GUESSES = 4;

/** A guess costs well under a millisecond, so one is allowed for each millisecond or iteration. */
function within(budget: Budget, style: Style): Style {
  const allowed = Math.floor('ms' in budget ? budget.ms : budget.iterations);
  return { ...style, guesses: Math.min(style.guesses, Math.max(FEWEST_GUESSES, allowed)) };
}

/** Orders each of its ships in turn, around the fleet's other orders. A ship taken over keeps those that it had. */
function decideAs(style: Style, views: readonly NavyView[], seed: number): NavyAction {
  let view = views.at(-1);
  const side = view && sideOf(view);
  if (!view || !side) throw new Error('The computer needs a view of its own side');
  const chance = chanceFrom(seed, 2 * view.turn + Number(side === 'union'));
  const beliefs = beliefsOf(views, view, side);
  const [threats, prospects] = [
    guessThreats(view, side, beliefs, style, chance),
    prospectsOf(beliefs, chance),
  ];
  const { commands, orders } = view;
  const unordered = commands.filter((name) => !orders[name]);
  for (let round = 0; round < style.rounds; round++) {
    for (const name of unordered)
      view = withOrder(
        view,
        name,
        bestOrder({ view, threats, style, chance }, name, pullOn(view, name, prospects, style)),
      );
  }
  const planned = view;
  return {
    orders: Object.fromEntries(unordered.map((name) => [name, orderOf(planned, name)])),
    ready: true,
    ...(commands.length < afloatOn(view, side).length && { givesWay: true }),
  };
}

export const computer: Computer<NavyAction, NavyView> = {
  decide: (views, { level, seed, budget }: Thinking) => decideAs(within(budget, STYLES[level]), views, seed),
  atRandom,
};
