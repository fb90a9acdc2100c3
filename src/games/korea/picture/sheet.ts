import type { Square } from '../rules/map.js';
import type { Area } from '../rules/theatre.js';
import type { Side, UnitType } from '../rules/units.js';

export const ZOOMS = [1, 2, 4, 8, 12] as const;
export type Zoom = (typeof ZOOMS)[number];

export interface Camera {
  readonly centre: Square;
  readonly zoom: Zoom;
}

export interface Counter {
  readonly side: Side;
  readonly type: UnitType;
  readonly number: number;
  readonly square: Square;
  readonly hasMoved?: boolean;
  readonly mustAttack?: boolean;
  readonly isPicked?: boolean;
}

export interface Holding {
  readonly owner: Side | null;
  readonly isContested?: boolean;
  /** The scenario is won or lost here. */
  readonly isAim?: boolean;
}

/** Squares from where a unit stands to where it stops. A leap, by sea or air, is two that are not neighbours. */
export type Route = readonly Square[];

/** A standing order. */
export interface Goal {
  readonly from: readonly Square[];
  readonly to: Square;
}

export interface Battle {
  readonly number: number;
  /** Such as `3-1`. */
  readonly odds: string;
  readonly attackers: readonly Square[];
  readonly defenders: readonly Square[];
  /** It is the one in hand, so it stands out from the others. */
  readonly isCurrent?: boolean;
}

/** A square that can be chosen, such as the end of a retreat, under a label of one or two characters. */
export interface Choice {
  readonly square: Square;
  readonly label: string;
}

/** Where a battle was fought. */
export interface Site {
  readonly square: Square;
  /** Such as `DE`. */
  readonly result?: string;
}

/** All that a picture of the war shows, apart from the map itself. */
export interface Sheet {
  /** One line above the map, of about 40 characters. The strength of the armies is added beside it. */
  readonly header: string;
  /** One line below it, of about 70. Without one, the cities are counted there. */
  readonly footer?: string;
  readonly units: readonly Counter[];
  /** In the order of the map's cities. */
  readonly cities: readonly Holding[];
  /** The part of the map that the scenario is played on. */
  readonly area?: Area;
  /** Where the picked unit can go. */
  readonly reach?: readonly Square[];
  /** Moves that are previewed, or just made. */
  readonly routes?: readonly Route[];
  readonly goals?: readonly Goal[];
  readonly battles?: readonly Battle[];
  readonly choices?: readonly Choice[];
  readonly sites?: readonly Site[];
  /** A square that the player is steering. */
  readonly cursor?: Square;
}
