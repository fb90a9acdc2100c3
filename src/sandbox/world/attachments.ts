import { randomBytes } from 'node:crypto';
import { invalidField } from '../errors.js';
import type { Attachment } from '../protocol.js';
import type { MessageBody } from '../schemas/message.js';
import { contentTypeOf, readPictureSize, type Upload } from './files.js';
import type { World } from './world.js';

/** What a send or edit would do to a message's files. Nothing changes until it is applied. */
export interface AttachmentPlan {
  attachments: Attachment[];
  added: Map<Attachment, Buffer>;
  dropped: Attachment[];
}

/** A listed `attachments` names all that remain; without one, uploads join the files already there. */
export function planAttachments(
  world: World,
  existing: readonly Attachment[],
  listed: MessageBody['attachments'],
  uploads: readonly Upload[],
): AttachmentPlan {
  for (const [index, { id }] of (listed ?? []).entries()) {
    if (!existing.some((old) => old.id === id) && !uploads.some((upload) => upload.index === id)) {
      throw invalidField(['attachments', index, 'id'], 'Names neither an upload nor an attachment.');
    }
  }
  const kept = existing.filter((old) => listed === undefined || listed?.some(({ id }) => id === old.id));
  const added = new Map<Attachment, Buffer>();
  for (const { index, name, data } of uploads) {
    const details = listed?.find(({ id }) => id === index);
    added.set(
      createAttachment(world, details?.filename ?? name, details?.description ?? undefined, data),
      data,
    );
  }
  const attachments = [...kept, ...added.keys()];
  if (attachments.length > 10) throw invalidField(['attachments'], 'Must be 10 or fewer in length.');
  return { attachments, added, dropped: existing.filter((old) => !kept.includes(old)) };
}

export function applyAttachments(world: World, plan: AttachmentPlan, ephemeral: boolean): void {
  for (const attachment of plan.dropped) world.files.remove(attachment);
  for (const [attachment, data] of plan.added) world.files.add(attachment, data, ephemeral);
}

function createAttachment(
  world: World,
  name: string,
  description: string | undefined,
  data: Buffer,
): Attachment {
  const id = world.nextId();
  const filename = name.replace(/[^\w.-]/g, '_').replace(/^\.+$/, 'file');
  // As on Discord, whoever has the address can fetch the file, so it must not be guessable.
  const url = `${world.origin}/attachments/${id}/${randomBytes(12).toString('hex')}/${filename}`;
  return {
    id,
    filename,
    ...(description && { description }),
    content_type: contentTypeOf(filename),
    size: data.length,
    url,
    proxy_url: url,
    ...readPictureSize(data),
  };
}
