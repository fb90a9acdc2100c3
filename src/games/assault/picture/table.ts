import { HEXES, type Hex, hexesOf, OBJECTIVES, SIDES, type Side, sideOf } from '../rules/board.js';
import { sightOf } from '../rules/sight.js';
import type { BattleView } from '../rules/view.js';
import { type Choice, choiceOf } from './choice.js';
import type { Route } from './routes.js';

/** A view, with what both its picture and its description need to know. */
export interface Table {
  readonly view: BattleView;
  readonly bottom: Side;
  readonly sight: ReadonlySet<Hex>;
  readonly occupied: readonly Hex[];
  /** Hexes that show something in place of their name. */
  readonly covered: ReadonlySet<Hex>;
  readonly choice: Choice | null;
  readonly routes: readonly Route[];
  readonly isPaused: boolean;
}

export function tableOf(
  view: BattleView,
  picked: Hex | null,
  routes: readonly Route[],
  isPaused = false,
): Table {
  const side = sideOf(view.viewer);
  const occupied = SIDES.flatMap((each) => hexesOf(view.pieces[each]));
  const sight = side ? sightOf(view.pieces[side]) : new Set(view.viewer === 'all' ? HEXES : occupied);
  const choice = choiceOf(view, picked);
  const covered = new Set([...occupied, ...hexesOf(view.lastSeen), ...(choice?.moves ?? [])]);
  return { view, bottom: side ?? 'south', sight, occupied, covered, choice, routes, isPaused };
}

/** The objectives that a side is seen to hold. */
export function heldBy(side: Side, { pieces }: BattleView): Hex[] {
  return OBJECTIVES[side].filter((hex) => pieces[side][hex] !== undefined);
}

/** Every hex where there has been a fight, in board order. */
export function foughtOver({ fightSites }: BattleView): Hex[] {
  return HEXES.filter((hex) => fightSites.includes(hex));
}
