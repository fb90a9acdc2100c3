import { range, sumBy } from 'es-toolkit';
import fc from 'fast-check';
import { describe, expect, it } from 'vitest';
import { MOST_ENTRANTS, MOST_SWISS_ROUNDS } from '../../../src/matches/tournaments/limits.js';
import type { Pair, PairedPlayer, PairingTask } from '../../../src/matches/tournaments/pairing/task.js';
import pairRound from '../../../src/matches/tournaments/pairing/worker.js';
import { seededRandom } from '../../support/games.js';

type Player = { number: number; points: number; opponents: number[]; wasFirst: boolean[]; byes: number };

const newcomer = (number: number): Player => ({ number, points: 0, opponents: [], wasFirst: [], byes: 0 });
const balanceOf = ({ wasFirst }: PairedPlayer) => sumBy(wasFirst, (isFirst) => (isFirst ? 1 : -1));
const swiss = (players: Player[], more: Partial<PairingTask> = {}) =>
  pairRound({ format: 'swiss', round: 1, rounds: 1, sidesDiffer: false, players, ...more });
const unordered = (pairs: Pair[] | null) => pairs!.map((pair) => pair.toSorted((a, b) => a! - b!).join('-'));

interface Event {
  size: number;
  rounds: number;
  seed: number;
  sidesDiffer?: boolean;
  format?: PairingTask['format'];
  /** Each round, one player in this many stays away. */
  awayOneIn?: number;
  /** What the first side may score. */
  scores?: number[];
}

/** Plays with results by lot, and checks what holds in every round. A round's `before` is its players as they were paired. */
function play({ size, rounds, seed, sidesDiffer = true, format = 'swiss', awayOneIn, scores }: Event) {
  const random = seededRandom(seed);
  const everyone = range(size).map(newcomer);
  const played: { before: Player[]; pairs: Pair[] }[] = [];
  let mostLopsided = 0;
  for (const round of range(1, rounds + 1)) {
    const before = structuredClone(everyone.filter(() => !awayOneIn || random(awayOneIn) > 0));
    const pairs = pairRound({ format, round, rounds, sidesDiffer, players: before });
    if (!pairs) break;
    played.push({ before, pairs });
    const paired = pairs.flat().filter((number) => number !== null);
    expect(paired.sort((a, b) => a - b).join()).toBe(before.map(({ number }) => number).join());
    expect(pairs).toHaveLength(Math.ceil(before.length / 2));
    for (const [first, second] of pairs) {
      const [one, other] = [everyone[first]!, everyone[second ?? -1]];
      const possible = scores ?? [0, 1, 0, 1, 0.5];
      const score = other ? possible[random(possible.length)]! : 1;
      one.points += score;
      if (!other) one.byes++;
      if (!other) continue;
      if (one.opponents.includes(other.number)) expect.unreachable(`${first} meets ${second} again`);
      other.points += 1 - score;
      one.opponents.push(other.number);
      other.opponents.push(first);
      one.wasFirst.push(true);
      other.wasFirst.push(false);
      mostLopsided = Math.max(mostLopsided, Math.abs(balanceOf(one)), Math.abs(balanceOf(other)));
    }
  }
  return { everyone, played, mostLopsided };
}

function forAll<T>(arbitrary: fc.Arbitrary<T>, numRuns: number, check: (value: T) => void) {
  fc.assert(fc.property(arbitrary, check), { seed: 1, numRuns });
}

const events = (least: number, most: number) =>
  fc.record({
    size: fc.integer({ min: least, max: most }),
    seed: fc.integer({ min: 1, max: 2 ** 30 }),
    sidesDiffer: fc.boolean(),
  });
const usualRounds = (size: number) => Math.ceil(Math.log2(size));
const allMeetIn = (size: number) => size - 1 + (size % 2);

it.each(range(2, MOST_ENTRANTS['round-robin'] + 1))('pairs a round robin of %i', (size) => {
  const { everyone } = play({ format: 'round-robin', size, rounds: allMeetIn(size), seed: 1 });
  for (const player of everyone) {
    expect([player.opponents.length, player.byes]).toEqual([size - 1, size % 2]);
    expect(Math.abs(balanceOf(player))).toBe((size - 1) % 2);
  }
});

