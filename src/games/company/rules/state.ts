import type { Hex } from '../../../kit/hex/hex.js';
import type { Result } from '../../../kit/rules.js';
import type { Check, MoraleCause } from './checks.js';
import type { TurnEvent } from './events.js';
import type { Mission, Request, Support, Tactics } from './orders.js';
import type { Kind, Side, Stand } from './troops.js';

/** A `recalled` post waited for the others, and is now awaited again. */
export type PostStatus = 'working' | 'waiting' | 'recalled' | 'ready';

// A field that is not readonly is written only while a turn is resolved, and then on a copy.

export interface Section {
  readonly id: string;
  readonly side: Side;
  readonly platoon: string;
  readonly kind: Kind;
  /** This is null before the section arrives, and once it is destroyed or has left. */
  hex: Hex | null;
  stands: readonly Stand[];
  /** The first stand has taken this many hits. */
  hits: number;
  /** The section recovers at the end of this turn. It is null if the section is not shaken. */
  shakenUntil: number | null;
  /** This counts quiet turns on its goal, up to the number that digs it in. */
  digging: number;
  firedIn: number | null;
  isPinned: boolean;
  /** A scan found it last turn, and it has not moved since. */
  isScanned: boolean;
  /** It treats its Travel mission as Advance. */
  hasDeployed: boolean;
  /** The section has already been through this waypoint. */
  passed: Hex | null;
  tested: readonly MoraleCause[];
  trail: readonly Hex[];
}

export type SectionOnMap = Section & { hex: Hex };

export interface Platoon {
  readonly id: string;
  hasArrived: boolean;
  mission: Mission | null;
  tactics: Tactics;
  /** This mission was sent last turn, and arrives in this one. */
  transit: Mission | null;
  request: Request | null;
  /** The platoon has tested its morale for this many of the thresholds of rule 8.5. */
  tests: number;
  isBroken: boolean;
}

/** Holds the orders that a side has given this turn, keyed by platoon. */
export interface Draft {
  readonly missions: Readonly<Record<string, Mission | null>>;
  /** Tactics count only if the platoon ends up with the mission that they were set for. */
  readonly tactics: Readonly<Record<string, { readonly mission: Mission; readonly tactics: Tactics }>>;
  readonly requests: Readonly<Record<string, Request | null>>;
  readonly calls: Readonly<Record<Support, Hex | null>>;
}

export const EMPTY_DRAFT: Draft = {
  missions: {},
  tactics: {},
  requests: {},
  calls: { scan: null, bombard: null, air: null },
};

export interface Sighting {
  readonly hex: Hex;
  readonly kind: Kind;
  readonly stands: number;
  /** It would not be seen from afar if it kept quiet. */
  readonly isConcealed: boolean;
  /** This is empty if only a scan found the section. */
  readonly seenBy: readonly string[];
}

export interface KnownScore {
  /** Each objective has one entry. */
  readonly holders: readonly (Side | null)[];
  /** These are the points for the enemy losses that the side has seen. */
  readonly kills: number;
}

export interface Force {
  readonly side: Side;
  readonly platoons: readonly Platoon[];
  readonly sections: readonly Section[];
  draft: Draft;
  posts: Readonly<Record<string, PostStatus>>;
  /** A post has missed this turn's deadline, so nobody is recalled. */
  isTimeUp: boolean;
  hq: string | null;
  /** No mission can be sent in this turn. */
  cutOffIn: number | null;
  scans: number;
  bombardments: number;
  /** Each entry is the first turn in which that aircraft can strike, or null once it is shot down. */
  aircraft: readonly (number | null)[];
  incoming: Hex | null;
  sightings: readonly Sighting[];
  /** These are the sightings of the turn before, which have now reached every leader. */
  oldSightings: readonly Sighting[];
  /** This is the score as the side knew it before the last turn's events. */
  oldTally: KnownScore;
}

export interface WitnessedEvent {
  /** No detail of the event is hidden here. */
  readonly event: TurnEvent;
  /** These platoons know of the event at first hand. */
  readonly witnesses: Readonly<Record<Side, readonly string[]>>;
  readonly isPublic: boolean;
}

export interface TurnLog {
  /** Orders are stored as they would be typed. */
  readonly orders: Readonly<Record<Side, string>>;
  readonly rolls: string;
}

export interface CompanyState {
  readonly stage: 'setup' | 'play' | 'over';
  readonly rulesVersion: number;
  readonly scenario: string;
  /** This many turns have been resolved. */
  readonly turn: number;
  readonly rolled: number;
  readonly forces: Readonly<Record<Side, Force>>;
  /** Each objective has one entry. */
  readonly holders: readonly (Side | null)[];
  /** The public knows only of these holders. */
  readonly announced: readonly (Side | null)[];
  readonly happenings: readonly WitnessedEvent[];
  /** These are the last turn's morale tests, in the order that they were made. */
  readonly checks: readonly Check[];
  readonly placements: Readonly<Record<Side, string>>;
  readonly log: readonly TurnLog[];
  readonly result: Result<Side> | null;
}
