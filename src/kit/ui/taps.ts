import { least } from '../../lib/numbers.js';
import type { PictureMap } from '../render/picture.js';
import type { Size, Spot } from '../render/surface.js';
import type { View } from '../rules.js';
import type { InputId } from './panel.js';

/** One of the player's own units, and the control that picks it. */
interface TapUnit {
  readonly label: string;
  /** Null while it is off the map. */
  readonly place: string | null;
  readonly input: InputId;
}

/** What a player can tap now. */
export interface TapGuide {
  /** One short sentence on what the next tap does. */
  readonly hint: string;
  readonly units: readonly TapUnit[];
  /** The picked place, and where it can go this turn. Leave out what the picture already marks. */
  readonly picked?: string;
  readonly reach?: readonly string[];
}

/** What a game adds for the tap board. Every place that it is handed is on its picture's map. */
export interface Taps<V extends View, UiState> {
  guide(view: V, uiState: UiState): TapGuide;
  /** The control that a tap stands for. With null, the player is told what is there. */
  meaningOf(view: V, uiState: UiState, place: string): InputId | null;
  /** What any viewer knows to be there. A spectator has a clean UI state. */
  describe(view: V, uiState: UiState, place: string): string[];
}

/** A spot further than this from every centre, in cells, is off the board. */
const FURTHEST_FROM_CENTRE = 0.75;

/** Finds the place that is nearest to a spot, if any is within `reach`. */
export function findNearestPlace<Place extends string>(
  places: readonly Place[],
  centreOf: (place: Place) => Spot | null,
  { x, y }: Spot,
  reach: number,
): Place | undefined {
  return least(places, (place) => {
    const centre = centreOf(place);
    const gap = centre ? Math.hypot(centre.x - x, centre.y - y) : Infinity;
    return gap <= reach ? gap : Infinity;
  });
}

/** For a board of few places, each of which has the spots that are nearest to its centre. */
export function placesAround<Place extends string>(
  places: readonly Place[],
  centreOf: (place: Place) => Spot,
  cell: Size,
): Pick<PictureMap, 'cell' | 'placeAt' | 'spotOf'> {
  const reach = FURTHEST_FROM_CENTRE * Math.max(cell.width, cell.height);
  return {
    cell,
    placeAt: (spot) => findNearestPlace(places, centreOf, spot, reach) ?? null,
    spotOf: (name) => places.filter((place) => place === name).map(centreOf)[0] ?? null,
  };
}

/** Goes that many sizes up or down an ascending list, as far as it reaches. `size` need not be on it. */
export function stepSize<Step extends number>(sizes: readonly Step[], size: Step, steps: number): Step {
  const beyond =
    steps > 0 ? sizes.filter((each) => each > size) : sizes.filter((each) => each < size).reverse();
  return beyond.slice(0, Math.abs(steps)).at(-1) ?? size;
}
