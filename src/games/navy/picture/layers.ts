import { PALETTE } from '../../../kit/render/palette.js';
import { between } from '../../../kit/render/shapes.js';
import type { Sheet, Sprite } from '../../../kit/render/sprites.js';
import { tagSprite } from '../../../kit/render/tag.js';
import { firingPose, plannedPose } from '../input/planning/forecast.js';
import { lastKnownOf, orderOf, shipsAfloat, squaresInSight } from '../input/planning/knowledge.js';
import { statsAt } from '../rules/condition.js';
import { enemyOf, entriesOf, isArmed, SHIPS, type ShipName } from '../rules/fleets.js';
import { FIRE_VERBS } from '../rules/orders.js';
import {
  arcsOnto,
  COMPASS,
  coordsOf,
  HEADINGS,
  type Heading,
  headingOfStep,
  SQUARES,
  type Square,
  squareAt,
  squaresWithin,
  stepsBetween,
} from '../rules/sea.js';
import { SCOUTING_SIGHT } from '../rules/sight.js';
import { type NavyView, sideOf } from '../rules/view.js';
import { damageTo } from '../text/report.js';
import { type Area, areaAround, type Chart, isClose, spotOf, stampOn, stampOutline } from './chart.js';
import {
  arrowhead,
  burst,
  diagonal,
  dot,
  halfStep,
  ring,
  shotLine,
  tile,
  trackDots,
  visibleTile,
} from './marks.js';
import { healthBar, shipSprite, wreck } from './ships.js';

const TAG_SIZE = 8.5;

/** After this many turns, where an enemy began says little of where it is. */
const TURNS_OF_START_MARKS = 3;
const SMALLEST_SHIP = 11.5;

/** One chart being drawn. */
interface ChartContext {
  readonly sheet: Sheet;
  readonly chart: Chart;
  readonly view: NavyView;
  /** The ship whose orders are being given. */
  readonly picked: ShipName | null;
  /** The part of this chart that the close view shows. */
  readonly inset?: Area;
}

function shipSize({ cell }: Chart): number {
  return Math.max(SMALLEST_SHIP, cell);
}

function stampSight({ sheet, chart, view }: ChartContext): void {
  const side = sideOf(view);
  const visible = side ? squaresInSight(view, side) : view.viewer === 'all' ? SQUARES : [];
  const sprite = visibleTile(chart.cell);
  for (const square of visible) stampOn(sheet, chart, square, sprite);
}

/** Outlines the ship's range and arcs, and fills the arc that it is ordered to fire in. */
function stampArcs({ sheet, chart, view }: ChartContext, name: ShipName): void {
  const [pose, { task }] = [firingPose(view, name), orderOf(view, name)];
  const { range } = statsAt(name, lastKnownOf(view, name).percent);
  const [middle, visible] = [coordsOf(pose.square), squaresInSight(view, SHIPS[name].side)];
  const [inSight, inFog] = [
    tile(chart.cell, PALETTE.amberLight, PALETTE.amberFaded),
    tile(chart.cell, PALETTE.amberFaint, PALETTE.amberFog),
  ];
  for (const square of squaresWithin(pose.square, range).filter((each) => each !== pose.square)) {
    const [arcs, { row, column }] = [arcsOnto(pose, square), coordsOf(square)];
    if (task?.kind === 'fire' && arcs.includes(task.arc))
      stampOn(sheet, chart, square, visible.has(square) ? inSight : inFog);
    if (arcs.length > 1)
      stampOn(
        sheet,
        chart,
        square,
        diagonal(chart.cell, Math.sign((row - middle.row) * (column - middle.column))),
      );
  }
  stampOutline(sheet, chart, areaAround(pose.square, range), PALETTE.amber, false);
}

function stampArcNames({ sheet, chart, view }: ChartContext, name: ShipName): void {
  const pose = firingPose(view, name);
  const [middle, { range }] = [coordsOf(pose.square), statsAt(name, lastKnownOf(view, name).percent)];
  for (const { row, column } of HEADINGS.map((heading) => COMPASS[heading])) {
    const square = squareAt({ row: middle.row + row * range, column: middle.column + column * range });
    const [arc] = square ? arcsOnto(pose, square) : [];
    const offset = { x: 0, y: (row || -1) * (chart.cell / 2 - 5) };
    if (arc)
      stampOn(sheet, chart, square, tagSprite(FIRE_VERBS[arc], PALETTE.paper, PALETTE.ink, TAG_SIZE), offset);
  }
}

function stampReach({ sheet, chart, view }: ChartContext, name: ShipName): void {
  const { square } = plannedPose(view, name);
  const left = statsAt(name, lastKnownOf(view, name).percent).speed - orderOf(view, name).path.length;
  for (const each of squaresWithin(square, left))
    if (stepsBetween(coordsOf(square), coordsOf(each)) <= left) stampOn(sheet, chart, each, dot(chart.cell));
}

/** A null in `track` breaks the line. */
function stampLine(
  { sheet, chart }: ChartContext,
  track: readonly (Square | null)[],
  half: (heading: Heading) => Sprite,
): void {
  for (const [index, to] of track.entries()) {
    const from = track[index - 1];
    const [out, back] = from && to ? [headingOfStep(from, to), headingOfStep(to, from)] : [];
    if (!from || !out || !back) continue;
    stampOn(sheet, chart, from, half(out));
    stampOn(sheet, chart, to, half(back));
  }
}

