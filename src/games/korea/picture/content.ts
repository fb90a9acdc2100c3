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

export interface CityStatus {
  readonly owner: Side | null;
  readonly isContested?: boolean;
  /** The scenario is won or lost here. */
  readonly isAim?: boolean;
}

/** A unit's squares from start to stop. A transfer by sea or air has two, which are not neighbours. */
export type Route = readonly Square[];

/** A standing order. */
export interface DrawnGoal {
  readonly from: readonly Square[];
  readonly to: Square;
}

export interface DrawnBattle {
  readonly number: number;
  /** The odds as text, such as `3-1`. */
  readonly odds: string;
  readonly attackers: readonly Square[];
  readonly defenders: readonly Square[];
  /** The selected battle is highlighted. */
  readonly isCurrent?: boolean;
}

/** A square that can be chosen, such as the end of a retreat, under a label of one or two characters. */
interface DrawnChoice {
  readonly square: Square;
  readonly label: string;
}

/** Where a battle was fought. */
interface BattleSite {
  readonly square: Square;
  /** The result's code, such as `DE`. */
  readonly result?: string;
}

/** All that a picture of the war shows, apart from the map itself. */
export interface MapContent {
  /** One line above the map, of about 40 characters. The strength of the armies is added beside it. */
  readonly header: string;
  /** One line below the map, of about 70 characters. Without one, the cities are counted there. */
  readonly footer?: string;
  readonly units: readonly Counter[];
  /** Has an entry for each of the map's cities, in order. */
  readonly cities: readonly CityStatus[];
  /** The part of the map that the scenario is played on. */
  readonly area?: Area;
  /** Where the picked unit can go. */
  readonly reach?: readonly Square[];
  /** Moves that are previewed, or just made. */
  readonly routes?: readonly Route[];
  readonly goals?: readonly DrawnGoal[];
  readonly battles?: readonly DrawnBattle[];
  readonly choices?: readonly DrawnChoice[];
  readonly sites?: readonly BattleSite[];
  /** A square that the player is steering. */
  readonly cursor?: Square;
}
