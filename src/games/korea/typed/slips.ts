import { distance as editDistance } from 'fastest-levenshtein';

/** Letters added, dropped or changed. Two neighbours the wrong way round are one slip. */
export function slipsBetween(meant: string, typed: string): number {
  const first = [...meant].findIndex((letter, index) => letter !== typed[index]);
  const swapped =
    typed.slice(0, first) + typed.charAt(first + 1) + typed.charAt(first) + typed.slice(first + 2);
  return first >= 0 && swapped === meant ? 1 : editDistance(meant, typed);
}
