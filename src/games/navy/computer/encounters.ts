import { lastKnownOf, orderOf, shipsAfloat } from '../input/planning/knowledge.js';
import { SHIPS, type ShipName } from '../rules/fleets.js';
import { MOST_STEPS } from '../rules/movement.js';
import {
  ARCS,
  type Coords,
  coordsOf,
  distanceBetween,
  type Heading,
  isInArc,
  type Pose,
  posesAlong,
  type Square,
} from '../rules/sea.js';
import { SIGHT, sightOf } from '../rules/sight.js';
import type { NavyView } from '../rules/view.js';
import { type Combatant, combatantOf, type EnemySample } from './enemy-samples.js';
import type { LevelSettings } from './levels.js';

/** Where one of the fleet's own ships is at each moment of a turn, with the arc table for its heading. */
export type OwnTrack = readonly { readonly coords: Coords; readonly arcs: Uint8Array }[];

/** What happens between one own ship and one enemy sample during a turn. */
interface Encounter {
  /** One bit for each of `ARCS`, set if a shot in that arc would hit. */
  readonly arcs: number;
  /** The chance that the enemy would hit the ship, if it tried. */
  readonly hitChance: number;
  readonly endDistance: number;
}

/** One enemy sample, and what the rest of the fleet's orders already do about it. */
export interface FleetCover {
  readonly enemySample: EnemySample;
  /** One bit for each moment, set if a friend sees the enemy then. */
  readonly seenMoments: number;
  readonly isSeenAtEnd: boolean;
  /** The value of this ship's hit on the enemy, after the friends' hits. */
  readonly shotValue: number;
  /** The cost of the enemy's hit on this ship. */
  readonly hitCost: number;
  readonly isSunkByFriends: boolean;
  /**
   * The most that the enemy can cost a friend this turn. It fires only once, so only a greater cost to this ship
   * counts.
   */
  readonly threatToFriends: number;
  /** The same cost at the start of the next turn. */
  readonly nextThreatToFriends: number;
}

/** An enemy that starts out of range must guess its target and arc, so it hits only this often. */
const LATER_HIT_CHANCE = 0.65;
/** Damage weakens a ship's later shots. This is how many more shots a ship is expected to fire. */
const EXPECTED_SHOTS_LEFT = 3;
/** `EXPECTED_SHOTS_LEFT` × attack ÷ defence for a typical warship, each of whose points has a value of 1. */
const TYPICAL_FIREPOWER = 0.6;
const SINKING_BONUS = 20;
/** Damage to an already damaged ship is worth up to this much more, which makes ships share a target. */
const DAMAGED_TARGET_BONUS = 0.4;

export function valueOfPoint(name: ShipName, { targetChoiceWeight }: LevelSettings): number {
  const { attack, defence } = SHIPS[name];
  return 1 + targetChoiceWeight * ((EXPECTED_SHOTS_LEFT * attack) / defence - TYPICAL_FIREPOWER);
}

/** The value of a hit on a ship that has already taken `earlier` damage this turn. */
function valueOfHit(
  { name, points }: Combatant,
  earlier: number,
  damage: number,
  settings: LevelSettings,
): number {
  const left = points - earlier;
  if (left <= 0) return 0;
  const damagedFactor =
    1 + settings.targetChoiceWeight * DAMAGED_TARGET_BONUS * (1 - left / SHIPS[name].defence);
  const sinkingBonus = damage >= left ? settings.targetChoiceWeight * SINKING_BONUS : 0;
  return Math.min(damage, left) * valueOfPoint(name, settings) * damagedFactor + sinkingBonus;
}

const LONGEST_RANGE = Math.max(...Object.values(SHIPS).map(({ range }) => range));
const RANGE_SPAN = 2 * LONGEST_RANGE + 1;

/** For each square around a ship with this heading, one bit for each of `ARCS` that the square is in. */
function arcTable(heading: Heading): Uint8Array {
  const middle = { row: LONGEST_RANGE, column: LONGEST_RANGE };
  return Uint8Array.from({ length: RANGE_SPAN ** 2 }, (_, at) => {
    const target = { row: Math.floor(at / RANGE_SPAN), column: at % RANGE_SPAN };
    return ARCS.reduce((bits, arc, bit) => bits | (Number(isInArc(arc, middle, heading, target)) << bit), 0);
  });
}

