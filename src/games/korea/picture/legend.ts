import { PALETTE } from '../../../render/palette.js';
import type { Drawing } from '../../../render/picture.js';
import { fillBox } from '../../../render/shapes.js';
import { type Sprite, sheetOn } from '../../../render/sprites.js';
import { ORIGIN } from '../../../render/surface.js';
import { tagSprite } from '../../../render/tag.js';
import { drawText } from '../../../render/text.js';
import { KINDS, UNIT_TYPES } from '../rules/units.js';
import { citySprite } from './cities.js';
import { burst, counterSprite, halo } from './counters.js';
import { PAGE } from './lens.js';
import { nameSprite } from './lettering.js';
import { arrowhead, flag, stride, thrust } from './marks.js';
import { bridge, GROUND, plainSquare, tilesOf } from './tiles.js';

interface Entry {
  /** From the bottom up. */
  readonly art: readonly (Sprite | undefined)[];
  readonly title: string;
  readonly note: string;
}

const SIZE = 20;
/** Small enough to carry only its symbol. */
const COUNTER = 16;
const [TITLE_HEIGHT, HEADING_HEIGHT, ROW_HEIGHT, COLUMNS, MARGIN] = [26, 20, 26, 2, 10];
const [UPRIGHT, LEVEL] = [0b0101, 0b1010];
const EAST = { x: 1, y: 0 };

function sections(): Record<string, readonly Entry[]> {
  const { peaks, roads, rivers } = tilesOf(SIZE);
  const grass = plainSquare(GROUND.korea, SIZE);
  const infantry = counterSprite({ side: 'blue', type: 'INF' }, COUNTER);
  const star = nameSprite('', { size: 10, colour: PALETTE.ink }, PALETTE.white, true);
  return {
    Divisions: [
      { art: [infantry], title: 'Blue', note: 'dark and square' },
      {
        art: [counterSprite({ side: 'red', type: 'INF' }, COUNTER)],
        title: 'Red',
        note: 'pale, with cut corners',
      },
      ...UNIT_TYPES.map((type) => ({
        art: [counterSprite({ side: 'blue', type }, COUNTER)],
        title: `${type} ${KINDS[type].name}`,
        note: `${KINDS[type].points} points, factor ${KINDS[type].factor}`,
      })),
    ],
    'Ground, and the points it costs': [
      { art: [grass], title: 'Open land: 3', note: 'cream abroad, grey out of play' },
      {
        art: [plainSquare(GROUND.highland, SIZE), peaks[0]],
        title: 'Mountain: 4',
        note: 'armour only by road',
      },
      { art: [grass, roads[LEVEL]], title: 'Road: 1', note: 'when you follow it' },
      { art: [grass, rivers[UPRIGHT]], title: 'River: 3 more', note: 'runs between squares' },
      {
        art: [grass, rivers[UPRIGHT], roads[LEVEL], bridge(true, SIZE)],
        title: 'Bridge: 1',
        note: 'still a river in battle',
      },
      { art: [plainSquare(GROUND.sea, SIZE)], title: 'Ocean', note: 'sail or fly across it' },
      {
        art: [citySprite({ owner: 'blue' }, false, SIZE)],
        title: 'City: 1',
        note: 'solid when Blue holds it',
      },
      { art: [citySprite({ owner: 'red' }, true, SIZE)], title: 'Port: 1', note: 'white when Red holds it' },
      {
        art: [citySprite({ owner: null, isContested: true }, false, SIZE)],
        title: 'Contested',
        note: 'both sides are in it',
      },
      { art: [star], title: 'Aim', note: 'this city decides the game' },
    ],
    Marks: [
      { art: [halo(COUNTER), infantry], title: 'Picked', note: 'white squares are in its reach' },
      {
        art: [counterSprite({ side: 'blue', type: 'INF', hasMoved: true }, COUNTER)],
        title: 'Grey',
        note: 'it has moved this turn',
      },
      {
        art: [stride(1, 0, SIZE), arrowhead(ORIGIN, EAST, PALETTE.ink, 8)],
        title: 'Move',
        note: 'dotted by sea or air',
      },
      { art: [flag(COUNTER)], title: 'Standing order', note: 'where it is bound' },
      { art: [thrust(ORIGIN, EAST, true, 3 * SIZE)], title: 'Attack', note: 'gold for the battle in hand' },
      {
        art: [tagSprite('1: 3-1', PALETTE.white, PALETTE.ink, 8)],
        title: 'Battle',
        note: 'its number and its odds',
      },
      { art: [burst(10)], title: 'Small burst', note: 'this unit must attack' },
      { art: [burst(SIZE + 2)], title: 'Large burst', note: 'a battle was fought here' },
    ],
  };
}

export function legend(): Drawing {
  const parts = Object.entries(sections());
  const heightOf = (entries: readonly Entry[]): number =>
    HEADING_HEIGHT + Math.ceil(entries.length / COLUMNS) * ROW_HEIGHT;
  const size = {
    width: PAGE.width,
    height: parts.reduce((sum, [, entries]) => sum + heightOf(entries), TITLE_HEIGHT + MARGIN),
  };
  return {
    ...size,
    description: [
      'A key to the map of Korea.',
      ...parts.flatMap(([, entries]) => entries.map(({ title, note }) => `${title} (${note}).`)),
    ],
    paint(pen) {
      const easel = sheetOn(pen);
      const style = { colour: PALETTE.ink, align: 'left', bold: true } as const;
      fillBox(pen, { ...ORIGIN, ...size }, PALETTE.paper);
      fillBox(pen, { ...ORIGIN, width: size.width, height: TITLE_HEIGHT }, PALETTE.frame);
      drawText(
        pen,
        'War in Korea: reading the map',
        { x: MARGIN, y: TITLE_HEIGHT / 2 },
        { ...style, size: 13, colour: PALETTE.white },
      );
      let top = TITLE_HEIGHT;
      for (const [heading, entries] of parts) {
        drawText(pen, heading, { x: MARGIN, y: top + 13 }, { ...style, size: 10, colour: PALETTE.sightText });
        for (const [index, { art, title, note }] of entries.entries()) {
          const x = MARGIN + 13 + (index % COLUMNS) * (size.width / COLUMNS);
          const y = top + HEADING_HEIGHT + (Math.floor(index / COLUMNS) + 0.5) * ROW_HEIGHT;
          for (const layer of art) if (layer) easel.stamp(layer, { x, y });
          drawText(pen, title, { x: x + 18, y: y - 5 }, { ...style, size: 10 });
          drawText(pen, note, { x: x + 18, y: y + 6 }, { ...style, size: 9, bold: false });
        }
        top += heightOf(entries);
      }
    },
  };
}
