import { groundAt } from '../../../kit/hex/field.js';
import type { Hex } from '../../../kit/hex/hex.js';
import { sumOf } from '../../../lib/numbers.js';
import { mayFire, targetOf } from '../rules/aim.js';
import type { Board, Piece } from '../rules/board.js';
import { coverOf } from '../rules/terrain.js';
import { FATIGUE, isRegiment, isTroops } from '../rules/units.js';
import { exposureOf, STRIKING_RANGE } from './exposure.js';
import { harmOf, stormWorthOf } from './fighting.js';
import { type Mission, pressureOn } from './missions.js';
import { gapAt, type Situation } from './situation.js';
import { legsBetween } from './travel.js';
import type { Trial } from './trial.js';
import { WEIGHTS } from './weights.js';

/** The harm done by the brigade, less that done to its side, this turn and next. */
function fireBalance({ side, tables, temper, turnsLeft }: Situation, { board, errands }: Trial): number {
  const troops = board.units.filter(isTroops);
  const held = new Set(troops.map(({ hex }) => hex));
  const later = turnsLeft > 1 || side === 'confederate' ? WEIGHTS.laterFire : 0;
  const nextTurn: Board = { ...board, turn: board.turn + 1 };
  const lasting = errands.some(({ unit }) => isRegiment(unit)) ? 1 : WEIGHTS.bombardment;
  let balance = 0;
  for (const { unit } of errands) {
    const hex = mayFire(board, unit, 'defensive') ? targetOf(nextTurn, unit, held) : undefined;
    if (hex === undefined) continue;
    const steady = harmOf(nextTurn, tables, unit, hex);
    const now = unit.movedOn === board.turn ? harmOf(board, tables, unit, hex) : steady;
    balance += later * lasting * steady + (mayFire(board, unit, 'offensive') ? now : 0);
  }
  for (const foe of troops) {
    const hex =
      foe.side !== side && mayFire(board, foe, 'defensive') ? targetOf(board, foe, held) : undefined;
    if (hex !== undefined) balance -= temper.caution * (1 + later) * harmOf(board, tables, foe, hex);
  }
  return balance;
}

/** The share of an objective's points that taking it now is worth: all of them, once it cannot be retaken. */
function objectivePrize({ view, side, turnsLeft }: Situation, hex: Hex): number {
  const objective = view.objectives.find((each) => each.hex === hex && each.holder !== side);
  return (objective?.points ?? 0) * Math.max(WEIGHTS.taking, 1 / turnsLeft);
}

/** Regiments that face the hex, and whose brigades may yet be told to join in storming it. */
function helpersAt({ temper, undecided }: Situation, board: Board, hex: Hex): Piece[] {
  if (!temper.concerts) return [];
  return board.units.filter(
    (unit) =>
      undecided.has(unit.command) &&
      isRegiment(unit) &&
      unit.condition === 'good' &&
      board.grid.front(unit.hex, unit.facing).includes(hex),
  );
}

function stormBalance(situation: Situation, { board, storms }: Trial): number {
  const { tables, stormers, spoils } = situation;
  return sumOf([...storms], ([hex, units]) => {
    const prize = WEIGHTS.ground + objectivePrize(situation, hex) + (spoils.get(hex) ?? 0) / 2;
    const worthWith = (attackers: readonly Piece[]): number =>
      stormWorthOf(board, tables, { hex, attackers, prize });
    const others = stormers.get(hex) ?? [];
    const before = worthWith(others);
    const shareWith = (helpers: readonly Piece[]): number =>
      ((worthWith([...others, ...units, ...helpers]) - before) * units.length) /
      (units.length + helpers.length);
    const helpers = helpersAt(situation, board, hex);
    return WEIGHTS.pressedHome * Math.max(shareWith([]), helpers.length > 0 ? shareWith(helpers) : -Infinity);
  });
}

/** How well one unit is placed for its brigade's mission. */
function placingOf(situation: Situation, { goal, isAttack }: Mission, unit: Piece): number {
  const { field, turns } = situation.view.setting;
  const legs = legsBetween(field, unit.hex, goal);
  const isSpent = unit.fatigue >= FATIGUE.high || unit.ammunition === 'out';
  const relief = isSpent && gapAt(situation, unit.hex) > STRIKING_RANGE ? WEIGHTS.relief : 0;
  const order = unit.condition === 'good' ? 0 : -WEIGHTS.disruption;
  if (isAttack) {
    const urgency = 1 + WEIGHTS.haste * (1 - situation.turnsLeft / turns);
    const zeal = (isSpent ? WEIGHTS.spentZeal : 1) * (unit.condition === 'good' ? 1 : WEIGHTS.shakenZeal);
    return relief + order - WEIGHTS.attackPull * urgency * zeal * legs;
  }
  const cover = groundAt(field, unit.hex).height - sumOf(coverOf(field, unit.hex), ({ value }) => value);
  return relief + order + WEIGHTS.cover * cover - WEIGHTS.defencePull * Math.max(0, legs - WEIGHTS.leash);
}

/** Objectives and spoils that the brigade takes on its way, and objectives that it bars to the enemy. */
function holdings(situation: Situation, { board, errands }: Trial): number {
  const { view, side, spoils, turnsLeft } = situation;
  const entered = new Set(errands.flatMap(({ path }) => path));
  const taken = sumOf([...entered], (hex) => objectivePrize(situation, hex) + (spoils.get(hex) ?? 0));
  const guarded = sumOf(view.objectives, ({ hex, points }) => {
    const guards = board.units.filter((unit) => unit.hex === hex && unit.side === side && isRegiment(unit));
    if (!guards.some(({ condition }) => condition !== 'routed')) return 0;
    return (
      points *
      Math.max(WEIGHTS.garrison, WEIGHTS.lastStand / turnsLeft) *
      Math.min(1, pressureOn(situation, hex) / WEIGHTS.fullDanger)
    );
  });
  return taken + guarded;
}

/** What an order is worth, in victory points. Only the differences between one brigade's orders mean anything. */
export function appraise(situation: Situation, mission: Mission, trial: Trial): number {
  const placing = sumOf(trial.errands, ({ unit, spent }) => {
    const isSteady = spent === 0 && !mission.isAttack;
    return placingOf(situation, mission, unit) + (isSteady ? WEIGHTS.steadiness : 0);
  });
  const fighting = fireBalance(situation, trial) + stormBalance(situation, trial);
  // Where a brigade is left matters little once it has no turn to come.
  const future = situation.turnsLeft > 1 ? 1 : WEIGHTS.afterTheEnd;
  return (
    future * placing +
    fighting +
    holdings(situation, trial) -
    situation.temper.foresight * exposureOf(situation, trial)
  );
}
