import type { Hex } from '../../../kit/hex/hex.js';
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

/** Until the sides meet, the action is all the troops and the objectives. A player always sees every contact. */
function actionOf({ forces, contacts, objectives }: CompanyView): Hex[] {
  const seen = contacts.map(({ hex }) => hex);
  const [own = [], enemy = seen] = forces.map(hexesOfForce);
  const action = findAction(own, enemy);
  return action.length > 0
    ? [...new Set([...action, ...seen])]
    : [...own, ...enemy, ...objectives.map(({ hex }) => hex)];
}

function subjectOf(view: CompanyView, focus: Focus): Subject {
  if (focus.cursor) return { hexes: [], centre: focus.cursor };
  if (view.stage === 'setup' || view.viewer === 'public') return { hexes: [] };
  const [force, platoon] = [ownForce(view), highlightedPlatoon(view, focus)];
  const own = platoon ? hexesOfPlatoon(platoon) : [];
  const events = eventsShown(view, focus).flatMap(hexesOfEvent);
  if (focus.layer === 'fire' && view.report.some(({ type }) => type === 'fire'))
    return { hexes: [...events, ...own] };
  const marked = [
    ...own,
    ...events,
    ...platoonsShown(view, focus).flatMap(hexesOfOrders),
    ...(force && focus.layer === 'orders' ? callFlags(force).map(({ hex }) => hex) : []),
    ...(focus.hexes ?? []),
  ];
  const isOneOfSeveral = own.length > 0 && force?.platoons.length !== 1;
  const rest = isOneOfSeveral
    ? findAction(
        marked,
        view.contacts.map(({ hex }) => hex),
      )
    : actionOf(view);
  return { hexes: [...marked, ...rest], centre: events.length > 0 ? null : own[0] };
}

export function frameBoard(view: CompanyView, focus: Focus = {}): Viewport {
  return frameSubject(view.field, subjectOf(view, focus), focus.isZoomed);
}
