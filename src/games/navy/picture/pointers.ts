import { minBy } from 'es-toolkit/array/minBy';
import { clamp } from '../../../lib/numbers.js';
import { placesAfterTurn } from '../input/planning/knowledge.js';
import { entriesOf } from '../rules/fleets.js';
import { type Coords, coordsOf, type Heading, squareAt, stepsBetween } from '../rules/sea.js';
import { type Chart, type ChartContext, spotOf, stampOn } from './chart.js';
import { placeArcNames } from './plans.js';
import { pointerSprite } from './ships.js';

/** The edge that a square outside the chart lies furthest beyond, and the squares along that edge. */
function edgeToward({ first, size }: Chart, { row, column }: Coords): [Heading, Coords[]] {
  const nearest = {
    row: clamp(row, first.row, first.row + size - 1),
    column: clamp(column, first.column, first.column + size - 1),
  };
  const [down, across] = [row - nearest.row, column - nearest.column];
  const along = (axis: keyof Coords): Coords[] =>
    Array.from({ length: size }, (_, index) => ({ ...nearest, [axis]: first[axis] + index }));
  if (Math.abs(down) >= Math.abs(across)) return [down > 0 ? 'south' : 'north', along('column')];
  return [across > 0 ? 'east' : 'west', along('row')];
}

/** Points from a free square on the chart's edge to each ship in sight that the chart leaves out. */
export function stampPointers({ sheet, chart, view, picked }: ChartContext): void {
  const taken = new Set<string | null>([
    ...Object.values(placesAfterTurn(view)),
    ...(picked ? placeArcNames(view, picked).map(({ square }) => square) : []),
  ]);
  for (const [name, { square }] of entriesOf(view.ships)) {
    if (spotOf(chart, square)) continue;
    const [heading, edge] = edgeToward(chart, coordsOf(square));
    const free = edge.filter((each) => !taken.has(squareAt(each)));
    const place = minBy(free, (each) => stepsBetween(each, coordsOf(square)));
    if (!place) continue;
    taken.add(squareAt(place));
    stampOn(sheet, chart, squareAt(place), pointerSprite(name, heading, chart.cell));
  }
}
