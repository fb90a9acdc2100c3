import type { Level } from '../../../kit/computer.js';

/** What a level knows how to do. */
export interface Style {
  /** The size, in victory points, of its slips in sharing out the objectives. */
  readonly whimsy: number;
  /** The turns for which it remembers where an enemy was. */
  readonly memory: number;
  /** The share of turns in which the commander thinks again about a platoon that has a mission. */
  readonly attention: number;
  /** The same, for a platoon that has finished its mission or is stuck. */
  readonly idleAttention: number;
  /** The share of its attacks that it orders as an Advance, which stops under fire. */
  readonly timidity: number;
  /** It picks each section's ground and the platoon's target. */
  readonly setsTactics: boolean;
  /** It goes at the double where that looks safe, and sends missions ahead of need. */
  readonly plansAhead: boolean;
  /** It uses the HQ to take an objective that is left open. */
  readonly risksHq: boolean;
  /** The share of its chances to call for support that it notices. */
  readonly supportUse: number;
}

export const STYLES: Record<Level, Style> = {
  easy: {
    whimsy: 4,
    memory: 0,
    attention: 0.25,
    idleAttention: 0.25,
    timidity: 0.7,
    setsTactics: false,
    plansAhead: false,
    risksHq: false,
    supportUse: 0.08,
  },
  normal: {
    whimsy: 0.8,
    memory: 1,
    attention: 0.5,
    idleAttention: 1,
    timidity: 0.15,
    setsTactics: true,
    plansAhead: false,
    risksHq: false,
    supportUse: 0.5,
  },
  hard: {
    whimsy: 0.15,
    memory: 2,
    attention: 1,
    idleAttention: 1,
    timidity: 0,
    setsTactics: true,
    plansAhead: true,
    risksHq: true,
    supportUse: 1,
  },
};
