import { drawNoise } from '../../../kit/chance.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { leastBy, sumOf } from '../../../lib/numbers.js';
import { findRoute } from '../rules/map/routes.js';
import { canEnter, coverAt, moveCost, rowsFromHome, SECTIONS_TO_A_HEX } from '../rules/map/terrain.js';
import type { Order } from '../rules/orders.js';
import type { Kind } from '../rules/troops.js';
import type { CompanyView, PlatoonView } from '../rules/view.js';
import { createAssigner } from './objectives.js';
import { forceOf, type Situation } from './situation.js';
import { WEIGHTS } from './weights.js';

/** These weights are measured in hexes from the objective. */
const PLACEMENT_WEIGHTS = { cover: 0.4, baseNoise: 0.25, hqRowFromHome: 0.3 };

/** Places every section, each on the free hex of the setup area that costs least. */
export function placeEach(
  view: CompanyView,
  costOf: (platoon: PlatoonView, hex: Hex, occupants: number, kind: Kind) => number,
): Order[] {
  const { side, platoons } = forceOf(view);
  const taken: Hex[] = [];
  const countOccupants = (hex: Hex): number => taken.filter((each) => each === hex).length;
  return platoons
    .filter(({ plan }) => plan.entry.by === 'placement')
    .flatMap((platoon) =>
      platoon.sections.flatMap(({ id, kind }): Order[] => {
        const free = view.scenario.forces[side].zone.filter(
          (hex) => canEnter(view.field, kind, hex) && countOccupants(hex) < SECTIONS_TO_A_HEX,
        );
        const hex = leastBy(free, (each) => [costOf(platoon, each, countOccupants(each), kind)]);
        if (!hex) return [];
        taken.push(hex);
        return [{ type: 'place', unit: id, hex }];
      }),
    );
}

/** Each platoon starts on or opposite the objective that it is meant for, and the HQ behind the chief one. */
export function choosePlacement(situation: Situation): Order[] {
  const { view, field, force, chance, settings } = situation;
  const { objectives } = createAssigner(situation)();
  const richest = leastBy(view.objectives, ({ points }) => [-points]);
  return placeEach(view, ({ plan }, hex, occupants, kind) => {
    const aim = (objectives.get(plan.id) ?? richest)?.hex ?? hex;
    const apart = distance(hex, aim);
    const ground =
      PLACEMENT_WEIGHTS.cover * coverAt(field, hex) -
      (PLACEMENT_WEIGHTS.baseNoise + settings.noise / 2) * drawNoise(chance);
    if (plan.type === 'hq')
      return (
        ground + Math.abs(apart - 2) + PLACEMENT_WEIGHTS.hqRowFromHome * rowsFromHome(field, force.side, hex)
      );
    const isMarching = settings.plansAhead && !view.scenario.forces[force.side].zone.includes(aim);
    const way = isMarching
      ? sumOf(findRoute(field, kind, hex, aim), (step) => moveCost(field, kind, step))
      : apart;
    // No amount of noise may leave an objective empty.
    return apart === 0 && occupants === 0 ? -Infinity : ground + way + WEIGHTS.sharedStartHex * occupants;
  });
}
