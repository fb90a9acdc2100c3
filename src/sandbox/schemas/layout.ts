// The components that lay a message out. All but the action row need the flag of Components V2.

import { z } from 'zod';
import { partsOf } from '../components.js';
import type { Component } from '../protocol.js';
import { button, checkIds, componentId as id, row, textDisplay } from './components.js';
import { addIssue, list, text } from './parse.js';

const MOST_COMPONENTS = 40;
const LONGEST_TEXT = 4000;

const spoiler = z.boolean().optional();
const media = z.strictObject({
  url: text(1, 2048).regex(/^attachment:\/\/\S+$/, 'The sandbox does not support media other than uploads.'),
});
const image = media.refine(({ url }) => /\.(png|jpe?g|webp|gif)$/i.test(url), {
  path: ['url'],
  message: 'Must be a PNG, JPEG, WebP or GIF.',
});
const picture = { media: image, description: text(1, 1024).nullish(), spoiler };

const contained = [
  row,
  textDisplay,
  z.strictObject({
    type: z.literal(9),
    id,
    components: list(textDisplay, 1, 3),
    accessory: z.discriminatedUnion('type', [
      button,
      z.strictObject({ type: z.literal(11), id, ...picture }),
    ]),
  }),
  z.strictObject({ type: z.literal(12), id, items: list(z.strictObject(picture), 1, 10) }),
  z.strictObject({ type: z.literal(13), id, file: media, spoiler }),
  z.strictObject({
    type: z.literal(14),
    id,
    divider: z.boolean().optional(),
    spacing: z.literal([1, 2]).optional(),
  }),
] as const;

const container = z.strictObject({
  type: z.literal(17),
  id,
  accent_color: z.int().min(0).max(0xffffff).nullish(),
  spoiler,
  components: list(z.discriminatedUnion('type', contained), 1, MOST_COMPONENTS),
});

export const components: z.ZodType<Component[]> = z
  .array(z.discriminatedUnion('type', [...contained, container]))
  .superRefine((top, context) => {
    const parts = partsOf(top);
    if (parts.length > MOST_COMPONENTS)
      addIssue(context, [], `Must be ${MOST_COMPONENTS} or fewer in all, nested ones included.`);
    const length = parts.reduce((sum, part) => sum + (part.type === 10 ? part.content.length : 0), 0);
    if (length > LONGEST_TEXT)
      addIssue(context, [], `Must hold ${LONGEST_TEXT} characters of text or fewer in all.`);
    checkIds(top, context);
  });
