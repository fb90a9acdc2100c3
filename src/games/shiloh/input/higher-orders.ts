import { meanBy } from 'es-toolkit/math/meanBy';
import { type Corner, cornerToward, isInArc } from '../../../kit/hex/directions.js';
import { cellOf, distance, type Hex, hexAt } from '../../../kit/hex/hex.js';
import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { hasUnitOrders } from '../rules/army/unit-orders.js';
import { checkOrders } from '../rules/check-orders.js';
import { type GivenOrder, HOLD, needsHex, type Order, type OrderKind, REJOIN } from '../rules/orders.js';
import { isRegiment } from '../rules/units.js';
import type { CommandView } from '../rules/view/types.js';
import {
  commandOf,
  countersOf,
  type HigherView,
  type KnownForces,
  type Orderable,
  orderInForce,
} from './commands.js';
import { findCentre, formLine, type Member } from './line-of-battle.js';

/** A move of this many hexes or fewer says nothing of which way to face. */
const SHORT_MOVE = 2;
/** Brigades are in one line if each is within this many hexes of its place. Losses move the places of an older line. */
const LINE_SLACK = { drafted: 1, standing: 3 } as const;

function listFree({ brigades }: HigherView): CommandView[] {
  return brigades.filter(({ isFixed }) => !isFixed);
}

function createMember(forces: KnownForces, { name, superior }: CommandView, hex: Hex): Member {
  const units = countersOf(forces, name).filter((unit) => unit.condition !== 'routed' && !unit.isUncrewed);
  return { name, hex, division: superior, width: units.filter(isRegiment).length || units.length || 1 };
}

/** Null for a higher command whose brigades have different orders, or are not forming one line. */
export function findOrderInForce(forces: KnownForces, command: Orderable): Order | null {
  if (command.kind !== 'higher') return orderInForce(command);
  const brigades = command.isFixed ? command.brigades : listFree(command);
  const orders = brigades.map(orderInForce);
  const [first] = orders;
  const isShared = (part: keyof Order): boolean => orders.every((order) => order[part] === first?.[part]);
  if (!first || !isShared('kind')) return null;
  const facing = isShared('facing') ? first.facing : null;
  const shared = { ...first, facing, target: isShared('target') ? first.target : null };
  if (isShared('hex')) return shared;
  const members = brigades.map((each) => createMember(forces, each, orderInForce(each).hex ?? each.hex));
  const { field } = forces.setting;
  const centre = facing && findCentre(field, members, facing);
  if (!facing || !centre) return null;
  const places = formLine(field, members, centre, facing);
  const slack = LINE_SLACK[brigades.some(({ draft }) => draft) ? 'drafted' : 'standing'];
  const isLine = members.every(({ name, hex }) => distance(hex, places.get(name) ?? hex) <= slack);
  return isLine ? { ...shared, hex: centre } : null;
}

/** Explains why a higher command that was ordered to `asked` now has another hex. Null if it has not. */
export function describeShift(forces: KnownForces, name: string, asked: Hex | null): string | null {
  const command = asked && commandOf(forces, name);
  const centre = command && command.kind === 'higher' && findOrderInForce(forces, command)?.hex;
  return asked && centre && centre !== asked
    ? `${name} has no room to centre its line on ${asked}, so it centres on ${centre}.`
    : null;
}

/** A long line wheels slowly, so it turns only to attack a hex that is not ahead of it. */
function chooseFacing({ setting }: KnownForces, higher: HigherView, kind: OrderKind, hex: Hex): Corner {
  const middle = higher.brigades.find((each) => each.hex === higher.hex);
  const present = middle?.standing.front ?? 'N';
  const forward = middle && setting.home[middle.side] === 'north' ? 'S' : 'N';
  const cells = listFree(higher).map((brigade) => cellOf(brigade.hex));
  const meanOf = (part: 'column' | 'row'): number => Math.round(meanBy(cells, (cell) => cell[part]));
  const from = hexAt(meanOf('column'), meanOf('row')) ?? higher.hex;
  if (kind === 'retire' || distance(from, hex) <= SHORT_MOVE) return present;
  const isAhead = isInArc(from, forward, hex);
  if (kind === 'march') return isAhead ? forward : present;
  return isAhead && present === forward ? forward : cornerToward(from, hex, present);
}

/** A leader who has been given something else to do is left to it. */
function listLeaderOrders(forces: KnownForces, { leaders }: HigherView): GivenOrder[] {
  const isIdle = ({ draft, standing, hex }: CommandView): boolean => !draft && (standing.hex ?? hex) === hex;
  return hasUnitOrders(forces)
    ? leaders.filter(isIdle).map(({ name }) => ({ ...REJOIN, command: name }))
    : [];
}

function formOn(
  forces: KnownForces,
  higher: HigherView,
  order: Order,
  centre: Hex,
): Checked<readonly GivenOrder[]> {
  const brigades = listFree(higher);
  // The centre is checked as if the whole were one brigade, so that a refusal names what was ordered.
  const commands = brigades.map((brigade) => ({ ...brigade, name: higher.name }));
  const checked = checkOrders({ ...forces, commands }, [{ ...order, command: higher.name }]);
  if (!checked.ok) return checked;
  const facing = order.facing ?? chooseFacing(forces, higher, order.kind, centre);
  const members = brigades.map((each) => createMember(forces, each, each.hex));
  const hexes = formLine(forces.setting.field, members, centre, facing);
  return allow([
    ...brigades.map(({ name }) => ({ ...order, command: name, hex: hexes.get(name) ?? centre, facing })),
    ...listLeaderOrders(forces, higher),
  ]);
}

/**
 * Turns an order to a division, corps or army into orders for its brigades that are not Fixed. A hex or a facing forms
 * their line afresh. Any other change is made to each brigade's own order.
 */
export function orderHigher(
  forces: KnownForces,
  higher: HigherView,
  change: Partial<Order>,
): Checked<readonly GivenOrder[]> {
  const { name, isFixed } = higher;
  const stops = change.kind !== undefined && !needsHex(change.kind);
  const current = stops ? HOLD : findOrderInForce(forces, higher);
  const order = { ...(current ?? HOLD), ...change };
  if (isFixed && (order.kind !== 'hold' || order.hex))
    return refuse(`${name} is Fixed, and can only Hold until released (rule 3.4).`);
  if (change.hex && !change.kind && !needsHex(order.kind))
    return refuse(`${name} was not told what to do. March, advance, assault or retire to ${change.hex}?`);
  if (order.hex && (change.hex || change.facing !== undefined)) {
    const keepsFacing = !change.hex || !change.kind || change.hex === current?.hex;
    return formOn(
      forces,
      higher,
      { ...order, facing: keepsFacing ? order.facing : (change.facing ?? null) },
      order.hex,
    );
  }
  const orders = (isFixed ? higher.brigades : listFree(higher)).map((brigade) => ({
    ...(stops ? HOLD : orderInForce(brigade)),
    ...change,
    command: brigade.name,
  }));
  if (orders.some(({ kind, hex }) => needsHex(kind) && hex === null))
    return refuse(`${name} needs a hex to form its line on (rule 2.7).`);
  return checkOrders(forces, orders);
}
