import { minBy } from 'es-toolkit/array/minBy';
import { MAP_HEIGHT, MAP_WIDTH, type Square, squareAt } from '../../rules/map.js';
import type { Theatre } from '../../rules/theatre.js';

/** A square of line costs this behind a river, 1 on other land, and nothing at sea. */
const COST_OF_RIVER_BANK = 0.5;

/** The best line found from the west edge of the map to `square`. */
interface PartialLine {
  readonly square: Square;
  readonly cost: number;
  readonly before: PartialLine | undefined;
}

const cheaper = (one: PartialLine | undefined, other: PartialLine | undefined): PartialLine | undefined =>
  other && (!one || other.cost < one.cost) ? other : one;

/**
 * Finds the west-to-east line that has the most `squareWorths` on and behind it, less the cost of its length.
 * Adding `rearward` to a square gives the one behind it.
 */
export function traceLine(
  { map, isInPlay }: Theatre,
  squareWorths: Float32Array,
  rearward: number,
): Square[] {
  const costOf = (square: Square): number => {
    if (!isInPlay(square)) return 0;
    const ahead = square - rearward;
    return isInPlay(ahead) && map.crossesRiver(ahead, square) ? COST_OF_RIVER_BANK : 1;
  };
  const column: PartialLine[] = [];
  const extend = (from: number, to: number): void => {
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
      behind += squareWorths[square] ?? 0;
      column.push({ square, cost: (before?.cost ?? 0) + costOf(square) - behind, before });
    }
    // The line may also run north or south within a column.
    for (let row = 1; row < MAP_HEIGHT; row++) extend(row - 1, row);
    for (let row = MAP_HEIGHT - 1; row > 0; row--) extend(row, row - 1);
  }
  const squares: Square[] = [];
  for (let step = minBy(column, ({ cost }) => cost); step; step = step.before) squares.push(step.square);
  return squares.reverse();
}
