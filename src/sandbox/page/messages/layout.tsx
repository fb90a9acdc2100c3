import type { JSX } from 'preact';
import type { Attachment, Component, Media, Message, Thumbnail } from '../../protocol.js';
import { ButtonView, type Presser, RowView, usePresser } from '../controls/controls.js';
import { RichText } from '../text/rich-text.js';
import { Attachments } from './attachments.js';

interface Props {
  components: readonly Component[];
  message: Message;
  presser: Presser;
}

function uploadsOf(
  message: Message,
  items: readonly { media: Media; description?: string | null }[],
): Attachment[] {
  return items.flatMap(({ media, description }) =>
    message.attachments
      .filter(({ id }) => id === media.attachment_id)
      .map((file) => ({ ...file, description: description ?? undefined })),
  );
}

function ThumbnailView({ thumbnail, message }: { thumbnail: Thumbnail; message: Message }): JSX.Element {
  return (
    <div class="thumbnail">
      <Attachments attachments={uploadsOf(message, [thumbnail])} />
    </div>
  );
}

function Part({ part, message, presser }: Omit<Props, 'components'> & { part: Component }): JSX.Element {
  switch (part.type) {
    case 1:
      return <RowView row={part} presser={presser} />;
    case 9:
      return (
        <div class="section">
          <div>
            <Parts components={part.components} message={message} presser={presser} />
          </div>
          {part.accessory.type === 2 ? (
            <ButtonView button={part.accessory} presser={presser} />
          ) : (
            <ThumbnailView thumbnail={part.accessory} message={message} />
          )}
        </div>
      );
    case 10:
      return <RichText source={part.content} />;
    case 12:
      return <Attachments attachments={uploadsOf(message, part.items)} />;
    case 13:
      return <Attachments attachments={uploadsOf(message, [{ media: part.file }])} />;
    case 14:
      return (
        <hr
          class={`separator ${part.divider === false ? 'blank' : ''} ${part.spacing === 2 ? 'large' : ''}`}
        />
      );
    case 17: {
      const accent = part.accent_color?.toString(16).padStart(6, '0');
      return (
        <div class="container" style={accent ? { borderLeft: `4px solid #${accent}` } : undefined}>
          <Parts components={part.components} message={message} presser={presser} />
        </div>
      );
    }
  }
}

/** Each is keyed by its place among those of its type, so that an edit keeps the picture, focus and an open select. */
function Parts({ components, message, presser }: Props): JSX.Element {
  return (
    <>
      {components.map((part, index) => {
        const place = components.slice(0, index).filter(({ type }) => type === part.type).length;
        return <Part key={`${part.type} ${place}`} part={part} message={message} presser={presser} />;
      })}
    </>
  );
}

export function Layout({ message }: { message: Message }): JSX.Element {
  const presser = usePresser(message);
  return (
    <>
      <Parts components={message.components} message={message} presser={presser} />
      {presser.error && (
        <p class="failure" role="alert">
          {presser.error}
        </p>
      )}
    </>
  );
}
