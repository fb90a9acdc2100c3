import { entriesOf, type Hex, type HexMap, hexMapOf, opposite, SIDES, type Side } from './board.js';
import { ARMY, countLeft, type PieceType } from './pieces.js';
import { sees } from './sight.js';
import type { Marker, Sighting } from './view.js';

/** A marker on a hex that is seen to be empty only hints at a direction, so it lasts a few moves. */
const MOVES_ON_AN_EMPTY_HEX = 4;

/** Finds the enemies that the last move took out of sight, on the hexes where they were last seen. */
function findVanished(side: Side, before: Sighting, after: Sighting): [Hex, PieceType | null][] {
  const enemy = opposite(side);
  const lastHexes = new Map(entriesOf(before.pieces[enemy]));
  const { last } = after;
  if (last?.by === enemy && last.from && last.to) lastHexes.delete(last.from);
  if (last?.fight && last.to) {
    const role = last.by === enemy ? 'attacker' : 'defender';
    if (last.fight.survivor === role) lastHexes.set(last.to, last.fight[role]);
    else lastHexes.delete(last.to);
  }
  return [...lastHexes].filter(([hex]) => after.pieces[enemy][hex] === undefined);
}

/** Keeps the newest markers that the enemy's remaining pieces could account for. */
function keepPlausible(markers: [Hex, Marker][], view: Sighting, enemy: Side): HexMap<Marker> {
  const accounted = [...view.lost[enemy], ...entriesOf(view.pieces[enemy]).map(([, type]) => type)];
  const kept: Partial<Record<Hex, Marker>> = {};
  for (const [hex, marker] of markers.toSorted(([, a], [, b]) => b.ply - a.ply)) {
    if (accounted.length >= ARMY.length) break;
    if (marker.type && countLeft(marker.type, accounted) <= 0) continue;
    accounted.push(marker.type);
    kept[hex] = marker;
  }
  return hexMapOf(entriesOf(kept));
}

/** Works from two of the side's own views, so a marker tells nothing that the player was not shown. */
export function updateMarkers(
  markers: HexMap<Marker>,
  side: Side,
  before: Sighting,
  after: Sighting,
): HexMap<Marker> {
  const kept = entriesOf(markers).filter(([hex, marker]) => {
    if (SIDES.some((owner) => after.pieces[owner][hex] !== undefined)) return false;
    if (!sees(after.pieces[side], hex)) return true;
    return sees(before.pieces[side], hex) && after.ply - marker.ply < MOVES_ON_AN_EMPTY_HEX;
  });
  const fresh = findVanished(side, before, after).map(([hex, type]): [Hex, Marker] => [
    hex,
    { type, ply: after.ply },
  ]);
  return keepPlausible([...new Map([...kept, ...fresh])], after, opposite(side));
}
