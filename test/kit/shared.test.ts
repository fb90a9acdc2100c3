import { describe, expect, it } from 'vitest';
import { anyOf } from '../../src/kit/chance.js';
import { deadlines } from '../../src/kit/clock.js';
import { writtenRolls } from '../../src/kit/records/written-rolls.js';
import { roundOf, twoSides } from '../../src/kit/sides.js';
import { plainLetters } from '../../src/kit/typed/letters.js';
import { pageButtons, pageOf, pageOfLines } from '../../src/kit/ui/paging.js';
import { explainerOf, suggestionsFrom, tipsFrom } from '../../src/kit/ui/wording.js';
import { groupedBy } from '../../src/lib/lists.js';
import { once, oncePerKey } from '../../src/lib/memo.js';
import { clamp, least, sumOf } from '../../src/lib/numbers.js';
import { listing, listOf, present, shorten, someOf, withoutMarkup } from '../../src/lib/text.js';
import { DAY, MINUTE } from '../../src/lib/time.js';

describe('two sides', () => {
  const { bySide, opposite, sideOf, moverOf } = twoSides(['red', 'blue']);

  it('are keyed in their own order, and are each other’s opposite', () => {
    expect(JSON.stringify(bySide(opposite))).toBe('{"red":"blue","blue":"red"}');
  });

  it('are told from other viewers', () => {
    expect(['blue', 'public', 'all', 'red.hq'].map(sideOf)).toEqual(['blue', null, null, null]);
  });

  it('share the number of a turn', () => {
    expect([0, 1, 2].map((turn) => `${moverOf(turn)} ${roundOf(turn)}`)).toEqual([
      'red 1',
      'blue 1',
      'red 2',
    ]);
  });
});

describe('numbers', () => {
  it('are clamped, to the lower bound if the two cross', () => {
    expect([clamp(0, 1, 3), clamp(2, 1, 3), clamp(4, 1, 3), clamp(2, 3, 1)]).toEqual([1, 2, 3, 3]);
  });

  it('are summed, and the first of the least is found', () => {
    const length = (word) => word.length;
    expect(sumOf(new Set(['ab', 'c']), length)).toBe(3);
    expect([least(['ab', 'c', 'd'], length), least(['ab'], () => Infinity)]).toEqual(['c', undefined]);
  });

  it('pick any item, at the cost of one draw even when there is none', () => {
    const draws = [0, 0.5, 0.99];
    const chance = () => draws.shift()!;
    expect([['a', 'b'], [], ['a', 'b']].map((items) => anyOf(items, chance))).toEqual(['a', undefined, 'b']);
  });
});

describe('text', () => {
  it('lists the parts that apply', () => {
    const parts = present(['A', false, 'B', null, 'C', undefined]);
    expect([listOf(parts), listOf(parts, 'or')]).toEqual(['A, B and C', 'A, B or C']);
  });

  it('makes a sentence of a list, and none of an empty one', () => {
    expect([...listing('Lost', ['A', 'B']), ...listing('Seen', [])]).toEqual(['Lost: A, B.']);
    expect([2, 3].map((most) => someOf(['A', 'B', 'C'], most))).toEqual(['A, B and 1 more', 'A, B, C']);
  });

  it('loses its markup on every line', () => {
    expect(withoutMarkup('-# **A** `b`\n-# __c__ -# d')).toBe('A b\nc -# d');
  });

  it('is read without its width, accents, invisible marks, case or Cyrillic lookalikes', () => {
    expect(plainLetters('Ｓŏul\u200b \u0421\u0445\u041c4')).toBe('soul cxm4');
  });

  it('is never cut through a character', () => {
    expect(['abcd', 'abcde', 'ab🚩e'].map((text) => shorten(text, 4))).toEqual(['abcd', 'abc…', 'ab…']);
  });
});

