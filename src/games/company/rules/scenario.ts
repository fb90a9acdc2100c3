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

export interface SectionPlan {
  /** Unique within its side: `1a`, `tb`, `hq`, `truck`. */
  readonly id: string;
  readonly kind: Kind;
  /** One for each stand. */
  readonly weapons: readonly (Weapon | null)[];
}

export type Entry =
  /** `hex` is where the default placement gathers it. */
  | { readonly by: 'placement'; readonly hex: Hex }
  | { readonly by: 'road'; readonly hex: Hex; readonly turn: number }
  | { readonly by: 'shuttle' };

export interface PlatoonPlan {
  /** Unique within its side, and what typed orders call it: `1`, `2`, `tanks`, `hq`. */
  readonly id: string;
  /** `1 Platoon`, `Tank Platoon`, `HQ`. */
  readonly name: string;
  readonly type: 'infantry' | 'tanks' | 'hq';
  /** The post that leads it. */
  readonly post: string;
  readonly grade: Grade;
  readonly hasHma: boolean;
  readonly entry: Entry;
  readonly sections: readonly SectionPlan[];
}

export interface ForcePlan {
  /** The HQ comes last. */
  readonly platoons: readonly PlatoonPlan[];
  /** Where it may be placed. Empty for a side that lands. */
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
  /** At the start. */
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
