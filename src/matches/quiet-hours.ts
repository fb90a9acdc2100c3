import { MINUTE } from '../games/clock.js';
import { quote } from '../games/quote.js';
import { allow, type Checked, refuse } from '../games/rules.js';
import type { Person } from '../store/people.js';
import { timeIn } from './time-zones.js';

const MINUTES_A_DAY = 24 * 60;

export type QuietHours = Pick<Person, 'quietFrom' | 'quietUntil'>;

function parseTimeOfDay(typed: string): number | null {
  const [, hour, minute = '0', half] =
    /^(\d{1,2})(?:[:.h]?(\d\d))?\s*(?:([ap])\.?m?\.?|h)?$/.exec(typed.trim()) ?? [];
  if (!hour || Number(minute) > 59 || Number(hour) > (half ? 12 : 24)) return null;
  const hours = half ? (Number(hour) % 12) + (half === 'p' ? 12 : 0) : Number(hour) % 24;
  return hours * 60 + Number(minute);
}

/** Takes `22-7`, `22:30 to 07:00`, `10pm-7am` or `off`. */
export function parseQuietHours(typed: string): Checked<QuietHours> {
  const text = typed.normalize('NFKC').trim().toLowerCase();
  if (['off', 'none', 'no'].includes(text)) return allow({ quietFrom: null, quietUntil: null });
  const [quietFrom = null, quietUntil = null, ...rest] = text.split(/\p{Pd}|to|until/u).map(parseTimeOfDay);
  if (quietFrom === null || quietUntil === null || rest.length > 0 || quietFrom === quietUntil) {
    return refuse(
      `${quote(typed)} is not a span of hours. Write two different times, such as 22:00-07:00, or off.`,
    );
  }
  return allow({ quietFrom, quietUntil });
}

export function formatQuietHours({ quietFrom, quietUntil }: QuietHours): string | null {
  if (quietFrom === null || quietUntil === null) return null;
  return [quietFrom, quietUntil]
    .map((minutes) => new Date(minutes * MINUTE).toISOString().slice(11, 16))
    .join('–');
}

/** When to look again if it is now within the person's quiet hours, else null. */
export function quietWakeTime({ timeZone, quietFrom, quietUntil: end }: Person, now: number): number | null {
  if (timeZone === null || quietFrom === null || end === null) return null;
  const minutesTo = (target: number, from: number): number => (target - from + MINUTES_A_DAY) % MINUTES_A_DAY;
  const local = parseTimeOfDay(timeIn(timeZone, now)) ?? 0;
  if (minutesTo(local, quietFrom) >= minutesTo(end, quietFrom)) return null;
  // Stopping an hour short lets the next look allow for a change to or from summer time.
  const left = minutesTo(end, local);
  return now - (now % MINUTE) + (left > 60 ? left - 60 : left) * MINUTE;
}
