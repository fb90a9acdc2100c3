import { cross, vectorBetween } from '../../../../kit/hex/directions.js';
import { distance, type Hex } from '../../../../kit/hex/hex.js';
import { cheapestWays, pathTo } from '../../../../lib/paths.js';
import type { Board } from '../board.js';
import { CLEAR_COST, ROAD_COST, stepCost, usesRoads } from '../terrain.js';
import type { Formation } from '../units.js';

/** This is far less than a movement point, so it only picks the straightest of equally cheap routes. */
const STRAYING_COST = 1 / 4096;

export interface RouteRequest {
  readonly from: Hex;
  readonly to: Hex;
  readonly formation: Formation;
  /** What it costs to enter a hex, beyond the ground. The goal is never charged. */
  penalty(hex: Hex): number;
}

/** Returns the hexes after the start. If the goal is cut off, they lead as near to it as can be reached. */
export function findRoute({ grid, setting }: Board, { from, to, formation, penalty }: RouteRequest): Hex[] {
  if (from === to) return [];
  const line = vectorBetween(from, to);
  const cheapestStep = usesRoads(formation) ? ROAD_COST : CLEAR_COST;
  const ways = cheapestWays<Hex>([from], {
    isGoal: (hex) => hex === to,
    stepsFrom(hex, step) {
      const left = distance(hex, to);
      for (const next of grid.neighbours(hex)) {
        const cost = stepCost(setting.field, hex, next, formation) + (next === to ? 0 : penalty(next));
        // Crediting each step with the ground that it gains makes the search head for the goal, as A* does.
        const gained = cheapestStep * (left - distance(next, to));
        if (cost < Infinity)
          step(next, cost - gained + STRAYING_COST * Math.abs(cross(line, vectorBetween(from, next))));
      }
    },
  });
  const nearest = (): Hex =>
    [...ways.keys()].reduce((best, hex) => (distance(hex, to) < distance(best, to) ? hex : best));
  return pathTo(ways, ways.has(to) ? to : nearest()) ?? [];
}
