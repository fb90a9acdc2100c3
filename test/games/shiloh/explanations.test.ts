import { describe, expect, it } from 'vitest';
import { shiloh } from '../../../src/games/shiloh/index.js';
import { recover } from '../../../src/games/shiloh/rules/army/recovery.js';
import { resolveFire } from '../../../src/games/shiloh/rules/combat/fire.js';
import { SIDES } from '../../../src/games/shiloh/rules/sides.js';
import { playTurn } from '../../../src/games/shiloh/rules/turn.js';
import type { Unit } from '../../../src/games/shiloh/rules/units.js';
import type { ShilohView } from '../../../src/games/shiloh/rules/view/types.js';
import { rules } from '../../../src/games/shiloh/scenarios/index.js';
import { endingLine, endingLines } from '../../../src/games/shiloh/text/ending.js';
import { describeCheck, moraleLines, recoveryLines } from '../../../src/games/shiloh/text/morale.js';
import { turnName } from '../../../src/games/shiloh/text/names.js';
import { warningsOf } from '../../../src/games/shiloh/text/warnings.js';
import { panel } from '../../../src/games/shiloh/ui/index.js';
import { HOST_ENDINGS } from '../../../src/kit/rules.js';
import { randomMatch } from './matches.js';
import { blue, grey, leader, order, type Staging, stage } from './staging.js';

const VIEWERS = [...SIDES, 'public', 'all'] as const;
const SHAKY = { condition: 'disrupted' } as const;
const OUT = { ammunition: 'out' } as const;

const pageOf = (view: ShilohView, title: string) =>
  shiloh.ui
    .pages(view)
    .find((page) => page.title === title)!
    .lines.join('\n');

/** Grey 1 takes 4 SP off the Union regiment at F5. */
function volley(units: Staging['units'], union: number[], more: Partial<Staging> = {}) {
  const staged = stage({ units: [grey('F6'), ...units], dice: { fire: [36], union }, ...more });
  resolveFire(staged.battle, 'confederate', 'offensive');
  return staged;
}

describe('a morale check', () => {
  const spread = () => volley([blue('F5', { quality: 'D' }), blue('F4', SHAKY), blue('G4')], [2, 6, 5, 1]);

  it('has a line that says why it was made, and where a rout spread from', () => {
    expect(moraleLines(spread().view('union'), 0).join('\n').split('\n')).toEqual([
      '-# Your morale checks',
      '**Blue 1** lost 4 SP to fire, and **routed**.',
      '-# Morale 3: quality 3.',
      '-# Rolled 6, over by 3. Failing by 3 or more routs.',
      '**Blue 2** saw Blue 1 rout, and **routed**.',
      '-# Morale 4: quality 4, disrupted −1, spread +1.',
      '-# Rolled 5, over by 1. Any failure routs the disrupted.',
      '**Blue 3** saw Blue 2 rout, but stood.',
    ]);
  });

  it('has a working, even when it is passed', () => {
    const [first, , last] = spread().view('union').checks.map(describeCheck);
    expect(first).toContain('Losing 4 brings a check 4 in 5 times: rolled 2 of 5.');
    expect(last?.slice(1)).toEqual([
      'The rout spread from F4 to G4.',
      'Morale 5: quality 4, spread +1.',
      'Rolled 1, which is not over it.',
    ]);
  });

  it.each<[string, Staging['units']]>([
    ['**Blue 1** fought at fatigue 9', [blue('F5', { fatigue: 9 })]],
    ['**Blue 2** saw Blue 1 destroyed', [blue('F5', { strength: 2 }), blue('F5', { strength: 1 })]],
  ])('gives its cause: %s', (line, units) => {
    expect(moraleLines(volley(units, []).view('union'), 0).join()).toContain(line);
  });

  it('gives a lost melee as its cause, and is not blamed for a night march', () => {
    const stormed = stage({
      units: [grey('F6', { strength: 40, ...OUT }), blue('F5', { strength: 10, ...OUT })],
      orders: { Grey: order('assault', 'F5') },
    });
    playTurn(stormed.battle);
    expect(pageOf(stormed.view('union'), 'Account')).toContain('**Blue 1** lost a melee');
    const marched = stage({
      units: [grey('F9'), blue('A1')],
      orders: { Grey: order('advance', 'F8') },
      isNight: true,
    });
    playTurn(marched.battle);
    expect(pageOf(marched.view('confederate'), 'Account')).toContain('moving in line at night: Grey 1 (F8)');
  });
});

