import { chanceFrom, drawNoise } from '../../../kit/chance.js';
import type { Computer } from '../../../kit/computer.js';
import { least } from '../../../lib/numbers.js';
import { type GivenOrder, HOLD, type Order, type ShilohAction } from '../rules/orders.js';
import { sideOf } from '../rules/sides.js';
import type { ShilohView } from '../rules/view/types.js';
import { gameData } from '../scenarios/index.js';
import { isEngaged, listCandidateOrders } from './candidates.js';
import { LEVEL_SETTINGS } from './levels.js';
import { assignMissions, type Mission } from './missions.js';
import { atRandom } from './random.js';
import { scoreOrder } from './scoring.js';
import { applySimulation, listRelevantUnits, simulateOrder } from './simulation.js';
import { assessSituation, distanceToEnemy, type Situation } from './situation.js';
import { chooseSupportOrder } from './support.js';

function chooseBrigadeOrder(situation: Situation, mission: Mission): Order {
  situation.undecided.delete(mission.brigade.name);
  // On Rest a brigadier joins his routed men, and so helps them to rally.
  if (mission.units.length === 0) return { ...HOLD, kind: 'rest' };
  const { level, chance } = situation;
  const otherUnits = listRelevantUnits(situation, mission);
  const simulations = listCandidateOrders(situation, mission).map((order) =>
    simulateOrder(situation, mission, otherUnits, order),
  );
  const noiseScale = isEngaged(situation, mission) ? level.orderNoise : 0;
  const best = least(
    simulations,
    (simulation) => -scoreOrder(situation, mission, simulation) - noiseScale * drawNoise(chance),
  );
  if (best) applySimulation(situation, best);
  return best?.order ?? HOLD;
}

/**
 * Orders every command that can take an order. Brigades nearest the enemy choose first, and the rest plan around
 * them.
 */
function chooseOrders(situation: Situation): GivenOrder[] {
  const enemyDistanceOf = ({ brigade }: Mission): number =>
    Math.min(distanceToEnemy(situation, brigade.hex), Number.MAX_VALUE);
  const brigades = assignMissions(situation)
    .sort((one, other) => enemyDistanceOf(one) - enemyDistanceOf(other))
    .map((mission) => ({ command: mission.brigade.name, ...chooseBrigadeOrder(situation, mission) }));
  const support = situation.view.commands
    .filter(({ kind, isFixed }) => kind !== 'brigade' && !isFixed)
    .map((command) => ({ command: command.name, ...chooseSupportOrder(situation, command) }));
  return [...brigades, ...support];
}

/** The computer ignores the budget: it scores a short list of orders for each brigade, which takes far less time. */
export const computer: Computer<ShilohAction, ShilohView> = {
  decide(views, { level, seed }) {
    const view = views.at(-1);
    const side = view && sideOf(view.viewer);
    if (!view || !side) throw new Error('The computer needs the view of a side');
    const player = {
      side,
      level: LEVEL_SETTINGS[level],
      tables: gameData.tables(),
      chance: chanceFrom(seed, view.turn),
    };
    return { type: 'submit', orders: chooseOrders(assessSituation(view, views.slice(0, -1), player)) };
  },
  atRandom,
};
