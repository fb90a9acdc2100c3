import { expect, it } from 'vitest';
import { rankEntrants, winnerOf } from '../../../src/matches/tournaments/standings.js';
import type { EntrantRow, PairingRow } from '../../../src/store/tables/tournaments.js';

/** Results are written `a>b` for a win, `a=b` for a draw and `a` for a bye. Two who meet again play a return match. */
function rank(names: string, results: string, changes: Record<string, Partial<EntrantRow>> = {}) {
  const entrants = [...names].map((name, number): EntrantRow => {
    const usual = { userId: name, name, level: null, seed: number, departure: null };
    return { tournamentId: 1, number, ...usual, ...changes[name] };
  });
  const met = new Set<string>();
  const pairings = results.split(' ').map(([first, sign, second], number): PairingRow => {
    const key = [first, second].sort().join();
    const isReturn = met.has(key) ? 1 : 0;
    met.add(key);
    return {
      ...{ tournamentId: 1, number, round: 1, isReturn, playedIn: null, decidedBy: second ? 'play' : 'bye' },
      first: names.indexOf(first!),
      second: second ? names.indexOf(second) : null,
      firstPoints: sign === '=' ? 0.5 : 1,
      secondPoints: sign === '=' ? 0.5 : 0,
    };
  });
  const standings = rankEntrants(entrants, pairings);
  return {
    order: standings.map(({ entrant }) => entrant.name).join(''),
    of: (name: string) => standings.find(({ entrant }) => entrant.name === name),
    winner: winnerOf(standings)?.entrant.name,
  };
}

it("breaks a tie first by the opponents' points", () => {
  const { order, of } = rank('bacdef', 'a>c b>d e>f c>f e>d');
  expect(order.slice(0, 4)).toBe('eacb');
  expect([of('a'), of('b')]).toMatchObject([{ buchholz: 1 }, { buchholz: 0 }]);
});

it('then by the matches between those who are level', () => {
  const { order, of } = rank('badc', 'a>b c>a a>d b>c b>d d>c');
  expect(order).toBe('abdc');
  expect(of('a')).toMatchObject({ points: 2, buchholz: 4, headToHead: 1 });
  expect(of('b')).toMatchObject({ points: 2, buchholz: 4, headToHead: 0 });
});

it('then by whom the points were taken from', () => {
  const { order, of } = rank('badc', 'a=b a>c a=d b=c b>d c>d');
  expect(order).toBe('abcd');
  expect([of('a'), of('b')]).toMatchObject([{ sonnebornBerger: 2.75 }, { sonnebornBerger: 2.25 }]);
});

it('and last by the order of joining', () => {
  expect(rank('cab', 'a>b b>c c>a').order).toBe('cab');
});

it("counts a bye as an opponent with one's own points, and an opponent in two matches once", () => {
  const { of } = rank('abc', 'a>b b=a c');
  expect([of('b'), of('c')]).toMatchObject([{ buchholz: 1.5 }, { buchholz: 1 }]);
});

it('names as winner neither the computer, nor someone removed, nor anyone if only byes have scored', () => {
  const results = 'a>b a>c b>c';
  expect(rank('abc', results, { a: { level: 'easy' } })).toMatchObject({ order: 'abc', winner: 'b' });
  expect(rank('abc', results, { a: { departure: 'removed' } })).toMatchObject({ order: 'bca', winner: 'b' });
  expect(rank('abc', 'c').winner).toBeUndefined();
});
