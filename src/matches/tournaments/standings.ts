import { groupBy } from 'es-toolkit/array/groupBy';
import { sumBy } from 'es-toolkit/math/sumBy';
import type { Decision, EntrantRow, PairingRow } from '../../store/tables/tournaments.js';

/** A pairing as one of its entrants has it. */
export interface Meeting {
  readonly pairing: PairingRow;
  /** An entrant's number, or null for a bye. */
  readonly opponent: number | null;
  readonly isFirst: boolean;
  readonly points: number;
  readonly decidedBy: Decision | null;
}

export interface Standing {
  readonly entrant: EntrantRow;
  /** From 1. No two share one. */
  readonly place: number;
  readonly points: number;
  /** The opponents' points, once each, with one's own for a bye. */
  readonly buchholz: number;
  /** The points taken from those who are level on points and Buchholz. */
  readonly headToHead: number;
  /** Each opponent's points, times the points taken from them. */
  readonly sonnebornBerger: number;
  /** In the order of play. */
  readonly meetings: readonly Meeting[];
}

export function meetingsByEntrant(pairings: readonly PairingRow[]): Map<number, Meeting[]> {
  const meetings = new Map<number, Meeting[]>();
  const add = (entrant: number, meeting: Meeting): void => {
    if (!meetings.get(entrant)?.push(meeting)) meetings.set(entrant, [meeting]);
  };
  for (const pairing of pairings) {
    const { first, second, firstPoints, secondPoints, decidedBy } = pairing;
    add(first, { pairing, opponent: second, isFirst: true, points: firstPoints, decidedBy });
    if (second !== null)
      add(second, { pairing, opponent: first, isFirst: false, points: secondPoints, decidedBy });
  }
  return meetings;
}

/**
 * Ranks by points, then Buchholz, head to head, Sonneborn-Berger and the order of joining. In a round robin,
 * equal points mean equal Buchholz. Whoever was removed comes last.
 */
export function rankEntrants(entrants: readonly EntrantRow[], pairings: readonly PairingRow[]): Standing[] {
  const byEntrant = meetingsByEntrant(pairings);
  const totals = new Map([...byEntrant].map(([number, all]) => [number, sumBy(all, ({ points }) => points)]));
  const totalOf = (number: number): number => totals.get(number) ?? 0;
  const scored = entrants.map((entrant) => {
    const meetings = byEntrant.get(entrant.number) ?? [];
    const decided = meetings.filter(({ decidedBy }) => decidedBy !== null);
    const strengthOf = ({ opponent }: Meeting): number => totalOf(opponent ?? entrant.number);
    return {
      entrant,
      meetings,
      points: totalOf(entrant.number),
      buchholz: sumBy(decided, (meeting) => (meeting.pairing.isReturn ? 0 : strengthOf(meeting))),
      sonnebornBerger: sumBy(decided, (meeting) => meeting.points * strengthOf(meeting)),
    };
  });
  const isRemoved = ({ entrant }: Pick<Standing, 'entrant'>): number =>
    Number(entrant.departure === 'removed');
  return Object.values(groupBy(scored, ({ points, buchholz }) => `${points} ${buchholz}`))
    .flatMap((level) => {
      const numbers = new Set<number | null>(level.map(({ entrant }) => entrant.number));
      return level.map((each) => ({
        ...each,
        headToHead: sumBy(each.meetings, ({ opponent, points }) => (numbers.has(opponent) ? points : 0)),
      }));
    })
    .sort(
      (one, other) =>
        isRemoved(one) - isRemoved(other) ||
        other.points - one.points ||
        other.buchholz - one.buchholz ||
        other.headToHead - one.headToHead ||
        other.sonnebornBerger - one.sonnebornBerger ||
        one.entrant.number - other.entrant.number,
    )
    .map((each, index) => ({ ...each, place: index + 1 }));
}

/** The best-placed person. Null if no person has won a point except by a bye. */
export function winnerOf(standings: readonly Standing[]): Standing | null {
  const people = standings.filter(({ entrant }) => entrant.level === null && entrant.departure !== 'removed');
  const hasScored = ({ meetings }: Standing): boolean =>
    meetings.some(({ opponent, points }) => opponent !== null && points > 0);
  return people.some(hasScored) ? (people[0] ?? null) : null;
}
