import { isDugIn } from '../../rules/forces.js';
import { isSameMission } from '../../rules/orders.js';
import { RADIO_RANGE } from '../../rules/planning/current-orders.js';
import { opposite } from '../../rules/troops.js';
import { objectivePoints } from '../../rules/victory.js';
import type { Battle, Intent } from '../model/battle.js';
import { apart } from '../model/board.js';
import { playTurn, resetBattle } from '../model/playout.js';
import type { Situation } from '../situation.js';
import { type Command, missionOf, type Plan } from './plans.js';

/** These are in victory points. */
const SCORES = {
  /** Beyond about this lead or deficit, a further point counts for less. */
  clearLead: 14,
  platoonInRadioRange: 0.2,
  hqAlive: 1.5,
  /** This falls to nothing as the last turn nears. */
  bombardmentKept: 2.5,
  // Luck in the playouts can favour any change a little, so a change has a price.
  missionKept: 0.15,
  moving: 0.03,
  leavingTrench: 0.35,
  leavingObjective: 0.25,
};

/** Gives the lead in points for losses, as the side knows it. */
export function leadInLosses({ view, force }: Situation): number {
  const holders = view.objectives.map(({ holder }) => holder);
  const [own = 0, enemy = 0] = [force.side, opposite(force.side)].map(
    (side) => (view.score?.[side] ?? 0) - objectivePoints(view.scenario, holders, side),
  );
  return own - enemy;
}

function countInTouch({ own: { groups } }: Battle): number {
  const hq = groups.at(-1)?.lead;
  let count = 0;
  for (const { lead } of groups)
    if (hq && lead && lead !== hq && apart(lead.tile, hq.tile) <= RADIO_RANGE) count++;
  return count;
}

/** Plays a plan to the end of one battle, and gives its worth in victory points. */
export function scorePlayout(battle: Battle, plan: Plan, lead: number): number {
  const { own, enemy, objectives } = battle;
  resetBattle(battle, plan.intents);
  let goesOn = playTurn(battle, plan);
  const inTouch = goesOn ? countInTouch(battle) : 0;
  goesOn &&= playTurn(battle, plan);
  // The losses of the first two turns count twice, since the model is surest of those.
  const early = enemy.lost - own.lost + (goesOn && !own.groups.at(-1)?.lead ? 0 : SCORES.hqAlive);
  while (goesOn) goesOn = playTurn(battle, plan);
  let margin = lead + enemy.lost - own.lost;
  for (const [index, { points }] of objectives.entries())
    if (battle.holders[index]) margin += battle.holders[index] === own ? points : -points;
  return (
    early + SCORES.platoonInRadioRange * inTouch + SCORES.clearLead * Math.asinh(margin / SCORES.clearLead)
  );
}

/** Scores what a plan spends and disturbs, which is the same in every battle. */
export function scoreOrders(
  { turnsLeft, view }: Situation,
  commands: readonly Command[],
  plan: Plan,
): number {
  let score = plan.bombard ? (-SCORES.bombardmentKept * Math.max(0, turnsLeft - 2)) / view.scenario.turns : 0;
  for (const { index, platoon, group } of commands) {
    const { sent, task } = plan.intents[index] as Intent;
    if (isSameMission(missionOf(sent ?? task), platoon.mission)) score += SCORES.missionKept;
    for (const { slot, start } of group.units) {
      if (!start.tile || (sent ?? task).goals[slot] === start.tile) continue;
      const isGuard = !group.isTank && view.objectives.some(({ hex }) => hex === start.tile?.hex);
      score -=
        SCORES.moving + (isDugIn(start) ? SCORES.leavingTrench : 0) + (isGuard ? SCORES.leavingObjective : 0);
    }
  }
  return score;
}
