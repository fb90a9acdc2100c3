import type { Hex } from '../../../kit/hex/hex.js';
import type { Mission } from './orders.js';
import type { Ammunition, Kind, Side } from './troops.js';

interface OfPlatoon {
  readonly side: Side;
  readonly platoon: string;
}

interface OfSection {
  readonly side: Side;
  readonly section: string;
  readonly hex: Hex;
}

/** The hits of an assault, as the attackers count them. */
export interface Exchange {
  readonly dealt: number;
  readonly taken: number;
}

/**
 * Something that happened in a turn. `side` is whose troops or support did it, or had it happen to them.
 * A name or number that may be null is null for a viewer who cannot know it.
 */
export type TurnEvent =
  /** A mission that had been in transit arrived. */
  | (OfPlatoon & { readonly type: 'mission'; readonly mission: Mission })
  | (OfPlatoon & { readonly type: 'declined'; readonly mission: Mission })
  | (OfPlatoon & { readonly type: 'arrival'; readonly hex: Hex })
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
  /** Hits from a bombardment, an air strike, or air defence on a shuttle. */
  | (OfSection & { readonly type: 'struck'; readonly hits: number })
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
      /** Null also if the defenders fled before the fight. */
      readonly hits: Exchange | null;
      readonly isWon: boolean;
    }
  | {
      readonly type: 'loss';
      readonly side: Side;
      readonly hex: Hex;
      readonly section: string | null;
      readonly kind: Kind;
      readonly stands: number;
      /** The section has no more. */
      readonly isLast: boolean | null;
      readonly isSurrender: boolean;
    }
  /** `hex` is where the section then stood. */
  | (OfSection & {
      readonly type: 'section';
      readonly news: 'shaken' | 'retreated' | 'recovered' | 'dug in' | 'left' | 'took command';
    })
  | (OfPlatoon & { readonly type: 'platoon'; readonly news: 'steady' | 'shaken' | 'broken' })
  | (OfSection & { readonly type: 'ammunition'; readonly isHeavy: boolean; readonly state: Ammunition })
  | { readonly type: 'hq lost'; readonly side: Side }
  | { readonly type: 'scan'; readonly side: Side; readonly hex: Hex; readonly found: number }
  /** Rule 11.1: it has no infantry platoon left in the fight. Everyone hears of it, since it ends the battle. */
  | { readonly type: 'collapse'; readonly side: Side }
  /** The viewer learned that `side` holds it. */
  | { readonly type: 'objective'; readonly side: Side; readonly hex: Hex };

/** The order of a report. */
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
