import { COMPONENTS_V2, mediaOf, textOf } from '../components.js';
import { ApiError, invalidField } from '../errors.js';
import type { Component, Message } from '../protocol.js';

const MOST_CLASSIC_ROWS = 5;
/** Discord is reported to fail above about this many bytes of text, though it documents no such limit. */
const MOST_TEXT_BYTES = 10_170;

type Content = Pick<Message, 'flags' | 'content' | 'embeds' | 'components' | 'attachments'>;

/** Checks a message as a send or edit would leave it. Gives its components, with each upload's address filled in. */
export function resolveComponents(message: Content): Component[] {
  const { flags, content, embeds, components, attachments } = message;
  if (!(flags & COMPONENTS_V2)) {
    const stray = components.findIndex(({ type }) => type !== 1);
    if (stray >= 0)
      throw invalidField(
        ['components', stray, 'type'],
        'Must be an action row, without the flag IS_COMPONENTS_V2.',
      );
    if (components.length > MOST_CLASSIC_ROWS)
      throw invalidField(['components'], `Must be between 0 and ${MOST_CLASSIC_ROWS} in length.`);
    return components;
  }
  const legacy = content ? 'content' : embeds.length > 0 && 'embeds';
  if (legacy) throw invalidField([legacy], 'Cannot be used with the flag IS_COMPONENTS_V2.');
  if (components.length === 0) throw new ApiError('emptyMessage');
  if (Buffer.byteLength(textOf(message)) > MOST_TEXT_BYTES) throw new ApiError('internal');
  const resolved = structuredClone(components);
  for (const media of mediaOf(resolved)) {
    const file = attachments.findLast(({ id, filename }) =>
      media.attachment_id ? id === media.attachment_id : media.url === `attachment://${filename}`,
    );
    if (!file) throw invalidField(['components'], `The attachment ${media.url} was not found.`);
    const { id, url, proxy_url, content_type, width, height } = file;
    Object.assign(media, { url, proxy_url, content_type, width, height, attachment_id: id });
  }
  return resolved;
}
