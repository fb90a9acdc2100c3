import { expect, it } from 'vitest';
import { parseSetup } from '../../../../src/games/assault/input/notation.js';
import type { Side } from '../../../../src/games/assault/rules/board.js';
import { type AssaultAction, type AssaultState, rules } from '../../../../src/games/assault/rules/match.js';
import { ARMY } from '../../../../src/games/assault/rules/pieces.js';
import { battleOf, must } from '../../../support/games.js';
import { refusalOf, SETUP, seen } from '../staging.js';

const dice = () => 1;
const place = { type: 'place', setup: must(parseSetup(SETUP)) } as const;
const apply = (state: AssaultState, side: Side, action: AssaultAction) =>
  rules.apply(state, side, action, dice);
const bothPlaced = (state: AssaultState) => must(apply(must(apply(state, 'south', place)), 'north', place));

it('5: an army is five generals, two tanks, eight infantry, two scouts and three snipers', () => {
  expect(ARMY.join(' ')).toBe('5G 4G 3G 2G 1G TK TK 4I 4I 3I 3I 2I 2I 1I 1I SC SC SN SN SN');
});

it.each([
  ['a second General 5', ARMY.with(1, '5G')],
  ['nineteen pieces', ARMY.slice(1)],
  ['twenty-one pieces', ARMY.concat('SN')],
])('5: an army with %s is refused', (_, setup) => {
  expect(refusalOf(apply(rules.start(dice), 'south', { type: 'place', setup })).rule).toBe(5);
});

it('7: an army fills its two home rows: the front, then the back, each from its own left', () => {
  const battle = battleOf(SETUP, SETUP);
  const read = (side: Side, hexes: string) => {
    const army = new Map(Object.entries(seen(battle, 'all', side)));
    expect(army.size).toBe(20);
    return hexes.replace(/\w+/g, (hex) => `${army.get(hex)}`);
  };
  expect(read('south', 'A2 B2 C2 D2 E2 F2 G2 H2 I2 J2 A1 B1 C1 D1 E1 F1 G1 H1 I1 J1')).toBe(SETUP);
  expect(read('north', 'J9 I9 H9 G9 F9 E9 D9 C9 B9 A9 J10 I10 H10 G10 F10 E10 D10 C10 B10 A10')).toBe(SETUP);
});

it('7: either side may place first, and nothing moves until both have', () => {
  const start = rules.start(dice);
  expect(rules.progress(start).waitingOn).toEqual(['south', 'north']);
  const half = must(apply(start, 'north', place));
  expect(rules.progress(half)).toMatchObject({ stage: 'setup', waitingOn: ['south'] });
  expect(refusalOf(apply(half, 'north', { type: 'move', from: 'C9', to: 'C8' })).rule).toBe(7);
  expect(rules.progress(must(apply(half, 'south', place))).stage).toBe('play');
});

it('7: placing is secret', () => {
  const [one, other] = [place.setup, ARMY].map((setup) =>
    must(apply(rules.start(dice), 'south', { ...place, setup })),
  );
  for (const viewer of ['north', 'public'] as const) {
    expect(rules.view(one!, viewer)).toEqual(rules.view(other!, viewer));
  }
  expect(rules.view(one!, 'south')).toMatchObject({ army: place.setup });
});

it('7: an army can be taken back until the battle begins', () => {
  const start = rules.start(dice);
  expect(must(apply(must(apply(start, 'south', place)), 'south', { type: 'withdraw' }))).toEqual(start);
  for (const action of [place, { type: 'withdraw' } as const]) {
    expect(refusalOf(apply(bothPlaced(start), 'south', action)).rule).toBe(7);
  }
});

it('7: a fair die draws the first mover, and nobody is told before the armies are placed', () => {
  const starts = [1, 2].map((face) =>
    rules.start((_, faces) => {
      expect(faces).toBe(2);
      return face;
    }),
  );
  expect(starts.flatMap((start) => rules.progress(bothPlaced(start)).waitingOn).sort()).toEqual([
    'north',
    'south',
  ]);
  expect(rules.view(starts[0]!, 'south')).toEqual(rules.view(starts[1]!, 'south'));
});
