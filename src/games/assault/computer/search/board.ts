import { adjacent, CELL_COUNT, GOALS, HOME_GOALS, NONE, originOf, targetOf } from '../grid.js';
import { fightResult, KINDS, SCOUT } from '../kinds.js';
import { type KindValues, valueArmy } from '../values.js';

/** Player 0 is the computer, which plays up the board. Player 1 plays down it. */
export type PlayerIndex = 0 | 1;
export const DRAWN = 2;
export type Ending = PlayerIndex | typeof DRAWN | null;

export function opponentOf(player: PlayerIndex): PlayerIndex {
  return player === 0 ? 1 : 0;
}

export function goalsOf(player: PlayerIndex): readonly number[] {
  return player === 0 ? GOALS : HOME_GOALS;
}

/** A whole position, made to be copied and played on many thousand times a second. */
export class Board {
  /** A kind or `NONE` for each cell. */
  readonly armies: readonly [Int8Array, Int8Array] = [new Int8Array(CELL_COUNT), new Int8Array(CELL_COUNT)];
  /** This is 1 where the other side has learned the piece's type. It stays 1 when the piece leaves sight. */
  readonly revealed = new Uint8Array(CELL_COUNT);
  /** The count of each kind. */
  readonly left: readonly [number[], number[]] = [KINDS.map(() => 0), KINDS.map(() => 0)];
  /** The cells that each side stands on, in no order. */
  readonly pieces: readonly [number[], number[]] = [[], []];
  private cachedValues: readonly [KindValues, KindValues] | null = null;

  constructor() {
    this.clear();
  }

  clear(): void {
    for (const player of [0, 1] as const) {
      this.armies[player].fill(NONE);
      this.left[player].fill(0);
      this.pieces[player].length = 0;
    }
    this.revealed.fill(0);
    this.cachedValues = null;
  }

  copy(other: Board): void {
    this.copySide(other, 0);
    this.copySide(other, 1);
    this.revealed.set(other.revealed);
    this.cachedValues = other.kindValues();
  }

  put(player: PlayerIndex, cell: number, kind: number, revealed: boolean): void {
    this.armies[player][cell] = kind;
    this.left[player][kind] = (this.left[player][kind] ?? 0) + 1;
    this.pieces[player].push(cell);
    this.revealed[cell] = Number(revealed);
    this.cachedValues = null;
  }

  /** The move must be legal. */
  play(player: PlayerIndex, move: number): void {
    const from = originOf(move);
    const to = targetOf(move);
    const own = this.armies[player];
    const enemy = this.armies[opponentOf(player)];
    const kind = own[from] ?? NONE;
    const defender = enemy[to] ?? NONE;
    this.revealed[to] = defender === NONE ? (this.revealed[from] ?? 0) : 1;
    if (defender !== NONE) {
      const result = fightResult(kind, defender);
      if (result >= 0) this.remove(opponentOf(player), to);
      if (result <= 0) {
        this.remove(player, from);
        return;
      }
    }
    own[from] = NONE;
    own[to] = kind;
    const pieces = this.pieces[player];
    pieces[pieces.indexOf(from)] = to;
    for (const other of adjacent(to)) {
      if (enemy[other] === SCOUT) this.revealed[to] = 1;
      if (kind === SCOUT && enemy[other] !== NONE) this.revealed[other] = 1;
    }
  }

  /** Gives the values of each side's kinds, with these armies left. */
  kindValues(): readonly [KindValues, KindValues] {
    const { left } = this;
    this.cachedValues ??= [valueArmy(left[0], left[1]), valueArmy(left[1], left[0])];
    return this.cachedValues;
  }

  held(player: PlayerIndex): number {
    const army = this.armies[player];
    let held = 0;
    for (const goal of goalsOf(player)) if (army[goal] !== NONE) held++;
    return held;
  }

  /** Applies rules 17 to 19. */
  ending(): Ending {
    if (this.held(0) >= 2) return 0;
    if (this.held(1) >= 2) return 1;
    const first = this.pieces[0].length;
    const second = this.pieces[1].length;
    if (first <= 1 && second <= 1) return DRAWN;
    if (first === 0) return 1;
    return second === 0 ? 0 : null;
  }

  private copySide(other: Board, player: PlayerIndex): void {
    this.armies[player].set(other.armies[player]);
    copyNumbers(other.left[player], this.left[player]);
    copyNumbers(other.pieces[player], this.pieces[player]);
  }

  private remove(player: PlayerIndex, cell: number): void {
    const kind = this.armies[player][cell] ?? NONE;
    this.left[player][kind] = (this.left[player][kind] ?? 0) - 1;
    this.armies[player][cell] = NONE;
    const pieces = this.pieces[player];
    pieces[pieces.indexOf(cell)] = pieces.at(-1) ?? NONE;
    pieces.pop();
    this.cachedValues = null;
  }
}

function copyNumbers(source: readonly number[], target: number[]): void {
  for (let at = 0; at < source.length; at++) target[at] = source[at] ?? 0;
  while (target.length > source.length) target.pop();
}
