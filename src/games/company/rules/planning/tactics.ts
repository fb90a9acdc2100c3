import { distance, type Hex } from '../../../../kit/hex/hex.js';
import { allow, type Checked, refuse } from '../../../../lib/checked.js';
import { canEnter, terrainAt } from '../map/terrain.js';
import { DEFAULT_TACTICS, type Mission, type Order, type Tactics } from '../orders.js';
import type { Battlefield, PlatoonPlan } from '../scenario.js';
import { GRADES, type Kind, sectionName } from '../troops.js';

export type TacticalOrder = Extract<Order, { type: 'goal' | 'waypoint' | 'target' | 'fire' | 'reset' }>;

/** Tactics are checked against these facts, all of which are in the leader's view. */
export interface TacticsContext {
  readonly field: Battlefield;
  readonly plan: PlatoonPlan;
  readonly mission: Mission;
  /** The lead section stands here. It is null if the platoon is off the map. */
  readonly from: Hex | null;
}

function formatHexCount(count: number): string {
  return count === 1 ? '1 hex' : `${count} hexes`;
}

function findTerrainFault({ field }: TacticsContext, kind: Kind, hex: Hex): string | null {
  if (canEnter(field, kind, hex)) return null;
  return `a ${kind} cannot enter the ${terrainAt(field, hex)} at ${hex} (rule 2.2)`;
}

/** Says why a section may not have that goal, or returns null if it may. */
export function findGoalFault(context: TacticsContext, section: string, hex: Hex): string | null {
  const { plan, mission } = context;
  const { leeway } = GRADES[plan.grade];
  const apart = distance(hex, mission.hex);
  if (apart > leeway)
    return `${sectionName(section)}'s goal ${hex} is ${formatHexCount(apart)} from the mission hex ${mission.hex}, and ${plan.grade} troops have a leeway of ${leeway} (rule 3.4)`;
  return findTerrainFault(context, plan.sections.find(({ id }) => id === section)?.kind ?? 'infantry', hex);
}

/** Detours are limited because a waypoint that could lie anywhere would let a leader ignore the mission. */
export function findWaypointFault(context: TacticsContext, hex: Hex): string | null {
  const { plan, mission } = context;
  const from = context.from ?? (plan.entry.by === 'road' ? plan.entry.hex : mission.hex);
  const detour = distance(from, hex) + distance(hex, mission.hex) - distance(from, mission.hex);
  const most = 2 * GRADES[plan.grade].leeway;
  if (detour > most)
    return `going by ${hex} adds ${formatHexCount(detour)} to the way to ${mission.hex}, and ${plan.grade} troops may add ${most} (rule 3.4)`;
  return findTerrainFault(context, plan.type === 'tanks' ? 'tank' : 'infantry', hex);
}

/** Applies rule 3.4. */
export function changeTactics(
  context: TacticsContext,
  tactics: Tactics,
  order: TacticalOrder,
): Checked<Tactics> {
  const unless = (fault: string | null, changed: Tactics): Checked<Tactics> =>
    fault ? refuse(`${context.plan.name}: ${fault}.`) : allow(changed);
  switch (order.type) {
    case 'goal': {
      const { section, hex } = order;
      const others = Object.entries(tactics.goals).filter(([id]) => id !== section);
      const goals = Object.fromEntries(hex ? [...others, [section, hex]] : others);
      return unless(hex && findGoalFault(context, section, hex), { ...tactics, goals });
    }
    case 'waypoint':
      return unless(order.hex && findWaypointFault(context, order.hex), { ...tactics, waypoint: order.hex });
    case 'target':
      return allow({ ...tactics, target: order.hex });
    case 'fire':
      return allow({ ...tactics, fire: order.fire });
    case 'reset':
      return allow(DEFAULT_TACTICS);
  }
}
