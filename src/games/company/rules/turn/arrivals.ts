import type { Hex } from '../../../../kit/hex/hex.js';
import { isOnMap, planOf, platoonOf } from '../forces.js';
import { chooseDefaultGoals, findHexNear } from '../map/goals.js';
import { sightFrom, terrainAt } from '../map/terrain.js';
import { isSameMission, type Mission } from '../orders.js';
import { arrivingMissionOf, isInTouch, requestOf, withCurrentOrders } from '../planning/current-orders.js';
import type { Aircraft } from '../scenario.js';
import type { Force, Platoon, Section } from '../state.js';
import { HQ } from '../troops.js';
import { rollAirDefence } from './air-defence.js';
import { applyStrikeHits } from './casualties.js';
import {
  enemiesOf,
  hasRoom,
  isEnemyHeld,
  moveTo,
  platoonsAmong,
  recordEvent,
  type TurnState,
} from './turn-state.js';

export const SHUTTLE: Aircraft = { speed: 'Very Slow', isAgile: false, canLoiter: false };

function sectionsOf(force: Force, platoon: Platoon): Section[] {
  return force.sections.filter((section) => section.platoon === platoon.id);
}

function settleRequest(turnState: TurnState, force: Force, platoon: Platoon, arrived: Mission | null): void {
  const request = requestOf(force, platoon);
  if (request?.status === 'declined') {
    const { mission } = request;
    recordEvent(
      turnState,
      { type: 'declined', side: force.side, platoon: platoon.id, mission },
      { friends: [platoon.id] },
    );
  }
  const isMet =
    arrived && (request?.status === 'approved' || isSameMission(arrived, request?.mission ?? null));
  platoon.request = isMet || request?.status === 'declined' ? null : request;
}

/** Applies rules 3.3 and 3.4. */
export function deliverMissions(turnState: TurnState, force: Force): void {
  const { turn } = turnState;
  for (const platoon of force.platoons) {
    const given = force.draft.missions[platoon.id] ?? null;
    const arrived = arrivingMissionOf(force, platoon, turn, true);
    const { mission, tactics } = withCurrentOrders(force, platoon, turn, true);
    if (arrived && !given)
      recordEvent(
        turnState,
        { type: 'mission', side: force.side, platoon: platoon.id, mission: arrived },
        { friends: [platoon.id] },
      );
    if (!isSameMission(mission, platoon.mission))
      for (const section of sectionsOf(force, platoon))
        Object.assign(section, { hasDeployed: false, passed: null });
    settleRequest(turnState, force, platoon, arrived);
    Object.assign(platoon, { mission, tactics, transit: isInTouch(force, platoon, turn) ? null : given });
  }
}

/** Sets a platoon down at its default goals round a hex, or as near them as there is room. */
function deploy(turnState: TurnState, force: Force, platoon: Platoon, hex: Hex): Section[] {
  const sections = sectionsOf(force, platoon);
  const goals = chooseDefaultGoals(turnState.field, sections, hex, (each) =>
    hasRoom(turnState, force.side, each),
  );
  for (const section of sections) moveTo(turnState, section, goals.get(section.id) ?? hex);
  platoon.hasArrived = true;
  platoon.mission ??= { verb: 'hold', hex };
  return sections;
}

/** Applies rule 10.7. */
function landShuttle(turnState: TurnState, force: Force, platoon: Platoon, wanted: Hex): void {
  const { field } = turnState;
  const { side } = force;
  const isFree = (hex: Hex): boolean =>
    terrainAt(field, hex) === 'open' && !isEnemyHeld(turnState, side, hex);
  const hex = findHexNear(field, { id: platoon.id, kind: 'infantry', hex: null }, wanted, isFree) ?? wanted;
  const hits = rollAirDefence(turnState, side, hex, SHUTTLE);
  const hq = platoonOf(force, HQ);
  const aboard = [platoon, ...(hq.hasArrived ? [] : [hq])].flatMap((each) =>
    deploy(turnState, force, each, hex),
  );
  const watchers = enemiesOf(turnState, side).filter((enemy) => sightFrom(field, hex).has(enemy.hex));
  recordEvent(
    turnState,
    { type: 'landing', side, platoon: platoon.id, hex, hits },
    { friends: platoonsAmong(aboard), enemies: platoonsAmong(watchers), isPublic: true },
  );
  for (let hit = 0; hit < hits; hit++) {
    const left = aboard.filter(isOnMap);
    const victim = left.length > 1 ? left[turnState.roll(left.length) - 1] : left[0];
    if (victim) applyStrikeHits(turnState, victim, 1, 'air defence');
  }
}

export function bringOnArrivals(turnState: TurnState, force: Force): void {
  for (const platoon of force.platoons) {
    if (platoon.hasArrived || platoon.id === HQ) continue;
    const { entry } = planOf(turnState.scenario, force.side, platoon.id);
    if (entry.by === 'shuttle' && platoon.mission)
      landShuttle(turnState, force, platoon, platoon.mission.hex);
    if (entry.by !== 'road' || entry.turn !== turnState.turn) continue;
    deploy(turnState, force, platoon, entry.hex);
    recordEvent(
      turnState,
      { type: 'arrival', side: force.side, platoon: platoon.id, hex: entry.hex },
      { friends: [platoon.id] },
    );
  }
}