function stampLastTurn(context: ChartContext): void {
  const { sheet, chart, view } = context;
  for (const [name, track] of entriesOf(view.report?.tracks ?? {})) {
    stampLine(
      context,
      track.map((pose) => pose?.square ?? null),
      (heading) => trackDots(chart.cell, heading, SHIPS[name].side),
    );
  }
  for (const shot of view.report?.shots ?? []) {
    const [from, to] = [spotOf(chart, shot.from), spotOf(chart, shot.at)];
    if (!from || !to) continue;
    const span = { x: to.x - from.x, y: to.y - from.y };
    sheet.stamp(shotLine(chart.cell, span), between(from, to));
  }
  for (const { at } of view.report?.shots ?? []) stampOn(sheet, chart, at, burst(chart.cell));
  for (const name of view.justSunk) {
    const square = view.report?.tracks[name]?.at(-1)?.square ?? null;
    stampOn(sheet, chart, square, wreck(SHIPS[name].side, shipSize(chart)));
  }
}

/** While a ship is picked, the other ships' paths are fainter and are drawn under its path. */
function stampCourses(context: ChartContext): void {
  const { sheet, chart, view, picked } = context;
  const orders = entriesOf(view.orders).sort(
    ([one], [other]) => Number(one === picked) - Number(other === picked),
  );
  const sailing = orders.filter(([, { path }]) => path.length > 0);
  const isFaint = (name: ShipName): boolean => picked !== null && name !== picked;
  for (const [name] of orders.filter(([, { task }]) => task?.kind === 'scout'))
    stampOutline(
      sheet,
      chart,
      areaAround(lastKnownOf(view, name).square, SCOUTING_SIGHT),
      PALETTE.river,
      true,
    );
  for (const [name, { path }] of sailing) {
    const track = [lastKnownOf(view, name).square, ...path];
    const [width, colour] = [
      isClose(chart) && !isFaint(name) ? 3 : 1.5,
      isFaint(name) ? PALETTE.fog : PALETTE.green,
    ];
    stampLine(context, track, (heading) => halfStep(chart.cell, heading, PALETTE.white, width + 1.5));
    stampLine(context, track, (heading) => halfStep(chart.cell, heading, colour, width));
  }
  for (const [name] of sailing) {
    const { square, heading } = plannedPose(view, name);
    const ship = shipSprite(
      name,
      heading,
      chart.cell - (isFaint(name) ? 7 : 3),
      isFaint(name) ? 'faint' : 'plan',
    );
    stampOn(sheet, chart, square, isClose(chart) ? ship : arrowhead(chart.cell, heading));
  }
}

function unseenEnemiesToMark(view: NavyView): ShipName[] {
  const side = sideOf(view);
  const unseen = side ? shipsAfloat(view, enemyOf(side)).filter((name) => !view.ships[name]) : [];
  return unseen.filter((name) => view.lastSeen[name] || view.turn < TURNS_OF_START_MARKS);
}

function stampShips({ sheet, chart, view, picked }: ChartContext): void {
  const [size, { cell }] = [shipSize(chart), chart];
  const unseen = unseenEnemiesToMark(view);
  for (const name of unseen) {
    const { square, heading } = lastKnownOf(view, name);
    stampOn(sheet, chart, square, shipSprite(name, heading, size, 'lastSeen'));
  }
  if (picked)
    stampOn(sheet, chart, lastKnownOf(view, picked).square, tile(cell, PALETTE.gold, PALETTE.amberDark));
  for (const [name, { task }] of entriesOf(view.orders)) {
    if (!task || task.kind === 'scout' || (picked && name !== picked)) continue;
    if (!view.ships[task.target] && !unseen.includes(task.target)) continue;
    const isFire = task.kind === 'fire';
    const square = isFire ? lastKnownOf(view, task.target).square : plannedPose(view, task.target).square;
    stampOn(sheet, chart, square, ring(size, isFire ? PALETTE.red : PALETTE.green, isFire));
  }
  for (const [name, { square, heading }] of entriesOf(view.ships))
    stampOn(sheet, chart, square, shipSprite(name, heading, size));
}

/** Damage marks are kept off the bow, which shows the heading. */
function stampDamage({ sheet, chart, view, picked }: ChartContext): void {
  for (const [name, { square, heading, percent }] of entriesOf(view.ships)) {
    const edge = (heading === 'south' ? -1 : 1) * (chart.cell / 2 - 1.5);
    const taken = picked ? 0 : damageTo(name, view);
    const mark =
      taken > 0
        ? tagSprite(`-${taken}`, PALETTE.red, PALETTE.white, TAG_SIZE)
        : healthBar(percent, chart.cell - 6, 2.5);
    if (taken > 0 || percent < 100) stampOn(sheet, chart, square, mark, { x: 0, y: edge });
  }
}

/** Outlines the end of the path, where the planned hull may be hidden under a ship that has not yet left. */
function stampPathEnd({ sheet, chart, view }: ChartContext, name: ShipName): void {
  if (orderOf(view, name).path.length > 0)
    stampOutline(sheet, chart, areaAround(plannedPose(view, name).square, 0), PALETTE.green, false);
}

/** While a ship is picked, the close view shows its arcs in place of the last turn's tracks and shots. */
export function stampChart(context: ChartContext): void {
  const pickedInCloseView = isClose(context.chart) ? context.picked : null;
  stampSight(context);
  if (context.inset) stampOutline(context.sheet, context.chart, context.inset, PALETTE.gold, true);
  if (pickedInCloseView && isArmed(pickedInCloseView)) stampArcs(context, pickedInCloseView);
  if (pickedInCloseView) stampReach(context, pickedInCloseView);
  else stampLastTurn(context);
  if (pickedInCloseView && isArmed(pickedInCloseView)) stampArcNames(context, pickedInCloseView);
  stampCourses(context);
  stampShips(context);
  if (pickedInCloseView) stampPathEnd(context, pickedInCloseView);
  if (isClose(context.chart)) stampDamage(context);
}
