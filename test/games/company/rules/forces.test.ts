import { describe, expect, it } from 'vitest';
import { GRADES, SIDES } from '../../../../src/games/company/rules/troops.js';
import { scenarios } from '../../../../src/games/company/scenarios/index.js';
import { SCENARIOS } from '../random-play.js';
import { createScenario, skirmish } from '../skirmish.js';

describe('1 Forces', () => {
  it('1.1 a side has up to about 100 infantry and 8 tanks, in sections of two stands or one vehicle', () => {
    for (const { platoons } of SCENARIOS.flatMap((id) =>
      SIDES.map((side) => scenarios.get(id).forces[side]),
    )) {
      const sections = platoons.flatMap(({ sections, grade }) =>
        sections.map((each) => ({ ...each, grade })),
      );
      for (const { id, kind, weapons } of sections)
        expect(weapons.length).toBe(kind === 'infantry' && id !== 'hq' ? 2 : 1);
      const people = sections
        .filter(({ kind }) => kind === 'infantry')
        .reduce((sum, { grade, weapons }) => sum + GRADES[grade].people * weapons.length, 0);
      expect(people).toBeLessThanOrEqual(110);
    }
    const levy = [{ grade: 'Recruit' }, { grade: 'Recruit' }, {}];
    expect(() => createScenario({ defender: { platoons: levy } })).toThrow(/defender has 134 infantry/);
    expect(() => createScenario({ attacker: { platoons: [{}, { tanks: 9 }] } })).toThrow(/8/);
  });

  it('1.2 better training means fewer people to a stand, more leeway and better morale', () => {
    expect(Object.values(GRADES).map(Object.values)).toEqual([
      [8, 4, 4, 1],
      [5, 3, 5, 2],
      [5, 3, 6, 2],
      [4, 2, 6, 3],
      [4, 2, 7, 3],
    ]);
  });

  it.each([
    ['Recruit', { stands: 2, hits: 2 }, { stands: 1, hits: 0 }],
    ['Trained', { stands: 2, hits: 2 }, { stands: 1, hits: 1 }],
  ])('1.3 a %s stand is removed when its hits reach its strength', (grade, first, second) => {
    const match = skirmish({ ours: '1b G8', theirs: '1b G6', defender: { platoons: [{ grade }] } });
    const left = () => ({ stands: match.theirs('1b').stands.length, hits: match.theirs('1b').hits });
    match.roll({ d10: [6, 6, 2] });
    expect(left()).toEqual(first);
    match.roll({ d10: [6, 6, 2] });
    expect(left()).toEqual(second);
  });

  it('1.4 a platoon is three sections, with the support weapon last and the officer in the first that survives', () => {
    const match = skirmish();
    const weapons = (id: string) =>
      match.platoon(id).sections.map(({ stands }) => stands.map(({ weapon }) => weapon).join());
    const officers = () => match.platoon().sections.flatMap(({ id, hasOfficer }) => (hasOfficer ? id : []));
    expect(weapons('1')).toEqual(['rifle,rifle', 'rifle,rifle', 'rifle,support']);
    expect(weapons('hq')[0]).toBe('rifle');
    expect(officers()).toEqual(['1a']);
    match.destroy('attacker', '1a');
    expect(officers()).toEqual(['1b']);
  });

  it("1.5 tanks are one platoon, the unarmed truck follows the HQ, and both take the first platoon's grade", () => {
    const platoons = [
      { grade: 'Veteran', hma: true },
      { tanks: 2, grade: undefined },
    ];
    const match = skirmish({ ours: 'hq C9', attacker: { platoons } }).turn('hq advance G9');
    expect(match.platoon('tanks').plan).toMatchObject({ grade: 'Veteran', hasHma: false });
    expect(match.platoon('hq').plan).toMatchObject({ grade: 'Veteran', hasHma: true });
    expect(match.platoon('tanks').sections.map(({ strength }) => strength)).toEqual([2, 2]);
    expect(match.platoon('hq').sections[1]).toMatchObject({
      hex: 'G9',
      strength: 1,
      stands: [{ weapon: null }],
    });
    expect(() => createScenario({ attacker: { platoons: [{ tanks: 1 }, { tanks: 1 }] } })).toThrow(
      /more than one platoon/,
    );
  });
});