describe('the enemy and the public', () => {
  const expectAlike = (twins: ReturnType<typeof stage>[]) => {
    const [one, other] = twins;
    expect(one!.view('union').checks).not.toEqual(other!.view('union').checks);
    for (const viewer of ['confederate', 'public'] as const) {
      expect(one!.view(viewer)).toEqual(other!.view(viewer));
      expect(shiloh.ui.pages(one!.view(viewer))).toEqual(shiloh.ui.pages(other!.view(viewer)));
    }
  };

  it('learn nothing of ammunition or dice from a rout', () => {
    expectAlike([
      volley([blue('F5', SHAKY)], [1, 6]),
      volley([blue('F5', { ...SHAKY, ammunition: 'low' })], [3, 4]),
    ]);
  });

  it('cannot tell a check that was passed from none', () => {
    expectAlike([volley([blue('F5')], [1, 1]), volley([blue('F5')], [5])]);
  });

  it('learn nothing of the unseen units through which a rout spread', () => {
    // The rout runs from F5 through F4 and G4, which the woods hide, to H5, which Grey 2 can see.
    const twins = ['Blue 3', 'Another'].map((name) =>
      volley(
        [
          blue('F5', SHAKY),
          blue('F4', SHAKY),
          blue('G4', { ...SHAKY, name }),
          blue('H5', SHAKY),
          grey('I5', OUT),
        ],
        [1, 6, 6, 6, 6],
        { field: { base: 'forest' } },
      ),
    );
    expect(moraleLines(twins[0]!.view('confederate'), 0).at(-1)).toBe(
      '**Blue 4** **routed**, for no cause in sight.',
    );
    expectAlike(twins);
  });

  it('are told what they saw happen to a unit that routed', () => {
    const { view } = volley([blue('F5', SHAKY), blue('G5', SHAKY)], [1, 6, 6]);
    expect(moraleLines(view('confederate'), 0)).toEqual([
      '-# Their morale, as far as it was seen\n**Blue 1** lost 4 SP to fire, and **routed**.',
      '**Blue 2** saw Blue 1 rout, and **routed**.',
    ]);
  });
});

describe('a rally', () => {
  const routed = (hex: string) => grey(hex, { condition: 'routed', quality: 'E' });

  it('has a line and a working, whether it succeeds, fails or cannot be tried', () => {
    const { battle, view } = stage({
      units: [routed('A9'), routed('C9'), routed('F6'), grey('K9', SHAKY), blue('F5')],
      leaders: [leader('confederate', 'A9', 'Polk', { leadership: 'B' })],
      dice: { confederate: [3, 3, 2] },
      isNight: true,
    });
    recover(battle, 'confederate');
    expect(recoveryLines(view('confederate'), 0)).toEqual([
      '-# Your recovery, before orders\n**Grey 1** rallied: rolled 3, needed 1–3.',
      '**Grey 2** did not rally: rolled 3, needed 1.',
      '**Grey 3** cannot rally next to the enemy.',
      'Still disrupted: Grey 4 (K9).',
    ]);
    const workings = pageOf(view('confederate'), 'Workings');
    expect(workings).toContain('Needed 3 or less, for Polk’s leadership of 5, halved at night.');
    expect(workings).toContain('Needed 1 or less, for being out of command.');
    expect([view('union').checks, view('public').checks]).toEqual([[], []]);
  });
});