const ARC_TABLES: Record<Heading, Uint8Array> = {
  north: arcTable('north'),
  east: arcTable('east'),
  south: arcTable('south'),
  west: arcTable('west'),
};

export function buildOwnTrack(start: Pose, path: readonly Square[]): OwnTrack {
  const ownTrack = posesAlong(start, path).map(({ square, heading }) => ({
    coords: coordsOf(square),
    arcs: ARC_TABLES[heading],
  }));
  for (const end = ownTrack.at(-1); end && ownTrack.length <= MOST_STEPS; ) ownTrack.push(end);
  return ownTrack;
}

export function simulateEncounter(
  ship: Combatant,
  ownTrack: OwnTrack,
  { enemy, track }: EnemySample,
  seenMoments: number,
): Encounter {
  let arcs = 0;
  let hitChance = 0;
  let endDistance = 0;
  for (let moment = 0; moment < ownTrack.length; moment++) {
    const own = ownTrack[moment];
    const target = track[moment];
    if (!own || !target) break;
    endDistance = distanceBetween(own.coords, target);
    if (endDistance <= enemy.range) hitChance ||= moment === 0 ? 1 : LATER_HIT_CHANCE;
    if (endDistance > ship.range || (endDistance > SIGHT && !((seenMoments >> moment) & 1))) continue;
    const down = target.row - own.coords.row + LONGEST_RANGE;
    arcs |= own.arcs[down * RANGE_SPAN + target.column - own.coords.column + LONGEST_RANGE] ?? 0;
  }
  return { arcs, hitChance, endDistance };
}

/** Works out what the orders of every ship but `name`, including a person's, already do about each sample. */
export function assessFleetCover(
  view: NavyView,
  name: ShipName,
  enemySamples: readonly EnemySample[],
  settings: LevelSettings,
): FleetCover[] {
  const friends = shipsAfloat(view, SHIPS[name].side)
    .filter((friend) => friend !== name)
    .map((friend) => ({
      ship: combatantOf(view, friend),
      task: orderOf(view, friend).task,
      sight: sightOf(friend, view.orders),
      ownTrack: buildOwnTrack(lastKnownOf(view, friend), orderOf(view, friend).path),
    }));
  const own = combatantOf(view, name);
  return enemySamples.map((enemySample) => {
    const { enemy, track } = enemySample;
    let [seenMoments, damage, threatToFriends, nextThreatToFriends] = [0, 0, 0, 0];
    for (const { ownTrack, sight } of friends)
      for (const [moment, { coords }] of ownTrack.entries())
        if (distanceBetween(coords, track[moment] ?? coords) <= sight) seenMoments |= 1 << moment;
    for (const { ship, task, ownTrack } of friends) {
      const encounter = simulateEncounter(ship, ownTrack, enemySample, seenMoments);
      if (
        task?.kind === 'fire' &&
        task.target === enemy.name &&
        (encounter.arcs >> ARCS.indexOf(task.arc)) & 1
      )
        damage += ship.damage;
      threatToFriends = Math.max(
        threatToFriends,
        encounter.hitChance * valueOfHit(ship, 0, enemy.damage, settings),
      );
      if (encounter.endDistance <= enemy.range)
        nextThreatToFriends = Math.max(nextThreatToFriends, enemy.damage * valueOfPoint(ship.name, settings));
    }
    const isSeenAtEnd = seenMoments >> MOST_STEPS === 1;
    const [shotValue, hitCost] = [
      valueOfHit(enemy, damage, own.damage, settings),
      valueOfHit(own, 0, enemy.damage, settings),
    ];
    return {
      enemySample,
      seenMoments,
      isSeenAtEnd,
      shotValue,
      hitCost,
      isSunkByFriends: damage >= enemy.points,
      threatToFriends,
      nextThreatToFriends,
    };
  });
}
