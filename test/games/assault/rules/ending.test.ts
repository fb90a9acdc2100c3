import { expect, it } from 'vitest';
import { type Battle, battleView, rules } from '../../../../src/games/assault/rules/match.js';
import { after, attempt, lastStand, refusalOf, seen, skirmish } from '../staging.js';

const resultOf = (battle: Battle) => battleView(battle, 'public').result;
const waits = (count: number) => Array<string>(count).fill('wait');

it('17: two objectives at once win, for either side', () => {
  expect(resultOf(after(skirmish({ F10: '1I', H9: 'SC' }, {}), 'H9-H10'))).toEqual({
    winner: 'south',
    reason: 'objectives',
  });
  expect(resultOf(after(skirmish({}, { A1: '1I', C2: 'SN' }, 'north'), 'C2-C1'))).toEqual({
    winner: 'north',
    reason: 'objectives',
  });
});

it('17: nothing is won by two in turn, by the hex between, or by dying on the second', () => {
  expect(resultOf(after(skirmish({ F10: 'TK' }, {}), 'F10-H10'))).toBeNull();
  expect(resultOf(after(skirmish({ F10: '1I', G9: '1I' }, {}), 'G9-G10'))).toBeNull();
  expect(resultOf(after(skirmish({ F10: '1I', H9: 'SN' }, { H10: '5G' }), 'H9-H10'))).toBeNull();
});

it('17: objectives come before elimination and stalemate', () => {
  expect(resultOf(after(lastStand({ F10: '1I', H9: '5G' }, { H10: 'SC' }), 'H9-H10'))?.reason).toBe(
    'objectives',
  );
  const late = after(skirmish({ F10: '1I', H9: '5G' }, {}, 'north'), ...waits(199), 'H9-H10');
  expect(resultOf(late)?.reason).toBe('objectives');
});

it('17: after the end nobody is to move, and the fog stays', () => {
  const over = after(skirmish({ F10: '1I', H9: 'SC' }, {}), 'H9-H10');
  expect(rules.progress(over)).toMatchObject({ stage: 'over', waitingOn: [] });
  expect(refusalOf(attempt(over, 'A9-A8', 'north')).message).toContain('over');
  expect(seen(over, 'north', 'south')).toEqual({});
});

it.each([
  ['one against one', lastStand({ E5: '3G', A1: '5G' }, { E6: '3G', J10: 'SC' })],
  ['one against none', lastStand({ E5: '3G' }, { E6: '1I' })],
  ['none against none', lastStand({ E5: 'SN' }, { E6: '1I' })],
])('18: %s is a draw', (_, battle) => {
  expect(resultOf(after(battle, 'E5-E6'))).toEqual({ winner: null, reason: 'exhaustion' });
});

it('18: two against one play on', () => {
  expect(resultOf(after(lastStand({ E5: '3G', A1: '5G' }, { E6: '1I', J10: 'SC' }), 'E5-E6'))).toBeNull();
});

it('19: a side with no pieces loses to a side with two, whoever attacked', () => {
  const armies = [{ E5: '3G', A1: '5G' }, { E6: '1I' }] as const;
  const won = { winner: 'south', reason: 'elimination' };
  expect(resultOf(after(lastStand(...armies), 'E5-E6'))).toEqual(won);
  expect(resultOf(after(lastStand(...armies, 'north'), 'E6-E5'))).toEqual(won);
});

it('20: the two hundredth move in a row without a fight is a draw', () => {
  const nearly = after(skirmish({}, {}), ...waits(199));
  expect(resultOf(nearly)).toBeNull();
  expect(resultOf(after(nearly, 'wait'))).toEqual({ winner: null, reason: 'stalemate' });
});

it('20: a fight starts the count again', () => {
  const nearly = after(skirmish({ E5: 'SN' }, { E6: '1I' }), ...waits(199), 'E6-E5', ...waits(199));
  expect(resultOf(nearly)).toBeNull();
  expect(resultOf(after(nearly, 'wait'))?.reason).toBe('stalemate');
});
