import { describe, expect, it } from 'vitest';
import { company } from '../../../src/games/company/index.js';
import { headlines, reportLines } from '../../../src/games/company/report.js';
import { skirmish } from './skirmish.js';

/** Two fights far apart, with a wood between them. */
const twoFights = () =>
  skirmish({
    terrain: { woods: ['A7-M7'] },
    objectives: [{ hex: 'M13', points: 5 }],
    attacker: { platoons: [{}, {}], scans: 1 },
    ours: '1b E9; 2a A1; 2b C3; 2c A1',
    theirs: '1b H9; 1c F3',
  })
    .disarm('2c')
    .turn('scan L2', '', { d10: [10, 10, 1, 2] });

describe("the turn's report", () => {
  it('tells the commander of every platoon, and of his scan', () => {
    expect(reportLines(twoFights().view('attacker.co'))).toEqual([
      '🎯 **1B** fired on H9: 4 hits.',
      '💨 Our fire without effect: 2B on F3.',
      '💨 Enemy fire without effect: F3 on 2B, H9 on 1B.',
      '☠️ Enemy infantry lost 1 stand at H9.',
      '📦 **2B** has a stand low on rifle ammunition.',
      '🛰️ Our scan of L2 found 3 enemy sections.',
    ]);
  });

  it('adds up the fire at each target in one line', () => {
    const match = skirmish({ ours: '1b E7; 1c E7', theirs: '1b H7; 1c H7' }).roll({ d10: 6 });
    expect(reportLines(match.view()).filter((line) => line.includes('fired on'))).toEqual([
      '🎯 **1B**, **1C** fired on H7: 4 hits.',
      '🔥 Enemy at H7 fired on **1B**: 4 hits.',
    ]);
  });

  it('tells a leader only of his own fight, and counts only the losses that he saw', () => {
    const view = twoFights().view('attacker.p2');
    expect(reportLines(view).join()).not.toMatch(/H9|1B|scan/);
    expect([view.score!.attacker, twoFights().view('attacker.p1').score!.attacker]).toEqual([0, 1]);
    expect(twoFights().turn().view('attacker.p2').score!.attacker).toBe(1);
  });

  it('tells the public nothing of a firefight', () => {
    expect(company.face.report(twoFights().view('public'))).toBeNull();
  });

  it('tells everyone why a battle ended early', () => {
    const routed = skirmish().destroy('defender', '1a', '1b', '1c').turn();
    const why = /defender's platoons of infantry are all broken or gone, .* forfeits every objective/;
    expect(company.face.report(routed.view('public'))).toMatch(why);
    expect(company.face.summary(routed.view('public')).join()).toMatch(why);
    expect(headlines(routed.view('defender.p1'))[0]).toContain('Our platoons of infantry are all broken');
    expect(reportLines(skirmish({ turns: 1 }).turn().view('public'))).toEqual([]);
  });

  it('puts the weightiest news in its headlines', () => {
    expect(headlines(twoFights().view()).map((line) => line.split(' ')[0])).toEqual(['☠️', '🛰️', '🎯']);
  });
});
