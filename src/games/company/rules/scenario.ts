import type { Field } from '../../../kit/hex/field.js';
import type { Hex } from '../../../kit/hex/hex.js';
import type { Grade, Kind, Side, Weapon } from './troops.js';

export const TERRAINS = ['open', 'hill', 'woods', 'buildings', 'river'] as const;
export type Terrain = (typeof TERRAINS)[number];
export type Battlefield = Field<Terrain>;

export const SPEEDS = ['Fast', 'Slow', 'Very Slow'] as const;

export interface Aircraft {
  readonly speed: (typeof SPEEDS)[number];
  readonly isAgile: boolean;
  readonly canLoiter: boolean;
}

interface SectionPlan {
  /** Ids such as `1a`, `tb`, `hq` and `truck` are unique within a side. */
  readonly id: string;
  readonly kind: Kind;
  /** Each stand has one entry. */
  readonly weapons: readonly (Weapon | null)[];
}

export type Entry =
  /** The default placement puts the platoon around `hex`. */
  | { readonly by: 'placement'; readonly hex: Hex }
  | { readonly by: 'road'; readonly hex: Hex; readonly turn: number }
  | { readonly by: 'shuttle' };

export interface PlatoonPlan {
  /** Typed orders use ids such as `1`, `tanks` and `hq`, which are unique within a side. */
  readonly id: string;
  /** Players read names such as `1 Platoon`, `Tank Platoon` and `HQ`. */
  readonly name: string;
  readonly type: 'infantry' | 'tanks' | 'hq';
  /** This post leads the platoon. */
  readonly post: string;
  readonly grade: Grade;
  readonly hasHma: boolean;
  readonly entry: Entry;
  readonly sections: readonly SectionPlan[];
}

export interface ForcePlan {
  /** The HQ comes last. */
  readonly platoons: readonly PlatoonPlan[];
  /** Troops may be placed in these hexes. A side that lands by shuttle has none. */
  readonly zone: readonly Hex[];
  readonly isDugIn: boolean;
  readonly scans: number;
  readonly bombardments: number;
  readonly aircraft: readonly Aircraft[];
}

export interface Objective {
  readonly name: string;
  readonly hex: Hex;
  readonly points: number;
  /** This side holds it at the start. */
  readonly holder: Side | null;
}

/** Everything in a scenario is known to everyone. */
export interface Scenario {
  readonly id: string;
  readonly name: string;
  readonly briefing: string;
  readonly turns: number;
  readonly field: Battlefield;
  readonly objectives: readonly Objective[];
  readonly forces: Readonly<Record<Side, ForcePlan>>;
}
