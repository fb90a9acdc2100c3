import { describe, expect, it } from 'vitest';
import { type Faces, type ScenarioOptions, skirmish } from '../skirmish.js';

/** Each side's two stands miss in the fire phase, and then roll what is given. */
const melee = (ours: number, theirs: number): Faces => ({ d10: [2, 2, 2, 2, ours, ours, theirs, theirs, 2] });
const faceOff = (sketch: ScenarioOptions = {}) =>
  skirmish({ ours: '1b F7', theirs: '1b G7', ...sketch }).disarm(
    ...['1a', '1c'].filter((id) => !sketch.ours?.includes(id)),
  );
const SEIZE = '1 seize G7';

describe('7 Assault', () => {
  it('7.1 unshaken sections on Seize attack together, once they pass their test', () => {
    const both = faceOff({ ours: '1b F7; 1c F6' });
    expect(both.fork().turn(SEIZE).events('assault')).toMatchObject([{ hex: 'G7', from: ['F6', 'F7'] }]);
    expect(
      both.fork().edit('attacker', '1c', { shakenUntil: 1 }).turn(SEIZE).events('assault'),
    ).toMatchObject([{ from: ['F7'] }]);
    expect(
      both
        .fork()
        .turn(SEIZE, '', { d6: [4, 1] })
        .events('assault'),
    ).toMatchObject([{ from: ['F6'] }]);
    expect(both.turn('1 contact G7').events('assault')).toEqual([]);
  });

  it('7.1 a section that has reached its goal beside the mission hex still attacks it', () => {
    expect(faceOff().turn(`${SEIZE}; 1b to F7`).events('assault')).toHaveLength(1);
  });

  it('7.2 the attackers win by inflicting more hits, whatever the cover, and are otherwise shaken', () => {
    const start = faceOff({ terrain: { buildings: ['G7'] } });
    const won = start.fork().turn(SEIZE, '', melee(4, 3));
    expect(won.ours('1b')).toMatchObject({ hex: 'G7', shakenUntil: null });
    expect(won.theirs('1b').hits).toBe(2);
    expect(start.turn(SEIZE, '', melee(4, 4)).ours('1b')).toMatchObject({ hex: 'F7', shakenUntil: 2 });
  });

  it('7.2 rifles can harm a tank in an assault, and two sections at most move in', () => {
    const match = faceOff({
      ours: '1a F7; 1b F7; 1c F6',
      theirs: 'tanks G7',
      defender: { platoons: [{}, { tanks: 1 }] },
    });
    match.turn(SEIZE, '', { d10: [2, 2, 2, 4, 4, 2] });
    expect(match.theirs('ta').hex).toBeNull();
    expect(['1a', '1b', '1c'].map((id) => match.ours(id).hex)).toEqual(['G7', 'G7', 'F6']);
  });

  it('7.3 beaten defenders are shaken and retreat away from the enemy, or surrender if they cannot', () => {
    expect(faceOff().turn(SEIZE, '', melee(4, 3)).theirs('1b')).toMatchObject({ hex: 'G6', shakenUntil: 2 });
    const cornered = faceOff({ ours: '1b B1; 1c A2', theirs: '1b A1' });
    cornered.turn('1 seize A1', '', { d10: [2, 2, 2, 2, 2, 2, 4, 2] });
    expect(cornered.events('loss', 'defender')).toMatchObject([{ stands: 2, isSurrender: true }]);
  });
});
