import { describe, expect, it } from 'vitest';
import { recover } from '../../../src/games/shiloh/rules/recovery.js';
import { playTurn } from '../../../src/games/shiloh/rules/turn.js';
import { report } from '../../../src/games/shiloh/words/news.js';
import { warningsOf } from '../../../src/games/shiloh/words/warnings.js';
import { blue, GUNS, grey, leader, stage } from './staging.js';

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

describe('warnings', () => {
  it.each([
    [5, []],
    [4, ['⚠️ Your guns have 4 shots left. On Rest they fire only in defence.']],
    [0, ['⚠️ Your guns are out of ammunition.']],
  ])('tell a side with one battery and %i shots %j', (shots, warnings) => {
    const { battle, view } = stage({ units: [grey('F11', GUNS), blue('F1')] });
    Object.assign(battle.pools, { confederate: shots, union: 0 });
    expect(warningsOf(view('confederate'))).toEqual(warnings);
    expect(warningsOf(view('union'))).toEqual([]);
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
    expect(warningsOf(view('confederate'))).toEqual(['⚠️ Command failed, so no new Assault: Grey.']);
  });
});
