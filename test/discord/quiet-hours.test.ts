import { rawTimeZones } from '@vvo/tzdb';
import { describe, expect, it } from 'vitest';
import { formatQuietHours, parseQuietHours, quietWakeTime } from '../../src/discord/settings/quiet-hours.js';
import {
  formatTimeZone,
  parseTimeZone,
  suggestTimeZones,
  timeIn,
} from '../../src/discord/settings/time-zones.js';
import type { Person } from '../../src/store/tables/people.js';
import { must } from '../support/games.js';

describe('quiet hours', () => {
  it.each([
    ['22-7', '22:00–07:00'],
    [' 22:30 to 07:00 ', '22:30–07:00'],
    ['10PM – 7 a.m.', '22:00–07:00'],
    ['12am-12pm', '00:00–12:00'],
    ['2230-0700', '22:30–07:00'],
    ['22h30-24', '22:30–00:00'],
    ['09:00-17:00', '09:00–17:00'],
    ['12-20', '12:00–20:00'],
    ['0-7', '00:00–07:00'],
    ['10-6am', '22:00–06:00'],
    ['1-5pm', '13:00–17:00'],
    ['9-5pm', '09:00–17:00'],
    ['11pm-7', '23:00–07:00'],
    ['8pm till 8', '20:00–08:00'],
    ['11-07:00', '23:00–07:00'],
    ['noon-2', '12:00–14:00'],
    ['midnight to 7', '00:00–07:00'],
    ['from 10 until midnight', '22:00–00:00'],
    ['between 10pm and 7am', '22:00–07:00'],
    ['Off', null],
  ])('reads %s', (typed, shown) => expect(formatQuietHours(must(parseQuietHours(typed)))).toBe(shown));

  it.each([
    ['11-7', '`23:00–07:00` or `11:00–19:00`'],
    ['9-5', '`21:00–05:00` or `09:00–17:00`'],
    ['10-6', '`22:00–06:00` or `10:00–18:00`'],
    ['12-8', '`00:00–08:00` or `12:00–20:00`'],
    ['11:30-7', '`23:30–07:00` or `11:30–19:00`'],
    ['9pm-10', '`21:00–10:00` or `21:00–22:00`'],
  ])('asks what %s means', (typed, readings) => {
    expect(parseQuietHours(typed)).toMatchObject({ ok: false, message: expect.stringContaining(readings) });
  });

  it('reads back whatever it shows', () => {
    const times = Array.from({ length: 48 }, (_, index) => index * 30);
    for (const quietFrom of times)
      for (const quietUntil of times.filter((time) => time !== quietFrom))
        expect(must(parseQuietHours(formatQuietHours({ quietFrom, quietUntil })!))).toEqual({
          quietFrom,
          quietUntil,
        });
  });

  it.each(['22', '7-7', '07:00-07:00', '10pm and 7am', '25-7', '22:61-7', '13pm-7', '1-2-3', 'night'])(
    'refuses %s',
    (typed) => {
      expect(parseQuietHours(typed)).toMatchObject({ ok: false, message: expect.stringContaining(typed) });
    },
  );

  it.each([
    ['europe/paris', 'Europe/Paris'],
    ['new york', 'America/New_York'],
    ['GMT-5', 'UTC-5'],
    ['utc', 'UTC'],
    ['Mumbai', 'Asia/Kolkata'],
    ['Asia/Calcutta', 'Asia/Kolkata'],
    ['sao paulo', 'America/Sao_Paulo'],
    ['Japan', 'Asia/Tokyo'],
    ['UK', 'Europe/London'],
    ['the U.K.', 'Europe/London'],
    ['England', 'Europe/London'],
    ['Britain', 'Europe/London'],
    ['UAE', 'Asia/Dubai'],
    ['PDT', 'America/Los_Angeles'],
    ['UTC+5:30', 'Asia/Kolkata'],
    ['utc +5.5', 'Asia/Kolkata'],
    ['GMT-3:30', 'America/St_Johns'],
    ['+0545', 'Asia/Kathmandu'],
  ])('takes the time zone %s', (typed, zone) =>
    expect(formatTimeZone(must(parseTimeZone(typed))!)).toBe(zone),
  );

  it.each(['BST', 'EST', 'United States', 'UTC+99', 'UTC+5:10', 'ET', 'CA', '', '!'])(
    'does not guess which zone %s is',
    (typed) => {
      expect(parseTimeZone(typed).ok).toBe(false);
    },
  );

  it.each([
    ['pacific', 'America/Los_Angeles'],
    ['eastern', 'America/New_York'],
    ['beij', 'Asia/Shanghai'],
  ])('for %s suggests %s', (typed, zone) => {
    expect(suggestTimeZones(typed).map(({ value }) => value)).toContain(zone);
  });

  it.each([
    ['BST', 'Europe/London'],
    ['USA', 'America/New_York'],
    ['US', 'America/New_York'],
    ['EST', 'America/New_York'],
    ['PST', 'America/Los_Angeles'],
    ['CET', 'Europe/Berlin'],
    ['IST', 'Asia/Kolkata'],
    ['AEST', 'Australia/Sydney'],
    ['Berln', 'Europe/Berlin'],
  ])('for %s offers %s first, in the list and in the refusal', (typed, zone) => {
    expect(suggestTimeZones(typed)[0]!.value).toBe(zone);
    expect(parseTimeZone(typed)).toMatchObject({ message: expect.stringContaining(`mean \`${zone}\``) });
  });

  it('offers only what a whole name means', () => {
    const offered = (typed: string) => suggestTimeZones(typed).map(({ value }) => value);
    expect(['UK', 'off', 'none', 'utc+2', 'UTC+5:30'].map(offered)).toEqual([
      ['Europe/London'],
      ['off'],
      ['off'],
      ['UTC+2'],
      ['Asia/Kolkata', 'Asia/Colombo'],
    ]);
    expect(offered('USA').filter((zone) => !/^(America|Pacific)\//.test(zone))).toEqual([]);
    expect(['off', 'None'].map((typed) => must(parseTimeZone(typed)))).toEqual([null, null]);
  });

  it('reads the label of every suggestion as its value, which is a zone that works', () => {
    const offsets = Array.from({ length: 15 }, (_, hours) => [`+${hours}`, `-${hours}`]).flat();
    const offered = [...rawTimeZones.map(({ name }) => name), ...offsets, 'off'].flatMap(suggestTimeZones);
    for (const { label, value } of offered) {
      const zone = must(parseTimeZone(label));
      expect([zone ? formatTimeZone(zone) : 'off', must(parseTimeZone(value))]).toEqual([value, zone]);
      expect(must(parseTimeZone(`${label.slice(0, value.length + 6)}…`))).toBe(zone);
      expect(timeIn(zone ?? 'UTC', 0)).toMatch(/^\d\d:\d\d$/);
    }
    expect(offered.length).toBeGreaterThan(300);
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
