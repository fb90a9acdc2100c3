import { PALETTE } from './palette.js';
import { type Picture, pictureOf } from './picture.js';
import { fill, fillBox, stroke, traceCircle, traceLine } from './shapes.js';
import { type Box, ORIGIN, type Pen, type Size, type Spot } from './surface.js';
import { drawText, type TextStyle } from './text.js';

const PAGE: Size = { width: 360, height: 200 };
const PLOT: Box = { x: 42, y: 38, width: 302, height: 132 };
const LABEL: TextStyle = { size: 11, colour: PALETTE.frameLight };
const GRID_STEPS = [10, 25, 50, 100, 200, 500];
const MOST_GRID_LINES = 6;
const MOST_DOTS = 40;
const MATCHES_READ_OUT = 10;

/** Round figures that enclose the ratings. */
function gridOf(ratings: readonly number[]): number[] {
  const [low, high] = [Math.min(...ratings) - 1, Math.max(...ratings) + 1];
  const linesFor = (step: number): number => Math.ceil(high / step) - Math.floor(low / step) + 1;
  const step = GRID_STEPS.find((each) => linesFor(each) <= MOST_GRID_LINES) ?? 1000;
  return Array.from({ length: linesFor(step) }, (_, line) => (Math.floor(low / step) + line) * step);
}

function paint(pen: Pen, ratings: readonly number[]): void {
  const grid = gridOf(ratings);
  const [low, high, matches] = [Math.min(...grid), Math.max(...grid), ratings.length - 1];
  const heightOf = (rating: number): number => PLOT.y + (PLOT.height * (high - rating)) / (high - low);
  const spots = ratings.map(
    (rating, match): Spot => ({ x: PLOT.x + (PLOT.width * match) / matches, y: heightOf(rating) }),
  );

  fillBox(pen, { ...ORIGIN, ...PAGE }, PALETTE.paper);
  const title: TextStyle = { size: 15, colour: PALETTE.ink, bold: true, align: 'left' };
  drawText(pen, `Rating ${ratings.at(-1)}`, { x: 8, y: 16 }, title);
  drawText(
    pen,
    `Best ${Math.max(...ratings.slice(1))}`,
    { x: PAGE.width - 16, y: 16 },
    { ...LABEL, size: 12, align: 'right' },
  );
  for (const rating of grid) {
    fillBox(pen, { ...PLOT, y: heightOf(rating) - 0.4, height: 0.8 }, PALETTE.paperShade);
    drawText(pen, String(rating), { x: PLOT.x - 7, y: heightOf(rating) }, { ...LABEL, align: 'right' });
  }
  const foot = PLOT.y + PLOT.height + 16;
  drawText(pen, 'Start', { x: PLOT.x, y: foot }, { ...LABEL, align: 'left' });
  drawText(pen, `Rated match ${matches}`, { x: PLOT.x + PLOT.width, y: foot }, { ...LABEL, align: 'right' });

  traceLine(
    pen,
    spots.map(({ x, y }) => [x, y]),
  );
  stroke(pen, PALETTE.navy, 2);
  for (const spot of spots.length <= MOST_DOTS ? spots : spots.slice(-1)) {
    traceCircle(pen, spot, 3);
    fill(pen, PALETTE.navy);
  }
}

/** Takes the rating at the start, and after each of at least one match. */
export function drawRatingChart(exact: readonly number[]): Picture {
  const ratings = exact.map(Math.round);
  const earned = ratings.slice(1);
  return pictureOf({
    ...PAGE,
    description: [
      `A chart of a rating from ${ratings[0]} at the start to ${ratings.at(-1)} after rated match ${earned.length}.`,
      `Its best was ${Math.max(...earned)}, and its worst ${Math.min(...earned)}.`,
      `After the latest matches it was ${earned.slice(-MATCHES_READ_OUT).join(', ')}.`,
    ],
    paint: (pen: Pen) => paint(pen, ratings),
  });
}
