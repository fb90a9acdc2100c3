import { distance } from '../../../../kit/hex/hex.js';
import { hqOf, leadOf } from '../forces.js';
import { DEFAULT_TACTICS, isSameMission, type Mission, type Request, type Tactics } from '../orders.js';
import type { Force, Platoon } from '../state.js';
import { HQ } from '../troops.js';

export const RADIO_RANGE = 3;

/** Says whether a mission given in this turn, counted from 1, takes effect at once (rule 3.3). */
export function isInTouch(force: Force, platoon: Platoon, turn: number): boolean {
  if (turn === 1 || platoon.id === HQ || !platoon.hasArrived) return true;
  const [lead, hq] = [leadOf(force, platoon.id), hqOf(force)];
  return lead !== null && hq !== null && distance(lead.hex, hq.hex) <= RADIO_RANGE;
}

/** Gives the mission that reaches the platoon this turn. A leader does not know of one in transit. */
export function arrivingMissionOf(
  force: Force,
  platoon: Platoon,
  turn: number,
  knowsTransit: boolean,
): Mission | null {
  const given = force.draft.missions[platoon.id];
  if (given) return isInTouch(force, platoon, turn) ? given : null;
  return knowsTransit ? platoon.transit : null;
}

/** A platoon keeps its earlier tactics only while its mission stays the same. */
export function standingTacticsOf(platoon: Platoon, mission: Mission | null): Tactics {
  return isSameMission(mission, platoon.mission) ? platoon.tactics : DEFAULT_TACTICS;
}

/** Gives the platoon the mission and tactics that it will act on this turn. */
export function withCurrentOrders(
  force: Force,
  platoon: Platoon,
  turn: number,
  knowsTransit: boolean,
): Platoon {
  const mission = arrivingMissionOf(force, platoon, turn, knowsTransit) ?? platoon.mission;
  const drafted = force.draft.tactics[platoon.id];
  const tactics =
    drafted && isSameMission(drafted.mission, mission)
      ? drafted.tactics
      : standingTacticsOf(platoon, mission);
  return { ...platoon, mission, tactics };
}

export function requestOf(force: Force, platoon: Platoon): Request | null {
  const drafted = force.draft.requests[platoon.id];
  return drafted === undefined ? platoon.request : drafted;
}

/** Returns the index of the aircraft that would strike this turn, or -1. */
export function findReadyAircraft(force: Force, turn: number): number {
  return force.aircraft.findIndex((readyIn) => readyIn !== null && readyIn <= turn);
}
