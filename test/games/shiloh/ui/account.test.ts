import { describe, expect, it } from 'vitest';
import { shiloh } from '../../../../src/games/shiloh/index.js';
import { writeCaption } from '../../../../src/games/shiloh/picture/board.js';
import type { ShilohState } from '../../../../src/games/shiloh/rules/state.js';
import { playTurn } from '../../../../src/games/shiloh/rules/turn.js';
import { rules } from '../../../../src/games/shiloh/scenarios/index.js';
import { writeAccount } from '../../../../src/games/shiloh/text/account.js';
import { summariseTurn } from '../../../../src/games/shiloh/text/brief.js';
import { describeWorking, listFights } from '../../../../src/games/shiloh/text/workings.js';
import { parseUiState } from '../../../../src/games/shiloh/ui/state.js';
import { newcomer } from '../../../support/panels.js';
import { sherman } from '../matches.js';
import { blue, GUNS, grey, order, stage } from '../staging.js';

const { ui } = shiloh;

it.each([
  [{ winner: 'confederate', reason: 'resignation' }, /The Confederates win.*Ended by resignation/s],
  [{ winner: 'confederate', reason: 'timeout' }, /The Confederates win.*Ended on time/s],
  [{ winner: null, reason: 'timeout' }, /Abandoned.*Ended on time/s],
  [{ winner: null, reason: 'agreement' }, /Drawn.*Ended by agreement/s],
] as const)('gives no verdict on points beside %j', (result, said) => {
  for (const viewer of ['union', 'public', 'all'] as const) {
    const textOf = (state: ShilohState) => {
      const view = rules.view(state, viewer);
      const { lines, picture } = ui.panel(view, parseUiState(null), newcomer());
      return [
        ...picture.description,
        ...lines,
        ...ui.summary(view),
        ui.plainText(view),
        writeCaption(view, {}),
      ].join();
    };
    expect(textOf(sherman())).toContain('Union major win');
    expect(textOf(rules.end(sherman(), result))).toMatch(said);
    expect(textOf(rules.end(sherman(), result))).not.toMatch(/m(aj|in)or win/);
  }
});

it('gives the same turn in words and in the picture after a resignation', () => {
  const view = rules.view(rules.end(sherman(['', '']), { winner: 'union', reason: 'resignation' }), 'public');
  for (const [line] of [ui.summary(view), ui.picture(view).description])
    expect(line).toContain('Turn 1 of 10');
});

describe('the account', () => {
  const { battle, view } = stage({
    field: { terrain: { forest: ['F5'] } },
    objectives: [{ hex: 'F5', name: 'Hill', points: 50, holder: 'union' }],
    units: [grey('F7', { strength: 30 }), blue('F5'), blue('A1', { ...GUNS, facing: 'N' })],
    orders: { Grey: order('assault', 'F5') },
    dice: { fire: [3, 30], union: [1, 1, 6] },
  });
  playTurn(battle);

  it('tells each side what it saw, the most important first', () => {
    expect(writeAccount(view('confederate'), 0)).toMatchInlineSnapshot(`
      [
        "**You took F5.**",
        "Grey 1 took F5 from Blue 1, losing 1 SP to their 1.",
        "Fire cost you 1 SP (1 shot) and them 1 SP (1 shot).",
        "Routed, theirs: Blue 1 (E4).",
      ]
    `);
    expect(writeAccount(view('public'), 0)).toMatchInlineSnapshot(`
      [
        "**The Confederates took F5.**",
        "Grey 1 took F5 from Blue 1, losing 1 SP to their 1.",
        "Fire cost the Confederates 1 SP (1 shot) and the Union 1 SP (1 shot).",
        "Routed, Union: Blue 1 (E4).",
        "Confederate movement seen toward E6.",
      ]
    `);
  });

  it('opens on the map with what matters most', () => {
    const { lines } = ui.panel(view('confederate'), parseUiState(null), newcomer());
    expect(lines[0]).toBe(
      '**In your turn:** **You took F5.** 1 of theirs routed. You lost 2 SP, they lost 2.',
    );
  });

  it('says that an enemy who was killed is a leader', () => {
    const who = { side: 'union', kind: 'leader', hex: 'F5', name: 'Blue' } as const;
    const events = [{ type: 'fate', turn: 0, fate: 'killed', who }] as never;
    expect(summariseTurn({ ...view('confederate'), events }, 'confederate', 0, Infinity)).toBe(
      '**In your turn:** 1 of their leaders killed.',
    );
  });

  it('runs the regiments of a brigade together', () => {
    const line = stage({
      isNight: true,
      units: [grey('F9'), grey('E9'), grey('G9')],
      orders: { Grey: order('advance', 'F7') },
    });
    line.move();
    expect(writeAccount(line.view('confederate'), 0)).toEqual(['Disrupted, yours: Grey 1, 2, 3.']);
  });

  it('opens the working of each melee and fire', () => {
    expect(listFights(view('union').events).map(describeWorking)).toMatchInlineSnapshot(`
      [
        [
          "**Melee for F5**",
          "Attack **29** against defence **19**.",
          "A step for each 5 between them: +2. Modifiers: forest −1.",
          "Differential **+1**. Rolled **6** on two dice.",
          "Grey 1 took F5 from Blue 1, losing 1 SP to their 1.",
        ],
        [
          "**Blue 1 at Grey 1**: defensive fire from F5 to E6",
          "20 SP of rifles × 1.5 at range 1: factor **30**.",
          "Modifiers: none.",
          "Rolled 3 of 36.",
          "Result: **1 SP and 1 fatigue**.",
        ],
        [
          "**Grey 1 at Blue 1**: offensive fire from E6 to F5",
          "29 SP of rifles × 1.5 at range 1, halved for moving: factor **21**.",
          "Modifiers: forest −1. Tripled: −3.",
          "Rolled 30 of 36, making **27**.",
          "Result: **1 SP and 1 fatigue**.",
        ],
      ]
    `);
  });
});
