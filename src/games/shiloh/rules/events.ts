import type { Hex } from '../../../kit/hex/hex.js';
import type { FireResult } from './scenario.js';
import type { Side } from './sides.js';
import type { Kind, Weapon } from './units.js';

/** A unit or leader in an event, and where it stood. */
export interface Participant {
  readonly side: Side;
  readonly kind: Kind | 'leader';
  readonly hex: Hex;
  /** Null where extreme fog hides it from the viewer. */
  readonly name: string | null;
}

export interface Modifier {
  readonly cause: string;
  readonly value: number;
}

export interface FireWorking {
  /** The firer's strength points, or a battery's guns. */
  readonly firing: number;
  readonly weapon: Weapon;
  readonly range: number;
  readonly value: number;
  readonly halvedFor: readonly ('disrupted' | 'moved')[];
  readonly factor: number;
  /** The values are not yet tripled. */
  readonly modifiers: readonly Modifier[];
  readonly roll: number;
  readonly modifiedRoll: number;
}

export interface MeleeWorking {
  readonly attack: number;
  readonly defence: number;
  /** Why the defence is less than the defenders' strength. */
  readonly weakenedFor: readonly string[];
  readonly modifiers: readonly Modifier[];
  readonly differential: number;
  /** Null when the defenders were overrun, which needs no roll. */
  readonly roll: number | null;
}

export interface Fire {
  readonly type: 'fire';
  readonly phase: 'defensive' | 'offensive';
  readonly firer: Participant;
  readonly target: Participant;
  readonly result: FireResult;
  /** Strength points lost, which is 0 when the result falls on a gun crew or a lone leader. */
  readonly loss: number;
  /** Null if the viewer knows too little. */
  readonly working: FireWorking | null;
}

export interface Melee {
  readonly type: 'melee';
  readonly hex: Hex;
  readonly attackers: readonly Participant[];
  readonly defenders: readonly Participant[];
  readonly attackerLoss: number;
  readonly defenderLoss: number;
  readonly winner: Side;
  /** Null if the viewer knows too little. */
  readonly working: MeleeWorking | null;
}

/** An enemy's move holds only a part of its path that was in sight. */
export interface Movement {
  readonly type: 'move';
  readonly cause: 'order' | 'flight' | 'retreat' | 'pursuit';
  readonly who: Participant;
  /** It begins with the hex that the unit left. */
  readonly path: readonly Hex[];
}

export type Fate =
  | 'arrived'
  | 'released'
  | 'hesitated'
  | 'glimpsed'
  | 'disrupted'
  | 'routed'
  | 'scattered'
  | 'reformed'
  | 'rallied'
  | 'destroyed'
  | 'trapped'
  | 'thinned'
  | 'captured'
  | 'uncrewed'
  | 'low'
  | 'out'
  | 'resupplied'
  | 'killed'
  | 'wounded'
  | 'deputised';

interface FateEvent {
  readonly type: 'fate';
  readonly who: Participant;
  readonly fate: Fate;
}

/** The viewer has learnt that an objective changed hands. */
interface ObjectiveEvent {
  readonly type: 'objective';
  readonly hex: Hex;
  readonly holder: Side;
}

export type UndatedEvent = Fire | Melee | Movement | FateEvent | ObjectiveEvent;

export type BattleEvent = UndatedEvent & { readonly turn: number };

export interface Casualty {
  readonly side: Side;
  readonly name: string;
  readonly fate: 'killed' | 'wounded' | 'captured';
  readonly turn: number;
  /** What it is worth to the enemy, which is 0 unless leader losses score. */
  readonly points: number;
}
