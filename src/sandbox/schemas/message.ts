import { MessageFlags } from 'discord-api-types/v10';
import { z } from 'zod';
import type { Embed } from '../protocol.js';
import { components } from './layout.js';
import { addIssue, list, snowflake, text } from './parse.js';

const url = text(1, 2048).regex(/^(https?|attachment):\/\/\S+$/, 'Not a well formed URL.');
const media = z.looseObject({ url });

const embed = z.strictObject({
  type: z.string().optional(),
  title: text(0, 256).optional(),
  description: text(0, 4096).optional(),
  url: url.optional(),
  timestamp: z.iso.datetime({ offset: true }).optional(),
  color: z.int().min(0).max(0xffffff).optional(),
  author: z.looseObject({ name: text(1, 256) }).optional(),
  footer: z.looseObject({ text: text(1, 2048) }).optional(),
  fields: list(
    z.strictObject({ name: text(0, 256), value: text(0, 1024), inline: z.boolean().optional() }),
    0,
    25,
  ).optional(),
  image: media.optional(),
  thumbnail: media.optional(),
});

function embedLength({ title, description, author, footer, fields = [] }: Embed): number {
  return [title, description, author?.name, footer?.text, ...fields.map((f) => f.name + f.value)].join('')
    .length;
}

const embeds = list(embed, 0, 10).refine(
  (all) => all.reduce((total, one) => total + embedLength(one), 0) <= 6000,
  'Embeds must hold 6000 characters or fewer in all.',
);

const allowedMentions = z
  .strictObject({
    parse: z.array(z.enum(['users', 'roles', 'everyone'])).optional(),
    users: list(snowflake, 0, 100).optional(),
    roles: list(snowflake, 0, 100).optional(),
    replied_user: z.boolean().optional(),
  })
  .superRefine((value, context) => {
    for (const kind of ['users', 'roles'] as const) {
      if (value.parse?.includes(kind) && value[kind]?.length) {
        addIssue(context, [kind], `Cannot be listed when parse includes "${kind}".`);
      }
    }
  });

const attachment = z.looseObject({
  id: z.union([z.string().regex(/^\d+$/), z.int().min(0)]).transform(String),
  filename: text(1, 1024).optional(),
  description: text(0, 1024).nullish(),
});

function flags(allowed: number): z.ZodType<number | null | undefined> {
  return z
    .int()
    .superRefine((value, context) => {
      if (value & ~allowed) addIssue(context, [], `Flag ${value & ~allowed} cannot be set here.`);
    })
    .nullish();
}

const CHANNEL_FLAGS =
  MessageFlags.SuppressEmbeds | MessageFlags.SuppressNotifications | MessageFlags.IsComponentsV2;

export const interactionMessage = z.strictObject({
  content: text(0, 2000).nullish(),
  embeds: embeds.nullish(),
  components: components.nullish(),
  poll: z.null('The sandbox does not support polls.').optional(),
  sticker_ids: z.array(snowflake).max(0, 'The sandbox does not support stickers.').optional(),
  attachments: list(attachment, 0, 10).nullish(),
  allowed_mentions: allowedMentions.nullish(),
  flags: flags(CHANNEL_FLAGS | MessageFlags.Ephemeral).optional(),
  // discord.js sends these three on every route; only Create Message heeds the nonce.
  tts: z.boolean().optional(),
  nonce: z.union([text(0, 25), z.int()]).optional(),
  enforce_nonce: z.boolean().optional(),
});

export const channelEdit = interactionMessage.extend({ flags: flags(CHANNEL_FLAGS).optional() });

export const channelMessage = channelEdit.extend({
  message_reference: z
    .strictObject({
      type: z.literal(0).optional(),
      message_id: snowflake,
      channel_id: snowflake.optional(),
      guild_id: snowflake.optional(),
      fail_if_not_exists: z.boolean().optional(),
    })
    .optional(),
});

export const deferral = z.strictObject({ flags: flags(MessageFlags.Ephemeral).optional() });

export type MessageBody = z.infer<typeof interactionMessage>;
