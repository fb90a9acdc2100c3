import { InteractionResponseType, MessageFlags } from 'discord-api-types/v10';
import type { BotRequest } from '../../src/sandbox/index.js';

const UNHEARD = MessageFlags.Ephemeral | MessageFlags.SuppressNotifications;

/** A mention that pings nobody shows as "unknown-user" on a client that has not met that person. */
export function silentMentions({ method, path, body }: BotRequest): string[] {
  const isCallback = path.endsWith('/callback');
  const { type, data } = Object(body);
  const { content = '', allowed_mentions: allowed, flags = 0, ...rest } = Object(isCallback ? data : body);
  const isNew =
    method === 'POST' && (!isCallback || type === InteractionResponseType.ChannelMessageWithSource);
  // A notice that is corrected, or sent without a sound, still allows its mention and so carries the user.
  const isNotice = path.startsWith('/channels') && /^<@\d+> .*\n-# \[/.test(content);
  const pinged: string[] = isNotice || (isNew && !(flags & UNHEARD)) ? (allowed?.users ?? []) : [];
  const mentionedIn = (text: string) => [...text.matchAll(/<@!?(\d+)>/g)].map(([, id]) => id!);
  return [
    ...mentionedIn(content).filter((id) => !pinged.includes(id)),
    ...mentionedIn(JSON.stringify(rest.embeds ?? [])),
  ].map((id) => `${method} ${path} mentions ${id} with no ping: ${content}`);
}
