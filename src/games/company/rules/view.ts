import type { Hex } from '../../../kit/hex/hex.js';
import type { Role } from '../../../kit/roles.js';
import type { Result } from '../../../kit/rules.js';
import type { TurnEvent } from './events.js';
import type { Mission, Request, Support, Tactics } from './orders.js';
import type { Battlefield, Objective, PlatoonPlan, Scenario } from './scenario.js';
import type { Draft, Platoon } from './state.js';
import type { Kind, Side, Stand } from './troops.js';

/** An enemy section as it was spotted. Nothing tells one from another. */
export interface Contact {
  readonly hex: Hex;
  readonly kind: Kind;
  readonly stands: number;
  /** It is last turn's news, and may have moved. */
  readonly isStale: boolean;
  /** Those of the viewer's own platoons that have it in sight. None if it is stale or only scanned. */
  readonly seenBy: readonly string[];
}

/** A section of a platoon that the viewer neither leads nor commands. */
export interface Friend {
  readonly id: string;
  readonly platoon: string;
  readonly kind: Kind;
  readonly hex: Hex;
  readonly stands: number;
}

/** Where a section will try to go, if it meets nothing new. */
export interface Course {
  readonly goal: Hex;
  /** The hexes after its own. */
  readonly route: readonly Hex[];
  /** How many of them it can cover this turn. */
  readonly reach: number;
}

export interface SectionView {
  readonly id: string;
  readonly kind: Kind;
  /** Null while its platoon has yet to arrive. */
  readonly hex: Hex | null;
  readonly stands: readonly Stand[];
  /** On the first stand, which is removed when they reach `strength`. */
  readonly hits: number;
  readonly strength: number;
  readonly hasOfficer: boolean;
  readonly isShaken: boolean;
  readonly isDugIn: boolean;
  /** Fired on from close by last turn, which stops an Advance or a Hold. */
  readonly isPinned: boolean;
  /** The hexes that it stood in last turn, before its present one. */
  readonly trail: readonly Hex[];
  /** Null off the map, during setup and once the match is over. */
  readonly course: Course | null;
}

export interface Transit {
  readonly mission: Mission;
  /** The turn, from 1, in which the platoon will first act on it. */
  readonly arrives: number;
}

/** `replaced` was approved, and then another mission was sent in its place. */
export interface RequestView {
  readonly mission: Mission;
  readonly status: Request['status'] | 'replaced';
}

export interface PlatoonView {
  readonly plan: PlatoonPlan;
  readonly status: 'in orbit' | 'on its way' | 'in action' | 'broken' | 'gone';
  /** The viewer holds its post, and so may set its tactics. */
  readonly isLed: boolean;
  /** What it will act on this turn, as far as the viewer knows. Null until a platoon in orbit has one. */
  readonly mission: Mission | null;
  readonly tactics: Tactics;
  /** The commander's alone: the mission given this turn. */
  readonly given: Mission | null;
  /** The commander's alone. If it arrives this turn, it is `mission` too, and resets the tactics. */
  readonly transit: Transit | null;
  /** A mission given now would take effect this turn. */
  readonly isInTouch: boolean;
  readonly request: RequestView | null;
  /** The hits that it has taken, as a share of its starting strength. */
  readonly losses: number;
  /** Those that survive. */
  readonly sections: readonly SectionView[];
}

export function takesOrders({ status }: PlatoonView): boolean {
  return status !== 'broken' && status !== 'gone';
}

export interface SupportView {
  /** Calls left, counting any made this turn as not yet spent. For `air`, the aircraft that are ready. */
  readonly left: Readonly<Record<Support, number>>;
  /** Aircraft not shot down. */
  readonly aircraft: number;
  /** Called this turn. */
  readonly calls: Readonly<Record<Support, Hex | null>>;
}

/** `recalled` is a post that waited, and is awaited again. */
export type PostStatus = 'working' | 'waiting' | 'recalled' | 'ready';

/** Last turn's orders and this turn's, kept apart, so that a new one can be checked before it is given. */
export interface Planning {
  readonly standing: readonly Pick<Platoon, 'id' | 'mission' | 'tactics' | 'transit' | 'request'>[];
  readonly draft: Draft;
}

export interface ForceView {
  readonly side: Side;
  /** All of them for the commander, and otherwise those that the viewer leads. */
  readonly platoons: readonly PlatoonView[];
  readonly friends: readonly Friend[];
  /** The section that missions are sent from, if there is one. */
  readonly hq: string | null;
  /** The HQ was lost last turn, so no mission can be sent. */
  readonly isCutOff: boolean;
  /** The commander's alone. */
  readonly support: SupportView | null;
  /** The commander's alone. */
  readonly planning: Planning | null;
  /** The aim of the side's own bombardment that lands this turn. */
  readonly incoming: Hex | null;
  readonly posts: Readonly<Record<string, PostStatus>>;
  readonly isSubmitted: boolean;
}

export interface ObjectiveView extends Objective {
  /** As last known to the viewer. */
  readonly holder: Side | null;
}

export interface CompanyView {
  readonly viewer: Role<Side> | 'public' | 'all';
  readonly stage: 'setup' | 'play' | 'over';
  readonly scenario: Scenario;
  readonly field: Battlefield;
  /** Turns resolved. The one being planned is the next. */
  readonly turn: number;
  /** The viewer's own side, both for `all`, and none for `public`. */
  readonly forces: readonly ForceView[];
  /** In board order. */
  readonly contacts: readonly Contact[];
  /** What the viewer's platoons can see, in board order. Null for `all`, and empty for `public`. */
  readonly sight: readonly Hex[] | null;
  readonly objectives: readonly ObjectiveView[];
  /** As far as the viewer knows. Null for `public` until the end. */
  readonly score: Readonly<Record<Side, number>> | null;
  /** The last turn, as the viewer knew it. */
  readonly report: readonly TurnEvent[];
  /** The game's own reasons are `major`, `minor` and `close`. */
  readonly result: Result<Side> | null;
}
