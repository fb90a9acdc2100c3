import { describe, expect, it } from 'vitest';
import { ZOOMS } from '../../../../src/games/korea/picture/content.js';
import { isOnMap, neighbours, squareAt } from '../../../../src/games/korea/rules/map.js';
import { reachOf } from '../../../../src/games/korea/rules/movement.js';
import { SIDES, UNIT_STATS, UNIT_TYPES } from '../../../../src/games/korea/rules/units.js';
import { rules } from '../../../../src/games/korea/scenarios/index.js';
import { city, PLAIN, riverWestOf, Stage } from '../staging.js';

const COAST = PLAIN.map((row) => `~${row.slice(1)}`);
const left = (stage: Stage, number = 1) => stage.unit('blue', number)!.left;

it('rule 1: the map is 160 by 116, at five zooms', () => {
  expect([isOnMap(1, 0), isOnMap(160, 115)]).toEqual([true, true]);
  expect([isOnMap(0, 0), isOnMap(161, 0), isOnMap(1, -1), isOnMap(1, 116)]).toEqual([
    false,
    false,
    false,
    false,
  ]);
  expect(ZOOMS).toEqual([1, 2, 4, 8, 12]);
});

describe('rule 2', () => {
  it('a square has eight neighbours, and a unit steps only to those', () => {
    expect(neighbours(squareAt(5, 5))).toHaveLength(8);
    const leap = { type: 'move', moves: [{ kind: 'march', unit: 1, path: [squareAt(7, 5)] }] } as const;
    expect(new Stage({ blue: 'INF 5,5' }).refusal(leap).rule).toBe(2);
  });

  it('a diagonal step crosses a river only if both ways round do', () => {
    const rivers = [{ name: 'Spring', corners: [[6, 0] as const, [6, 6] as const] }];
    expect(left(new Stage({ blue: 'INF 5,4', rivers }).play('move 1 se'))).toBe(18);
    expect(left(new Stage({ blue: 'INF 5,5', rivers }).play('move 1 se'))).toBe(21);
  });

  it('a bridge is cheap to cross, but still a river in battle', () => {
    const ground = { rivers: riverWestOf(6), roads: [[[1, 5] as const, [12, 5] as const]] };
    expect(left(new Stage({ blue: 'INF 5,5', ...ground }).play('move 1 e'))).toBe(23);
    const stage = new Stage({ blue: 'ARM 5,5', red: 'INF 6,5', ...ground }).play('done');
    expect(stage.position.battles).toEqual([]);
    expect(stage.play('divide 1 v 1', 'fight 1').position.accounts[0]!.fought[0]!.odds).toEqual({
      attack: 2,
      defence: 2,
    });
  });
});

it('rule 3: a port is a city square by the ocean, and a beach is open land by it', () => {
  const map = new Stage({
    blue: 'INF 9,9',
    terrain: COAST.with(0, '~^..'),
    cities: [city('Town', 'blue', [2, 5], [3, 5])],
  }).theatre.map;
  expect([squareAt(2, 5), squareAt(3, 5)].map(map.isPort)).toEqual([true, false]);
  expect([squareAt(2, 4), squareAt(3, 4), squareAt(2, 5)].map(map.isBeach)).toEqual([true, false, false]);
  expect(map.isBeach(squareAt(2, 0))).toBe(false);
});

it('rule 4: each side has eighty divisions in the full war, and Blue moves first', () => {
  const state = rules.start(() => 1, 1, { scenario: 'war' });
  for (const side of SIDES) {
    const army = state.position.units.filter((unit) => unit.side === side);
    expect(UNIT_TYPES.map((type) => army.filter((unit) => unit.type === type).length)).toEqual([
      40, 20, 10, 10,
    ]);
  }
  expect(UNIT_TYPES.map((type) => [UNIT_STATS[type].points, UNIT_STATS[type].factor])).toEqual([
    [24, 1],
    [36, 2],
    [24, 1],
    [24, 1],
  ]);
  expect(rules.progress(state)).toEqual({ stage: 'play', turn: 0, waitingOn: ['blue'], result: null });
});

describe('rule 5', () => {
  it('a side moves and then fights, and has its points back next turn', () => {
    const stage = new Stage({ blue: 'INF 2,2' }).play('move 1 e4', 'move 1 e4');
    expect([left(stage), stage.refusal('fight-all').rule, stage.refusal('move 1 n', 'red').rule]).toEqual([
      0, 5, 5,
    ]);
    expect(stage.play('done').awaited).toBe('red');
    expect(left(stage.play('done'))).toBe(24);
  });

  it("nobody moves the enemy's units", () => {
    const theft = { type: 'move', moves: [{ kind: 'march', unit: 101, path: [squareAt(30, 12)] }] } as const;
    expect(new Stage({ blue: 'INF 2,2' }).refusal(theft).message).toBe(
      'Red 1 (infantry) is not yours to move.',
    );
  });
});

