import type { Field } from '../../rules/field.js';
import type { Move } from '../../rules/position.js';
import type { Side } from '../../rules/units.js';
import { Marshal } from './marshal.js';
import type { Order } from './order.js';
import { type Progress, Task } from './task.js';

export interface Plan {
  /** Legal in this order. */
  readonly moves: readonly Move[];
  readonly progress: readonly Progress[];
  /** What is left to do in later turns. */
  readonly standing: readonly Order[];
}

/** Leaves out units that have fallen, and orders against an enemy that has. */
export function stillPossible(field: Field, orders: readonly Order[]): Order[] {
  return orders
    .map((order) => ({ ...order, units: order.units.filter((id) => field.unit(id)) }))
    .filter(({ units, goal }) => units.length > 0 && (goal.kind !== 'enemy' || field.unit(goal.enemy)));
}

function sailsAfter({ goal }: Order, later: Order): boolean {
  return (
    later.by === 'sea' && goal.kind === 'city' && later.goal.kind === 'city' && later.goal.city === goal.city
  );
}

/** Finds this turn's moves for the orders, and makes them on `field`. No unit may be in two of them. */
export function planOrders(field: Field, side: Side, orders: readonly Order[]): Plan {
  const marshal = new Marshal(field, side);
  const possible = stillPossible(field, orders);
  const tasks = possible.map(
    (order, index) =>
      new Task(
        marshal,
        order,
        possible.slice(index + 1).some((later) => sailsAfter(order, later)),
      ),
  );
  for (const task of tasks) task.begin();
  // Units that were in each other's way have moved by now.
  for (const task of tasks) task.press();
  const outcomes = tasks.map((task) => {
    const progress = task.progress();
    return { progress, remainder: task.remainder(progress) };
  });
  return {
    moves: marshal.moves,
    progress: outcomes.map(({ progress }) => progress),
    standing: outcomes.flatMap(({ remainder }) => remainder ?? []),
  };
}
