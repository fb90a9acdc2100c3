import blossom from 'edmonds-blossom-fixed';
import { groupBy } from 'es-toolkit/array/groupBy';
import { sumBy } from 'es-toolkit/math/sumBy';
import { findRounds, type Link, MOST_LOOKED_AT } from './look-ahead.js';
import type { Pair, PairedPlayer, PairingTask } from './task.js';

/** What each flaw of a pairing costs. The steps between them are wide enough for a field of 256. */
const COSTS = {
  /** For each bye more than the fewest that anyone has had. */
  repeatedBye: 2 ** 44,
  /** For each time that someone would have had one side more than twice over the other. */
  lopsidedSides: 2 ** 38,
  /** Both are due the same one of two unlike sides. That is worse than half a point between them, but not a whole one. */
  sameUnlikeSideDue: 2 ** 23,
  /** For each half point between the two, squared. */
  pointsApart: 2 ** 22,
  sameSideDue: 2 ** 14,
  /** For each place away from the top half of a score group meeting its bottom half, in order. */
  placeApart: 1,
};
/** Links weigh this less their cost. Weights and their sums stay far below 2 ** 53, and so are exact. */
const HEAVIEST = 2 ** 48;

type Edge = [...Link, weight: number];

interface Ranked extends PairedPlayer {
  /** How many more times they have had the first side than the second. */
  readonly balance: number;
  /** From 0, among those with the same points. */
  readonly placeInGroup: number;
  readonly groupSize: number;
}

function rank(players: readonly PairedPlayer[]): Ranked[] {
  return Object.values(groupBy(players, ({ points }) => points))
    .flatMap((group) =>
      group.map((player, placeInGroup) => ({
        ...player,
        balance: sumBy(player.wasFirst, (isFirst) => (isFirst ? 1 : -1)),
        placeInGroup,
        groupSize: group.length,
      })),
    )
    .sort((one, other) => other.points - one.points);
}

function costOfMeeting(higher: Ranked, lower: Ranked, sidesDiffer: boolean): number {
  const halfPoints = 2 * (higher.points - lower.points);
  // The one who leans less gives way, and so leans further.
  const lean =
    higher.balance * lower.balance > 0
      ? Math.min(...[higher, lower].map(({ balance }) => Math.abs(balance)))
      : 0;
  const sameSideDue = sidesDiffer ? COSTS.sameUnlikeSideDue : COSTS.sameSideDue;
  // Across groups, the last of the higher meets the first of the lower.
  const places =
    halfPoints === 0
      ? Math.abs(lower.placeInGroup - higher.placeInGroup - Math.floor(higher.groupSize / 2))
      : higher.groupSize - 1 - higher.placeInGroup + lower.placeInGroup;
  return (
    (lean >= 2 ? (lean - 1) * COSTS.lopsidedSides : lean * sameSideDue) +
    halfPoints ** 2 * COSTS.pointsApart +
    places * COSTS.placeApart
  );
}

/** The bye goes to the lowest in the ranking who has had the fewest. */
function costOfBye(ranked: readonly Ranked[], index: number): number {
  const { byes, points } = ranked[index] as Ranked;
  const halfPoints = 2 * (points - (ranked.at(-1)?.points ?? 0));
  return (
    (byes - Math.min(...ranked.map((each) => each.byes))) * COSTS.repeatedBye +
    (halfPoints + 1) ** 2 * COSTS.pointsApart +
    (ranked.length - index) * COSTS.placeApart
  );
}

/** The first side goes to whoever has had it less, then less lately, and otherwise to higher and lower in turn. */
function chooseSides(higher: Ranked, lower: Ranked, table: number): Pair {
  const lastOf = ({ wasFirst }: Ranked): number => Number(wasFirst.at(-1) ?? 0.5);
  const lead = higher.balance - lower.balance || lastOf(higher) - lastOf(lower) || (table % 2) - 0.5;
  return lead < 0 ? [higher.number, lower.number] : [lower.number, higher.number];
}

/** Who may meet whom. In an odd field the bye is one more player, after the last. */
function listEdges(ranked: readonly Ranked[], sidesDiffer: boolean): Edge[] {
  const edges: Edge[] = [];
  for (const [from, higher] of ranked.entries()) {
    for (const [to, lower] of ranked.entries())
      if (to > from && !higher.opponents.includes(lower.number))
        edges.push([from, to, HEAVIEST - costOfMeeting(higher, lower, sidesDiffer)]);
    if (ranked.length % 2 === 1) edges.push([from, ranked.length, HEAVIEST - costOfBye(ranked, from)]);
  }
  return edges;
}

/** The heaviest edges that leave nobody out, or null if none do. */
function matchEveryone(size: number, edges: Edge[]): Edge[] | null {
  const partners = blossom(edges, true);
  const chosen = edges.filter(([from, to]) => partners[from] === to);
  return chosen.length === size / 2 ? chosen : null;
}

/**
 * The best round can leave no way to play the later ones, as when six players have three rounds behind them.
 * Then the best of its near neighbours that does leave one is taken, or failing those any round that does.
 */
function planRound(ranked: readonly Ranked[], edges: Edge[], roundsLeft: number): Edge[] | null {
  const size = ranked.length + (ranked.length % 2);
  const best = matchEveryone(size, edges);
  if (!best || size > MOST_LOOKED_AT) return best;
  const linksBesides = (round: readonly Edge[]): Link[] =>
    edges.flatMap((edge): Link[] => {
      const [from, to] = edge;
      const isSecondBye = to === ranked.length && ranked[from]?.byes !== 0;
      return round.includes(edge) || isSecondBye ? [] : [[from, to]];
    });
  const neighbours = best
    .map((dropped) => edges.filter((edge) => edge !== dropped))
    .map((others) => matchEveryone(size, others))
    .filter((round) => round !== null)
    .sort(
      (one, other) => sumBy(other, (edge) => edge[2] - HEAVIEST) - sumBy(one, (edge) => edge[2] - HEAVIEST),
    );
  for (let later = Math.min(roundsLeft, size - 2); later > 0; later--) {
    const round = [best, ...neighbours].find((each) => findRounds(size, linksBesides(each), later));
    if (round) return round;
    const any = findRounds(size, linksBesides([]), later + 1);
    if (any) return edges.filter(([from, to]) => any.some((link) => link[0] === from && link[1] === to));
  }
  return best;
}

/**
 * Pairs everyone, best table first and the bye last. Null if two would have to meet again. Nobody has one side more
 * than twice over the other, unless so few opponents are left that there is no choice.
 */
export function pairSwiss({ players, round, rounds, sidesDiffer }: PairingTask): Pair[] | null {
  const ranked = rank(players);
  const chosen = ranked.length > 1 && planRound(ranked, listEdges(ranked, sidesDiffer), rounds - round);
  if (!chosen) return null;
  return chosen
    .map(([from, to], table): Pair => {
      const [higher, lower] = [ranked[from] as Ranked, ranked[to]];
      return lower ? chooseSides(higher, lower, table) : [higher.number, null];
    })
    .sort(([, one], [, other]) => Number(one === null) - Number(other === null));
}
