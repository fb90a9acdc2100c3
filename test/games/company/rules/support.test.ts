import { describe, expect, it } from 'vitest';
import { createScenario, type ScenarioOptions, skirmish } from '../skirmish.js';

const FAST = { speed: 'Fast' };
const airborne = (aircraft: Record<string, unknown>, theirs: string) =>
  skirmish({ attacker: { aircraft: [aircraft] }, theirs });
const fromOrbit = (sketch: ScenarioOptions = {}) =>
  skirmish({
    attacker: { hq: undefined, platoons: [{ at: undefined, hma: true }, { at: undefined }] },
    ...sketch,
  });
const hitsOn = (match: ReturnType<typeof skirmish>, side: 'attacker' | 'defender') =>
  match.events('struck', side).map(({ section, hits }) => `${section} ${hits}`);

describe('10 Air and orbit', () => {
  it('10.1 a side has three aircraft at most, and may come from orbit', () => {
    expect(() => createScenario({ attacker: { aircraft: [FAST, FAST, FAST, FAST] } })).toThrow(/3/);
    expect(
      fromOrbit()
        .view()
        .forces[0]!.platoons.map(({ status }) => status),
    ).toEqual(['in orbit', 'in orbit', 'in orbit']);
  });

  it('10.2 the commander calls one of each kind a turn, within the allowance', () => {
    const match = skirmish({ attacker: { scans: 2, bombardments: 1 } });
    expect(match.refusal('attacker.p1', 'scan G7')).toMatch(/^Scan: only the commander/);
    expect(match.refusal('attacker', 'air G7')).toMatch(/^Air strike: you have no aircraft/);
    match.turn('scan A1; scan G7; bombard G7');
    expect(match.events('scan')).toMatchObject([{ hex: 'G7' }]);
    expect(match.view().forces[0]!.support!.left).toEqual({ scan: 1, bombard: 0, air: 0 });
    expect(match.refusal('attacker', 'bombard G7')).toMatch(/^Bombardment: you have none left/);
  });

  it('10.3 a scan shows all within 2 hexes but infantry in buildings, which stays spotted next turn if it stays put', () => {
    const terrain = { woods: ['J3'], buildings: ['K3', 'I3'] };
    const match = skirmish({
      terrain,
      roads: ['I3'],
      attacker: { scans: 1 },
      theirs: '1a J3; 1b K3; 1c G3; truck I3',
    });
    expect(match.turn('scan J3').contacts()).toEqual(['I3', 'J3']);
    expect(match.contacts('attacker.p1')).toEqual([]);
    const lurking = skirmish({
      terrain: { woods: ['J3'] },
      attacker: { scans: 1 },
      ours: '1b F3',
      theirs: '1a J3',
    });
    lurking.turn('scan J3; 1 ambush', '1 ambush').turn('1 free; 1 target J3');
    expect(lurking.events('fire')).toMatchObject([{ hex: 'J3' }]);
  });

  it('10.4 a bombardment lands next turn, with two dice a stand in the hex and one beside it, on friend and foe', () => {
    const match = skirmish({
      terrain: { woods: ['H7'] },
      attacker: { bombardments: 1 },
      ours: '1b F7',
      theirs: '1b G7; 1c H7; 1a I7',
    });
    expect(match.turn('bombard G7').events('bombardment')).toEqual([]);
    match.roll({ d10: 6 });
    expect([hitsOn(match, 'attacker'), hitsOn(match, 'defender')]).toEqual([['1b 2'], ['1b 4', '1c 0']]);
  });

  it('10.4 unless a friend sees the hex, it drifts on 1 to 3', () => {
    const fell = (aim: string, d6: number[]) =>
      skirmish({ attacker: { bombardments: 1 } })
        .turn(`bombard ${aim}`)
        .roll({ d6 })
        .events('bombardment')[0]!.hex;
    expect([fell('G2', [3, 4]), fell('G2', [4]), fell('E9', [1])]).toEqual(['H2', 'G2', 'E9']);
  });

  it('10.5 an air strike rolls four dice at +1 against the first section, and then misses a turn unless it loiters', () => {
    const match = airborne(FAST, '1a G2; 1b G2').turn('air G2', '', { d10: 5 });
    expect(hitsOn(match, 'defender')).toEqual(['1a 4']);
    expect(match.refusal('attacker', 'air G2')).toMatch(/no aircraft ready/);
    expect(match.turn().refusal('attacker', 'air G2')).toBe('allowed');
    expect(
      airborne({ ...FAST, canLoiter: true }, '')
        .turn('air G2')
        .refusal('attacker', 'air G2'),
    ).toBe('allowed');
  });

  it.each([
    [FAST, '1c G2', 9],
    [{ speed: 'Slow' }, '1c G2', 8],
    [{ speed: 'Very Slow' }, '1c J2; 1a M5; 1b M5', 6],
    [{ ...FAST, isAgile: true }, '1c G2', 10],
    [{ speed: 'Slow' }, '1b G2', 10],
    [FAST, '1b G2', undefined],
    [FAST, '1c K2', undefined],
  ])('10.6 against %o, air defence from %s needs %s', (aircraft, theirs, needed) => {
    const isHit = (d10: number) =>
      airborne(aircraft, theirs).turn('air G2', '', { d10 }).events('air')[0]!.outcome !== 'struck';
    expect([5, 6, 7, 8, 9, 10].find(isHit)).toBe(needed);
  });

  it('10.6 one hit cancels the strike, and two destroy the aircraft', () => {
    const after = (d10: number) => airborne({ speed: 'Slow' }, '1c G2').turn('air G2', '', { d10 });
    expect([after(8).events('air')[0]!.outcome, hitsOn(after(8), 'defender')]).toEqual(['driven off', []]);
    expect(after(10).view().forces[0]!.support!.aircraft).toBe(0);
    expect(after(10).view('defender').score!.defender).toBe(3);
  });

  it('10.7 one platoon a turn lands round an open hex, the HQ with the first, and is diverted by the enemy', () => {
    const match = fromOrbit({ terrain: { woods: ['D9'] }, theirs: '1b G7' });
    expect(match.refusal('attacker', '1 hold D9')).toMatch(/^1 Platoon: a shuttle needs an open hex/);
    expect(match.refusal('attacker', '1 hold C9; 2 hold C11')).toMatch(
      /^2 Platoon: one platoon lands a turn/,
    );
    match.turn('1 hold C9');
    expect(['1a', '1b', 'hq', '2a'].map((id) => match.ours(id).hex)).toEqual(['C9', 'D9', 'C9', null]);
    expect(match.turn('2 hold G7').events('landing')).toMatchObject([{ platoon: '2', hex: 'F6' }]);
  });

  it('10.7 hits on a shuttle fall unsaved on random sections aboard', () => {
    const match = fromOrbit({ theirs: '1c G7' }).turn('1 hold D7', '', {
      d10: [6, 10, 2],
      d4: [2, 4],
      d6: [6, 1],
    });
    expect(hitsOn(match, 'attacker')).toEqual(['1b 1', 'hq 1']);
  });
});
