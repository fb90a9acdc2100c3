import { describe, expect, it } from 'vitest';
import { company } from '../../../src/games/company/index.js';
import type { CompanyView } from '../../../src/games/company/rules/view.js';
import { listHeadlines } from '../../../src/games/company/text/headlines.js';
import { reportLines } from '../../../src/games/company/text/report.js';
import { skirmish } from './skirmish.js';

/** Sets up two fights far apart, with a wood between them. */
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

const RIFLE = { weapon: 'rifle', ammunition: 'full' } as const;

/** The defending section loses a stand to fire, and the other in the assault. */
const stormed = () =>
  skirmish({ attacker: { platoons: [{}, {}] }, ours: '1b F7', theirs: '1b G7' })
    .disarm('1a', '1c')
    .turn('1 seize G7', '', { d10: [10, 10, 2, 2, 10, 10, 2] });

describe("the turn's report", () => {
  it('tells the commander of every platoon, and of his scan', () => {
    expect(reportLines(twoFights().view('attacker.co'))).toEqual([
      '🎯 **1B** fired on H9: 4 hits.',
      '💨 Our fire without effect: 2B on F3.',
      '💨 Enemy fire without effect: F3 on 2B, H9 on 1B.',
      '☠️ Enemy infantry lost 1 stand at H9.',
      '📦 **2B** has a stand low on rifle ammunition.',
      '🛰️ Our scan of L2 found 3 enemy sections.',
      '💪 **1B**, **2B** stayed steady under fire.',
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
    expect(company.ui.report(twoFights().view('public'))).toBeNull();
  });

  it('tells everyone why a battle ended early', () => {
    const routed = skirmish().destroy('defender', '1a', '1b', '1c').turn();
    const why = /defender's infantry is all broken or gone, which forfeits every objective/;
    expect(company.ui.report(routed.view('public'))).toMatch(why);
    expect(company.ui.summary(routed.view('public'))[0]).toBe('The defender broke and lost all objectives.');
    expect(listHeadlines(routed.view('defender.p1'))[0]).toMatch(
      /^Our infantry is all broken .* make \*\*0–11/,
    );
    expect(reportLines(skirmish({ turns: 1 }).turn().view('public'))[0]).toBe('🏁 The last turn is over.');
  });

  it('adds up what fire and an assault took from a section, and says that it is gone', () => {
    const match = stormed();
    expect(match.events('loss', 'defender')).toHaveLength(2);
    const losses = (viewer: 'attacker' | 'defender') =>
      reportLines(match.view(viewer)).filter((line) => line.startsWith('☠️'));
    expect(losses('defender')).toEqual(['☠️ **1B** was wiped out at G7.']);
    expect(losses('attacker')).toEqual(['☠️ Enemy infantry lost 2 stands at G7.']);
  });

  it('says nothing of the ammunition of a section that was wiped out', () => {
    const match = skirmish({ ours: '1b F7', theirs: '1b G7' })
      .edit('attacker', '1b', { stands: [RIFLE] })
      .roll({ d10: [1, 10] });
    expect(match.events('ammunition')).toHaveLength(1);
    expect(reportLines(match.view()).filter((line) => /☠️|📦/u.test(line))).toEqual([
      '☠️ **1B** was wiped out at F7.',
    ]);
  });

  it('gives the hits of an assault to those who fought it, and to nobody else', () => {
    const assault = (viewer: CompanyView['viewer']) =>
      reportLines(stormed().view(viewer)).find((line) => line.startsWith('⚔️'));
    expect(assault('attacker')).toBe(
      '⚔️ Our assault on G7 from F7 carried the hex, scoring 4 hits and taking none.',
    );
    expect(assault('defender.p1')).toContain('scoring 4 hits');
    expect(assault('attacker.p2')).toBe('⚔️ Our assault on G7 carried the hex.');
    expect(assault('public')).toBe("⚔️ The attacker's assault on G7 carried the hex.");
  });

  it('gives one morale result for a platoon that tests twice, which is the worse', () => {
    const results = (d6: number[]) => {
      const match = skirmish({ attacker: { platoons: [{}, {}] } })
        .destroy('attacker', '1a')
        .edit('attacker', '1b', { stands: [RIFLE] });
      return reportLines(match.roll({ d6 }).view());
    };
    expect(results([1, 1])).toEqual(['💪 **1 Platoon** stands firm despite its losses.']);
    expect(results([1, 6])).toEqual([
      [
        '🏳️ **1 Platoon** has broken under its losses, and is leaving the field.',
        '-# Needed under 4: Trained 5, half lost −1.',
        '-# Rolled 6: it breaks.',
      ].join('\n'),
    ]);
  });

  it('leaves room in its headlines for the losses, however many flags went up', () => {
    const objectives = ['A12', 'E7', 'H7'].map((hex) => ({ hex, points: 1 }));
    const match = skirmish({ objectives, ours: '1b E7', theirs: '1b H7' }).roll({ d10: 10 });
    expect(listHeadlines(match.view())).toEqual([
      '🚩 Our flag flies over A12 and E7.',
      '🚩 Enemy flag flies over H7.',
      '☠️ We lost 1 stand, and the enemy lost 1 stand.',
    ]);
  });

  it('puts the most important events in its headlines', () => {
    expect(listHeadlines(twoFights().view()).map((line) => line.split(' ')[0])).toEqual(['☠️', '🛰️', '🎯']);
  });
});
