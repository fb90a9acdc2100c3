import { GAMES } from '../../games/index.js';
import { type FilmOrder, Projector, type Still, type StillOrder } from './projector.js';

const projector = new Projector(GAMES);

export function still(order: StillOrder): Promise<Still> {
  return projector.still(order);
}

export function film(order: FilmOrder): Promise<Uint8Array> {
  return projector.film(order);
}
