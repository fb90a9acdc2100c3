import { describe, expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import { FLEETS, isArmed, SIDES } from '../../../src/games/navy/rules/fleets.js';
import { OPENING, playTurn, rules } from '../../../src/games/navy/rules/match.js';
import { SCOUT } from '../../../src/games/navy/rules/orders.js';
import { distance } from '../../../src/games/navy/rules/sea.js';
import { shotsOf } from '../../../src/games/navy/rules/turn.js';
import { must, seededRandom } from '../../support/games.js';
import {
  ATLANTICA,
  FRANKLIN,
  HANCOCK,
  HENRY,
  INDEPENDENCE,
  PHILADELPHIA,
  UNION_REPAIR,
  VICTORY,
  WASHINGTON,
} from './ships.js';
import { give, late, match, melee, noDice, sea, turn, WRECK } from './support.js';

const decide = (state, role, level = 'hard', seed = 1) =>
  navy.computer.decide([rules.view(state, role)], { level, seed, budget: { iterations: 2000 } });
const obey = (state, role, level) => must(rules.apply(state, role, decide(state, role, level), noDice));

describe('the computer commander', () => {
  it.each(['easy', 'normal', 'hard'])(
    'finds and beats random orders from either side at level %s',
    (level) => {
      for (const seed of [1, 2]) {
        expect(match(level, 'random', seed).at(-1).result.winner).toBe('union');
        expect(match('random', level, seed).at(-1).result.winner).toBe('confederate');
      }
    },
  );

  it('beats a fleet that never moves, and usually hunts it all down', () => {
    const results = [1, 2, 3].map((seed) => {
      let state = OPENING;
      const views = [];
      while (!state.result) {
        views.push(rules.view(state, 'union'));
        const action = navy.computer.decide(views, { level: 'normal', seed, budget: { iterations: 20 } });
        state = give(must(rules.apply(state, 'union', action, noDice)), 'confederate', '', true);
      }
      return state.result;
    });
    expect(results.map(({ winner }) => winner)).toEqual(Array(3).fill('union'));
    expect(results.filter(({ reason }) => reason === 'sunk').length).toBeGreaterThan(1);
  });

  it.each(['normal', 'hard'])('gathers on its way in four turns, and then advances, at level %s', (level) => {
    const states = match(level, level, 1, OPENING, 6);
    const armed = (turns, side) =>
      FLEETS[side].filter(isArmed).map((name) => states[turns].ships[name].square);
    const widthOf = (squares) =>
      Math.max(...squares.flatMap((one) => squares.map((other) => distance(one, other))));
    for (const side of SIDES) expect(widthOf(armed(4, side))).toBeLessThanOrEqual(4);
    expect(armed(4, 'union').join()).not.toMatch(/[A-F]/);
    expect(armed(6, 'confederate').join()).not.toContain('Y');
  });

  it.each(['normal', 'hard'])(
    'sinks a wreck with its lightest gun, and fires the rest elsewhere, at level %s',
    (level) => {
      const { last, ships } = give(obey(WRECK, 'union', level), 'confederate', '', true);
      const hits = shotsOf(last).map(({ target, damage }) => `${target} ${damage}`);
      expect(hits).toEqual([`${FRANKLIN} 50`, `${VICTORY} 20`, `${FRANKLIN} 25`, `${FRANKLIN} 25`]);
      expect(ships[VICTORY]).toBeUndefined();
    },
  );

  it('closes with a fleet that waits just out of range, after a few quiet turns', () => {
    let state = late(
      sea({
        [HANCOCK]: 'J12',
        [ATLANTICA]: 'J11',
        [WASHINGTON]: 'J13',
        [PHILADELPHIA]: 'J14',
        [HENRY]: 'O12',
        [FRANKLIN]: 'O11',
        [INDEPENDENCE]: 'O13',
        [VICTORY]: 'O14',
      }),
      30,
      0,
      0,
    );
    const views = [];
    while (views.length < 7 && state.dealt.confederate === 0) {
      views.push(rules.view(state, 'confederate'));
      const action = navy.computer.decide(views, { level: 'hard', seed: 1, budget: { iterations: 20 } });
      state = give(must(rules.apply(state, 'confederate', action, noDice)), 'union', '', true);
    }
    expect(state.dealt.confederate).toBeGreaterThan(0);
  });

  it('concentrates its fire', () => {
    const state = sea({
      [HANCOCK]: 'K10',
      [ATLANTICA]: 'K11',
      [WASHINGTON]: 'K12',
      [PHILADELPHIA]: 'K13',
      [FRANKLIN]: 'N11',
      [VICTORY]: 'N12',
    });
    const after = give(obey(state, 'union'), 'confederate', '', true);
    expect([after.ships[VICTORY], after.ships[FRANKLIN].points]).toEqual([undefined, 140]);
  });

  it('withdraws a badly damaged ship, and repairs it', () => {
    const state = sea({ [HANCOCK]: 'K10 south 70', [UNION_REPAIR]: 'F10', [FRANKLIN]: 'N10' });
    const after = give(obey(state, 'union'), 'confederate', '', true);
    expect(after.ships[HANCOCK].points).toBe(106);
    expect(distance(after.ships[HANCOCK].square, 'N10')).toBeGreaterThan(3);
  });

  it('orders only its own ships, and keeps out of its teammates’ way', () => {
    for (let seed = 0; seed < 20; seed++) {
      const start = melee(seededRandom(seed), 7);
      const ordered = obey(start, 'union.hancock', 'easy');
      const action = decide(ordered, 'union.atlantica.washington.philadelphia', 'hard', seed);
      expect(Object.keys(action.orders)).toEqual([ATLANTICA, WASHINGTON, PHILADELPHIA, UNION_REPAIR]);
      expect(playTurn(start, { ...ordered.orders, ...action.orders }).last.stops).toEqual({});
    }
  });

  it('keeps the orders of a ship that it takes over, and gives the rest theirs', () => {
    const left = give(OPENING, 'union.atlantica', 'Atlantica Move A1 Afire Victory');
    const { orders } = obey(left, 'union.atlantica.washington');
    expect(Object.keys(orders)).toEqual([ATLANTICA, WASHINGTON, UNION_REPAIR]);
    expect(orders[ATLANTICA]).toEqual(left.orders[ATLANTICA]);
  });

  it('lets its teammates alter its orders, but not the enemy, and not once a person has given them', () => {
    const alter = (state, role) => rules.apply(state, role, { orders: { [WASHINGTON]: SCOUT } }, noDice).ok;
    const planned = obey(OPENING, 'union.washington');
    const takenOver = give(planned, 'union.washington', 'Move B19');
    expect([alter(planned, 'union.hancock'), alter(planned, 'confederate')]).toEqual([true, false]);
    expect([alter(takenOver, 'union.hancock'), alter(turn(planned), 'union.hancock')]).toEqual([
      false,
      false,
    ]);
    for (const viewer of ['confederate', 'public'])
      expect(rules.view(planned, viewer)).toEqual(rules.view(OPENING, viewer));
  });

  it('leaves a ship that a teammate is sure to sink, and fires at another', () => {
    const state = sea({ [HANCOCK]: 'K10', [ATLANTICA]: 'K11', [HENRY]: 'N10 north 15', [FRANKLIN]: 'N11' });
    const targetOf = (now) => decide(now, 'union.atlantica').orders[ATLANTICA].task.target;
    expect([state, give(state, 'union.hancock', 'Fire Henry')].map(targetOf)).toEqual([HENRY, FRANKLIN]);
  });

  it('repeats itself for one seed, and varies with the seed', () => {
    const openings = [1, 1, 2, 3, 4].map((seed) =>
      JSON.stringify(decide(sea({ [HANCOCK]: 'J12' }), 'union', 'normal', seed)),
    );
    expect(openings[1]).toBe(openings[0]);
    expect(new Set(openings).size).toBeGreaterThan(1);
  });
});
