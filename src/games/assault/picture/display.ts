import { HEXES, type Hex, hexesOf, OBJECTIVES, SIDES, type Side, sideOf } from '../rules/board.js';
import { destinations } from '../rules/moves.js';
import type { PieceType } from '../rules/pieces.js';
import { sightOf } from '../rules/sight.js';
import { type BattleView, forcesOf } from '../rules/view.js';
import type { Route } from './parts/routes.js';

/** A picked piece, and where it may go. */
interface Selection {
  readonly from: Hex;
  readonly type: PieceType;
  readonly moves: readonly Hex[];
  readonly attacks: readonly Hex[];
}

/** Only a player can pick, only their own piece, and only while the battle lasts. */
function findSelection(view: BattleView, from: Hex | null): Selection | null {
  const side = sideOf(view.viewer);
  const type = side && from && view.pieces[side][from];
  if (!side || !from || !type || view.result) return null;
  const forces = forcesOf(view, side);
  const hexes = destinations(forces, from);
  return {
    from,
    type,
    moves: hexes.filter((hex) => forces.enemy[hex] === undefined),
    attacks: hexes.filter((hex) => forces.enemy[hex] !== undefined),
  };
}

/** A view, with what both its picture and its description need to know. */
export interface BattleDisplay {
  readonly view: BattleView;
  readonly bottom: Side;
  readonly sight: ReadonlySet<Hex>;
  readonly occupied: readonly Hex[];
  /** Hexes that show something in place of their name. */
  readonly covered: ReadonlySet<Hex>;
  readonly selection: Selection | null;
  readonly routes: readonly Route[];
  readonly isPaused: boolean;
}

export function prepareDisplay(
  view: BattleView,
  picked: Hex | null,
  routes: readonly Route[],
  isPaused = false,
): BattleDisplay {
  const side = sideOf(view.viewer);
  const occupied = SIDES.flatMap((each) => hexesOf(view.pieces[each]));
  const sight = side ? sightOf(view.pieces[side]) : new Set(view.viewer === 'all' ? HEXES : occupied);
  const selection = findSelection(view, picked);
  const covered = new Set([...occupied, ...hexesOf(view.lastSeen), ...(selection?.moves ?? [])]);
  return { view, bottom: side ?? 'south', sight, occupied, covered, selection, routes, isPaused };
}

/** The objectives that a side is seen to hold. */
export function heldBy(side: Side, { pieces }: BattleView): Hex[] {
  return OBJECTIVES[side].filter((hex) => pieces[side][hex] !== undefined);
}

/** Lists every hex where there has been a fight, in board order. */
export function listFightSites({ fightSites }: BattleView): Hex[] {
  return HEXES.filter((hex) => fightSites.includes(hex));
}
