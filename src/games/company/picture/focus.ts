import type { Hex } from '../../../kit/hex/hex.js';
import type { BoardFocus, Layer } from '../../../kit/hex/picture/scene.js';
import type { TurnEvent } from '../rules/events.js';
import type { CompanyView, ForceView, PlatoonView } from '../rules/view.js';

/** A panel uses this to highlight parts of the board. Its platoon and section are on the viewer's side. */
export interface Focus extends BoardFocus {
  /** With none, the position is shown with the last turn's events. Fire is drawn only if it hit and there is room. */
  readonly layer?: Layer;
  /** This platoon is highlighted. Among the orders, only its own are drawn, with its leeway and tactics. */
  readonly platoon?: string | null;
  /** Only this section of the platoon is highlighted. */
  readonly section?: string | null;
  /** These hexes are outlined as the legal choices. */
  readonly hexes?: readonly Hex[] | null;
  /** A call for support would reach this far around the cursor. */
  readonly blast?: number | null;
}

/** Returns null for the public board and for the board that shows both sides. */
export function ownForce({ viewer, forces }: CompanyView): ForceView | null {
  return viewer === 'all' ? null : (forces[0] ?? null);
}

export function pickedPlatoon(view: CompanyView, { platoon, section }: Focus): PlatoonView | null {
  const isPicked = ({ plan }: PlatoonView): boolean =>
    plan.id === platoon || plan.sections.some(({ id }) => id === section);
  return ownForce(view)?.platoons.find(isPicked) ?? null;
}

/** A leader's only platoon is highlighted even when it is not picked. */
export function highlightedPlatoon(view: CompanyView, focus: Focus): PlatoonView | null {
  const [first, ...others] = ownForce(view)?.platoons ?? [];
  return pickedPlatoon(view, focus) ?? (others.length === 0 ? (first ?? null) : null);
}

/** The platoons whose orders are drawn. */
export function platoonsShown(view: CompanyView, focus: Focus): readonly PlatoonView[] {
  if (focus.layer !== 'orders') return [];
  const picked = pickedPlatoon(view, focus);
  return picked ? [picked] : (ownForce(view)?.platoons ?? []);
}

/** The events of the last turn that are drawn. */
export function eventsShown({ report }: CompanyView, { layer }: Focus): readonly TurnEvent[] {
  if (layer) return layer === 'fire' ? report : [];
  return report.filter((event) => event.type !== 'fire' || event.hits > 0);
}
