import { PALETTE } from '../../../kit/render/palette.js';
import { stampText } from '../../../kit/render/text.js';
import { SIDE_NAMES, SIDES, UNIT_STATS, UNIT_TYPES } from '../rules/units.js';
import type { MapContent } from './content.js';
import { citySprite, countHeld } from './symbols/cities.js';
import { counterSprite } from './symbols/counters.js';
import type { DrawTarget } from './viewport.js';

const [FIRST_COLUMN, COLUMN_WIDTH, ROW_HEIGHT, ICON] = [84, 58, 28, 16];
const HEADING = { size: 9, colour: PALETTE.fogText };
const FIGURE = { size: 14, colour: PALETTE.white, bold: true, align: 'left' } as const;

/** Draws what each side has left, in the room under the whole map. */
export function stampArmyTotals(drawTarget: DrawTarget, top: number, { units, cities }: MapContent): void {
  const columnAt = (index: number): number => FIRST_COLUMN + index * COLUMN_WIDTH;
  for (const [index, heading] of [...UNIT_TYPES.map((type) => UNIT_STATS[type].name), 'cities'].entries()) {
    stampText(drawTarget, heading, { x: columnAt(index), y: top + 16 }, HEADING);
  }
  for (const [row, side] of SIDES.entries()) {
    const y = top + 39 + row * ROW_HEIGHT;
    stampText(drawTarget, SIDE_NAMES[side], { x: 18, y }, FIGURE);
    const entries = UNIT_TYPES.map((type) => ({
      icon: counterSprite({ side, type }, ICON),
      count: units.filter((unit) => unit.side === side && unit.type === type).length,
    }));
    entries.push({ icon: citySprite({ owner: side }, false, ICON), count: countHeld(cities, side) });
    for (const [index, { icon, count }] of entries.entries()) {
      drawTarget.stamp(icon, { x: columnAt(index) - 11, y });
      stampText(drawTarget, String(count), { x: columnAt(index) + 1, y }, FIGURE);
    }
  }
}
