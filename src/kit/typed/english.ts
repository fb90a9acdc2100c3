import dictionary from 'dictionary-en';

/** A Hunspell list: one word a line, and after a slash the flags of the affixes that it takes. */
const WORDS = Buffer.from(dictionary.dic.buffer, dictionary.dic.byteOffset, dictionary.dic.length);
const TAKES_RE = 'A';

function flagsOf(word: string): string | null {
  if (WORDS.includes(`\n${word}\n`)) return '';
  const start = WORDS.indexOf(`\n${word}/`);
  return start < 0 ? null : WORDS.toString('utf8', start + word.length + 2, WORDS.indexOf('\n', start + 1));
}

/** Takes lower case. Names do not count, nor do forms with an ending, such as `attacks`. */
export function isEnglishWord(word: string): boolean {
  return (
    flagsOf(word) !== null || (word.startsWith('re') && flagsOf(word.slice(2))?.includes(TAKES_RE) === true)
  );
}

/** Takes lower case. True of `smith` and `will`, which are also words. */
export function isProperName(word: string): boolean {
  return flagsOf(word.charAt(0).toUpperCase() + word.slice(1)) !== null;
}
