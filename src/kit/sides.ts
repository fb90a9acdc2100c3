interface TwoSides<Side extends string> {
  /** Keys come in the order of the sides, which stored states and records keep. */
  bySide<T>(make: (side: Side) => T): Record<Side, T>;
  opposite(side: Side): Side;
  /** Null for a viewer that is not a side, such as `public`. */
  sideOf(viewer: string): Side | null;
  /** Whose turn it is, in a game whose sides alternate. `turn` counts each side's turn, from 0. */
  moverOf(turn: number): Side;
}

export function twoSides<Side extends string>([first, second]: readonly [Side, Side]): TwoSides<Side> {
  return {
    bySide: <T>(make: (side: Side) => T) =>
      ({ [first]: make(first), [second]: make(second) }) as Record<Side, T>,
    opposite: (side) => (side === first ? second : first),
    sideOf: (viewer) => (viewer === first || viewer === second ? (viewer as Side) : null),
    moverOf: (turn) => (turn % 2 === 0 ? first : second),
  };
}

/** The number that players give an alternating turn: from 1, and shared by both sides' halves. */
export function roundOf(turn: number): number {
  return Math.floor(turn / 2) + 1;
}
