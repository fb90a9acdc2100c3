import { lastKnownOf, orderOf, shipsAfloat } from '../input/planning/knowledge.js';
import { SHIPS, type ShipName, type Side } from '../rules/fleets.js';
import { MOST_STEPS } from '../rules/movement.js';
import type { Task } from '../rules/orders.js';
import { ARCS } from '../rules/sea.js';
import { SIGHT, sightOf } from '../rules/sight.js';
import type { NavyView } from '../rules/view.js';
import { type Combatant, combatantOf, type EnemySample } from './enemy-samples.js';
import type { LevelSettings } from './levels.js';
import { buildOwnTrack, gapBetween, type OwnTrack, offsetBetween } from './tracks.js';

/** One of the fleet's ships, as its orders so far would have it sail and fire. */
export interface PlannedShip {
  readonly ship: Combatant;
  readonly task: Task | null;
  readonly sight: number;
  readonly ownTrack: OwnTrack;
}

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
const LATER_HIT_CHANCE = 0.85;
/** The later damage that a point of defence must stand for to have a value of 1. */
const TYPICAL_FIREPOWER = 0.6;
const SINKING_BONUS = 15;
/** Damage to an already damaged ship is worth up to this much more, which makes ships share a target. */
const DAMAGED_TARGET_BONUS = 0.25;

export function valueOfPoint(
  { firepower }: Combatant,
  { targetChoiceWeight, shotsLeft }: LevelSettings,
): number {
  return 1 + targetChoiceWeight * (shotsLeft * firepower - TYPICAL_FIREPOWER);
}

/** The value of a hit on a ship that has already taken `earlier` damage this turn. */
export function valueOfHit(
  target: Combatant,
  earlier: number,
  damage: number,
  settings: LevelSettings,
): number {
  const left = target.points - earlier;
  if (left <= 0) return 0;
  const useful = Math.min(damage, left);
  const damagedShare = 1 - (left - useful / 2) / SHIPS[target.name].defence;
  const damagedFactor = 1 + settings.targetChoiceWeight * DAMAGED_TARGET_BONUS * damagedShare;
  const sinkingBonus = damage >= left ? settings.targetChoiceWeight * SINKING_BONUS : 0;
  return useful * valueOfPoint(target, settings) * damagedFactor + sinkingBonus;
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
  for (let moment = 0; moment <= MOST_STEPS; moment++) {
    const own = ownTrack.places[moment] ?? 0;
    const target = track[moment] ?? 0;
    endDistance = gapBetween(own, target);
    if (endDistance <= enemy.range) hitChance ||= moment === 0 ? 1 : LATER_HIT_CHANCE;
    if (endDistance > ship.range || (endDistance > SIGHT && !((seenMoments >> moment) & 1))) continue;
    arcs |= ownTrack.arcs[moment]?.[offsetBetween(own, target)] ?? 0;
  }
  return { arcs, hitChance, endDistance };
}

export function listPlannedShips(view: NavyView, side: Side): PlannedShip[] {
  return shipsAfloat(view, side).map((name) => ({
    ship: combatantOf(view, name),
    task: orderOf(view, name).task,
    sight: sightOf(name, view.orders),
    ownTrack: buildOwnTrack(lastKnownOf(view, name), orderOf(view, name).path),
  }));
}

/** One bit for each moment, set if one of the ships sees the enemy then. */
export function findSeenMoments(ships: readonly PlannedShip[], { track }: EnemySample): number {
  let seenMoments = 0;
  for (const { ownTrack, sight } of ships)
    for (let moment = 0; moment <= MOST_STEPS; moment++)
      if (gapBetween(ownTrack.places[moment] ?? 0, track[moment] ?? 0) <= sight) seenMoments |= 1 << moment;
  return seenMoments;
}

/** Works out what the orders of every ship but `name`, including a person's, already do about each sample. */
export function assessFleetCover(
  view: NavyView,
  name: ShipName,
  enemySamples: readonly EnemySample[],
  settings: LevelSettings,
): FleetCover[] {
  const friends = listPlannedShips(view, SHIPS[name].side).filter(({ ship }) => ship.name !== name);
  const own = combatantOf(view, name);
  return enemySamples.map((enemySample) => {
    const { enemy } = enemySample;
    const seenMoments = findSeenMoments(friends, enemySample);
    let [damage, threatToFriends, nextThreatToFriends] = [0, 0, 0];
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
        nextThreatToFriends = Math.max(nextThreatToFriends, enemy.damage * valueOfPoint(ship, settings));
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
