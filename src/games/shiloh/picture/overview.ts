import { CORNERS, type Corner } from '../../../kit/hex/directions.js';
import { hexSprite, type Layout } from '../../../kit/hex/picture/layout.js';
import { faded, type SideColours } from '../../../kit/hex/picture/side-colours.js';
import { drawLeaderStar } from '../../../kit/hex/picture/symbols.js';
import type { Flag } from '../../../kit/hex/picture/tags.js';
import { PALETTE } from '../../../kit/render/palette.js';
import { boxAround, fill, fillBox, stroke, traceBox, traceCircle } from '../../../kit/render/shapes.js';
import type { Sheet, Sprite } from '../../../kit/render/sprites.js';
import { ORIGIN, type Pen } from '../../../kit/render/surface.js';
import { groupedBy } from '../../../lib/lists.js';
import { tagOf } from '../input/labels.js';
import { findMiddleUnit } from '../rules/movement/slots.js';
import { type Condition, isDeployed, isRegiment, isTroops } from '../rules/units.js';
import type { Counter, ShilohView } from '../rules/view/types.js';
import { SIDE_COLOURS } from './counters.js';
import type { Stack } from './stacks.js';
import { drawGunboat } from './symbols.js';

const BAR_DEPTH = 5;
const DOT = 3;
const CORE_COLOURS = { disrupted: PALETTE.white, routed: PALETTE.red } as const;

/** A line is a bar across its hex, so that a brigade's bars join up. A column lies along its march. */
type Shape = 'line' | 'column' | 'dot' | 'gunboat' | 'leader';

function shapeOf(unit: Counter | undefined): Shape {
  if (!unit) return 'leader';
  if (unit.kind === 'gunboat') return unit.kind;
  if (!isRegiment(unit) || unit.condition === 'routed') return 'dot';
  return isDeployed(unit) ? 'line' : 'column';
}

function drawShape(pen: Pen, { width }: Layout, shape: Shape, colours: SideColours, facing: Corner): void {
  if (shape === 'dot') traceCircle(pen, ORIGIN, DOT);
  else if (shape === 'gunboat') traceBox(pen, boxAround(ORIGIN, 14, 9), 3);
  else {
    pen.rotate((CORNERS.indexOf(facing) * Math.PI) / 3);
    traceBox(
      pen,
      shape === 'line' ? boxAround(ORIGIN, width - 1, BAR_DEPTH) : boxAround(ORIGIN, BAR_DEPTH, 8),
      1,
    );
  }
  stroke(pen, colours.edge, 1.6);
  fill(pen, colours.body);
  if (shape === 'gunboat') drawGunboat(pen, colours.symbol);
}

export function blockSprite(
  layout: Layout,
  shape: Shape,
  colours: SideColours,
  facing: Corner,
  condition: Condition,
): Sprite {
  return hexSprite(layout, `shiloh block ${shape} ${colours.name} ${facing} ${condition}`, (pen) => {
    if (shape === 'leader') drawLeaderStar(pen, ORIGIN, 3.5, colours.body);
    else drawShape(pen, layout, shape, colours, facing);
    if (condition !== 'good') fillBox(pen, boxAround(ORIGIN, 3.4), CORE_COLOURS[condition], 1.7);
  });
}

/** Draws a whole stack as one small block, after the unit that is on top. */
export function stampBlock(
  sheet: Sheet,
  layout: Layout,
  { hex, side, units: [top] }: Stack,
  isFaded: boolean,
): void {
  const colours = isFaded ? faded(SIDE_COLOURS[side]) : SIDE_COLOURS[side];
  const sprite = blockSprite(layout, shapeOf(top), colours, top?.facing ?? 'N', top?.condition ?? 'good');
  sheet.stamp(sprite, layout.centreOf(hex));
}

/** Names each brigade at its middle. A name with no room is left out, and the viewer's own come first. */
export function listBrigadeTags({ units, viewer }: ShilohView): Flag[] {
  const troops = units
    .filter(isTroops)
    .sort((one, other) => Number(other.side === viewer) - Number(one.side === viewer));
  return [...groupedBy(troops, ({ command }) => command)].flatMap(([name, members]): Flag[] => {
    const middle = findMiddleUnit(members);
    if (!middle) return [];
    const tag = { text: tagOf(name), sideColours: faded(SIDE_COLOURS[middle.side]) };
    return [{ hex: middle.hex, tag, isOptional: true }];
  });
}
