import { cross, HALF_RADII_TO_A_ROW, vectorBetween } from '../../../../kit/hex/directions.js';
import { gridOf } from '../../../../kit/hex/grid.js';
import { cellOf, distance, type Hex, stepsApart } from '../../../../kit/hex/hex.js';
import { oncePerKey } from '../../../../lib/memo.js';
import { cheapestWays, pathTo } from '../../../../lib/paths.js';
import type { Board } from '../board.js';
import type { Battlefield } from '../scenario.js';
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

/** The steps from each hex are worked out once, since routes take most of the time of a turn. */
const exitsIn = oncePerKey((field: Battlefield, formation: Formation) => {
  const grid = gridOf(field);
  const listExits = (hex: Hex) =>
    grid
      .neighbours(hex)
      .map((next) => ({ next, cell: cellOf(next), groundCost: stepCost(field, hex, next, formation) }));
  const exits = new Map(grid.hexes.map((hex) => [hex, listExits(hex)]));
  return (hex: Hex) => exits.get(hex) ?? [];
});

/** Returns the hexes after the start. If the goal is cut off, they lead as near to it as can be reached. */
export function findRoute({ setting }: Board, { from, to, formation, penalty }: RouteRequest): Hex[] {
  if (from === to) return [];
  const line = vectorBetween(from, to);
  const cheapestStep = usesRoads(formation) ? ROAD_COST : CLEAR_COST;
  const [start, end] = [cellOf(from), cellOf(to)];
  const exitsOf = exitsIn(setting.field, formation);
  const ways = cheapestWays<Hex>([from], {
    isGoal: (hex) => hex === to,
    stepsFrom(hex, step) {
      const left = distance(hex, to);
      for (const { next, cell, groundCost } of exitsOf(hex)) {
        const cost = groundCost + (next === to ? 0 : penalty(next));
        // Crediting each step with the ground that it gains makes the search head for the goal, as A* does.
        const gained = cheapestStep * (left - stepsApart(end.row - cell.row, end.across - cell.across));
        const offset = {
          east: cell.across - start.across,
          south: HALF_RADII_TO_A_ROW * (cell.row - start.row),
        };
        if (cost < Infinity) step(next, cost - gained + STRAYING_COST * Math.abs(cross(line, offset)));
      }
    },
  });
  const nearest = (): Hex =>
    [...ways.keys()].reduce((best, hex) => (distance(hex, to) < distance(best, to) ? hex : best));
  return pathTo(ways, ways.has(to) ? to : nearest()) ?? [];
}
