import { expect, it } from 'vitest';
import { type BotRequest, textOf } from '../../../src/sandbox/index.js';
import { numberedNames, openCup } from '../../support/cup.js';
import { must } from '../../support/games.js';
import { spawnBot, until } from '../../support/process.js';

const isSend = ({ method, path }: BotRequest) => method === 'POST' && path.endsWith('/messages');

it('a tournament whose bot is killed as each round is paired, posted and announced pairs each once', async () => {
  const cup = await openCup(numberedNames(7));
  const { world } = cup;
  const organiser = { id: world.users.bob.id, name: '', guildId: world.sandbox.guildId, isManager: false };
  const killAtSend = async (count: number) => {
    const bot = spawnBot(world);
    let sends = 0;
    world.sandbox.setFault(async (request) => {
      if (!isSend(request) || ++sends < count) return undefined;
      await bot.signal('SIGKILL');
      return 'reset-after-commit';
    });
    // With a count of 0 it dies as it logs in, which is when its worker is pairing.
    await (count === 0 ? bot.ready : until(() => sends >= count));
    await bot.signal('SIGKILL');
    world.sandbox.setFault(undefined);
  };

  must(world.host.tournaments.execute(cup.id, organiser, { type: 'start' }));
  for (const counts of [[0, 1], [7], [3, 6]]) {
    await world.stopBot();
    for (const count of counts) await killAtSend(count);
    await world.startBot();
    await cup.wait();
    expect(cup.matches).toHaveLength(3);
    for (const match of cup.matches) {
      const { id, name } = cup.playersOf(match)[0]!;
      must(
        world.host.execute(
          match.id,
          { id, name, requestId: `${match.id}` },
          { type: 'resign', stage: 'play' },
        ),
      );
    }
  }
  await cup.wait();
  const played = cup.info.pairings.filter(({ second }) => second !== null);
  expect(played.map(({ playedIn, secondPoints }) => [playedIn, secondPoints])).toEqual(
    [1, 2, 3, 4, 5, 6, 7, 8, 9].map((id) => [id, 1]),
  );
  expect(cup.posts(/./).filter(({ attachments }) => attachments[0]?.filename === 'board.png')).toHaveLength(
    9,
  );
  expect(cup.posts(/has begun/)).toHaveLength(3);
  expect(textOf(cup.message)).toContain('wins');
});
