import { distance } from '../../../kit/hex/hex.js';
import { DEFAULT_TACTICS, isSameMission, type Mission, type Request, type Tactics } from './orders.js';
import { hqOf, leadOf } from './roster.js';
import type { Force, Platoon } from './state.js';
import { HQ } from './troops.js';

export const RADIO_RANGE = 3;

/** Rule 3.3: whether a mission given in this turn, counted from 1, takes effect in it. */
export function isInTouch(force: Force, platoon: Platoon, turn: number): boolean {
  if (turn === 1 || platoon.id === HQ || !platoon.hasArrived) return true;
  const [lead, hq] = [leadOf(force, platoon.id), hqOf(force)];
  return lead !== null && hq !== null && distance(lead.hex, hq.hex) <= RADIO_RANGE;
}

/** The mission that reaches the platoon this turn. A leader does not know of one that is in transit. */
export function newMission(
  force: Force,
  platoon: Platoon,
  turn: number,
  knowsTransit: boolean,
): Mission | null {
  const given = force.draft.missions[platoon.id];
  if (given) return isInTouch(force, platoon, turn) ? given : null;
  return knowsTransit ? platoon.transit : null;
}

/** The tactics that a platoon would follow on this mission, but for what it was told this turn. */
export function standingTactics(platoon: Platoon, mission: Mission | null): Tactics {
  return isSameMission(mission, platoon.mission) ? platoon.tactics : DEFAULT_TACTICS;
}

/** The platoon as it will set out this turn. */
export function briefed(force: Force, platoon: Platoon, turn: number, knowsTransit: boolean): Platoon {
  const mission = newMission(force, platoon, turn, knowsTransit) ?? platoon.mission;
  const drafted = force.draft.tactics[platoon.id];
  const tactics =
    drafted && isSameMission(drafted.mission, mission) ? drafted.tactics : standingTactics(platoon, mission);
  return { ...platoon, mission, tactics };
}

export function requestOf(force: Force, platoon: Platoon): Request | null {
  const drafted = force.draft.requests[platoon.id];
  return drafted === undefined ? platoon.request : drafted;
}

/** The place in the scenario's list of the aircraft that would strike this turn, or -1. */
export function readyAircraft(force: Force, turn: number): number {
  return force.aircraft.findIndex((readyIn) => readyIn !== null && readyIn <= turn);
}
