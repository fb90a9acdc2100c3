import { describe, expect, it } from 'vitest';
import { Reach } from '../../../../src/games/korea/computer/reach.js';
import { BattleForecast } from '../../../../src/games/korea/computer/search/battle-forecast.js';
import { carryOut } from '../../../../src/games/korea/computer/search/carry-out.js';
import { findDestinations } from '../../../../src/games/korea/computer/search/destinations.js';
import { EnemyReach } from '../../../../src/games/korea/computer/search/enemy-reach.js';
import { Layout } from '../../../../src/games/korea/computer/search/layout.js';
import { ReplyForecast } from '../../../../src/games/korea/computer/search/reply-forecast.js';
import { STYLES } from '../../../../src/games/korea/computer/style.js';
import { TurnPlan } from '../../../../src/games/korea/computer/turn-plan.js';
import { Field } from '../../../../src/games/korea/rules/field.js';
import { type CityData, squareAt } from '../../../../src/games/korea/rules/map.js';
import { reachOf } from '../../../../src/games/korea/rules/movement.js';
import { decided, sketch } from './support.js';

function layoutOf(...drawing: Parameters<typeof sketch>): Layout {
  const { theatre, position } = sketch(...drawing);
  return new Layout(new Field(theatre, position), 'blue');
}

function searchedReach(layout: Layout): EnemyReach {
  const reach = new EnemyReach(layout);
  reach.updateStrengths();
  reach.search();
  return reach;
}

const OPEN = '.'.repeat(9);

describe("hard's forecasts", () => {
  it.each(['i', 't'])('find the same marches for an enemy %s as the rules do', (enemy) => {
    const layout = layoutOf(
      ['...^^.........', '...^...I......', `I${enemy}.^^.........`, '......~~..T...', '..............'],
      {
        roads: [
          [
            [2, 4],
            [9, 4],
          ],
        ],
      },
    );
    const { field, terrain } = layout;
    const reach = searchedReach(layout);
    expect(new Set(terrain.openLand.concat(squareAt(4, 1)).filter((at) => reach.marchersAt(at)))).toEqual(
      new Set(
        [...reachOf(field, field.unit(101)!).keys()].filter(
          (at) => terrain.openLand.includes(at) || at === squareAt(4, 1),
        ),
      ),
    );
  });

  it('count a retreat as a loss only when it is cut off', () => {
    const survival = (rows: string[]) => {
      const layout = layoutOf([OPEN, OPEN, ...rows, OPEN, OPEN]);
      new BattleForecast(layout).update();
      return layout.enemies[0]!.survives;
    };
    expect(survival(['...I.....', '...Ii....', '...I.....'])).toBeCloseTo(2 / 6);
    expect(survival(['...I.....', '...IiI...', OPEN])).toBeCloseTo(0);
  });

  it('let each enemy join only one attack', () => {
    const lossOf = (rows: string[]) => {
      const layout = layoutOf(rows);
      return new ReplyForecast(layout, searchedReach(layout)).update();
    };
    const withThird = (row: string) => [OPEN, '.I.......', OPEN, '....iii..', OPEN, row, OPEN];
    const alone = lossOf(withThird(OPEN));
    expect(alone).toBeGreaterThan(0.3);
    expect(lossOf(withThird('.I.......'))).toBeCloseTo(alone, 1);
  });
});

describe("hard's search", () => {
  it('gets a column through a pass, although the first to stop would block it', () => {
    const layout = layoutOf(['I.I.~~~~~~i', '~~.......~~']);
    const goals = [squareAt(5, 1), squareAt(8, 1)];
    for (const friend of layout.friends) layout.set(friend, layout.stanceOn(goals[friend.index]!));
    const destinationsOf = findDestinations(layout);
    const plan = new TurnPlan(layout.field, 'blue', 0, STYLES.hard, () => 0);
    carryOut(plan, layout, destinationsOf);
    expect(plan.field.unitsOf('blue').map(({ at }) => at)).toEqual(goals);
  });

  it('closes the smaller city in its last turn, when one is enough to win', () => {
    const cities: CityData[] = [
      {
        name: 'Large',
        owner: 'blue',
        squares: [
          [1, 0],
          [1, 1],
          [1, 2],
        ],
      },
      {
        name: 'Small',
        owner: 'blue',
        squares: [
          [6, 0],
          [6, 1],
        ],
      },
    ];
    const position = sketch(['..I....~~....', '..I....~~.aa.', '.......~~.aa.'], {
      cities,
      aims: { side: 'blue', cities: [0, 1], atLeast: 1 },
      turnLimit: 1,
    });
    const isOneSafe = (iterations: number) => {
      const { field, theatre } = decided(position, 'hard', iterations);
      const reaches = field.unitsOf('red').map((unit) => new Reach(field, unit));
      return theatre.cities.some(
        ({ squares }) => !reaches.some((reach) => squares.some((at) => reach.has(at))),
      );
    };
    expect([isOneSafe(0), isOneSafe(500)]).toEqual([false, true]);
  });
});
