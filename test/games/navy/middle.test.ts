import { describe, expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import { rules } from '../../../src/games/navy/rules/match.js';
import { must } from '../../support/games.js';
import { Commander } from './commander.js';
import { ATLANTICA, FRANKLIN, HANCOCK, PHILADELPHIA, UNION_REPAIR, WASHINGTON } from './ships.js';
import { give, late, noDice, sea, turn } from './support.js';

const toTheEnd = (state) => (state.result ? state.result : toTheEnd(turn(state)));
/** The Union leads, and turn 36 is next. */
const leading = (placed) => late(sea(placed), 5, 100, 50);

describe('18. the middle', () => {
  it.each([
    [{ [HANCOCK]: 'J10', [FRANKLIN]: 'P16' }, 'union', 'damage'],
    [{ [HANCOCK]: 'J9', [FRANKLIN]: 'P16' }, 'confederate', 'middle'],
    [{ [HANCOCK]: 'J10', [FRANKLIN]: 'Q16' }, 'union', 'middle'],
    [{ [UNION_REPAIR]: 'M13' }, null, 'empty-middle'],
  ])('decides %j for %s, by %s', (placed, winner, reason) => {
    expect(toTheEnd(leading(placed))).toEqual({ winner, reason });
  });

  it('must be held from the end of turn 36, by any armed ship and without a break', () => {
    const start = leading({ [HANCOCK]: 'I10', [ATLANTICA]: 'I12', [FRANKLIN]: 'P16' });
    const inTime = turn(start, 'Hancock move J10');
    const winners = [
      inTime,
      turn(turn(start), 'Hancock move J10'),
      turn(inTime, 'Hancock move I10; Atlantica move J12'),
      turn(turn(inTime, 'Hancock move I10'), 'Hancock move J10'),
    ].map((state) => toTheEnd(state).winner);
    expect(winners).toEqual(['union', 'confederate', 'union', 'confederate']);
  });

  it('tells neither the enemy nor the public whether a side holds it', () => {
    const [inside, outside] = ['P16', 'Q16'].map((square) => turn(leading({ [FRANKLIN]: square })));
    expect(inside.leftMiddle).not.toEqual(outside.leftMiddle);
    for (const viewer of ['union', 'public'])
      expect(rules.view(inside, viewer)).toEqual(rules.view(outside, viewer));
  });

  it('is warned of from turn 27, until a ship is sent there or it is too late', () => {
    const warningsAt = (turnsLeft, change = (state) => state) =>
      new Commander(change(late(sea({ [HANCOCK]: 'I10' }), turnsLeft, 100, 50))).panel.warnings.join();
    expect(warningsAt(15)).toBe('');
    expect(warningsAt(14)).toContain('J10–P16 by turn 36');
    expect(warningsAt(5)).toContain('J10–P16 this turn');
    expect(warningsAt(5, (state) => give(state, 'union', 'Hancock move J10'))).not.toContain('J10');
    expect(warningsAt(5, turn)).toContain('Middle not held');
    expect(warningsAt(5, (state) => ({ ...state, rulesVersion: 1 }))).toBe('');
  });

  it('is reached by one choice', () => {
    const commander = new Commander(leading({ [HANCOCK]: 'H10' }));
    commander.tap('All to the middle');
    commander.endTurn();
    expect(commander.state.leftMiddle).toEqual(['confederate']);
  });

  it.each(['easy', 'normal', 'hard'])(
    'takes the win from a leader who hides from the %s computer',
    (level) => {
      const corner = { [HANCOCK]: 'A1', [ATLANTICA]: 'A2', [WASHINGTON]: 'B1', [PHILADELPHIA]: 'B2' };
      const results = [1, 2].map((rulesVersion) => {
        let state = { ...late(sea(corner), 9, 25, 0), rulesVersion };
        while (!state.result) {
          const thinking = { level, seed: 1, budget: { iterations: 4 } };
          const action = navy.computer.decide([rules.view(state, 'confederate')], thinking);
          state = give(must(rules.apply(state, 'confederate', action, noDice)), 'union', 'All scout', true);
        }
        return state.result;
      });
      expect(results).toEqual([
        { winner: 'union', reason: 'damage' },
        { winner: 'confederate', reason: 'middle' },
      ]);
    },
  );
});
