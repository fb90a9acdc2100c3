import type { Hex } from '../../../kit/hex/hex.js';
import type { MoraleCause } from './checks.js';
import type { Mission } from './orders.js';
import type { Ammunition, Kind, Side } from './troops.js';

interface PlatoonEvent {
  readonly side: Side;
  readonly platoon: string;
}

interface SectionEvent {
  readonly side: Side;
  readonly section: string;
  readonly hex: Hex;
}

/** A section is shaken by a failed test, or with no test by rules 4.1, 7.2, 7.3 and 8.5. */
export type ShakeCause = MoraleCause | 'travelling' | 'repulsed' | 'beaten' | 'platoon';

export type Strike = 'bombardment' | 'air strike' | 'air defence';

/** Hits are counted from the attackers' side. */
export interface AssaultHits {
  readonly dealt: number;
  readonly taken: number;
}

/**
 * `side` is the side whose troops or support acted or were affected. A field that can be null is null for a viewer
 * who cannot know it.
 */
export type TurnEvent =
  /** A mission that had been in transit arrived. */
  | (PlatoonEvent & { readonly type: 'mission'; readonly mission: Mission })
  | (PlatoonEvent & { readonly type: 'declined'; readonly mission: Mission })
  | (PlatoonEvent & { readonly type: 'arrival'; readonly hex: Hex })
  /** Everyone sees that a shuttle came down. `hits` are those of air defence. */
  | {
      readonly type: 'landing';
      readonly side: Side;
      readonly platoon: string | null;
      readonly hex: Hex | null;
      readonly hits: number | null;
    }
  /** `hex` is where it fell. Everyone hears it. */
  | { readonly type: 'bombardment'; readonly side: Side; readonly hex: Hex; readonly aimedAt: Hex | null }
  /** Everyone sees it. */
  | {
      readonly type: 'air';
      readonly side: Side;
      readonly hex: Hex;
      readonly outcome: 'struck' | 'driven off' | 'shot down';
    }
  /** A bombardment, an air strike or air defence on a shuttle hit the section. */
  | (SectionEvent & { readonly type: 'struck'; readonly hits: number; readonly by: Strike })
  | {
      readonly type: 'fire';
      readonly side: Side;
      readonly from: Hex;
      readonly hex: Hex;
      readonly section: string | null;
      readonly target: string | null;
      readonly hits: number;
    }
  /** Everyone hears it, and learns who won. */
  | {
      readonly type: 'assault';
      readonly side: Side;
      readonly hex: Hex;
      readonly from: readonly Hex[];
      /** This is also null if the defenders retreated before the fight. */
      readonly hits: AssaultHits | null;
      readonly isWon: boolean;
    }
  | {
      readonly type: 'loss';
      readonly side: Side;
      readonly hex: Hex;
      readonly section: string | null;
      readonly kind: Kind;
      readonly stands: number;
      /** The section has no stands left. */
      readonly isLast: boolean | null;
      readonly isSurrender: boolean;
    }
  /** `hex` is where the section then stood. */
  | (SectionEvent & {
      readonly type: 'section';
      readonly news: 'shaken' | 'retreated' | 'recovered' | 'dug in' | 'left' | 'took command';
      /** Only `shaken` has one. */
      readonly cause?: ShakeCause;
    })
  | (PlatoonEvent & { readonly type: 'platoon'; readonly news: 'steady' | 'shaken' | 'broken' })
  | (SectionEvent & { readonly type: 'ammunition'; readonly isHeavy: boolean; readonly state: Ammunition })
  | { readonly type: 'hq lost'; readonly side: Side }
  | { readonly type: 'scan'; readonly side: Side; readonly hex: Hex; readonly found: number }
  /**
   * The side has no infantry platoon left to fight. Everyone learns of it, since it ends the battle (rule 11.1).
   * `forfeited` are the objectives that it held, and lost by that.
   */
  | { readonly type: 'collapse'; readonly side: Side; readonly forfeited: readonly Hex[] }
  /** The viewer learned that `side` holds it. */
  | { readonly type: 'objective'; readonly side: Side; readonly hex: Hex };

/** A report lists its events in this order. */
export const EVENT_ORDER: readonly TurnEvent['type'][] = [
  'mission',
  'declined',
  'arrival',
  'landing',
  'bombardment',
  'air',
  'struck',
  'fire',
  'assault',
  'loss',
  'hq lost',
  'platoon',
  'section',
  'ammunition',
  'scan',
  'objective',
  'collapse',
];
