import type { Game } from '../kit/game.js';

/** The games that this thread has been asked for. Each thread would pay for all five, in memory and in starting. */
export const loadedGames: Game[] = [];

/** A game's folder and its export both have its id for a name. */
export async function loadGame(id: string): Promise<void> {
  const exported: Record<string, Game> = await import(new URL(`${id}/index.js`, import.meta.url).href);
  const game = exported[id];
  if (game && !loadedGames.includes(game)) loadedGames.push(game);
}
