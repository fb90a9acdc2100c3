import { type Corner, cornerToward, flanksOf, frontOf, turned } from '../../../kit/hex/directions.js';
import { distance, type Hex } from '../../../kit/hex/hex.js';
import { least } from '../../../lib/numbers.js';
import type { Piece } from '../rules/board.js';
import { HOLD, isSameOrder, type Order, type OrderKind } from '../rules/orders.js';
import { isPassable } from '../rules/terrain.js';
import { isRegiment } from '../rules/units.js';
import type { Mission } from './missions.js';
import { gapAt, type Situation } from './situation.js';
import { waypoint } from './travel.js';

/** A brigade with an enemy this near is in action. */
const ACTION_RANGE = 4;
/** An assault can come to blows from this far. */
const CHARGE = { infantry: 3, cavalry: 5 } as const;
/** About a turn's way, in line and on a road. */
const STEPS = { line: 2, road: 6 } as const;
const ABOUT_TURN = 3;

function going(kind: OrderKind, hex: Hex | null | undefined, facing: Corner, target?: Hex): Order[] {
  return hex ? [{ kind, hex, facing, target: target ?? null }] : [];
}

function canCharge(unit: Piece, hex: Hex): boolean {
  return (
    isRegiment(unit) && distance(unit.hex, hex) <= CHARGE[unit.kind === 'cavalry' ? 'cavalry' : 'infantry']
  );
}

/** Toward the enemy's edge of the map. */
function forwardOf({ view, side }: Situation): Corner {
  return view.setting.home[side] === 'north' ? 'S' : 'N';
}

/** Enemy objectives within a turn's reach, which are worth a try whatever the brigade was sent to do. */
function raids({ view, side }: Situation, { brigade, units }: Mission, front: Corner): Order[] {
  return view.objectives
    .filter(({ hex, holder }) => holder !== side && units.some((unit) => canCharge(unit, hex)))
    .flatMap(({ hex }) => going('assault', hex, cornerToward(brigade.hex, hex, front), hex));
}

function quietChoices(situation: Situation, { brigade, units, goal, isAttack }: Mission): Order[] {
  const { field } = situation.view.setting;
  const forward = forwardOf(situation);
  const front = isAttack ? cornerToward(brigade.hex, goal, forward) : forward;
  const canRest = units.some(({ fatigue }) => fatigue > 0);
  return [
    // Listed first, so that it is chosen where Hold would be no better.
    ...(canRest ? [{ ...HOLD, kind: 'rest' as const }] : []),
    HOLD,
    ...going('march', goal, front),
    ...going('march', waypoint(field, brigade.hex, goal, STEPS.road), front),
    ...going('advance', goal, front),
  ];
}

function assaults({ foes, temper }: Situation, { brigade, units, goal }: Mission, front: Corner): Order[] {
  const isInReach = (hex: Hex): boolean =>
    units.some((unit) => unit.condition === 'good' && canCharge(unit, hex));
  const remoteness = (hex: Hex): number => distance(hex, brigade.hex) + distance(hex, goal) / 2;
  return [...new Set(foes.map(({ hex }) => hex))]
    .filter(isInReach)
    .sort((one, other) => remoteness(one) - remoteness(other))
    .slice(0, temper.marks)
    .flatMap((hex) => going('assault', hex, cornerToward(brigade.hex, hex, front), hex));
}

function actionChoices(situation: Situation, mission: Mission): Order[] {
  const { board, foes, temper } = situation;
  const { brigade, units, goal } = mission;
  const { hex } = brigade;
  const forward = forwardOf(situation);
  const nearest = least(foes, (foe) => distance(hex, foe.hex) + Number(foe.condition === 'routed'));
  const front = cornerToward(hex, nearest?.hex ?? goal, forward);
  const onward = cornerToward(hex, goal, front);
  const [rear] = frontOf(turned(front, ABOUT_TURN));
  const isTired = units.some(({ fatigue }) => fatigue > 0);
  const plain = [
    ...(isTired ? [{ ...HOLD, kind: 'rest' as const }] : []),
    HOLD,
    ...going('advance', goal, mission.isAttack ? onward : front),
    ...going('assault', goal, mission.isAttack ? onward : front, goal),
    ...going('march', goal, front),
    ...going('retire', board.grid.step(hex, rear, STEPS.line) ?? board.grid.step(hex, rear), front),
    ...assaults(situation, mission, front),
  ];
  if (!temper.manoeuvres) return plain;
  return [
    ...plain,
    ...going('advance', hex, front),
    ...going('advance', nearest?.hex, front),
    ...frontOf(front).flatMap((way) => going('march', board.grid.step(hex, way), front)),
    ...flanksOf(front).flatMap((way) => going('march', board.grid.step(hex, way, STEPS.line), front)),
    ...going('retire', board.grid.step(hex, rear), front),
  ];
}

export function isInAction(situation: Situation, { units }: Mission): boolean {
  return units.some(({ hex }) => gapAt(situation, hex) <= ACTION_RANGE);
}

/** The legal orders that a brigade will choose among. */
export function choicesFor(situation: Situation, mission: Mission): Order[] {
  const isEngaged = isInAction(situation, mission);
  const { kind, hex, facing, target } = mission.brigade.standing;
  const orders = [
    ...(isEngaged ? actionChoices : quietChoices)(situation, mission),
    ...raids(situation, mission, forwardOf(situation)),
    // A brigadier who has failed his test will still press an Assault that he was given before.
    ...(kind === 'assault' && isEngaged ? [{ kind, hex, facing, target }] : []),
  ];
  return orders.filter(
    (order, index) =>
      (order.hex === null || isPassable(situation.view.setting.field, order.hex)) &&
      orders.findIndex((other) => isSameOrder(order, other)) === index,
  );
}
