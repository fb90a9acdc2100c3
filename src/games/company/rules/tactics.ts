import { distance, type Hex } from '../../../kit/hex/hex.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { canEnter, terrainAt } from './ground.js';
import { DEFAULT_TACTICS, type Mission, type Order, type Tactics } from './orders.js';
import type { Battlefield, PlatoonPlan } from './scenario.js';
import { GRADES, type Kind, sectionName } from './troops.js';

export type TacticalOrder = Extract<Order, { type: 'goal' | 'waypoint' | 'target' | 'fire' | 'reset' }>;

/** What a leader's freedom is measured against. All of it is in his view. */
export interface Remit {
  readonly field: Battlefield;
  readonly plan: PlatoonPlan;
  readonly mission: Mission;
  /** Where the lead section stands, or null if the platoon is off the map. */
  readonly from: Hex | null;
}

function hexes(count: number): string {
  return count === 1 ? '1 hex' : `${count} hexes`;
}

function terrainFault({ field }: Remit, kind: Kind, hex: Hex): string | null {
  if (canEnter(field, kind, hex)) return null;
  return `a ${kind} cannot enter the ${terrainAt(field, hex)} at ${hex} (rule 2.2)`;
}

/** Why a section may not have that goal, or null if it may. */
export function goalFault(remit: Remit, section: string, hex: Hex): string | null {
  const { plan, mission } = remit;
  const { leeway } = GRADES[plan.grade];
  const apart = distance(hex, mission.hex);
  if (apart > leeway)
    return `${sectionName(section)}'s goal ${hex} is ${hexes(apart)} from the mission hex ${mission.hex}, and ${plan.grade} troops have a leeway of ${leeway} (rule 3.4)`;
  return terrainFault(remit, plan.sections.find(({ id }) => id === section)?.kind ?? 'infantry', hex);
}

/** A waypoint that could lie anywhere would let a leader ignore his mission. */
export function waypointFault(remit: Remit, hex: Hex): string | null {
  const { plan, mission } = remit;
  const from = remit.from ?? (plan.entry.by === 'road' ? plan.entry.hex : mission.hex);
  const detour = distance(from, hex) + distance(hex, mission.hex) - distance(from, mission.hex);
  const most = 2 * GRADES[plan.grade].leeway;
  if (detour > most)
    return `going by ${hex} adds ${hexes(detour)} to the way to ${mission.hex}, and ${plan.grade} troops may add ${most} (rule 3.4)`;
  return terrainFault(remit, plan.type === 'tanks' ? 'tank' : 'infantry', hex);
}

/** Rule 3.4. */
export function changeTactics(remit: Remit, tactics: Tactics, order: TacticalOrder): Checked<Tactics> {
  const unless = (fault: string | null, changed: Tactics): Checked<Tactics> =>
    fault ? refuse(`${remit.plan.name}: ${fault}.`) : allow(changed);
  switch (order.type) {
    case 'goal': {
      const { section, hex } = order;
      const others = Object.entries(tactics.goals).filter(([id]) => id !== section);
      const goals = Object.fromEntries(hex ? [...others, [section, hex]] : others);
      return unless(hex && goalFault(remit, section, hex), { ...tactics, goals });
    }
    case 'waypoint':
      return unless(order.hex && waypointFault(remit, order.hex), { ...tactics, waypoint: order.hex });
    case 'target':
      return allow({ ...tactics, target: order.hex });
    case 'fire':
      return allow({ ...tactics, fire: order.fire });
    case 'reset':
      return allow(DEFAULT_TACTICS);
  }
}
