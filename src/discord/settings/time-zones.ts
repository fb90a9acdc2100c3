import { abbreviations, type RawTimeZone, rawTimeZones } from '@vvo/tzdb';
import type { Suggestion } from '../../kit/game.js';
import { plainWords } from '../../kit/typed/letters.js';
import { isMisspelt } from '../../kit/typed/names.js';
import { type Hint, suggestionsFrom } from '../../kit/ui/wording.js';
import { allow, type Checked, refuse } from '../../lib/checked.js';
import { listOf, present, quote } from '../../lib/text.js';
import { MINUTE } from '../../lib/time.js';

const OFF_WORDS = ['off', 'none', 'no', 'not set'];
const MOST_NAMED = 4;
/** One of them is in summer time, in either hemisphere. */
const SEASONS = [Date.UTC(2026, 0, 1), Date.UTC(2026, 6, 1)];

/** The database has no populations, so these are put before other zones of their country or abbreviation. */
const BEST_KNOWN = [
  ...['Europe/London', 'America/New_York', 'America/Chicago', 'America/Denver', 'America/Los_Angeles'],
  ...['America/Toronto', 'America/Vancouver', 'America/Mexico_City', 'America/Sao_Paulo', 'Europe/Berlin'],
  ...['Europe/Paris', 'Europe/Madrid', 'Europe/Lisbon', 'Europe/Athens', 'Europe/Moscow', 'Asia/Kolkata'],
  ...[
    'Asia/Shanghai',
    'Asia/Seoul',
    'Asia/Jakarta',
    'Australia/Sydney',
    'Australia/Brisbane',
    'Pacific/Auckland',
  ],
];

/** Everyday names of countries, which neither the database nor Intl has. */
const OTHER_NAMES: Readonly<Record<string, readonly string[]>> = {
  AE: ['UAE'],
  GB: ['Britain', 'Great Britain', 'England', 'Scotland', 'Wales', 'Northern Ireland'],
  NL: ['Holland'],
  US: ['USA', 'America', 'United States of America'],
};

const COUNTRIES = new Intl.DisplayNames('en', { type: 'region', style: 'short' });

/** `the U.K.`, `UK time` and `uk` all give `uk`. */
function simplify(name: string): string {
  return plainWords(name.replaceAll('.', ''))
    .join(' ')
    .replace(/^the | time$/g, '');
}

interface Zone extends Hint {
  /** Minutes east of UTC, outside summer time. */
  readonly offset: number;
  readonly countryCode: string;
  readonly ownNames: readonly string[];
  readonly sharedNames: readonly string[];
}

function toZone(raw: RawTimeZone & { readonly dstAbbreviation?: string | null }): Zone {
  const { name, group, mainCities, countryName, countryCode, alternativeName, rawOffsetInMinutes } = raw;
  const country = [
    countryName,
    countryCode && COUNTRIES.of(countryCode),
    ...(OTHER_NAMES[countryCode] ?? []),
  ];
  const initials = [raw.abbreviation, raw.dstAbbreviation, abbreviations[alternativeName]];
  return {
    value: name,
    description: [...mainCities.slice(0, 2), countryName, alternativeName].filter(Boolean).join(', '),
    offset: rawOffsetInMinutes,
    countryCode: countryCode.toLowerCase(),
    ownNames: [name, name.slice(name.lastIndexOf('/') + 1), ...mainCities].map(simplify),
    sharedNames: present([...country, alternativeName, ...initials, ...group]).map(simplify),
  };
}

function rankOf({ name }: RawTimeZone): number {
  return BEST_KNOWN.includes(name) ? BEST_KNOWN.indexOf(name) : BEST_KNOWN.length;
}

const LISTED = new Set(Intl.supportedValuesOf('timeZone'));

/** The database can be newer than this version of Node, which lists some zones only by an older name. */
function isSupported(timeZone: string): boolean {
  try {
    return LISTED.has(timeZone) || timeIn(timeZone, 0) !== '';
  } catch {
    return false;
  }
}

const ZONES = rawTimeZones
  .filter(({ name }) => isSupported(name))
  .sort((one, other) => rankOf(one) - rankOf(other))
  .map(toZone);