describe('whole matches', () => {
  const matches = [0, 1, 2].map((seed) => randomMatch(seed));

  it('give every viewer the last turn and full pages at every step, and keep warnings short', () => {
    for (const state of matches.flat().filter(({ position }) => position.turn > 0)) {
      for (const viewer of VIEWERS) {
        const view = rules.view(state, viewer);
        expect(pageOf(view, 'Account')).toContain(`__${turnName(view.turn)}__`);
        expect(shiloh.ui.pages(view).filter(({ lines }) => lines.length === 0)).toEqual([]);
        expect(warningsOf(view).filter((warning) => warning.length > 85)).toEqual([]);
        expect(view.checks.filter(({ who }) => viewer !== 'all' && who.side !== viewer)).toEqual([]);
      }
    }
  });

  it('have a check behind every rout', () => {
    const routs = matches.flat().flatMap((state) => {
      const { events, checks } = rules.view(state, 'all');
      const routed = events.flatMap((event) =>
        event.type === 'fate' && event.fate === 'routed' ? event.who : [],
      );
      expect(
        checks.flatMap((check) => (check.type === 'morale' && check.outcome === 'routed' ? check.who : [])),
      ).toEqual(routed);
      return routed;
    });
    expect(routs.length).toBeGreaterThan(10);
  });

  it('end with the cause and the sum, in the summary, the last report, the Account and the Score', () => {
    const view = rules.view(matches[0]!.at(-1)!, 'public');
    const texts = [
      shiloh.ui.summary(view).join(),
      shiloh.ui.report(view),
      pageOf(view, 'Account'),
      pageOf(view, 'Score'),
    ];
    for (const text of texts) {
      expect(text).toContain('The last turn is over.');
      const [, held, won, lost, total] =
        /Objectives (\d+) \+ Union losses (\d+) − Confederate losses (\d+) = \*\*(.+?)\*\*/.exec(text!)!;
      expect([Number(held) + Number(won) - Number(lost), Number(total!.replace('−', '-'))]).toEqual([
        view.score.total,
        view.score.total,
      ]);
    }
  });

  it('end on a panel that says how', () => {
    const view = rules.view(matches[0]!.at(-1)!, 'union');
    expect(panel(view, shiloh.ui.parseUiState(null)).lines).toEqual([
      expect.stringMatching(/^The last turn is over/),
    ]);
  });

  it.each(HOST_ENDINGS)('keep the last turn’s account after a %s', (reason) => {
    const state = matches[0]![9]!;
    for (const viewer of VIEWERS) {
      const ended = pageOf(rules.view(rules.end(state, { winner: 'union', reason }), viewer), 'Account');
      expect(ended).toContain(`The battle ended by ${reason}, whatever the score.`);
      expect(ended).toContain(pageOf(rules.view(state, viewer), 'Account'));
    }
  });
});

describe('an ending', () => {
  it('names the army that was wiped out, and the objectives that fell unseen', () => {
    const [state] = randomMatch(0, { scenario: 'sherman' });
    const { holders } = state!.position;
    const all = Object.fromEntries(Object.keys(holders.all).map((hex) => [hex, 'confederate'] as const));
    const position = { ...state!.position, turn: 5, holders: { ...holders, all, confederate: all } };
    const ended = rules.end({ ...state!, position }, { winner: 'confederate', reason: 'minor' });
    expect(endingLines(rules.view(ended, 'union'))).toEqual([
      '**The Union army has no troops or objectives left.**',
      expect.stringMatching(/^Out of sight, the Confederates had taken .*G4 \(Shiloh Church\)/),
      'Objectives 120 + Union losses 0 − Confederate losses 0 = **120**.',
      'A Confederate minor win is 90 to 149.',
    ]);
    expect(endingLines(rules.view(ended, 'confederate')).join()).not.toContain('Out of sight');
    expect(endingLine(rules.view({ ...state!, position }, 'union'))).toBeNull();
    expect(rules.view({ ...state!, position }, 'union').unseenCaptures).toEqual([]);
  });
});

describe('the side to move is warned', () => {
  const warned = (more: Partial<Staging>, guard: Partial<Unit> = {}) =>
    warningsOf(
      stage({ units: [grey('F7', guard), grey('A11'), grey('B11'), blue('F5')], ...more }).view(
        'confederate',
      ),
    );
  const objectives = [{ hex: 'F7', name: 'Hill', points: 40, holder: 'confederate' as const }];

  it('of nothing on a usual turn, nor while it waits', () => {
    expect([warned({ objectives }), warned({ turn: 19 })]).toEqual([[], []]);
  });

  it('of its last turn, of nightfall, of an army nearly gone and of a weakly held objective', () => {
    expect([
      ...warned({ turn: 18 }),
      ...warned({ isNight: true }),
      ...warned({ units: [grey('F7'), blue('F5')] }),
      ...warned({ objectives }, SHAKY),
    ]).toEqual([
      '⚠️ Your last turn. As far as you know, the score is a Union minor win.',
      '⚠️ Night has fallen: morale is 2 lower, and moving in line disrupts.',
      '⚠️ 1 unit left. With no troops and no objective, the battle ends at once.',
      '⚠️ Only disrupted troops hold F7 (40 points). One failed check can rout them.',
    ]);
  });

  it('of no threat from an enemy that it cannot see', () => {
    expect(warned({ objectives, field: { base: 'forest' } }, SHAKY)).toEqual([]);
  });
});
