import { present } from '../../lib/text.js';
import { type Field, type Ground, groundAt } from './field.js';
import type { Hex } from './hex.js';

function isBridge({ terrain, road }: Ground): boolean {
  return road && (terrain === 'stream' || terrain === 'river');
}

/** Gives text such as `forest, road, 1 up`. */
export function describeGround(field: Field, hex: Hex): string {
  const ground = groundAt(field, hex);
  const road = isBridge(ground) ? 'bridge' : 'road';
  return present([
    ground.terrain,
    ground.road && road,
    ground.breastworks && 'breastworks',
    ground.height > 0 && `${ground.height} up`,
  ]).join(', ');
}

/** Gives text such as `G4 (Shiloh Church)`, or just the hex if it has no name. */
export function nameHex(field: Field, hex: Hex): string {
  const place = field.places[hex];
  return place ? `${hex} (${place})` : hex;
}
