import { type Chance, whim } from '../../../kit/chance.js';
import { HOME_HEXES } from '../rules/board.js';
import { ARMY, type PieceType, type Setup } from '../rules/pieces.js';
import { cellOf, columnOf, rowOf, stepsToPost } from './grid.js';
import { kindOf, outcome, TANK } from './kinds.js';

/** How much a type likes an objective, the front row, the wing that leads the attack, and the edges. */
export type Leanings = Readonly<Record<PieceType, readonly number[]>>;

/** Scouts, tanks and the top generals lead, and snipers and lesser generals guard. */
export const PLAIN_LEANINGS: Leanings = {
  '5G': [0, 2, 2, 0],
  '4G': [0, 2, 2, 0],
  '3G': [0, 1, 1, 0],
  '2G': [3, 0, 0, 0],
  '1G': [3, 0, 0, 0],
  TK: [-2, 2, 0, 0],
  '4I': [0, 0, 0, 0],
  '3I': [0, 0, 0, 0],
  '2I': [-1, 0, 0, 0],
  '1I': [-1, 0, 0, 0],
  SC: [-2, 3, 0, 0],
  SN: [3, 0, 0, 0],
};

/** For each place in a setup, the traits that `Leanings` weighs. `wing` is -1 for left or 1 for right. */
export function traitsOfPlaces(wing: number): number[][] {
  return HOME_HEXES.south.map((hex) => {
    const cell = cellOf(hex, 'south');
    const across = (columnOf(cell) - 4.5) / 4.5;
    return [Number(stepsToPost(cell) === 0), rowOf(cell), wing * across, Math.abs(across)];
  });
}

const SWAPS = 300;
/** With more than this, a dash by the two tanks would too often win outright. */
const MOST_WEAK_GUARDS = 2;

/** Shuffles the army by swaps that tend to put each piece where it likes to be. */
export function arrange(leanings: Leanings, wing: number, chance: Chance): Setup {
  const places = traitsOfPlaces(wing);
  const liking = (type: PieceType, place: number): number =>
    leanings[type].reduce((sum, leaning, trait) => sum + leaning * (places[place]?.[trait] ?? 0), 0);
  const army = [...ARMY];
  for (let swap = 0; swap < SWAPS; swap++) {
    const [here, there] = [swap % army.length, Math.floor(chance() * army.length)];
    const [first, second] = [army[here], army[there]];
    if (!first || !second) continue;
    const kept = liking(first, here) + liking(second, there) + whim(chance);
    const swapped = liking(first, there) + liking(second, here) + whim(chance);
    if (swapped > kept) [army[here], army[there]] = [second, first];
  }
  return army;
}

/** Arranges armies until one guards its objectives well enough. */
export function arrangeSoundly(leanings: Leanings, wing: number, chance: Chance): Setup {
  const places = traitsOfPlaces(wing);
  for (;;) {
    const army = arrange(leanings, wing, chance);
    const weakGuards = army.filter((type, place) => places[place]?.[0] && outcome(kindOf(type), TANK) < 0);
    if (weakGuards.length <= MOST_WEAK_GUARDS) return army;
  }
}
