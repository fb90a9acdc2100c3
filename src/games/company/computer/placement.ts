import { whim } from '../../../kit/chance.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { leastBy } from '../../../lib/numbers.js';
import { canEnter, coverAt, rowsFromHome, SECTIONS_TO_A_HEX } from '../rules/ground.js';
import type { Order } from '../rules/orders.js';
import type { Kind } from '../rules/troops.js';
import type { CompanyView, PlatoonView } from '../rules/view.js';
import { planner } from './plan.js';
import { forceOf, type Situation } from './situation.js';
import { WEIGHTS } from './weights.js';

/** What a choice of ground goes by, in hexes from the objective. */
const GROUND = { cover: 0.4, variety: 0.25, hqRear: 0.3 };

/** Places every section, each on the free hex of the setup area that costs least. */
export function placeEach(
  view: CompanyView,
  costOf: (platoon: PlatoonView, hex: Hex, sharers: number, kind: Kind) => number,
): Order[] {
  const { side, platoons } = forceOf(view);
  const taken: Hex[] = [];
  const sharersOf = (hex: Hex): number => taken.filter((each) => each === hex).length;
  return platoons
    .filter(({ plan }) => plan.entry.by === 'placement')
    .flatMap((platoon) =>
      platoon.sections.flatMap(({ id, kind }): Order[] => {
        const free = view.scenario.forces[side].zone.filter(
          (hex) => canEnter(view.field, kind, hex) && sharersOf(hex) < SECTIONS_TO_A_HEX,
        );
        const hex = leastBy(free, (each) => [costOf(platoon, each, sharersOf(each), kind)]);
        if (!hex) return [];
        taken.push(hex);
        return [{ type: 'place', unit: id, hex }];
      }),
    );
}

/** Each platoon starts on or opposite the objective that it is meant for, and the HQ behind the chief one. */
export function placementFor(situation: Situation): Order[] {
  const { view, field, force, chance, style } = situation;
  const { objectives } = planner(situation)();
  const chief = leastBy(view.objectives, ({ points }) => [-points]);
  return placeEach(view, ({ plan }, hex, sharers) => {
    const aim = (objectives.get(plan.id) ?? chief)?.hex ?? hex;
    const apart = distance(hex, aim);
    const ground = GROUND.cover * coverAt(field, hex) - (GROUND.variety + style.whimsy / 2) * whim(chance);
    if (plan.type === 'hq')
      return ground + Math.abs(apart - 2) + GROUND.hqRear * rowsFromHome(field, force.side, hex);
    // Whatever else it gets wrong, it does not leave an objective empty.
    return apart === 0 && sharers === 0 ? -Infinity : ground + apart + WEIGHTS.stacking * sharers;
  });
}
