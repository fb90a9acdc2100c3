import { groupedBy } from '../../../lib/lists.js';
import { countOf, listing } from '../../../lib/text.js';
import { type Square, squareAt } from '../rules/map.js';
import { type Area, isInside } from '../rules/theatre.js';
import { formatSquare, SIDE_NAMES, SIDES, UNIT_TYPES } from '../rules/units.js';
import { koreaMap } from '../scenarios/map-file.js';
import { viewportOf } from './camera.js';
import { nearestCity, placeOf } from './places.js';
import type { Camera, Counter, Holding, Sheet } from './sheet.js';
import { areaAround } from './viewport.js';

/** Past these, a list is told by group or by count, to keep the text board to one message. */
const MOST = { exactUnits: 60, battles: 8, listed: 6, groups: 9, characters: 3500 };

const located = (square: Square): string => `${formatSquare(square)} (${placeOf(square)})`;
const spanOf = ({ west, east, north, south }: Area): string => `x ${west} to ${east}, y ${north} to ${south}`;
const ended = (text: string): string => (/[.!?]$/.test(text) ? text : `${text}.`);

function firstOf(parts: readonly string[], most: number): string[] {
  return parts.length > most ? [...parts.slice(0, most), `and ${parts.length - most} more`] : [...parts];
}

/** Such as `1-3, 7`. */
function rangesOf(units: readonly Counter[]): string {
  const numbers = units.map(({ number }) => number).sort((one, other) => one - other);
  const ends = numbers.filter((number) => !numbers.includes(number + 1));
  return numbers
    .filter((number) => !numbers.includes(number - 1))
    .map((start, index) => (start === ends[index] ? start : `${start}-${ends[index]}`))
    .join(', ');
}

function named(units: readonly Counter[]): string[] {
  return [...groupedBy(units, ({ side }) => side)].map(
    ([side, own]) => `${SIDE_NAMES[side]} ${rangesOf(own)}`,
  );
}

type Teller = (units: readonly Counter[]) => string;

function byType(units: readonly Counter[], tell: Teller): string[] {
  return UNIT_TYPES.flatMap((type) => {
    const own = units.filter((unit) => unit.type === type);
    return own.length > 0 ? [`${type} ${tell(own)}`] : [];
  });
}

const withSquares = (units: readonly Counter[]): string =>
  units.map(({ number, square }) => `${number} at ${formatSquare(square)}`).join(', ');

/** A sentence for each side's units near each city, the largest groups first. Past `most`, types are left out. */
function tellGroups(units: readonly Counter[], tell: Teller, most = Infinity): string[] {
  return SIDES.flatMap((side) => {
    const own = units.filter((unit) => unit.side === side);
    const groups = [...groupedBy(own, ({ square }) => nearestCity(square).name)].sort(
      ([, one], [, other]) => other.length - one.length,
    );
    const others = groups.slice(most).map(([city, group]) => `${rangesOf(group)} near ${city}`);
    return [
      ...groups
        .slice(0, most)
        .flatMap(([city, group]) => listing(`${SIDE_NAMES[side]} near ${city}`, byType(group, tell), '; ')),
      ...listing(`Other ${SIDE_NAMES[side]} units`, others, '; '),
    ];
  });
}

function tellCities({ cities, area }: Sheet): string[] {
  const namesOf = (isWanted: (holding: Holding) => boolean | undefined): string[] =>
    koreaMap()
      .cities.filter(
        ({ index, centre }) => cities[index] && isWanted(cities[index]) && isInside(area ?? null, centre),
      )
      .map(({ name }) => name);
  return [
    ...listing(
      'Aims',
      namesOf(({ isAim }) => isAim),
    ),
    ...listing(
      'Contested',
      namesOf(({ isContested }) => isContested),
    ),
    ...SIDES.flatMap((side) =>
      listing(
        `${SIDE_NAMES[side]} holds`,
        namesOf(({ owner, isContested }) => owner === side && !isContested),
      ),
    ),
  ];
}

function tellBattles({ units, battles = [], sites = [] }: Sheet): string[] {
  const on = (squares: readonly Square[]): string =>
    named(units.filter(({ square }) => squares.includes(square))).join(', ');
  const inHandFirst = [
    ...battles.filter(({ isCurrent }) => isCurrent),
    ...battles.filter(({ isCurrent }) => !isCurrent),
  ];
  const told = inHandFirst.slice(0, MOST.battles).map(({ number, odds, attackers, defenders, isCurrent }) => {
    const place = defenders.slice(0, 1).map(placeOf).join('');
    return `Battle ${number}${isCurrent ? ', in hand' : ''}, ${place}: ${on(attackers)} against ${on(defenders)} at ${odds}.`;
  });
  const others = inHandFirst.slice(MOST.battles).map(({ number, odds }) => `${number} at ${odds}`);
  const fought = sites.map(({ square, result }) => `${placeOf(square)}${result ? ` (${result})` : ''}`);
  return [
    ...told,
    ...listing('Other battles', firstOf(others, MOST.battles)),
    ...listing('Fought', firstOf(fought, MOST.listed)),
  ];
}

