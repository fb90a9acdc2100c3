import { deflateRawSync, inflateRawSync } from 'node:zlib';

/** Compresses text that is stored for long and seldom read. The result is text too. */
export function pack(text: string): string {
  return deflateRawSync(text).toString('base64');
}

/** Throws if the text is damaged. */
export function unpack(packed: string): string {
  return inflateRawSync(Buffer.from(packed, 'base64')).toString();
}
