import type { TurnEvent } from '../rules/events.js';
import { type Side, WEAPONS } from '../rules/troops.js';
import type { CompanyView } from '../rules/view.js';

/** Merges two events that a reader would take for one. Returns null if they are unrelated. */
function mergeEvents(earlier: TurnEvent, later: TurnEvent): TurnEvent | null {
  if (earlier.side !== later.side) return null;
  if (earlier.type === 'platoon' && later.type === 'platoon')
    return earlier.platoon === later.platoon ? (later.news === 'steady' ? earlier : later) : null;
  if (earlier.type === 'struck' && later.type === 'struck' && earlier.section === later.section)
    return earlier.by === later.by ? { ...later, hits: earlier.hits + later.hits } : null;
  if (earlier.type !== 'loss' || later.type !== 'loss') return null;
  const isAlike = (['section', 'hex', 'kind', 'isSurrender'] as const).every(
    (key) => earlier[key] === later[key],
  );
  return isAlike ? { ...later, stands: earlier.stands + later.stands } : null;
}

export function isLostIn({ report }: CompanyView, side: Side, section: string): boolean {
  return report.some(
    (other) => other.type === 'loss' && other.isLast && other.side === side && other.section === section,
  );
}

/** Says whether the rest of the turn made an event untrue or pointless. */
function isOutdated(view: CompanyView, event: TurnEvent): boolean {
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

/** Adds up the turn's phases, leaving one loss for each section and one morale result for each platoon. */
export function condenseReport(view: CompanyView): TurnEvent[] {
  const condensed: TurnEvent[] = [];
  for (const event of view.report.filter((each) => !isOutdated(view, each))) {
    const sums = condensed.map((earlier) => mergeEvents(earlier, event));
    const index = sums.findIndex((sum) => sum !== null);
    condensed[index < 0 ? condensed.length : index] = sums[index] ?? event;
  }
  return condensed;
}
