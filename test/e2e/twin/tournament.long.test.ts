import { expect, it } from 'vitest';
import { navy } from '../../../src/games/navy/index.js';
import { openCup } from '../../support/cup.js';
import navyTwins, { HIDDEN, OPEN } from './navy.js';
import { playTwins, type TwinScript } from './twin.js';

const script: TwinScript = {
  inputs: navyTwins.inputs,
  async play({ world, variant, observer, opponent, look, pry }) {
    const cup = await (await openCup([observer.name, opponent.name], { name: 'Cup' }, world)).start();
    expect(cup.info.organiserId).toBe(observer.id);
    const enemy = cup.matches[0]!.players.find(({ userId }) => userId === opponent.id)!.side;
    for (const [turn, hidden] of HIDDEN[enemy].slice(0, 2).entries()) {
      const orders = `${OPEN[enemy][turn]} ${hidden[variant]} Ready`;
      await world.answer(opponent.command(world.channel, 'navy orders', { orders }));
      await look();
      await world.answer(observer.command(world.channel, 'navy orders', { orders: 'Ready' }));
    }
    expect(cup.matches[0]!.turn).toBe(2);
    await pry();
    await cup.tap(observer, 'Yes, cancel it', await cup.command('cancel'));
    await pry();
  },
};

it('a player who organises the tournament learns nothing more of their match', async () => {
  const { first, second, reallyDiffer } = await playTwins(navy, 'union', script);
  expect(second).toEqual(first);
  expect(reallyDiffer).toBe(true);
  expect(first.filter((request) => request.includes('matches.csv'))).not.toEqual([]);
});
