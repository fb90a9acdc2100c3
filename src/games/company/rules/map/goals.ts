import { gridOf } from '../../../../kit/hex/grid.js';
import { distance, type Hex } from '../../../../kit/hex/hex.js';
import { leastBy } from '../../../../lib/numbers.js';
import type { Battlefield } from '../scenario.js';
import type { Kind, Side } from '../troops.js';
import { canEnter, coverAt, rowsFromHome } from './terrain.js';

interface Unit {
  readonly id: string;
  readonly kind: Kind;
  readonly hex: Hex | null;
}

/**
 * Finds the nearest hex to `centre` that a unit can enter. Ties go to the best cover, then to the hex nearest the
 * unit.
 */
export function findHexNear(
  field: Battlefield,
  { kind, hex: from }: Unit,
  centre: Hex,
  isFree: (hex: Hex) => boolean = () => true,
): Hex | null {
  const grid = gridOf(field);
  for (let radius = 0; radius < field.columns + field.rows; radius++) {
    const free = grid.within(centre, radius).filter((hex) => canEnter(field, kind, hex) && isFree(hex));
    const best = leastBy(free, (hex) => [coverAt(field, hex), distance(from ?? centre, hex)]);
    if (best) return best;
  }
  return null;
}

/** Rule 3.4: the first section takes the mission hex, and each of the others a different hex beside it. */
export function chooseDefaultGoals(
  field: Battlefield,
  sections: readonly Unit[],
  centre: Hex,
  isFree: (hex: Hex) => boolean = () => true,
): Map<string, Hex> {
  const goals = new Map<string, Hex>();
  const taken: Hex[] = [];
  const isBeside = ({ hex }: Unit): number => Number(hex !== null && distance(hex, centre) === 1);
  // Sections already beside the hex choose first, so that a later arrival does not displace them.
  const others = sections.slice(1).sort((one, other) => isBeside(other) - isBeside(one));
  for (const section of [...sections.slice(0, 1), ...others]) {
    const goal = findHexNear(field, section, centre, (hex) => !taken.includes(hex) && isFree(hex));
    if (!goal) continue;
    goals.set(section.id, goal);
    taken.push(goal);
  }
  return goals;
}

export function findHomeEdgeHex(
  field: Battlefield,
  side: Side,
  { kind, hex: from }: Unit & { hex: Hex },
): Hex {
  const edge = gridOf(field).hexes.filter(
    (hex) => rowsFromHome(field, side, hex) === 0 && canEnter(field, kind, hex),
  );
  return leastBy(edge, (hex) => [distance(from, hex)]) ?? from;
}
