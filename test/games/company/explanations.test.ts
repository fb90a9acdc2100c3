import { describe, expect, it } from 'vitest';
import { company } from '../../../src/games/company/index.js';
import { SIDES } from '../../../src/games/company/rules/troops.js';
import type { CompanyView } from '../../../src/games/company/rules/view.js';
import { rules } from '../../../src/games/company/scenarios/index.js';
import { endingLine } from '../../../src/games/company/text/ending.js';
import { reportLines } from '../../../src/games/company/text/report.js';
import { warningsOf } from '../../../src/games/company/text/warnings.js';
import { panel } from '../../../src/games/company/ui/index.js';
import { HOST_ENDINGS } from '../../../src/kit/rules.js';
import { RandomMatch, rolesOf, SCENARIOS } from './random-play.js';
import { type ScenarioOptions, skirmish } from './skirmish.js';

const TWO_PLATOONS = { platoons: [{}, {}] };

const pageOf = (view: CompanyView, title: string) =>
  company.ui
    .pages(view)
    .find((page) => page.title === title)!
    .lines.join('\n');

describe('a morale test', () => {
  const duel = (more: ScenarioOptions = {}) =>
    skirmish({ ours: '1b E7', theirs: '1b G7', attacker: TWO_PLATOONS, ...more });

  it('that fails gives its cause, number and die in the report', () => {
    expect(
      reportLines(
        duel()
          .roll({ d6: [6, 1] })
          .view(),
      ),
    ).toContain(
      [
        '😨 **1B** is shaken on first coming under fire.',
        '-# Needed under 4: Trained 5, close fire −1.',
        '-# Rolled 6, over by 2 or more: shaken, and must retreat.',
      ].join('\n'),
    );
  });

  it('that passes has a line, and a working on its own page', () => {
    const view = duel().roll({ d6: 3 }).view();
    expect(reportLines(view)).toContain('💪 **1B** stayed steady under fire.');
    expect(pageOf(view, 'Morale')).toContain(
      'Needed under 4: Trained 5, close fire −1.\n-# Rolled 3: passed.',
    );
  });

  it('is hidden from the enemy, the public and the other leaders', () => {
    const [one, other] = [1, 3].map((d6) => duel().roll({ d6: [d6, 1] }));
    for (const viewer of ['attacker.co', 'attacker.p1', 'all'] as const)
      expect(one!.view(viewer).checks).not.toEqual(other!.view(viewer).checks);
    for (const viewer of ['defender', 'defender.p1', 'public', 'attacker.p2'] as const)
      expect(one!.view(viewer)).toEqual(other!.view(viewer));
  });
});

describe('the report gives the cause', () => {
  it('of a section that is shaken with no test', () => {
    const travelling = skirmish({ ours: '1b E7', theirs: '1b H7' }).turn('1 travel E5');
    expect(reportLines(travelling.view()).join()).toContain('is shaken by fire while on Travel');
    const repulsed = skirmish({ ours: '1b F7', theirs: '1b G7' }).turn('1 seize G7');
    expect(reportLines(repulsed.view()).join()).toContain('**1B** is shaken by its failed assault');
  });

  it('of hits from above', () => {
    const match = skirmish({ attacker: { bombardments: 1 }, theirs: '1b G7', ours: '1b A7' })
      .turn('bombard G7')
      .turn();
    expect(reportLines(match.view('defender')).join()).toContain(
      '**1B** was caught by the bombardment at G7',
    );
  });
});

/** The attacker holds the objective and leads, but one platoon is gone and the other has lost a third. */
function leading() {
  const objectives = [{ hex: 'E9', points: 12 }];
  return skirmish({ objectives, attacker: TWO_PLATOONS, ours: '1a E9' }).turn().destroy('attacker', '1b');
}

it('tells of a lost HQ once under the map', () => {
  const view = skirmish().view('attacker');
  const cutOff = {
    ...view,
    report: [{ type: 'hq lost', side: 'attacker' }],
    forces: view.forces.map((force) => ({ ...force, isCutOff: true })),
  } as const;
  const { lines, warnings = [] } = panel(cutOff, company.ui.parseUiState(null));
  expect([...lines, ...warnings].filter((line) => line.includes('HQ is lost'))).toHaveLength(1);
});

