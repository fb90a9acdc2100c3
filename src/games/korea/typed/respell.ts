import type { City } from '../rules/map.js';
import { citiesLike } from './places.js';
import { tidy } from './scanner.js';
import { slipsBetween } from './slips.js';

/** `done`, `fight`, `lose`, `accept` and `halt` are never guessed at, since they cannot be taken back. */
const WORDS = [
  'infantry armour armor tanks cavalry marines everyone everything rest except near within contact unmoved',
  'move march attack advance withdraw defend sail land drop north south east west',
  'confirm cancel discard standing look zoom',
].flatMap((line) => line.split(' '));

/** Tidied, with each word that is one slip from a single one of the game's words put right. */
export function respelt(typed: string, cities: readonly City[]): string {
  return tidy(typed).replace(/[a-z]{4,}/g, (word) => {
    const fitting = WORDS.includes(word) ? [] : WORDS.filter((each) => slipsBetween(each, word) === 1);
    const [meant, other] = new Set(fitting.map((each) => (each === 'armor' ? 'armour' : each)));
    return meant && !other && citiesLike(cities, word).length === 0 ? meant : word;
  });
}
