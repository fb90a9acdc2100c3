import { extname } from 'node:path';
import { SandboxError } from '../errors.js';
import type { Attachment } from '../protocol.js';

export interface Upload {
  /** The `n` of the form field `files[n]`. */
  index: string;
  name: string;
  data: Buffer;
}

export const FILE_SIZE_LIMIT = 10 * 1024 * 1024;

/** Nobody deletes ephemeral messages, so past this total their oldest files expire, as CDN links do. */
const EPHEMERAL_BYTES = 128 * 1024 * 1024;

const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.jpg': 'image/jpeg',
  '.jpeg': 'image/jpeg',
  '.webp': 'image/webp',
  '.json': 'application/json',
  '.txt': 'text/plain',
};

export function contentTypeOf(filename: string): string {
  return CONTENT_TYPES[extname(filename).toLowerCase()] ?? 'application/octet-stream';
}

export function readPictureSize(data: Buffer): { width: number; height: number } | undefined {
  if (data.length < 24) return undefined;
  if (data.toString('latin1', 1, 4) === 'PNG') {
    return { width: data.readUInt32BE(16), height: data.readUInt32BE(20) };
  }
  if (data.toString('latin1', 0, 3) === 'GIF') {
    return { width: data.readUInt16LE(6), height: data.readUInt16LE(8) };
  }
  return undefined;
}

/** The bytes of every attachment that is on a message. */
export class Files {
  readonly #live = new Map<string, { attachment: Attachment; data: Buffer }>();
  /** Lets an old snapshot read its replaced picture, for only as long as someone holds the snapshot. */
  readonly #held = new WeakMap<Attachment, Buffer>();
  readonly #ephemeral = new Set<Attachment>();
  #ephemeralBytes = 0;

  add(attachment: Attachment, data: Buffer, ephemeral: boolean): void {
    this.#live.set(attachment.id, { attachment, data });
    this.#held.set(attachment, data);
    if (!ephemeral) return;
    this.#ephemeral.add(attachment);
    this.#ephemeralBytes += attachment.size;
    if (this.#ephemeralBytes <= EPHEMERAL_BYTES) return;
    for (const oldest of this.#ephemeral) {
      this.remove(oldest);
      this.#held.delete(oldest);
      if (this.#ephemeralBytes <= EPHEMERAL_BYTES) return;
    }
  }

  remove(attachment: Attachment): void {
    this.#live.delete(attachment.id);
    if (this.#ephemeral.delete(attachment)) this.#ephemeralBytes -= attachment.size;
  }

  find(id: string): { attachment: Attachment; data: Buffer } | undefined {
    return this.#live.get(id);
  }

  read(attachment: Attachment): Buffer {
    const data = this.#held.get(attachment) ?? this.find(attachment.id)?.data;
    if (!data) throw new SandboxError(`The attachment ${attachment.filename} is gone.`);
    return data;
  }

  all(): Iterable<{ attachment: Attachment; data: Buffer }> {
    return this.#live.values();
  }
}
