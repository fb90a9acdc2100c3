import type { Hex } from '../../../kit/hex/hex.js';
import type { March } from './courses.js';
import type { TurnEvent } from './events.js';
import { SECTIONS_TO_A_HEX } from './ground.js';
import { fielded, planOf, platoonOf } from './roster.js';
import type { Battlefield, PlatoonPlan, Scenario } from './scenario.js';
import type { Fielded, Force, Happening, Platoon, Section } from './state.js';
import { opposite, SIDES, type Side } from './troops.js';

export const D6 = 6;
export const D10 = 10;

/** What has befallen a section so far this turn. */
export interface Marks {
  march: March | null;
  hasMoved: boolean;
  /** The range of the nearest enemy that fired on it. */
  firedOnFrom: number;
  isStruck: boolean;
  hasLostStand: boolean;
  hasRetreated: boolean;
  /** The enemy platoons that have spotted it. */
  seenBy: readonly string[];
}

/** A turn that is being resolved. Its forces are copies, which the phases write to. */
export interface Battle {
  readonly scenario: Scenario;
  readonly field: Battlefield;
  /** From 1. */
  readonly turn: number;
  readonly forces: Readonly<Record<Side, Force>>;
  readonly holders: (Side | null)[];
  readonly announced: (Side | null)[];
  readonly happenings: Happening[];
  readonly marks: Map<Section, Marks>;
  roll(faces: number): number;
}

export function marksOf({ marks }: Battle, section: Section): Marks {
  const known = marks.get(section);
  if (known) return known;
  const clean: Marks = {
    march: null,
    hasMoved: false,
    firedOnFrom: Infinity,
    isStruck: false,
    hasLostStand: false,
    hasRetreated: false,
    seenBy: [],
  };
  marks.set(section, clean);
  return clean;
}

export function isUnderFire(battle: Battle, section: Section): boolean {
  const { firedOnFrom, isStruck } = marksOf(battle, section);
  return isStruck || firedOnFrom < Infinity;
}

/** Every section on the map, the attacker's first. */
export function everyone({ forces }: Battle): Fielded[] {
  return SIDES.flatMap((side) => fielded(forces[side]));
}

export function enemiesOf({ forces }: Battle, side: Side): Fielded[] {
  return fielded(forces[opposite(side)]);
}

export function planFor({ scenario }: Battle, { side, platoon }: Section): PlatoonPlan {
  return planOf(scenario, side, platoon);
}

export function platoonFor({ forces }: Battle, { side, platoon }: Section): Platoon {
  return platoonOf(forces[side], platoon);
}

export function isEnemyHeld({ forces }: Battle, side: Side, hex: Hex): boolean {
  return forces[opposite(side)].sections.some((section) => section.hex === hex);
}

/** Rule 2.1: whether one more section of a side could stand there. */
export function hasRoom(battle: Battle, side: Side, hex: Hex): boolean {
  const friends = battle.forces[side].sections.filter((section) => section.hex === hex);
  return friends.length < SECTIONS_TO_A_HEX && !isEnemyHeld(battle, side, hex);
}

export function moveTo(battle: Battle, section: Section, hex: Hex): void {
  if (section.hex !== null) section.trail = [...section.trail, section.hex];
  section.hex = hex;
  section.digging = 0;
  section.isScanned = false;
  marksOf(battle, section).hasMoved = true;
}

export function allPlatoons({ forces }: Battle, side: Side): string[] {
  return forces[side].platoons.map(({ id }) => id);
}

export function platoonsAmong(sections: readonly Section[]): string[] {
  return [...new Set(sections.map(({ platoon }) => platoon))];
}

export interface Audience {
  /** Platoons of the event's own side. */
  readonly friends?: readonly string[];
  readonly enemies?: readonly string[];
  readonly isPublic?: boolean;
}

export function tell(battle: Battle, event: TurnEvent, audience: Audience): void {
  const { friends = [], enemies = [], isPublic = false } = audience;
  const [attacker, defender] = event.side === 'attacker' ? [friends, enemies] : [enemies, friends];
  battle.happenings.push({ event, witnesses: { attacker, defender }, isPublic });
}

export function tellOf(
  battle: Battle,
  { side, id, hex, platoon }: Fielded,
  news: Extract<TurnEvent, { type: 'section' }>['news'],
): void {
  tell(battle, { type: 'section', side, section: id, hex, news }, { friends: [platoon] });
}
