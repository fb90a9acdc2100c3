import { arrange, type Leanings } from '../../../src/games/assault/computer/armies.js';
import { CELLS, NONE, rowOf, steps, stepsToPost } from '../../../src/games/assault/computer/grid.js';
import { outcome, SNIPER, TANK, UNKNOWN } from '../../../src/games/assault/computer/kinds.js';
import { bestMove, type Style } from './style.js';

const LEANINGS: Leanings = {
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

/** Stays within three rows of home, keeps its objectives manned and strikes what comes near. */
export const fortress: Style = {
  setup: (chance) => arrange(LEANINGS, 1, chance),
  move(now, chance) {
    const { own, enemy } = now;
    const intruders = CELLS.filter((cell) => enemy[cell] !== NONE && rowOf(cell) <= LAST_ROW);
    const prospect = (kind: number, foe: number): number => {
      if (foe === UNKNOWN) return kind <= TANK ? 4 - kind / 2 : -1;
      if (kind === SNIPER) return foe < TANK ? 8 : -1;
      return 4 + 8 * outcome(kind, foe);
    };
    return bestMove(now, (from, to) => {
      const kind = own[from] ?? NONE;
      if (rowOf(to) > LAST_ROW) return -100;
      let score = chance() + 3 * (Number(stepsToPost(to) === 0) - Number(stepsToPost(from) === 0));
      if (enemy[to] !== NONE)
        return score + prospect(kind, enemy[to] ?? NONE) + 6 * Number(stepsToPost(to) === 0);
      for (const cell of intruders) {
        const closer = (steps(from, cell) - steps(to, cell)) / steps(from, cell);
        score += (closer * Math.max(0, prospect(kind, enemy[cell] ?? NONE))) / 2;
      }
      return score - (rowOf(to) - rowOf(from)) * (kind === SNIPER || kind < TANK ? 1 : 0.3);
    });
  },
};
