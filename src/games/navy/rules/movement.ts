import { type ByShip, entriesOf, mapShips, SHIP_NAMES, SHIPS, type ShipName } from './fleets.js';
import type { Orders } from './orders.js';
import { headingOfStep, type Pose, type Square } from './sea.js';

/** Every turn has this many, however short its paths, so that their number tells nothing. */
export const MOST_STEPS = Math.max(...SHIP_NAMES.map((name) => SHIPS[name].speed));

/** Where every ship is, before the first step or after one. */
export type Moment = ByShip<Pose>;

export interface Stop {
  /** The step, from 1, that the ship did not take. */
  readonly step: number;
  /** Where that step would have ended. */
  readonly square: Square;
}

export interface Sailing {
  readonly moments: readonly Moment[];
  readonly stops: ByShip<Stop>;
}

interface Stride {
  readonly name: ShipName;
  readonly from: Square;
  readonly to: Square;
}

/** A ship that stays has a stride that ends where it began, so entering its square is a clash too. */
function clashes(stride: Stride, other: Stride): boolean {
  if (other === stride || stride.from === stride.to) return false;
  return stride.to === other.to || (stride.to === other.from && other.to === stride.from);
}

/** Each round stops all the ships in conflict at once, so none is favoured by its place in the list. */
function shipsStopped(wanted: readonly Stride[]): Stride[] {
  const stopped: Stride[] = [];
  for (let strides = wanted; ; ) {
    const round = strides.filter((stride) => strides.some((other) => clashes(stride, other)));
    if (round.length === 0) return stopped;
    stopped.push(...round);
    strides = strides.map((stride) => (round.includes(stride) ? { ...stride, to: stride.from } : stride));
  }
}

/** Rules 4 and 9. */
export function sail(ships: ByShip<Pose>, orders: Orders): Sailing {
  let now: Moment = mapShips(ships, ({ square, heading }) => ({ square, heading }));
  const moments = [now];
  const stops: Partial<Record<ShipName, Stop>> = {};
  for (let step = 1; step <= MOST_STEPS; step++) {
    const nextOf = (name: ShipName): Square | undefined =>
      stops[name] ? undefined : orders[name]?.path[step - 1];
    const wanted = entriesOf(now).map(([name, { square }]) => ({
      name,
      from: square,
      to: nextOf(name) ?? square,
    }));
    for (const { name, to } of shipsStopped(wanted)) stops[name] = { step, square: to };
    now = mapShips(now, (pose, name) => {
      const square = nextOf(name);
      return square ? { square, heading: headingOfStep(pose.square, square) ?? pose.heading } : pose;
    });
    moments.push(now);
  }
  return { moments, stops };
}
