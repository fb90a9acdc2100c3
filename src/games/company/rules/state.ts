import type { Hex } from '../../../kit/hex/hex.js';
import type { Result } from '../../../kit/rules.js';
import type { TurnEvent } from './events.js';
import type { Mission, Request, Support, Tactics } from './orders.js';
import type { Kind, Side, Stand } from './troops.js';
import type { PostStatus } from './view.js';

// A field that is not readonly is written only while a turn is resolved, and then on a copy.

/** The conditions of rule 8.3, each of which a section tests for once. */
export type Trial = 'fired on' | 'assaults' | 'assaulted' | 'loses a stand';

export interface Section {
  readonly id: string;
  readonly side: Side;
  readonly platoon: string;
  readonly kind: Kind;
  /** Null before it arrives, and once it is destroyed or has left. */
  hex: Hex | null;
  stands: readonly Stand[];
  /** On the first stand. */
  hits: number;
  /** The turn at whose end it recovers, or null if it is not shaken. */
  shakenUntil: number | null;
  /** Quiet turns spent on its goal, up to the number that digs it in. */
  digging: number;
  firedIn: number | null;
  isPinned: boolean;
  /** A scan found it last turn, and it has not moved since. */
  isScanned: boolean;
  /** It treats its Travel mission as Advance. */
  hasDeployed: boolean;
  /** The waypoint that it has already been through. */
  passed: Hex | null;
  tested: readonly Trial[];
  trail: readonly Hex[];
}

export type Fielded = Section & { hex: Hex };

export interface Platoon {
  readonly id: string;
  hasArrived: boolean;
  mission: Mission | null;
  tactics: Tactics;
  /** Sent last turn, to arrive in this one. */
  transit: Mission | null;
  request: Request | null;
  /** How many of the thresholds of rule 8.5 it has tested for. */
  tests: number;
  isBroken: boolean;
}

/** What a side has been told this turn, by platoon. */
export interface Draft {
  readonly missions: Readonly<Record<string, Mission | null>>;
  /** They count only if the platoon ends up with the mission that they were made for. */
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
  /** None if only a scan found it. */
  readonly seenBy: readonly string[];
}

/** What a side has worked out of the score. */
export interface Tally {
  /** For each objective. */
  readonly holders: readonly (Side | null)[];
  /** Points for the enemy losses that it has seen. */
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
  /** The turn in which no mission can be sent. */
  cutOffIn: number | null;
  scans: number;
  bombardments: number;
  /** For each aircraft, the first turn in which it can strike, or null once it is shot down. */
  aircraft: readonly (number | null)[];
  incoming: Hex | null;
  sightings: readonly Sighting[];
  /** Those of the turn before, which have now reached every leader. */
  oldSightings: readonly Sighting[];
  /** Before the last turn's events. */
  oldTally: Tally;
}

export interface Happening {
  /** With nothing left out. */
  readonly event: TurnEvent;
  /** The platoons of each side that know of it at first hand. */
  readonly witnesses: Readonly<Record<Side, readonly string[]>>;
  readonly isPublic: boolean;
}

export interface TurnLog {
  /** As they would be typed. */
  readonly orders: Readonly<Record<Side, string>>;
  readonly rolls: string;
}

export interface CompanyState {
  readonly stage: 'setup' | 'play' | 'over';
  readonly rulesVersion: number;
  readonly scenario: string;
  /** Turns resolved. */
  readonly turn: number;
  readonly rolled: number;
  readonly forces: Readonly<Record<Side, Force>>;
  /** For each objective. */
  readonly holders: readonly (Side | null)[];
  /** The holders as everyone last heard. */
  readonly announced: readonly (Side | null)[];
  readonly happenings: readonly Happening[];
  readonly placements: Readonly<Record<Side, string>>;
  readonly log: readonly TurnLog[];
  readonly result: Result<Side> | null;
}
