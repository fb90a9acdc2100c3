import { distance, type Hex } from '../../../kit/hex/hex.js';
import { isSameMission, type Mission, type Order } from '../rules/orders.js';
import { GRADES } from '../rules/troops.js';
import { type ObjectiveView, type PlatoonView, takesOrders } from '../rules/view.js';
import { missionFor } from './missions.js';
import { aimOf, objectiveNear, planner } from './plan.js';
import { latestMission, type Situation } from './situation.js';

/** The victory points that the commander will give up to let a leader have his way. */
const INDULGENCE = 3;
/** The losses at which a leader is allowed to pull his platoon out. */
const MAULED = 0.4;
/** The turns for which a leader does not ask again after a refusal. */
const TURNS_OF_TACT = 2;

export interface Commands {
  readonly orders: Order[];
  /** The missions that they send. */
  readonly sent: Map<PlatoonView, Mission>;
}

function isPullingOut({ losses }: PlatoonView, mission: Mission | null): boolean {
  return mission?.verb === 'withdraw' && losses >= MAULED;
}

/** Whether a mission does the work of the one that the computer would give. */
function serves({ plan }: PlatoonView, mission: Mission | null, wanted: Mission): boolean {
  if (!mission || distance(mission.hex, wanted.hex) > GRADES[plan.grade].leeway) return false;
  return wanted.verb === 'hold'
    ? mission.verb !== 'withdraw' && mission.verb !== 'travel'
    : mission.verb === wanted.verb;
}

function hasArrived({ plan, sections }: PlatoonView, at: Hex): boolean {
  return sections.every(({ hex }) => hex !== null && distance(hex, at) <= GRADES[plan.grade].leeway);
}

/** Whether the commander leaves a platoon as it is, though he might have chosen `wanted`. */
function letsBe(situation: Situation, platoon: PlatoonView, wanted: Mission): boolean {
  const { style, chance, view } = situation;
  const standing = latestMission(platoon);
  // A mission sent after one that is about to arrive would only put both off for another turn.
  if (platoon.given || (platoon.transit && !platoon.isInTouch) || isSameMission(standing, wanted))
    return true;
  if (!standing || view.turn === 0) return false;
  // A new mission wipes a person's tactics, so it is not sent for a small gain.
  if (
    !platoon.isLed &&
    (isPullingOut(platoon, standing) || (standing.verb === wanted.verb && serves(platoon, standing, wanted)))
  )
    return true;
  // A platoon left with nothing to do, or stopped short, is noticed sooner than one that is busy.
  const isDone = hasArrived(platoon, standing.hex) && aimOf(situation, platoon, standing) !== wanted.hex;
  return chance() >= (isDone || isIdle(platoon) ? style.idleAttention : style.attention);
}

/** The commander's missions and answers. Once his leaders have worked to the missions, he only answers. */
export function commandsFor(situation: Situation, onlyAnswers: boolean): Commands {
  const { force, view } = situation;
  const planFor = planner(situation);
  const settled = new Map<string, ObjectiveView>();
  const commands: Commands = { orders: [], sent: new Map() };
  const platoons = force.platoons.filter(takesOrders);
  let boarding = platoons.find(({ status, given }) => status === 'in orbit' && given);
  const canSend = (platoon: PlatoonView): boolean =>
    !force.isCutOff && (platoon.status !== 'in orbit' || (boarding ?? platoon) === platoon);
  const send = (platoon: PlatoonView, mission: Mission): void => {
    commands.sent.set(platoon, mission);
    if (platoon.status === 'in orbit') boarding = platoon;
  };

  for (const platoon of platoons) {
    const { request, plan, status } = platoon;
    // A request that cannot be met yet is left to wait.
    if (request?.status !== 'pending' || !canSend(platoon)) continue;
    const { mission } = request;
    const objective = objectiveNear(situation, mission.hex);
    const granted = objective && new Map(settled).set(plan.id, objective);
    const isSound = granted !== null && planFor(granted).worth >= planFor(settled).worth - INDULGENCE;
    const isApproved = isSound || status === 'in orbit' || isPullingOut(platoon, mission);
    commands.orders.push({ type: 'answer', platoon: plan.id, isApproved });
    if (isApproved) send(platoon, mission);
    if (isApproved && objective) settled.set(plan.id, objective);
  }
  if (onlyAnswers) return commands;

  const { objectives } = planFor(settled);
  for (const platoon of platoons) {
    const { entry, id } = platoon.plan;
    const isDue = entry.by !== 'road' || entry.turn <= view.turn + 1;
    if (!isDue || commands.sent.has(platoon) || !canSend(platoon)) continue;
    const mission = missionFor(situation, platoon, objectives.get(id) ?? null);
    if (!mission || letsBe(situation, platoon, mission)) continue;
    commands.orders.push({ type: 'mission', platoon: id, mission });
    send(platoon, mission);
  }
  return commands;
}

/** Whether its mission has nothing more for it to do: it is there, or it is stopped by the enemy. */
function isIdle({ sections }: PlatoonView): boolean {
  return sections.every(({ course }) => !course || course.reach === 0);
}

/** A leader under someone else asks for a mission when his own is done or stuck, and he sees better work. */
export function requestsFor(situation: Situation): Order[] {
  const { force, views, view, turnsLeft } = situation;
  const { objectives } = planner(situation)();
  const news = views.slice(-TURNS_OF_TACT).flatMap(({ report }) => report);
  return force.platoons.filter(takesOrders).flatMap((platoon): Order[] => {
    const { plan, request, mission: standing, status } = platoon;
    const wasRefused = news.some((event) => event.type === 'declined' && event.platoon === plan.id);
    if (request || wasRefused || status !== 'in action' || view.turn === 0 || turnsLeft <= 1) return [];
    const mission = missionFor(situation, platoon, objectives.get(plan.id) ?? null);
    if (!mission || !isIdle(platoon) || isSameMission(standing, mission)) return [];
    const isBetter =
      !serves(platoon, standing, mission) || (mission.verb === 'hold' && standing?.verb !== 'hold');
    return isBetter ? [{ type: 'request', platoon: plan.id, mission }] : [];
  });
}
