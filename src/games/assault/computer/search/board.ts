import { CELL_COUNT, GOALS, NONE, near, originOf, POSTS, targetOf } from '../grid.js';
import { KINDS, outcome, SCOUT } from '../kinds.js';
import { type Appraisal, appraise } from '../worth.js';

/** 0 plays up the board, as the computer does, and 1 down it. */
export type Player = 0 | 1;
export const DRAWN = 2;
export type Ending = Player | typeof DRAWN | null;

export function rival(player: Player): Player {
  return player === 0 ? 1 : 0;
}

export function goalsOf(player: Player): readonly number[] {
  return player === 0 ? GOALS : POSTS;
}

/** A whole position, made to be copied and played on many thousand times a second. */
export class Board {
  /** A kind or `NONE` for each cell. */
  readonly armies: readonly [Int8Array, Int8Array] = [new Int8Array(CELL_COUNT), new Int8Array(CELL_COUNT)];
  /** 1 where the other side has learned the piece's type. Unlike a view, a player remembers. */
  readonly revealed = new Uint8Array(CELL_COUNT);
  /** The count of each kind. */
  readonly left: readonly [number[], number[]] = [KINDS.map(() => 0), KINDS.map(() => 0)];
  /** The cells that each side stands on, in no order. */
  readonly pieces: readonly [number[], number[]] = [[], []];
  private appraisals: readonly [Appraisal, Appraisal] | null = null;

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
    this.appraisals = null;
  }

  copy(other: Board): void {
    this.copySide(other, 0);
    this.copySide(other, 1);
    this.revealed.set(other.revealed);
    this.appraisals = other.appraised();
  }

  put(player: Player, cell: number, kind: number, revealed: boolean): void {
    this.armies[player][cell] = kind;
    this.left[player][kind] = (this.left[player][kind] ?? 0) + 1;
    this.pieces[player].push(cell);
    this.revealed[cell] = Number(revealed);
    this.appraisals = null;
  }

  /** The move must be legal. */
  play(player: Player, move: number): void {
    const from = originOf(move);
    const to = targetOf(move);
    const own = this.armies[player];
    const enemy = this.armies[rival(player)];
    const kind = own[from] ?? NONE;
    const defender = enemy[to] ?? NONE;
    this.revealed[to] = defender === NONE ? (this.revealed[from] ?? 0) : 1;
    if (defender !== NONE) {
      const result = outcome(kind, defender);
      if (result >= 0) this.remove(rival(player), to);
      if (result <= 0) {
        this.remove(player, from);
        return;
      }
    }
    own[from] = NONE;
    own[to] = kind;
    const pieces = this.pieces[player];
    pieces[pieces.indexOf(from)] = to;
    for (const other of near(to)) {
      if (enemy[other] === SCOUT) this.revealed[to] = 1;
      if (kind === SCOUT && enemy[other] !== NONE) this.revealed[other] = 1;
    }
  }

  /** What each side's kinds are worth, with these armies left. */
  appraised(): readonly [Appraisal, Appraisal] {
    const { left } = this;
    this.appraisals ??= [appraise(left[0], left[1]), appraise(left[1], left[0])];
    return this.appraisals;
  }

  held(player: Player): number {
    const army = this.armies[player];
    let held = 0;
    for (const goal of goalsOf(player)) if (army[goal] !== NONE) held++;
    return held;
  }

  /** Rules 17 to 19. */
  ending(): Ending {
    if (this.held(0) >= 2) return 0;
    if (this.held(1) >= 2) return 1;
    const first = this.pieces[0].length;
    const second = this.pieces[1].length;
    if (first <= 1 && second <= 1) return DRAWN;
    if (first === 0) return 1;
    return second === 0 ? 0 : null;
  }

  private copySide(other: Board, player: Player): void {
    this.armies[player].set(other.armies[player]);
    copyNumbers(other.left[player], this.left[player]);
    copyNumbers(other.pieces[player], this.pieces[player]);
  }

  private remove(player: Player, cell: number): void {
    const kind = this.armies[player][cell] ?? NONE;
    this.left[player][kind] = (this.left[player][kind] ?? 0) - 1;
    this.armies[player][cell] = NONE;
    const pieces = this.pieces[player];
    pieces[pieces.indexOf(cell)] = pieces.at(-1) ?? NONE;
    pieces.pop();
    this.appraisals = null;
  }
}

function copyNumbers(source: readonly number[], target: number[]): void {
  for (let at = 0; at < source.length; at++) target[at] = source[at] ?? 0;
  while (target.length > source.length) target.pop();
}
