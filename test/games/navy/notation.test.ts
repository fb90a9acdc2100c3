import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import { entriesOf, SIDES } from '../../../src/games/navy/rules/fleets.js';
import { OPENING, rules } from '../../../src/games/navy/rules/match.js';
import { formatOrder } from '../../../src/games/navy/rules/orders.js';
import { readLines } from '../../../src/kit/typed/reader.js';
import { must, seededRandom } from '../../support/games.js';
import { ATLANTICA, HANCOCK, UNION_REPAIR, VICTORY, WASHINGTON } from './ships.js';
import { give, melee, noDice, read, sea, squaresOf, turn } from './support.js';

function understood(typed, { state = OPENING, role = 'union', ...typing } = {}) {
  const { orders, problems } = read(state, role, typed, typing);
  return [
    ...entriesOf(orders).map(([name, order]) => `${name}: ${formatOrder(order, state.ships[name].square)}`),
    ...problems.map(({ ship, message }) => `! ${ship}: ${message}`),
  ];
}

const HANCOCKS = 'U.S.S. Hancock: Move B8,C8; Fire C.S.S. Patrick Henry';

describe('typed orders', () => {
  it.each([
    'Captain John Smith, U.S.S. Hancock\n(Move A8,B8,C8)\n(Fire C.S.S. Patrick Henry)',
    'Lt. Henry Moore - U.S.S Hancock\r\n(Move B8, C8; Fire C.S.S Patrick Henry)\r\n',
    'Commander Washington USS Hancock (Move B8,C8) (Fire CSS Patrick Henry)',
    'USS Hancock, Cmdr. Washington (move b8,c8, fire patrick henry)',
    'Hancock, Captain Washington\n(Move B8,C8) (Fire Henry)',
    'George Washington\nU.S.S. Hancock\n(Move B8,C8) (Fire Henry)',
    'Smith (U.S.S. Hancock)\n(Move B8,C8) (Fire Henry)',
    'U.S.S. Hancock (Bob Smith)\n(Move B8,C8) (Fire Henry)',
    'Captain Fine U. S. S. Hancock: Move B8 C8 Fire Patrick Henry',
    'Captain Scott Dove, Player1, USS Hancock (Move B8,C8) (Fire Henry)',
    'Cpt. Hope Stay of the USS Hancock (Move B8,C8) (Fire Henry)',
    'HANCOCK MOVE TO B8 THEN C8 AND FIRE AT THE PATRICK HENRY.',
    '**U.S.S.Hancock**\n> (Move B8-C8)\n> (Fire C.S.S.Patrick Henry)',
    'ＵＳＳ　Ｈａｎｃｏｃｋ（Ｍｏｖｅ　Ｂ８，Ｃ８）（Ｆｉｒｅ　Ｈｅｎｒｙ）',
    'Hancock’s orders: “Move B8→C8”, “Fire P. Henry”',
    'hancok mvoe b8c8 fier patrik henery',
    'U.S.S. Hancock at A8\n(Move B 8,\nC 8) (Fire ahead Henry)',
    'Hancock: B8, C8; Fire Henry',
    'Hancock Move (B8,C8) Fire (Patrick Henry)',
    'Fire Henry; Move B8,C8',
    'Commander Bob\n(Move B8,C8) (Fire Henry)',
    'U.S.S. Hancock\n(Move B8,C8) (Fire\r\n> C.S.S. Patrick\r\n> Henry)',
    'Smith, U.S.S.\nHancock\nMove B8,C8 Fire C.S.S.\nPatrick Henry',
    'USSHancock (MoveB8,C8)(FireC.S.S.PatrickHenry)',
    'U.S.S. Hancock - Tom Scout\n(Move B8,C8) (Open fire upon Henry)',
    'U.S.S. Hancock, Lt. (j.g.) Smith\n(Move B8,C8) (Fire Henry)',
    'George Washington, Hancock (Move B8,C8) (Fire Henry)',
    'Washington, U.S.S. Hancock (Move B8,C8) (Fire Henry)',
    'Captain Washington, Hancock (Move B8,C8) (Fire Henry)',
    'Phil, Hancock (Move B8,C8) (Fire Henry)',
    'Joe Sail, U.S.S. Hancock\n(Move B8,C8) (Fire Henry)',
    'My move for turn 1:\nSmith, U.S.S. Hancock\n(Move B8,C8) (Fire Henry)',
    'U.S.S. Hancock\n1. Move B8,C8\n2) Fire Henry',
    'U.S.S. Hancock at A8\n(Fire Henry)\n(Move B8,C8)',
  ])('reads %j', (typed) => {
    expect(understood(typed)).toEqual([HANCOCKS]);
  });

  it.each(['\n', ' ', '\r\n\r\n'])('reads several ships, separated by %j', (gap) => {
    const lines = [
      'Adm. Jones, USS Hancock',
      '(Move B8,C8)',
      '(Fire Patrick Henry)',
      'Mr Lee - Atlantica',
      '(Sc A2)',
      'Repair Ship',
      '(Move B14) (Repair Washington)',
      'Washington',
      '(S-fire Repair Ship)',
      'philly',
      'afire independance',
    ];
    expect(understood(lines.join(gap))).toEqual([
      HANCOCKS,
      'U.S.S. Atlantica: Sc A2',
      'U.S.S. Washington: Sfire C.S.S. Repair Ship',
      'U.S.S. Philadelphia: Afire C.S.S. Independence',
      'U.S.S. Repair Ship: Move B14; Repair U.S.S. Washington',
    ]);
  });

  it.each([
    ['Repair Ship Repair Victory', 'C.S.S. Repair Ship: Repair C.S.S. Victory'],
    ['repair repair victory', 'C.S.S. Repair Ship: Repair C.S.S. Victory'],
    ['Repair Victory', 'C.S.S. Repair Ship: Repair C.S.S. Victory'],
    ['Repair Victory; Move X15', 'C.S.S. Repair Ship: Move X15; Repair C.S.S. Victory'],
    ['Repair: Move X15', 'C.S.S. Repair Ship: Move X15'],
    ['CSS Repair (Sc Y15)', 'C.S.S. Repair Ship: Sc Y15'],
    ['Victory Fire Repair Ship', 'C.S.S. Victory: Fire U.S.S. Repair Ship'],
    ['Victory fire repair', 'C.S.S. Victory: Fire U.S.S. Repair Ship'],
    ['Victory Fire C.S.S. Repair Ship', '! C.S.S. Victory: C.S.S. Repair Ship is on its own side.'],
    ['U.S.S. Repair Ship Move B14', '! U.S.S. Repair Ship: It is an enemy ship.'],
  ])('tells the repair ships and the verb apart in %j', (typed, expected) => {
    expect(understood(typed, { role: 'confederate.victory' })).toEqual([expected]);
  });

  it.each([
    ['Hancock (Move B9)', /Hancock: It is on A8, and A8 to B9 is diagonal/],
    ['Hancock (Move B8,C8,D8,E8)', /Hancock: That path has 4 steps, but its speed is 3/],
    ['Hancock (Move Z8)', /Hancock: Z8 is off the chart/],
    ['Hancock (Move B8,9)', /Hancock: `9` is not a square/],
    ['Hancock (Move B8,CB,D8)', /Hancock: `CB D8` is not a square/],
    ['Hancock (Move)', /Hancock: It needs the squares/],
    ['Hancock (Fire Merrimack)', /Hancock: No ship is called `Merrimack`/],
    ['Hancock (Fire C.S.S. Merrimack)', /Hancock: No ship is called `CSS Merrimack`/],
    ['Hancock (Ram Franklin)', /Hancock: I did not understand `Ram Franklin`/],
    ['Hancock jump B8', /Hancock: I did not understand `jump B8`/],
    ['U.S.S. Hancock dance\n', /Hancock: I did not understand `dance`/],
    ['Hancock (Sc B8)', /Hancock: It can scout only from its own square, A8/],
    ['U.S.S. Monitor (Move B2) (Fire Victory)', /`USS Monitor` names no ship/],
    ['Franklin (Move X8)', /Franklin: It is an enemy ship/],
  ])('names the fault in %j, and keeps the orders around it', (bad, fault) => {
    const [first, second, ...problems] = understood(
      `U.S.S. Atlantica (Move B2) ${bad} U.S.S. Washington (Sc A19)`,
    );
    expect([first, second]).toEqual(['U.S.S. Atlantica: Move B2', 'U.S.S. Washington: Sc A19']);
    expect(problems).toEqual([expect.stringMatching(fault)]);
  });

  it('keeps a ship’s good order beside its bad one, and lets the bad one be typed again alone', () => {
    const { orders, problems } = read(OPENING, 'union', 'Hancock Move B9 Fire Henry');
    const state = must(rules.apply(OPENING, 'union', { orders }, noDice));
    expect([problems.length, understood('Hancock Move B8,C8', { state })]).toEqual([1, [HANCOCKS]]);
    expect(understood('Hancock Move B8', { state, shown: [HANCOCK] })).toEqual(['U.S.S. Hancock: Move B8']);
    expect(understood('Hancock hold', { state })).toEqual(['U.S.S. Hancock: ']);
  });

  it.each([
    ['(Fire Henry twice) (Move B8,C8)', 'Move B8,C8', '`twice`'],
    ['(Move B8,C8, Ram Victory) (Fire Henry)', 'Fire C.S.S. Patrick Henry', '`Ram Victory`'],
  ])('leaves out only the parentheses that it cannot read in %j', (orders, kept, fault) => {
    expect(understood(`Hancock ${orders}`)).toEqual([
      `${HANCOCK}: ${kept}`,
      expect.stringMatching(`Hancock: .*${fault}`),
    ]);
  });

  it.each(['Hold position', 'No move'])('lets a ship lie still and fire after (%s)', (still) => {
    expect(understood(`Hancock (${still}) (Fire Victory)`)).toEqual(['U.S.S. Hancock: Fire C.S.S. Victory']);
  });

  it.each([
    ['side fire Victory', 'Sfire'],
    ['starboard fire on Victory', 'Sfire'],
    ['stern fire Victory', 'Afire'],
    ['aft-fire Victory', 'Afire'],
    ['fire rear Victory', 'Afire'],
    ['shoot Victory astern', 'Afire'],
    ['hold, fire Victory', 'Fire'],
    ['stop and fire at Victory', 'Fire'],
  ])('picks the arc that %j asks for', (typed, verb) => {
    expect(understood(`Hancock ${typed}`)).toEqual([`U.S.S. Hancock: ${verb} C.S.S. Victory`]);
  });

  it.each(['(Do not fire Henry)', 'don’t fire at Henry', 'dont shoot', 'cease fire on Henry', 'hold fire'])(
    'takes a shot back with %j, and goes on to the next ship',
    (typed) => {
      const state = give(OPENING, 'union', 'Hancock Move B8 Fire Victory');
      expect(understood(`Hancock ${typed} Repair Ship Sc`, { state })).toEqual([
        'U.S.S. Hancock: Move B8',
        'U.S.S. Repair Ship: Sc A14',
      ]);
    },
  );

  it.each([
    'Hancock south 2 fire Henry',
    'Hancock 2 down, fire Henry',
    'Hancock move down down fire Henry',
    'Hancock (Go 2 squares south) (Fire Henry)',
    'Hancock: move south 2. Fire Henry.',
    'Hancock\n1. Move south south\n2. Fire Henry',
    'U.S.S. Hancock, West\n(Move B8,C8) (Fire Henry)',
  ])('reads the directions in %j', (typed) => {
    expect(understood(typed)).toEqual([HANCOCKS]);
  });

  it('turns corners by directions, and says where the chart ends', () => {
    expect(understood('Atlantica move down 2 right 3 Hancock move 1 left 1 down Washington up 1')).toEqual([
      'U.S.S. Hancock: Move A7,B7',
      'U.S.S. Atlantica: Move B2,C2,C3,C4,C5',
      '! U.S.S. Washington: The chart ends north of A19.',
    ]);
  });

  it('gives an order for all to each of the commander’s ships that can obey it', () => {
    expect(understood('all south 1 fire Victory', { role: 'union.atlantica' })).toEqual([
      'U.S.S. Atlantica: Move B2; Fire C.S.S. Victory',
      'U.S.S. Repair Ship: Move B14',
    ]);
    expect(Object.values(read(OPENING, 'union', 'All ships goto M12').goals)).toEqual(Array(5).fill('M12'));
  });

  it.each([
    'Hancock and Atlantica fire Victory',
    'Hancock, Atlantica: fire Victory',
    'hancok & atlantca fire Victory',
    'USS Hancock and Atlantica (Fire Victory)',
    'Captain Washington, U.S.S. Hancock, U.S.S. Atlantica\n(Fire C.S.S. Victory)',
    'Hancock, Atlantica, and Hancock fire Victory',
  ])('gives the order in %j to both ships', (typed) => {
    expect(understood(typed)).toEqual([
      'U.S.S. Hancock: Fire C.S.S. Victory',
      'U.S.S. Atlantica: Fire C.S.S. Victory',
    ]);
  });

  it('names the listed ship that cannot obey, and ends the list at the next name', () => {
    expect(understood('USS Hancock, Repair Ship and Atlantica south 1 fire Victory, Washington sc')).toEqual([
      'U.S.S. Hancock: Move B8; Fire C.S.S. Victory',
      'U.S.S. Atlantica: Move B2; Fire C.S.S. Victory',
      'U.S.S. Washington: Sc A19',
      'U.S.S. Repair Ship: Move B14',
      '! U.S.S. Repair Ship: A repair ship has no guns.',
    ]);
  });

  it('approaches and picks the arc for an Attack, which only an armed ship can make, on an enemy', () => {
    const state = sea({ [HANCOCK]: 'M10 north', [ATLANTICA]: 'L14', [VICTORY]: 'M15' });
    expect(turn(state, 'Hancock attack Victory').ships[VICTORY].points).toBe(70);
    expect(understood('Hancock attack Atlantica; Repair Ship attack Victory', { state })).toEqual([
      '! U.S.S. Hancock: U.S.S. Atlantica is on its own side.',
      '! U.S.S. Repair Ship: A repair ship has no guns.',
    ]);
  });

  it('points to Goto when a Move names only its end', () => {
    expect(understood('Hancock move to D8')).toEqual([expect.stringContaining('`Goto D8` finds the path')]);
    expect(understood('Hancock move B8 D8')).toEqual([expect.not.stringContaining('Goto')]);
  });

  it('does not take a commander’s name for Ready', () => {
    expect(read(OPENING, 'union', 'USS Hancock, Capt. Ready (Sc A8)').ready).toBe(null);
    expect(read(OPENING, 'union', 'USS Hancock, Capt. Smith (Sc A8) Ready').ready).toBe(true);
  });

  it('refuses a teammate’s ship, a sunk ship and a sunk target', () => {
    const state = sea({ [UNION_REPAIR]: 'sunk', [VICTORY]: 'sunk' });
    expect(
      understood('Hancock Sc Repair Ship Sc Atlantica Fire Victory', { state, role: 'union.atlantica' }),
    ).toEqual([
      '! U.S.S. Hancock: Another commander has it.',
      '! U.S.S. Repair Ship: It has been sunk.',
      '! U.S.S. Atlantica: C.S.S. Victory has been sunk.',
    ]);
  });

  it('tells an initial from half a square, and drops no ship in silence', () => {
    expect(understood('Hancock Move B8 J. Smith USS Atlantica Move B2')).toEqual([
      'U.S.S. Hancock: Move B8',
      'U.S.S. Atlantica: Move B2',
    ]);
    expect(understood('Hancock Move B8,C')).toEqual([expect.stringContaining('`C` is not a square')]);
    expect(understood('Hancock\nAtlantica Sc')).toEqual([
      'U.S.S. Atlantica: Sc A2',
      expect.stringMatching(/Hancock: I found no order/),
    ]);
  });

  it('asks which ship is meant when nothing shows it', () => {
    expect(understood('Fire Victory')).toEqual([expect.stringContaining('Say which ship')]);
    expect(understood('Fire Victory', { picked: WASHINGTON })).toEqual([
      'U.S.S. Washington: Fire C.S.S. Victory',
    ]);
  });

  it('finds a Goto’s path round a friend', () => {
    const state = give(sea({ [HANCOCK]: 'C2' }), 'union', 'Atlantica Goto D2');
    expect(squaresOf(turn(state), ATLANTICA)).toEqual(['D2']);
  });

  it('reads back any order that it writes', () => {
    for (let seed = 0; seed < 60; seed++) {
      const [state, side] = [melee(seededRandom(seed), 16), SIDES[seed % 2]];
      const { orders } = navy.computer.atRandom(rules.view(state, side), seed);
      const typed = entriesOf(orders).map(
        ([name, order]) => `${name} (${formatOrder(order, state.ships[name].square)})`,
      );
      expect(read(state, side, typed.join(' '))).toMatchObject({ orders, problems: [] });
    }
  });

  it('makes only legal orders of any mix of words', () => {
    const word = fc.oneof(
      fc.constantFrom(
        ...'Hancock USS css Repair Ship Henry Move Goto Fire Attack all south 2 Sc hold ready A8 B8 B14 Z99 ( ) ; \n constructor'.split(
          ' ',
        ),
      ),
      fc.string({ unit: 'grapheme', maxLength: 4 }).filter((text) => readLines(text).ok),
    );
    fc.assert(
      fc.property(fc.array(word, { maxLength: 14, size: 'max' }), (words) => {
        expect(
          rules.apply(OPENING, 'union', { orders: read(OPENING, 'union', words.join(' ')).orders }, noDice)
            .ok,
        ).toBe(true);
      }),
      { numRuns: 1500, seed: 7 },
    );
  });

  it('suggests what may come next, after what was typed', () => {
    const suggested = (typed) =>
      navy.ui.suggest(rules.view(OPENING, 'union.atlantica'), typed).map(({ value }) => value);
    expect(suggested('')).toEqual(['Atlantica', 'Repair Ship']);
    expect(suggested('atlantica sfire v')).toEqual(['atlantica sfire v', 'atlantica sfire Victory']);
    for (const typed of ['Atlantica Sc // r', '~~Atlantica Sc r']) expect(suggested(typed)).toEqual([typed]);
    expect(suggested('x'.repeat(101))).toEqual([]);
  });
});
