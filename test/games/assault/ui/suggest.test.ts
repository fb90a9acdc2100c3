import { expect, it } from 'vitest';
import { formatMove, parseMove } from '../../../../src/games/assault/input/notation.js';
import { battleView, rules } from '../../../../src/games/assault/rules/match.js';
import { legalMoves } from '../../../../src/games/assault/rules/moves.js';
import { forcesOf } from '../../../../src/games/assault/rules/view.js';
import { suggest } from '../../../../src/games/assault/ui/suggest.js';
import { must } from '../../../support/games.js';
import { after, skirmish } from '../staging.js';

const battle = after(
  skirmish({ C1: '5G', C10: '1I', F5: 'TK', H6: 'SC' }, { C2: '4I', H5: '3G', F7: 'SN' }, 'north'),
  'wait',
);
const view = battleView(battle, 'south');
const values = (typed: string) => suggest(view, typed).map(({ value }) => value);
const origins = (typed: string) => [...new Set(values(typed).map((value) => value.split('-')[0]))].sort();

it('offers every legal move when nothing is typed, attacks first', () => {
  expect(values('').sort()).toEqual(legalMoves(forcesOf(view, 'south')).map(formatMove).sort());
  expect(values('').slice(0, 4).sort()).toEqual(['C1-C2', 'F5-F7', 'F5-H5', 'H6-H5']);
});

it('puts forward moves before backward ones, for North too', () => {
  expect(values('h6').slice(1, 2)).toEqual(['H6-H7']);
  expect(suggest(battleView(skirmish({}, { E6: '1I' }, 'north'), 'north'), 'e6')[0]?.value).toBe('E6-E5');
});

it.each([
  ['c', ['C1', 'C10']],
  ['c1', ['C1', 'C10']],
  ['c10', ['C10']],
  ['c1 ', ['C1']],
  ['C1-', ['C1']],
  ['c1x', ['C1']],
  ['c1d', ['C1']],
  ['c1 to', ['C1']],
  ['c10 ', ['C10']],
  ['tank', ['F5']],
  ['tk', ['F5']],
  ['5g', ['C1']],
  ['zz', []],
])('fits %j to the pieces on %j', (typed, hexes) => {
  expect(origins(typed)).toEqual(hexes);
});

it('narrows to one move as it is typed out', () => {
  expect(values('c10 d').sort()).toEqual(['C10-D10', 'C10-D9']);
  expect(values('c10xd9')).toEqual(['C10-D9']);
});

it('reads a hex with none of our pieces as where to go', () => {
  expect(values('h5').sort()).toEqual(['F5-H5', 'H6-H5']);
});

it('says what a move attacks, as far as the player can see', () => {
  expect(['c1c2', 'h6h5', 'f5f3', 'f5f4'].map((typed) => suggest(view, typed)[0]?.label)).toEqual([
    'C1-C2 · General 5 attacks an unknown piece',
    'H6-H5 · Scout attacks General 3',
    'F5-F3 · Tank into fog',
    'F5-F4 · Tank',
  ]);
});

it('gives no hint of an enemy in the fog', () => {
  const suggestions = (north: Parameters<typeof skirmish>[1]) =>
    suggest(battleView(after(skirmish({ F5: 'TK' }, north, 'north'), 'wait'), 'south'), '');
  expect(suggestions({ F3: 'SN' })).toEqual(suggestions({ F9: 'SN' }));
});

it('offers nothing for text that is too long to be a move', () => {
  expect(values(`c10${' '.repeat(97)}`)).not.toEqual([]);
  expect(values(`c10${' '.repeat(98)}`)).toEqual([]);
});

it('understands its own labels, which some clients send back', () => {
  for (const { label, value } of suggest(view, '')) {
    expect(formatMove(must(parseMove(label)))).toBe(value);
    expect(values(label)).toContain(value);
  }
});

it('offers nothing out of turn, to a spectator, during placement or after the end', () => {
  expect(suggest(battleView(battle, 'north'), '')).toEqual([]);
  expect(suggest(battleView(battle, 'public'), '')).toEqual([]);
  expect(
    suggest(
      rules.view(
        rules.start(() => 1),
        'south',
      ),
      '',
    ),
  ).toEqual([]);
  expect(suggest(rules.view(rules.end(battle, { winner: null, reason: 'agreement' }), 'south'), '')).toEqual(
    [],
  );
});
