import { distanceToNearest, type Hex } from '../../../kit/hex/hex.js';
import type { Viewport } from '../../../kit/hex/picture/layout.js';
import { findAction, frameSubject, type Subject } from '../../../kit/hex/picture/viewport.js';
import { present } from '../../../lib/text.js';
import type { CompanyView, ForceView, PlatoonView } from '../rules/view.js';
import { hexesOfEvent } from './events.js';
import { eventsShown, type Focus, highlightedPlatoon, ownForce, platoonsShown } from './focus.js';
import { callFlags } from './orders.js';

function hexesOfPlatoon({ sections }: PlatoonView): Hex[] {
  return present(sections.map(({ hex }) => hex));
}

function hexesOfForce({ platoons, friends }: ForceView): Hex[] {
  return [...platoons.flatMap(hexesOfPlatoon), ...friends.map(({ hex }) => hex)];
}

function hexesOfOrders({ mission, given, transit, request, tactics, sections }: PlatoonView): Hex[] {
  const missions = [mission, given, transit?.mission, request?.status === 'pending' ? request.mission : null];
  return present([
    ...missions.map((each) => each?.hex),
    tactics.waypoint,
    tactics.target,
    ...sections.flatMap(({ hex, course }) => [hex, course?.goal]),
  ]);
}

/** A fight among this many counters is shown as large as it fits, even if other troops are then out of view. */
const CROWD = 6;

function sidesOf({ forces, contacts }: CompanyView): [own: Hex[], enemy: Hex[]] {
  const [own = [], enemy = contacts.map(({ hex }) => hex)] = forces.map(hexesOfForce);
  return [own, enemy];
}

/** Until the sides meet, the action is all the troops and the objectives. After that it includes every contact. */
function actionOf(view: CompanyView): Hex[] {
  const action = findAction(...sidesOf(view));
  return action.length > 0
    ? [...new Set([...action, ...view.contacts.map(({ hex }) => hex)])]
    : [...sidesOf(view).flat(), ...view.objectives.map(({ hex }) => hex)];
}

/** The troops within 2 hexes of their enemy, or none if they are too few to crowd each other. */
function findCrowd(view: CompanyView): Hex[] {
  const crowd = findAction(...sidesOf(view), 2);
  return crowd.length >= CROWD ? crowd : [];
}

function subjectOf(view: CompanyView, focus: Focus): Subject {
  if (focus.cursor) return { hexes: [], centre: focus.cursor };
  if (view.stage === 'setup' || view.viewer === 'public') return { hexes: [] };
  const [force, platoon] = [ownForce(view), highlightedPlatoon(view, focus)];
  const own = platoon ? hexesOfPlatoon(platoon) : [];
  const events = eventsShown(view, focus).flatMap(hexesOfEvent);
  const shown = platoonsShown(view, focus);
  const calls = force && focus.layer === 'orders' ? callFlags(force).map(({ hex }) => hex) : [];
  const needed = [...own, ...calls, ...(focus.hexes ?? [])];
  const marked = [...needed, ...events, ...shown.flatMap(hexesOfOrders)];
  const contacts = view.contacts.map(({ hex }) => hex);
  const isOneOfSeveral = own.length > 0 && force?.platoons.length !== 1;
  const crowd = isOneOfSeveral ? [] : findCrowd(view);
  if (crowd.length > 0) {
    const ordered = shown.filter(
      (each) => each === platoon || each.given || each.request?.status === 'pending',
    );
    const aims = [
      ...present(shown.map(({ mission }) => mission?.hex)),
      ...[...contacts, ...view.objectives.map(({ hex }) => hex)].filter(
        (hex) => distanceToNearest(hex, crowd) <= 1,
      ),
    ];
    const hits = focus.layer === 'fire' ? eventsShown(view, {}).flatMap(hexesOfEvent) : [];
    return {
      hexes: [...crowd, ...needed, ...hits, ...ordered.flatMap(hexesOfOrders)],
      extras: [...aims, ...events, ...actionOf(view), ...marked, ...sidesOf(view).flat()],
      isCrowded: true,
    };
  }
  if (focus.layer === 'fire' && view.report.some(({ type }) => type === 'fire'))
    return { hexes: [...events, ...own] };
  return {
    hexes: [...marked, ...(isOneOfSeveral ? findAction(marked, contacts) : actionOf(view))],
    extras: sidesOf(view).flat(),
    centre: events.length > 0 ? null : own[0],
  };
}

export function frameBoard(view: CompanyView, focus: Focus = {}): Viewport {
  return frameSubject(view.field, subjectOf(view, focus), focus.isZoomed);
}
