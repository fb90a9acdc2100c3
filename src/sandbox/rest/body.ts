import type { IncomingMessage } from 'node:http';
import { ApiError, invalidField } from '../errors.js';
import { FILE_SIZE_LIMIT } from '../interactions/payload.js';
import type { Upload } from '../world/files.js';

const REQUEST_SIZE_LIMIT = 25 * 1024 * 1024;

export interface Payload {
  body: unknown;
  uploads: Upload[];
}

export async function readPayload(request: IncomingMessage): Promise<Payload> {
  const chunks: Buffer[] = [];
  let size = 0;
  // An oversized body is drained but not kept, so that the client can still read the refusal.
  for await (const chunk of request as AsyncIterable<Buffer>) {
    size += chunk.length;
    if (size <= REQUEST_SIZE_LIMIT) chunks.push(chunk);
  }
  if (size > REQUEST_SIZE_LIMIT) throw new ApiError('tooLarge');
  const data = Buffer.concat(chunks);
  const type = request.headers['content-type'] ?? '';
  const boundary = /^multipart\/form-data;.*boundary="?([^";]+)/i.exec(type)?.[1];
  if (boundary) return parseForm(data, boundary);
  if (size === 0) return { body: undefined, uploads: [] };
  if (!type.startsWith('application/json')) throw invalidField([], 'Expected JSON or a multipart form.');
  return { body: parseJson(data), uploads: [] };
}

function parseJson(data: Buffer): unknown {
  try {
    return JSON.parse(data.toString());
  } catch {
    throw new ApiError('invalidJson');
  }
}

function parseForm(data: Buffer, boundary: string): Payload {
  const payload: Payload = { body: {}, uploads: [] };
  const delimiter = `\r\n--${boundary}`;
  let start = data.indexOf(boundary) + boundary.length;
  while (data.toString('latin1', start, start + 2) !== '--') {
    const headersEnd = data.indexOf('\r\n\r\n', start);
    const end = data.indexOf(delimiter, start);
    if (headersEnd < 0 || end < headersEnd) throw invalidField([], 'The multipart form is malformed.');
    const headers = data.toString('utf8', start, headersEnd);
    const content = data.subarray(headersEnd + 4, end);
    const field = /; name="([^"]*)"/.exec(headers)?.[1] ?? '';
    const index = /^files\[(\d+)\]$/.exec(field)?.[1];
    const name = /; filename="([^"]+)"/.exec(headers)?.[1];

    if (field === 'payload_json') payload.body = parseJson(content);
    else if (index === undefined || name === undefined) throw invalidField([field], 'Unknown form field.');
    else if (content.length > FILE_SIZE_LIMIT) throw new ApiError('tooLarge');
    else payload.uploads.push({ index, name, data: content });
    start = end + delimiter.length;
  }
  return payload;
}
