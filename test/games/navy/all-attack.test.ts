import { describe, expect, it } from 'vitest';
import { entriesOf, shortName } from '../../../src/games/navy/rules/fleets.js';
import { Commander } from './commander.js';
import { ATLANTICA, FRANKLIN, HANCOCK, PHILADELPHIA, VICTORY, WASHINGTON } from './ships.js';
import { give, sea, WRECK } from './support.js';

const firingAt = ({ orders }, target) =>
  entriesOf(orders).flatMap(([name, { task }]) => (task?.target === target ? [shortName(name)] : []));
const withVictory = (changes) => ({
  ...WRECK,
  ships: { ...WRECK.ships, [VICTORY]: { ...WRECK.ships[VICTORY], ...changes } },
});

describe.each([
  ['chosen', (commander) => commander.tap('All attack Victory')],
  ['typed', (commander) => commander.send('orders', 'all attack Victory')],
])('All attack, %s,', (_, attack) => {
  function ordered(state, role = 'union') {
    const commander = new Commander(state, role);
    const { note } = attack(commander);
    return { ...commander.state, note };
  }

  it('leaves a wreck to the lightest gun that is certain, and says so', () => {
    const state = ordered(WRECK);
    expect(firingAt(state, VICTORY)).toEqual(['Atlantica']);
    expect(firingAt(state, FRANKLIN)).toEqual(['Hancock', 'Washington', 'Philadelphia']);
    expect(state.note).toContain('3 ships aimed elsewhere: the rest should sink Victory.');
  });

  it('allows for the most points that the percentage can hide', () => {
    // 26 of 120 shows as 20%, which would be 24.
    expect(firingAt(ordered(withVictory({ points: 26 })), VICTORY)).toHaveLength(2);
  });

  it('keeps a second gun on a wreck that may sail out of reach', () => {
    const state = sea({
      [HANCOCK]: 'J10',
      [ATLANTICA]: 'J11',
      [WASHINGTON]: 'I12',
      [PHILADELPHIA]: 'J13',
      'U.S.S. Repair Ship': 'M15',
      [FRANKLIN]: 'M11',
      [VICTORY]: 'N12 north 5',
    });
    expect(firingAt(ordered(state), VICTORY)).toHaveLength(2);
  });

  it('keeps every gun on a sound ship, and on the only one in sight', () => {
    const alone = { ...WRECK, ships: { ...WRECK.ships, [FRANKLIN]: sea({}).ships[FRANKLIN] } };
    for (const state of [withVictory({ points: 120 }), alone])
      expect(firingAt(ordered(state), VICTORY)).toHaveLength(4);
  });

  it('counts a teammate’s shot', () => {
    const state = ordered(give(WRECK, 'union.washington', 'Fire Victory'), 'union.hancock.atlantica');
    expect(firingAt(state, VICTORY)).toEqual(['Washington']);
  });
});

it('ships that are named attack as they were told', () => {
  expect(firingAt(give(WRECK, 'union', 'Hancock and Atlantica attack Victory'), VICTORY)).toHaveLength(2);
});

it('says once what is wrong with an order to all', () => {
  const { message } = new Commander(WRECK).send('orders', 'all attack');
  expect(message).toMatch(/^\*\*[^\n]*Hancock[^\n]*Atlantica[^\n]*\*\*: [^\n]+$/);
});
