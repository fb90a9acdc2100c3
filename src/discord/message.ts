import { type APIActionRowComponent, type APIComponentInMessageActionRow, MessageFlags } from 'discord.js';
import type { Picture } from '../kit/render/picture.js';
import { renderQueue } from './render-queue.js';

export type ActionRow = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
  readonly description?: string;
  /** Makes `data` off the event loop. Without that, reading it draws it on the spot. */
  readonly prepare?: () => Promise<unknown>;
}

export interface Message {
  readonly content: string;
  /** Texts that do not fit in `content`. Each takes twice as much. */
  readonly overflow?: readonly string[];
  readonly rows?: readonly ActionRow[];
  readonly files?: readonly Upload[];
  /** What it is made from again, if its files cannot be sent. */
  readonly inWords?: {
    readonly content: string;
    readonly board?: readonly string[];
    readonly rows?: readonly ActionRow[];
  };
  /** The only people whom it may ping. */
  readonly ping?: readonly string[];
  /** Sends no push notification. */
  readonly quiet?: boolean;
}

export interface Payload {
  readonly body: Record<string, unknown>;
  readonly files: Upload[];
}

export function pictureFile(picture: Picture, name = 'board.png'): Upload {
  return {
    name,
    description: picture.alt,
    get data() {
      return picture.png;
    },
    prepare: () => renderQueue.run(() => picture.encode()),
  };
}

/** States every part, so that an edit leaves nothing of the old message behind. */
export function payloadOf({
  content,
  overflow = [],
  rows = [],
  files = [],
  ping = [],
  quiet,
}: Message): Payload {
  return {
    body: {
      content,
      embeds: overflow.map((description) => ({ description })),
      components: rows,
      attachments: files.map(({ name, description }, index) => ({
        id: String(index),
        filename: name,
        description,
      })),
      allowed_mentions: { parse: [], users: ping },
      flags: quiet ? MessageFlags.SuppressNotifications : undefined,
    },
    files: [...files],
  };
}
