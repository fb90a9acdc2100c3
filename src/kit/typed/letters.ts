/** Cyrillic capitals that look like ours. A Russian keyboard even has its own C on the same key. */
const LOOKALIKES: Readonly<Record<string, string>> = {
  '\u0410': 'A',
  '\u0412': 'B',
  '\u0421': 'C',
  '\u0415': 'E',
  '\u041d': 'H',
  '\u0406': 'I',
  '\u0408': 'J',
  '\u041a': 'K',
  '\u041c': 'M',
  '\u041e': 'O',
  '\u0420': 'P',
  '\u0405': 'S',
  '\u0422': 'T',
  '\u0425': 'X',
  '\u0423': 'Y',
};

/** Normalising sorts each run of accents, in time that grows with the square of its length. No language needs 30. */
export function limitMarks(typed: string): string {
  return typed.replace(/([\p{M}\uff9e\uff9f]{30})[\p{M}\uff9e\uff9f]+/gu, '$1');
}

/** Undoes what phones, keyboards and word processors do to letters: width, accents, invisible marks and case. */
export function plainLetters(typed: string): string {
  return limitMarks(typed)
    .normalize('NFKD')
    .replace(/[\p{M}\p{Cf}]/gu, '')
    .replace(/\p{Script=Cyrillic}/gu, (letter) => LOOKALIKES[letter.toUpperCase()] ?? letter)
    .toLowerCase();
}

/** The words of a text in lower case, without punctuation or a possessive `'s`. */
export function plainWords(typed: string): string[] {
  return (
    plainLetters(typed)
      .replace(/['’ʼ]s\b/g, '')
      .match(/[\p{L}\p{N}]+/gu) ?? []
  );
}
