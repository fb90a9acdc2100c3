import { describe, expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import { MINUTE } from '../../../src/lib/time.js';
import { crowd, muster } from '../../support/lobby.js';
import navyTwins, { browse, finish, HIDDEN, OPEN } from './navy.js';
import { playTwins, type TwinScript } from './twin.js';

/** Each side's posts: the one that fights in the open, and the rest. */
const POSTS = {
  union: ['atlantica', 'hancock', 'washington', 'philadelphia'],
  confederate: ['patrickhenry', 'franklin', 'independence', 'victory'],
};
/** What the enemy's two people write to each other each turn, in each twin. */
const LETTERS = [['Keep to the west'], ['They are in the east', 'Close on me', 'Scout, and wait']];

/** Two people a side. The observer's teammate does the same in both twins, and is watched as the observer is. */
const teams: TwinScript = {
  inputs: navyTwins.inputs,
  async play({ world, variant, seat, observer, opponent, confidants, look, pry }) {
    const enemy = seat === 'union' ? 'confederate' : 'union';
    const [mate, ally] = crowd(world, 4).slice(2);
    confidants.push(ally!);
    const crewOf = (side, first, second) =>
      POSTS[side].map((post, place) => [`${side}.${post}`, place === 0 ? first : second]);
    const holdings = Object.fromEntries([...crewOf(seat, observer, mate), ...crewOf(enemy, ally, opponent)]);
    const lobby = await muster(world, 'navy', holdings, { options: { pace: 'daily' } });

    for (const [turn, hidden] of HIDDEN[enemy].entries()) {
      for (const [place, message] of LETTERS[variant]!.entries())
        await lobby.command((place + variant) % 2 ? opponent : ally!, 'say', { message });
      await lobby.command(mate!, 'say', { message: 'I will hold back' });
      // Each is refused the other's ships, so both may be given the whole text.
      for (const user of [opponent, ally!])
        await lobby.command(user, 'orders', { orders: `${OPEN[enemy][turn]} ${hidden[variant]}` });
      await look();
      if (turn === 2) await browse(lobby, observer);
      if (turn === 3) await pry();
      await finish(lobby, observer, OPEN[seat][turn]);
      for (const user of [mate!, opponent, ally!]) await lobby.command(user, 'orders', { orders: 'Ready' });
      await world.wait(MINUTE);
      expect(lobby.info.turn).toBe(turn + 1);
    }
    expect(lobby.board.attachments[0]!.description).toContain('Sunk: U.S.S. Atlantica');
    await look();
  },
};

describe('two team matches that differ only in the enemy’s hidden orders and messages', () => {
  it.each(navy.rules.seats)(
    'look the same to both %s commanders and to the public',
    { timeout: 240_000 },
    async (seat) => {
      const { first, second, reallyDiffer, told } = await playTwins(navy, seat, teams);
      expect(second).toEqual(first);
      expect(reallyDiffer).toBe(true);
      expect(first.join()).toContain('I will hold back');
      expect(
        told.map((text) => ['Keep to the west', 'Close on me'].filter((letter) => text.includes(letter))),
      ).toEqual([['Keep to the west'], ['Close on me']]);
    },
  );
});
