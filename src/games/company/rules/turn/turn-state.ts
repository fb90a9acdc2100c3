import type { Hex } from '../../../../kit/hex/hex.js';
import type { Check } from '../checks.js';
import type { ShakeCause, TurnEvent } from '../events.js';
import { planOf, platoonOf, sectionsOnMap } from '../forces.js';
import type { March } from '../map/marches.js';
import { SECTIONS_TO_A_HEX } from '../map/terrain.js';
import type { Battlefield, PlatoonPlan, Scenario } from '../scenario.js';
import type { Force, Platoon, Section, SectionOnMap, WitnessedEvent } from '../state.js';
import { opposite, SIDES, type Side } from '../troops.js';

export const D6 = 6;
export const D10 = 10;

/** Records what has happened to a section so far this turn. */
export interface TurnStatus {
  march: March | null;
  hasMoved: boolean;
  /** The nearest enemy that fired on it was this far away. */
  firedOnFrom: number;
  isStruck: boolean;
  hasLostStand: boolean;
  hasRetreated: boolean;
  /** These enemy platoons have spotted it. */
  seenBy: readonly string[];
}

/** Holds a turn while it is resolved. Its forces are copies, which the phases change in place. */
export interface TurnState {
  readonly scenario: Scenario;
  readonly field: Battlefield;
  /** Turns are counted from 1. */
  readonly turn: number;
  readonly forces: Readonly<Record<Side, Force>>;
  readonly holders: (Side | null)[];
  readonly announced: (Side | null)[];
  readonly events: WitnessedEvent[];
  readonly checks: Check[];
  readonly statuses: Map<Section, TurnStatus>;
  roll(faces: number): number;
}

export function turnStatusOf({ statuses }: TurnState, section: Section): TurnStatus {
  const known = statuses.get(section);
  if (known) return known;
  const initial: TurnStatus = {
    march: null,
    hasMoved: false,
    firedOnFrom: Infinity,
    isStruck: false,
    hasLostStand: false,
    hasRetreated: false,
    seenBy: [],
  };
  statuses.set(section, initial);
  return initial;
}

export function isUnderFire(turnState: TurnState, section: Section): boolean {
  const { firedOnFrom, isStruck } = turnStatusOf(turnState, section);
  return isStruck || firedOnFrom < Infinity;
}

/** The attacker's sections come first. */
export function allSections({ forces }: TurnState): SectionOnMap[] {
  return SIDES.flatMap((side) => sectionsOnMap(forces[side]));
}

export function enemiesOf({ forces }: TurnState, side: Side): SectionOnMap[] {
  return sectionsOnMap(forces[opposite(side)]);
}

export function planOfSection({ scenario }: TurnState, { side, platoon }: Section): PlatoonPlan {
  return planOf(scenario, side, platoon);
}

export function platoonOfSection({ forces }: TurnState, { side, platoon }: Section): Platoon {
  return platoonOf(forces[side], platoon);
}

export function isEnemyHeld({ forces }: TurnState, side: Side, hex: Hex): boolean {
  return forces[opposite(side)].sections.some((section) => section.hex === hex);
}

/** Says whether one more of a side's sections could stand in the hex (rule 2.1). */
export function hasRoom(turnState: TurnState, side: Side, hex: Hex): boolean {
  const friends = turnState.forces[side].sections.filter((section) => section.hex === hex);
  return friends.length < SECTIONS_TO_A_HEX && !isEnemyHeld(turnState, side, hex);
}

export function moveTo(turnState: TurnState, section: Section, hex: Hex): void {
  if (section.hex !== null) section.trail = [...section.trail, section.hex];
  section.hex = hex;
  section.digging = 0;
  section.isScanned = false;
  turnStatusOf(turnState, section).hasMoved = true;
}

export function platoonIdsOf({ forces }: TurnState, side: Side): string[] {
  return forces[side].platoons.map(({ id }) => id);
}

export function platoonsAmong(sections: readonly Section[]): string[] {
  return [...new Set(sections.map(({ platoon }) => platoon))];
}

export interface Audience {
  /** These platoons are on the event's own side. */
  readonly friends?: readonly string[];
  readonly enemies?: readonly string[];
  readonly isPublic?: boolean;
}

export function recordEvent(turnState: TurnState, event: TurnEvent, audience: Audience): void {
  const { friends = [], enemies = [], isPublic = false } = audience;
  const [attacker, defender] = event.side === 'attacker' ? [friends, enemies] : [enemies, friends];
  turnState.events.push({ event, witnesses: { attacker, defender }, isPublic });
}

export function recordSectionEvent(
  turnState: TurnState,
  { side, id, hex, platoon }: SectionOnMap,
  news: Extract<TurnEvent, { type: 'section' }>['news'],
  cause?: ShakeCause,
): void {
  recordEvent(
    turnState,
    { type: 'section', side, section: id, hex, news, ...(cause && { cause }) },
    { friends: [platoon] },
  );
}
