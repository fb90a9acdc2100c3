import { type Corner, cornerToward, flanksOf, frontOf, turned } from '../../../kit/hex/directions.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { least } from '../../../lib/numbers.js';
import type { BoardUnit } from '../rules/board.js';
import { HOLD, isSameOrder, type Order, type OrderKind } from '../rules/orders.js';
import { isPassable } from '../rules/terrain.js';
import { isRegiment } from '../rules/units.js';
import type { Mission } from './missions.js';
import { distanceToEnemy, type Situation } from './situation.js';
import { findWaypoint } from './travel.js';

/** A brigade is engaged when an enemy is within this many hexes. */
const ENGAGED_RANGE = 4;
/** An assault can reach melee from this many hexes away. */
const ASSAULT_RANGE = { infantry: 3, cavalry: 5 } as const;
/** A unit goes about this many hexes in a turn, in line and on a road. */
const STEPS = { line: 2, road: 6 } as const;
const ABOUT_TURN = 3;

function ordersTo(kind: OrderKind, hex: Hex | null | undefined, facing: Corner, target?: Hex): Order[] {
  return hex ? [{ kind, hex, facing, target: target ?? null }] : [];
}

function canAssault(unit: BoardUnit, hex: Hex): boolean {
  return (
    isRegiment(unit) &&
    distance(unit.hex, hex) <= ASSAULT_RANGE[unit.kind === 'cavalry' ? 'cavalry' : 'infantry']
  );
}

/** Gives the facing toward the enemy's edge of the map. */
function forwardOf({ view, side }: Situation): Corner {
  return view.setting.home[side] === 'north' ? 'S' : 'N';
}

/** Any enemy objective within a turn's reach is worth trying, whatever the brigade's mission. */
function listObjectiveAssaults(
  { view, side }: Situation,
  { brigade, units }: Mission,
  front: Corner,
): Order[] {
  return view.objectives
    .filter(({ hex, holder }) => holder !== side && units.some((unit) => canAssault(unit, hex)))
    .flatMap(({ hex }) => ordersTo('assault', hex, cornerToward(brigade.hex, hex, front), hex));
}

function listUnengagedOrders(situation: Situation, { brigade, units, goal, isAttack }: Mission): Order[] {
  const { field } = situation.view.setting;
  const forward = forwardOf(situation);
  const front = isAttack ? cornerToward(brigade.hex, goal, forward) : forward;
  const canRest = units.some(({ fatigue }) => fatigue > 0);
  return [
    // Rest is listed first, so that it wins a tie with Hold.
    ...(canRest ? [{ ...HOLD, kind: 'rest' as const }] : []),
    HOLD,
    ...ordersTo('march', goal, front),
    ...ordersTo('march', findWaypoint(field, brigade.hex, goal, STEPS.road), front),
    ...ordersTo('advance', goal, front),
  ];
}

function listAssaults(
  { enemies, level }: Situation,
  { brigade, units, goal }: Mission,
  front: Corner,
): Order[] {
  const isInReach = (hex: Hex): boolean =>
    units.some((unit) => unit.condition === 'good' && canAssault(unit, hex));
  const remoteness = (hex: Hex): number => distance(hex, brigade.hex) + distance(hex, goal) / 2;
  return [...new Set(enemies.map(({ hex }) => hex))]
    .filter(isInReach)
    .sort((one, other) => remoteness(one) - remoteness(other))
    .slice(0, level.assaultTargets)
    .flatMap((hex) => ordersTo('assault', hex, cornerToward(brigade.hex, hex, front), hex));
}

function listEngagedOrders(situation: Situation, mission: Mission): Order[] {
  const { board, enemies, level } = situation;
  const { brigade, units, goal } = mission;
  const { hex } = brigade;
  const forward = forwardOf(situation);
  const nearest = least(enemies, (enemy) => distance(hex, enemy.hex) + Number(enemy.condition === 'routed'));
  const front = cornerToward(hex, nearest?.hex ?? goal, forward);
  const onward = cornerToward(hex, goal, front);
  const [rear] = frontOf(turned(front, ABOUT_TURN));
  const isTired = units.some(({ fatigue }) => fatigue > 0);
  const basic = [
    ...(isTired ? [{ ...HOLD, kind: 'rest' as const }] : []),
    HOLD,
    ...ordersTo('advance', goal, mission.isAttack ? onward : front),
    ...ordersTo('assault', goal, mission.isAttack ? onward : front, goal),
    ...ordersTo('march', goal, front),
    ...ordersTo('retire', board.grid.step(hex, rear, STEPS.line) ?? board.grid.step(hex, rear), front),
    ...listAssaults(situation, mission, front),
  ];
  if (!level.triesSidesteps) return basic;
  return [
    ...basic,
    ...ordersTo('advance', hex, front),
    ...ordersTo('advance', nearest?.hex, front),
    ...frontOf(front).flatMap((way) => ordersTo('march', board.grid.step(hex, way), front)),
    ...flanksOf(front).flatMap((way) => ordersTo('march', board.grid.step(hex, way, STEPS.line), front)),
    ...ordersTo('retire', board.grid.step(hex, rear), front),
  ];
}

export function isEngaged(situation: Situation, { units }: Mission): boolean {
  return units.some(({ hex }) => distanceToEnemy(situation, hex) <= ENGAGED_RANGE);
}

/** Lists the legal orders that a brigade will choose among. */
export function listCandidateOrders(situation: Situation, mission: Mission): Order[] {
  const isNearEnemy = isEngaged(situation, mission);
  const { kind, hex, facing, target } = mission.brigade.standing;
  const orders = [
    ...(isNearEnemy ? listEngagedOrders : listUnengagedOrders)(situation, mission),
    ...listObjectiveAssaults(situation, mission, forwardOf(situation)),
    // A brigadier who has failed his test will still press an Assault that he was given before.
    ...(kind === 'assault' && isNearEnemy ? [{ kind, hex, facing, target }] : []),
  ];
  return orders.filter(
    (order, index) =>
      (order.hex === null || isPassable(situation.view.setting.field, order.hex)) &&
      orders.findIndex((other) => isSameOrder(order, other)) === index,
  );
}
