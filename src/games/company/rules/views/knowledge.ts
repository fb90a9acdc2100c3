import { type Hex, inBoardOrder } from '../../../../kit/hex/hex.js';
import { EVENT_ORDER, type TurnEvent } from '../events.js';
import type { Battlefield } from '../scenario.js';
import type { Force, Sighting, WitnessedEvent } from '../state.js';
import { HQ, type Side } from '../troops.js';
import { inSightingOrder, wouldScan, wouldSpot } from '../turn/spotting.js';
import type { Contact } from '../view.js';

/** Removes from a public event the details that only its witnesses know. */
function asKnownPublicly(event: TurnEvent): TurnEvent {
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

/** Enemy events are sorted by their visible details, since their original order would reveal which section is which. */
function inReportOrder(events: readonly TurnEvent[], side: Side | null): TurnEvent[] {
  const rank = (event: TurnEvent): number =>
    2 * EVENT_ORDER.indexOf(event.type) + Number(event.side === 'defender');
  const hexOf = (event: TurnEvent): Hex => ('hex' in event && event.hex) || 'A1';
  return events.toSorted((one, other) => {
    if (rank(one) !== rank(other) || one.side === side) return rank(one) - rank(other);
    return inBoardOrder(hexOf(one), hexOf(other)) || JSON.stringify(one).localeCompare(JSON.stringify(other));
  });
}

/** Lists the events that these platoons know of. With no side, it lists those that the public knows of. */
export function listKnownEvents(
  witnessed: readonly WitnessedEvent[],
  side: Side | null,
  platoons: readonly string[],
): TurnEvent[] {
  return witnessed.flatMap(({ event, witnesses, isPublic }) => {
    if (side && witnesses[side].some((platoon) => platoons.includes(platoon)))
      return asWitnessed(event, side);
    return isPublic ? asKnownPublicly(event) : [];
  });
}

export function buildReport(
  witnessed: readonly WitnessedEvent[],
  side: Side | null,
  platoons: readonly string[],
): TurnEvent[] {
  return inReportOrder(listKnownEvents(witnessed, side, platoons), side);
}

export function buildFullReport(witnessed: readonly WitnessedEvent[]): TurnEvent[] {
  return witnessed
    .map(({ event }) => event)
    .sort((one, other) => EVENT_ORDER.indexOf(one.type) - EVENT_ORDER.indexOf(other.type));
}

/**
 * Lists what the platoons see now, and what the side saw last turn unless it has visibly gone (rule 3.6). Old and new
 * sightings are matched by hex, because matching by section would reveal which is which.
 */
export function listContacts(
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
