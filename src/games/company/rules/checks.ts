import type { Grade, Side } from './troops.js';

/** A section tests its morale once for each of these causes (rule 8.3). */
export type MoraleCause = 'fired on' | 'assaults' | 'assaulted' | 'loses a stand';

export interface Modifier {
  readonly cause: string;
  readonly value: number;
}

interface Working {
  readonly side: Side;
  readonly platoon: string;
  readonly grade: Grade;
  readonly modifiers: readonly Modifier[];
  /** The roll must be less than this. */
  readonly number: number;
  readonly roll: number;
}

/** Rule 8.3. */
interface SectionCheck extends Working {
  readonly type: 'section';
  readonly section: string;
  readonly cause: MoraleCause;
}

/** Rule 8.5. */
interface PlatoonCheck extends Working {
  readonly type: 'platoon';
  /** The share of its strength whose loss called for the test. */
  readonly losses: number;
  /** A failure breaks it, instead of shaking it. */
  readonly breaks: boolean;
}

/** A morale test. Only the platoon's leader and their commander learn of it. */
export type Check = SectionCheck | PlatoonCheck;

export function hasPassed({ roll, number }: Check): boolean {
  return roll < number;
}
