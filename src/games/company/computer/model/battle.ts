import { strengthOf, TURNS_TO_DIG_IN, wearsHma } from '../../rules/forces.js';
import { movementOf } from '../../rules/map/marches.js';
import { DUG_IN_COVER, SECTIONS_TO_A_HEX } from '../../rules/map/terrain.js';
import type { Verb } from '../../rules/orders.js';
import type { Aircraft, PlatoonPlan, Scenario } from '../../rules/scenario.js';
import { GRADES, type Side, WEAPONS } from '../../rules/troops.js';
import { saveRollOf } from '../../rules/turn/casualties.js';
import { D6 } from '../../rules/turn/turn-state.js';
import { kindOf } from '../situation.js';
import { OUT_OF_SIGHT, type Tile, tilesOf } from './board.js';

// The model is a quick copy of the rules for the search to play on. It leaves out trucks, waypoints, scans and
// the use of ammunition, and its fire does fractions of a hit. A change to the rules must be made here too.

/** A task is a mission with a goal for each section, in the platoon's listed order. */
export interface Task {
  readonly verb: Verb;
  readonly tile: Tile;
  readonly goals: readonly Tile[];
}

/** An intent says what a platoon will do for the rest of the battle. */
export interface Intent {
  readonly task: Task;
  /** This mission is sent now, and replaces the task in the next turn. */
  readonly sent: Task | null;
  /** From this turn the platoon leaves its task, to take and guard `objective`. */
  readonly leavesIn: number;
  readonly objective: number;
  /** It may then go on to another objective. */
  readonly movesOn: boolean;
  readonly target: Tile | null;
  readonly isAmbush: boolean;
}

/** This is the part of a section that lasts from turn to turn. */
interface Condition {
  /** This is null off the map. */
  tile: Tile | null;
  /** This many more hits would destroy it. */
  health: number;
  shakenUntil: number;
  digging: number;
  /** Until the end of this turn, cover does not hide it. */
  exposedUntil: number;
  isPinned: boolean;
  /** Each cause of a morale test has a bit. */
  tested: number;
  /** This is added to its fire, for want of ammunition. */
  supply: number;
}

export interface Unit extends Omit<Condition, 'tile'> {
  readonly id: string;
  /** This is unique in the battle, and chooses the unit's dice. */
  readonly key: number;
  readonly slot: number;
  readonly group: Group;
  readonly hasHeavy: boolean;
  readonly start: Condition;
  tile: Tile;
  stands: number;
  goal: Tile;
  verb: Verb;
  hasDeployed: boolean;
  movement: number;
  hasMoved: boolean;
  firedOnFrom: number;
  isStruck: boolean;
  hasLostStand: boolean;
  pendingHits: number;
  assaults: Tile | null;
}

/** A group is a platoon. */
export interface Group {
  readonly plan: PlatoonPlan;
  readonly team: Team;
  readonly isTank: boolean;
  readonly strength: number;
  readonly wholeHealth: number;
  readonly speed: number;
  readonly morale: number;
  /** These shares of hits get through its armour. */
  readonly rifleShare: number;
  readonly heavyShare: number;
  readonly units: Unit[];
  /** `arrivesIn` is 0 for a platoon that has arrived. */
  readonly start: { isBroken: boolean; arrivesIn: number };
  intent: Intent;
  /** This is the first of its units on the map. */
  lead: Unit | null;
  missionTile: Tile;
  objective: number;
  isBroken: boolean;
  isAmbush: boolean;
  tests: number;
}

export interface Team {
  readonly side: Side;
  readonly groups: Group[];
  readonly craft: Aircraft | null;
  /** This counts its units in each tile. */
  readonly occupants: Uint8Array;
  readonly start: { bombardments: number; airReadyIn: number };
  /** These are its units on the map. */
  units: Unit[];
  bombardments: number;
  airReadyIn: number;
  /** It has lost this many victory points since the start of the playout. */
  lost: number;
}

/** A battle is one guess at the true position. It is played out many times, each from its `start` fields. */
export interface Battle {
  readonly scenario: Scenario;
  readonly own: Team;
  readonly enemy: Team;
  readonly objectives: readonly { readonly tile: Tile; readonly points: number }[];
  readonly start: { readonly turn: number; readonly holders: (Team | null)[] };
  /** Each enemy platoon has one. */
  readonly enemyIntents: readonly Intent[];
  readonly seed: number;
  holders: (Team | null)[];
  /** Turns are counted from 1. */
  turn: number;
}

function shareUnsaved(plan: PlatoonPlan, isHeavy: boolean): number {
  const kind = kindOf(plan);
  const save = saveRollOf(kind === 'tank' ? kind : wearsHma(plan, kind) ? 'hma' : 'unarmoured', isHeavy);
  return save ? (save - 1) / D6 : 1;
}

