import { isInArc } from '../../../kit/hex/directions.js';
import { distance, type Hex, inBoardOrder } from '../../../kit/hex/hex.js';
import { least } from '../../../lib/numbers.js';
import type { Board } from './board.js';
import { dutyOf, orderOf } from './commands.js';
import type { Fire, FireWorking, Modifier } from './events.js';
import { exhaustionOf } from './morale.js';
import { coverOf, levelsUp } from './terrain.js';
import { gunsOf, hasFront, isDeployed, isTroops, type Outline, type Rating, type Unit } from './units.js';
import { canReach, valueAt } from './weapons.js';

export const MOST_FACTOR = 72;
const MOST_LEVELS = 2;
const ENFILADE = 2;

export const QUALITY_EDGE: Record<Rating, number> = { A: 1, B: 1, C: 0, D: 0, E: -1, F: -1 };

export function mayFire(board: Board, unit: Unit, phase: Fire['phase']): boolean {
  if (!hasFront(unit) || !isDeployed(unit) || unit.ammunition === 'out') return false;
  if (unit.kind === 'artillery' && board.pools[unit.side] === 0) return false;
  return phase === 'defensive' || (unit.ammunition === 'full' && dutyOf(board, unit) !== 'rest');
}

export function factorOf(
  board: Board,
  firer: Unit,
  range: number,
): Pick<FireWorking, 'firing' | 'value' | 'halvedFor' | 'factor'> {
  const firing = firer.kind === 'artillery' ? gunsOf(firer) : firer.strength;
  const value = valueAt(firer.weapon, range);
  const halvedFor = [
    ...(firer.condition === 'disrupted' ? (['disrupted'] as const) : []),
    ...(firer.movedOn === board.turn ? (['moved'] as const) : []),
  ];
  const factor = Math.min(MOST_FACTOR, Math.floor((firing * value) / 2 ** halvedFor.length));
  return { firing, value, halvedFor, factor };
}

/** The ordered target, else the nearest troops, else the nearest lone leader. */
export function targetOf(board: Board, firer: Unit, troopHexes: ReadonlySet<Hex>): Hex | undefined {
  const from = firer.hex;
  const hasTroops = (hex: Hex): boolean => troopHexes.has(hex);
  const isFair = ({ side, hex: to }: Pick<Outline, 'side' | 'hex'>): boolean =>
    side !== firer.side &&
    canReach(board, { weapon: firer.weapon, from, to, hasTroops }) &&
    isInArc(from, firer.facing, to) &&
    factorOf(board, firer, distance(from, to)).factor >= 1;
  const hexesOf = (marks: readonly Pick<Outline, 'side' | 'hex'>[]): Hex[] =>
    marks
      .filter(isFair)
      .map(({ hex }) => hex)
      .sort(inBoardOrder);
  const troops = hexesOf(board.units.filter(isTroops));
  const leaders = hexesOf(board.leaders.filter(({ hex }) => !hasTroops(hex)));
  const { target } = orderOf(board, firer.command);
  const ordered = [...troops, ...leaders].find((hex) => hex === target);
  return ordered ?? least(troops.length > 0 ? troops : leaders, (hex) => distance(from, hex));
}

export function isEnfiladed(target: Outline, from: Hex): boolean {
  return target.formation === 'column' || !hasFront(target) || !isInArc(target.hex, target.facing, from);
}

/** `target` is undefined for a lone leader. */
export function fireModifiers(board: Board, firer: Unit, hex: Hex, target: Outline | undefined): Modifier[] {
  const { field } = board.setting;
  const hasSmallArms = firer.kind !== 'artillery';
  const hasEdge = hasSmallArms && board.options['quality-fire'];
  return [
    ...coverOf(field, hex),
    { cause: 'uphill', value: -Math.min(MOST_LEVELS, levelsUp(field, firer.hex, hex)) },
    { cause: 'enfilade', value: target && isEnfiladed(target, firer.hex) ? ENFILADE : 0 },
    { cause: 'fatigue', value: exhaustionOf(firer) },
    { cause: 'gun crews', value: Number(hasSmallArms && target?.kind === 'artillery') },
    { cause: 'quality', value: hasEdge ? QUALITY_EDGE[firer.quality] : 0 },
  ].filter(({ value }) => value !== 0);
}
