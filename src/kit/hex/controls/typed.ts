import { plainWords } from '../../typed/letters.js';

/** An order's words in lower case, without punctuation. `G 4` and `north east` each count as one word. */
export function wordsOf(order: string): string[] {
  return plainWords(order)
    .join(' ')
    .replace(/(?<=^| )(\p{L}) (\d{1,2})(?= |$)/gu, '$1$2')
    .replace(/\b(north|south) (east|west)\b/g, '$1$2')
    .split(' ')
    .filter(Boolean);
}