function createGroup(team: Team, plan: PlatoonPlan, tile: Tile, firstKey: number): Group {
  const kind = kindOf(plan);
  const strength = strengthOf(plan, kind);
  const sections = plan.sections.filter((section) => section.kind !== 'truck');
  const task = { verb: 'hold', tile, goals: [] } as const;
  const group: Group = {
    plan,
    team,
    isTank: kind === 'tank',
    strength,
    wholeHealth: strength * sections.flatMap(({ weapons }) => weapons).length,
    speed: movementOf(plan, kind, 'seize'),
    morale: GRADES[plan.grade].morale + Number(plan.hasHma),
    rifleShare: shareUnsaved(plan, false),
    heavyShare: shareUnsaved(plan, true),
    units: [],
    start: { isBroken: false, arrivesIn: 0 },
    intent: { task, sent: null, leavesIn: 0, objective: 0, movesOn: false, target: null, isAmbush: false },
    lead: null,
    missionTile: tile,
    objective: 0,
    isBroken: false,
    isAmbush: false,
    tests: 0,
  };
  for (const [slot, { id, weapons }] of sections.entries()) {
    const health = strength * weapons.length;
    group.units.push({
      id,
      key: firstKey + slot,
      slot,
      group,
      hasHeavy: weapons.some((weapon) => weapon && WEAPONS[weapon].isHeavy),
      start: {
        tile: null,
        health,
        shakenUntil: 0,
        digging: 0,
        exposedUntil: 0,
        isPinned: false,
        tested: 0,
        supply: 0,
      },
      tile,
      health,
      stands: weapons.length,
      shakenUntil: 0,
      digging: 0,
      exposedUntil: 0,
      isPinned: false,
      tested: 0,
      supply: 0,
      goal: tile,
      verb: 'hold',
      hasDeployed: false,
      movement: 0,
      hasMoved: false,
      firedOnFrom: OUT_OF_SIGHT,
      isStruck: false,
      hasLostStand: false,
      pendingHits: 0,
      assaults: null,
    });
  }
  return group;
}

const KEYS_TO_A_GROUP = 8;
const KEYS_TO_A_TEAM = 64;

/** Creates a side at full strength, with nobody on the map. */
export function createTeam({ field, forces }: Scenario, side: Side): Team {
  const { platoons, aircraft, bombardments } = forces[side];
  const tiles = tilesOf(field);
  const team: Team = {
    side,
    groups: [],
    craft: aircraft[0] ?? null,
    occupants: new Uint8Array(tiles.length),
    start: { bombardments, airReadyIn: 1 },
    units: [],
    bombardments,
    airReadyIn: 1,
    lost: 0,
  };
  const firstKey = side === 'attacker' ? 0 : KEYS_TO_A_TEAM;
  for (const [index, plan] of platoons.entries())
    team.groups.push(createGroup(team, plan, tiles[0] as Tile, firstKey + index * KEYS_TO_A_GROUP));
  return team;
}

/** Each use of chance has its own number. */
export const DRAWS = {
  luck: 0,
  morale: 1,
  platoon: 6,
  coin: 9,
  support: 10,
  melee: 20,
  caution: 21,
} as const;

/** Gives a number from 0 to 1 that depends on no earlier draw, so that two plans meet the same luck. */
export function draw({ seed, turn }: Pick<Battle, 'seed' | 'turn'>, key: number, use: number): number {
  let bits = Math.imul(seed ^ (turn << 16) ^ (key << 8) ^ use, 0x9e3779b1);
  bits = Math.imul(bits ^ (bits >>> 15), 0x85ebca6b);
  bits = Math.imul(bits ^ (bits >>> 13), 0xc2b2ae35);
  return (bits >>> 8) / 2 ** 24;
}

export function foeOf({ own, enemy }: Battle, team: Team): Team {
  return team === own ? enemy : own;
}

export function countAt({ occupants }: Team, { index }: Tile): number {
  return occupants[index] as number;
}

export function hasRoom(team: Team, foe: Team, tile: Tile): boolean {
  return countAt(team, tile) < SECTIONS_TO_A_HEX && countAt(foe, tile) === 0;
}

export function coverOf({ tile, digging }: Unit): number {
  return digging >= TURNS_TO_DIG_IN ? DUG_IN_COVER : tile.cover;
}

export function enter(unit: Unit, tile: Tile): void {
  const { team } = unit.group;
  unit.tile = tile;
  team.occupants[tile.index] = countAt(team, tile) + 1;
  team.units.push(unit);
  unit.group.lead ??= unit;
}

export function moveTo(unit: Unit, tile: Tile): void {
  const { team } = unit.group;
  team.occupants[unit.tile.index] = countAt(team, unit.tile) - 1;
  team.occupants[tile.index] = countAt(team, tile) + 1;
  unit.tile = tile;
  unit.digging = 0;
  unit.hasMoved = true;
}

/** The team gets a new list of units, so a loop over the old one is not disturbed. */
export function remove(unit: Unit): void {
  const { group, tile } = unit;
  const { team } = group;
  team.occupants[tile.index] = countAt(team, tile) - 1;
  team.units = team.units.filter((other) => other !== unit);
  unit.stands = 0;
  if (group.lead === unit) group.lead = group.units.find(({ stands }) => stands > 0) ?? null;
}
