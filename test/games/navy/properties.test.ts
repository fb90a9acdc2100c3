import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import { enemyOf, entriesOf, FLEETS, SIDES } from '../../../src/games/navy/rules/fleets.js';
import { playTurn, rules } from '../../../src/games/navy/rules/match.js';
import { distance, SQUARES } from '../../../src/games/navy/rules/sea.js';
import { reportLines } from '../../../src/games/navy/text/report.js';
import { must, seededRandom } from '../../support/games.js';
import { ATLANTICA, FRANKLIN, HANCOCK, VICTORY } from './ships.js';
import { melee, noDice, sea, turn } from './support.js';

const POSTS = navy.teams.postsOf({}).map(({ side, id }) => `${side}.${id}`);
const ordersAt = (state, role, seed) => navy.computer.atRandom(rules.view(state, role), seed).orders;
const allOrders = (state, seed) => ({
  ...ordersAt(state, 'union', seed),
  ...ordersAt(state, 'confederate', seed),
});
const forSeeds = (numRuns, check) =>
  fc.assert(
    fc.property(fc.nat(), (seed) => void check(seed, seededRandom(seed))),
    { numRuns, seed: 7 },
  );

describe('any turn', () => {
  it('comes out the same in whatever order the commanders submit, and whatever they tried first', () => {
    const orderings = fc.shuffledSubarray(POSTS, { minLength: POSTS.length });
    fc.assert(
      fc.property(fc.nat(), orderings, orderings, (seed, first, second) => {
        const start = melee(seededRandom(seed), 4);
        const submit = (state, role, draw, ready) =>
          must(
            rules.apply(
              state,
              role,
              { orders: ordersAt(start, role, draw + POSTS.indexOf(role)), ready },
              noDice,
            ),
          );
        const finish = (state, roles) => roles.reduce((now, role) => submit(now, role, seed, true), state);
        const drafted = first.reduce((now, role) => submit(now, role, seed + 99, false), start);
        const [one, other] = [finish(start, first), finish(drafted, second)];
        expect(one.history).toHaveLength(1);
        expect(JSON.stringify(other)).toBe(JSON.stringify(one));
      }),
      { numRuns: 150, seed: 7 },
    );
  });

  it('never has two ships on a square, and stops a ship only where another is in its way', () => {
    let stops = 0;
    forSeeds(300, (seed, random) => {
      const state = melee(random, 4);
      const { last } = playTurn(state, allOrders(state, seed));
      for (const moment of last.moments)
        expect(new Set(Object.values(moment).map(({ square }) => square)).size).toBe(10);
      for (const [name, { step, square }] of entriesOf(last.stops)) {
        const isHeld = Object.values(last.moments[step]).some((pose) => pose.square === square);
        const isWanted = entriesOf(last.stops).some(
          ([other, stop]) => other !== name && stop.step === step && stop.square === square,
        );
        expect(isHeld || isWanted).toBe(true);
        stops++;
      }
    });
    expect(stops).toBeGreaterThan(300);
  });
});

describe('secrecy', () => {
  it('keeps one side’s orders and readiness out of the other’s view and the public’s', () => {
    forSeeds(60, (seed, random) => {
      const [start, side] = [melee(random, 9), SIDES[seed % 2]];
      const state = must(
        rules.apply(start, side, { orders: ordersAt(start, side, seed), ready: true }, noDice),
      );
      for (const viewer of ['public', enemyOf(side)])
        expect(rules.view(state, viewer)).toEqual(rules.view(start, viewer));
      expect(rules.view(state, side)).not.toEqual(rules.view(start, side));
    });
  });

  it('shows a side the same turn wherever an enemy that it never saw was, and whatever that did', () => {
    let compared = 0;
    forSeeds(400, (seed, random) => {
      const [start, side] = [melee(random, 16), SIDES[seed % 2]];
      const hidden = FLEETS[enemyOf(side)][random(5)];
      const square = SQUARES[random(SQUARES.length)];
      if (Object.values(start.ships).some((ship) => ship.square === square)) return;
      const other = {
        ...start,
        ships: { ...start.ships, [hidden]: { square, heading: 'east', points: 1 + random(100) } },
      };
      const orders = allOrders(start, seed);
      const turns = [
        playTurn(start, orders),
        playTurn(other, { ...orders, [hidden]: allOrders(other, seed + 1)[hidden] }),
      ];
      const [one, two] = turns.map((state) => rules.view(state, side));
      // An unseen ship can still be felt: by its guns, by spotting for another's, or by blocking or mending a friend.
      const felt = turns.map(({ ships, last }) =>
        JSON.stringify([
          { ...ships, [hidden]: 0 },
          last.stops,
          Object.values(last.gunfire).filter(({ damage }) => damage),
        ]),
      );
      if (one.report.tracks[hidden] || two.report.tracks[hidden] || felt[0] !== felt[1]) return;
      expect(JSON.stringify(two)).toBe(JSON.stringify(one));
      compared++;
    });
    expect(compared).toBeGreaterThan(40);
  });

  it('tells a side nothing of an enemy’s points, orders, or track out of sight', () => {
    forSeeds(150, (seed, random) => {
      const [start, side] = [melee(random, 12), SIDES[seed % 2]];
      const state = playTurn(start, allOrders(start, seed));
      const { ships, report } = rules.view(state, side);
      expect(Object.keys(report.logs)).toEqual(FLEETS[side]);
      for (const [, ship] of entriesOf(ships, enemyOf(side)))
        expect(Object.keys(ship)).toEqual(['square', 'heading', 'percent']);
      for (const name of FLEETS[enemyOf(side)]) {
        const inSight = state.last.moments.map((poses) =>
          FLEETS[side].some(
            (own) =>
              distance(poses[own].square, poses[name].square) <=
              (state.last.orders[own]?.task?.kind === 'scout' ? 6 : 3),
          )
            ? poses[name]
            : null,
        );
        expect(report.tracks[name]).toEqual(inSight.some(Boolean) ? inSight : undefined);
      }
    });
  });

  it('does not say which enemy made for the square that a ship was stopped from', () => {
    const state = sea({ [HANCOCK]: 'L10', [FRANKLIN]: 'N10', [VICTORY]: 'M11' });
    const [one, other] = ['Franklin', 'Victory'].map((rival) =>
      rules.view(turn(state, 'Hancock Move M10', `${rival} Move M10`), 'union'),
    );
    expect(other).toEqual(one);
    expect(reportLines(one)[0]).toBe(
      '**Hancock** stayed on L10, stopped because another ship also made for M10.',
    );
  });

  it('names a ship that sank out of sight, as the public board does, but not where', () => {
    const state = sea({ [HANCOCK]: 'J10', [ATLANTICA]: 'A1', [VICTORY]: 'M10 north 45' });
    const [one, other] = ['N10,N11', 'N10,N9'].map((path) =>
      rules.view(turn(state, 'Hancock Fire Victory', `Victory Move ${path}`), 'union'),
    );
    expect(other).toEqual(one);
    expect([one.sunk, one.lastSeen]).toEqual([[VICTORY], {}]);
  });
});
