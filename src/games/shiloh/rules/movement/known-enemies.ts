import type { Hex } from '../../../../kit/hex/hex.js';
import { type Board, type BoardUnit, computeZoneOfControl, troopsOf } from '../board.js';
import { enemyOf, type Side } from '../sides.js';
import { canSee } from '../view/sight.js';

/** The enemy troops that the moving side knows of. It learns of more as its units go. */
export class KnownEnemies {
  readonly units: BoardUnit[] = [];
  readonly hexes = new Set<Hex>();
  readonly zone = new Set<Hex>();
  #unseen: BoardUnit[];
  readonly #board: Board;

  constructor(board: Board, side: Side, sight: ReadonlySet<Hex>) {
    this.#board = board;
    this.#unseen = troopsOf(board, enemyOf(side));
    this.#spot((hex) => sight.has(hex));
  }

  lookFrom(observer: Hex): void {
    this.#spot((hex) => canSee(this.#board, observer, hex));
  }

  #spot(isSeen: (hex: Hex) => boolean): void {
    const spotted = this.#unseen.filter(({ hex }) => isSeen(hex));
    if (spotted.length === 0) return;
    this.#unseen = this.#unseen.filter((enemy) => !spotted.includes(enemy));
    this.units.push(...spotted);
    for (const { hex } of spotted) this.hexes.add(hex);
    for (const hex of computeZoneOfControl(this.#board.grid, spotted)) this.zone.add(hex);
  }
}
