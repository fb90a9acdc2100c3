import { bringUp } from './arrivals.js';
import type { Battle } from './board.js';
import { issueDrafts } from './commands.js';
import { firePhase } from './fire.js';
import { appointDeputies, testCommand } from './leadership.js';
import { meleePhase } from './melee.js';
import { moveSide } from './movement.js';
import { surveyObjectives } from './objectives.js';
import { isRecent, recover } from './recovery.js';
import type { ArmyPlan } from './scenario.js';
import { enemyOf, moverOf } from './sides.js';
import { contactsOf, sightOf } from './sight.js';
import { checkIsolation, resupply } from './supply.js';

/** All that comes before the moving side's orders. `army` is that side's. */
export function openTurn(battle: Battle, army: ArmyPlan): void {
  const side = moverOf(battle.turn);
  bringUp(battle, side, army);
  checkIsolation(battle);
  resupply(battle, side);
  appointDeputies(battle, side);
  testCommand(battle, side);
  recover(battle, side);
  surveyObjectives(battle);
}

/** Carries out the moving side's orders, and passes the turn. */
export function playTurn(battle: Battle): void {
  const side = moverOf(battle.turn);
  issueDrafts(battle, side);
  const { errands } = moveSide(battle, side, contactsOf(battle, side, sightOf(battle, side)));
  surveyObjectives(battle);
  firePhase(battle, enemyOf(side), 'defensive');
  const emptied = firePhase(battle, side, 'offensive');
  meleePhase(battle, side, errands, emptied);
  surveyObjectives(battle);
  battle.hesitant.clear();
  battle.risked.clear();
  battle.turn += 1;
  battle.log = battle.log.filter(({ event }) => isRecent(event.turn, battle.turn));
}
