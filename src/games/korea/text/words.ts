import { explainerOf } from '../../../kit/ui/wording.js';
import { countOf } from '../../../lib/text.js';
import { formatGroup } from '../input/typed/groups.js';
import { nearestCity } from '../picture/places.js';
import {
  COMBAT_RESULTS,
  type CombatResult,
  chancesOf,
  DIE_FACES,
  type Odds,
} from '../rules/battles/combat.js';
import type { Field } from '../rules/field.js';
import type { Square } from '../rules/map.js';
import { moverOf, roundOf } from '../rules/position.js';
import { SIDE_NAMES, sideOfId, UNIT_STATS, UNIT_TYPES, type Unit, type UnitId } from '../rules/units.js';

const LONGEST_GROUP = 32;

/** `number` counts half-turns from 1, so 1 is Blue's turn 1 and 2 is Red's. */
export function turnName(number: number): string {
  const turn = Math.max(0, number - 1);
  return `${SIDE_NAMES[moverOf({ turn })]}'s turn ${roundOf({ turn })}`;
}

const ENDINGS: Readonly<Record<string, string>> = {
  elimination: 'by destroying the whole enemy army',
  annihilation: 'with both armies destroyed',
  conquest: "by holding all the enemy's cities for a turn",
  cities: 'with more cities at the turn limit',
  tie: 'with the cities shared equally at the turn limit',
  aims: 'by holding its objectives at the turn limit',
  denial: 'by denying the enemy its objectives at the turn limit',
};

export const explainEnding = explainerOf(ENDINGS);

export const COMBAT_RESULT_NAMES: Record<CombatResult, string> = {
  DE: 'defenders destroyed',
  DR: 'defenders retreat',
  EX: 'exchange',
  AR: 'attackers retreat',
  AE: 'attackers destroyed',
};

const formatChance = (faces: number): string => `${Math.round((100 * faces) / DIE_FACES)}%`;

/** A side is named once, so that all five results fit a menu's option. */
export function describeChances(odds: Odds): string {
  const faces = chancesOf(odds);
  return COMBAT_RESULTS.filter((outcome) => faces[outcome] > 0)
    .map((outcome) => `${COMBAT_RESULT_NAMES[outcome]} ${formatChance(faces[outcome])}`)
    .join(' · ')
    .replace(/(?<=(defenders|attackers) \w+ \d+%) · \1/g, ',');
}

/** The attackers' chances in one line. They win whether the defenders retreat or are destroyed. */
export function describeChancesBriefly(odds: Odds): string {
  const { DE, DR, EX, AR, AE } = chancesOf(odds);
  return Object.entries({ win: DE + DR, exchange: EX, retreat: AR, destroyed: AE })
    .filter(([, faces]) => faces > 0)
    .map(([name, faces]) => `${name} ${formatChance(faces)}`)
    .join(' · ');
}

/** Gives the units' numbers, or only their count if the list is long. */
export function describeGroup(ids: readonly UnitId[]): string {
  const numbers = formatGroup(ids);
  return numbers.length > LONGEST_GROUP ? countOf(ids.length, 'unit') : numbers;
}

/** Names units of one side, such as `Red 3-5`. */
export function describeSideGroup(ids: readonly UnitId[]): string {
  const [side, numbers] = [SIDE_NAMES[sideOfId(ids[0] ?? 0)], formatGroup(ids)];
  return numbers.length > LONGEST_GROUP ? countOf(ids.length, `${side} unit`) : `${side} ${numbers}`;
}

export function describeMix(units: readonly Unit[]): string {
  return UNIT_TYPES.map((type) => ({ type, count: units.filter((unit) => unit.type === type).length }))
    .filter(({ count }) => count > 0)
    .map(({ type, count }) => `${count} ${UNIT_STATS[type].name}`)
    .join(', ');
}

export function describeLocation(square: Square): string {
  const city = nearestCity(square);
  return `${city.squares.includes(square) ? 'in' : 'near'} ${city.name}`;
}

/** How many of the deciding cities the side that needs them controls. */
export function countAimsHeld(field: Field): number {
  const { aims } = field.theatre.scenario;
  return aims ? field.citiesOf(aims.side).filter(({ index }) => aims.cities.includes(index)).length : 0;
}

/** What is being played for, and how that stands. */
export function describeAims(field: Field): string {
  const { map, scenario } = field.theatre;
  const { aims, turnLimit } = scenario;
  if (!aims) return `After turn ${turnLimit}, the side with more cities wins.`;
  const names = aims.cities.map((index) => map.cities[index]?.name);
  const share = aims.atLeast < names.length ? `${aims.atLeast} of ` : '';
  return `${SIDE_NAMES[aims.side]} must hold ${share}${names.join(', ')} after turn ${turnLimit}, and holds ${countAimsHeld(field)}.`;
}
