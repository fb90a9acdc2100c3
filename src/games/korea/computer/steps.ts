import { AttackPlanner } from './attack/planner.js';
import { blockEnemyRoutes } from './defence/blocking.js';
import { claimVitalCities } from './defence/cities.js';
import { keepsFront } from './defence/front.js';
import { garrisonRearCities } from './defence/garrisons.js';
import { UnitPlacer } from './placement.js';
import { EnemyStrength, Threat } from './threat.js';
import type { TurnPlan } from './turn-plan.js';

/** Plans a turn by rule: cities first, then attacks, then a place for each unit that is left. */
export function planTurn(plan: TurnPlan): void {
  const enemyStrength = new EnemyStrength(plan.field, plan.side);
  const threat = new Threat(plan.field, plan.side, enemyStrength);
  claimVitalCities(plan, threat);
  if (!keepsFront(plan)) blockEnemyRoutes(plan, threat);
  garrisonRearCities(plan);
  new AttackPlanner(plan, threat).planAttacks();
  new UnitPlacer(plan, enemyStrength).placeAll();
}
