import { rollArrivals } from './army/arrivals.js';
import { issueDrafts } from './army/commands.js';
import { appointDeputies, testCommand } from './army/leadership.js';
import { isRecent, recover } from './army/recovery.js';
import { checkIsolation, resupply } from './army/supply.js';
import type { Battle } from './board.js';
import { resolveFire } from './combat/fire.js';
import { resolveMelees } from './combat/melee.js';
import { moveSide } from './movement/index.js';
import { updateObjectives } from './objectives.js';
import type { ArmySetup } from './scenario.js';
import { enemyOf, moverOf } from './sides.js';
import { computeSight, findContacts } from './view/sight.js';

/** Runs everything that comes before the moving side's orders. `army` is that side's. */
export function openTurn(battle: Battle, army: ArmySetup): void {
  const side = moverOf(battle.turn);
  rollArrivals(battle, side, army);
  checkIsolation(battle);
  resupply(battle, side);
  appointDeputies(battle, side);
  testCommand(battle, side);
  recover(battle, side);
  updateObjectives(battle);
}

/** Carries out the moving side's orders, and passes the turn. */
export function playTurn(battle: Battle): void {
  const side = moverOf(battle.turn);
  issueDrafts(battle, side);
  const { moves } = moveSide(battle, side, findContacts(battle, side, computeSight(battle, side)));
  updateObjectives(battle);
  resolveFire(battle, enemyOf(side), 'defensive');
  const emptied = resolveFire(battle, side, 'offensive');
  resolveMelees(battle, side, moves, emptied);
  updateObjectives(battle);
  battle.hesitant.clear();
  battle.leadersRolled.clear();
  battle.turn += 1;
  battle.log = battle.log.filter(({ event }) => isRecent(event.turn, battle.turn));
}