it.each([
  ['open land', 'INF 2,2', 'n', 3],
  ['a diagonal', 'INF 2,2', 'nw', 3],
  ['a mountain', 'INF 3,1', 'n', 4],
  ['a city', 'INF 8,9', 'n', 1],
  ['along a road', 'INF 2,5', 'e2', 2],
  ['onto a road from beside it', 'INF 2,4', 's', 3],
  ['a river', 'INF 5,2', 'e', 6],
  ['a river into a mountain', 'INF 5,0', 'e', 7],
  ['a river into a city', 'INF 5,8', 'e', 4],
  ['a bridge', 'INF 5,5', 'e', 1],
])('rule 6: the cost of %s', (_, blue, steps, cost) => {
  const stage = new Stage({
    blue,
    terrain: PLAIN.with(0, '^'.repeat(30)),
    cities: [city('Town', 'blue', [6, 8], [7, 8], [8, 8])],
    roads: [
      [
        [1, 5],
        [12, 5],
      ],
    ],
    rivers: riverWestOf(6),
  });
  expect(24 - left(stage.play(`move 1 ${steps}`))).toBe(cost);
});

describe('rule 7', () => {
  const terrain = COAST.with(0, '^'.repeat(30));
  it.each([
    ['1 e', 'Blue 1 (infantry) cannot enter 3,1: Blue 2 is there.'],
    ['1 w', 'Blue 1 (infantry) cannot enter 1,1: it is ocean.'],
    ['1 s9', 'Blue 1 (infantry) cannot enter 2,10: that costs 3, and it has 0 points left.'],
    ['2 n', 'Blue 2 (armour) cannot enter 3,0: armour enters mountains only along a road.'],
    ['2 e8', "Blue 2 (armour) cannot enter 11,1: it is outside the scenario's area."],
  ])('refuses %s', (move, message) => {
    const stage = new Stage({
      blue: 'INF 2,1; ARM 3,1',
      terrain,
      area: { west: 1, north: 0, east: 10, south: 13 },
    });
    expect(stage.refusal(`move ${move}`)).toMatchObject({ message, rule: 7 });
  });

  it('armour follows a road into the mountains', () => {
    const stage = new Stage({
      blue: 'ARM 3,1',
      terrain,
      roads: [
        [
          [3, 1],
          [3, 0],
          [6, 0],
        ],
      ],
    });
    expect(left(stage.play('move 1 n e3'))).toBe(32);
  });
});

describe('rule 8', () => {
  it('a unit that comes next to an enemy stops, and must attack', () => {
    const stage = new Stage({ blue: 'INF 2,5', red: 'INF 5,5' });
    expect(stage.refusal('move 1 e2 w').rule).toBe(8);
    expect(stage.play('move 1 e2').refusal('move 1 w').rule).toBe(8);
    expect(stage.play('done').position.battles).toEqual([{ attackers: [1], defenders: [101] }]);
  });

  it('across a river it may pass by, or attack and so stop', () => {
    const stage = new Stage({ blue: 'INF 5,2', red: 'INF 6,5', rivers: riverWestOf(6) });
    expect(stage.attempt('move 1 s6').ok).toBe(true);
    expect(stage.play('move 1 s3; 1 attack 1').refusal('move 1 s').rule).toBe(8);
    expect(stage.play('done').position.battles).toHaveLength(1);
  });

  it('one that starts in contact may step out of it, but not along it', () => {
    const stage = new Stage({ blue: 'INF 4,5', red: 'INF 5,5' });
    expect(stage.refusal('move 1 n').message).toContain('its first step must break contact');
    expect(stage.attempt('move 1 nw e').ok).toBe(true);
    expect(stage.play('done 1 w').awaited).toBe('red');
  });

  it('one that stays in contact must attack', () => {
    const stage = new Stage({ blue: 'INF 4,5', red: 'INF 5,5' }).play('done');
    expect(stage.refusal('divide').message).toBe('Blue 1 (infantry) is in contact, so it must attack.');
  });

  it('the reach of a unit is just what it may march to', () => {
    const stage = new Stage({ blue: 'INF 4,5', red: 'INF 5,0; INF 5,5', rivers: riverWestOf(3) });
    const reach = reachOf(stage.field, stage.unit('blue', 1)!);
    const costs = [
      [3, 5],
      [4, 4],
      [2, 5],
      [5, 5],
      [12, 5],
    ].map(([x, y]) => reach.get(squareAt(x!, y!))?.cost);
    expect(costs).toEqual([3, 6, 9, undefined, undefined]);
  });
});

