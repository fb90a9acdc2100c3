import { type Hex, inBoardOrder } from '../../../kit/hex/hex.js';
import { EVENT_ORDER, type TurnEvent } from './events.js';
import type { Battlefield } from './scenario.js';
import { inSightingOrder, wouldScan, wouldSpot } from './spotting.js';
import type { Force, Happening, Sighting } from './state.js';
import { HQ, type Side } from './troops.js';
import type { Contact } from './view.js';

/** What everyone knows of an event that is public. */
function asHeard(event: TurnEvent): TurnEvent {
  if (event.type === 'landing') return { ...event, platoon: null, hex: null, hits: null };
  if (event.type === 'bombardment') return { ...event, aimedAt: null };
  return event.type === 'assault' ? { ...event, from: [], hits: null } : event;
}

/** A witness knows all of an event but the names of the enemy's troops. */
function asWitnessed(event: TurnEvent, side: Side): TurnEvent {
  const isOwn = event.side === side;
  if (event.type === 'fire') return isOwn ? { ...event, target: null } : { ...event, section: null };
  if (isOwn) return event;
  if (event.type === 'loss') return { ...event, section: null, isLast: null };
  return event.type === 'landing' ? { ...event, platoon: null } : event;
}

/** The enemy's doings are sorted by what can be seen of them, since the order they came in follows its roster. */
function inReportOrder(events: readonly TurnEvent[], side: Side | null): TurnEvent[] {
  const rank = (event: TurnEvent): number =>
    2 * EVENT_ORDER.indexOf(event.type) + Number(event.side === 'defender');
  const hexOf = (event: TurnEvent): Hex => ('hex' in event && event.hex) || 'A1';
  return events.toSorted((one, other) => {
    if (rank(one) !== rank(other) || one.side === side) return rank(one) - rank(other);
    return inBoardOrder(hexOf(one), hexOf(other)) || JSON.stringify(one).localeCompare(JSON.stringify(other));
  });
}

/** What some platoons of a side know of a turn. With no side, what the public knows. */
export function knownEvents(
  happenings: readonly Happening[],
  side: Side | null,
  platoons: readonly string[],
): TurnEvent[] {
  return happenings.flatMap(({ event, witnesses, isPublic }) => {
    if (side && witnesses[side].some((platoon) => platoons.includes(platoon)))
      return asWitnessed(event, side);
    return isPublic ? asHeard(event) : [];
  });
}

export function reportFor(
  happenings: readonly Happening[],
  side: Side | null,
  platoons: readonly string[],
): TurnEvent[] {
  return inReportOrder(knownEvents(happenings, side, platoons), side);
}

export function wholeReport(happenings: readonly Happening[]): TurnEvent[] {
  return happenings
    .map(({ event }) => event)
    .sort((one, other) => EVENT_ORDER.indexOf(one.type) - EVENT_ORDER.indexOf(other.type));
}

/**
 * Rule 3.6: what the platoons see now, and what the side saw last turn unless they can tell that it has gone.
 * Old and new are matched by hex, because matching by section would tell which is which.
 */
export function contactsOf(
  field: Battlefield,
  force: Force,
  platoons: readonly string[],
  report: readonly TurnEvent[],
): Contact[] {
  const contactOf = ({ hex, kind, stands, seenBy }: Sighting, isStale: boolean): Contact => ({
    hex,
    kind,
    stands,
    isStale,
    seenBy: isStale ? [] : seenBy.filter((platoon) => platoons.includes(platoon)),
  });
  const fresh = force.sightings
    .map((sighting) => contactOf(sighting, false))
    .filter(({ seenBy }) => seenBy.length > 0 || platoons.includes(HQ));
  const isDisproved = (old: Sighting): boolean =>
    fresh.some(({ hex }) => hex === old.hex) ||
    report.some(
      (event) =>
        (event.type === 'scan' && wouldScan(field, event.hex, old)) ||
        (event.type === 'loss' && event.side !== force.side && event.hex === old.hex),
    ) ||
    force.sections.some(
      ({ hex, platoon }) =>
        hex === old.hex ||
        (hex && platoons.includes(platoon) && wouldSpot(field, hex, old.hex, old.isConcealed)),
    );
  const stale = force.oldSightings.filter((old) => !isDisproved(old)).map((old) => contactOf(old, true));
  return [...fresh, ...stale].sort(
    (one, other) => inSightingOrder(one, other) || `${one.seenBy}`.localeCompare(`${other.seenBy}`),
  );
}
