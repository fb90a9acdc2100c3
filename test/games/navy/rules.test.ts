import { describe, expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import { statsOf } from '../../../src/games/navy/rules/condition.js';
import { entriesOf } from '../../../src/games/navy/rules/fleets.js';
import { OPENING, rules } from '../../../src/games/navy/rules/match.js';
import { distance, isSquare, SQUARES } from '../../../src/games/navy/rules/sea.js';
import { DAY } from '../../../src/lib/time.js';
import { must } from '../../support/games.js';
import {
  ATLANTICA,
  CONFEDERATE_REPAIR,
  FRANKLIN,
  HANCOCK,
  HENRY,
  INDEPENDENCE,
  PHILADELPHIA,
  UNION_REPAIR,
  VICTORY,
  WASHINGTON,
} from './ships.js';
import { give, noDice, problemOf, sea, squaresOf, turn } from './support.js';

const waiting = (state) => rules.progress(state).waitingOn;

describe('the sea and the fleets', () => {
  it('1. has 25 × 25 squares, and distance is the larger difference', () => {
    expect([SQUARES.length, SQUARES[0], SQUARES.at(-1)]).toEqual([625, 'A1', 'Y25']);
    expect(['Z1', 'A0', 'A26'].filter(isSquare)).toEqual([]);
    expect([distance('A1', 'B2'), distance('C3', 'E9'), distance('A1', 'Y25')]).toEqual([1, 6, 24]);
  });

  it('2. starts each ship with its figures', () => {
    const rows = entriesOf(OPENING.ships).map(([name, { square, points }]) => {
      const { damage, range, speed } = statsOf('original', name, points);
      return `${name} ${square} ${points} ${damage} ${range} ${speed}`;
    });
    expect(rows).toEqual([
      'U.S.S. Hancock A8 180 50 3 3',
      'U.S.S. Atlantica A2 100 20 3 5',
      'U.S.S. Washington A19 120 25 4 3',
      'U.S.S. Philadelphia A24 120 25 3 4',
      'U.S.S. Repair Ship A14 100 0 0 3',
      'C.S.S. Patrick Henry Y3 160 60 3 2',
      'C.S.S. Franklin Y8 140 15 3 3',
      'C.S.S. Independence Y21 100 30 3 2',
      'C.S.S. Victory Y25 120 25 3 3',
      'C.S.S. Repair Ship Y15 100 0 0 3',
    ]);
  });

  it('3. gives each armed ship a commander, the ironclad first, and two of them a repair ship', () => {
    const commands = navy.teams
      .postsOf({})
      .map(({ side, id }) => rules.view(OPENING, `${side}.${id}`).commands);
    expect(commands).toEqual([
      [HANCOCK],
      [ATLANTICA, UNION_REPAIR],
      [WASHINGTON],
      [PHILADELPHIA],
      [HENRY],
      [FRANKLIN],
      [INDEPENDENCE],
      [VICTORY, CONFEDERATE_REPAIR],
    ]);
    for (const role of ['union.hancock', 'confederate']) {
      const orders = { [ATLANTICA]: { path: ['B2'], task: null } };
      expect(rules.apply(OPENING, role, { orders }, noDice)).toMatchObject({ ok: false, rule: 3 });
    }
  });

  it('4. heads a ship the way of its last step', () => {
    const { ships } = turn(turn(OPENING, 'Hancock Move B8,B9', 'Franklin Move Y7'));
    expect([HANCOCK, FRANKLIN, ATLANTICA, VICTORY].map((name) => ships[name].heading)).toEqual([
      'east',
      'west',
      'south',
      'north',
    ]);
  });
});

describe('turns and orders', () => {
  it('5. keeps orders open to change, even after Ready, until the last commander is ready', () => {
    let state = give(OPENING, 'union.hancock', 'Move B8', true);
    expect(waiting(state)).toHaveLength(7);
    state = give(state, 'union.hancock', 'Move A9');
    expect(waiting(state)).not.toContain('union.hancock');
    state = give(
      give(state, 'union.hancock', '', false),
      'union.atlantica.washington.philadelphia',
      '',
      true,
    );
    state = give(state, 'confederate', '', true);
    expect([waiting(state), rules.progress(state).turn]).toEqual([['union.hancock'], 0]);
    state = must(rules.apply(state, 'union.hancock', navy.silence('union.hancock'), noDice));
    expect(squaresOf(state, HANCOCK, ATLANTICA)).toEqual(['A9', 'A2']);
    expect(navy.timing.daily.clock).toEqual({ kind: 'deadline', turnMs: 3 * DAY });
  });

  it('5. waits only for commanders with a ship afloat', () => {
    expect(
      waiting(
        sea({ [HANCOCK]: 'sunk', [ATLANTICA]: 'sunk', [VICTORY]: 'sunk', [CONFEDERATE_REPAIR]: 'sunk' }),
      ),
    ).toEqual([
      'union.washington',
      'union.philadelphia',
      'union.atlantica',
      'confederate.patrickhenry',
      'confederate.franklin',
      'confederate.independence',
    ]);
  });

  it('6. takes the six orders, each from the ships that can obey it', () => {
    const typed = `C.S.S. Patrick Henry\n(Move Y3,X3) (Fire U.S.S. Washington)\nC.S.S. Franklin\n(Sfire U.S.S. Washington)
      C.S.S. Victory\n(Afire U.S.S Washington)\nC.S.S. Independence\n(Sc Y21)\nC.S.S. Repair Ship\n(Repair C.S.S. Victory)`;
    expect(turn(OPENING, '', typed).history).toEqual([
      {
        [HENRY]: 'Move X3; Fire U.S.S. Washington',
        [FRANKLIN]: 'Sfire U.S.S. Washington',
        [INDEPENDENCE]: 'Sc Y21',
        [VICTORY]: 'Afire U.S.S. Washington',
        [CONFEDERATE_REPAIR]: 'Repair C.S.S. Victory',
      },
    ]);
    for (const bad of [
      'Hancock Sc B8',
      'Hancock Repair Atlantica',
      'Hancock Fire Atlantica',
      'Repair Ship Repair Victory',
    ])
      expect(problemOf(bad), bad).toMatchObject({ rule: 6 });
    expect(problemOf('Repair Ship Fire Victory').message).toBe('A repair ship has no guns.');
  });

  it.each(['Move B8; Move A9', 'Fire Victory; Sfire Franklin', 'Sc A8; Move B8', 'Fire Victory; Sc A8'])(
    '7. refuses %s',
    (orders) => {
      expect(problemOf(`Hancock ${orders}`)).toMatchObject({ ship: HANCOCK, rule: 7 });
    },
  );

  it('8. moves by straight steps within the present speed, and the own square is no step', () => {
    expect(
      squaresOf(turn(OPENING, 'Hancock Move A8,B8,C8,C9 Atlantica Move B2,A2'), HANCOCK, ATLANTICA),
    ).toEqual(['C9', 'A2']);
    for (const path of ['B9', 'C8', 'B8,B8', 'A8,A8', 'B8,C8,D8,E8'])
      expect(problemOf(`Hancock Move ${path}`), path).toMatchObject({ rule: 8 });
    expect(problemOf('Hancock Move B8,C8,D8', sea({ [HANCOCK]: 'A8 south 90' })).message).toMatch(
      /cut its speed to 2/,
    );
  });
});

describe('9. sailing together', () => {
  const line = sea({ [HANCOCK]: 'M10', [ATLANTICA]: 'M9', [WASHINGTON]: 'M8', [FRANKLIN]: 'M12' });
  const square = sea({
    [HANCOCK]: 'M10',
    [ATLANTICA]: 'M11',
    [FRANKLIN]: 'N11',
    [VICTORY]: 'N10',
    [WASHINGTON]: 'L10',
  });
  const column = 'Hancock Move M11,L11 Atlantica Move M10 Washington Move M9';
  const round = ['Hancock Move M11 Atlantica Move N11', 'Franklin Move N10 Victory Move M10'];

  it('lets a ship follow into a square that is being left', () => {
    expect(squaresOf(turn(line, column), HANCOCK, ATLANTICA, WASHINGTON)).toEqual(['L11', 'M10', 'M9']);
  });

  it('stops both ships that make for one square, and the chain behind, for the rest of the turn and as they head', () => {
    const after = turn(line, column, 'Franklin Move M11');
    expect(after.ships).toEqual(line.ships);
  });

  it('stops a swap, and a step onto a ship that has finished its path', () => {
    expect(turn(square, 'Atlantica Move N11', 'Franklin Move M11').ships).toEqual(square.ships);
    expect(turn(line, 'Hancock Move M11 Atlantica Move M10,M11,M12').ships[ATLANTICA]).toMatchObject({
      square: 'M10',
      heading: 'east',
    });
  });

  it('lets four ships go round, unless a fifth cuts in', () => {
    expect(squaresOf(turn(square, ...round), HANCOCK, ATLANTICA, FRANKLIN, VICTORY)).toEqual([
      'M11',
      'N11',
      'N10',
      'M10',
    ]);
    expect(turn(square, `${round[0]} Washington Move M10`, round[1]).ships).toEqual(square.ships);
  });

  it('lets paths cross at different steps, and a later step take a square that two were stopped from', () => {
    const after = turn(line, 'Hancock Move M11 Atlantica Move L9,L10,L11,M11', 'Franklin Move M11');
    expect(squaresOf(after, HANCOCK, ATLANTICA, FRANKLIN)).toEqual(['M10', 'M11', 'M12']);
  });
});
