import type { Field } from '../../rules/field.js';
import { neighbours, type Square } from '../../rules/map.js';
import { isFriendlyPort } from '../../rules/transfers.js';
import type { Unit } from '../../rules/units.js';
import type { MoveList } from './move-list.js';

/** Why no ship can land. */
export type PortProblem = 'portNotHeld' | 'portThreatened' | 'portFull';

/** Finds a row of squares from a port to an empty square inland, along which each of `movers` can take one step. */
function findRoom(field: Field, port: Square, movers: readonly Unit[]): Square[] | null {
  const { map, isInPlay, stepCost } = field.theatre;
  const rows = new Map([[port, [port]]]);
  for (const [from, row] of rows) {
    const unit = movers.find(({ at }) => at === from);
    if (!unit) continue;
    for (const to of neighbours(from)) {
      const isOpen = !rows.has(to) && isInPlay(to) && !field.isInContact(unit.side, to);
      if (!isOpen || stepCost(unit.type, from, to) > unit.left) continue;
      if (field.isEmpty(to) && !map.isPort(to)) return [...row, to];
      rows.set(to, [...row, to]);
    }
  }
  return null;
}

/** Empties the first of these ports that it can, by moving some of `movers` a step inland. */
export function makeRoom(moveList: MoveList, ports: readonly Square[], movers: readonly Unit[]): void {
  const { field, side } = moveList;
  const usable = ports.filter(
    (port) => isFriendlyPort(field, side, port) && !field.isBesideEnemy(side, port),
  );
  const [row = []] = usable.map((port) => findRoom(field, port, movers)).filter((found) => found !== null);
  for (const [index, to] of [...row.entries()].slice(1).reverse()) {
    const unit = field.unitAt(row[index - 1] ?? to);
    if (unit) moveList.make({ kind: 'march', unit: unit.id, path: [to] });
  }
}

/** Gives null if the unit could land on one of `shores` once `movers` had made room. */
export function whyNoLanding(
  field: Field,
  { side, type }: Unit,
  shores: readonly Square[],
  movers: readonly Unit[],
): PortProblem | null {
  const held = type === 'MRN' ? shores : shores.filter((port) => isFriendlyPort(field, side, port));
  if (held.length === 0) return 'portNotHeld';
  const safe = type === 'MRN' ? held : held.filter((port) => !field.isBesideEnemy(side, port));
  if (safe.length === 0) return 'portThreatened';
  return safe.some((port) => field.isEmpty(port) || findRoom(field, port, movers)) ? null : 'portFull';
}
