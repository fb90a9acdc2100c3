import { type Corner, isInArc } from '../../../kit/hex/directions.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import type { Board, Piece } from './board.js';
import type { Lookout } from './lookout.js';
import type { OrderKind, StandingOrder } from './orders.js';
import type { Side } from './sides.js';
import { type Formation, isRegiment, isTroops } from './units.js';
import { canReach } from './weapons.js';

/** A regiment that advances halts this near to an enemy that it can fire at. */
const FIREFIGHT_RANGE = 2;
/** Columns form line, and guns unlimber, this near to a seen enemy. */
const DEPLOYING_RANGE = 3;

/** One side's movement, while it is under way. */
export interface Manoeuvre {
  readonly board: Board;
  readonly side: Side;
  readonly lookout: Lookout;
}

/** Where a unit stands at some point of its move, and what it has spent to get there. */
export interface Stride {
  readonly hex: Hex;
  readonly facing: Corner;
  readonly formation: Formation;
  readonly spent: number;
}

/** One unit's share of its command's order. */
export interface Errand {
  readonly unit: Piece;
  readonly duty: OrderKind;
  readonly order: StandingOrder;
  readonly slot: Hex | null;
  /** The hexes that it has been in this turn, from its first. */
  readonly path: Hex[];
  spent: number;
  /** What is left of its way to the slot. */
  ahead: readonly Hex[];
  /** `crowded` can still go on, if friends make room. */
  state: 'going' | 'crowded' | 'halted';
  /** It has moved in line at night. */
  hasStumbled: boolean;
}

function hasFriends({ board, side }: Manoeuvre, hex: Hex, besides?: Piece): boolean {
  return board.units.some(
    (unit) => unit.hex === hex && unit.side === side && unit !== besides && isTroops(unit),
  );
}

/** Guns, wagons and leaders enter an enemy zone of control only to join troops. */
export function isTooHot(manoeuvre: Manoeuvre, hex: Hex): boolean {
  return manoeuvre.lookout.held.has(hex) || (manoeuvre.lookout.zone.has(hex) && !hasFriends(manoeuvre, hex));
}

export function isNearEnemy({ lookout }: Manoeuvre, hex: Hex): boolean {
  return lookout.foes.some((foe) => distance(hex, foe.hex) <= DEPLOYING_RANGE);
}

/** The known enemy hexes within `range` that the unit could fire at from `from`, if it faced them. */
export function marksFrom(manoeuvre: Manoeuvre, unit: Piece, from: Hex, range: number): Hex[] {
  const { board, lookout } = manoeuvre;
  const hasTroops = (hex: Hex): boolean => lookout.held.has(hex) || hasFriends(manoeuvre, hex, unit);
  return [...lookout.held].filter(
    (to) => distance(from, to) <= range && canReach(board, { weapon: unit.weapon, from, to, hasTroops }),
  );
}

export function engagingRange(unit: Piece): number {
  return unit.kind === 'artillery' ? DEPLOYING_RANGE : FIREFIGHT_RANGE;
}

/** Whether its order makes it stop here to fire. */
export function haltsAt(manoeuvre: Manoeuvre, { unit, duty }: Errand, { hex, facing }: Stride): boolean {
  const mayHalt = isRegiment(unit) ? duty === 'advance' : unit.kind === 'artillery' && duty !== 'retire';
  return (
    mayHalt && marksFrom(manoeuvre, unit, hex, engagingRange(unit)).some((mark) => isInArc(hex, facing, mark))
  );
}
