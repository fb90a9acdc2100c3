import type { Modifier, Participant } from './events.js';
import type { Rating } from './units.js';

/** Why a unit checked its morale (rules 4.8, 6.2 and 6.3). */
export type CheckCause =
  /** `roll` is the die, of one more face than `lost`, that called for the check. */
  | { readonly type: 'fire'; readonly lost: number; readonly roll: number }
  | { readonly type: 'melee' | 'fatigue' }
  /** A friend was destroyed in its hex, or routed within 1 hex of it. */
  | { readonly type: 'destroyed' | 'rout'; readonly friend: Participant };

export interface MoraleCheck {
  readonly type: 'morale';
  readonly turn: number;
  readonly who: Participant;
  readonly cause: CheckCause;
  readonly quality: Rating;
  readonly modifiers: readonly Modifier[];
  readonly morale: number;
  readonly roll: number;
  readonly wasDisrupted: boolean;
  readonly outcome: 'passed' | 'disrupted' | 'routed';
}

/** A routed unit tries to `rally`, and a disrupted one to `reform` (rule 6.6). */
export interface RecoveryCheck {
  readonly type: 'rally' | 'reform';
  readonly turn: number;
  readonly who: Participant;
  /** The leader whose rating was used, if any was. */
  readonly leader: string | null;
  readonly rating: number;
  /** The highest roll that succeeds, which is less than the rating for a rally at night. */
  readonly needed: number;
  /** Null if enemy troops in the next hex allowed no rally. */
  readonly roll: number | null;
}

/**
 * Only a unit's own side learns of its checks. The figure would show its ammunition, and even a check that it passed
 * could show that an unseen friend had routed.
 */
export type Check = MoraleCheck | RecoveryCheck;

export function isCheck(logged: { readonly type: string }): logged is Check {
  return logged.type === 'morale' || logged.type === 'rally' || logged.type === 'reform';
}

export function hasRecovered({ roll, needed }: RecoveryCheck): boolean {
  return roll !== null && roll <= needed;
}
