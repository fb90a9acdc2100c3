/**
 * For each plain word that `split` makes of a text, the word as it was typed, such as `don’t` for `don`.
 * Refusals quote that one.
 */
export function findSpellings(
  typed: string,
  split: (word: string) => readonly string[],
): Map<string, string> {
  const words = typed.match(/[\p{L}\p{N}][\p{L}\p{M}\p{N}]*(?:['’ʼ]\p{L}+)*/gu) ?? [];
  return new Map(words.flatMap((word) => split(word).map((plain) => [plain, word])));
}