describe('a Swiss', () => {
  it('plays its usual rounds at every size, with no side had more than twice over the other', () => {
    for (const size of [...range(2, 41), 63, 100]) {
      const rounds = usualRounds(size);
      const { played, mostLopsided, everyone } = play({ size, rounds, seed: size });
      expect(played).toHaveLength(rounds);
      expect(mostLopsided).toBeLessThanOrEqual(2);
      expect(Math.max(...everyone.map(({ byes }) => byes))).toBe(size % 2);
    }
  });

  it('keeps that bound for as many rounds as half its players', () => {
    forAll(events(4, 24), 60, (event) => {
      const rounds = Math.floor(event.size / 2);
      expect(play({ ...event, rounds }).mostLopsided).toBeLessThanOrEqual(2);
    });
  });

  it('never ends early nor gives a second bye, even if everyone is to meet everyone', () => {
    forAll(fc.tuple(events(3, 16), fc.nat(2)), 150, ([event, fewer]) => {
      const rounds = Math.min(allMeetIn(event.size) - fewer, MOST_SWISS_ROUNDS);
      const { played, everyone } = play({ ...event, rounds });
      expect(played).toHaveLength(rounds);
      expect(Math.max(...everyone.map(({ byes }) => byes))).toBeLessThanOrEqual(1);
    });
  });

  it('leaves one player with every win, even if the first side always wins', () => {
    for (const size of [4, 8, 16, 32])
      for (const scores of [[1], [0], [0, 1]]) {
        const rounds = usualRounds(size);
        const { everyone } = play({ size, rounds, seed: size, scores, sidesDiffer: scores.length === 1 });
        expect(everyone.filter(({ points }) => points === rounds).length).toBeLessThanOrEqual(1);
      }
  });

  it('pairs those who are there, as people leave and come back, and gives the bye to one who has had fewest', () => {
    forAll(events(12, 40), 40, (event) => {
      const { played, mostLopsided } = play({ ...event, rounds: 4, awayOneIn: 6 });
      expect(played).toHaveLength(4);
      expect(mostLopsided).toBeLessThanOrEqual(2);
      for (const { before, pairs } of played) {
        const withBye = before.find(({ number }) => number === pairs.find((pair) => pair[1] === null)?.[0]);
        if (withBye) expect(withBye.byes).toBe(Math.min(...before.map(({ byes }) => byes)));
      }
    });
  });

  it('lets a pair cross from one score group to the next only where a group is odd', () => {
    forAll(events(24, 48), 20, (event) => {
      const { before, pairs } = play({ ...event, rounds: 2, scores: [0, 1] }).played[1]!;
      const gaps = pairs.map(([first, second]) => before[first]!.points - before[second ?? first]!.points);
      const winners = before.filter(({ points }) => points === 1).length;
      expect(gaps.filter((gap) => gap !== 0)).toHaveLength(winners % 2);
    });
  });

  it('pairs the top half with the bottom half, and gives the bye to the last', () => {
    expect(swiss(range(7).map(newcomer))).toEqual([
      [0, 3],
      [4, 1],
      [2, 5],
      [6, null],
    ]);
  });

  it('gives up half a point of closeness to even out sides that are unlike', () => {
    const players = range(4).map((number) => ({
      ...newcomer(number),
      points: number < 2 ? 1 : 0.5,
      wasFirst: [number < 2],
    }));
    expect(unordered(swiss(players))).toEqual(['0-1', '2-3']);
    expect(swiss(players, { sidesDiffer: true })!.map(([first]) => first >= 2)).toEqual([true, true]);
  });

  it('still heeds the least of its costs when the greatest are all in play', () => {
    const players = range(255).map((number) => ({
      ...newcomer(number),
      points: number < 128 ? 2 * MOST_SWISS_ROUNDS : 0,
      wasFirst: range(MOST_SWISS_ROUNDS - 1).map(() => true),
      byes: number === 254 ? 0 : MOST_SWISS_ROUNDS - 1,
    }));
    expect(unordered(swiss(players)).slice(0, 64)).toEqual(range(64).map((top) => `${top}-${top + 64}`));
  });

  it('has no round for one player, or for two who have met', () => {
    expect(swiss([newcomer(0)])).toBeNull();
    expect(swiss([0, 1].map((number) => ({ ...newcomer(number), opponents: [1 - number] })))).toBeNull();
  });
});
