/** Two players, by their places in a list. */
export type Link = readonly [lower: number, higher: number];

/** Sets of players are bits of one number. With more players than this, 12 rounds cannot run out of pairings. */
export const MOST_LOOKED_AT = 26;
/** Proving that there is no way can take very long, and finding one seldom does. */
const MOST_STEPS = 20_000;

/** Finds a way for an even number of players to play that many rounds, using no link twice. Gives its first round. */
export function findRounds(size: number, links: readonly Link[], rounds: number): Link[] | null {
  const everyone = 2 ** size - 1;
  const unmet = new Int32Array(size);
  const toggle = (one: number, other: number): void => {
    unmet[one] = (unmet[one] ?? 0) ^ (1 << other);
  };
  const lowestOf = (players: number): number => 31 - Math.clz32(players & -players);
  const chosen: Link[] = [];
  let steps = 0;

  function search(unpaired: number): boolean {
    if (chosen.length === (rounds * size) / 2) return true;
    if (unpaired === 0) return search(everyone);
    const one = lowestOf(unpaired);
    for (let left = (unmet[one] ?? 0) & unpaired; left !== 0 && steps++ < MOST_STEPS; left &= left - 1) {
      const other = lowestOf(left);
      toggle(one, other);
      chosen.push([one, other]);
      if (search(unpaired ^ (1 << one) ^ (1 << other))) return true;
      chosen.pop();
      toggle(one, other);
    }
    return false;
  }

  for (const link of links) toggle(...link);
  return search(everyone) ? chosen.slice(0, size / 2) : null;
}
