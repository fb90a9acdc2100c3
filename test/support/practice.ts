import { Duel, type GameId } from './duel.js';
import { startWorld } from './world.js';

/** Bob plays both sides of match 1, on a frozen clock. */
export async function startBothSides(game: GameId, options = {}) {
  const world = await startWorld({ frozen: true });
  const { bob } = world.users;
  const asked = bob.command(world.channel, `${game} challenge`, { 'both-sides': true, ...options });
  return { world, bob, panel: await world.answer(asked), duel: new Duel(world, game, bob, 1) };
}
