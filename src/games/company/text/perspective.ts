import { planOf } from '../rules/forces.js';
import { type Side, sectionName } from '../rules/troops.js';
import type { CompanyView } from '../rules/view.js';

/** The viewer's side decides whether troops are called ours, the enemy's or the attacker's. */
export interface Perspective {
  readonly view: CompanyView;
  /** This is null for a viewer who is on neither side. */
  readonly own: Side | null;
}

export function possessiveOf({ own }: Perspective, side: Side): string {
  if (own === null) return `the ${side}'s`;
  return side === own ? 'our' : 'enemy';
}

export function nameSection(perspective: Perspective, side: Side, id: string): string {
  return `${perspective.own ? '' : `${possessiveOf(perspective, side)} `}**${sectionName(id)}**`;
}

export function namePlatoon(perspective: Perspective, side: Side, id: string): string {
  return `${perspective.own ? '' : `${possessiveOf(perspective, side)} `}**${planOf(perspective.view.scenario, side, id).name}**`;
}

export function perspectiveOf(view: CompanyView): Perspective {
  return { view, own: view.viewer === 'all' ? null : (view.forces[0]?.side ?? null) };
}
