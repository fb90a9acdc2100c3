import type { Hex } from '../../../kit/hex/hex.js';
import type { BoardFocus } from '../../../kit/hex/picture/scene.js';
import type { CompanyView, ForceView, PlatoonView } from '../rules/view.js';

/** What a panel adds to a view. Platoons and sections are those of the viewer's side. */
export interface Focus extends BoardFocus {
  /** It is lit, with its leeway and tactics, and its sections get cards. */
  readonly platoon?: string | null;
  /** Of its platoon, it alone is lit. */
  readonly section?: string | null;
  /** The hexes on offer. */
  readonly hexes?: readonly Hex[] | null;
  /** How far round the cursor a call for support would reach. */
  readonly blast?: number | null;
}

/** Null for the public and open boards. */
export function ownForce({ viewer, forces }: CompanyView): ForceView | null {
  return viewer === 'all' ? null : (forces[0] ?? null);
}

export function pickedPlatoon(view: CompanyView, { platoon, section }: Focus): PlatoonView | null {
  const isPicked = ({ plan }: PlatoonView): boolean =>
    plan.id === platoon || plan.sections.some(({ id }) => id === section);
  return ownForce(view)?.platoons.find(isPicked) ?? null;
}

/** The one picked, or a leader's only one. */
export function stressedPlatoon(view: CompanyView, focus: Focus): PlatoonView | null {
  const [first, ...others] = ownForce(view)?.platoons ?? [];
  return pickedPlatoon(view, focus) ?? (others.length === 0 ? (first ?? null) : null);
}