/** The minutes east of UTC in such as `UTC+2`, `GMT-3:30`, `UTC+5.5` or `+0545`. */
function parseOffset(typed: string): number | null {
  const text = typed
    .normalize('NFKC')
    .toLowerCase()
    .replace(/[\p{Pd}−]/gu, '-')
    .replace(/[\s`]/g, '');
  if (text === 'utc' || text === 'gmt') return 0;
  const [, sign, hours, minutes = '0'] =
    /^(?:utc|gmt)?([+-])(\d{1,2})(?:[:.]?([0-5]\d))?$/.exec(
      text.replace(/\.50?$/, ':30').replace(/\.75$/, ':45'),
    ) ?? [];
  return hours ? (sign === '-' ? -1 : 1) * (Number(hours) * 60 + Number(minutes)) : null;
}

/** The fixed zone of a whole number of hours. The Etc zones count the other way round. */
function fixedZoneAt(offset: number | null): string | null {
  const hours = (offset ?? Number.NaN) / 60;
  if (!Number.isInteger(hours) || hours < -12 || hours > 14) return null;
  return hours === 0 ? 'UTC' : `Etc/GMT${hours > 0 ? '-' : '+'}${Math.abs(hours)}`;
}

/** Node 20 has no fixed zone for such as +5:30, so these are the places that keep that time. */
function zonesAt(offset: number): Zone[] {
  return ZONES.filter(
    (zone) =>
      zone.offset % 60 !== 0 &&
      SEASONS.some((midnight) => timeIn(zone.value, midnight - offset * MINUTE) === '00:00') &&
      Math.abs(zone.offset - offset) <= 60,
  );
}

/** The zones that the text names in full. */
function zonesCalled(typed: string): Zone[] {
  const offset = parseOffset(typed);
  if (offset !== null) return offset % 60 === 0 ? [] : zonesAt(offset);
  const wanted = simplify(typed);
  if (wanted === '') return [];
  const byOwnName = ZONES.filter(({ ownNames }) => ownNames.includes(wanted));
  return byOwnName.length > 0 ? byOwnName : ZONES.filter(({ sharedNames }) => sharedNames.includes(wanted));
}

/** Those named in full or by a country's code, or else by the start of a word, or else with a typing mistake. */
function zonesLike(typed: string): Zone[] {
  const wanted = simplify(typed);
  if (wanted === '') return ZONES;
  const called = new Set([
    ...zonesCalled(typed),
    ...ZONES.filter(({ countryCode }) => countryCode === wanted),
  ]);
  if (called.size > 0 || parseOffset(typed) !== null) return [...called];
  const having = (fits: (name: string) => boolean): Zone[] =>
    ZONES.filter(({ ownNames, sharedNames }) => ownNames.some(fits) || sharedNames.some(fits));
  const begun = [
    ...having((name) => name.startsWith(wanted)),
    ...having((name) => name.includes(` ${wanted}`)),
  ];
  return begun.length > 0 ? [...new Set(begun)] : having((name) => isMisspelt(wanted, name));
}

/** A suggestion's label, which Discord can send in place of its value, starts with that value. */
function withoutDescription(typed: string): string {
  return typed.split('·')[0] ?? '';
}

export function suggestTimeZones(label: string): Suggestion[] {
  const typed = withoutDescription(label);
  const fixed = fixedZoneAt(parseOffset(typed));
  const off: Hint = { value: 'off', description: 'No time zone, and so no quiet hours' };
  if (OFF_WORDS.includes(simplify(typed))) return suggestionsFrom([off]);
  return suggestionsFrom(
    fixed
      ? [{ value: formatTimeZone(fixed), description: 'All year, with no summer time' }]
      : zonesLike(typed),
  );
}

function keepSameTime(one: Zone, other: Zone): boolean {
  return SEASONS.every((time) => timeIn(one.value, time) === timeIn(other.value, time));
}

/**
 * Takes `Europe/Paris`, `são paulo`, `UK` or `UTC+5:30`, and gives null for `off`. A name of several zones,
 * such as `USA` or `BST`, is taken only if they all keep the same time.
 */
export function parseTimeZone(label: string): Checked<string | null> {
  const typed = withoutDescription(label);
  if (OFF_WORDS.includes(simplify(typed))) return allow(null);
  const fixed = fixedZoneAt(parseOffset(typed));
  if (fixed) return allow(fixed);
  const [first] = zonesCalled(typed);
  const likely = simplify(typed) === '' ? [] : zonesLike(typed);
  if (first && likely.every((zone) => keepSameTime(first, zone))) return allow(first.value);
  const names = likely.slice(0, MOST_NAMED).map(({ value }) => quote(value));
  const advice =
    names.length > 0
      ? `Did you mean ${listOf(names, 'or')}? Send one, or pick from the list as you type.`
      : 'Type your country or its capital, and pick from the list.';
  return refuse(`${quote(label)} is not a time zone that I can be sure of. ${advice}`);
}

export function formatTimeZone(zone: string): string {
  return zone.replace(/^Etc\/GMT([+-])/, (_, sign) => `UTC${sign === '+' ? '-' : '+'}`);
}

/** Formats the time like `22:05`. */
export function timeIn(timeZone: string, now: number): string {
  return new Intl.DateTimeFormat('en-GB', {
    timeZone,
    hour: '2-digit',
    minute: '2-digit',
    hourCycle: 'h23',
  }).format(now);
}
