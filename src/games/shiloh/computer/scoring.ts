import { drawNoise } from '../../../kit/chance.js';
import { groundAt } from '../../../kit/hex/field.js';
import type { Hex } from '../../../kit/hex/hex.js';
import { sumOf } from '../../../lib/numbers.js';
import type { Board, BoardUnit } from '../rules/board.js';
import { chooseFireTarget, mayFire } from '../rules/combat/targeting.js';
import type { Order } from '../rules/orders.js';
import { coverOf } from '../rules/terrain.js';
import { FATIGUE, isRegiment, isTroops } from '../rules/units.js';
import { isEngaged } from './candidates.js';
import { estimateFireDamage, estimateMeleeGain } from './estimates.js';
import { estimateExposure, THREAT_RANGE } from './exposure.js';
import { estimateThreat, type Mission } from './missions.js';
import {
  type Choice,
  listEnteredHexes,
  listRelevantUnits,
  type Simulation,
  simulateOrder,
} from './simulation.js';
import { captureValueAt, distanceToEnemy, type Situation } from './situation.js';
import { travelDistance } from './travel.js';
import { WEIGHTS } from './weights.js';

/** Estimates the damage that the brigade does by fire, less the damage to its side, this turn and next. */
function scoreFire({ side, tables, level, turnsLeft }: Situation, { board, moves }: Simulation): number {
  const troops = board.units.filter(isTroops);
  const troopHexes = new Set(troops.map(({ hex }) => hex));
  const later = turnsLeft > 1 || side === 'confederate' ? WEIGHTS.nextTurnFire : 0;
  const nextTurn: Board = { ...board, turn: board.turn + 1 };
  const gunsFactor = moves.some(({ unit }) => isRegiment(unit)) ? 1 : WEIGHTS.gunsOnlyFire;
  let balance = 0;
  for (const { unit } of moves) {
    const hex = mayFire(board, unit, 'defensive') ? chooseFireTarget(nextTurn, unit, troopHexes) : undefined;
    if (hex === undefined) continue;
    const fullDamage = estimateFireDamage(nextTurn, tables, unit, hex);
    const now = unit.movedOn === board.turn ? estimateFireDamage(board, tables, unit, hex) : fullDamage;
    balance += later * gunsFactor * fullDamage + (mayFire(board, unit, 'offensive') ? now : 0);
  }
  for (const enemy of troops) {
    const hex =
      enemy.side !== side && mayFire(board, enemy, 'defensive')
        ? chooseFireTarget(board, enemy, troopHexes)
        : undefined;
    if (hex !== undefined)
      balance -= level.enemyFireWeight * (1 + later) * estimateFireDamage(board, tables, enemy, hex);
  }
  return balance;
}

/** Taking an objective is worth a share of its points, which grows to all of them in the last turn. */
function scoreObjective({ view, side, turnsLeft }: Situation, hex: Hex): number {
  const objective = view.objectives.find((each) => each.hex === hex && each.holder !== side);
  return (objective?.points ?? 0) * Math.max(WEIGHTS.objectiveEntered, 1 / turnsLeft);
}

/** Lists the regiments that face the hex, and whose brigades could still be ordered to join a melee for it. */
function listHelpers({ level, undecided }: Situation, board: Board, hex: Hex): BoardUnit[] {
  if (!level.combinesAssaults) return [];
  return board.units.filter(
    (unit) =>
      undecided.has(unit.command) &&
      isRegiment(unit) &&
      unit.condition === 'good' &&
      board.grid.front(unit.hex, unit.facing).includes(hex),
  );
}

function scoreMelees(situation: Situation, { board, meleeAttackers }: Simulation): number {
  const { tables, plannedAttackers } = situation;
  return sumOf([...meleeAttackers], ([hex, units]) => {
    const prize = WEIGHTS.hexWon + scoreObjective(situation, hex) + captureValueAt(situation, hex) / 2;
    const worthWith = (attackers: readonly BoardUnit[]): number =>
      estimateMeleeGain(board, tables, { hex, attackers, prize });
    const others = plannedAttackers.get(hex) ?? [];
    const before = worthWith(others);
    const shareWith = (helpers: readonly BoardUnit[]): number =>
      ((worthWith([...others, ...units, ...helpers]) - before) * units.length) /
      (units.length + helpers.length);
    const helpers = listHelpers(situation, board, hex);
    return (
      WEIGHTS.assaultSurvival * Math.max(shareWith([]), helpers.length > 0 ? shareWith(helpers) : -Infinity)
    );
  });
}

