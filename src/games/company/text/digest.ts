import type { TurnEvent } from '../rules/events.js';
import { type Side, WEAPONS } from '../rules/troops.js';
import type { CompanyView } from '../rules/view.js';

/** Two events that a reader would take for one, as one. Null if they are different news. */
function joined(earlier: TurnEvent, later: TurnEvent): TurnEvent | null {
  if (earlier.side !== later.side) return null;
  if (earlier.type === 'platoon' && later.type === 'platoon')
    return earlier.platoon === later.platoon ? (later.news === 'steady' ? earlier : later) : null;
  if (earlier.type === 'struck' && later.type === 'struck' && earlier.section === later.section)
    return { ...later, hits: earlier.hits + later.hits };
  if (earlier.type !== 'loss' || later.type !== 'loss') return null;
  const isAlike = (['section', 'hex', 'kind', 'isSurrender'] as const).every(
    (key) => earlier[key] === later[key],
  );
  return isAlike ? { ...later, stands: earlier.stands + later.stands } : null;
}

function isLostIn({ report }: CompanyView, side: Side, section: string): boolean {
  return report.some(
    (other) => other.type === 'loss' && other.isLast && other.side === side && other.section === section,
  );
}

/** News that the rest of the turn made untrue or pointless. */
function isMoot(view: CompanyView, event: TurnEvent): boolean {
  const { side } = event;
  const platoons = view.forces.find((force) => force.side === side)?.platoons ?? [];
  switch (event.type) {
    case 'section':
      return isLostIn(view, side, event.section);
    case 'ammunition': {
      const { section, isHeavy, state } = event;
      const stands = platoons.flatMap(({ sections }) => sections).find(({ id }) => id === section)?.stands;
      return !stands?.some(
        ({ weapon, ammunition }) => weapon && WEAPONS[weapon].isHeavy === isHeavy && ammunition === state,
      );
    }
    case 'mission':
    case 'declined':
      return platoons.some(({ plan, status }) => plan.id === event.platoon && status === 'gone');
    case 'objective': {
      const collapsed = view.report.filter(({ type }) => type === 'collapse');
      return collapsed.length === 1 && collapsed[0]?.side === side;
    }
    default:
      return false;
  }
}

/** A report with the turn's phases added up: one loss for a section, and one verdict on a platoon's nerve. */
export function digestOf(view: CompanyView): TurnEvent[] {
  const digest: TurnEvent[] = [];
  for (const event of view.report.filter((each) => !isMoot(view, each))) {
    const sums = digest.map((earlier) => joined(earlier, event));
    const index = sums.findIndex((sum) => sum !== null);
    digest[index < 0 ? digest.length : index] = sums[index] ?? event;
  }
  return digest;
}
