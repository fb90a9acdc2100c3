import { createHash } from 'node:crypto';
import { z } from 'zod';
import { GAMES } from '../../../src/games/index.js';
import type { AnsweredRequest } from '../../../src/sandbox/index.js';

/** What the audit needs of one message that the bot sent or tried to. */
export interface Sent {
  /** `'public'`, or the id of the one user that it was for. */
  readonly audience: string;
  /** Its method and route, with no token. */
  readonly route: string;
  readonly at: number;
  /** What Discord did with it, and any fault that it met. */
  readonly outcome: Pick<AnsweredRequest, 'status' | 'code' | 'fault'>;
  /** The match that it names, if any. */
  readonly matchId: number | null;
  readonly text: string;
  readonly pictures: readonly { readonly digest: string; readonly alt?: string }[];
  readonly hasRecord: boolean;
  /** The seats whose controls it carries. */
  readonly seats: readonly string[];
}

const NAMED_MATCH = new RegExp(`(?:${GAMES.map(({ title }) => title).join('|')}) #(\\d+)`);

const messageSchema = z.object({
  content: z.string().nullish(),
  components: z.array(z.object({ content: z.string().optional() })).default([]),
  attachments: z.array(z.object({ description: z.string().optional() })).default([]),
});

export function digest(png: Buffer): string {
  return createHash('sha1').update(png).digest('base64');
}

export function matchNamedIn(text: string): number | null {
  const [, id] = NAMED_MATCH.exec(text) ?? [];
  return id ? Number(id) : null;
}

/** Null for a request that carries no message. */
export function summarise(request: AnsweredRequest, at: number): Sent | null {
  const { method, path, audience, body, files, status, code, fault } = request;
  const message = messageSchema.safeParse(z.object({ data: z.unknown() }).safeParse(body).data?.data ?? body);
  if (!message.success) return null;
  const { content, components, attachments } = message.data;
  const text = [content, ...components.map((part) => part.content)].filter(Boolean).join('\n');
  if (text === '' && files.length === 0) return null;
  const pictures = files.flatMap(({ name, data }, index) =>
    name.endsWith('.png') ? [{ digest: digest(data), alt: attachments[index]?.description }] : [],
  );
  return {
    audience,
    route: `${method} ${path.replace(/[\w-]{50,}/, '…')}`,
    at,
    outcome: { status, code, fault },
    matchId: matchNamedIn(text),
    text,
    pictures,
    hasRecord: files.some(({ name }) => name.endsWith('.json')),
    seats: [...new Set(JSON.stringify(body).match(/(?<="press:\d+:)[^:]+/g))],
  };
}
