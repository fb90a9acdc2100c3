import { entriesOf, type Hex, type HexMap, hexMapOf, opposite, SIDES, type Side } from './board.js';
import { ARMY, countLeft, type PieceType } from './pieces.js';
import { sees } from './sight.js';
import type { Marker, Sighting } from './view.js';

/** A marker on a hex that is plainly empty only hints at a direction, so it soon goes. */
const MOVES_ON_AN_EMPTY_HEX = 4;

/** The enemies that the last move took out of sight, where the viewer last had them. */
function vanished(side: Side, before: Sighting, after: Sighting): [Hex, PieceType | null][] {
  const enemy = opposite(side);
  const whereabouts = new Map(entriesOf(before.pieces[enemy]));
  const { last } = after;
  if (last?.by === enemy && last.from && last.to) whereabouts.delete(last.from);
  if (last?.fight && last.to) {
    const role = last.by === enemy ? 'attacker' : 'defender';
    if (last.fight.survivor === role) whereabouts.set(last.to, last.fight[role]);
    else whereabouts.delete(last.to);
  }
  return [...whereabouts].filter(([hex]) => after.pieces[enemy][hex] === undefined);
}

/** Keeps the newest markers that the enemy's remaining pieces could account for. */
function plausible(markers: [Hex, Marker][], view: Sighting, enemy: Side): HexMap<Marker> {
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
  const standing = entriesOf(markers).filter(([hex, marker]) => {
    if (SIDES.some((owner) => after.pieces[owner][hex] !== undefined)) return false;
    if (!sees(after.pieces[side], hex)) return true;
    return sees(before.pieces[side], hex) && after.ply - marker.ply < MOVES_ON_AN_EMPTY_HEX;
  });
  const fresh = vanished(side, before, after).map(([hex, type]): [Hex, Marker] => [
    hex,
    { type, ply: after.ply },
  ]);
  return plausible([...new Map([...standing, ...fresh])], after, opposite(side));
}
