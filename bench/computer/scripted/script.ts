import { originOf, targetOf } from '../../../src/games/assault/computer/grid.js';
import { listMoves } from '../../../src/games/assault/computer/kinds.js';
import type { Observation } from '../../../src/games/assault/computer/observation.js';
import type { Setup } from '../../../src/games/assault/rules/pieces.js';
import type { Chance } from '../../../src/kit/chance.js';

/** A scripted player. It sees the present position alone. */
export interface Script {
  setup(chance: Chance): Setup;
  move(now: Observation, chance: Chance): number;
}

export function bestMove({ own, enemy }: Observation, score: (from: number, to: number) => number): number {
  let [best, highest] = [0, Number.NEGATIVE_INFINITY];
  for (const move of listMoves(own, enemy)) {
    const value = score(originOf(move), targetOf(move));
    if (value > highest) [best, highest] = [move, value];
  }
  return best;
}
