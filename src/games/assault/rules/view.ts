import type { Result } from '../../../kit/rules.js';
import { bySide, entriesOf, type Hex, type HexMap, opposite, type Side } from './board.js';
import type { Forces } from './moves.js';
import type { Fight, PieceType, Setup } from './pieces.js';
import type { Exposure, Piece, Position } from './position.js';

export type Viewer = Side | 'public' | 'all';

export interface SeenMove {
  readonly by: Side;
  readonly from: Hex | null;
  readonly to: Hex | null;
  readonly fight: Fight | null;
}

/** What a viewer is shown of one position. */
export interface Sighting {
  readonly viewer: Viewer;
  readonly ply: number;
  readonly toMove: Side | null;
  readonly result: Result<Side> | null;
  /** `null` is a piece of unknown type. */
  readonly pieces: Record<Side, HexMap<PieceType | null>>;
  readonly lost: Record<Side, readonly PieceType[]>;
  readonly last: SeenMove | null;
  /** Moves since the last fight. */
  readonly quietMoves: number;
}

/** An enemy that has left the viewer's sight. */
export interface Marker {
  readonly type: PieceType | null;
  /** The move that took it out of sight. */
  readonly ply: number;
}

/** A fight, as everyone saw it. */
export interface PastFight extends SeenMove {
  readonly ply: number;
  readonly fight: Fight;
}

export interface BattleView extends Sighting {
  readonly stage: 'battle';
  /** The markers of enemies that have left sight. The viewers `public` and `all` have none. */
  readonly lastSeen: HexMap<Marker>;
  /** Every fight, oldest first. */
  readonly fights: readonly PastFight[];
  /** The latest fight before the last move. */
  readonly earlierFight: PastFight | null;
  /** Where every fight took place, oldest first. Everyone sees a fight. */
  readonly fightSites: readonly Hex[];
}

export interface PlacementView {
  readonly stage: 'placement';
  readonly viewer: Viewer;
  readonly ready: Record<Side, boolean>;
  /** The viewer's own army, once they are ready. */
  readonly army: Setup | null;
}

export type AssaultView = PlacementView | BattleView;

export function forcesOf(view: Sighting, side: Side): Forces {
  return { own: view.pieces[side], enemy: view.pieces[opposite(side)] };
}

function exposureTo(viewer: Viewer, piece: Piece): Exposure {
  if (viewer === 'all' || viewer === piece.side) return 'known';
  return viewer === 'public' ? piece.toPublic : piece.toEnemy;
}

function seenMove({ last, board }: Position, viewer: Viewer): SeenMove | null {
  if (!last) return null;
  const arrived = board[last.to];
  const seenBefore = exposureTo(viewer, last.mover) !== 'hidden';
  const seenAfter =
    last.fight !== null || (arrived !== undefined && exposureTo(viewer, arrived) !== 'hidden');
  return {
    by: last.mover.side,
    from: seenBefore ? last.from : null,
    to: seenAfter ? last.to : null,
    fight: last.fight,
  };
}

export function sightingOf(position: Position, viewer: Viewer): Sighting {
  const pieces = bySide((): Partial<Record<Hex, PieceType | null>> => ({}));
  for (const [hex, piece] of entriesOf(position.board)) {
    const exposure = exposureTo(viewer, piece);
    if (exposure !== 'hidden') pieces[piece.side][hex] = exposure === 'known' ? piece.type : null;
  }
  const { ply, toMove, result, lost, quietMoves } = position;
  return { viewer, ply, toMove, result, pieces, lost, last: seenMove(position, viewer), quietMoves };
}
