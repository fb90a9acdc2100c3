import { expect, it } from 'vitest';
import { type Battle, battleView } from '../../../../src/games/assault/rules/match.js';
import { after, lastStand, skirmish } from '../staging.js';

const markers = (battle: Battle) => battleView(battle, 'south').lastSeen;

it('marks where an enemy stood when we walked away from it, for as long as the hex is in fog', () => {
  const left = after(skirmish({ E5: '5G' }, { E6: '4I' }, 'north'), 'wait', 'E5-E4');
  expect(markers(left)).toEqual({ E6: { type: null, ply: 2 } });
  expect(markers(after(left, 'E6-E7', 'wait', 'E7-E8', 'wait', 'wait', 'wait'))).toEqual(markers(left));
});

it('drops a marker when we look again, whether the enemy is there or not', () => {
  const left = after(skirmish({ E5: '5G' }, { E6: '4I' }, 'north'), 'wait', 'E5-E4');
  expect(markers(after(left, 'wait', 'E4-E5'))).toEqual({});
  expect(markers(after(left, 'E6-E7', 'E4-E5'))).toEqual({});
});

it('marks the hex from which an enemy slipped away, but only for a few moves', () => {
  const slipped = after(skirmish({ E5: '5G' }, { E6: '4I' }), 'wait', 'E6-E7');
  expect(Object.keys(markers(after(slipped, 'wait', 'wait', 'wait')))).toEqual(['E6']);
  expect(markers(after(slipped, 'wait', 'wait', 'wait', 'wait'))).toEqual({});
});

it('leaves no marker behind an enemy that moves in plain sight, or that falls', () => {
  const met = after(skirmish({ E5: 'SN' }, { E6: '4I' }), 'wait');
  expect(markers(after(met, 'E6-F5'))).toEqual({});
  expect(markers(after(met, 'E6-E5'))).toEqual({});
});

it('remembers the type of a piece that killed our only witness', () => {
  expect(markers(after(skirmish({ E5: '1I' }, { E6: '2G' }), 'E5-E6'))).toEqual({
    E6: { type: '2G', ply: 1 },
  });
  expect(markers(after(skirmish({ E5: '1I' }, { E6: '2G' }), 'wait', 'E6-E5'))).toEqual({
    E5: { type: '2G', ply: 2 },
  });
});

it('drops the marker of the only General 2 when it is identified elsewhere', () => {
  const battle = after(skirmish({ E5: '1I', E8: '3I', C2: '3I' }, { E6: '2G' }), 'E5-E6', 'E6-E7', 'wait');
  expect(Object.keys(markers(battle))).toEqual(['E6']);
  expect(markers(after(battle, 'E7-E8'))).toEqual({ E8: { type: '2G', ply: 4 } });
});

it('never marks more enemies than are left', () => {
  const battle = after(lastStand({ E5: '5G', E8: '1I', A1: '1I' }, { D5: '4I' }), 'A1-A2', 'D5-E6', 'E5-E4');
  expect(Object.keys(markers(battle))).toEqual(['E6']);
  expect(markers(after(battle, 'E6-E7'))).toEqual({});
});
