import { gridOf } from '../../../kit/hex/grid.js';
import { holdsPost } from '../../../kit/roles.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { briefed, isInTouch, readyAircraft, requestOf } from './command.js';
import { terrainAt } from './ground.js';
import { isSameMission, type Mission, type Order, type Request, SUPPORT_NAMES } from './orders.js';
import { leadOf, planOf, platoonOf } from './roster.js';
import type { PlatoonPlan, Scenario } from './scenario.js';
import type { Draft, Force } from './state.js';
import { changeTactics, type TacticalOrder } from './tactics.js';
import { COMMANDER, HQ } from './troops.js';

/** Who is giving an order. It holds one side alone, so that no refusal can depend on the other. */
export interface Speaker {
  readonly scenario: Scenario;
  readonly force: Force;
  readonly role: string;
  /** The one being planned, from 1. */
  readonly turn: number;
}

function holds({ role, force }: Speaker, post: string): boolean {
  return holdsPost(role, force.side, post);
}

function isInOrbit({ force }: Speaker, plan: PlatoonPlan): boolean {
  return plan.entry.by === 'shuttle' && plan.id !== HQ && !platoonOf(force, plan.id).hasArrived;
}

function landingFault(speaker: Speaker, plan: PlatoonPlan, { hex }: Mission): string | null {
  const terrain = terrainAt(speaker.scenario.field, hex);
  if (!isInOrbit(speaker, plan) || terrain === 'open') return null;
  return `a shuttle needs an open hex to land on, and ${hex} is ${terrain} (rule 10.7)`;
}

function missionFault(speaker: Speaker, plan: PlatoonPlan, mission: Mission): string | null {
  const { scenario, force, turn } = speaker;
  if (force.cutOffIn === turn) return 'the HQ was lost, so no mission can be sent this turn (rule 3.8)';
  const boarding = scenario.forces[force.side].platoons.find(
    (other) => other !== plan && isInOrbit(speaker, other) && force.draft.missions[other.id],
  );
  if (boarding && isInOrbit(speaker, plan))
    return `one platoon lands a turn, and ${boarding.name} already has the shuttle (rule 10.7)`;
  return landingFault(speaker, plan, mission);
}

function withRequest(draft: Draft, platoon: string, request: Request | null): Draft {
  return { ...draft, requests: { ...draft.requests, [platoon]: request } };
}

/** A mission answers the platoon's request too, and taking it back reopens one that it had approved. */
function giveMission(speaker: Speaker, plan: PlatoonPlan, mission: Mission | null): Checked<Draft> {
  const { force } = speaker;
  const fault = mission && missionFault(speaker, plan, mission);
  if (fault) return refuse(`${plan.name}: ${fault}.`);
  const platoon = platoonOf(force, plan.id);
  // Repeating the mission that is about to arrive must not start its journey again.
  const isRepeat = !isInTouch(force, platoon, speaker.turn) && isSameMission(mission, platoon.transit);
  const draft = {
    ...force.draft,
    missions: { ...force.draft.missions, [plan.id]: isRepeat ? null : mission },
  };
  const request = requestOf(force, platoon);
  const isFreshlyApproved = draft.requests[plan.id]?.status === 'approved';
  if (!request || !(isFreshlyApproved || (mission && request.status !== 'approved'))) return allow(draft);
  const answer = isSameMission(mission, request.mission) ? 'approved' : 'declined';
  return allow(withRequest(draft, plan.id, { ...request, status: mission ? answer : 'pending' }));
}

/** Rule 3.5. */
function answer(speaker: Speaker, plan: PlatoonPlan, isApproved: boolean): Checked<Draft> {
  const { force } = speaker;
  const request = requestOf(force, platoonOf(force, plan.id));
  if (request?.status !== 'pending')
    return refuse(`${plan.name} has no request waiting for an answer (rule 3.5).`);
  if (isApproved) return giveMission(speaker, plan, request.mission);
  return allow(withRequest(force.draft, plan.id, { ...request, status: 'declined' }));
}

function ask(speaker: Speaker, plan: PlatoonPlan, mission: Mission | null): Checked<Draft> {
  const fault = mission && landingFault(speaker, plan, mission);
  if (fault) return refuse(`${plan.name}: ${fault}.`);
  return allow(withRequest(speaker.force.draft, plan.id, mission && { mission, status: 'pending' }));
}

