import { allow, type Checked, refuse } from '../../lib/checked.js';
import type { Grid } from './grid.js';
import { cellOf, type Hex } from './hex.js';

const COLUMNS_OR_ROWS = /^(column|row)s? (\w+)(?:-(\w+))?$/;
const BLOCK = /^(\w+)(?:-(\w+))?$/;
const AROUND = /^within (\d) of (\w+)$/;

function hexesInBlock(grid: Grid, first: Hex, last: Hex): Hex[] | null {
  if (!grid.has(first) || !grid.has(last)) return null;
  const spans = (hex: Hex, axis: 'column' | 'row'): boolean =>
    (cellOf(hex)[axis] - cellOf(first)[axis]) * (cellOf(hex)[axis] - cellOf(last)[axis]) <= 0;
  return grid.hexes.filter((hex) => spans(hex, 'column') && spans(hex, 'row'));
}

function findHexes(grid: Grid, area: string): readonly Hex[] | null {
  const [, axis, first = '', last = first] = COLUMNS_OR_ROWS.exec(area) ?? [];
  if (axis === 'column') return hexesInBlock(grid, `${first}1`, `${last}${grid.rows}`);
  if (axis === 'row') return hexesInBlock(grid, `A${first}`, `${grid.hexes.at(-1)?.charAt(0)}${last}`);
  const [, radius, centre = ''] = AROUND.exec(area) ?? [];
  if (radius) return grid.has(centre) ? grid.within(centre, Number(radius)) : null;
  const [, from = '', to = from] = BLOCK.exec(area) ?? [];
  return hexesInBlock(grid, from, to);
}

/** Reads `G4`, `B4-L6` (a block), `column G`, `row 2`, `rows 1-5` or `within 2 of G7`, in board order. */
export function parseArea(grid: Grid, area: string): Checked<readonly Hex[]> {
  const hexes = findHexes(grid, area);
  if (hexes) return allow(hexes);
  return refuse(
    `"${area}" is no area of a board from A1 to ${grid.hexes.at(-1)}: write it like G4, B4-D6, column G, rows 1-5 or within 2 of G7`,
  );
}

/** Every hex of any of the areas, in board order. Throws on an area that `parseArea` refuses. */
export function expandAreas(grid: Grid, areas: readonly string[]): Hex[] {
  const covered = new Set(
    areas.flatMap((area) => {
      const hexes = parseArea(grid, area);
      if (!hexes.ok) throw new Error(hexes.message);
      return hexes.value;
    }),
  );
  return grid.hexes.filter((hex) => covered.has(hex));
}
