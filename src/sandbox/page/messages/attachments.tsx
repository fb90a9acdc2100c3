import type { JSX } from 'preact';
import { useEffect, useState } from 'preact/hooks';
import type { Attachment, Embed } from '../../protocol.js';
import { Dialog } from '../controls/dialog.js';

function embedUrl({ filename }: Attachment): string {
  return `attachment://${filename}`;
}

export function isEmbedded(attachment: Attachment, embeds: Embed[]): boolean {
  return embeds.some(({ image, thumbnail }) => [image?.url, thumbnail?.url].includes(embedUrl(attachment)));
}

/** The page may be open as `localhost`, which makes the attachment's own host a foreign origin. */
function pathOf({ url }: Attachment): string {
  return new URL(url).pathname;
}

export function Attachments({ attachments }: { attachments: Attachment[] }): JSX.Element {
  return (
    <>
      {attachments.map((attachment, index) =>
        // Keyed by position, so that a replaced picture keeps its element.
        attachment.content_type.startsWith('image/') ? (
          <Picture key={index} attachment={attachment} />
        ) : (
          <p key={index} class="file">
            <a href={pathOf(attachment)} download={attachment.filename}>
              {attachment.filename}
            </a>
            <span>{(attachment.size / 1024).toFixed(1)} KB</span>
          </p>
        ),
      )}
    </>
  );
}

/** Holds on to the previous picture until the next is decoded, so that a new board never flickers in. */
function useDecoded(attachment: Attachment): Attachment {
  const [shown, setShown] = useState(attachment);
  useEffect(() => {
    if (attachment.url === shown.url) return undefined;
    let isWanted = true;
    const image = new Image();
    image.src = pathOf(attachment);
    const show = (): void => {
      if (isWanted) setShown(attachment);
    };
    image.decode().then(show, show);
    return () => {
      isWanted = false;
    };
  }, [attachment.url]);
  return shown;
}

function Picture({ attachment }: { attachment: Attachment }): JSX.Element {
  const shown = useDecoded(attachment);
  const [isEnlarged, setEnlarged] = useState(false);
  const { width = 550, height = 350 } = shown;
  const alt = shown.description ?? shown.filename;
  const size = { width: `min(100%, 550px, ${width}px, var(--picture-height) * ${width / height})` };
  return (
    <>
      <button
        type="button"
        class="picture"
        style={size}
        aria-label="Enlarge picture"
        onClick={() => setEnlarged(true)}
      >
        <img src={pathOf(shown)} alt={alt} width={shown.width} height={shown.height} decoding="sync" />
      </button>
      {isEnlarged && (
        <Dialog class="lightbox" label="Picture" onClose={() => setEnlarged(false)}>
          <button type="button" aria-label="Close picture" onClick={() => setEnlarged(false)}>
            <img src={pathOf(shown)} alt={alt} />
          </button>
        </Dialog>
      )}
    </>
  );
}
