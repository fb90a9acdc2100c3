import { randomUUID } from 'node:crypto';
import { extname } from 'node:path';
import { type InternalRequest, REST, type RESTOptions, RequestMethod, type ResponseLike } from 'discord.js';
import { SECOND } from '../lib/time.js';
import type { Upload } from './message.js';

/** discord.js keeps a queue for every token that it has used, by default for an hour. */
const SWEEP_QUEUES_EVERY_MS = 10 * SECOND;

const CONTENT_TYPES: Record<string, string> = {
  '.png': 'image/png',
  '.gif': 'image/gif',
  '.json': 'application/json',
  '.txt': 'text/plain',
};

/** Writes an upload out as one buffer. `FormData` would stream each part through a `Blob`, at several times the cost. */
function withFormWritten(request: InternalRequest): InternalRequest {
  if (!request.files?.length) return request;
  const boundary = randomUUID();
  const part = (disposition: string, type: string, data: Uint8Array): Uint8Array[] => [
    Buffer.from(
      `--${boundary}\r\nContent-Disposition: form-data; ${disposition}\r\nContent-Type: ${type}\r\n\r\n`,
    ),
    data,
    Buffer.from('\r\n'),
  ];
  const files = request.files.flatMap(({ name, data }, index) =>
    part(
      `name="files[${index}]"; filename="${name.replace(/["\r\n\\]/g, '_')}"`,
      CONTENT_TYPES[extname(name)] ?? 'application/octet-stream',
      data instanceof Uint8Array ? data : Buffer.from(String(data)),
    ),
  );
  const json = part(
    'name="payload_json"',
    'application/json',
    Buffer.from(JSON.stringify(request.body ?? {})),
  );
  return {
    ...request,
    files: undefined,
    body: Buffer.concat([...json, ...files, Buffer.from(`--${boundary}--\r\n`)]),
    passThroughBody: true,
    headers: { ...request.headers, 'Content-Type': `multipart/form-data; boundary=${boundary}` },
  };
}

/** A read tells nobody anything, and an interaction's callback has three seconds, so it does its own waiting. */
export function mustWaitForDisk({ method, fullRoute }: InternalRequest): boolean {
  return method !== RequestMethod.Get && !fullRoute.startsWith('/interactions/');
}

/** discord.js's REST client, made cheaper for a bot whose every request carries a picture. Each first awaits `beforeRequest`. */
export class Rest extends REST {
  constructor(
    options: Partial<RESTOptions>,
    private readonly beforeRequest: (request: InternalRequest) => Promise<void>,
  ) {
    super({ ...options, handlerSweepInterval: SWEEP_QUEUES_EVERY_MS });
  }

  override async queueRequest(request: InternalRequest): Promise<ResponseLike> {
    const uploads: Pick<Upload, 'name' | 'prepare'>[] = request.files ?? [];
    await Promise.all([this.beforeRequest(request), ...uploads.map(({ prepare }) => prepare?.())]);
    return super.queueRequest(withFormWritten(request));
  }
}
