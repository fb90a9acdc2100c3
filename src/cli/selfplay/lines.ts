import type { Readable } from 'node:stream';
import { allow, type Checked, refuse } from '../../lib/checked.js';

/** A view is about a thousand characters. */
export const LONGEST_LINE = 1_000_000;

export interface InputLine {
  /** The first line is 1, and blank lines count. */
  readonly number: number;
  readonly text: Checked<string>;
}

/** The lines that are not blank, trimmed. An oversized one is refused as soon as it shows, and never kept. */
export async function* readLines(stream: Readable): AsyncGenerator<InputLine, void> {
  let number = 1;
  let pending = '';
  let skipping = false;
  for await (const chunk of stream.setEncoding('utf8') as AsyncIterable<string>) {
    const parts = chunk.split('\n');
    for (const [at, part] of parts.entries()) {
      if (!skipping) pending += part;
      if (pending.length > LONGEST_LINE) {
        [pending, skipping] = ['', true];
        yield { number, text: refuse(`The line is longer than ${LONGEST_LINE} characters.`) };
      }
      if (at === parts.length - 1) break;
      // `trim` also takes off a carriage return and a byte order mark.
      if (pending.trim()) yield { number, text: allow(pending.trim()) };
      [number, pending, skipping] = [number + 1, '', false];
    }
  }
  if (pending.trim()) yield { number, text: allow(pending.trim()) };
}