describe('rule 9', () => {
  it('cancelling restores the square, the points, the attack and the cities, last first', () => {
    const stage = new Stage({
      blue: 'INF 2,5; ARM 2,8',
      red: 'INF 7,5',
      cities: [city('Town', 'red', [3, 5])],
    });
    const start = stage.position;
    const afterOne = stage.play('move 2 e').position;
    expect(stage.play('move 1 e4; 1 attack 1').controller('Town')).toBe('blue');
    expect(stage.play('cancel 2').position).toEqual(afterOne);
    expect(stage.play('cancel 1').position).toEqual(start);
    expect(stage.refusal('cancel 1').rule).toBe(9);
  });

  it('nothing is cancelled once the moves are done', () => {
    const stage = new Stage({ blue: 'INF 2,5', red: 'INF 5,5' }).play('move 1 e2', 'done');
    expect([stage.refusal('cancel 1').rule, stage.refusal('move 1 w').rule]).toEqual([9, 9]);
  });
});

describe('rule 10', () => {
  const cities = [
    city('Home', 'blue', [2, 1], [2, 2], [2, 3], [2, 4]),
    city('Away', 'blue', [2, 8]),
    city('Foe', 'red', [2, 12]),
  ];
  const harbour = (red = 'INF 30,13') =>
    new Stage({ terrain: COAST, cities, blue: 'INF 2,1; ARM 2,2; MRN 2,3; AIR 2,4; MRN 3,3', red });

  it.each([1, 2, 3])('unit %i sails between friendly ports for nothing, and marches on', (number) => {
    const stage = harbour().play(`move ${number} sail 2,8; ${number} e`);
    expect(stage.square('blue', number)).toBe('3,8');
    expect(left(stage, number)).toBe(number === 2 ? 33 : 21);
  });

  it.each([
    ['1 sail 2,12', 'it is not a friendly port'],
    ['1 sail 2,10', 'it is not a friendly port'],
    ['3 sail 2,12', 'it is neither a beach nor a friendly port'],
    ['3 sail 2,4', 'it is occupied'],
    ['4 sail 2,8', 'air cavalry flies instead'],
    ['5 sail 2,10', 'it is not on a friendly port square'],
    ['1 fly 9,9', 'only air cavalry flies'],
    ['4 fly 2,8', 'it is not open land'],
    ['4 fly 29,12', 'only marines may land next to an enemy'],
    ['4 e; 4 fly 9,9', 'it has already moved this turn'],
    ['4 fly 9,9; 4 fly 12,9', 'it has already moved this turn'],
  ])('refuses %s', (moves, why) => {
    expect(harbour().refusal(`move ${moves}`)).toMatchObject({
      message: expect.stringContaining(why),
      rule: 10,
    });
  });

  it('only marines land next to an enemy, and then they stop and attack', () => {
    const stage = harbour('INF 3,9');
    expect(stage.refusal('move 1 sail 2,8').rule).toBe(10);
    expect(left(stage.play('move 3 sail 2,10'), 3)).toBe(0);
    expect(stage.play('done').position.battles).toEqual([{ attackers: [3], defenders: [101] }]);
  });

  it('air cavalry flies anywhere open, and marches on', () => {
    expect(left(harbour().play('move 4 fly 20,9; 4 e'), 4)).toBe(21);
  });
});

describe('rule 11', () => {
  it('a city is taken in passing, and kept', () => {
    const stage = new Stage({ blue: 'INF 2,5', cities: [city('Town', 'red', [3, 5])] }).play(
      'done 1 e3',
      'done',
    );
    expect(stage.controller('Town')).toBe('blue');
  });

  it('a contested city serves nobody as a port, and goes to whoever is left in it', () => {
    const cities = [city('Long', 'blue', [2, 2], [2, 3], [2, 4], [2, 5]), city('Away', 'blue', [2, 10])];
    const stage = new Stage({ terrain: COAST, cities, blue: 'INF 2,2; INF 2,10', red: 'INF 3,6' });
    expect(stage.play('done', 'done 1 nw').controller('Long')).toBeNull();
    expect([stage.refusal('move 1 sail 2,10').rule, stage.refusal('move 2 sail 2,3').rule]).toEqual([11, 11]);
    expect(stage.play('move 1 ne').controller('Long')).toBe('red');
    expect(stage.play('cancel 1').field.owners[0]).toBe('blue');
  });

  it('a city is not taken by passing through it while the enemy is there', () => {
    const cities = [city('Long', 'red', [5, 2], [5, 3], [5, 4], [5, 5])];
    expect(new Stage({ cities, blue: 'INF 4,2', red: 'INF 5,5' }).play('move 1 e2').controller('Long')).toBe(
      'red',
    );
  });

  it('a battle can leave one side alone in a city', () => {
    const stage = new Stage({
      cities: [city('Town', 'red', [4, 5], [5, 5])],
      blue: 'INF 3,5',
      red: 'INF 5,5; INF 20,5',
    });
    expect(stage.play('done 1 e', 'fight 1').controller('Town')).toBe('blue');
  });
});
