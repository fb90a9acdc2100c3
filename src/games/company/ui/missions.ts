import { gridOf } from '../../../kit/hex/grid.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { nameHex } from '../../../kit/hex/words.js';
import { leastBy } from '../../../lib/numbers.js';
import { rowsFromHome, terrainAt } from '../rules/ground.js';
import { isSameMission, type Mission, type Support, VERB_NAMES } from '../rules/orders.js';
import { HQ, opposite } from '../rules/troops.js';
import { type ObjectiveView, type PlatoonView, takesOrders } from '../rules/view.js';
import { dueWords, isLastTurn } from '../text/status.js';
import { controls, type InputOption } from './controls.js';
import type { Post } from './state.js';

/** Just beyond the air defence of a garrison on the objective itself. */
const LANDING_DISTANCE = 4;
const HQ_STANDS_BACK = 3;

export function needsShuttle({ status, plan }: PlatoonView): boolean {
  return status === 'in orbit' && plan.id !== HQ;
}

/** In the last turn a scan or a bombardment would come too late. */
export function canCall({ view, force }: Post, kind: Support): boolean {
  return (force.support?.left[kind] ?? 0) > 0 && (kind === 'air' || !isLastTurn(view));
}

/** Whether a mission given now would be taken, and would arrive before the end. */
export function canBeSent({ view, force }: Post, platoon: PlatoonView): boolean {
  if (isLastTurn(view) && !platoon.isInTouch) return false;
  const isShuttleTaken = force.platoons.some(
    (other) => other !== platoon && needsShuttle(other) && other.given,
  );
  return takesOrders(platoon) && !force.isCutOff && !(needsShuttle(platoon) && isShuttleTaken);
}

/** An open hex near the objective, away from the others, from known enemies and from where more will come on. */
function landingNear({ view, force }: Post, { hex: aim }: ObjectiveView): Hex | null {
  const entries = view.scenario.forces[opposite(force.side)].platoons.flatMap(({ entry }) =>
    entry.by === 'road' && entry.turn > view.turn ? entry : [],
  );
  const dangers = [...view.objectives, ...view.contacts, ...entries].map(({ hex }) => hex);
  const open = gridOf(view.field).hexes.filter((hex) => terrainAt(view.field, hex) === 'open');
  return leastBy(open, (hex) => [
    dangers.filter((danger) => distance(danger, hex) < LANDING_DISTANCE).length,
    distance(hex, aim),
    rowsFromHome(view.field, force.side, hex),
  ]);
}

/** A hex within radio range of the objective, on the HQ's own side of it. */
function standBehind({ view }: Post, { sections }: PlatoonView, { hex: aim }: ObjectiveView): Hex | null {
  const from = sections[0]?.hex;
  return from
    ? leastBy(gridOf(view.field).within(aim, HQ_STANDS_BACK), (hex) => [distance(from, hex)])
    : null;
}

export interface QuickMission {
  readonly mission: Mission;
  readonly label: string;
}

/** The obvious mission for each objective. */
export function quickMissions(post: Post, platoon: PlatoonView): QuickMission[] {
  const { view, force } = post;
  const quick = view.objectives.flatMap((objective): QuickMission[] => {
    if (needsShuttle(platoon)) {
      const hex = landingNear(post, objective);
      return hex
        ? [{ mission: { verb: 'advance', hex }, label: `Land at ${hex}, near the ${objective.name}` }]
        : [];
    }
    if (platoon.plan.id === HQ) {
      const hex = standBehind(post, platoon, objective);
      return hex
        ? [
            {
              mission: { verb: 'advance', hex },
              label: `Advance ${hex}, in touch with the ${objective.name}`,
            },
          ]
        : [];
    }
    const verb = objective.holder === force.side ? 'hold' : 'seize';
    return [
      {
        mission: { verb, hex: objective.hex },
        label: `${VERB_NAMES[verb]} ${nameHex(view.field, objective.hex)}`,
      },
    ];
  });
  const latest = platoon.transit?.mission ?? platoon.mission;
  return quick.filter(
    ({ mission }, index) =>
      !isSameMission(mission, latest) &&
      quick.findIndex((other) => isSameMission(other.mission, mission)) === index,
  );
}

/** How an order for a mission begins: the commander gives one, and a leader asks for it. */
export function missionPrefix({ isCommander }: Post, { plan }: PlatoonView): string {
  return isCommander ? plan.id : `${plan.id} ask`;
}

export function quickOption(post: Post, platoon: PlatoonView, { mission, label }: QuickMission): InputOption {
  const when = platoon.isInTouch ? 'this turn' : dueWords(post.view);
  return {
    value: controls.id('do', `${missionPrefix(post, platoon)} ${mission.verb} ${mission.hex}`),
    label,
    description: `${post.isCommander ? 'Takes' : 'If approved now, takes'} effect ${when}`,
  };
}
