import { describe, expect, it } from 'vitest';
import { hitsOfRoll } from '../../../../src/games/company/rules/turn/casualties.js';
import { neededBy, type ScenarioOptions, skirmish } from '../skirmish.js';

const duel = (sketch: ScenarioOptions = {}) => skirmish({ ours: '1b E7', theirs: '1b H7', ...sketch });
const graded = (grade: string, hma = false) => ({ platoons: [{ grade, hma }] });
const WITH_TANK = { platoons: [{}, { tanks: 1 }] };
const aimsOf = (match: ReturnType<typeof skirmish>) =>
  match.events('fire').map(({ section, hex }) => `${section} ${hex}`);

describe('6 Fire', () => {
  it('6.1 each stand rolls one d10, the HQ is one stand, and an officer adds a bonus instead of a die', () => {
    const hits = (ours: string, d10: number) => duel({ ours }).roll({ d10 }).events('fire')[0]!.hits;
    expect([hits('1b E7', 6), hits('1a E7', 6), hits('1a E7', 5), hits('hq E7', 6)]).toEqual([2, 2, 1, 1]);
  });

  it('6.2 fire is simultaneous, at the target hex or else the nearest, and heavy weapons prefer tanks', () => {
    const mutual = duel()
      .edit('defender', '1b', { stands: [{ weapon: 'rifle', ammunition: 'full' }] })
      .roll({ d10: 10 });
    expect([mutual.theirs('1b').hex, mutual.ours('1b').hits]).toEqual([null, 2]);
    const pair = duel({ theirs: '1b H7; 1c I7' });
    expect([aimsOf(pair.fork().turn()), aimsOf(pair.turn('1 target I7'))]).toEqual([['1b H7'], ['1b I7']]);
    expect(aimsOf(duel({ ours: '1c E7', theirs: '1b H7; tanks I7', defender: WITH_TANK }).turn())).toEqual([
      '1c H7',
      '1c I7',
    ]);
    expect(aimsOf(duel({ terrain: { woods: ['F7'] } }).turn())).toEqual([]);
  });

  it('6.3 rifles reach 5, support weapons 6 at +1, and tank guns 8 at +1 with two dice', () => {
    const hits = (ours: string, theirs: string) =>
      duel({ ours, theirs, attacker: WITH_TANK })
        .roll({ d10: 6 })
        .events('fire')
        .filter(({ from }) => from === 'D5')
        .map((fire) => fire.hits);
    expect([hits('1b D5', '1b I5'), hits('1b D5', '1b J5')]).toEqual([[0], []]);
    expect([hits('1c D5', '1b J5'), hits('1c D5', '1b K5')]).toEqual([[1], []]);
    expect([hits('tanks D5', '1b L5'), hits('tanks D5', '1b M5')]).toEqual([[2], []]);
  });

  it('6.4 6 to 9 is a hit and 10 two, a natural 10 always hits and a natural 1 never', () => {
    expect([5, 6, 9, 10].map((natural) => hitsOfRoll(natural, 0))).toEqual([0, 1, 1, 2]);
    expect([hitsOfRoll(10, -6), hitsOfRoll(1, 9), hitsOfRoll(8, 2)]).toEqual([1, 0, 2]);
  });

  it.each<[string, ScenarioOptions, number]>([
    ['nothing', {}, 6],
    ['range 1', { theirs: '1b F7' }, 4],
    ['range 4', { theirs: '1b I7' }, 7],
    ['woods', { theirs: '1b G7', terrain: { woods: ['G7'] } }, 7],
    ['trenches in woods', { theirs: '1b G7', terrain: { woods: ['G7'] }, defender: { dugIn: true } }, 8],
    ['a Recruit', { attacker: graded('Recruit') }, 7],
    ['a Veteran', { attacker: graded('Veteran') }, 5],
    ['a Seasoned target', { defender: graded('Seasoned') }, 8],
    ['a Veteran target', { defender: graded('Veteran') }, 8],
    ['a Veteran truck', { defender: graded('Veteran'), theirs: 'truck H7' }, 6],
  ])('6.4 with %s, a rifle needs the right roll', (_name, sketch, needed) => {
    expect(neededBy(duel(sketch), '1b')).toBe(needed);
  });

  it('6.4 moving, being shaken and low ammunition each cost 1', () => {
    const low = { weapon: 'rifle', ammunition: 'low' } as const;
    expect(neededBy(duel({ ours: '1a D7; 1b D7' }), '1b', '1 advance D7; 1b to E7')).toBe(7);
    expect(neededBy(duel().edit('attacker', '1b', { shakenUntil: 1 }), '1b')).toBe(7);
    expect(neededBy(duel().edit('attacker', '1b', { stands: [low, low] }), '1b')).toBe(7);
  });

  it('6.5 HMA saves rifles on 4 and heavy hits on 6, tanks save on 4 and ignore rifles, and the first stand falls first', () => {
    const hits = (sketch: ScenarioOptions, d6: number) =>
      duel(sketch).roll({ d10: 6, d6 }).events('fire')[0]?.hits;
    const [armoured, tank] = [
      { defender: graded('Trained', true) },
      { defender: WITH_TANK, theirs: 'tanks H7' },
    ];
    expect([3, 4].map((d6) => hits(armoured, d6))).toEqual([2, 0]);
    expect([5, 6].map((d6) => hits({ ...armoured, ours: '1c E7' }, d6))).toEqual([1, 0]);
    expect([3, 4].map((d6) => hits({ ...tank, ours: '1c E7' }, d6))).toEqual([1, 0]);
    expect(hits(tank, 1)).toBeUndefined();
    expect(
      duel({ theirs: '1c H7' })
        .roll({ d10: [10, 10, 2] })
        .theirs('1c'),
    ).toMatchObject({ stands: [{ weapon: 'support' }], hits: 1 });
  });
});

describe('9 Supply', () => {
  const OUT = [
    { weapon: 'rifle', ammunition: 'out' },
    { weapon: 'support', ammunition: 'out' },
  ] as const;
  const statesOf = (match: ReturnType<typeof skirmish>, id: string) =>
    match.ours(id).stands.map(({ ammunition }) => ammunition);

  it('9.1 a natural 1 drops that stand a step, and one that is out cannot fire', () => {
    const match = duel();
    expect(statesOf(match.roll({ d10: [1, 2] }), '1b')).toEqual(['low', 'full']);
    expect(statesOf(match.roll({ d10: [1, 2] }), '1b')).toEqual(['out', 'full']);
    expect(match.roll({ d10: 6 }).events('fire')[0]!.hits).toBe(1);
  });

  it('9.2 the truck refills everything beside it and the HQ only rifles, for a section that did not fire', () => {
    const after = (ours: string) =>
      statesOf(skirmish({ ours }).edit('attacker', '1c', { stands: OUT }).turn(), '1c');
    expect(after('1c E12; truck F12')).toEqual(['full', 'full']);
    expect(after('1c E12; hq F12; truck H12')).toEqual(['full', 'out']);
    expect(after('1c E12; truck G12')).toEqual(['out', 'out']);
    expect(statesOf(duel({ ours: '1b E7; truck D7' }).roll({ d10: [1, 2] }), '1b')).toEqual(['low', 'full']);
  });

  it('9.3 the truck brings no mail: being beside it changes no morale test', () => {
    const isShaken = (ours: string, d6: number) =>
      duel({ ours }).roll({ d6 }).ours('1b').shakenUntil !== null;
    expect([4, 5].map((d6) => isShaken('1b E7; truck D7', d6))).toEqual([false, true]);
  });
});
