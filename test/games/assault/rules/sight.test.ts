import { expect, it } from 'vitest';
import { battleView } from '../../../../src/games/assault/rules/match.js';
import { after, seen, skirmish } from '../staging.js';

it('12: a piece sees the enemies that touch it, and no further', () => {
  const battle = after(skirmish({ E5: '5G' }, { E6: '4I', E3: '3I' }), 'wait');
  expect(seen(battle, 'south', 'north')).toEqual({ E6: null });
  expect(seen(battle, 'north', 'south')).toEqual({ E5: null });
});

it('12: a scout sees two hexes, past friend and enemy alike, and is not seen for it', () => {
  const battle = after(skirmish({ E5: 'SC', E6: '1I' }, { E7: '4I', E4: '3I', E3: '1G', H5: '2G' }), 'wait');
  expect(Object.keys(seen(battle, 'south', 'north'))).toEqual(['E3', 'E4', 'E7']);
  expect(seen(after(skirmish({ E5: 'SC' }, { E7: '4I' }), 'wait'), 'north', 'south')).toEqual({});
});

it("12: sight is worked out after either side's move", () => {
  const met = after(skirmish({ E5: '5G' }, { E7: '4I' }, 'north'), 'E7-E6');
  expect(seen(met, 'south', 'north')).toEqual({ E6: null });
  expect(seen(after(met, 'E5-E4'), 'south', 'north')).toEqual({});
});

it('13: a scout identifies what it touches, and not what it sees at two hexes', () => {
  const battle = after(skirmish({ E5: 'SC' }, { E6: '4I', E3: '3I' }), 'wait');
  expect(seen(battle, 'south', 'north')).toEqual({ E3: null, E6: '4I' });
  expect(seen(battle, 'north', 'south')).toEqual({ E5: null });
});

it('13: fighting a piece identifies it', () => {
  expect(seen(after(skirmish({ E5: '1I', D5: '3I' }, { E6: '2G' }), 'E5-E6'), 'south', 'north')).toEqual({
    E6: '2G',
  });
});

it('14: a type stays known while any piece keeps it in sight', () => {
  const battle = after(skirmish({ E5: 'SC', E9: '1I' }, { E6: '4I' }), 'wait', 'E6-E7', 'wait', 'E7-E8');
  expect(seen(battle, 'south', 'north')).toEqual({ E8: '4I' });
});

it('14: a piece that leaves sight comes back unknown', () => {
  const battle = after(
    skirmish({ E5: 'SC' }, { E6: '4I' }),
    'wait',
    'E6-E7',
    'wait',
    'E7-E8',
    'wait',
    'E8-E7',
  );
  expect(seen(battle, 'south', 'north')).toEqual({ E7: null });
});

it('14: a survivor that its own fight leaves out of sight is unknown one move later', () => {
  const battle = after(skirmish({ E5: '1I', E4: '3I' }, { E6: '2G' }), 'E5-E6', 'E6-E5');
  expect(seen(battle, 'south', 'north')).toEqual({ E5: null });
});

it('14: a piece seen to go two hexes is not named as a tank', () => {
  const view = battleView(after(skirmish({ E5: '5G' }, { E6: 'TK' }), 'wait', 'E6-F4'), 'south');
  expect(view.last).toMatchObject({ from: 'E6', to: 'F4' });
  expect(view.pieces.north).toEqual({ F4: null });
});
