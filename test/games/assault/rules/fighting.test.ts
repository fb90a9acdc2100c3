import { expect, it } from 'vitest';
import { battleView } from '../../../../src/games/assault/rules/match.js';
import type { PieceType } from '../../../../src/games/assault/rules/pieces.js';
import { after, skirmish } from '../staging.js';

const STRONGEST_FIRST = ['5G', '4G', '3G', '2G', '1G', 'TK', '4I', '3I', '2I', '1I', 'SC'] as const;

function fight(attacker: PieceType, defender: PieceType) {
  const start = skirmish({ E5: attacker }, { E6: defender });
  const before = battleView(start, 'all').lost;
  const { pieces, lost } = battleView(after(start, 'E5-E6'), 'all');
  expect(pieces.south.E5).toBeUndefined();
  return {
    onTheHex: [pieces.south.E6, pieces.north.E6],
    fallen: [lost.south.slice(before.south.length), lost.north.slice(before.north.length)],
  };
}

it('10: the weaker piece is removed, whoever attacked, and the survivor stands on the fought-over hex', () => {
  for (const [rank, strong] of STRONGEST_FIRST.entries()) {
    for (const weak of STRONGEST_FIRST.slice(rank + 1)) {
      expect(fight(strong, weak)).toEqual({ onTheHex: [strong, undefined], fallen: [[], [weak]] });
      expect(fight(weak, strong)).toEqual({ onTheHex: [undefined, strong], fallen: [[weak], []] });
    }
  }
});

it('10: equals are both removed', () => {
  for (const type of STRONGEST_FIRST) {
    expect(fight(type, type)).toEqual({ onTheHex: [undefined, undefined], fallen: [[type], [type]] });
  }
});

it('10: a sniper dies together with whatever it fights, whoever attacked', () => {
  for (const type of [...STRONGEST_FIRST, 'SN'] as const) {
    expect(fight('SN', type)).toEqual({ onTheHex: [undefined, undefined], fallen: [['SN'], [type]] });
    expect(fight(type, 'SN')).toEqual({ onTheHex: [undefined, undefined], fallen: [[type], ['SN']] });
  }
});

it.each(['south', 'north', 'public', 'all'] as const)('11: a fight shows both types to %s', (viewer) => {
  const battle = after(skirmish({ E5: '3I' }, { E6: '2G' }), 'E5-E6');
  expect(battleView(battle, viewer).last).toMatchObject({
    to: 'E6',
    fight: { attacker: '3I', defender: '2G', survivor: 'defender' },
  });
});
