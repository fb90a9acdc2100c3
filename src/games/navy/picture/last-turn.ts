// Draws what happened in the last turn: where the ships sailed, and who hit whom.

import { PALETTE } from '../../../kit/render/palette.js';
import { between } from '../../../kit/render/shapes.js';
import type { Spot } from '../../../kit/render/surface.js';
import { tagSprite } from '../../../kit/render/tag.js';
import { placesAfterTurn } from '../input/planning/knowledge.js';
import { entriesOf, SHIPS, type Side } from '../rules/fleets.js';
import { damageTo } from '../text/report.js';
import { type ChartContext, isClose, spotOf, stampLine, stampOn } from './chart.js';
import { halfStep, shotHead, shotShaft, tile } from './marks.js';

const TAG_SIZE = 8.5;

interface ShotArrow {
  readonly side: Side;
  readonly from: Spot;
  readonly to: Spot;
  readonly span: Spot;
}

/** An arrow joins the two counters as they now lie. From where the shot was fired, it would often join empty squares. */
function listArrows({ chart, view }: ChartContext): ShotArrow[] {
  const places = placesAfterTurn(view);
  return (view.report?.shots ?? []).flatMap((shot) => {
    const from = spotOf(chart, places[shot.by] ?? shot.from);
    const to = spotOf(chart, places[shot.target] ?? shot.at);
    if (!from || !to || (from.x === to.x && from.y === to.y)) return [];
    return [{ side: SHIPS[shot.by].side, from, to, span: { x: to.x - from.x, y: to.y - from.y } }];
  });
}

/** These lie under the ships. */
export function stampTracksAndShots(context: ChartContext): void {
  const { sheet, chart, view } = context;
  for (const [, track] of entriesOf(view.report?.tracks ?? {})) {
    const squares = track.map((pose) => pose?.square ?? null);
    stampLine(context, squares, (heading) =>
      halfStep(chart.cell, heading, PALETTE.blueFaded, chart.cell / 14),
    );
  }
  for (const [name, square] of entriesOf(placesAfterTurn(view)))
    if (damageTo(name, view) > 0)
      stampOn(sheet, chart, square, tile(chart.cell, PALETTE.redLight, PALETTE.white));
  for (const { side, from, to, span } of listArrows(context))
    sheet.stamp(shotShaft(chart.cell, span, side), between(from, to));
}

/** These lie over the ships, so that an arrow between neighbours still shows. */
export function stampHits(context: ChartContext): void {
  const { sheet, chart, view } = context;
  for (const { side, to, span } of listArrows(context)) sheet.stamp(shotHead(chart.cell, span, side), to);
  if (!isClose(chart)) return;
  for (const [name, square] of entriesOf(placesAfterTurn(view))) {
    const taken = damageTo(name, view);
    const offset = { x: chart.cell / 2 - 8, y: 4 - chart.cell / 2 };
    if (taken > 0)
      stampOn(sheet, chart, square, tagSprite(`-${taken}`, PALETTE.red, PALETTE.white, TAG_SIZE), offset);
  }
}
