import { least } from '../../../lib/numbers.js';
import { MAP_HEIGHT, MAP_WIDTH, type Square, squareAt } from '../rules/map.js';
import type { Theatre } from '../rules/theatre.js';

/** Of a square of line behind a river, where any other land costs 1 and the sea nothing. */
const COST_OF_RIVER_BANK = 0.5;

/** The best line found from the west edge of the map to its last square. */
interface Trace {
  readonly square: Square;
  readonly cost: number;
  readonly before: Trace | undefined;
}

const cheaper = (one: Trace | undefined, other: Trace | undefined): Trace | undefined =>
  other && (!one || other.cost < one.cost) ? other : one;

/**
 * The line across the map, from west to east, that has the most `claims` on and behind it for its length.
 * Adding `rearward` to a square gives the one behind it.
 */
export function traceLine({ map, isInPlay }: Theatre, claims: Float32Array, rearward: number): Square[] {
  const costOf = (square: Square): number => {
    if (!isInPlay(square)) return 0;
    const ahead = square - rearward;
    return isInPlay(ahead) && map.crossesRiver(ahead, square) ? COST_OF_RIVER_BANK : 1;
  };
  const column: Trace[] = [];
  const runOn = (from: number, to: number): void => {
    const [before, direct] = [column[from], column[to]];
    if (!before || !direct || before.cost >= direct.cost) return;
    const cost = before.cost + costOf(direct.square);
    if (cost < direct.cost) column[to] = { square: direct.square, cost, before };
  };
  for (let x = 1; x <= MAP_WIDTH; x++) {
    const west = column.splice(0);
    const home = squareAt(x, rearward > 0 ? MAP_HEIGHT - 1 : 0);
    let behind = 0;
    for (let row = 0; row < MAP_HEIGHT; row++) {
      const square = home - row * rearward;
      const before = cheaper(cheaper(west[row], west[Math.max(row - 1, 0)]), west[row + 1]);
      behind += claims[square] ?? 0;
      column.push({ square, cost: (before?.cost ?? 0) + costOf(square) - behind, before });
    }
    // The line may also run north or south within a column.
    for (let row = 1; row < MAP_HEIGHT; row++) runOn(row - 1, row);
    for (let row = MAP_HEIGHT - 1; row > 0; row--) runOn(row, row - 1);
  }
  const squares: Square[] = [];
  for (let step = least(column, ({ cost }) => cost); step; step = step.before) squares.push(step.square);
  return squares.reverse();
}
