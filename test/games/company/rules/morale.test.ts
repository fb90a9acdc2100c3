import { describe, expect, it } from 'vitest';
import { type ScenarioOptions, type Skirmish, skirmish } from '../skirmish.js';

const duel = (sketch: ScenarioOptions = {}) => skirmish({ ours: '1b E7', theirs: '1b H7', ...sketch });
const shakenIn = (match: Skirmish) =>
  Object.values(match.state.forces).flatMap(({ sections }) =>
    sections.flatMap(({ side, id, shakenUntil }) => (shakenUntil ? `${side} ${id}` : [])),
  );
const leastToShake = (start: Skirmish) =>
  [1, 2, 3, 4, 5, 6].find((d6) => shakenIn(start.fork().roll({ d6 })).includes('attacker 1b'));

describe('8 Morale', () => {
  it('8.1 a test passes below the number, and is never repeated for the same cause', () => {
    expect(leastToShake(duel())).toBe(5);
    expect(leastToShake(duel().turn())).toBeUndefined();
  });

  it("8.2 a section's stands share a roll, and the attacker tests first, the largest section first", () => {
    const match = duel({ ours: '1b E5; 1c E9', theirs: '1b H5; 1c H9' });
    match.edit('attacker', '1b', { stands: [{ weapon: 'rifle', ammunition: 'full' }] });
    const failing = (place: number) =>
      shakenIn(match.fork().roll({ d6: [0, 1, 2, 3].map((each) => (each === place ? 5 : 1)) }));
    expect([0, 1, 2, 3].map(failing)).toEqual([
      ['attacker 1c'],
      ['attacker 1b'],
      ['defender 1b'],
      ['defender 1c'],
    ]);
  });

  it('8.3 an officer and HMA each add 1, close fire takes 1 off, and a bad failure forces a retreat', () => {
    const tested = { tested: ['fired on'] } as const;
    expect(leastToShake(duel({ ours: '1b E7; 1a D7; hq D7; truck A13' }))).toBe(6);
    expect(leastToShake(duel({ attacker: { platoons: [{ hma: true }] } }))).toBe(6);
    const close = duel({ theirs: '1b G7' }).edit('defender', '1b', tested);
    expect(leastToShake(close)).toBe(4);
    expect([5, 6].map((d6) => close.fork().roll({ d6 }).ours('1b').hex)).toEqual(['E7', 'D8']);
  });

  it('8.3 a section tests when first fired on, assaulting, assaulted and losing a stand', () => {
    const match = duel({ theirs: '1b F7' })
      .disarm('1a', '1c')
      .turn('1 seize F7', '', {
        d10: [2, 2, 2, 2, 8, 8, 2],
      });
    expect(match.ours('1b').tested).toEqual(['assaults', 'fired on']);
    expect(match.theirs('1b').tested).toEqual(['assaulted', 'fired on', 'loses a stand']);
  });

  it('8.4 a shaken section comes no nearer the enemy, and recovers at the end of the next turn', () => {
    const match = duel({ ours: '1a D7; hq C7', theirs: '1b I7' }).edit('attacker', '1a', { shakenUntil: 1 });
    expect(match.fork().turn('1 contact B7').ours('1a').hex).toBe('B7');
    expect(match.turn('1 contact G7').ours('1a')).toMatchObject({ hex: 'D7', shakenUntil: null });
    expect(match.turn().ours('1a').hex).toBe('G7');
    const fresh = duel().roll({ d6: 5 });
    expect([shakenIn(fresh).length, shakenIn(fresh.turn()).length]).toEqual([2, 0]);
  });

  it('8.5 a platoon tests at a quarter, a half and three quarters lost, and a late failure breaks it', () => {
    const start = skirmish({ attacker: { platoons: [{}, {}] }, ours: '1a E9' }).destroy('attacker', '1b');
    const newsOf = (match: Skirmish, d6: number | number[]) =>
      match
        .fork()
        .roll({ d6 })
        .events('platoon')
        .map(({ news }) => news);
    expect([newsOf(start, 5), newsOf(start, 6)]).toEqual([['steady'], ['shaken']]);
    expect(shakenIn(start.fork().roll({ d6: 6 }))).toEqual(['attacker 1a', 'attacker 1c']);
    const halved = start.turn().destroy('attacker', '1c');
    expect([newsOf(halved, 3), newsOf(halved, 4)]).toEqual([['steady'], ['broken']]);
    const remnant = halved.fork().turn().edit('attacker', '1a', { hits: 2 });
    expect([newsOf(remnant, 2), newsOf(remnant, 3)]).toEqual([['steady'], ['broken']]);

    halved.roll({ d6: 4 });
    expect(halved.refusal('attacker', '1 hold E9')).toMatch(/^1 Platoon is broken/);
    expect(halved.turn().ours('1a').hex).toMatch(/12$/);
    expect(halved.turn().platoon().status).toBe('gone');
    expect(halved.view('all').score!.defender).toBe(4);
    expect(skirmish().destroy('attacker', 'hq').roll({ d6: 6 }).events('platoon')).toEqual([]);
  });
});
