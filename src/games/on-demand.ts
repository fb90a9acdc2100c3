import type { Game } from '../kit/game.js';

/** The games that this thread has been asked for. Loading all five would cost each worker memory and start-up time. */
export const loadedGames: Game[] = [];

/** A game's folder and its export are both named after its id. */
export async function loadGame(id: string): Promise<void> {
  const exported: Record<string, Game> = await import(new URL(`${id}/index.js`, import.meta.url).href);
  const game = exported[id];
  if (game && !loadedGames.includes(game)) loadedGames.push(game);
}
