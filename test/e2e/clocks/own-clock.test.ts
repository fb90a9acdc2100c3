import { expect, it } from 'vitest';
import { parseClock } from '../../../src/discord/settings/clocks.js';
import { DAY, HOUR, MINUTE, SECOND } from '../../../src/lib/time.js';
import { textOf } from '../../../src/sandbox/index.js';
import { startDuel } from '../../support/duel.js';
import { must } from '../../support/games.js';
import { startHost } from '../../support/hosted-match.js';
import { startWorld } from '../../support/world.js';

it.each([
  [
    ['10+5', ' 10 + 5 ', '10|5', '10/5', '１０＋５', '`10m+5s`', '10 min each, plus 5 s a move.'],
    10 * MINUTE,
    5 * SECOND,
  ],
  [['1.5', '1,5+0', '90s', '1 Min 30 Secs'], 90 * SECOND, 0],
  [['2w+3d', '14 days + 72 hrs'], 14 * DAY, 3 * DAY],
])('reads %j as a clock', (texts, startMs, incrementMs) => {
  for (const text of texts) expect(must(parseClock(text)), text).toEqual({ startMs, incrementMs });
});

it.each([
  [['', 'fast', '5 3', '5+', '+5', '-5', '5+3+1', '1h30', '1e3', '1.2.3', '9'.repeat(400)], 'cannot read'],
  [['0', '59s', '15d'], 'starts with 1 min to 14 d'],
  [['14d+4d'], 'at most 3 d'],
  [['1+1d'], 'more time than the clock starts with'],
])('refuses %j as a clock', (texts, why) => {
  for (const text of texts)
    expect(parseClock(text), text).toMatchObject({ message: expect.stringContaining(why) });
});

it('takes its pace from the clock, and refuses a pace that contradicts it', async () => {
  const world = await startWorld({ frozen: true });
  for (const [options, said] of [
    [{ pace: 'blitz' }, 'Pace: blitz (5 min each, plus 5 s a move)'],
    [{ clock: '3', pace: 'live' }, 'Pace: blitz (3 min each)'],
    [{ clock: '5+5min' }, 'Pace: live'],
    [{ clock: '2d+6h' }, 'Pace: daily (2 d each, plus 6 h a move)'],
    [{ clock: '10+5', pace: 'daily' }, 'is a **blitz** clock, not **daily**'],
    [{ clock: '2d', pace: 'blitz' }, 'is a **daily** clock, not **blitz**'],
    [{ clock: '2d', pace: 'untimed' }, 'not **untimed**'],
  ] as const)
    expect(
      textOf(
        await world.answer(
          world.users.bob.command(world.channel, 'assault challenge', {
            ...options,
            user: world.users.carol.id,
          }),
        ),
      ),
    ).toContain(said);
});

it('runs blitz through a vacation and quiet hours, and keeps the clock for a rematch', async () => {
  const duel = await startDuel('assault', { againstPerson: true, terms: { clock: '5+3' } });
  const { world, player: bob } = duel;
  must(world.host.profiles.takeVacation(bob.id, 3));
  must(
    world.host.profiles.changeSettings(bob.id, {
      timeZone: 'UTC',
      quietHours: { quietFrom: 660, quietUntil: 780 },
    }),
  );
  await world.wait(4 * MINUTE);
  const ping = bob.messages(duel.info.channel.threadId!).at(-1)!;
  expect([textOf(ping), ping.flags ?? 0]).toEqual([expect.stringContaining('running low'), 0]);
  await world.wait(MINUTE);
  expect(duel.info.result).toEqual({ winner: 'north', reason: 'timeout' });
  expect(must(world.host.views.disclosure(duel.id)).record.pace).toBe('blitz');
  await world.wait(HOUR);
  await duel.tap(await duel.command('board'), 'Rematch');
  expect(world.host.views.summary(2)).toMatchObject({ pace: 'blitz', bank: duel.info.bank });
});

it('sends no reminder that would leave only seconds', () => {
  const { startBattle, eventsDuring, wait } = startHost();
  startBattle({ pace: 'blitz', bank: { startMs: MINUTE, incrementMs: 0 } });
  expect(eventsDuring(() => wait(59 * SECOND))).toEqual([]);
});
