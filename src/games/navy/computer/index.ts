import { chanceFrom } from '../../../kit/chance.js';
import type { Budget, Computer, Thinking } from '../../../kit/computer.js';
import { orderOf, shipsAfloat, withOrder } from '../input/planning/knowledge.js';
import type { NavyAction } from '../rules/match.js';
import { type NavyView, sideOf } from '../rules/view.js';
import { estimatePositions } from './enemy-positions.js';
import { sampleEnemyMoves } from './enemy-samples.js';
import { fitToStandOff, LEVEL_SETTINGS, type LevelSettings } from './levels.js';
import { atRandom } from './random.js';
import { buildPositionScorer, chooseMeetingPlace, scoreSearchAreas } from './strategy.js';
import { chooseOrder } from './tactics.js';
import { chooseTargets } from './targets.js';

const FEWEST_SAMPLES = 4;

/** A sample costs well under a millisecond, so the budget allows one for each millisecond or iteration. */
function fitToBudget(budget: Budget, settings: LevelSettings): LevelSettings {
  const allowed = Math.floor('ms' in budget ? budget.ms : budget.iterations);
  return { ...settings, samples: Math.min(settings.samples, Math.max(FEWEST_SAMPLES, allowed)) };
}

/**
 * Orders each ship in turn, around the fleet's other orders. A ship that was taken over keeps the orders that it
 * had.
 */
function planTurn(settings: LevelSettings, views: readonly NavyView[], seed: number): NavyAction {
  let view = views.at(-1);
  const side = view && sideOf(view);
  if (!view || !side) throw new Error('The computer needs a view of its own side');
  const chance = chanceFrom(seed, 2 * view.turn + Number(side === 'union'));
  const oddsByShip = estimatePositions(views, view, side, settings);
  const enemySamples = sampleEnemyMoves(view, side, oddsByShip, settings, chance);
  const goals = {
    areaScores: scoreSearchAreas(oddsByShip, chance),
    meeting: settings.gathers ? chooseMeetingPlace(view, side, chance) : null,
  };
  const { commands, orders } = view;
  const unordered = commands.filter((name) => !orders[name]);
  for (let pass = 0; pass < settings.passes; pass++) {
    for (const name of unordered)
      view = withOrder(
        view,
        name,
        chooseOrder(
          { view, enemySamples, settings, chance },
          name,
          buildPositionScorer(view, name, goals, settings),
        ),
      );
    view = chooseTargets(view, side, unordered, enemySamples, settings);
  }
  const planned = view;
  return {
    orders: Object.fromEntries(unordered.map((name) => [name, orderOf(planned, name)])),
    ready: true,
    ...(commands.length < shipsAfloat(view, side).length && { givesWay: true }),
  };
}

export const computer: Computer<NavyAction, NavyView> = {
  decide: (views, { level, seed, budget }: Thinking) =>
    planTurn(fitToStandOff(views, fitToBudget(budget, LEVEL_SETTINGS[level])), views, seed),
  atRandom,
};
