import { distance, type Hex, inBoardOrder } from '../../../kit/hex/hex.js';
import { type Battle, enemiesOf, everyone, marksOf, platoonsAmong, tell } from './battle.js';
import { coverAt, sightFrom, terrainAt } from './ground.js';
import { SUPPORT_REACH } from './orders.js';
import { isDugIn } from './roster.js';
import type { Battlefield } from './scenario.js';
import type { Fielded, Force, Sighting } from './state.js';
import { HQ, type Kind } from './troops.js';

export const CLOSE = 2;

function isConcealed(field: Battlefield, section: Fielded): boolean {
  return section.kind === 'infantry' && coverAt(field, section.hex, isDugIn(section)) < 0;
}

/** Rule 2.4. */
export function wouldSpot(field: Battlefield, from: Hex, hex: Hex, isHiding: boolean): boolean {
  return sightFrom(field, from).has(hex) && (!isHiding || distance(from, hex) <= CLOSE);
}

/** Rule 10.3. */
export function wouldScan(field: Battlefield, centre: Hex, { hex, kind }: { hex: Hex; kind: Kind }): boolean {
  return (
    distance(centre, hex) <= SUPPORT_REACH.scan &&
    (kind !== 'infantry' || terrainAt(field, hex) !== 'buildings')
  );
}

export function spottersOf(battle: Battle, section: Fielded): string[] {
  const hasFired = section.firedIn !== null && section.firedIn >= battle.turn - 1;
  const isHiding = !hasFired && isConcealed(battle.field, section);
  return platoonsAmong(
    enemiesOf(battle, section.side).filter(({ hex }) => wouldSpot(battle.field, hex, section.hex, isHiding)),
  );
}

export function spot(battle: Battle): void {
  for (const section of everyone(battle)) marksOf(battle, section).seenBy = spottersOf(battle, section);
}

export function isSpotted(battle: Battle, section: Fielded): boolean {
  return section.isScanned || marksOf(battle, section).seenBy.length > 0;
}

/** By nothing but what can be seen, so that their order tells nothing. */
export function inSightingOrder(one: Omit<Sighting, 'isConcealed'>, other: typeof one): number {
  return inBoardOrder(one.hex, other.hex) || one.kind.localeCompare(other.kind) || other.stands - one.stands;
}

/** Makes the side's scan, and notes what it knows of the enemy as the turn ends. Call `spot` first. */
export function reconnoitre(battle: Battle, force: Force): void {
  const { field } = battle;
  const { scan } = force.draft.calls;
  const enemies = enemiesOf(battle, force.side);
  for (const enemy of enemies) enemy.isScanned = scan !== null && wouldScan(field, scan, enemy);
  if (scan) {
    force.scans--;
    const found = enemies.filter(({ isScanned }) => isScanned).length;
    tell(battle, { type: 'scan', side: force.side, hex: scan, found }, { friends: [HQ] });
  }
  force.oldSightings = force.sightings;
  force.sightings = enemies
    .filter((enemy) => isSpotted(battle, enemy))
    .map((enemy) => ({
      hex: enemy.hex,
      kind: enemy.kind,
      stands: enemy.stands.length,
      isConcealed: isConcealed(field, enemy),
      seenBy: marksOf(battle, enemy).seenBy,
    }))
    .sort((one, other) => inSightingOrder(one, other) || `${one.seenBy}`.localeCompare(`${other.seenBy}`));
}
