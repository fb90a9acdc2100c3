import { describe, expect, it } from 'vitest';
import { COMMANDS } from '../../../commands/index.js';
import { assault } from '../../../src/games/assault/index.js';
import { GAMES } from '../../../src/games/index.js';
import type { Game } from '../../../src/kit/game.js';
import { marchingTwins, placementTwins } from './assault.js';
import { playTwins, type TwinScript } from './twin.js';

/** A game's script is the default export of the file named for it. */
async function scriptOf({ id }: Game): Promise<TwinScript> {
  return (await import(new URL(`${id}.ts`, import.meta.url).href)).default;
}

describe('two matches that differ only in what one side cannot see', () => {
  it.each(
    GAMES.filter((game) => !game.hidesNothing).flatMap((game) =>
      game.rules.seats.map((seat, place) => ({ game, seat, place })),
    ),
  )('look the same to $seat and to the public in $game.id', async ({ game, seat, place }) => {
    const options = { firstRoll: place === 0 ? 1 : 2 } as const;
    const { first, second, reallyDiffer, used } = await playTwins(game, seat, await scriptOf(game), [
      options,
      options,
    ]);
    expect(second).toEqual(first);
    expect(reallyDiffer).toBe(true);
    expect(first.filter((request) => request.includes('.png ')).length).toBeGreaterThan(50);
    expect(first.filter((request) => request.includes('.json'))).toEqual([]);
    const commands = COMMANDS.filter(({ name }) => name === game.id || !GAMES.some(({ id }) => id === name));
    expect([...used].sort()).toEqual(
      commands.flatMap(({ name, subcommands }) => subcommands.map((sub) => `${name} ${sub.name}`)).sort(),
    );
  });

  it.each([
    ['south', 1],
    ['north', 2],
  ] as const)('look the same to %s with both sides on marching orders', async (seat, firstRoll) => {
    const { first, second, told } = await playTwins(assault, seat, marchingTwins, [
      { firstRoll },
      { firstRoll },
    ]);
    expect(second).toEqual(first);
    expect(told.map((text) => /Move 5: \w+ came out of the fog/.test(text))).toEqual([false, true]);
  });

  it('do not tell who will move first', async () => {
    const { first, second, reallyDiffer } = await playTwins(assault, 'south', placementTwins, [
      { firstRoll: 1 },
      { firstRoll: 2 },
    ]);
    expect(second).toEqual(first);
    expect(reallyDiffer).toBe(true);
  });
});
