import type { Hex } from '../../../kit/hex/hex.js';
import { sumOf } from '../../../lib/numbers.js';
import { type Board, fits, hexesOf, type Officer, type Piece } from './board.js';
import { HOLD } from './orders.js';
import { escortAmong } from './riding.js';
import type { ArmyPlan, BrigadePlan, LeaderPlan } from './scenario.js';
import { enemyOf, type Side } from './sides.js';
import { assignSlots, nearestFirst } from './slots.js';
import {
  DEPLOYED,
  type Kind,
  POINTS_PER_GUN,
  type Rank,
  TRAVELLING,
  valueOfRating,
  type Weapon,
} from './units.js';

/** What each battery adds to its side's pool. */
const ROUNDS_PER_BATTERY = 10;

export function strengthOfPlan({ regiments, batteries }: BrigadePlan): number {
  return sumOf(regiments, ({ strength }) => strength) + POINTS_PER_GUN * sumOf(batteries, ({ guns }) => guns);
}

function piecesOf(side: Side, army: ArmyPlan, plan: BrigadePlan): Piece[] {
  const pieceOf = (name: string, kind: Kind, strength: number, weapon: Weapon | null): Piece => ({
    id: name,
    name,
    side,
    command: kind === 'wagon' ? name : plan.name,
    kind,
    quality: plan.quality,
    weapon,
    strength,
    fullStrength: strength,
    hex: plan.hex,
    facing: plan.facing,
    formation: (plan.arrives ? TRAVELLING : DEPLOYED)[kind],
    condition: 'good',
    fatigue: 0,
    ammunition: 'full',
    crewLost: 0,
    isUncrewed: false,
    isIsolated: false,
    movedOn: null,
    foughtOn: null,
  });
  const { name, regiments, batteries } = plan;
  return [
    ...regiments.map(({ strength, weapon }, index) =>
      pieceOf(`${name} ${index + 1}`, plan.arm, strength, weapon),
    ),
    ...batteries.map(({ guns, weapon }, index) =>
      pieceOf(
        `${name} guns${batteries.length > 1 ? ` ${index + 1}` : ''}`,
        'artillery',
        guns * POINTS_PER_GUN,
        weapon,
      ),
    ),
    ...army.wagons
      .filter((wagon) => wagon.with === name)
      .map((wagon) => pieceOf(wagon.name, 'wagon', 0, null)),
  ];
}

function officerOf(side: Side, plan: LeaderPlan, rank: Rank, hex: Hex): Officer {
  const { name, command, leadership, superior } = plan;
  const test = { adjusted: valueOfRating(command), hasFailed: false };
  return {
    side,
    command: name,
    name,
    rank,
    superior,
    commandRating: command,
    leadership,
    hex,
    ridesWith: null,
    ...test,
  };
}

/** Puts a brigade on the map with whoever comes with it: in line at the start, and later in column at its entry. */
export function muster(board: Board, side: Side, army: ArmyPlan, plan: BrigadePlan): void {
  const { field } = board.setting;
  const pieces = piecesOf(side, army, plan);
  const troops = pieces.filter(({ kind }) => kind !== 'wagon');
  const slots = plan.arrives ? null : assignSlots(field, troops, plan.hex, plan.facing);
  const enemies = hexesOf(board, enemyOf(side));
  for (const piece of pieces) {
    const slot = slots?.get(piece) ?? plan.hex;
    const hasRoom = (hex: Hex): boolean => !enemies.has(hex) && fits(board, piece, hex);
    piece.hex = hasRoom(slot) ? slot : (nearestFirst(field, slot).find(hasRoom) ?? slot);
    board.units.push(piece);
    board.orders[piece.command] = { ...HOLD, front: plan.facing };
  }
  const escort = escortAmong(troops, plan.hex);
  const hex = escort?.hex ?? plan.hex;
  board.leaders.push({ ...officerOf(side, plan, 'brigade', hex), ridesWith: escort?.id ?? null });
  for (const senior of army.leaders.filter((leader) => leader.with === plan.name))
    board.leaders.push(officerOf(side, senior, senior.rank, hex));
  board.pools[side] += ROUNDS_PER_BATTERY * plan.batteries.length;
}
