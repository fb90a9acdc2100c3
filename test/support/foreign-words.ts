import fc from 'fast-check';

/** Words that belong to no game's grammar. Most would change an order's meaning if they were passed over. */
const FOREIGN_WORDS = [
  ...['if', 'unless', 'maybe', 'until', 'when', 'perhaps', 'or', 'instead', 'tomorrow', 'only', 'after'],
  ...[
    'quickly',
    'carefully',
    'twice',
    'change',
    'attach',
    'banana',
    'zzz',
    'qwerty',
    'xyzzy',
    'lol',
    'nicht',
    'нет',
    '不要',
  ],
];

/**
 * A seeded property for a grammar. It picks some of `orders`, which must be valid in any combination, and puts a
 * foreign word before, inside or after one of them. `check` gets the text, the word and the orders left whole.
 */
export function forEachForeignWord(
  orders: readonly string[],
  check: (spoilt: { typed: string; word: string; spoilt: string; others: string[] }) => void,
  { words = FOREIGN_WORDS, runs = 300 } = {},
) {
  const lists = fc.shuffledSubarray([...orders], { minLength: 1, maxLength: Math.min(4, orders.length) });
  const separators = fc.constantFrom('; ', '\n');
  fc.assert(
    fc.property(lists, fc.constantFrom(...words), fc.nat(), fc.nat(), separators, (list, word, i, j, gap) => {
      const index = i % list.length;
      const parts = list[index]!.split(' ');
      const changed = parts.toSpliced(j % (parts.length + 1), 0, word).join(' ');
      const typed = list.with(index, changed).join(gap);
      check({ typed, word, spoilt: list[index]!, others: list.toSpliced(index, 1) });
    }),
    { seed: 14, numRuns: runs },
  );
}
