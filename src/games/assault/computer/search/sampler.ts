import { type Chance, drawIndex } from '../../../../kit/chance.js';
import type { Beliefs } from '../beliefs/beliefs.js';
import type { Track } from '../beliefs/track.js';
import { CELL_COUNT, CELLS, NONE, stepsToHomeGoal } from '../grid.js';
import { KIND_COUNT, UNKNOWN } from '../kinds.js';
import type { Board } from './board.js';

const NEARLY_CERTAIN = 0.9;
const TRIES_AT_A_PLACE = 4;

interface EnemyPiece {
  readonly track: Track;
  /** The kind that the view shows, or `UNKNOWN`. */
  readonly shown: number;
  readonly certainty: number;
}

/** Samples whole boards that agree with the present view, the losses and the beliefs. */
export class Sampler {
  private readonly enemies: EnemyPiece[];
  private readonly pieces: number[];
  private readonly unshown: number[];
  private readonly unassigned = new Float64Array(KIND_COUNT);
  private readonly kindOdds = new Float64Array(KIND_COUNT);
  private readonly cellOdds = new Float64Array(CELL_COUNT);

  constructor(
    private readonly beliefs: Beliefs,
    private readonly chance: Chance,
  ) {
    const { own, enemy, enemyLeft } = beliefs.now;
    this.pieces = CELLS.filter((cell) => own[cell] !== NONE);
    this.unshown = [...enemyLeft];
    this.enemies = beliefs.tracks.map((track) => {
      const shown = track.cell === NONE ? UNKNOWN : (enemy[track.cell] ?? UNKNOWN);
      if (shown !== UNKNOWN) this.unshown[shown] = Math.max(0, (this.unshown[shown] ?? 0) - 1);
      return { track, shown, certainty: Math.max(...track.kindChances) };
    });
    // Whatever is drawn last must take what is left, so the surest go first, and then those in sight.
    const rank = ({ track, certainty }: EnemyPiece): number =>
      2 * Number(certainty > NEARLY_CERTAIN) + Number(track.cell !== NONE);
    this.enemies.sort((a, b) => rank(b) - rank(a));
  }

  sampleInto(board: Board): void {
    const { now, exposed } = this.beliefs;
    board.clear();
    for (const cell of this.pieces) {
      const known = exposed[cell] ?? 0;
      board.put(0, cell, now.own[cell] ?? NONE, known > 0 && this.chance() < known);
    }
    this.unassigned.set(this.unshown);
    let isHomeGoalHeld = this.enemies.some(
      ({ track }) => track.cell !== NONE && stepsToHomeGoal(track.cell) === 0,
    );
    for (const { track, shown, certainty } of this.enemies) {
      const cell: number = track.cell === NONE ? this.drawCell(track, board, isHomeGoalHeld) : track.cell;
      if (cell === NONE) continue;
      isHomeGoalHeld ||= stepsToHomeGoal(cell) === 0;
      board.put(1, cell, shown === UNKNOWN ? this.drawKind(track) : shown, certainty > NEARLY_CERTAIN);
    }
  }

  private drawKind({ kindChances }: Track): number {
    const { unassigned, kindOdds, unshown } = this;
    for (let kind = 0; kind < KIND_COUNT; kind++) {
      kindOdds[kind] =
        (((kindChances[kind] ?? 0) + Number.EPSILON) * (unassigned[kind] ?? 0)) / (unshown[kind] || 1);
    }
    const kind = drawIndex(kindOdds, this.chance);
    unassigned[kind] = Math.max(0, (unassigned[kind] ?? 0) - 1);
    return kind;
  }

  /** Two enemies on objectives would have ended the match. */
  private isOpen(cell: number, board: Board, isHomeGoalHeld: boolean): boolean {
    if (this.beliefs.sight[cell] || this.beliefs.now.enemy[cell] !== NONE) return false;
    return board.armies[1][cell] === NONE && !(isHomeGoalHeld && stepsToHomeGoal(cell) === 0);
  }

  private drawCell({ cellChances }: Track, board: Board, isHomeGoalHeld: boolean): number {
    for (let attempt = 0; attempt < TRIES_AT_A_PLACE; attempt++) {
      let rest = this.chance();
      let cell = CELL_COUNT - 1;
      for (; cell > 0 && rest >= (cellChances[cell] ?? 0); cell--) rest -= cellChances[cell] ?? 0;
      if (this.isOpen(cell, board, isHomeGoalHeld)) return cell;
    }
    for (let cell = 0; cell < CELL_COUNT; cell++) {
      this.cellOdds[cell] = this.isOpen(cell, board, isHomeGoalHeld)
        ? (cellChances[cell] ?? 0) + Number.EPSILON
        : 0;
    }
    const cell = drawIndex(this.cellOdds, this.chance);
    return this.isOpen(cell, board, isHomeGoalHeld) ? cell : NONE;
  }
}
