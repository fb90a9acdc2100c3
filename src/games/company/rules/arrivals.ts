import type { Hex } from '../../../kit/hex/hex.js';
import { airDefence } from './air.js';
import { type Battle, enemiesOf, hasRoom, isEnemyHeld, moveTo, platoonsAmong, tell } from './battle.js';
import { strike } from './casualties.js';
import { briefed, isInTouch, newMission, requestOf } from './command.js';
import { berthNear, defaultGoals } from './goals.js';
import { sightFrom, terrainAt } from './ground.js';
import { isSameMission, type Mission } from './orders.js';
import { isFielded, planOf, platoonOf } from './roster.js';
import type { Aircraft } from './scenario.js';
import type { Force, Platoon, Section } from './state.js';
import { HQ } from './troops.js';

export const SHUTTLE: Aircraft = { speed: 'Very Slow', isAgile: false, canLoiter: false };

function sectionsOf(force: Force, platoon: Platoon): Section[] {
  return force.sections.filter((section) => section.platoon === platoon.id);
}

function settleRequest(battle: Battle, force: Force, platoon: Platoon, arrived: Mission | null): void {
  const request = requestOf(force, platoon);
  if (request?.status === 'declined') {
    const { mission } = request;
    tell(
      battle,
      { type: 'declined', side: force.side, platoon: platoon.id, mission },
      { friends: [platoon.id] },
    );
  }
  const isMet =
    arrived && (request?.status === 'approved' || isSameMission(arrived, request?.mission ?? null));
  platoon.request = isMet || request?.status === 'declined' ? null : request;
}

/** Rules 3.3 and 3.4. */
export function deliverMissions(battle: Battle, force: Force): void {
  const { turn } = battle;
  for (const platoon of force.platoons) {
    const given = force.draft.missions[platoon.id] ?? null;
    const arrived = newMission(force, platoon, turn, true);
    const { mission, tactics } = briefed(force, platoon, turn, true);
    if (arrived && !given)
      tell(
        battle,
        { type: 'mission', side: force.side, platoon: platoon.id, mission: arrived },
        { friends: [platoon.id] },
      );
    if (!isSameMission(mission, platoon.mission))
      for (const section of sectionsOf(force, platoon))
        Object.assign(section, { hasDeployed: false, passed: null });
    settleRequest(battle, force, platoon, arrived);
    Object.assign(platoon, { mission, tactics, transit: isInTouch(force, platoon, turn) ? null : given });
  }
}

/** Sets a platoon down at its default goals round a hex, or as near them as there is room. */
function deploy(battle: Battle, force: Force, platoon: Platoon, hex: Hex): Section[] {
  const sections = sectionsOf(force, platoon);
  const goals = defaultGoals(battle.field, sections, hex, (each) => hasRoom(battle, force.side, each));
  for (const section of sections) moveTo(battle, section, goals.get(section.id) ?? hex);
  platoon.hasArrived = true;
  platoon.mission ??= { verb: 'hold', hex };
  return sections;
}

/** Rule 10.7. */
function land(battle: Battle, force: Force, platoon: Platoon, aim: Hex): void {
  const { field } = battle;
  const { side } = force;
  const isFree = (hex: Hex): boolean => terrainAt(field, hex) === 'open' && !isEnemyHeld(battle, side, hex);
  const hex = berthNear(field, { id: platoon.id, kind: 'infantry', hex: null }, aim, isFree) ?? aim;
  const hits = airDefence(battle, side, hex, SHUTTLE);
  const hq = platoonOf(force, HQ);
  const aboard = [platoon, ...(hq.hasArrived ? [] : [hq])].flatMap((each) =>
    deploy(battle, force, each, hex),
  );
  const watchers = enemiesOf(battle, side).filter((enemy) => sightFrom(field, hex).has(enemy.hex));
  tell(
    battle,
    { type: 'landing', side, platoon: platoon.id, hex, hits },
    { friends: platoonsAmong(aboard), enemies: platoonsAmong(watchers), isPublic: true },
  );
  for (let hit = 0; hit < hits; hit++) {
    const left = aboard.filter(isFielded);
    const victim = left.length > 1 ? left[battle.roll(left.length) - 1] : left[0];
    if (victim) strike(battle, victim, 1);
  }
}

export function bringOn(battle: Battle, force: Force): void {
  for (const platoon of force.platoons) {
    if (platoon.hasArrived || platoon.id === HQ) continue;
    const { entry } = planOf(battle.scenario, force.side, platoon.id);
    if (entry.by === 'shuttle' && platoon.mission) land(battle, force, platoon, platoon.mission.hex);
    if (entry.by !== 'road' || entry.turn !== battle.turn) continue;
    deploy(battle, force, platoon, entry.hex);
    tell(
      battle,
      { type: 'arrival', side: force.side, platoon: platoon.id, hex: entry.hex },
      { friends: [platoon.id] },
    );
  }
}
