import { createHash } from 'node:crypto';
import type { AnsweredRequest } from '../../src/sandbox/index.js';

/** What the audit needs of one message that the bot sent or tried to. */
export interface Sent {
  /** `'public'`, or the id of the one user that it was for. */
  readonly audience: string;
  /** The match that it names, if any. */
  readonly matchId: number | null;
  /** Digests of its pictures. */
  readonly pictures: readonly string[];
  readonly hasRecord: boolean;
  /** The seats whose controls or panel text it carries. */
  readonly seats: readonly string[];
  /** The armies that it writes out. */
  readonly armies: readonly string[];
}

export const WRITTEN_ARMY = /(?:(?:[1-5][GI]|TK|SC|SN)\W{0,3}){19}(?:[1-5][GI]|TK|SC|SN)/g;

export function digest(png: Buffer): string {
  return createHash('sha1').update(png).digest('base64');
}

export function matchNamedIn(text: string): number | null {
  const [, id] = /Assault #(\d+)/.exec(text) ?? [];
  return id ? Number(id) : null;
}

/** Null for a request with nothing in it that could be secret. */
export function summarise({ audience, body, files }: AnsweredRequest): Sent | null {
  const text = JSON.stringify(body ?? null);
  const pictures = files.filter(({ name }) => name.endsWith('.png')).map(({ data }) => digest(data));
  const seats = [...new Set(text.toLowerCase().match(/(?<="press:\d+:|you are )(south|north)/g))];
  const armies = text.match(WRITTEN_ARMY) ?? [];
  if (files.length + seats.length + armies.length === 0) return null;
  const hasRecord = files.length > pictures.length;
  return { audience, matchId: matchNamedIn(text), pictures, hasRecord, seats, armies };
}
