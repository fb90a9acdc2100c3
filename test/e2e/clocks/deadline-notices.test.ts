import { describe, expect, it } from 'vitest';
import { DAY, HOUR } from '../../../src/lib/time.js';
import { textOf } from '../../../src/sandbox/index.js';
import { deadlineIn, standingPing, toSeconds } from '../../support/deadlines.js';
import { type Duel, type GameId, startDuel } from '../../support/duel.js';

/** Bob is awaited, and has been pinged. */
async function pinged(game: GameId, terms = {}) {
  const duel = await startDuel(game, { againstPerson: true, terms });
  await duel.world.wait(deadlineOf(duel) - duel.world.now() - HOUR);
  return { duel, world: duel.world, bob: duel.player, carol: duel.world.users.carol };
}

function deadlineOf({ info, player }: Duel) {
  return info.players.find(({ userId }) => userId === player.id)!.deadline!;
}

function away({ world, player }: Duel, days: number) {
  return world.answer(player.command(world.channel, 'assault vacation', { days }));
}

function expectShown(duel: Duel, leftMs: number, user = duel.player) {
  expect(deadlineIn(standingPing(duel, user))).toBe(toSeconds(duel.world.now() + leftMs));
}

describe('a vacation that runs its course', () => {
  it.each(['assault', 'navy'] as const)('ends with a notice, and a reminder follows, in %s', async (game) => {
    const { duel, world, bob } = await pinged(game);
    await away(duel, 7);
    await world.restart();
    await world.wait(7 * DAY);
    expect(textOf(bob.pings().at(-1)!)).toContain('Your vacation is over');
    expectShown(duel, HOUR);
    await world.wait(0.8 * HOUR);
    expect(textOf(bob.pings().at(-1)!)).toContain('running low');
  });
});

describe('a standing ping is corrected, without pinging again,', () => {
  it('as a vacation begins and is cut short, even in an archived thread', async () => {
    const { duel, world, bob } = await pinged('assault');
    const pings = bob.pings().length;
    await away(duel, 7);
    expectShown(duel, 7 * DAY + HOUR);
    await world.wait(DAY);
    world.sandbox.archiveThread(duel.info.channel.threadId!);
    await away(duel, 0);
    expectShown(duel, HOUR);
    expect(bob.pings()).toHaveLength(pings);
  });

  it('after an extension', async () => {
    const { duel, carol } = await pinged('navy');
    await duel.command('extend');
    await duel.command('extend', {}, carol);
    expectShown(duel, 3 * DAY + HOUR);
  });

  it('when the notice of the next turn is held for quiet hours', async () => {
    const { duel, world, carol } = await pinged('navy');
    await world.answer(
      carol.command(world.channel, 'navy settings', { timezone: 'UTC', quiet: '11:30-20:00' }),
    );
    const pings = carol.pings().length;
    await world.wait(HOUR);
    expectShown(duel, 3 * DAY, carol);
    expect(carol.pings()).toHaveLength(pings);
  });
});

it('a reminder that quiet hours would hold past the deadline comes without a sound', async () => {
  const duel = await startDuel('navy', { againstPerson: true, terms: { pace: 'daily' } });
  const { world, player: bob } = duel;
  await world.answer(bob.command(world.channel, 'navy settings', { timezone: 'UTC', quiet: '21:00-14:00' }));
  await world.wait(2.4 * DAY);
  expect(textOf(standingPing(duel, bob))).toContain('running low');
  expect(bob.pings().filter((each) => textOf(each).includes('running low'))).toEqual([]);
});
