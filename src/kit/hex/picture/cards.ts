import { distance, type Hex } from '../hex.js';
import type { SideColours } from './side-colours.js';
import type { Card } from './strips.js';
import { objectiveTag, tagSprite } from './tags.js';

export const ICON_ZOOM = 1.1;
export const TAG_ZOOM = 1.2;
/** One more card would need a third column, which narrows them all. */
export const CLOSE_CARDS = 6;
const CLOSE_RANGE = 2;

interface Objective {
  readonly hex: Hex;
  readonly name: string;
  readonly points: number;
}

/** `sideColours` are those of the side that holds the objective. */
export function objectiveCard(
  { hex, name, points }: Objective,
  sideColours: SideColours,
  detail: string,
): Card {
  return { icon: tagSprite(objectiveTag(points, sideColours), TAG_ZOOM), title: `${hex} ${name}`, detail };
}

/** The units that get a card in a close view, nearest first. A unit whose hex is null is off the map. */
export function closeTo<T extends { readonly hex: Hex | null }>(centre: Hex, units: readonly T[]): T[] {
  const stepsTo = ({ hex }: T): number => (hex ? distance(hex, centre) : Infinity);
  return units
    .filter((unit) => stepsTo(unit) <= CLOSE_RANGE)
    .sort((first, second) => stepsTo(first) - stepsTo(second))
    .slice(0, CLOSE_CARDS);
}
