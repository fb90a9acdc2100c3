import { AttackPlanner } from './attack/planner.js';
import { blockEnemyRoutes } from './defence/blocking.js';
import { claimVitalCities } from './defence/cities.js';
import { keepsFront } from './defence/front.js';
import { UnitPlacer } from './placement.js';
import { type EnemyStrength, Threat } from './threat.js';
import type { TurnPlan } from './turn-plan.js';

/** Plans the part of a turn that changes the score: vital cities, then attacks. */
export function planCitiesAndAttacks(plan: TurnPlan, enemyStrength: EnemyStrength): void {
  const threat = new Threat(plan.field, plan.side, enemyStrength);
  claimVitalCities(plan, threat);
  if (!keepsFront(plan)) blockEnemyRoutes(plan, threat);
  new AttackPlanner(plan, threat).planAttacks();
}

export function planTurn(plan: TurnPlan, enemyStrength: EnemyStrength): void {
  planCitiesAndAttacks(plan, enemyStrength);
  new UnitPlacer(plan, enemyStrength).placeAll();
}
