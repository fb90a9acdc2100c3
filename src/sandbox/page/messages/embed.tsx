import type { JSX } from 'preact';
import type { Attachment, Embed } from '../../protocol.js';
import { Link } from '../text/link.js';
import { RichText } from '../text/rich-text.js';
import { Attachments, isEmbedded } from './attachments.js';

/** Shows attached pictures only: the page fetches nothing from elsewhere. */
export function EmbedView({ embed, attachments }: { embed: Embed; attachments: Attachment[] }): JSX.Element {
  const { color, author, title, url, description, fields = [], footer } = embed;
  const borderColor = color === undefined ? undefined : `#${color.toString(16).padStart(6, '0')}`;
  return (
    <div class="embed" style={{ borderColor }}>
      {author && <p class="footnote">{author.name}</p>}
      {title && <strong>{url ? <Link url={url}>{title}</Link> : title}</strong>}
      {description && <RichText source={description} />}
      <div class="fields">
        {fields.map(({ name, value, inline }, index) => (
          <div key={index} class={inline ? 'field inline' : 'field'}>
            <strong>{name}</strong>
            <RichText source={value} />
          </div>
        ))}
      </div>
      <Attachments attachments={attachments.filter((attachment) => isEmbedded(attachment, [embed]))} />
      {footer && <p class="footnote">{footer.text}</p>}
    </div>
  );
}
