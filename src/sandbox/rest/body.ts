import type { IncomingMessage } from 'node:http';
import { ApiError, invalidField } from '../errors.js';
import { FILE_SIZE_LIMIT, type Upload } from '../world/files.js';

const REQUEST_SIZE_LIMIT = 25 * 1024 * 1024;

export interface RequestBody {
  body: unknown;
  uploads: Upload[];
}

export async function readBody(request: IncomingMessage): Promise<RequestBody> {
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
  if (/^multipart\/form-data/i.test(type)) return parseForm(data, type);
  if (size === 0) return { body: undefined, uploads: [] };
  if (!type.startsWith('application/json')) throw invalidField([], 'Expected JSON or a multipart form.');
  return { body: parseJson(data.toString()), uploads: [] };
}

function parseJson(text: string): unknown {
  try {
    return JSON.parse(text);
  } catch {
    throw new ApiError('invalidJson');
  }
}

async function parseForm(data: Buffer, contentType: string): Promise<RequestBody> {
  const form = await new Response(data, { headers: { 'Content-Type': contentType } }).formData().catch(() => {
    throw invalidField([], 'The multipart form is malformed.');
  });
  const parsed: RequestBody = { body: {}, uploads: [] };
  for (const [field, value] of form) {
    const index = /^files\[(\d+)\]$/.exec(field)?.[1];
    const isText = typeof value === 'string';
    if (field === 'payload_json') parsed.body = parseJson(isText ? value : await value.text());
    else if (index === undefined || isText || !value.name) throw invalidField([field], 'Unknown form field.');
    else if (value.size > FILE_SIZE_LIMIT) throw new ApiError('tooLarge');
    else parsed.uploads.push({ index, name: value.name, data: Buffer.from(await value.arrayBuffer()) });
  }
  return parsed;
}
