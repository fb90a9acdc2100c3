import { describe, expect, it } from 'vitest';
import { assault } from '../../../src/games/assault/index.js';
import { battleView, rules } from '../../../src/games/assault/rules/match.js';
import { plainText } from '../../../src/games/assault/text/plain-text.js';
import { battleOf, must } from '../../support/games.js';
import { after, lastStand, refusalOf, SETUP } from './staging.js';

const { replay, toRecord } = assault;

const moves = ['H9-H8', 'C2-C3'];
const record = { game: 'assault', rules: 1, first: 'north', setup: { south: SETUP, north: SETUP }, moves };
const battle = battleOf(SETUP, SETUP, moves, 'north');

describe('a record', () => {
  it('is written in the published form', () => {
    expect(toRecord(battle)).toMatchObject(record);
  });

  it('is never written for a match that did not start', () => {
    expect(() => toRecord(rules.start(() => 1))).toThrow('never started');
  });

  it('may carry keys that the reader does not know', () => {
    expect(must(replay({ ...record, players: ['Ann', 'Bo'], ending: 'we went to bed' })).final).toEqual(
      battle,
    );
  });

  it.each([
    { winner: 'north', reason: 'resignation' },
    { winner: 'south', reason: 'timeout' },
    { winner: null, reason: 'agreement' },
  ] as const)('keeps an ending by $reason', (result) => {
    const { final, turns } = must(replay(toRecord(rules.end(battle, result))));
    expect(rules.view(final, 'public')).toMatchObject({ toMove: null, result });
    expect(turns.at(-1)).toEqual(battle);
  });

  it('cannot claim a win that its moves do not give', () => {
    expect(must(replay({ ...record, ending: { winner: 'south', reason: 'objectives' } })).final).toEqual(
      battle,
    );
  });

  it.each([
    [{ rules: 2 }, /"rules" is wrong: it must be the number 1/],
    [{ rules: '2' }, /"rules" is wrong: it must be the number 1/],
    [{ setup: { south: null, north: SETUP } }, /"setup.south" is wrong: it must be twenty codes/],
    [{ first: 'east' }, /"first" is wrong: it must be "south" or "north"/],
    [{ moves: undefined }, /has no "moves"/],
    [{ moves: 'H9-H8' }, /"moves" is wrong/],
    [{ setup: { south: SETUP } }, /has no "setup.north"/],
    [{ setup: { south: SETUP, north: 'TK' } }, /^North's setup is wrong.*Rule 5/],
    [{ setup: { south: 'TK', north: SETUP } }, /^South's setup is wrong.*Rule 5/],
    [{ moves: ['H9-H8', 'pass'] }, /^Move 2, `pass`, is illegal/],
  ])('is refused with %j', (change, message) => {
    expect(refusalOf(replay({ ...record, ...change })).message).toMatch(message);
  });
});

describe('a view as plain text', () => {
  it('lists what the viewer has of each army', () => {
    const met = after(lastStand({ E4: '5G', A1: 'SN' }, { E6: '4I', J10: 'TK' }), 'E4-E5');
    const lines = plainText(battleView(met, 'south')).split('\n');
    expect(lines[0]).toBe('After 1 move. North is to move.');
    expect(lines).toEqual(expect.arrayContaining(['You moved E4-E5.', 'South: A1 SN, E5 5G', 'North: E6 ?']));
  });

  it('tells the result', () => {
    const text = (result: Parameters<typeof rules.end>[1]) =>
      plainText(rules.view(rules.end(battle, result), 'public'));
    expect(text({ winner: 'north', reason: 'resignation' })).toContain(
      'After 2 moves. North wins by resignation.',
    );
    expect(text({ winner: null, reason: 'agreement' })).toContain('A draw by agreement.');
  });
});
