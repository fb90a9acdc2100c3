import type { Result } from '../../../kit/rules.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import {
  bySide,
  entriesOf,
  type Hex,
  type HexMap,
  HOME_HEXES,
  hexMapOf,
  neighbours,
  OBJECTIVES,
  opposite,
  SIDE_NAMES,
  SIDES,
  type Side,
} from './board.js';
import { checkMove, type Move } from './moves.js';
import { ARMY, type Fight, fightBetween, type PieceType, type Setup } from './pieces.js';
import { sightOf } from './sight.js';

export const QUIET_MOVE_LIMIT = 200;

/** What a viewer knows of a piece: nothing, its hex, or its type as well. */
export type Exposure = 'hidden' | 'seen' | 'known';

export interface Piece {
  readonly side: Side;
  readonly type: PieceType;
  readonly toEnemy: Exposure;
  readonly toPublic: Exposure;
}

interface PlayedMove extends Move {
  /** The piece as it stood before the move. */
  readonly mover: Piece;
  readonly fight: Fight | null;
}

export interface Position {
  readonly board: HexMap<Piece>;
  readonly ply: number;
  readonly toMove: Side | null;
  readonly lost: Record<Side, readonly PieceType[]>;
  readonly quietMoves: number;
  readonly last: PlayedMove | null;
  readonly result: Result<Side> | null;
}

/** A board that can be changed in place, while a move is played. */
type Pieces = Map<Hex, Piece>;

function armyOf(pieces: Pieces, side: Side): HexMap<PieceType> {
  const own = [...pieces].filter(([, piece]) => piece.side === side);
  return hexMapOf(own.map(([hex, piece]) => [hex, piece.type]));
}

function exposureInSight(before: Exposure, revealed: boolean): Exposure {
  return revealed || before === 'known' ? 'known' : 'seen';
}

/** Rules 12 to 16: works out afresh who sees and knows each piece. */
function updateExposures(pieces: Pieces, foughtOver: Hex | null): HexMap<Piece> {
  const sight = bySide((side) => sightOf(armyOf(pieces, side)));
  return hexMapOf(
    [...pieces].map(([hex, piece]): [Hex, Piece] => {
      const { side, type } = piece;
      const enemy = opposite(side);
      if (!sight[enemy].has(hex)) return [hex, { side, type, toEnemy: 'hidden', toPublic: 'hidden' }];
      const touching = neighbours(hex).filter((near) => pieces.get(near)?.side === enemy);
      const scouted = touching.some((near) => pieces.get(near)?.type === 'SC');
      const fought = hex === foughtOver;
      const toEnemy = exposureInSight(piece.toEnemy, fought || scouted);
      const toPublic = touching.length > 0 ? exposureInSight(piece.toPublic, fought) : 'hidden';
      return [hex, { side, type, toEnemy, toPublic }];
    }),
  );
}

export function startingPosition(setups: Record<Side, Setup>, first: Side): Position {
  const pieces: Pieces = new Map();
  for (const side of SIDES) {
    HOME_HEXES[side].forEach((hex, index) => {
      const type = setups[side][index];
      if (type) pieces.set(hex, { side, type, toEnemy: 'hidden', toPublic: 'hidden' });
    });
  }
  const lost = { south: [], north: [] };
  return {
    board: updateExposures(pieces, null),
    ply: 0,
    toMove: first,
    lost,
    quietMoves: 0,
    last: null,
    result: null,
  };
}

/** Applies rules 17 to 20, in their order. */
function findResult(board: HexMap<Piece>, lost: Position['lost'], quietMoves: number): Result<Side> | null {
  const holder = SIDES.find(
    (side) => OBJECTIVES[side].filter((hex) => board[hex]?.side === side).length >= 2,
  );
  if (holder) return { winner: holder, reason: 'objectives' };
  const left = bySide((side) => ARMY.length - lost[side].length);
  if (left.south <= 1 && left.north <= 1) return { winner: null, reason: 'exhaustion' };
  const wipedOut = SIDES.find((side) => left[side] === 0);
  if (wipedOut) return { winner: opposite(wipedOut), reason: 'elimination' };
  return quietMoves >= QUIET_MOVE_LIMIT ? { winner: null, reason: 'stalemate' } : null;
}

export function play(position: Position, side: Side, move: Move): Checked<Position> {
  if (position.toMove === null) return refuse('The match is over, so nothing moves any more.');
  if (position.toMove !== side) {
    return refuse(
      `It is not your turn: the sides alternate, and ${SIDE_NAMES[position.toMove]} is to move.`,
      8,
    );
  }
  const enemy = opposite(side);
  const pieces: Pieces = new Map(entriesOf(position.board));
  const checked = checkMove({ own: armyOf(pieces, side), enemy: armyOf(pieces, enemy) }, move);
  if (!checked.ok) return checked;

  const { from, to } = move;
  const [mover, defender] = [pieces.get(from), pieces.get(to)];
  if (!mover) throw new Error('A checked move starts on a piece');
  const fight = defender ? fightBetween(mover.type, defender.type) : null;
  const survivor = [mover, defender].find(
    (piece) => !fight || fight.survivor === (piece === mover ? 'attacker' : 'defender'),
  );
  const fallen = fight ? [mover, defender].filter((piece) => piece !== survivor) : [];

  pieces.delete(from);
  if (survivor) pieces.set(to, survivor);
  else pieces.delete(to);
  const board = updateExposures(pieces, fight ? to : null);
  const lost = bySide((loser) => [
    ...position.lost[loser],
    ...fallen.flatMap((piece) => (piece?.side === loser ? [piece.type] : [])),
  ]);
  const quietMoves = fight ? 0 : position.quietMoves + 1;
  const result = findResult(board, lost, quietMoves);
  const last = { from, to, mover, fight };
  return allow({
    board,
    ply: position.ply + 1,
    toMove: result ? null : enemy,
    lost,
    quietMoves,
    last,
    result,
  });
}
