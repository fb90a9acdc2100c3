import { whim } from '../../../kit/chance.js';
import { least } from '../../../lib/numbers.js';
import { type GivenOrder, HOLD, type Order } from '../rules/orders.js';
import { appraise } from './appraisal.js';
import { choicesFor, isInAction } from './choices.js';
import { type Mission, missionsOf } from './missions.js';
import { gapAt, type Situation } from './situation.js';
import { supportOrder } from './support.js';
import { adopt, bystandersOf, tryOrder } from './trial.js';

function brigadeOrder(situation: Situation, mission: Mission): Order {
  situation.undecided.delete(mission.brigade.name);
  // On Rest a brigadier joins his routed men, and so helps them to rally.
  if (mission.units.length === 0) return { ...HOLD, kind: 'rest' };
  const { temper, chance } = situation;
  const bystanders = bystandersOf(situation, mission);
  const trials = choicesFor(situation, mission).map((order) =>
    tryOrder(situation, mission, bystanders, order),
  );
  const blur = isInAction(situation, mission) ? temper.whim : 0;
  const best = least(trials, (trial) => -appraise(situation, mission, trial) - blur * whim(chance));
  if (best) adopt(situation, best);
  return best?.order ?? HOLD;
}

/** An order for every command that can take one. Brigades nearest the enemy choose first, and the rest fit in. */
export function ordersFor(situation: Situation): GivenOrder[] {
  const gapOf = ({ brigade }: Mission): number => Math.min(gapAt(situation, brigade.hex), Number.MAX_VALUE);
  const brigades = missionsOf(situation)
    .sort((one, other) => gapOf(one) - gapOf(other))
    .map((mission) => ({ command: mission.brigade.name, ...brigadeOrder(situation, mission) }));
  const support = situation.view.commands
    .filter(({ kind, isFixed }) => kind !== 'brigade' && !isFixed)
    .map((command) => ({ command: command.name, ...supportOrder(situation, command) }));
  return [...brigades, ...support];
}
