import { SAMPLE_ROOM } from '../../render/legend.js';
import { type Sprite, sheetOn } from '../../render/sprites.js';
import type { Spot } from '../../render/surface.js';
import type { Terrain } from '../field.js';
import { type Layout, layoutOf } from './layout.js';
import { type LineStyle, stampRoute } from './lines.js';
import type { Light } from './terrain-colours.js';
import { type Tile, tileSprite } from './tiles.js';

/** The size at which a legend's samples are drawn. */
export const SAMPLE: Layout = layoutOf({ columns: 1, rows: 1 }, { width: 26, pitch: 24, left: 0, top: 0 });

export function groundSample(terrain: Terrain, parts: Partial<Tile> = {}, light: Light = 'lit'): Sprite {
  return tileSprite(
    SAMPLE,
    { terrain, breastworks: false, road: [], stream: [], slopes: [], ...parts },
    light,
  );
}

export function routeSample(style: LineStyle, stamp = stampRoute): Sprite {
  const reach = 9;
  const layout = { ...SAMPLE, centreOf: (hex: string): Spot => ({ x: hex === 'A1' ? -reach : reach, y: 0 }) };
  return {
    key: `hexes route sample ${stamp.name} ${Object.values(style)}`,
    ...SAMPLE_ROOM,
    paint: (pen) => stamp(sheetOn(pen), layout, ['A1', 'B1'], style),
  };
}
