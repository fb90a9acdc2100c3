import type { Canvas } from 'canvas';
import { boundedCache } from '../bounded-cache.js';
import { encodePng } from './png.js';
import { layBackdrop, type Sprite } from './sprites.js';
import { createSurface, drawAt, ORIGIN, type Pen } from './surface.js';

export interface Picture {
  /** Drawn when it is first read. */
  readonly png: Buffer;
  /** As much of `description` as Discord takes. */
  readonly alt: string;
  /** Sentences that say all that the picture shows, the most important first. */
  readonly description: readonly string[];
}

/** The most that Discord takes as an attachment's description. */
export const ALT_LIMIT = 1024;

/** A picture that is not drawn yet. */
export interface Scene {
  /** Opaque, and the size of the picture. */
  readonly backdrop: Sprite;
  /** Sentences, the most important first. */
  readonly description: readonly string[];
  paint(pen: Pen): void;
}

const easels = boundedCache<Canvas>(4);

/** Paints on a canvas that the next scene of the same size will reuse. */
export function paintScene(scene: Scene): Canvas {
  const { backdrop } = scene;
  const canvas = easels(`${backdrop.width} ${backdrop.height}`, () => createSurface(backdrop));
  const pen = canvas.getContext('2d');
  layBackdrop(pen, backdrop);
  drawAt(pen, ORIGIN, 1, () => scene.paint(pen));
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

export function pictureOf(scene: Scene): Picture {
  let png: Buffer | undefined;
  return {
    get png() {
      png ??= encodePng(paintScene(scene));
      return png;
    },
    alt: altText(scene.description),
    description: scene.description,
  };
}
