import { describe, expect, it } from 'vitest';
import { type CityData, type Point, squareAt, xOf } from '../../../../src/games/korea/rules/map.js';
import { reachOf } from '../../../../src/games/korea/rules/movement.js';
import { act, decided, sketch } from './support.js';

const city = (owner: CityData['owner'], ...squares: Point[]): CityData => ({
  name: `${squares[0]}`,
  owner,
  squares,
});
const holding = (...cities: number[]) => ({ side: 'blue' as const, cities, atLeast: cities.length });

describe("the computer's positions", () => {
  it('takes empty cities, one after another', () => {
    const cities = [city('red', [3, 0]), city('red', [6, 0])];
    expect(decided(sketch(['I......~~i'], { cities })).position.owners).toEqual(['blue', 'blue']);
  });

  it('garrisons a city that air cavalry could reach', () => {
    const { field } = decided(sketch(['I....~~..a..'], { cities: [city('blue', [4, 0])], aims: holding(0) }));
    expect(field.unit(1)!.at).toBe(squareAt(4, 0));
  });

  it('leaves one of a garrison behind when all of it could join an attack', () => {
    const { theatre, position } = sketch(['II.....~~..a..', 'TT..i..~~.....', '.......~~.....'], {
      cities: [city('blue', [1, 0], [2, 0])],
      aims: holding(0),
    });
    const { field, position: after } = decided({ theatre, position });
    expect(after.battles).toHaveLength(1);
    expect(field.unitsOf('blue').some(({ at }) => theatre.map.cityAt(at))).toBe(true);
  });

  it('fills every square of a deciding city in its last turn, so that it cannot be contested', () => {
    const cities = [city('blue', [4, 1], [5, 1], [6, 1])];
    const { field } = decided(
      sketch(['I......~~...', 'I......~~.a.', 'I......~~...'], { cities, aims: holding(0), turnLimit: 1 }),
    );
    expect(
      field
        .unitsOf('blue')
        .map(({ at }) => xOf(at))
        .sort(),
    ).toEqual([4, 5, 6]);
  });

  it('forms a line that the enemy cannot pass', () => {
    const rows = [
      'I............',
      'I...........t',
      'I...........t',
      'I...........t',
      '............t',
      '.............',
    ];
    const cities = [city('blue', [2, 1]), city('blue', [2, 4])];
    const { field } = decided(sketch(rows, { cities, aims: holding(0, 1) }));
    const reached = field.unitsOf('red').flatMap((unit) => [...reachOf(field, unit).keys()]);
    expect(Math.min(...reached.map(xOf))).toBeGreaterThan(2);
  });

  it('stands behind a river to bar the bridge', () => {
    const { field } = decided(
      sketch(['............t', 'II..........t', 'I............'], {
        cities: [city('blue', [1, 1])],
        aims: holding(0),
        roads: [
          [
            [1, 1],
            [13, 1],
          ],
        ],
        rivers: [
          {
            name: 'River',
            corners: [
              [7, 0],
              [7, 3],
            ],
          },
        ],
      }),
    );
    expect(field.unitsOf('blue').map(({ at }) => at)).toContain(squareAt(6, 1));
  });

  it('keeps a unit in the line when it could join an attack elsewhere', () => {
    const rows = ['i..TT...I..I.......tt', '...T...~~~~~~~~~~~~~~', '.......~~~~~~~~~~~~~~'];
    const cities = [city('blue', [9, 0])];
    const { field } = decided(
      sketch(rows, {
        cities,
        aims: holding(0),
        roads: [
          [
            [2, 0],
            [21, 0],
          ],
        ],
      }),
    );
    expect(field.unit(4)).toMatchObject({ type: 'INF', at: squareAt(12, 0) });
  });

  it('lands marines to take a city over the sea', () => {
    const cities = [city('blue', [1, 0]), city('red', [7, 0])];
    const { moves, position } = decided(sketch(['M~~~.....~~i'], { cities }));
    expect(moves[0]).toMatchObject({ kind: 'sail', unit: 1 });
    expect(position.owners[1]).toBe('blue');
  });

  it('ships armour to the port nearest the enemy', () => {
    const cities = [city('blue', [1, 0]), city('blue', [5, 0])];
    const { moves } = decided(sketch(['T~~~..................i'], { cities }));
    expect(moves[0]).toEqual({ kind: 'sail', unit: 1, to: squareAt(5, 0) });
  });

  it('flies air cavalry to a city that nothing else could reach', () => {
    const { moves, position } = decided(sketch(['A~~~.....~~i'], { cities: [city('red', [7, 0])] }));
    expect(moves[0]).toMatchObject({ kind: 'fly', unit: 1 });
    expect(position.owners).toEqual(['blue']);
  });
});

describe("the computer's choices in battle", () => {
  it('retreats into its city when asked as defender', () => {
    const rows = ['.......', '.......', 'Ti.....', '.......', '.......'];
    const { theatre, position } = sketch(rows, { cities: [city('red', [4, 4])] });
    const asked = act(
      theatre,
      act(theatre, position, { type: 'done' }),
      { type: 'fight', battle: 0 },
      () => 3,
    );
    expect(asked.choice).toMatchObject({ kind: 'retreat', side: 'red' });
    expect(decided({ theatre, position: asked }).field.unit(101)!.at).toBe(squareAt(4, 4));
  });

  it('pays for an exchange with the unit that is not holding a city', () => {
    const { theatre, position } = sketch(['I..', 'Ii.', 'T..'], { cities: [city('blue', [1, 0])] });
    const battles = act(theatre, position, { type: 'done' });
    const { action } = decided({ theatre, position: battles });
    const owing = act(theatre, battles, action, () => 2);
    expect(decided({ theatre, position: owing }).action).toEqual({ type: 'lose', units: [2] });
  });
});