describe('a collapse', () => {
  const lastStand = () => leading().destroy('attacker', '2a', '2b', '2c').turn();

  it('is warned of, first for the objective and then for the company', () => {
    expect(warningsOf(skirmish({ attacker: TWO_PLATOONS }).turn().view())).toEqual([]);
    const weak = ['⚠️ 1 Platoon holds E9, but may break after 3 more hits.'];
    expect(warningsOf(leading().turn().view())).toEqual(weak);
    expect(warningsOf(leading().destroy('attacker', '2b').turn().view())).toEqual([
      '⚠️ Your platoons are near breaking. If all break, you forfeit every objective.',
    ]);
    expect(warningsOf(lastStand().view('attacker.co'))).toEqual([
      '⚠️ If 1 Platoon breaks or falls, the battle ends and you forfeit every objective.',
    ]);
    expect(warningsOf(lastStand().view('attacker.p1'))).toEqual(weak);
    for (const viewer of ['defender', 'public', 'all'] as const)
      expect(warningsOf(lastStand().view(viewer))).toEqual([]);
  });

  it('is explained, with what it cost and the sum', () => {
    const match = lastStand();
    expect(match.view().score).toEqual({ attacker: 12, defender: 8 });
    const view = match.destroy('attacker', '1c').roll({ d6: 6 }).view();
    const ending = [
      '🏁 Our infantry is all broken or gone, which forfeits every objective.',
      'That handed E9 (12 points) to the enemy.',
      'Us: objectives 0 + kills 0 = **0**',
      'Enemy: objectives 12 + kills 10 = **22**',
      'A lead of 22 is a major victory (10 or more).',
    ].join('\n');
    expect(pageOf(view, 'Report')).toContain(ending);
    expect(pageOf(view, 'Score')).toContain(ending);
    expect(endingLine(view)).toBe(
      'Our infantry is all broken or gone, which forfeits every objective. Objectives 0–12 and kills 0–10 make **0–22**.',
    );
    expect(panel(view, company.ui.parseUiState(null)).lines).toEqual([endingLine(view)]);
    expect(company.ui.summary(match.view('public')).join()).toMatch(/^The attacker broke .* make \*\*0–22/);
  });

  it('of both sides forfeits nothing', () => {
    const match = lastStand().destroy('attacker', '1a', '1c').destroy('defender', '1a', '1b', '1c').turn();
    expect(pageOf(match.view(), 'Score')).toMatch(/^🏁 Neither side .*\nUs: objectives 12 /);
  });
});

describe('a player is warned', () => {
  it('of the last turn, with the score', () => {
    const match = skirmish({ turns: 2, objectives: [{ hex: 'A12', points: 5 }] });
    expect([
      warningsOf(match.view()),
      warningsOf(match.turn().view()),
      warningsOf(match.turn().view()),
    ]).toEqual([[], ['⚠️ Last turn: 5–0, as far as you know. A lead of 4 wins.'], []]);
  });

  it('of walking into their own bombardment', () => {
    const match = skirmish({ attacker: { bombardments: 1 }, ours: '1a C7; hq B7' }).turn('bombard F7');
    expect(warningsOf(match.view())).toEqual([]);
    expect(warningsOf(match.order('attacker', '1 advance E7').view())).toEqual([
      '⚠️ Our own bombardment of F7 may hit 1A this turn.',
    ]);
  });
});

describe.each(SCENARIOS)('a whole match of %s', (scenario) => {
  const states = new RandomMatch(scenario, 1).playOut();
  const viewers = ['all', 'public', ...SIDES, ...SIDES.flatMap((side) => rolesOf(states[0]!, side))] as const;

  it('has full pages and short warnings for every viewer at every step', () => {
    for (const state of states) {
      for (const viewer of viewers) {
        const view = rules.view(state, viewer);
        expect(company.ui.pages(view).filter(({ lines }) => lines.length === 0)).toEqual([]);
        expect(pageOf(view, 'Report')).toContain(reportLines(view).join('\n'));
        expect(pageOf(view, 'Score').startsWith('🏁')).toBe(state.stage === 'over');
        expect(warningsOf(view).filter((warning) => warning.length > 85)).toEqual([]);
      }
    }
  });

  it.each(HOST_ENDINGS)('keeps the last report after a %s', (reason) => {
    const state = states.at(-2)!;
    for (const viewer of viewers) {
      const ended = pageOf(rules.view(rules.end(state, { winner: 'attacker', reason }), viewer), 'Report');
      expect(ended).toContain(`The battle ended by ${reason}, whatever the score.`);
      expect(ended).toContain(pageOf(rules.view(state, viewer), 'Report'));
    }
  });
});