function tellMarks({ units, reach = [], routes = [], goals = [], choices = [], cursor }: Sheet): string[] {
  const moves = routes.flatMap((route) => {
    const [from, to] = [route[0], route.at(-1)];
    return from === undefined || to === undefined ? [] : [`${formatSquare(from)} to ${formatSquare(to)}`];
  });
  const bound = goals.map(({ from, to }) => `${countOf(from.length, 'unit')} to ${located(to)}`);
  return [
    ...listing('Picked', named(units.filter(({ isPicked }) => isPicked))),
    ...listing('Cursor', cursor === undefined ? [] : [located(cursor)]),
    ...listing(
      'In reach',
      reach.length > 0 ? [countOf(reach.length, 'square'), spanOf(areaAround(reach))] : [],
    ),
    ...listing(
      'Choices',
      choices.map(({ label, square }) => `${label} is ${formatSquare(square)}`),
      '; ',
    ),
    ...listing('Must attack', named(units.filter(({ mustAttack }) => mustAttack))),
    ...listing('Moved', named(units.filter(({ hasMoved }) => hasMoved))),
    ...listing('Moves', firstOf(moves, MOST.listed), '; '),
    ...listing('Standing orders', firstOf(bound, MOST.listed), '; '),
  ];
}

function tellState(sheet: Sheet): string[] {
  const strengths = SIDES.map((side) => {
    const own = sheet.units.filter((unit) => unit.side === side);
    const kinds = byType(own, ({ length }) => String(length)).join(', ');
    return `${SIDE_NAMES[side]} has ${countOf(own.length, 'division')}${kinds && ` (${kinds})`}.`;
  });
  const captions = [sheet.header, sheet.footer ?? ''].filter((text) => text !== '').map(ended);
  const area = listing('In play', sheet.area ? [spanOf(sheet.area)] : []);
  return [
    ...captions,
    ...strengths,
    ...tellBattles(sheet),
    ...tellMarks(sheet),
    ...tellCities(sheet),
    ...area,
  ];
}

/** Units in view are given their squares while they are few enough, and the rest are told by group and place. */
export function sentencesOf(sheet: Sheet, camera?: Camera): string[] {
  const view = camera && camera.zoom > 1 ? viewportOf(camera) : null;
  const seen = sheet.units.filter(({ square }) => isInside(view, square));
  const opening = [
    ...tellState(sheet),
    ...listing(`In view at zoom ${camera?.zoom}`, view ? [spanOf(view)] : []),
  ];
  const told = (exact: readonly Counter[], groups: number): string[] => [
    ...opening,
    ...tellGroups(exact, withSquares),
    ...tellGroups(
      sheet.units.filter((unit) => !exact.includes(unit)),
      rangesOf,
      groups,
    ),
  ];
  const tellings = [told(seen.length <= MOST.exactUnits ? seen : [], MOST.groups), told([], MOST.groups)];
  return tellings.find((each) => each.join('\n').length < MOST.characters) ?? told([], 1);
}

const LETTERS = { ocean: '~', open: '.', mountain: '^', city: '#' };
const KEY =
  'Key: I A F M are Blue infantry, armour, air cavalry and marines, and i a f m are Red; # city, + road, ^ mountain, ~ ocean.';
const INITIALS = { INF: 'I', ARM: 'A', AIR: 'F', MRN: 'M' };
const [GUTTER, RULER_STEP] = [4, 5];

/** For a terminal: the squares in play, a letter each, and then every unit's square. */
export function plainMap(sheet: Sheet): string {
  const map = koreaMap();
  const letters = new Map(
    sheet.units.map(({ square, side, type }) => [
      square,
      side === 'blue' ? INITIALS[type] : INITIALS[type].toLowerCase(),
    ]),
  );
  const owned = map.cities.flatMap(({ index, squares }) => (sheet.cities[index]?.owner ? squares : []));
  const { west, north, east, south } = sheet.area ?? areaAround([...letters.keys(), ...owned]);
  const letterOf = (square: Square): string =>
    letters.get(square) ?? (map.hasRoad(square) && !map.cityAt(square) ? '+' : LETTERS[map.terrain(square)]);
  const columns = Array.from({ length: east - west + 1 }, (_, index) => west + index);
  const ruler = columns.reduce(
    (text, x) => (x % RULER_STEP === 0 ? `${text.padEnd(GUTTER + x - west)}${x}` : text),
    '',
  );
  const rows = Array.from({ length: south - north + 1 }, (_, index) => north + index).map(
    (y) => `${String(y).padEnd(GUTTER)}${columns.map((x) => letterOf(squareAt(x, y))).join('')}`,
  );
  return [...tellState(sheet), '', ruler, ...rows, KEY, '', ...tellGroups(sheet.units, withSquares)].join(
    '\n',
  );
}
