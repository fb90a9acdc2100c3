import blossom from 'edmonds-blossom-fixed';
import { groupBy } from 'es-toolkit/array/groupBy';
import { sumBy } from 'es-toolkit/math/sumBy';
import type { Pair, PairedPlayer, PairingTask } from './task.js';

/** What each flaw of a pairing costs. In a field of 256, one flaw outweighs any number of those below it. */
const COSTS = {
  repeatedBye: 2 ** 46,
  /** Someone would have had one side three times more than the other. */
  lopsidedSides: 2 ** 39,
  /** For each half point between the two, squared. */
  pointsApart: 2 ** 22,
  /** Both are due the same side. */
  sameSideDue: 2 ** 14,
  /** For each place away from the top half of a score group meeting its bottom half, in order. */
  placeApart: 1,
};
/** Edges weigh this less their cost. Sums of them stay whole numbers. */
const HEAVIEST = 2 ** 50;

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

function costOfMeeting(higher: Ranked, lower: Ranked): number {
  const halfPoints = 2 * (higher.points - lower.points);
  // The one who leans less gives way, and so leans further.
  const lean =
    higher.balance * lower.balance > 0
      ? Math.min(...[higher, lower].map(({ balance }) => Math.abs(balance)))
      : 0;
  // Across groups, the last of the higher meets the first of the lower.
  const places =
    halfPoints === 0
      ? Math.abs(lower.placeInGroup - higher.placeInGroup - Math.floor(higher.groupSize / 2))
      : higher.groupSize - 1 - higher.placeInGroup + lower.placeInGroup;
  return (
    (lean >= 2 ? COSTS.lopsidedSides : lean * COSTS.sameSideDue) +
    halfPoints ** 2 * COSTS.pointsApart +
    places * COSTS.placeApart
  );
}

/** The bye goes to the lowest in the ranking who has had the fewest. */
function costOfBye(ranked: readonly Ranked[], index: number): number {
  const { byes, points } = ranked[index] as Ranked;
  const halfPoints = 2 * (points - (ranked.at(-1)?.points ?? 0));
  return (
    byes * COSTS.repeatedBye +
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

/** The cheapest way to pair everyone, best table first. Null if two would have to meet again. */
export function pairSwiss({ players }: PairingTask): Pair[] | null {
  const ranked = rank(players);
  if (ranked.length < 2) return null;
  const bye = ranked.length;
  const edges: Parameters<typeof blossom>[0] = [];
  for (const [from, higher] of ranked.entries()) {
    for (const [to, lower] of ranked.entries())
      if (to > from && !higher.opponents.includes(lower.number))
        edges.push([from, to, HEAVIEST - costOfMeeting(higher, lower)]);
    if (bye % 2 === 1) edges.push([from, bye, HEAVIEST - costOfBye(ranked, from)]);
  }
  const partners = blossom(edges, true);
  if (ranked.some((_, index) => (partners[index] ?? -1) < 0)) return null;
  const pairs: Pair[] = [];
  for (const [index, higher] of ranked.entries()) {
    const partner = partners[index] as number;
    const lower = ranked[partner];
    if (lower && partner > index) pairs.push(chooseSides(higher, lower, pairs.length));
  }
  const withBye = ranked[partners[bye] ?? -1];
  return withBye ? [...pairs, [withBye.number, null]] : pairs;
}
