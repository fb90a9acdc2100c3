import { removeMarkup } from '../../kit/typed/markup.js';
import { allow, type Checked, refuse } from '../../lib/checked.js';
import { listOf, quote } from '../../lib/text.js';
import { MINUTE } from '../../lib/time.js';
import type { Person } from '../../matches/index.js';
import { NO_QUIET_HOURS, type QuietHours } from '../../matches/people/profiles.js';
import { timeIn } from './time-zones.js';

const MINUTES_A_DAY = 24 * 60;
const HALF_A_DAY = 12 * 60;
const EVENING = 18 * 60;
const LONGEST_NIGHT = 15 * 60;

interface Span {
  readonly quietFrom: number;
  readonly quietUntil: number;
}

interface TypedTime {
  readonly minutes: number;
  /** `either` may be morning or evening. Only `24-hour` shows that the other time is on that clock too. */
  readonly clock: '24-hour' | 'certain' | 'either';
  /** It is written in full, as `11:00` is. */
  readonly hasFourDigits: boolean;
}

function minutesBetween(from: number, until: number): number {
  return (until - from + MINUTES_A_DAY) % MINUTES_A_DAY;
}

function lengthOf({ quietFrom, quietUntil }: Span): number {
  return minutesBetween(quietFrom, quietUntil);
}

function parseTime(typed: string): TypedTime | null {
  const text = typed
    .trim()
    .replace(/^(?:12 ?)?(?:noon|midday)$/, '12pm')
    .replace(/^(?:12 ?)?midnight$/, '12am');
  const [, digits, minute = '', half] =
    /^(\d{1,2})(?:[:.h]?(\d\d))?\s*(?:([ap])\.?m?\.?|h)?$/.exec(text) ?? [];
  const hour = Number(digits);
  if (!digits || Number(minute) > 59 || hour > (half ? 12 : 24)) return null;
  const minutes = (half ? (hour % 12) + (half === 'p' ? 12 : 0) : hour % 24) * 60 + Number(minute);
  const hasFourDigits = !half && `${digits}${minute}`.length === 4;
  if (hour > 12 || (!half && (hour === 0 || text.includes('h'))))
    return { minutes, clock: '24-hour', hasFourDigits };
  return { minutes, clock: half || digits.startsWith('0') ? 'certain' : 'either', hasFourDigits };
}

/** Half a day at most, or a long night, such as 21:00 to 10:00. */
function isLikely(span: Span): boolean {
  return lengthOf(span) <= HALF_A_DAY || (span.quietFrom >= EVENING && lengthOf(span) <= LONGEST_NIGHT);
}

/** What the two times may mean. Any that runs through the night comes first. */
function readingsOf(from: TypedTime, until: TypedTime): Span[] {
  const is24Hour =
    [from.clock, until.clock].includes('24-hour') || (from.hasFourDigits && until.hasFourDigits);
  const choices = ({ minutes, clock }: TypedTime): number[] =>
    clock === 'either' && !is24Hour ? [minutes, (minutes + HALF_A_DAY) % MINUTES_A_DAY] : [minutes];
  const spans = choices(from)
    .flatMap((quietFrom) => choices(until).map((quietUntil) => ({ quietFrom, quietUntil })))
    .filter((span) => lengthOf(span) > 0);
  if (spans.length <= 1) return spans;
  const sinceEvening = ({ quietFrom }: Span): number => minutesBetween(EVENING, quietFrom);
  return spans.filter(isLikely).sort((one, other) => sinceEvening(one) - sinceEvening(other));
}

/** Takes `22-7`, `22:30 to 07:00`, `10pm-7am`, `10-6am` or `off`. It asks which is meant by such as `9-5`. */
export function parseQuietHours(typed: string): Checked<QuietHours> {
  const text = removeMarkup(typed).text.trim().toLowerCase();
  if (['off', 'none', 'no'].includes(text)) return allow(NO_QUIET_HOURS);
  const [from, until, ...rest] = text
    .replace(/^(?:from |between (.*) and )/, (_, first) => (first ? `${first}-` : ''))
    .split(/\p{Pd}|to|until|till?/u)
    .map(parseTime);
  const [first, ...others] = from && until && rest.length === 0 ? readingsOf(from, until) : [];
  if (!first) {
    return refuse(
      `${quote(typed)} is not a span of hours. Write two different times, such as 22:00-07:00, or off.`,
    );
  }
  if (others.length === 0) return allow(first);
  const readings = [first, ...others].map((span) => quote(formatSpan(span)));
  return refuse(`${quote(typed)} could be ${listOf(readings, 'or')}. Send the one that you mean.`);
}

function formatSpan({ quietFrom, quietUntil }: Span): string {
  return [quietFrom, quietUntil]
    .map((minutes) => new Date(minutes * MINUTE).toISOString().slice(11, 16))
    .join('–');
}

export function formatQuietHours({ quietFrom, quietUntil }: QuietHours): string | null {
  return quietFrom === null || quietUntil === null ? null : formatSpan({ quietFrom, quietUntil });
}

/** When to look again if it is now within the person's quiet hours, else null. */
export function quietWakeTime({ timeZone, quietFrom, quietUntil: end }: Person, now: number): number | null {
  if (timeZone === null || quietFrom === null || end === null) return null;
  const local = parseTime(timeIn(timeZone, now))?.minutes ?? 0;
  if (minutesBetween(quietFrom, local) >= minutesBetween(quietFrom, end)) return null;
  // Stopping an hour short lets the next look allow for a change to or from summer time.
  const left = minutesBetween(local, end);
  return now - (now % MINUTE) + (left > 60 ? left - 60 : left) * MINUTE;
}
