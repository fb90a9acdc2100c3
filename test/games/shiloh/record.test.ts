import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { shiloh } from '../../../src/games/shiloh/index.js';
import { rules } from '../../../src/games/shiloh/scenarios/index.js';
import { packagePath } from '../../../src/lib/package-root.js';
import { must } from '../../support/games.js';
import { randomMatch, sherman } from './matches.js';

const { replay, toRecord } = shiloh;

const recordOf = (state: Parameters<typeof toRecord>[0]) => JSON.parse(JSON.stringify(toRecord(state)));

describe('a record', () => {
  it.each([0, 1, 2])('replays match %i turn for turn, without the secret', (seed) => {
    const states = randomMatch(seed);
    const { turns, final } = must(replay(recordOf(states.at(-1)!)));
    expect(turns).toEqual(states);
    expect(final.result).toEqual(states.at(-1)!.result);
  });

  it('holds the settings, the orders as they are typed, and an ending from outside the rules', () => {
    const resigned = rules.end(sherman(['cleb adv g8 n'], { 'extreme-fog': true }), {
      winner: 'union',
      reason: 'resignation',
    });
    const record = recordOf(resigned);
    expect(record).toMatchObject({
      settings: { scenario: 'sherman', 'extreme-fog': true },
      turns: [{ orders: ['Cleburne advance G8 face N'] }],
    });
    expect(must(replay(record)).final).toEqual(resigned);
  });

  it.each<[string, (record: ReturnType<typeof recordOf>) => void, string]>([
    [
      'an illegal order',
      ({ turns }) => turns[1].orders.push('Raith march J4'),
      'Union turn 1, is illegal. Raith is Fixed',
    ],
    ['an unknown word', ({ turns }) => turns[0].orders.push('Bragg maybe G9'), '`maybe`'],
    ['a struck-out order', ({ turns }) => turns[0].orders.push('~~Bragg G9~~'), 'is struck out'],
    [
      'too few rolls',
      ({ turns }) => Object.assign(turns[0], { rolls: '' }),
      'Confederate turn 1, is illegal. It needs more rolls',
    ],
    [
      'too many rolls',
      ({ turns }) => Object.assign(turns[0], { rolls: `${turns[0].rolls} 1` }),
      'It uses only',
    ],
    [
      'an impossible roll',
      (record) => Object.assign(record, { opening: '7 1' }),
      'The opening is illegal. Its roll 1 is 7, on a die of 1 to 6',
    ],
    [
      'an unknown scenario',
      ({ settings }) => Object.assign(settings, { scenario: 'waterloo' }),
      '"scenario" must be one of sherman',
    ],
    ['no turns', (record) => Reflect.deleteProperty(record, 'turns'), 'no "turns"'],
  ])('with %s is refused', (_, spoil, message) => {
    const record = recordOf(sherman(['Cleburne advance G8', '']));
    spoil(record);
    expect(replay(record)).toMatchObject({ ok: false, message: expect.stringContaining(message) });
  });

  it('in the manual replays', () => {
    const [, example] = /```json\n(\{\s+"game": "shiloh"[^`]+)```/.exec(
      readFileSync(packagePath('docs/formats.md'), 'utf8'),
    )!;
    expect(must(replay(JSON.parse(example!))).final.result).toEqual({
      winner: 'union',
      reason: 'resignation',
    });
  });

  it('that goes on after the end is refused', () => {
    const record = recordOf(randomMatch(0).at(-1)!);
    record.turns.push({ orders: [], rolls: '' });
    expect(replay(record)).toMatchObject({ ok: false, message: expect.stringContaining('already over') });
  });
});

it('throws on a damaged stored action', () => {
  expect(shiloh.parseAction({ type: 'submit', orders: [] })).toEqual({ type: 'submit', orders: [] });
  expect(() =>
    shiloh.parseAction({ type: 'submit', orders: [{ command: 'Cleburne', kind: 'dance' }] }),
  ).toThrow();
});
