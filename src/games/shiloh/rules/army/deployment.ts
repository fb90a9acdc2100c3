import type { Hex } from '../../../../kit/hex/hex.js';
import { sumOf } from '../../../../lib/numbers.js';
import { type Board, type BoardLeader, type BoardUnit, fits, hexesOf } from '../board.js';
import { chooseEscort } from '../movement/leaders.js';
import { assignSlots, listNearestHexes } from '../movement/slots.js';
import { HOLD } from '../orders.js';
import type { ArmySetup, BrigadeSetup, LeaderSetup } from '../scenario.js';
import { enemyOf, type Side } from '../sides.js';
import {
  DEPLOYED,
  type Kind,
  POINTS_PER_GUN,
  type Rank,
  TRAVELLING,
  valueOfRating,
  type Weapon,
} from '../units.js';

/** Each battery adds this much to its side's artillery ammunition. */
const ROUNDS_PER_BATTERY = 10;

export function totalStrengthOf({ regiments, batteries }: BrigadeSetup): number {
  return sumOf(regiments, ({ strength }) => strength) + POINTS_PER_GUN * sumOf(batteries, ({ guns }) => guns);
}

function createUnits(side: Side, army: ArmySetup, setup: BrigadeSetup): BoardUnit[] {
  const createUnit = (name: string, kind: Kind, strength: number, weapon: Weapon | null): BoardUnit => ({
    id: name,
    name,
    side,
    command: kind === 'wagon' ? name : setup.name,
    kind,
    quality: setup.quality,
    weapon,
    strength,
    fullStrength: strength,
    hex: setup.hex,
    facing: setup.facing,
    formation: (setup.arrives ? TRAVELLING : DEPLOYED)[kind],
    condition: 'good',
    fatigue: 0,
    ammunition: 'full',
    crewLost: 0,
    isUncrewed: false,
    isIsolated: false,
    movedOn: null,
    foughtOn: null,
  });
  const { name, regiments, batteries } = setup;
  return [
    ...regiments.map(({ strength, weapon }, index) =>
      createUnit(`${name} ${index + 1}`, setup.arm, strength, weapon),
    ),
    ...batteries.map(({ guns, weapon }, index) =>
      createUnit(
        `${name} guns${batteries.length > 1 ? ` ${index + 1}` : ''}`,
        'artillery',
        guns * POINTS_PER_GUN,
        weapon,
      ),
    ),
    ...army.wagons
      .filter((wagon) => wagon.with === name)
      .map((wagon) => createUnit(wagon.name, 'wagon', 0, null)),
  ];
}

function createLeader(side: Side, setup: LeaderSetup, rank: Rank, hex: Hex): BoardLeader {
  const { name, command, leadership, superior } = setup;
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

/** Puts a brigade on the map with its leaders and wagons: in line at the start, or in column if it arrives later. */
export function deployBrigade(board: Board, side: Side, army: ArmySetup, setup: BrigadeSetup): void {
  const { field } = board.setting;
  const units = createUnits(side, army, setup);
  const troops = units.filter(({ kind }) => kind !== 'wagon');
  const slots = setup.arrives ? null : assignSlots(field, troops, setup.hex, setup.facing);
  const enemies = hexesOf(board, enemyOf(side));
  for (const unit of units) {
    const slot = slots?.get(unit) ?? setup.hex;
    const hasRoom = (hex: Hex): boolean => !enemies.has(hex) && fits(board, unit, hex);
    unit.hex = hasRoom(slot) ? slot : (listNearestHexes(field, slot).find(hasRoom) ?? slot);
    board.units.push(unit);
    board.orders[unit.command] = { ...HOLD, front: setup.facing };
  }
  const escort = chooseEscort(troops, setup.hex);
  const hex = escort?.hex ?? setup.hex;
  board.leaders.push({ ...createLeader(side, setup, 'brigade', hex), ridesWith: escort?.id ?? null });
  for (const senior of army.leaders.filter((leader) => leader.with === setup.name))
    board.leaders.push(createLeader(side, senior, senior.rank, hex));
  board.pools[side] += ROUNDS_PER_BATTERY * setup.batteries.length;
}
