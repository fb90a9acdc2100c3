import { describe, expect, it } from 'vitest';
import { formatQuietHours, parseQuietHours, quietWakeTime } from '../../src/matches/quiet-hours.js';
import { formatTimeZone, parseTimeZone, timeZonesLike } from '../../src/matches/time-zones.js';
import type { Person } from '../../src/store/people.js';
import { must } from '../support/games.js';

describe('quiet hours', () => {
  it.each([
    ['22-7', '22:00–07:00'],
    [' 22:30 to 07:00 ', '22:30–07:00'],
    ['10PM – 7 a.m.', '22:00–07:00'],
    ['12am-12pm', '00:00–12:00'],
    ['2230-0700', '22:30–07:00'],
    ['22h30-24', '22:30–00:00'],
    ['Off', null],
  ])('reads %s', (typed, shown) => expect(formatQuietHours(must(parseQuietHours(typed)))).toBe(shown));

  it.each(['22', '7-7', '25-7', '22:61-7', '13pm-7', '1-2-3', 'night'])('refuses %s', (typed) => {
    expect(parseQuietHours(typed)).toMatchObject({ ok: false, message: expect.stringContaining(typed) });
  });

  it.each([
    ['europe/paris', 'Europe/Paris'],
    ['new york', 'America/New_York'],
    ['GMT-5', 'UTC-5'],
    ['utc', 'UTC'],
    ['Mumbai', 'Asia/Kolkata'],
    ['Asia/Calcutta', 'Asia/Kolkata'],
    ['sao paulo', 'America/Sao_Paulo'],
    ['Japan', 'Asia/Tokyo'],
  ])('takes the time zone %s', (typed, zone) =>
    expect(formatTimeZone(must(parseTimeZone(typed)))).toBe(zone),
  );

  it.each(['BST', 'EST', 'United States', 'UTC+99'])('does not guess which zone %s is', (typed) => {
    expect(parseTimeZone(typed).ok).toBe(false);
  });

  it.each([
    ['pacific', 'America/Los_Angeles'],
    ['eastern', 'America/New_York'],
    ['beij', 'Asia/Shanghai'],
  ])('for %s suggests %s', (typed, zone) => {
    expect(
      timeZonesLike(typed)
        .slice(0, 25)
        .map(({ name }) => name),
    ).toContain(zone);
  });

  it.each([
    ['2031-03-29T22:00Z', '2031-03-30T05:00Z'],
    ['2031-10-25T22:00Z', '2031-10-26T06:00Z'],
    ['2031-06-01T12:00Z', '2031-06-01T12:00Z'],
  ])('that hold a notice at %s free it at %s, whatever summer time does', (from, until) => {
    const person = { timeZone: 'Europe/Paris', ...must(parseQuietHours('22-7')) } as Person;
    let now = Date.parse(from);
    for (let next = quietWakeTime(person, now); next !== null; next = quietWakeTime(person, now)) now = next;
    expect(now).toBe(Date.parse(until));
  });
});
