import { InteractionResponseType, MessageFlags } from 'discord-api-types/v10';
import { type BotRequest, textOf } from '../../src/sandbox/index.js';

const UNHEARD = MessageFlags.Ephemeral | MessageFlags.SuppressNotifications;

/** A mention that pings nobody shows as "unknown-user" on a client that has not met that person. */
export function silentMentions({ method, path, body }: BotRequest): string[] {
  const isCallback = path.endsWith('/callback');
  const { type, data } = Object(body);
  const { allowed_mentions: allowed, flags = 0, ...parts } = Object(isCallback ? data : body);
  const content = textOf({ content: '', components: [], ...parts });
  const isNew =
    method === 'POST' && (!isCallback || type === InteractionResponseType.ChannelMessageWithSource);
  // A notice that is corrected, or sent without a sound, still allows its mention and so carries the user.
  const isNotice = path.startsWith('/channels') && /^<@\d+> .*\n-# \[/.test(content);
  const pinged: string[] = isNotice || (isNew && !(flags & UNHEARD)) ? (allowed?.users ?? []) : [];
  return [...content.matchAll(/<@!?(\d+)>/g)]
    .map(([, id]) => id!)
    .filter((id) => !pinged.includes(id))
    .map((id) => `${method} ${path} mentions ${id} with no ping: ${content}`);
}
