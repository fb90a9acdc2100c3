import type { Counter, DrawnBattle, MapContent, Route } from '../../../src/games/korea/picture/content.js';
import { Field } from '../../../src/games/korea/rules/field.js';
import {
  distance,
  SQUARE_COUNT,
  type Square,
  squareAt,
  xOf,
  yOf,
} from '../../../src/games/korea/rules/map.js';
import { reachOf } from '../../../src/games/korea/rules/movement.js';
import {
  idOf,
  SIDES,
  type Side,
  UNIT_STATS,
  UNIT_TYPES,
  unmovedUnit,
} from '../../../src/games/korea/rules/units.js';
import { koreaMap } from '../../../src/games/korea/scenarios/map-file.js';
import { theatreFor } from '../../../src/games/korea/scenarios/scenario-files.js';
import { pathTo } from '../../../src/lib/paths.js';

const PENINSULA = { west: 78, east: 118 };
const TYPES = UNIT_TYPES.flatMap((type) => Array.from({ length: UNIT_STATS[type].count }, () => type));
/** Has no factor in common with an army's size, so it deals every number once. */
const SHUFFLE = 37;
const [BATTLES, MARCHERS] = [8, 12];

/** An army on about half of the squares behind a front that runs along the top of row `front`. */
function armyAt(side: Side, front: number): Counter[] {
  const map = koreaMap();
  const depthOf = (square: Square): number =>
    side === 'blue' ? yOf(square) - front : front - 1 - yOf(square);
  const squares = Array.from({ length: SQUARE_COUNT }, (_, square) => square)
    .filter(
      (square) => xOf(square) >= PENINSULA.west && xOf(square) <= PENINSULA.east && depthOf(square) >= 0,
    )
    .filter((square) => map.terrain(square) !== 'ocean' && (square * square) % 101 < 45)
    .sort((one, other) => depthOf(one) - depthOf(other));
  return squares.slice(0, TYPES.length).map((square, place) => {
    const index = (place * SHUFFLE) % TYPES.length;
    return {
      side,
      type: TYPES[index] ?? 'INF',
      number: index + 1,
      square,
      hasMoved: side === 'blue' && place % 4 === 0,
    };
  });
}

/** The full war at its busiest: 160 units, battles, a picked unit's reach and a group's moves all at once. */
export function crowdedContent(front: number): MapContent {
  const [blue = [], red = []] = SIDES.map((side) => armyAt(side, front));
  const theatre = theatreFor('war');
  const owners = theatre.map.cities.map(
    ({ centre, owner }) => owner && (yOf(centre) < front ? 'red' : 'blue'),
  );
  const units = [...blue, ...red].map(({ side, number, type, square }) =>
    unmovedUnit({ id: idOf(side, number), type, at: square }),
  );
  const field = new Field(theatre, { units, owners });
  const ways = field
    .unitsOf('blue')
    .slice(-MARCHERS)
    .map((unit) => ({ from: unit.at, reach: reachOf(field, unit) }));
  const goal = squareAt(100, front + 12);
  const routes = ways.map(({ from, reach }): Route => {
    const end = [...reach.keys()].reduce((best, square) =>
      distance(square, goal) < distance(best, goal) ? square : best,
    );
    return [from, ...(pathTo(reach, end) ?? [])];
  });
  const battles = red
    .map(({ square }) => ({
      square,
      attackers: blue.map((unit) => unit.square).filter((at) => distance(at, square) === 1),
    }))
    .filter(({ attackers }) => attackers.length > 0)
    .slice(0, BATTLES)
    .map(
      ({ square, attackers }, index): DrawnBattle => ({
        number: index + 1,
        odds: `${attackers.length}-1`,
        attackers,
        defenders: [square],
        isCurrent: index === 0,
      }),
    );
  return {
    header: 'Turn 7 of 100: Blue to move',
    units: [...blue, ...red].map((unit) => ({ ...unit, isPicked: unit.square === ways[0]?.from })),
    cities: owners.map((owner) => ({ owner })),
    reach: [...(ways[0]?.reach.keys() ?? [])],
    routes,
    battles,
  };
}
