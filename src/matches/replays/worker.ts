import { loadedGames, loadGame } from '../../games/on-demand.js';
import { type FilmOrder, Projector, type Still, type StillOrder } from './projector.js';

const projector = new Projector(loadedGames);

export async function still(order: StillOrder): Promise<Still> {
  await loadGame(order.transcript.gameId);
  return projector.still(order);
}

export async function film(order: FilmOrder): Promise<Uint8Array> {
  await loadGame(order.transcript.gameId);
  return projector.film(order);
}
