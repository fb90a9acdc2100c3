import { describe, expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import { rules } from '../../../src/games/navy/rules/match.js';
import { must } from '../../support/games.js';
import { ATLANTICA, FRANKLIN, HANCOCK, HENRY, PHILADELPHIA, UNION_REPAIR, WASHINGTON } from './ships.js';

// Whole records from the opening position. Every figure was worked out from the rules, and not taken from a run.

/** The view as `assault-bot view --json` prints it. */
function viewAfter(turns, viewer) {
  const { final } = must(navy.replay({ game: 'navy', rules: 1, turns }));
  return JSON.parse(JSON.stringify(rules.view(final, viewer)));
}

const shipsAfter = (turns, viewer = 'all') =>
  Object.fromEntries(
    Object.entries(viewAfter(turns, viewer).ships).map(([name, ship]) => [
      name,
      Object.values(ship).join(' '),
    ]),
  );
const strangersAfter = (turns, viewer) =>
  Object.keys(shipsAfter(turns, viewer)).filter((name) => name[0] !== viewer[0].toUpperCase());

describe('four Union ships that close up', () => {
  /** Leaves Atlantica on A13, Hancock on B13, the repair ship on A14 and Washington on B14. */
  const square = [
    { [ATLANTICA]: 'Move A2,A3,A4,A5,A6,A7', [HANCOCK]: 'Move B8,B9,B10', [WASHINGTON]: 'Move B19,B18,B17' },
    {
      [ATLANTICA]: 'Move A8,A9,A10,A11,A12',
      [HANCOCK]: 'Move B11,B12,B13',
      [WASHINGTON]: 'Move B16,B15,B14',
      [PHILADELPHIA]: 'Move A23,A22,A21,A20',
    },
    { [ATLANTICA]: 'Move A13', [PHILADELPHIA]: 'Move A19,A18,A17,A16' },
  ];
  const ring = {
    [ATLANTICA]: 'Move A13,A14,B14,B13',
    [UNION_REPAIR]: 'Move B14,B13,A13',
    [WASHINGTON]: 'Move B13,A13,A14',
    [HANCOCK]: 'Move A13,A14,B14',
  };

  it('go round together', () => {
    expect(shipsAfter([...square, ring])).toMatchObject({
      [ATLANTICA]: 'B13 west 100 100',
      [UNION_REPAIR]: 'A13 north 100 100',
      [WASHINGTON]: 'A14 east 100 120',
      [HANCOCK]: 'B14 south 100 180',
    });
  });

  it('all stop at the second step when a fifth makes for one of their squares', () => {
    expect(shipsAfter([...square, { ...ring, [PHILADELPHIA]: 'Move A15,A14,A15' }])).toMatchObject({
      [ATLANTICA]: 'A14 east 100 100',
      [UNION_REPAIR]: 'B14 south 100 100',
      [WASHINGTON]: 'B13 west 100 120',
      [HANCOCK]: 'A13 north 100 180',
      [PHILADELPHIA]: 'A15 west 100 120',
    });
  });
});

describe('Atlantica against Patrick Henry', () => {
  /** Leaves Atlantica on P2 heading south, and Patrick Henry on V3 heading north. */
  const approach = [
    { [ATLANTICA]: 'Move B2,C2,D2,E2,F2', [HENRY]: 'Move X3,W3' },
    { [ATLANTICA]: 'Move G2,H2,I2,J2,K2', [HENRY]: 'Move V3', [FRANKLIN]: 'Move X8,W8,V8' },
    { [ATLANTICA]: 'Move L2,M2,N2,O2,P2' },
  ];
  /** They first come in range with Atlantica on S6, on the diagonal through Patrick Henry. */
  const clash = (guns) => [
    ...approach,
    { [ATLANTICA]: 'Move P3,P4,P5,P6,Q6' },
    { [ATLANTICA]: `Move R6,S6; ${guns} C.S.S. Patrick Henry`, [HENRY]: `${guns} U.S.S. Atlantica` },
  ];

  it('shows a scout its enemy at 6 squares, for that turn only and not in public', () => {
    const scouted = [...approach, { [ATLANTICA]: 'Sc P2' }];
    expect(shipsAfter(scouted, 'union')).toMatchObject({
      [HENRY]: 'V3 north 100',
      [FRANKLIN]: 'V8 north 100',
    });
    expect([strangersAfter(scouted, 'confederate'), shipsAfter(scouted, 'public')]).toEqual([[], {}]);
    expect(strangersAfter([...scouted, {}], 'union')).toEqual([]);
  });

  it.each([
    ['Fire', 'S6 south 40 40', 'V3 north 90 140'],
    ['Sfire', 'S6 south 40 40', 'V3 north 90 140'],
    ['Afire', 'S6 south 100 100', 'V3 north 100 160'],
  ])('settles %s on a diagonal', (guns, atlantica, henry) => {
    expect(shipsAfter(clash(guns))).toMatchObject({ [ATLANTICA]: atlantica, [HENRY]: henry });
  });

  it('shows the public all three ships in contact, without their points', () => {
    expect(shipsAfter(clash('Fire'), 'public')).toEqual({
      [ATLANTICA]: 'S6 south 40',
      [HENRY]: 'V3 north 90',
      [FRANKLIN]: 'V8 north 100',
    });
  });

  it('leaves Atlantica a range and a speed of 2, and 8 points a hit', () => {
    const after = (orders) => [...clash('Fire'), { [ATLANTICA]: orders }];
    expect(shipsAfter(after('Fire C.S.S. Patrick Henry'))[HENRY]).toBe('V3 north 90 140');
    expect(shipsAfter(after('Move T6,T5; Sfire C.S.S. Patrick Henry'))[HENRY]).toBe('V3 north 85 132');
    expect(navy.replay({ game: 'navy', rules: 1, turns: after('Move R6,Q6,P6') }).message).toMatch(/Turn 6/);
  });

  it('takes a scout’s sight down with it', () => {
    const sunk = [...clash('Fire'), { [ATLANTICA]: 'Sc S6', [HENRY]: 'Fire U.S.S. Atlantica' }];
    expect([strangersAfter(sunk, 'union'), shipsAfter(sunk, 'public')]).toEqual([[], {}]);
    expect(viewAfter(sunk, 'union').lastSeen[HENRY]).toMatchObject({ square: 'V3', turn: 6 });
    expect(viewAfter(sunk, 'public').sunk).toEqual([ATLANTICA]);
  });

  it('goes to the Confederates on damage after turn 40, and not before', () => {
    const resultAfter = (count) =>
      viewAfter([...clash('Fire'), ...Array(count - 5).fill({})], 'public').result;
    expect([resultAfter(39), resultAfter(40)]).toEqual([null, { winner: 'confederate', reason: 'damage' }]);
  });
});
