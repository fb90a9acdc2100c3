import { CELLS, NONE, rowOf, steps, stepsToHomeGoal } from '../../../src/games/assault/computer/grid.js';
import { fightResult, SNIPER, TANK, UNKNOWN } from '../../../src/games/assault/computer/kinds.js';
import { arrangeArmy, type SetupPreferences } from '../../../src/games/assault/computer/setup.js';
import { bestMove, type Script } from './script.js';

const PREFERENCES: SetupPreferences = {
  '5G': [5],
  '4G': [5],
  '3G': [2],
  '2G': [1],
  '1G': [1],
  TK: [],
  '4I': [],
  '3I': [],
  '2I': [],
  '1I': [],
  SC: [0, 3],
  SN: [6],
};
const LAST_ROW = 2;

/** This player stays within three rows of home, keeps its objectives manned and attacks what comes near. */
export const fortress: Script = {
  setup: (chance) => arrangeArmy(PREFERENCES, 1, chance),
  move(now, chance) {
    const { own, enemy } = now;
    const intruders = CELLS.filter((cell) => enemy[cell] !== NONE && rowOf(cell) <= LAST_ROW);
    const fightScore = (kind: number, foe: number): number => {
      if (foe === UNKNOWN) return kind <= TANK ? 4 - kind / 2 : -1;
      if (kind === SNIPER) return foe < TANK ? 8 : -1;
      return 4 + 8 * fightResult(kind, foe);
    };
    return bestMove(now, (from, to) => {
      const kind = own[from] ?? NONE;
      if (rowOf(to) > LAST_ROW) return -100;
      let score = chance() + 3 * (Number(stepsToHomeGoal(to) === 0) - Number(stepsToHomeGoal(from) === 0));
      if (enemy[to] !== NONE)
        return score + fightScore(kind, enemy[to] ?? NONE) + 6 * Number(stepsToHomeGoal(to) === 0);
      for (const cell of intruders) {
        const closer = (steps(from, cell) - steps(to, cell)) / steps(from, cell);
        score += (closer * Math.max(0, fightScore(kind, enemy[cell] ?? NONE))) / 2;
      }
      return score - (rowOf(to) - rowOf(from)) * (kind === SNIPER || kind < TANK ? 1 : 0.3);
    });
  },
};
