import { expect, it } from 'vitest';
import { battleView } from '../../../../src/games/assault/rules/match.js';
import { after, seen, skirmish } from '../staging.js';

it('15: the public board shows the pieces in contact, without their types', () => {
  const { pieces, last } = battleView(
    after(skirmish({ E4: '5G', C3: '1I' }, { E6: '4I' }), 'E4-E5'),
    'public',
  );
  expect(pieces).toEqual({ south: { E5: null }, north: { E6: null } });
  expect(last).toEqual({ by: 'south', from: null, to: 'E5', fight: null });
});

it('15: it shows every fight and the losses', () => {
  const { pieces, lost, last } = battleView(after(skirmish({ E4: 'TK' }, { E6: 'SN' }), 'E4-E6'), 'public');
  expect(pieces).toEqual({ south: {}, north: {} });
  expect([lost.south.at(-1), lost.north.at(-1)]).toEqual(['TK', 'SN']);
  expect(last).toEqual({
    by: 'south',
    from: null,
    to: 'E6',
    fight: { attacker: 'TK', defender: 'SN', survivor: null },
  });
});

it('15: it never shows what only a scout sees or identifies', () => {
  const battle = after(skirmish({ E5: 'SC' }, { E6: '4I', E3: '3I' }), 'wait');
  expect(battleView(battle, 'public').pieces).toEqual({ south: { E5: null }, north: { E6: null } });
});

it.each(['public', 'north'] as const)('15: %s is not told that an objective is held', (viewer) => {
  const start = skirmish({ F9: '1I' }, {});
  expect(battleView(after(start, 'F9-F10'), viewer)).toEqual(battleView(after(start, 'F9-F8'), viewer));
});

it("16: a survivor's type is public, and follows it while it stays in contact", () => {
  const fought = after(skirmish({ E5: '1I', D5: '3I' }, { E6: '2G' }), 'E5-E6');
  expect(battleView(fought, 'public').pieces).toEqual({ south: { D5: null }, north: { E6: '2G' } });
  expect(seen(after(fought, 'E6-D6'), 'public', 'north')).toEqual({ D6: '2G' });
});

it('16: a type stops being public once contact breaks, even if a scout keeps it in sight', () => {
  const battle = after(skirmish({ E5: '1I', D5: 'SC' }, { E6: '2G' }), 'E5-E6', 'E6-E7', 'wait', 'E7-E6');
  expect(seen(battle, 'south', 'north')).toEqual({ E6: '2G' });
  expect(seen(battle, 'public', 'north')).toEqual({ E6: null });
});

it('16: a survivor that its own fight leaves out of contact never becomes public', () => {
  const battle = after(skirmish({ E5: '1I', E4: 'SC' }, { E6: '2G' }), 'E5-E6', 'E6-E5');
  expect(seen(battle, 'public', 'north')).toEqual({ E5: null });
});
