import { describe, expect, it } from 'vitest';
import { recover } from '../../../src/games/shiloh/rules/army/recovery.js';
import { playTurn } from '../../../src/games/shiloh/rules/turn.js';
import { previewMoves } from '../../../src/games/shiloh/rules/view/preview.js';
import { writeAccount } from '../../../src/games/shiloh/text/account.js';
import { report } from '../../../src/games/shiloh/text/news.js';
import { describePlan } from '../../../src/games/shiloh/text/plans.js';
import { listWarnings } from '../../../src/games/shiloh/text/warnings.js';
import { blue, GUNS, grey, leader, order, stage } from './staging.js';

describe('the public report', () => {
  it('tells of a rally once, under the turn that it opened', () => {
    const { battle, view } = stage({ units: [grey('F11'), blue('F1', { condition: 'routed' })] });
    playTurn(battle);
    recover(battle, 'union');
    expect(report(view('public'))).toBeNull();
    playTurn(battle);
    expect(report(view('public'))).toBe('**Union turn 1**\nRallied, Union: Blue 1 (F1).');
  });
});

describe('the account', () => {
  it('says that a rally came before the fighting that it is listed after', () => {
    const { battle, view } = stage({ units: [grey('F7', { condition: 'routed' }), blue('F5')] });
    recover(battle, 'confederate');
    playTurn(battle);
    expect(writeAccount(view('union'), 0).at(-1)).toBe('Rallied beforehand, theirs: Grey 1 (F7).');
  });

  it('names the side once under extreme fog', () => {
    const { battle, view } = stage({
      units: [grey('F11', { condition: 'routed' }), blue('F1')],
      options: ['extreme-fog'],
    });
    recover(battle, 'confederate');
    expect(writeAccount(view('public'), 0)).toEqual(['Rallied, Confederate: infantry (F11).']);
  });
});

describe('a plan', () => {
  it('says where the regiments that do not move will be', () => {
    const { view } = stage({
      units: [grey('F6'), grey('G9')],
      orders: { Grey: order('advance', 'F6', { facing: 'N' }) },
    });
    const seen = view('confederate');
    expect(describePlan(previewMoves(seen)[0]!, seen)).toEqual([
      'Grey should reach G6 this turn, with the rest still at F6. Its line will face north.',
    ]);
  });
});

describe('warnings', () => {
  it.each([
    [5, []],
    [4, ['⚠️ Your guns have 4 shots left. On Rest they fire only in defence.']],
    [0, ['⚠️ Your guns are out of ammunition.']],
  ])('tell a side with one battery and %i shots %j', (shots, warnings) => {
    const { battle, view } = stage({ units: [grey('F11', GUNS), blue('F1')] });
    Object.assign(battle.pools, { confederate: shots, union: 0 });
    expect(listWarnings(view('confederate'))).toEqual(warnings);
    expect(listWarnings(view('union'))).toEqual([]);
  });

  it('name the brigades that cannot begin an Assault, unless they are Fixed anyway', () => {
    const { view } = stage({
      units: [grey('F11'), grey('A11', { command: 'Reserve' })],
      leaders: [
        leader('confederate', 'F11', 'Grey', { hasFailed: true }),
        leader('confederate', 'A11', 'Reserve', { hasFailed: true }),
      ],
      awaited: [
        {
          side: 'confederate',
          name: 'Reserve',
          kind: 'release',
          hex: 'A11',
          strength: 20,
          turn: 9,
          chance: 50,
        },
      ],
    });
    expect(listWarnings(view('confederate'))).toEqual(['⚠️ Command failed, so no new Assault: Grey.']);
  });
});
