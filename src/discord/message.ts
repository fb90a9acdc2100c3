import {
  type APIActionRowComponent,
  type APIComponentInMessageActionRow,
  MessageFlags,
  type RawFile,
} from 'discord.js';
import type { Picture } from '../render/picture.js';

export type ActionRow = APIActionRowComponent<APIComponentInMessageActionRow>;

export interface Upload {
  readonly name: string;
  readonly data: Buffer;
  readonly description?: string;
}

export interface Message {
  readonly content: string;
  /** Text that does not fit in `content`. It takes twice as much. */
  readonly overflow?: string;
  readonly rows?: readonly ActionRow[];
  readonly files?: readonly Upload[];
  /** The only people whom it may ping. */
  readonly ping?: readonly string[];
  /** Sends no push notification. */
  readonly quiet?: boolean;
}

export interface Payload {
  readonly body: Record<string, unknown>;
  readonly files: RawFile[];
}

export function pictureFile({ png, alt }: Picture, name = 'board.png'): Upload {
  return { name, data: png, description: alt };
}

/** States every part, so that an edit leaves nothing of the old message behind. */
export function payloadOf({ content, overflow, rows = [], files = [], ping = [], quiet }: Message): Payload {
  return {
    body: {
      content,
      embeds: overflow ? [{ description: overflow }] : [],
      components: rows,
      attachments: files.map(({ name, description }, index) => ({
        id: String(index),
        filename: name,
        description,
      })),
      allowed_mentions: { parse: [], users: ping },
      flags: quiet ? MessageFlags.SuppressNotifications : undefined,
    },
    files: files.map(({ name, data }) => ({ name, data })),
  };
}
