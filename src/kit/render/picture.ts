import type { Canvas } from 'canvas';
import { compose, recycle } from './encoding/compose.js';
import { encodePng, encodePngInPool } from './encoding/png.js';
import { type Raster, rasterise } from './encoding/raster.js';
import { runAtOnce, runInSlices, type Steps } from './encoding/steps.js';
import { type Sheet, type Sprite, sheetOn } from './sprites.js';
import { type Art, paintedSurface } from './surface.js';

export interface Picture {
  /** Drawn when it is first read. */
  readonly png: Buffer;
  /** The same bytes, without holding the event loop: drawn in slices, and compressed on another thread. */
  encode(): Promise<Buffer>;
  /** As much of `description` as Discord takes. */
  readonly alt: string;
  /** Sentences that say all that the picture shows, the most important first. */
  readonly description: readonly string[];
}

/** The most that Discord takes as an attachment's description. */
export const ALT_LIMIT = 1024;

/** A picture made of sprites, which is quick once they are cached. */
export interface Scene {
  /** Opaque, the size of the picture, and painted from its top left corner. */
  readonly backdrop: Sprite;
  /** Sentences, the most important first. */
  readonly description: readonly string[];
  paint(sheet: Sheet): void;
}

/** A picture with little to reuse, such as a chart. `paint` must cover all of it. */
export interface Drawing extends Art {
  readonly description: readonly string[];
}

/** The scene in full colour on a new canvas, with nothing cached: what its picture should look like. */
export function paintScene(scene: Scene): Canvas {
  const canvas = paintedSurface(scene.backdrop);
  scene.paint(sheetOn(canvas.getContext('2d')));
  return canvas;
}

/** Joins as many whole sentences as fit. */
export function altText(sentences: readonly string[]): string {
  const [first = '', ...rest] = sentences;
  let text = first.slice(0, ALT_LIMIT);
  for (const sentence of rest) {
    if (text.length + 1 + sentence.length <= ALT_LIMIT) text += ` ${sentence}`;
  }
  return text;
}

export function pictureOf(art: Scene | Drawing): Picture {
  const draw = (): Steps<Raster> =>
    'backdrop' in art ? compose(art.backdrop, (sheet) => art.paint(sheet)) : rasterise(art);
  let png: Buffer | undefined;
  return {
    get png() {
      if (png) return png;
      const raster = runAtOnce(draw());
      png = encodePng(raster);
      recycle(raster);
      return png;
    },
    async encode() {
      if (png) return png;
      const raster = await runInSlices(draw());
      png = await encodePngInPool(raster);
      recycle(raster);
      return png;
    },
    alt: altText(art.description),
    description: art.description,
  };
}