describe('a face', () => {
  it('suggests each value once, and only what Discord would take whole', () => {
    const hints = ['', { value: 'hold', description: 'Stay' }, 'hold', 'x'.repeat(101), 'ready'];
    expect(suggestionsFrom(hints)).toEqual([
      { label: 'hold · Stay', value: 'hold' },
      { label: 'ready', value: 'ready' },
    ]);
    const many = Array.from({ length: 30 }, (_, index) => ({
      value: `${index}`,
      description: 'x'.repeat(100),
    }));
    expect(suggestionsFrom(many).map(({ label }) => label.length)).toEqual(Array(25).fill(100));
  });

  it('gives the tips that apply', () => {
    expect(tipsFrom({ start: false, fog: 'Scout.', night: undefined })).toEqual([
      { topic: 'fog', line: 'Scout.' },
    ]);
  });

  it('explains its own endings, and names the host’s', () => {
    expect(['rout', 'resignation'].map(explainerOf({ rout: 'in a rout' }))).toEqual([
      'in a rout',
      'by resignation',
    ]);
  });
});

it('gives setup as long as a turn, unless it has times of its own', () => {
  const turns = { live: MINUTE, daily: DAY };
  expect(deadlines(turns).live).toEqual({ setupMs: MINUTE, clock: { kind: 'deadline', turnMs: MINUTE } });
  expect(deadlines(turns, { live: 2 * MINUTE, daily: 3 * DAY })).toMatchObject({
    daily: { setupMs: 3 * DAY, clock: { turnMs: DAY } },
    untimed: { setupMs: 30 * DAY, clock: { turnMs: 30 * DAY } },
  });
});

it.each([
  ['3, 6', [3, 6], null],
  ['3', [3, 1], 'It needs more rolls than the 1 given.'],
  ['7', [1, 1], 'Its roll 1 is 7, on a die of 1 to 6.'],
  ['3 6 2', [3, 6], 'It uses only 2 of the 3 rolls given.'],
])('plays two dice from the written rolls "%s"', (written, faces, fault) => {
  const rolls = writtenRolls(written);
  expect([rolls.dice(40, 6), rolls.dice(9, 6), rolls.fault()]).toEqual([...faces, fault]);
});

it('makes a value once, when it is first wanted', () => {
  let calls = 0;
  const made = once(() => ({ call: ++calls }));
  expect([calls, made(), made()]).toEqual([0, { call: 1 }, { call: 1 }]);
});

describe('paging', () => {
  it('gives the nearest page that there is', () => {
    expect([-1, Number.NaN, 1, 9].map((wanted) => pageOf([1, 2, 3], wanted, 2).items)).toEqual([
      [1, 2],
      [1, 2],
      [3],
      [3],
    ]);
    expect(pageOf([], 3)).toEqual({ items: [], index: 0, count: 1 });
  });

  it('fills pages with whole lines', () => {
    const page = pageOfLines(['aaaa', 'bbbb', 'cc'], 0, 42);
    expect(page).toEqual({ items: ['aaaa', 'bbbb'], index: 0, count: 2 });
    expect(pageButtons((to) => `page ${to}`, page).filter(({ disabled }) => !disabled)).toMatchObject([
      { input: 'page 1' },
    ]);
    expect(pageOfLines(['', 'a'], 0, 42).items).toEqual(['', 'a']);
  });
});

it('groups items in order of first appearance, without those that have no key', () => {
  const groups = groupedBy(['b1', 'a1', '', 'b2'], (item) => item[0] ?? null);
  expect([...groups]).toEqual([
    ['b', ['b1', 'b2']],
    ['a', ['a1']],
  ]);
});

it('works a value out once for each owner and key', () => {
  let calls = 0;
  const callFor = oncePerKey(() => calls++);
  const [one, other] = [{}, {}];
  expect([callFor(one, 'a'), callFor(one, 'b'), callFor(other, 'a'), callFor(one, 'a')]).toEqual([
    0, 1, 2, 0,
  ]);
});
