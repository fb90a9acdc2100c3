import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import {
  formatMove,
  formatSetup,
  parseMove,
  parseOrders,
  parseQueueCommand,
  parseSetup,
} from '../../../src/games/assault/input/notation.js';
import { HEXES } from '../../../src/games/assault/rules/board.js';
import { plainLetters } from '../../../src/kit/typed/letters.js';
import { removeMarkup } from '../../../src/kit/typed/markup.js';
import { forEachForeignWord } from '../../support/foreign-words.js';
import { must } from '../../support/games.js';
import { refusalOf, SETUP } from './staging.js';

describe('a move', () => {
  it.each([
    'C2-C3',
    'c2 c3',
    'c2c3',
    'C2xC3',
    'c2 X c3',
    'C2×C3',
    '  c2 - c3 ',
    'C2–C3',
    'C2—C3',
    'C2->C3',
    'C2 → C3',
    'C2➡️C3',
    'Ｃ２－Ｃ３',
    'c2 to c3',
    'c2toc3',
    'C2 takes C3',
    'c2 attack c3',
    'C2 attacks C3',
    'c2, c3',
    'C2 · C3',
    'C2-C3.',
    '`C2-C3`',
    '“C2-C3”',
    'c 2 c 3',
    'C2\u00a0C3',
    '\u200eC2-\u200bC3',
    '\u04412-\u04213',
    'C2-C3 · General 4 attacks Infantry 2',
  ])('may be typed as %j', (typed) => {
    expect(must(parseMove(typed))).toEqual({ from: 'C2', to: 'C3' });
  });

  it('reads back between any two hexes, even with nothing between them', () => {
    const moves = HEXES.flatMap((from) => HEXES.map((to) => ({ from, to })));
    const written = moves.map(formatMove).join();
    for (const between of ['-', '', 'x']) {
      const read = moves.map(({ from, to }) => must(parseMove(`${from}${between}${to}`.toLowerCase())));
      expect(read.map(formatMove).join()).toBe(written);
    }
  });

  it.each(['', 'C2', 'C2-', 'C2-3', '2C-3C', 'forward', 'D2-D3-E4'])('is not guessed from %j', (typed) => {
    expect(refusalOf(parseMove(typed)).message).toMatch(/is not a move\. Name two hexes.*C2-C3/);
  });

  it.each([
    ['J2-K2', 'K2'],
    ['C0-C1', 'C0'],
    ['c10 c11', 'C11'],
    ['C2-X3', 'X3'],
  ])('%s names no hex %s', (typed, hex) => {
    expect(refusalOf(parseMove(typed)).message).toContain(`no hex ${hex}:`);
  });
});

describe('a setup', () => {
  const [front, back] = [SETUP.slice(0, 29), SETUP.slice(30)];

  it.each([
    ['as written', SETUP],
    ['in small letters', SETUP.toLowerCase()],
    ['with commas', SETUP.replaceAll(' ', ', ')],
    ['with no spaces', SETUP.replaceAll(' ', '')],
    ['on two lines', `${front}\r\n${back}\r\n`],
    ['with a slash between the rows', `${front} / ${back}`],
    ['from a spreadsheet', `${front}\n${back}`.replaceAll(' ', '\t')],
    ['as the panel shows it', `-# \`${SETUP}\``],
    ['in a code fence', `\`\`\`\n${front}\n${back}\n\`\`\``],
    ['in a code fence marked as text', `\`\`\`text\n${SETUP}\n\`\`\``],
    ['as a JSON list', JSON.stringify(SETUP.split(' '))],
    ['in wide letters', SETUP.replace(/\w/g, (letter) => String.fromCharCode(letter.charCodeAt(0) + 0xfee0))],
    ['with a small L for each I', SETUP.replaceAll('I', 'l')],
  ])('may be pasted %s', (_, typed) => {
    expect(formatSetup(must(parseSetup(typed)))).toBe(SETUP);
  });

  it.each([
    ['nothing', ' ', /twenty codes/],
    ['an unknown code', SETUP.replace('5G', '6G'), /`6G` is not a piece\. The codes are 5G 4G/],
    ['half a code', SETUP.replace('TK', 'T'), /`T` is not a piece/],
    ['a piece missing', SETUP.slice(3), /20 pieces, not 19.*Missing: SC\./],
    ['the wrong mix', SETUP.replace('SC', 'TK'), /Extra: TK\. Missing: SC\./],
  ])('with %s is refused, saying what to change', (_, typed, message) => {
    expect(refusalOf(parseSetup(typed))).toMatchObject({ rule: 5, message: expect.stringMatching(message) });
  });
});

describe('chat markup', () => {
  it.each([
    '> C2-C3',
    '||C2-C3||',
    '1. C2-C3',
    '~~D2-D3~~ C2-C3',
    'C2-C3 // or D2-D3',
    'C2-C3 please',
    'move C2 to C3',
    'Move from c2 to c3',
    'C2-C3 · Tank into fog',
  ])('leaves the move in %j', (typed) => expect(formatMove(must(parseMove(typed)))).toBe('C2-C3'));

  it.each(['~~C2-C3~~', '# C2-C3', 'C2-C3 · unless he moves', 'not C2-C3'])('plays nothing of %j', (typed) =>
    expect(parseMove(typed).ok).toBe(false),
  );

  it.each([' // ', '#', ' ~ ', ' /* '])('may be %j between the codes of an army', (separator) => {
    const codes = SETUP.split(' ');
    const rows = [codes.slice(0, 10), codes.slice(10)].map((row) => row.join(' '));
    for (const typed of [rows.join(separator), codes.join(separator)])
      expect([must(parseSetup(typed)), removeMarkup(typed).skipped]).toEqual([codes, []]);
    expect([parseSetup(`// ${SETUP}`).ok, parseSetup(`${SETUP} // my usual`).ok]).toEqual([false, true]);
  });

  it('is skipped in a march', () => {
    expect(must(parseOrders('1. C2-C6\n2. ~~D2-D7~~\n3. E2-E5 # then F2-F4')).map(formatMove)).toEqual([
      'C2-C6',
      'E2-E5',
    ]);
    expect(['~~go~~', '**stop**'].map(parseQueueCommand)).toEqual([null, 'hold']);
  });
});

describe('a foreign word is named, and stops', () => {
  it.each([
    ['a march', parseOrders, ['C2-C6', 'D2 to D7', 'e2 e5', 'F2 - F4 - G6']],
    ['a move', parseMove, ['C2 to C3']],
    ['an army', parseSetup, [SETUP]],
  ])('%s', (_, parse, orders) =>
    forEachForeignWord(orders, ({ typed, word }) =>
      expect(refusalOf(parse(typed)).message.toLowerCase()).toContain(`\`${plainLetters(word)}\``),
    ),
  );
});

it('refuses a flood of text by its length', () => {
  expect(refusalOf(parseMove(`C2-C3${' '.repeat(6000)}`)).message).toContain('at most 100 characters');
  expect(refusalOf(parseSetup(SETUP.repeat(100))).message).toContain('at most 400 characters');
});

it('answers any other text with one short line', () => {
  fc.assert(
    fc.property(fc.string({ unit: 'binary', maxLength: 60 }), (typed) => {
      for (const parse of [parseMove, parseSetup])
        expect(refusalOf(parse(typed)).message).toMatch(/^.{1,200}$/u);
    }),
    { seed: 1 },
  );
});
