import { GOALS, NONE, steps, stepsToGoal } from '../../../src/games/assault/computer/grid.js';
import { fightResult, TANK, UNKNOWN } from '../../../src/games/assault/computer/kinds.js';
import { arrangeArmy, type SetupPreferences } from '../../../src/games/assault/computer/setup.js';
import { bestMove, type Script } from './script.js';

const PREFERENCES: SetupPreferences = {
  '5G': [0, 6, 2],
  '4G': [0, 6, 2],
  '3G': [0, 6, 2],
  '2G': [0, 4, 1],
  '1G': [0, 4, 1],
  TK: [0, 6, 1],
  '4I': [2],
  '3I': [],
  '2I': [],
  '1I': [],
  SC: [],
  SN: [6],
};

/** This player runs at the objectives with its tanks and generals, through whatever is in the way. */
export const rush: Script = {
  setup: (chance) => arrangeArmy(PREFERENCES, chance() < 0.5 ? -1 : 1, chance),
  move(now, chance) {
    const { own, enemy } = now;
    const free = GOALS.filter((goal) => own[goal] === NONE);
    const toFree = (cell: number): number => Math.min(...free.map((goal) => steps(cell, goal)));
    return bestMove(now, (from, to) => {
      if (stepsToGoal(from) === 0) return -100;
      const [kind, foe] = [own[from] ?? NONE, enemy[to] ?? NONE];
      if (foe !== NONE && foe !== UNKNOWN && fightResult(kind, foe) < 0) return -50;
      const advanceWeight = kind <= TANK ? 4 - kind / 4 : 1;
      const fight = foe === NONE ? 0 : 2 + 4 * Number(stepsToGoal(to) >= 8);
      const arrival = stepsToGoal(to) === 0 ? 10 : 0;
      return (
        (toFree(from) - toFree(to)) * (advanceWeight + (9 - toFree(from)) / 4) + fight + arrival + chance()
      );
    });
  },
};
