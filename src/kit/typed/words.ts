function listWords(...lines: string[]): string[] {
  return lines.flatMap((line) => line.split(' '));
}

/** The source of a pattern for the ways to leave units out. */
export const EXCEPT = 'except(?: for)?|but(?: not| for)?|apart from|other than|excluding|without';

export const ENDS_IN_EXCEPT = new RegExp(`\\b(?:${EXCEPT})[\\s,:]*$`, 'i');

/** After a text that ends so, a name is the object of an order, and does not begin the next. */
export const NEEDS_OBJECT =
  /\b(?:to|towards?|at|on|near|of|with|within|join|follow|attack|target|repair|red|blue)\s*$/i;

export const CONDITION_WORDS = listWords(
  'if unless when whenever while until till once after before should provided assuming depending',
  'or else otherwise',
);

const EVERYDAY_WORDS = new Set([
  ...CONDITION_WORDS,
  ...listWords(
    'am an as at be by do go he hi in is it me my no of oh ok on so to up us we',
    'all and any are but can for her his its may nor not now off one our out the was who why yes yet you',
    'also back both cant dont from have here just last less more most near next only over same some',
    'soon than that them then they this wait were what will with wont',
    'again later maybe never other since still there where except instead without',
    'perhaps possibly probably either first today tonight tomorrow twice always above',
    'ignore skip undo delete scrap scratch disregard belay forget',
    'quickly slowly carefully fast full half away ram retreat flee follow turn',
  ),
]);

/** A word that changes what an order means. It matches only itself, so `as` is never `assault`. Takes lower case. */
export function isEverydayWord(word: string): boolean {
  return EVERYDAY_WORDS.has(word);
}
