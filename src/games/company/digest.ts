import type { TurnEvent } from './rules/events.js';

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

/** The nerve and ammunition of a section that did not live through the turn are no news. */
function isMoot(event: TurnEvent, report: readonly TurnEvent[]): boolean {
  if (event.type !== 'section' && event.type !== 'ammunition') return false;
  const { side, section } = event;
  return report.some(
    (other) => other.type === 'loss' && other.isLast && other.side === side && other.section === section,
  );
}

/** A report with the turn's phases added up: one loss for a section, and one verdict on a platoon's nerve. */
export function digestOf(report: readonly TurnEvent[]): TurnEvent[] {
  const digest: TurnEvent[] = [];
  for (const event of report.filter((each) => !isMoot(each, report))) {
    const sums = digest.map((earlier) => joined(earlier, event));
    const index = sums.findIndex((sum) => sum !== null);
    digest[index < 0 ? digest.length : index] = sums[index] ?? event;
  }
  return digest;
}
