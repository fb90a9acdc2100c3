import { readFileSync } from 'node:fs';
import dictionary from 'dictionary-en';
import { describe, expect, it } from 'vitest';
import { isEnglishWord } from '../../src/kit/typed/english.js';
import { refuseAll, withLeftOut } from '../../src/kit/typed/left-out.js';
import { removeMarkup } from '../../src/kit/typed/markup.js';
import { bestMatches, isMisspelt } from '../../src/kit/typed/names.js';
import { COURTESY_WORDS, readLines, readOrderLines } from '../../src/kit/typed/reader.js';
import { refuse } from '../../src/lib/checked.js';
import { packagePath } from '../../src/lib/package-root.js';
import { must } from '../support/games.js';

describe('the reader', () => {
  it.each([
    'a G4; b G5',
    '```\r\n1. a  G4；• **b** G5\r\n\r\n\u200b;\n```',
    '```txt\na G4\nb G5```',
    '```a G4; b G5```',
    '> a G4\n> b G5',
    '> a G4 > b G5',
    '>>> a G4\nb G5',
    '||a G4||; __b__ `G5`',
    '- a G4\n* b G5',
    '-# a G4\n-# b G5',
    '- [ ] a G4\n- [x] b G5',
    '1) a G4 2) b G5',
    '(1) a G4\n(2) b G5',
    '1: a G4\n2: b G5',
    '① a G4 ② b G5',
    '1️⃣ a G4\n2️⃣ b G5',
    '> 1. a G4\n> 2. b G5',
    'Please a G4 👍\nb G5 thank you\nThanks!',
    'a G4 · b G5',
  ])('reads %j as two orders', (typed) => expect(must(readLines(typed))).toEqual(['a G4', 'b G5']));

  it.each([
    ['a G4; ~~b G5~~', 'b G5'],
    ['~~b G5\nready~~\na G4', 'b G5\nready'],
    ['a ~~H5~~ G4', 'H5'],
    ['a G4 ~ready~', 'ready'],
    ['a G4 r̶e̶a̶d̶y̶', 'ready'],
    ['a G4 // b G5; ready', 'b G5; ready'],
    ['a G4 # then b G5', 'then b G5'],
    ['a G4 #later', 'later'],
    ['/* b G5 */ a G4', 'b G5'],
    ['## Turn 3\na G4', '# Turn 3'],
    ['1. ~~b G5~~\n2. a G4', 'b G5'],
  ])('skips what is withdrawn in %j', (typed, skipped) => {
    expect(must(readLines(typed))).toEqual(['a G4']);
    expect(removeMarkup(typed).skipped).toEqual([skipped]);
  });

  it.each(['#5 to Pusan', '1.2.3 to Pusan', '1 > Pusan', '1 - 4 attack 2. done'])(
    'leaves %j alone',
    (typed) => expect(must(readLines(typed))).toEqual([typed]),
  );

  it.each([
    ['1*2 advance', ['1 2 advance']],
    ['ready❓', ['ready?']],
    ['/a rest; ready', ['/a rest', 'ready']],
  ])('keeps the sense of %j', (typed, lines) => expect(must(readLines(typed))).toEqual(lines));

  it('passes over just the courtesy words that the manual lists', () => {
    const row = readFileSync(packagePath('docs/playing.md'), 'utf8')
      .split('\n')
      .find((line) => line.endsWith('| Passed over |'))!;
    expect(row.match(/(?<=`)\w[\w ]*(?=`)/g)!.sort()).toEqual(COURTESY_WORDS.toSorted());
  });

  it.each([
    ['~~a G4; ready', '`~~`'],
    ['a G4 ❌', '`❌`'],
    ['a'.repeat(2001), 'at most 2000'],
    ['\ufdfa'.repeat(2000), 'far over 2000'],
    [`a G4 // ${'\ufdfa'.repeat(1000)}`, 'far over 2000'],
  ])('refuses %#, and names the cause', (typed, cause) => expect(readLines(typed).message).toContain(cause));

  it.each([
    ['1. 2 seize F6\n2. 1 hold B6', ['2 seize F6', '1 hold B6']],
    ['1. 2 seize F6 2. 1 hold B6', ['2 seize F6', '1 hold B6']],
    ['1. 2 seize F6\n2. hold B6', ['2 seize F6', 'hold B6']],
    ['1. seize F6\n2) hold B6', ['1 seize F6', '2 hold B6']],
  ])('takes the numbers in %j for units only if no order has its own', (typed, lines) =>
    expect(
      must(readOrderLines(typed, { shapeOf: () => 'unknown', lacksUnit: (text) => /^\D/.test(text) })).lines,
    ).toEqual(lines),
  );
});

describe('names', () => {
  const choices = ['Assault', 'Hold', 'Move', 'Hancock', 'Philadelphia', 'East Farm', 'Platoon 1'].map(
    (name) => ({
      value: name,
      names: [name],
    }),
  );
  const found = (typed: string) => bestMatches(typed, choices).map(({ value }) => value);

  it.each([
    ['HANCOCK’S', 'Hancock'],
    ['han', 'Hancock'],
    ['gancock', 'Hancock'],
    ['hodl', 'Hold'],
    ['omve', 'Move'],
    ['filadelphia', 'Philadelphia'],
    ['farm', 'East Farm'],
  ])('%s is %s', (typed, name) => expect(found(typed)).toEqual([name]));

  it.each(['as', 'more', 'gold', 'hole', 'form', 'h', 'platoon 2', 'hnacokk'])('%s is nothing', (typed) =>
    expect(found(typed)).toEqual([]),
  );

  it('tells a typo from the word itself', () => {
    expect(['move', 'mvoe', 'more'].map((typed) => isMisspelt(typed, 'move'))).toEqual([false, true, false]);
    expect(['hold', 'hol'].map((typed) => bestMatches(typed, choices)[0]!.isExact)).toEqual([true, false]);
  });
});

describe('the English word list', () => {
  it('finds every word of the file, and no word with a letter added that is not in it', () => {
    const lines = Buffer.from(dictionary.dic).toString().trim().split('\n').slice(1);
    const words = new Set(lines.map((line) => line.split('/')[0]!));
    expect([...words].filter((word) => !isEnglishWord(word))).toEqual([]);
    const others = ['', '!', 'zzz', ...[...words].map((word) => `${word}q`)];
    expect(others.filter((word) => isEnglishWord(word) && !words.has(word))).toEqual([]);
  });
});

describe('orders that are left out', () => {
  const problems = Array.from({ length: 40 }, (_, index) => refuse(`Order ${index} is not understood.`, 6));

  it('are listed as far as there is room, and the rest are counted', () => {
    expect(refuseAll(problems.slice(0, 1))).toBe(problems[0]);
    expect(refuseAll(problems).message).toMatch(
      /^Order 0 is not understood. \(Rule 6\)\n.*And 27 more problems.$/s,
    );
  });

  it('follow what was taken, and say what was held back', () => {
    expect(withLeftOut({ uiState: 0, note: 'Taken.' }, problems.slice(0, 1), 'Ready')).toEqual({
      uiState: 0,
      isPartial: true,
      note: 'Taken. **Ready** was held back, because this was left out:\n⚠️ Order 0 is not understood. (Rule 6)',
    });
  });
});
