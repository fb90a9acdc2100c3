import { type ByShip, entriesOf, FIGURES, mapShips, type ShipName } from './fleets.js';
import type { Orders } from './orders.js';
import { headingOfStep, type Pose, type Square } from './sea.js';

/** Every turn has this many steps, however short its paths are, so that the number of steps reveals nothing. */
export const MOST_STEPS = Math.max(...Object.values(FIGURES.original).map(({ speed }) => speed));

/** Where every ship is, before the first step or after one. */
export type Moment = ByShip<Pose>;

export interface Stop {
  /** The step that the ship did not take, counted from 1. */
  readonly step: number;
  /** Where that step would have ended. */
  readonly square: Square;
}

export interface Movement {
  readonly moments: readonly Moment[];
  readonly stops: ByShip<Stop>;
}

interface Step {
  readonly name: ShipName;
  readonly from: Square;
  readonly to: Square;
}

/** A ship that stays has a step that ends where it began, so entering its square is a collision too. */
function collides(step: Step, other: Step): boolean {
  if (other === step || step.from === step.to) return false;
  return step.to === other.to || (step.to === other.from && other.to === step.from);
}

/** Each round stops all the colliding ships at once, so that a ship's place in the list gives it no advantage. */
function findBlockedSteps(wanted: readonly Step[]): Step[] {
  const stopped: Step[] = [];
  for (let steps = wanted; ; ) {
    const round = steps.filter((step) => steps.some((other) => collides(step, other)));
    if (round.length === 0) return stopped;
    stopped.push(...round);
    steps = steps.map((step) => (round.includes(step) ? { ...step, to: step.from } : step));
  }
}

/** Rules 4 and 9: moves all ships together, one step at a time. */
export function moveShips(ships: ByShip<Pose>, orders: Orders): Movement {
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
    for (const { name, to } of findBlockedSteps(wanted)) stops[name] = { step, square: to };
    now = mapShips(now, (pose, name) => {
      const square = nextOf(name);
      return square ? { square, heading: headingOfStep(pose.square, square) ?? pose.heading } : pose;
    });
    moments.push(now);
  }
  return { moments, stops };
}
