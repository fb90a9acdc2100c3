import dictionary from 'dictionary-en';

/** A Hunspell list: a count, then one word a line, and after a slash the flags of the affixes that it takes. */
const FILE = Buffer.from(dictionary.dic.buffer, dictionary.dic.byteOffset, dictionary.dic.length);
const NEWLINE = 10;
const TAKES_RE = 'A';

/** The first line that does not sort before `text`. The file is sorted, so it needs no index and no loading. */
function findLine(text: string): string {
  let [low, high, found] = [FILE.indexOf(NEWLINE) + 1, FILE.length, ''];
  while (low < high) {
    const start = FILE.lastIndexOf(NEWLINE, ((low + high) >> 1) - 1) + 1;
    const end = FILE.indexOf(NEWLINE, start);
    const line = FILE.toString('utf8', start, end);
    if (line < text) low = end + 1;
    else [high, found] = [start, line];
  }
  return found;
}

function flagsOf(word: string): string | null {
  const line = findLine(word);
  if (!line.startsWith(word) || word === '') return null;
  if (line === word) return '';
  const flagged = findLine(`${word}/`);
  return flagged.startsWith(`${word}/`) ? flagged.slice(word.length + 1) : null;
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
