import { distance, type Hex, inBoardOrder } from '../../../../kit/hex/hex.js';
import { isDugIn } from '../forces.js';
import { coverAt, sightFrom, terrainAt } from '../map/terrain.js';
import { SUPPORT_REACH } from '../orders.js';
import type { Battlefield } from '../scenario.js';
import type { Force, SectionOnMap, Sighting } from '../state.js';
import { HQ, type Kind } from '../troops.js';
import {
  allSections,
  enemiesOf,
  platoonsAmong,
  recordEvent,
  type TurnState,
  turnStatusOf,
} from './turn-state.js';

export const CLOSE_RANGE = 2;

function isConcealed(field: Battlefield, section: SectionOnMap): boolean {
  return section.kind === 'infantry' && coverAt(field, section.hex, isDugIn(section)) < 0;
}

/** Applies rule 2.4. */
export function wouldSpot(field: Battlefield, from: Hex, hex: Hex, isHiding: boolean): boolean {
  return sightFrom(field, from).has(hex) && (!isHiding || distance(from, hex) <= CLOSE_RANGE);
}

/** Applies rule 10.3. */
export function wouldScan(field: Battlefield, centre: Hex, { hex, kind }: { hex: Hex; kind: Kind }): boolean {
  return (
    distance(centre, hex) <= SUPPORT_REACH.scan &&
    (kind !== 'infantry' || terrainAt(field, hex) !== 'buildings')
  );
}

export function spottersOf(turnState: TurnState, section: SectionOnMap): string[] {
  const hasFired = section.firedIn !== null && section.firedIn >= turnState.turn - 1;
  const isHiding = !hasFired && isConcealed(turnState.field, section);
  return platoonsAmong(
    enemiesOf(turnState, section.side).filter(({ hex }) =>
      wouldSpot(turnState.field, hex, section.hex, isHiding),
    ),
  );
}

export function spotSections(turnState: TurnState): void {
  for (const section of allSections(turnState))
    turnStatusOf(turnState, section).seenBy = spottersOf(turnState, section);
}

export function isSpotted(turnState: TurnState, section: SectionOnMap): boolean {
  return section.isScanned || turnStatusOf(turnState, section).seenBy.length > 0;
}

/** Sightings are sorted by visible details alone, so that their order reveals nothing. */
export function inSightingOrder(one: Omit<Sighting, 'isConcealed'>, other: typeof one): number {
  return inBoardOrder(one.hex, other.hex) || one.kind.localeCompare(other.kind) || other.stands - one.stands;
}

/** Makes the side's scan and records what it can see as the turn ends. `spotSections` must run first. */
export function updateSightings(turnState: TurnState, force: Force): void {
  const { field } = turnState;
  const { scan } = force.draft.calls;
  const enemies = enemiesOf(turnState, force.side);
  for (const enemy of enemies) enemy.isScanned = scan !== null && wouldScan(field, scan, enemy);
  if (scan) {
    force.scans--;
    const found = enemies.filter(({ isScanned }) => isScanned).length;
    recordEvent(turnState, { type: 'scan', side: force.side, hex: scan, found }, { friends: [HQ] });
  }
  force.oldSightings = force.sightings;
  force.sightings = enemies
    .filter((enemy) => isSpotted(turnState, enemy))
    .map((enemy) => ({
      hex: enemy.hex,
      kind: enemy.kind,
      stands: enemy.stands.length,
      isConcealed: isConcealed(field, enemy),
      seenBy: turnStatusOf(turnState, enemy).seenBy,
    }))
    .sort((one, other) => inSightingOrder(one, other) || `${one.seenBy}`.localeCompare(`${other.seenBy}`));
}