/** Scores how well one unit is placed for its brigade's mission. */
function scorePosition(situation: Situation, { goal, isAttack }: Mission, unit: BoardUnit): number {
  const { field, turns } = situation.view.setting;
  const travel = travelDistance(field, unit.hex, goal);
  const isExhausted = unit.fatigue >= FATIGUE.high || unit.ammunition === 'out';
  const safety =
    isExhausted && distanceToEnemy(situation, unit.hex) > THREAT_RANGE ? WEIGHTS.exhaustedInSafety : 0;
  const conditionScore = unit.condition === 'good' ? 0 : -WEIGHTS.disruption;
  if (isAttack) {
    const urgency = 1 + WEIGHTS.lateUrgency * (1 - situation.turnsLeft / turns);
    const fitness =
      (isExhausted ? WEIGHTS.exhaustedAttackFactor : 1) *
      (unit.condition === 'good' ? 1 : WEIGHTS.disruptedAttackFactor);
    return safety + conditionScore - WEIGHTS.attackPerHex * urgency * fitness * travel;
  }
  const cover = groundAt(field, unit.hex).height - sumOf(coverOf(field, unit.hex), ({ value }) => value);
  return (
    safety +
    conditionScore +
    WEIGHTS.cover * cover -
    WEIGHTS.defencePerHex * Math.max(0, travel - WEIGHTS.defenceRadius)
  );
}

/** Scores what the brigade captures on its way, and the objectives that its side stands in under threat. */
function scoreHexes(situation: Situation, simulation: Simulation): number {
  const { view, side, turnsLeft } = situation;
  const { board } = simulation;
  const taken = sumOf(
    listEnteredHexes(simulation),
    (hex) => scoreObjective(situation, hex) + captureValueAt(situation, hex),
  );
  const guarded = sumOf(view.objectives, ({ hex, points }) => {
    const guards = board.units.filter((unit) => unit.hex === hex && unit.side === side && isRegiment(unit));
    if (!guards.some(({ condition }) => condition !== 'routed')) return 0;
    return (
      points *
      Math.max(WEIGHTS.objectiveGuarded, WEIGHTS.objectiveGuardedLate / turnsLeft) *
      Math.min(1, estimateThreat(situation, hex) / WEIGHTS.fullThreat)
    );
  });
  return taken + guarded;
}

/** Counts the regiments that end up among another brigade's, where they mask its fire and catch its routs. */
function countMingled({ isCrowded }: Situation, { board, moves }: Simulation): number {
  if (!isCrowded) return 0;
  const isMingled = (unit: BoardUnit): boolean =>
    board.units.some(
      (other) => other.hex === unit.hex && other.command !== unit.command && isRegiment(other),
    );
  return moves.filter(({ unit }) => isRegiment(unit) && isMingled(unit)).length;
}

/** Scores an order in victory points. Only the differences between one brigade's orders mean anything. */
function scoreOrder(situation: Situation, mission: Mission, simulation: Simulation): number {
  const position = sumOf(simulation.moves, ({ unit, spent }) => {
    const staysPut = spent === 0 && !mission.isAttack;
    return scorePosition(situation, mission, unit) + (staysPut ? WEIGHTS.defenderStays : 0);
  });
  const fighting = scoreFire(situation, simulation) + scoreMelees(situation, simulation);
  // Where a brigade is left matters little once it has no turn to come.
  const positionFactor = situation.turnsLeft > 1 ? 1 : WEIGHTS.lastTurnPosition;
  const { enemyAssaultWeight } = situation.level;
  // This estimate is slow, so the levels that ignore it skip it.
  const exposure = enemyAssaultWeight > 0 ? estimateExposure(situation, simulation) : 0;
  return (
    positionFactor * (position - WEIGHTS.mingling * countMingled(situation, simulation)) +
    fighting +
    scoreHexes(situation, simulation) -
    enemyAssaultWeight * exposure
  );
}

/** Simulates and scores each order, with the level's error, and lists them best first. */
export function rankOrders(situation: Situation, mission: Mission, orders: readonly Order[]): Choice[] {
  const otherUnits = listRelevantUnits(situation, mission);
  const noiseScale = isEngaged(situation, mission) ? situation.level.orderNoise : 0;
  return orders
    .map((order): Choice => {
      const simulation = simulateOrder(situation, mission, otherUnits, order);
      const score = scoreOrder(situation, mission, simulation) + noiseScale * drawNoise(situation.chance);
      return { mission, simulation, score };
    })
    .sort((one, other) => other.score - one.score);
}
