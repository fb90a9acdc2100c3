import { cornerToward } from '../../../kit/hex/directions.js';
import { cellOf, distance, type Hex } from '../../../kit/hex/hex.js';
import { cheapestWays, pathTo } from '../../../lib/paths.js';
import { fits, type Piece } from './board.js';
import type { Manoeuvre } from './errand.js';
import { allowanceOf, FORMATION_COST, stepCost } from './terrain.js';
import { enter } from './walk.js';

const SAFE_DISTANCE = 4;

/** Runs a routed unit for home, and gives its path. `contacts` are the "?" that its side knows of. */
export function flee(manoeuvre: Manoeuvre, unit: Piece, contacts: readonly Hex[]): Hex[] {
  const { board, lookout, side } = manoeuvre;
  const { field, home } = board.setting;
  const isHome = (hex: Hex): boolean => cellOf(hex).row === (home[side] === 'north' ? 0 : field.rows - 1);
  const isSafe = (hex: Hex): boolean =>
    isHome(hex) || [...lookout.held, ...contacts].every((foe) => distance(hex, foe) >= SAFE_DISTANCE);
  const isBarred = (hex: Hex): boolean => lookout.held.has(hex) || lookout.zone.has(hex);
  const path = [unit.hex];
  if (isSafe(unit.hex)) return path;

  const formation = unit.kind === 'artillery' ? 'limbered' : unit.formation;
  let refuge = unit.hex;
  const ways = cheapestWays<Hex>([unit.hex], {
    isGoal(hex) {
      if (isHome(hex) && fits(board, unit, hex)) refuge = hex;
      return hex === refuge && hex !== unit.hex;
    },
    stepsFrom(from, step) {
      for (const to of board.grid.neighbours(from))
        if (!isBarred(to)) step(to, stepCost(field, from, to, formation));
    },
  });

  let spent = formation === unit.formation ? 0 : FORMATION_COST;
  for (const hex of pathTo(ways, refuge) ?? []) {
    spent += stepCost(field, path.at(-1) ?? hex, hex, formation);
    if (isBarred(hex) || (spent > allowanceOf(unit) && path.length > 1)) break;
    path.push(hex);
    lookout.lookFrom(hex);
    if (lookout.zone.has(hex) || (isSafe(hex) && fits(board, unit, hex))) break;
  }
  const run = path.slice(0, path.findLastIndex((hex) => fits(board, unit, hex)) + 1);
  for (const hex of run.slice(1)) {
    [unit.facing, unit.formation, unit.movedOn] = [
      cornerToward(unit.hex, hex, unit.facing),
      formation,
      board.turn,
    ];
    enter(manoeuvre, unit, hex);
  }
  return run;
}
