import { distance, type Hex } from '../../../kit/hex/hex.js';
import type { Board, Piece } from '../rules/board.js';
import { issueDrafts } from '../rules/commands.js';
import type { Errand } from '../rules/errand.js';
import { carryOut } from '../rules/movement.js';
import type { Order } from '../rules/orders.js';
import { stormsOf } from '../rules/storming.js';
import type { Mission } from './missions.js';
import type { Situation } from './situation.js';

/** Nothing further than this from a brigade can meet it this turn, except guns. */
const HORIZON = 5;

/** How one order would leave a brigade, if the enemy is where it is thought to be. */
export interface Trial {
  readonly order: Order;
  readonly board: Board;
  readonly errands: readonly Errand[];
  readonly storms: ReadonlyMap<Hex, Piece[]>;
}

/** The other units that have any bearing on a brigade's turn. */
export function bystandersOf({ board, side }: Situation, { units }: Mission): Piece[] {
  const hasGuns = units.some(({ kind }) => kind === 'artillery');
  const matters = (other: Piece): boolean =>
    (other.side !== side && (hasGuns || other.kind === 'artillery')) ||
    units.some(({ hex }) => distance(hex, other.hex) <= HORIZON);
  return board.units.filter((other) => !units.includes(other) && matters(other));
}

/** Moves copies of the brigade's units by the game's own rules. */
export function tryOrder(
  situation: Situation,
  { brigade: { name }, units }: Mission,
  bystanders: readonly Piece[],
  order: Order,
): Trial {
  const { side, lookout } = situation;
  const movers = units.map((unit) => ({ ...unit }));
  const board: Board = {
    ...situation.board,
    units: [...movers, ...bystanders],
    leaders: situation.board.leaders.filter(({ command }) => command === name).map((chief) => ({ ...chief })),
    orders: { ...situation.board.orders },
    drafts: { [name]: order },
    hesitant: new Set(),
    log: [],
  };
  issueDrafts(board, side);
  const errands = carryOut({ board, side, lookout }, movers);
  return { order, board, errands, storms: stormsOf(board, errands, []) };
}

/** Leaves the brigade where the trial did, so that the next brigade plans around it. */
export function adopt({ board, stormers, spoils }: Situation, { errands, storms }: Trial): void {
  for (const { unit, path } of errands) {
    board.units = board.units.map((other) =>
      other.id === unit.id && other.side === unit.side ? unit : other,
    );
    for (const hex of path) spoils.delete(hex);
  }
  for (const [hex, units] of storms) stormers.set(hex, [...(stormers.get(hex) ?? []), ...units]);
}
