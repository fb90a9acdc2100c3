import type { Hex } from '../../../kit/hex/hex.js';
import { type Board, type Piece, troopsOf, zoneOf } from './board.js';
import { enemyOf, type Side } from './sides.js';
import { canSee } from './sight.js';

/** The enemy troops that the moving side knows of. It learns of more as its units go. */
export class Lookout {
  readonly foes: Piece[] = [];
  /** Where they stand, which is closed. */
  readonly held = new Set<Hex>();
  readonly zone = new Set<Hex>();
  #unseen: Piece[];
  readonly #board: Board;

  constructor(board: Board, side: Side, sight: ReadonlySet<Hex>) {
    this.#board = board;
    this.#unseen = troopsOf(board, enemyOf(side));
    this.#spot((hex) => sight.has(hex));
  }

  lookFrom(eye: Hex): void {
    this.#spot((hex) => canSee(this.#board, eye, hex));
  }

  #spot(isSeen: (hex: Hex) => boolean): void {
    const spotted = this.#unseen.filter(({ hex }) => isSeen(hex));
    if (spotted.length === 0) return;
    this.#unseen = this.#unseen.filter((foe) => !spotted.includes(foe));
    this.foes.push(...spotted);
    for (const { hex } of spotted) this.held.add(hex);
    for (const hex of zoneOf(this.#board.grid, spotted)) this.zone.add(hex);
  }
}
