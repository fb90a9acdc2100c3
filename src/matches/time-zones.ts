import { rawTimeZones } from '@vvo/tzdb';
import { quote } from '../games/quote.js';
import { allow, type Checked, refuse } from '../games/rules.js';

export interface Zone {
  readonly name: string;
  readonly label: string;
}

function simplified(name: string): string {
  return name
    .normalize('NFKD')
    .replace(/\p{M}/gu, '')
    .toLowerCase()
    .replace(/[\s_]+/g, ' ')
    .trim();
}

/** Zones are looked up by any of their names, cities or their country. */
const ZONES = rawTimeZones.map(({ name, group, mainCities, countryName, alternativeName, abbreviation }) => ({
  name,
  label: `${mainCities.slice(0, 2).join(', ')} · ${countryName} · ${alternativeName}`,
  ownNames: [name, name.slice(name.lastIndexOf('/') + 1), ...mainCities].map(simplified),
  sharedNames: [countryName, alternativeName, abbreviation, ...group].map(simplified),
}));

export function timeZonesLike(typed: string): Zone[] {
  const wanted = simplified(typed);
  const closeness = ({ ownNames, sharedNames }: (typeof ZONES)[number]): number => {
    const names = [...ownNames.slice(1), ...sharedNames];
    if (names.includes(wanted) || names.includes(`${wanted} time`)) return 3;
    if (names.some((name) => !name.includes('/') && name.startsWith(wanted))) return 2;
    return [...ownNames, ...sharedNames].some((name) => name.includes(wanted)) ? 1 : 0;
  };
  return [3, 2, 1].flatMap((rank) => ZONES.filter((zone) => closeness(zone) === rank));
}

function isKnown(timeZone: string): boolean {
  try {
    return new Intl.DateTimeFormat('en', { timeZone }).resolvedOptions().timeZone !== '';
  } catch {
    return false;
  }
}

/** Takes `Europe/Paris`, `são paulo`, `Japan` or `UTC+2`. An abbreviation such as BST has too many meanings. */
export function parseTimeZone(typed: string): Checked<string> {
  const wanted = simplified(typed);
  const offset = /^(?:utc|gmt)(?: ?([+-]) ?(\d{1,2})(?::?00)?)?$/.exec(wanted.replace(/^(?=[+-])/, 'utc'));
  // The Etc zones count the other way round.
  const fixed = offset && (offset[2] ? `Etc/GMT${offset[1] === '+' ? '-' : '+'}${Number(offset[2])}` : 'UTC');
  const byOwnName = ZONES.filter(
    ({ label, ownNames }) => ownNames.includes(wanted) || simplified(label) === wanted,
  );
  const byOtherName = ZONES.filter(({ sharedNames }) => wanted.length > 4 && sharedNames.includes(wanted));
  const [only, ...others] = byOwnName.length > 0 ? byOwnName : byOtherName;
  const zone = fixed ?? (others.length === 0 ? only?.name : undefined);
  if (zone && isKnown(zone)) return allow(zone);
  return refuse(
    `${quote(typed)} is not a time zone that I can be sure of. Type your country or its capital, and pick from the list.`,
  );
}

export function formatTimeZone(zone: string): string {
  return zone.replace(/^Etc\/GMT([+-])/, (_, sign) => `UTC${sign === '+' ? '-' : '+'}`);
}

/** As `22:05`. */
export function timeIn(timeZone: string, now: number): string {
  return new Intl.DateTimeFormat('en-GB', {
    timeZone,
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  }).format(now);
}
