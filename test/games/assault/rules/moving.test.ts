import { expect, it } from 'vitest';
import { HEXES, type Hex } from '../../../../src/games/assault/rules/board.js';
import { type Battle, battleView } from '../../../../src/games/assault/rules/match.js';
import { PIECE_TYPES } from '../../../../src/games/assault/rules/pieces.js';
import { after, attempt, refusalOf, seen, skirmish } from '../staging.js';

const reach = (battle: Battle, from: Hex) =>
  HEXES.filter((to) => attempt(battle, `${from}-${to}`).ok).join(' ');

it('8: the sides alternate', () => {
  const start = skirmish({ C5: '3G' }, { H7: '3G' });
  expect(refusalOf(attempt(start, 'H7-H6', 'north')).rule).toBe(8);
  const moved = after(start, 'C5-C6');
  expect(refusalOf(attempt(moved, 'C6-C7', 'south')).rule).toBe(8);
  expect(battleView(after(moved, 'H7-H6'), 'all')).toMatchObject({ ply: 2, toMove: 'south' });
});

it.each(PIECE_TYPES.filter((type) => type !== 'TK'))(
  '8: %s steps to a neighbour that holds no friend',
  (type) => {
    expect(reach(skirmish({ C5: type, C4: '1I' }, { C6: '4I' }), 'C5')).toBe('B4 B5 C6 D4 D5');
  },
);

it('8: a side moves only its own pieces, and may not pass', () => {
  const battle = skirmish({ C5: 'TK' }, { C6: '4I' });
  for (const move of ['C6-C7', 'F5-F6', 'C5-C5']) expect(refusalOf(attempt(battle, move)).rule).toBe(8);
});

it('9: a tank goes one hex or two, straight or bent, and never three', () => {
  const battle = skirmish({ E5: 'TK' }, {});
  expect(reach(battle, 'E5')).toBe('C4 C5 C6 D3 D4 D5 D6 E3 E4 E6 E7 F3 F4 F5 F6 G4 G5 G6');
  expect(refusalOf(attempt(battle, 'E5-E8')).rule).toBe(9);
});

it('9: a tank passes through neither friend nor enemy', () => {
  expect(refusalOf(attempt(skirmish({ E5: 'TK', E6: '1I' }, {}), 'E5-E7')).rule).toBe(9);
  expect(refusalOf(attempt(skirmish({ E5: 'TK' }, { E6: '1I' }), 'E5-E7')).rule).toBe(9);
});

it('9: a bent path needs one of its two middle hexes to be empty', () => {
  expect(attempt(skirmish({ E5: 'TK', E6: '1I' }, {}), 'E5-F6').ok).toBe(true);
  expect(attempt(skirmish({ E5: 'TK' }, { F5: '1I' }), 'E5-F6').ok).toBe(true);
  expect(refusalOf(attempt(skirmish({ E5: 'TK', E6: '1I' }, { F5: '1I' }), 'E5-F6')).rule).toBe(9);
});

it('9: a tank may land on an enemy that it cannot see, but not on a friend', () => {
  const battle = after(skirmish({ E5: 'TK', E3: '1I' }, { E7: '4I' }, 'north'), 'wait');
  expect(seen(battle, 'south', 'north')).toEqual({});
  expect(battleView(after(battle, 'E5-E7'), 'south').last?.fight?.survivor).toBe('attacker');
  expect(attempt(battle, 'E5-E3').ok).toBe(false);
});

it('9: a tank sees nothing on the way, and is not seen', () => {
  const battle = after(skirmish({ E4: 'TK', D4: '1I' }, { F5: '4I' }), 'E4-D5');
  expect(battleView(battle, 'south').lastSeen).toEqual({});
  expect(seen(battle, 'south', 'north')).toEqual({});
  expect(battleView(battle, 'north').last).toEqual({ by: 'south', from: null, to: null, fight: null });
});