function setTactics(speaker: Speaker, plan: PlatoonPlan, order: TacticalOrder): Checked<Draft> {
  const { scenario, force, turn } = speaker;
  const { mission, tactics, hasArrived } = briefed(
    force,
    platoonOf(force, plan.id),
    turn,
    holds(speaker, COMMANDER),
  );
  if (!mission) return refuse(`${plan.name} has no mission yet, and tactics need one (rule 3.4).`);
  const isLost = (id: string): boolean =>
    hasArrived && force.sections.some((each) => each.id === id && !each.hex);
  if (order.type === 'goal' && order.hex && isLost(order.section))
    return refuse(`${plan.name} has lost that section.`);
  const remit = { field: scenario.field, plan, mission, from: leadOf(force, plan.id)?.hex ?? null };
  const changed = changeTactics(remit, tactics, order);
  if (!changed.ok) return changed;
  return allow({
    ...force.draft,
    tactics: { ...force.draft.tactics, [plan.id]: { mission, tactics: changed.value } },
  });
}

/** Rule 10.2. */
function call(speaker: Speaker, { support, hex }: Extract<Order, { type: 'support' }>): Checked<Draft> {
  const { force, turn } = speaker;
  const name = SUPPORT_NAMES[support];
  if (!holds(speaker, COMMANDER)) return refuse(`${name}: only the commander calls for support (rule 10.2).`);
  if (hex && support === 'air' && readyAircraft(force, turn) < 0)
    return refuse(`${name}: you have no aircraft ready this turn (rule 10.5).`);
  if (hex && support !== 'air' && (support === 'scan' ? force.scans : force.bombardments) === 0)
    return refuse(`${name}: you have none left (rule 10.2).`);
  return allow({ ...force.draft, calls: { ...force.draft.calls, [support]: hex } });
}

type PlatoonOrder = Exclude<Order, { type: 'place' | 'support' }>;

/** Rule 3.1. It is checked first, so that a leader learns nothing from ordering another's platoon. */
function authorityFault(speaker: Speaker, plan: PlatoonPlan, { type }: PlatoonOrder): string | null {
  if (type === 'mission' || type === 'answer')
    return holds(speaker, COMMANDER)
      ? null
      : 'only the commander gives missions, but its leader may ask for one';
  if (type === 'request' && plan.id === HQ) return 'the commander has nobody to ask';
  if (holds(speaker, plan.post)) return null;
  return type === 'request'
    ? 'only its own leader asks for its missions'
    : 'only its own leader sets its tactics';
}

function orderPlatoon(speaker: Speaker, id: string, order: PlatoonOrder): Checked<Draft> {
  const { scenario, force } = speaker;
  const [plan, platoon] = [planOf(scenario, force.side, id), platoonOf(force, id)];
  const fault = authorityFault(speaker, plan, order);
  if (fault) return refuse(`${plan.name}: ${fault} (rule 3.1).`);
  if (platoon.hasArrived && !leadOf(force, id))
    return refuse(`${plan.name} is gone, and takes no more orders.`);
  if (platoon.isBroken) return refuse(`${plan.name} is broken, and takes no more orders (rule 8.5).`);
  if (order.type === 'mission') return giveMission(speaker, plan, order.mission);
  if (order.type === 'answer') return answer(speaker, plan, order.isApproved);
  return order.type === 'request' ? ask(speaker, plan, order.mission) : setTactics(speaker, plan, order);
}

/** The side's draft with one more order in it. */
export function draftOrder(speaker: Speaker, order: Order): Checked<Draft> {
  const { scenario, force } = speaker;
  if (order.type === 'place')
    return refuse('The battle has begun, so troops now move by missions (rule 3.3).');
  const hex = 'mission' in order ? order.mission?.hex : 'hex' in order && order.hex;
  if (hex && !gridOf(scenario.field).has(hex)) return refuse('That hex is off the map.');
  if (order.type === 'support') return call(speaker, order);
  const id =
    order.type === 'goal'
      ? force.sections.find((section) => section.id === order.section)?.platoon
      : force.platoons.find((platoon) => platoon.id === order.platoon)?.id;
  return id ? orderPlatoon(speaker, id, order) : refuse('Your side has no such platoon or section.');
}
