import { type Art, type Box, drawAt, type Pen, SCALE, type Spot, snapped } from './surface.js';

/** Art that is drawn once and then copied. Its key must name everything that `paint` depends on. */
export interface Sprite extends Art {
  readonly key: string;
}

/** What sprites are laid on. */
export interface Sheet {
  /** Centres a sprite that is painted about its middle on the whole pixel nearest to `at`. */
  stamp(sprite: Sprite, at: Spot): void;
}

/** Paints each sprite afresh, so that art made of stamps can itself be part of a sprite or a drawing. */
export function sheetOn(pen: Pen): Sheet {
  return { stamp: (sprite, at) => drawAt(pen, snapped(at), 1, () => sprite.paint(pen)) };
}

/** Stamps art that belongs to one place, and is painted in the picture's own coordinates within `box`. */
export function stampInPlace(sheet: Sheet, key: string, box: Box, paint: (pen: Pen) => void): void {
  const at = snapped({ x: box.x + box.width / 2, y: box.y + box.height / 2 });
  const sprite: Sprite = {
    key: `${key} at ${box.x} ${box.y}`,
    width: box.width + 2 / SCALE,
    height: box.height + 2 / SCALE,
    paint: (pen) => drawAt(pen, { x: -at.x, y: -at.y }, 1, () => paint(pen)),
  };
  sheet.stamp(sprite, at);
}
