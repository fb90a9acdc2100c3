import { allow, type Checked, refuse } from '../../../lib/checked.js';
import { countOf } from '../../../lib/text.js';
import { type Ship, statsOf } from './condition.js';
import { type ByShip, FIGURES, type Fleets, isArmed, SHIPS, type ShipName } from './fleets.js';
import { type Arc, distance, headingOfStep, isSquare, type Square } from './sea.js';

export type Task =
  | { readonly kind: 'fire'; readonly arc: Arc; readonly target: ShipName }
  | { readonly kind: 'repair'; readonly target: ShipName }
  | { readonly kind: 'scout' };

/** All that one ship is to do in a turn. */
export interface Order {
  /** The square that each step ends on. */
  readonly path: readonly Square[];
  readonly task: Task | null;
}

export type Orders = ByShip<Order>;

export const NO_ORDER: Order = { path: [], task: null };
export const SCOUT: Order = { path: [], task: { kind: 'scout' } };

export const FIRE_VERBS: Record<Arc, string> = { ahead: 'Fire', side: 'Sfire', astern: 'Afire' };

export function isIdle({ path, task }: Order): boolean {
  return path.length === 0 && task === null;
}

function checkPath(
  fleets: Fleets,
  name: ShipName,
  { square, points }: Ship,
  path: readonly Square[],
): Checked<null> {
  for (const [index, to] of path.entries()) {
    const from = path[index - 1] ?? square;
    if (!isSquare(to)) return refuse(`${to} is off the chart, which runs from A1 to Y25.`, 1);
    if (headingOfStep(from, to)) continue;
    const start = index === 0 ? `It is on ${from}, and ` : '';
    const fault = ['is no step', 'is diagonal'][distance(from, to)] ?? 'is more than one step';
    return refuse(`${start}${from} to ${to} ${fault}. A step is one square up, down, left or right.`, 8);
  }
  const { speed } = statsOf(fleets, name, points);
  if (path.length <= speed) return allow(null);
  const limit = speed < FIGURES[fleets][name].speed ? 'damage has cut its speed to' : 'its speed is';
  return refuse(`That path has ${countOf(path.length, 'step')}, but ${limit} ${speed}.`, 8);
}

function checkTask(name: ShipName, { path, task }: Order): Checked<null> {
  if (task === null) return allow(null);
  if (task.kind === 'scout')
    return path.length === 0 ? allow(null) : refuse('A ship that scouts can do nothing else.', 7);
  const isFriend = SHIPS[task.target].side === SHIPS[name].side;
  if (task.kind === 'fire') {
    if (!isArmed(name)) return refuse('A repair ship has no guns.', 2);
    return isFriend ? refuse(`${task.target} is on its own side.`, 6) : allow(null);
  }
  if (isArmed(name)) return refuse('Only a repair ship can repair.', 6);
  if (task.target === name) return refuse('It cannot repair itself.', 13);
  return isFriend ? allow(null) : refuse(`${task.target} is an enemy, and only friends are repaired.`, 6);
}

/** The check uses only the ship's own condition, so a refusal reveals nothing about the enemy. */
export function checkOrder(
  fleets: Fleets,
  name: ShipName,
  ship: Ship | undefined,
  order: Order,
): Checked<null> {
  if (!ship) return refuse('It has been sunk.', 12);
  const path = checkPath(fleets, name, ship, order.path);
  return path.ok ? checkTask(name, order) : path;
}

/** Writes the order in the notation of rule 6. `square` is where the ship is. */
export function formatOrder({ path, task }: Order, square: Square): string {
  if (task?.kind === 'scout') return `Sc ${square}`;
  const moveText = path.length > 0 ? `Move ${path.join(',')}` : null;
  const taskText = task && `${task.kind === 'fire' ? FIRE_VERBS[task.arc] : 'Repair'} ${task.target}`;
  return [moveText, taskText].filter((part) => part !== null).join('; ');
}
